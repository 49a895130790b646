//! Where the head and the eyes look: the way ahead, into a turn, round a spin, and at the landing.

use super::knobs::Knobs;
use super::{Cue, RestPose};
use crate::motion::{Spring, angle_about, smoothstep};
use crate::skate::board::State;
use glam::{DQuat, DVec3};

/// How far the neck turns from the chest, and looks up and down, in radians.
const NECK_TURN: f64 = 1.35;
const NECK_NOD: [f64; 2] = [-0.5, 0.9];
/// In rad/s.
const TOP_RATE: f64 = 12.0;

/// From the way that the chest faces, about the body's up.
#[derive(Default)]
pub(super) struct Gaze {
    turn: Spring,
    nod: Spring,
    /// From -1 to 1; positive is left. The eyes get there before the head does.
    pub glance: f64,
}

impl Gaze {
    pub fn ahead(rest: &RestPose, lead: f64) -> Self {
        Self { turn: Spring::at(-0.9 * rest.toe_side() * lead), ..Self::default() }
    }

    /// `facing` is the rest pose's turn to stand on the surface, facing as the chest does.
    pub fn step(&mut self, cue: &Cue, rest: &RestPose, knobs: &Knobs, facing: DQuat, head: DVec3) {
        let (board, mood, to_nose) = (cue.board, &knobs.mood, -rest.toe_side());
        let angles = |way: DVec3| {
            let way = (facing.inverse() * way).normalize_or(rest.facing());
            (angle_about(DVec3::Y, rest.facing(), way), -way.y.clamp(-1.0, 1.0).asin())
        };
        let (ahead, _) = angles(board.lead());
        // Straight behind, either way round is as far, so it keeps to the side that the lead is on.
        let side = to_nose * knobs.lead.value;
        let ahead = if ahead.abs() > 2.4 { ahead.abs() * side } else { ahead };
        let mut turn = (ahead - 0.2 * side).clamp(-NECK_TURN, NECK_TURN) - 0.45 * knobs.steer.value
            + side * mood.look[0].value * mood.idle.value;
        let mut nod = 0.3 * knobs.balancing.value
            + 0.3 * knobs.crouch.value
            + mood.look[1].value * mood.idle.value
            - 0.4 * mood.fists[0].value;
        if let State::Air(air) = board.state() {
            let seconds = air.seconds_to_land().unwrap_or(1.0).max(0.2);
            let landing = board.position()
                + (board.velocity() - DVec3::Y * cue.tuning.board.gravity * seconds / 2.0)
                    * seconds;
            let (to_landing, down) = angles(landing - head);
            // In a spin the head leads, and finds the landing when the spin is let go.
            let spotting = (1.0 - knobs.steer.value.abs()) * smoothstep(2.6, 2.0, to_landing.abs());
            turn += (-NECK_TURN * knobs.steer.value.signum() - turn) * knobs.steer.value.abs();
            turn += (to_landing - turn) * spotting;
            // A flip is watched until it is caught.
            nod = if knobs.flip.is_some() { NECK_NOD[1] } else { down };
            turn *= if knobs.flip.is_some() { 0.5 } else { 1.0 };
        }
        self.turn.ease_within(turn.clamp(-NECK_TURN, NECK_TURN), 18.0, TOP_RATE);
        self.nod.ease(nod.clamp(NECK_NOD[0], NECK_NOD[1]), 14.0);
        self.glance += 0.5
            * ((2.0 * (turn - self.turn.value) - 0.6 * knobs.steer.value).clamp(-1.0, 1.0)
                - self.glance);
    }

    /// The head's turn from the rest pose.
    pub fn head(&self, rest: &RestPose, facing: DQuat) -> DQuat {
        facing
            * DQuat::from_rotation_y(self.turn.value)
            * DQuat::from_axis_angle(DVec3::Y.cross(rest.facing()), self.nod.value)
    }
}
