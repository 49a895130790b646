//! FyroxEd with Driftlight's nodes.

use clap::Parser;
use driftlight_game::Data;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const FIRST_PARK: &str = "data/scenes/courtyard.rgs";

/// Edits Driftlight's scenes in FyroxEd.
#[derive(Parser)]
struct Arguments {
    /// Scenes inside the checkout to open [default: the first park]
    scenes: Vec<PathBuf>,
}

fn main() -> ExitCode {
    match edit(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("editor: {error}");
            ExitCode::from(2)
        }
    }
}

fn edit(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let checkout = dunce::canonicalize(Data::checkout().ok_or(
        "run it from inside a checkout of Driftlight: a folder with data/ and game/ in it",
    )?)?;
    let scenes = arguments.scenes.iter().map(|scene| inside(&checkout, scene));
    let mut scenes = scenes.collect::<Result<Vec<_>, _>>()?;
    if scenes.is_empty() {
        scenes.push(FIRST_PARK.into());
    }
    let event_loop = EventLoop::new().map_err(|_| "there is no display to open a window on")?;
    // FyroxEd finds its data and settings through the working directory.
    std::env::set_current_dir(&checkout)?;

    let is_first_run = !Path::new("settings.ron").exists();
    let mut editor = Editor::new(Some(StartupData {
        working_directory: checkout,
        scenes,
        named_objects: false,
    }));
    if is_first_run {
        // A metre-wide box round each of a rider's points would hide the rider.
        editor.settings.debugging.show_bounds = false;
        // The grid lies level with the ground, and would roof over whatever is sunk into it.
        editor.settings.graphics.draw_grid = false;
    }
    driftlight_editor::install(&mut editor);
    editor.run(event_loop);
    Ok(())
}

/// FyroxEd panics on a path that leads outside its working directory.
fn inside(checkout: &Path, scene: &Path) -> Result<PathBuf, String> {
    let whole =
        dunce::canonicalize(scene).map_err(|cause| format!("{}: {cause}", scene.display()))?;
    let outside = |_| {
        format!(
            "{}: FyroxEd only opens scenes inside the checkout; copy it into data/scenes",
            scene.display()
        )
    };
    whole.strip_prefix(checkout).map(Path::to_owned).map_err(outside)
}
