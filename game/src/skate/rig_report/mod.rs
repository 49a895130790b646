//! The rig test of a rider's prefab, as a table and as a plot.

mod chart;
mod plot;
mod table;

pub use plot::plot;
pub use table::table;

use super::DEFAULT_RIDER;
use super::nodes::rider::{self, Character};
use crate::error::Error;
use crate::mode::Options;
use crate::scene::Library;
use driftlight_sim::skate::rig_test::RigTest;
use std::path::Path;

/// Of the rider, the stance and the tuning in `options`.
pub fn test(library: &Library, options: &Options) -> Result<RigTest, Error> {
    let (path, prefab) = match &options.rider {
        Some(rider) => rider::open_rider(library, rider)?,
        None => (DEFAULT_RIDER.into(), library.scene(Path::new(DEFAULT_RIDER))?),
    };
    let Character { rest, mut tuning, .. } = match rider::read(&path, &prefab.graph) {
        Ok(character) => character,
        Err(faults) => {
            let faults = faults.iter().map(ToString::to_string).collect();
            return Ok(RigTest { faults, ..RigTest::default() });
        }
    };
    options.tune(&mut tuning)?;
    Ok(RigTest::of(&if options.goofy { rest.mirrored() } else { rest }, &tuning))
}
