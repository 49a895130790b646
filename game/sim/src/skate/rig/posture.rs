//! Plays a trick's row: eases into its posture, and turns the deck through a flip.

use crate::motion::{Spring, smoothstep};
use crate::skate::tricks::{Flip, FlipMotion, Posture};
use glam::{DQuat, DVec3};
use std::f64::consts::{PI, TAU};

/// Each part of a posture, easing toward the trick's.
#[derive(Default)]
pub(super) struct Eased([Spring; 9]);

/// A flip at one moment, in a posture's axes.
pub(super) struct FootFlick {
    pub turn: DQuat,
    /// How far the deck is below where it would be under the feet.
    pub drop: f64,
    /// The leading foot's move off the deck, then the other's.
    pub feet: [DVec3; 2],
    /// What it adds to the lift of the leading arm, and takes from the other's.
    pub arms: f64,
}

impl Eased {
    pub fn step(&mut self, to: Posture) {
        let targets = [
            to.pitch, to.roll, to.yaw, to.shift.x, to.shift.y, to.shift.z, to.squat, to.weight,
            to.arms,
        ];
        self.0.iter_mut().zip(targets).for_each(|(spring, target)| spring.ease(target, 22.0));
    }

    pub fn now(&self) -> Posture {
        let [pitch, roll, yaw, toe, up, ahead, squat, weight, arms] =
            self.0.map(|spring| spring.value);
        Posture { pitch, roll, yaw, shift: DVec3::new(toe, up, ahead), squat, weight, arms }
    }
}

impl FootFlick {
    /// `share` runs from 0 at the pop to 1 at the catch.
    pub fn of(flip: Flip, share: f64) -> Self {
        let FlipMotion { turns: [roll, yaw, pitch], feet, arms, .. } = flip.row().motion;
        let (turned, away) = (
            TAU * smoothstep(-0.08, 0.96, share).max(0.0) * smoothstep(0.0, 0.12, share),
            (PI * share).sin().max(0.0).powf(0.7),
        );
        // In an impossible the back foot goes round with the deck, on its grip.
        let wrap = DQuat::from_rotation_x(-turned) * DVec3::Y * 0.09 * pitch;
        Self {
            turn: DQuat::from_rotation_y(yaw * turned)
                * DQuat::from_rotation_x(-pitch * turned)
                * DQuat::from_rotation_z(roll * turned),
            drop: 0.1 * away,
            feet: [DVec3::from(feet[0]) * away, (DVec3::from(feet[1]) + wrap) * away],
            arms: arms * away,
        }
    }

    /// Whether it leaves the board end for end.
    pub fn reverses(flip: Flip) -> bool {
        flip.row().motion.turns[1].fract() != 0.0
    }
}
