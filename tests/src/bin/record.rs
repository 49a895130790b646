//! Plays the shipped levels by autopilot and saves the input as the scripts in `data/scripts`.
//! A script is blind, so it must be recorded again when a level or the handling changes.

use driftlight_game::skate::routes;
use driftlight_sim::script::{self, Controls};
use driftlight_tests::pilots::{Hands, blob, fly, tongue};
use driftlight_tests::{checkout, library, park_named, shipped_climb, shipped_room};
use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let library = library();
    for route in routes::scripted() {
        let park = park_named(&library, route.level);
        save(route.name, route.about, &fly(&park, route, &Default::default())?.inputs)?;
    }
    for name in library.shipped().iter().filter(|name| !name.ends_with("sandbox")) {
        let title = format!("Finishes `{name}`.");
        let named = |cause: &dyn std::fmt::Display| format!("{name}: {cause}");
        if name.starts_with("blob-") {
            save(
                name,
                &title,
                &blob::finish(shipped_room(&library, name), Hands::Steady)
                    .map_err(|cause| named(&cause))?
                    .ticks,
            )?;
        } else if name.starts_with("tongue-") {
            save(
                name,
                &title,
                &tongue::finish(shipped_climb(&library, name), Hands::Steady)
                    .map_err(|cause| named(&cause))?
                    .ticks,
            )?;
        }
    }
    Ok(())
}

fn save<Input: Controls>(name: &str, title: &str, ticks: &[Input]) -> Result<(), Box<dyn Error>> {
    let header = format!("# {title}\n# Written by `cargo run -p driftlight-tests --bin record`.\n");
    let path = checkout().join(format!("data/scripts/{name}.txt"));
    std::fs::write(&path, header + &script::write(ticks.iter().copied()))?;
    println!("wrote {} ({} ticks)", path.display(), ticks.len());
    Ok(())
}
