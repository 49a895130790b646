//! Takes any rider through a few moves, and measures them against real skaters.

mod gauges;
mod moves;
mod references;

pub use gauges::{Gauges, Sample};
pub use moves::{Move, POP_TICK, Take};
pub use references::{Comparison, PEAK_PITCH, STRIKE_PITCH, TUCKED_KNEE};

use super::Tuning;
use super::rig::RestPose;
use serde::Serialize;
use strum::IntoEnumIterator;

/// Past these a rig is broken, in metres. The jump is for a rider as tall as the shipped ones.
const MOST_IK_ERROR: f64 = 0.002;
const MOST_STRETCH: f64 = 0.001;
const MOST_JUMP: f64 = 0.25;
const DEEPEST_TAIL: f64 = -0.02;
/// The same, as a share of the board's speed.
const MOST_SLIP: f64 = 0.2;

#[derive(Default, Serialize)]
pub struct RigTest {
    pub moves: Vec<Gauges>,
    pub references: Vec<Comparison>,
    /// What is broken. A rider may differ from the references and be whole.
    pub faults: Vec<String>,
    #[serde(skip)]
    pub takes: Vec<Take>,
}

impl RigTest {
    pub fn of(rest: &RestPose, tuning: &Tuning) -> Self {
        let takes: Vec<Take> = Move::iter().map(|each| each.ride(rest, tuning)).collect();
        let moves: Vec<Gauges> = takes.iter().map(Gauges::of).collect();
        let size = (rest.head.y / RestPose::default().head.y).max(1.0);
        let faults = moves.iter().zip(&takes).flat_map(|(gauges, take)| faults(gauges, take, size));
        Self { faults: faults.collect(), references: references::compare(&takes), moves, takes }
    }

    pub fn take(&self, of: Move) -> Option<&Take> {
        self.takes.iter().find(|take| take.of == of)
    }
}

fn faults(gauges: &Gauges, take: &Take, size: f64) -> Vec<String> {
    let is_finite = |sample: &Sample| sample.pose.joints().iter().all(|joint| joint.is_finite());
    let (slip, centimetres) = (gauges.foot_slip.unwrap_or(0.0), |metres: f64| metres.abs() * 100.0);
    let (miss, stretch, jump) = (gauges.ik_error, gauges.bone_stretch, gauges.largest_jump);
    let tail = gauges.tail_clearance;
    [
        (!take.samples.iter().all(is_finite), "a joint's place is not a number".to_owned()),
        (!take.was_done(), "the rider did not get through it".to_owned()),
        (miss > MOST_IK_ERROR, format!("a foot misses its place by {:.1} cm", centimetres(miss))),
        (stretch > MOST_STRETCH, format!("a bone stretches by {:.1} cm", centimetres(stretch))),
        (jump > MOST_JUMP * size, format!("a joint jumps {:.0} cm in a tick", centimetres(jump))),
        (tail < DEEPEST_TAIL, format!("the tail is {:.0} cm into the ground", centimetres(tail))),
        (slip > MOST_SLIP, format!("the foot skids at {:.0}% of the board's speed", slip * 100.0)),
    ]
    .into_iter()
    .filter(|(is_found, _)| *is_found)
    .map(|(_, fault)| format!("{}: {fault}", take.of))
    .collect()
}
