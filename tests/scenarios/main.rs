//! The shipped scenes, loaded through Fyrox and played with no window.

mod blob;
mod career;
mod characters;
mod clips;
mod controls;
mod costs;
mod data;
mod devices;
mod drawing;
mod edited;
mod flow;
mod frames;
mod friends;
mod layers;
mod living;
mod look;
mod menus;
mod model_forms;
mod model_parks;
mod models;
mod outings;
mod park;
mod pilots;
mod player;
mod replays;
mod rider;
mod saves;
mod solving;
mod text;
mod tongue;
mod tours;
mod warnings;
mod widgets;

use driftlight_game::input::Devices;
use driftlight_game::{Level, Library, Run};
use driftlight_tests::vector;

use driftlight_tests::{edit, library, shipped_scene};
use fyrox::scene::Scene;
use serde_json::Value;

/// Steps, and returns the last tick's line of the trace.
fn advance(run: &mut Run, devices: &mut Devices, ticks: u32) -> Value {
    (0..ticks).for_each(|_| run.step(devices));
    let mut line = Vec::new();
    run.write_trace(&mut line).expect("memory takes the line");
    serde_json::from_slice(&line).expect("the line is JSON")
}

/// The shipped levels of a mode that have a goal.
fn levels_of(library: &Library, mode: &str) -> Vec<String> {
    library
        .shipped()
        .into_iter()
        .filter(|name| name.starts_with(mode) && !name.ends_with("sandbox"))
        .collect()
}

/// Changes a shipped level, and expects `check` to find one thing wrong with it.
fn assert_only_fault(level: &str, change: impl FnOnce(&mut Scene), message: &str) {
    let library = library();
    let (path, mut scene) = shipped_scene(&library, level);
    change(&mut scene);
    let faults =
        Level::from_scene(&library, "edited".into(), &path, scene).expect("it loads").faults();
    assert!(faults.len() == 1 && faults[0].to_string().contains(message), "{message}: {faults:?}");
}
