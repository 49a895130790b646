//! Whether a gap is beyond any rider. No line is searched for, so it finds only what is sure.

use crate::skate::board::BoardTuning;
use crate::skate::feature::{Feature, Placed};
use crate::terrain::Terrain;
use glam::DVec3;

/// A rider with the special meter full, and an ollie on top, is at most this many times as fast as pumping allows.
const BEST_BOOST: f64 = 1.4;

/// Why nobody could clear it. It is `None` wherever something moves, as that may throw a rider any distance.
pub fn gap_fault(terrain: &Terrain, tuning: &BoardTuning, placed: &Placed) -> Option<String> {
    let Feature::Gap(gap) = &placed.feature else { return None };
    let (low, high) = terrain.bounds().filter(|_| terrain.bodies().len() == 0)?;
    let corners = terrain
        .triangles()
        .as_flattened()
        .iter()
        .map(|corner| placed.to_local(DVec3::from(*corner)));
    let has_ground = |side: f64| corners.clone().any(|corner| corner.z * side >= gap.length / 2.0);
    if !has_ground(1.0) || !has_ground(-1.0) {
        return Some(format!(
            "it is {} m long, and has no ground beyond one of its ends",
            gap.length
        ));
    }
    let (gravity, drop) = (tuning.gravity, high.y - low.y);
    let pumped = BEST_BOOST * tuning.pump_speed.max(tuning.push_speed);
    // All the height over it is turned into speed, and all that is under it into time in the air.
    let above = (high.y - placed.position.y).clamp(0.0, drop);
    let speed = (pumped * pumped + 2.0 * gravity * above).sqrt().min(tuning.max_speed);
    let floors = super::faces(terrain).filter(|(normal, _)| normal.y > 0.7);
    let lowest = floors.map(|(_, corners)| corners[0].y).fold(high.y, f64::min);
    let furthest = speed / gravity * (speed * speed + 2.0 * gravity * (high.y - lowest)).sqrt();
    (gap.length > furthest).then(|| {
        format!("it is {} m long, and no flight in this park can pass {furthest:.0} m", gap.length)
    })
}
