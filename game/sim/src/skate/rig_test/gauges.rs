//! What is read off every move. In metres and degrees.

use super::{Move, Take};
use crate::TICK;
use crate::skate::board::State;
use crate::skate::rig::{Limb, Pose, RestPose, skateboard};
use crate::skate::{Event, Ride};
use glam::DVec3;
use serde::Serialize;

/// A sole this near the floor is on it.
const TOUCHING: f64 = 0.01;

/// One tick of a move.
pub struct Sample {
    pub pose: Pose,
    pub state: State,
    pub velocity: DVec3,
    pub events: Vec<Event>,
}

/// The extremes of a whole move.
#[derive(Serialize)]
pub struct Gauges {
    #[serde(rename = "move")]
    pub of: Move,
    /// The tail's least height over the floor.
    pub tail_clearance: f64,
    /// These three are each the least and the most.
    pub deck_pitch: [f64; 2],
    pub front_knee: [f64; 2],
    pub back_knee: [f64; 2],
    /// How fast a foot on the floor moves, as a share of the board's speed. `None` if none is.
    pub foot_slip: Option<f64>,
    /// Between a foot and its target.
    pub ik_error: f64,
    pub bone_stretch: f64,
    /// Of a joint about the pelvis, in one tick.
    pub largest_jump: f64,
}

impl Sample {
    pub(super) fn of(ride: &Ride) -> Self {
        let (board, events) = (ride.board(), ride.events().to_vec());
        Self { pose: *ride.pose(), state: *board.state(), velocity: board.velocity(), events }
    }

    pub fn tail_clearance(&self) -> f64 {
        skateboard::tips(&self.pose.deck)[0].y
    }

    /// The nose's lift.
    pub fn deck_pitch(&self) -> f64 {
        (self.pose.deck.rotation * DVec3::Z).y.clamp(-1.0, 1.0).asin().to_degrees()
    }

    /// The front one, then the back one.
    pub fn legs(&self, rest: &RestPose) -> [Limb; 2] {
        [rest.front_side(), 1 - rest.front_side()].map(|side| self.pose.legs[side])
    }

    /// The bend of each, from 0 for a straight leg.
    pub fn knees(&self, rest: &RestPose) -> [f64; 2] {
        self.legs(rest)
            .map(|leg| (leg.joint - leg.root).angle_between(leg.end - leg.joint).to_degrees())
    }

    /// Whether the back foot is on the floor.
    pub(super) fn is_foot_down(&self, rest: &RestPose) -> bool {
        let ankle = rest.legs[1 - rest.front_side()].end.y - rest.deck.y;
        self.legs(rest)[1].end.y < ankle + TOUCHING
    }
}

impl Gauges {
    pub(super) fn of(take: &Take) -> Self {
        let (samples, rest) = (&take.samples, &take.rest);
        let range = |read: &dyn Fn(&Sample) -> f64| extremes(samples.iter().map(read));
        let misses = samples.iter().flat_map(|sample| sample.pose.legs);
        let stretches = samples.iter().flat_map(|sample| {
            let limbs = sample.pose.legs.into_iter().chain(sample.pose.arms);
            limbs.zip(rest.legs.iter().chain(&rest.arms)).flat_map(|(limb, rest)| {
                let [upper, lower] = rest.bones();
                [limb.root.distance(limb.joint) - upper, limb.joint.distance(limb.end) - lower]
            })
        });
        let jumps = samples.windows(2).map(|pair| pair[1].pose.largest_jump_from(&pair[0].pose));
        Self {
            of: take.of,
            tail_clearance: range(&Sample::tail_clearance)[0],
            deck_pitch: range(&Sample::deck_pitch),
            front_knee: range(&|sample| sample.knees(rest)[0]),
            back_knee: range(&|sample| sample.knees(rest)[1]),
            foot_slip: foot_slip(take),
            ik_error: extremes(misses.map(|leg| leg.end.distance(leg.goal)))[1],
            bone_stretch: extremes(stretches.map(f64::abs))[1],
            largest_jump: extremes(jumps)[1],
        }
    }
}

pub(super) fn extremes(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values.fold([f64::INFINITY, f64::NEG_INFINITY], |[least, most], value| {
        [least.min(value), most.max(value)]
    })
}

pub(super) fn foot_slip(take: &Take) -> Option<f64> {
    let foot = |sample: &Sample| sample.legs(&take.rest)[1].end;
    let planted = take
        .samples
        .windows(2)
        .filter(|pair| pair.iter().all(|sample| sample.is_foot_down(&take.rest)));
    let (slid, rolled) = planted.fold((0.0, 0.0), |(slid, rolled), pair| {
        (slid + foot(&pair[0]).distance(foot(&pair[1])), rolled + pair[1].velocity.length() * TICK)
    });
    (rolled > 0.0).then(|| slid / rolled)
}
