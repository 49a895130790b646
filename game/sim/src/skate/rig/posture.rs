//! How each trick holds the board and the body. These few numbers are all the animation there is.
//!
//! They are for a rider going nose first. Angles are in radians and distances in metres.

use crate::motion::{Spring, smoothstep};
use crate::skate::tricks::{Flip, Grab, Grind, Stall, Trick};
use glam::{DQuat, DVec3};
use std::f64::consts::{FRAC_PI_2, PI, TAU};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Posture {
    /// The leading end's lift.
    pub pitch: f64,
    /// The toe edge's lift.
    pub roll: f64,
    /// The turn of board and rider together that brings the chest toward the way ahead.
    pub yaw: f64,
    /// The board's move toward the toe side, up and ahead.
    pub shift: DVec3,
    /// As shares of a leg's length: the pelvis's drop, and its move ahead.
    pub squat: f64,
    pub weight: f64,
    /// From 0 to 1: how far the arms are out for balance.
    pub arms: f64,
}

/// Each part of a posture, easing toward the trick's.
#[derive(Default)]
pub(super) struct Eased([Spring; 9]);

/// Where a hand holds the deck.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grip {
    pub is_leading_hand: bool,
    /// Toward the toe side, up and ahead, from the middle of the deck.
    pub place: DVec3,
}

/// A flip at one moment, in the same axes.
pub(super) struct FootFlick {
    pub turn: DQuat,
    /// How far the deck is below where it would be under the feet.
    pub drop: f64,
    /// The leading foot's move off the deck, then the other's.
    pub feet: [DVec3; 2],
    /// What it adds to the lift of the leading arm, and takes from the other's.
    pub arms: f64,
}

impl Posture {
    pub fn of(trick: Option<Trick>) -> Self {
        let held = |pitch, yaw, [toe, up, ahead]: [f64; 3], weight| Self {
            pitch,
            yaw,
            shift: DVec3::new(toe, up, ahead),
            squat: 0.22,
            weight,
            arms: 1.0,
            roll: 0.0,
        };
        let grab = |pitch, roll, [toe, up, ahead]: [f64; 3]| Self {
            pitch,
            roll,
            shift: DVec3::new(toe, up, ahead),
            squat: 0.3,
            ..Self::default()
        };
        match trick {
            Some(Trick::Manual) => Self { squat: 0.04, ..held(0.3, 0.0, [0.0; 3], -0.22) },
            Some(Trick::NoseManual) => Self { squat: 0.04, ..held(-0.3, 0.0, [0.0; 3], 0.22) },
            Some(Trick::Grind(Grind::FiftyFifty)) => held(0.0, 0.0, [0.0, -0.035, 0.0], 0.0),
            Some(Trick::Grind(Grind::FiveO)) => held(0.36, 0.0, [0.0, -0.035, 0.0], -0.24),
            Some(Trick::Grind(Grind::Nose)) => held(-0.36, 0.0, [0.0, -0.035, 0.0], 0.24),
            Some(Trick::Grind(Grind::Boardslide)) => held(0.0, FRAC_PI_2, [0.0, -0.105, 0.0], 0.0),
            Some(Trick::Grind(Grind::Crooked)) => held(-0.38, 0.6, [0.0, -0.04, -0.24], -0.04),
            Some(Trick::Stall(Stall::Axle)) => held(0.0, -FRAC_PI_2, [0.0, -0.035, 0.0], 0.0),
            Some(Trick::Stall(Stall::Tail)) => held(-0.4, PI, [0.0, -0.07, -0.38], -0.2),
            Some(Trick::Stall(Stall::Nose)) => held(0.4, 0.0, [0.0, -0.07, 0.38], 0.2),
            Some(Trick::Powerslide) => {
                Self { roll: 0.2, squat: 0.24, ..held(0.0, 1.35, [0.22, 0.0, 0.0], 0.0) }
            }
            Some(Trick::Grab(Grab::Indy)) => grab(-0.12, 0.3, [0.03, 0.12, 0.0]),
            Some(Trick::Grab(Grab::Melon)) => grab(0.1, -0.45, [0.06, 0.16, 0.08]),
            Some(Trick::Grab(Grab::Nose)) => grab(0.62, 0.0, [0.04, -0.06, 0.04]),
            Some(Trick::Grab(Grab::Tail)) => grab(-0.62, 0.0, [0.04, -0.06, -0.04]),
            Some(Trick::Grab(Grab::Method)) => {
                Self { yaw: 0.5, ..grab(0.1, -1.35, [-0.42, 0.4, 0.05]) }
            }
            _ => Self::default(),
        }
    }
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

impl Grip {
    pub fn of(grab: Grab) -> Self {
        let (is_leading_hand, place) = match grab {
            Grab::Indy => (false, [0.13, 0.01, -0.02]),
            Grab::Melon | Grab::Method => (true, [-0.13, 0.01, 0.02]),
            Grab::Nose => (true, [0.03, 0.07, 0.42]),
            Grab::Tail => (false, [0.03, 0.07, -0.42]),
        };
        Self { is_leading_hand, place: place.into() }
    }
}

impl FootFlick {
    /// `share` runs from 0 at the pop to 1 at the catch.
    pub fn of(flip: Flip, share: f64) -> Self {
        // Each is its turns about the long axis, the upright and the cross axis, where the feet go, and the arms.
        let ([roll, yaw, pitch], feet, arms): ([f64; 3], [[f64; 3]; 2], f64) = match flip {
            Flip::Kickflip => ([1.0, 0.0, 0.0], [[-0.24, 0.04, 0.4], [0.0, 0.1, -0.02]], 0.5),
            Flip::Heelflip => ([-1.0, 0.0, 0.0], [[0.3, 0.06, 0.36], [0.0, 0.1, -0.02]], -0.2),
            Flip::ShoveIt => ([0.0, 0.5, 0.0], [[0.03, 0.06, 0.03], [-0.24, 0.03, -0.08]], 0.3),
            Flip::Varial => ([1.0, 0.5, 0.0], [[-0.18, 0.08, 0.32], [-0.2, 0.1, -0.06]], 0.1),
            Flip::Tre => ([1.0, 1.0, 0.0], [[0.14, 0.16, 0.34], [-0.38, 0.08, -0.16]], 0.9),
            Flip::Impossible => ([0.0, 0.0, 1.0], [[-0.34, 0.3, 0.16], [0.1, -0.17, 0.22]], 0.7),
        };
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
        matches!(flip, Flip::ShoveIt | Flip::Varial)
    }
}
