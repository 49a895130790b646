//! The rules, tested with no engine.

mod bails;
mod blob;
mod board;
mod body_faults;
mod book;
mod camera;
mod career;
mod coach;
mod combos;
mod course;
mod curve;
mod devices;
mod faults;
mod grinds;
mod mashing;
mod moving;
mod party;
mod pieces;
mod ramps;
mod repertoire;
mod rig;
mod script;
mod shapes;
mod skating;
mod soak;
mod solvers;
mod starts;
mod survey;
mod sweep;
mod things;
mod together;
mod tongue;
mod transfers;
mod tricks;
mod tuning;
mod walls;

use glam::DVec3;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn point(reach: f64) -> impl Strategy<Value = DVec3> {
    prop::array::uniform3(-reach..reach).prop_map(DVec3::from)
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!(
        (found - expected).abs() <= tolerance,
        "{found} is not within {tolerance} of {expected}"
    );
}
