//! The window, and the three things done in it: playing, taking pictures and measuring frames.

mod bench;
mod clock;
mod driver;
mod events;
mod front;
mod governor;
mod hud;
mod menu;
mod player;
mod shot;

use crate::saves::Quality;
pub use bench::Measurements;
pub use clock::Clock;
pub use front::Front;
pub use governor::Governor;
pub use menu::Hover;
pub use shot::Sheet;

use crate::mode::Mode;
use crate::panics::without_panic;
use crate::{Error, Library, Run, skate};
use driver::{Driver, Task};
use fyrox::core::log::Log;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{GraphicsContextParams, executor::Executor};
use fyrox::event_loop::EventLoop;
use fyrox::window::WindowAttributes;
use glam::UVec2;
use image::RgbImage;
use std::cell::{Cell, RefCell};
use std::io::Write;
use std::rc::Rc;

/// The most pixels that a software renderer is given, unless the player says otherwise.
const SOFTWARE_PIXELS: f32 = 1280.0 * 720.0;
/// Above this many, edges are smooth enough without drawing at twice the size.
const MOST_SUPERSAMPLED: f32 = 2560.0 * 1440.0;

/// How a run is shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Display {
    /// In pixels.
    pub size: UVec2,
    /// With `None`, these two are as the player has set them, or else chosen for the machine.
    pub render_scale: Option<f32>,
    pub quality: Option<Quality>,
    pub hud: bool,
    /// Whether the rig's points and the sweeps start out shown.
    pub overlay: bool,
}

impl Display {
    pub fn sized(size: UVec2) -> Self {
        Self { size, render_scale: None, quality: None, hud: true, overlay: false }
    }

    /// How many times as large as a window of `size` the scene is drawn.
    fn scale_for(&self, size: UVec2, quality: Quality, is_software: bool) -> f32 {
        let pixels = size.as_vec2().element_product();
        let affordable = if is_software { (SOFTWARE_PIXELS / pixels).sqrt().min(1.0) } else { 1.0 };
        let scale = self.render_scale.unwrap_or(affordable);
        let is_supersampled = quality == Quality::High && pixels <= MOST_SUPERSAMPLED;
        if is_supersampled { (2.0 * scale).min(2.0) } else { scale }
    }
}

/// Plays until the window is closed, and writes a trace if given somewhere to.
pub fn play(
    library: &Library,
    front: Front,
    display: Display,
    trace: Option<Box<dyn Write>>,
) -> Result<(), Error> {
    if let Some(log) = front.saves().data_path("driftlight.log")
        && std::fs::create_dir_all(log.with_file_name("")).is_ok()
    {
        Log::set_file_name(log);
    }
    let player = open(library, display, display.size, true, player::Player::new(front, trace))?;
    player.take().map_or(Ok(()), player::Player::finish)
}

pub fn shot(
    library: &Library,
    run: Run,
    display: Display,
    sheet: Sheet,
) -> Result<RgbImage, Error> {
    // A picture is the same on any machine.
    let display = Display {
        quality: display.quality.or(Some(Quality::Medium)),
        render_scale: display.render_scale.or(Some(1.0)),
        ..display
    };
    // The picture has a buffer of its own, so the window need not fit it.
    let shot = open(
        library,
        display,
        UVec2::new(320, 180),
        false,
        shot::Shot::new(run, display.size, sheet)?,
    )?;
    shot.take().and_then(shot::Shot::finish).ok_or_else(closed_early)
}

/// Plays `ticks` in real time, or else to the end of the run's script. A `stock` run of the same
/// level is then played through the engine's own passes.
pub fn bench(
    library: &Library,
    run: Run,
    stock: Option<Run>,
    display: Display,
    ticks: Option<u64>,
) -> Result<Measurements, Error> {
    if stock.as_ref().is_some_and(|run| run.game().name() != skate::Stage::NAME) {
        return Err(Error::option("--stock", "it only applies to skating"));
    }
    let display = Display { render_scale: display.render_scale.or(Some(1.0)), ..display };
    let bench = open(library, display, display.size, false, bench::Bench::new(run, stock, ticks))?;
    bench.take().and_then(bench::Bench::finish).ok_or_else(closed_early)
}

fn closed_early() -> Error {
    Error::Window("it closed before the frames were drawn".to_owned())
}

/// Runs a task until it or the player closes the window, and hands it back.
fn open<T: Task>(
    library: &Library,
    display: Display,
    size: UVec2,
    vsync: bool,
    task: T,
) -> Result<Rc<RefCell<Option<T>>>, Error> {
    let no_display =
        |_| Error::Window("there is no display, or its libraries are missing".to_owned());
    let event_loop = without_panic(EventLoop::new).map_err(Error::Window)?.map_err(no_display)?;
    let window_attributes = WindowAttributes::default()
        .with_title("Driftlight")
        .with_inner_size(PhysicalSize::new(size.x, size.y));
    let parameters =
        GraphicsContextParams { window_attributes, vsync, ..GraphicsContextParams::default() };

    let mut executor = Executor::from_params(Some(event_loop), parameters.clone());
    // The executor's own engine reads and writes the working directory.
    *executor = library.engine(parameters);
    executor.set_resource_hot_reloading_enabled(false);

    let task = Rc::new(RefCell::new(Some(task)));
    let has_context = Rc::new(Cell::new(false));
    executor.add_plugin(Driver::new(library, display, task.clone(), has_context.clone())?);
    // The engine panics when it cannot have a context.
    match without_panic(|| executor.run()) {
        Ok(()) => Ok(task),
        Err(cause) if has_context.get() => Err(Error::Crash(cause)),
        Err(cause) => {
            Err(Error::Window(format!("the graphics driver does not offer OpenGL 3.3 ({cause})")))
        }
    }
}
