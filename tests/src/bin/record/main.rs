//! Plays the shipped levels by autopilot and saves the input as the scripts in `data/scripts`.
//! A script is blind, so it must be recorded again when a level or the handling changes.

mod blob;
mod lap;
mod tongue;

use driftlight_sim::script::{Control, Controls};
use driftlight_tests::{checkout, library, shipped_climb, shipped_room};
use std::error::Error;
use std::fmt::Write;

fn main() -> Result<(), Box<dyn Error>> {
    let library = library();
    save("park-lap", "A lap of `park` over every kind of ramp.", &lap::record(&library)?)?;
    for name in library.shipped().iter().filter(|name| !name.ends_with("sandbox")) {
        let title = format!("Finishes `{name}`.");
        let named = |cause: &dyn std::fmt::Display| format!("{name}: {cause}");
        if name.starts_with("blob-") {
            save(
                name,
                &title,
                &blob::record(shipped_room(&library, name)).map_err(|cause| named(&cause))?,
            )?;
        } else if name.starts_with("tongue-") {
            save(
                name,
                &title,
                &tongue::record(shipped_climb(&library, name)).map_err(|cause| named(&cause))?,
            )?;
        }
    }
    Ok(())
}

fn save<Input: Controls>(name: &str, title: &str, ticks: &[Input]) -> Result<(), Box<dyn Error>> {
    let mut text =
        format!("# {title}\n# Written by `cargo run -p driftlight-tests --bin record`.\n");
    let mut held = Input::default();
    // The last line lets go of everything, and so marks the end.
    for (tick, input) in ticks.iter().chain([&Input::default()]).enumerate() {
        let changes = Input::NAMED
            .iter()
            .filter(|(_, control)| value(control, *input) != value(control, held));
        let changes: String =
            changes.map(|(name, control)| format!(" {name}={}", value(control, *input))).collect();
        if !changes.is_empty() {
            writeln!(text, "{tick}{changes}")?;
        }
        held = *input;
    }
    let path = checkout().join(format!("data/scripts/{name}.txt"));
    std::fs::write(&path, text)?;
    println!("wrote {} ({} ticks)", path.display(), ticks.len());
    Ok(())
}

fn value<Input>(control: &Control<Input>, mut input: Input) -> f64 {
    match control {
        // Adding zero turns -0 into 0.
        Control::Axis(field) => *field(&mut input) + 0.0,
        Control::Button(field) => f64::from(*field(&mut input)),
    }
}
