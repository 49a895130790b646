//! What the page calls. It is empty on any other target; `./pack web` builds it.

#![cfg(target_arch = "wasm32")]

use driftlight_game::app::App;
use driftlight_game::saves::Saves;
use driftlight_game::window::Display;
use driftlight_game::{Data, Error, Level, Library, LightOrder, Options, Progress, plugin};
use glam::UVec2;
use include_dir::{Dir, include_dir};
use std::io::{self, LineWriter, Write};
use std::path::Path;
use wasm_bindgen::prelude::*;

static DATA: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../data");

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = driftlightHost)]
    fn trace(lines: &str);
}

/// Hands the lines of a trace to the page.
struct PageTrace;

#[wasm_bindgen]
pub struct Game(Library);

#[wasm_bindgen]
impl Game {
    pub async fn load() -> Self {
        Self(Library::new(Data::Embedded(&DATA)).preloaded().await)
    }

    /// Opens the title, or a level, on a canvas. It returns at once, and the browser calls for each frame.
    pub fn play(
        &self,
        level: Option<String>,
        width: u32,
        height: u32,
        is_traced: bool,
    ) -> Result<(), JsError> {
        let (library, level) = (&self.0, level.as_deref().map(Path::new));
        let in_level = |level: &Path| {
            let open =
                |options: &Options| Level::open_with(library, level, options, &Progress::default());
            App::in_level(library, Saves::of_player(), level, Options::default(), open)
        };
        let refusing = |refusal: Error| App::refusing(library, Saves::of_player(), &refusal);
        let app = level.map_or_else(
            || App::at_title(library, Saves::of_player()),
            |level| in_level(level).unwrap_or_else(refusing),
        );
        let trace = is_traced
            .then(|| Box::new(LineWriter::with_capacity(1 << 16, PageTrace)) as Box<dyn Write>);
        Ok(plugin::play(library, app, Display::sized(UVec2::new(width, height)), trace)?)
    }

    /// The hash that `driftlight sim LEVEL --input SCRIPT --ticks N` prints.
    pub fn hash(&self, level: &str, script: &str, ticks: u32) -> Result<String, JsError> {
        let options = Options { script: Some(script.into()), ..Options::default() };
        let mut run = Level::open(&self.0, Path::new(level))?.start(&options)?;
        Ok(run.simulate(ticks.into(), &mut io::sink())?.hash)
    }

    /// Bakes a park's light into the cache. The page runs this in a worker.
    pub fn bake(&self, order: &str) -> Result<(), JsError> {
        Ok(LightOrder::carry_out(order, &self.0)?)
    }
}

impl Write for PageTrace {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        trace(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
