//! What no pose may show, whatever the riding.

use driftlight_sim::skate::Ride;
use driftlight_sim::skate::board::State;
use driftlight_sim::skate::rig::{Pose, skateboard};
use glam::DVec3;

/// In metres: the most that a joint moves about the pelvis in a tick, and the least between the
/// middle lines of a forearm and a leg, and between the scarf and the spine.
const JUMP: f64 = 0.25;
const ARM_TO_LEG: f64 = 0.06;
const SCARF_TO_SPINE: f64 = 0.12;
/// The deepest that a tip of the deck goes into the ground, in metres.
const TIP_DEPTH: f64 = 0.03;

/// Something met at speed may be brushed for this many ticks, since a joint may not jump out of it.
const BRUSH_TICKS: u32 = 15;

/// How many ticks on end the body has been in something.
#[derive(Default)]
pub struct BodyFaults(u32);

impl BodyFaults {
    /// `before` is the pose a tick ago.
    pub fn watch(&mut self, ride: &Ride, before: &Pose) -> Option<&'static str> {
        if ride.pose().largest_jump_from(before) > JUMP {
            return Some("a joint jumps");
        }
        let overlap = overlap(ride);
        self.0 = if overlap.is_some() { self.0 + 1 } else { 0 };
        overlap.filter(|_| self.0 > BRUSH_TICKS)
    }
}

fn overlap(ride: &Ride) -> Option<&'static str> {
    let (pose, center, terrain) = (ride.pose(), ride.board().center(), ride.terrain());
    let is_riding = !matches!(ride.board().state(), State::Bail(_));
    let is_through = |from: DVec3, to: DVec3| terrain.ray(from, to - from).is_some();
    let neck = pose.arms[0].root.midpoint(pose.arms[1].root);
    let spine = along([pose.pelvis.position, neck]);
    let is_buried = |tip: DVec3| {
        let ground = terrain.ray(center, tip - center);
        ground.is_some_and(|ground| (ground.point - tip).dot(ground.surface) > TIP_DEPTH)
    };
    let is_arm_through = |side: usize| is_through(pose.arms[side].root, pose.arms[side].end);
    [
        (is_through(pose.pelvis.position, pose.head.position), "the head is through a surface"),
        (is_arm_through(0) || is_arm_through(1), "a hand is through a surface"),
        (is_riding && arms_to_legs(pose) < ARM_TO_LEG, "an arm is in a leg"),
        (least_between(&pose.scarf[2..], &spine) < SCARF_TO_SPINE, "the scarf is in the chest"),
        (
            is_riding && skateboard::tips(&pose.deck).into_iter().any(is_buried),
            "the deck is in the ground",
        ),
    ]
    .into_iter()
    .find_map(|(is_found, fault)| is_found.then_some(fault))
}

pub fn arms_to_legs(pose: &Pose) -> f64 {
    let forearms = pose.arms.map(|arm| along([arm.joint, arm.end]));
    let legs = pose.legs.map(|leg| [[leg.root, leg.joint], [leg.joint, leg.end]].map(along));
    least_between(forearms.as_flattened(), legs.as_flattened().as_flattened())
}

fn along([from, to]: [DVec3; 2]) -> [DVec3; 9] {
    std::array::from_fn(|eighth| from.lerp(to, eighth as f64 / 8.0))
}

fn least_between(these: &[DVec3], those: &[DVec3]) -> f64 {
    let pairs = these.iter().flat_map(|this| those.iter().map(|that| this.distance_squared(*that)));
    pairs.fold(f64::MAX, f64::min).sqrt()
}
