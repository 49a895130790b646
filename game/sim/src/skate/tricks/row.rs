//! The columns of the table of tricks.
//!
//! Postures are for a rider going nose first, in radians and metres. Their axes are toward the toe
//! side, up and ahead.

use super::flick::Stroke;
use super::pick::{Pick, Tier};
use crate::skate::board::PERCH_CLEARANCE;
use crate::skate::rig::skateboard::{AXLE, DECK_HEIGHT, HANGER, THICKNESS, WHEEL_RADIUS};
use glam::DVec3;
use std::f64::consts::FRAC_PI_2;

/// `Motion` is what only its family needs.
pub(in crate::skate) struct Row<Motion = ()> {
    pub name: &'static str,
    /// The directions that pick it. One that no row of a family names picks the first.
    pub picks: &'static [Pick],
    pub tier: Tier,
    pub points: u32,
    pub points_per_second: u32,
    pub posture: Posture,
    pub motion: Motion,
}

/// How a trick holds the board and the body.
#[derive(Clone, Copy, Debug)]
pub(in crate::skate) struct Posture {
    /// The point of the board that it tilts about, from the ground between its wheels.
    pub pivot: DVec3,
    /// The leading end's lift.
    pub pitch: f64,
    /// The toe edge's lift.
    pub roll: f64,
    /// The turn of board and rider together that brings the chest toward the way ahead.
    pub yaw: f64,
    pub shift: DVec3,
    /// How far the leading foot, then the other, moves ahead on the deck.
    pub steps: [f64; 2],
    /// The pelvis's move, in legs' lengths.
    pub hips: DVec3,
    /// The chest's fold toward the toes, its lean toward the leading end, and its turn to face that.
    pub chest: DVec3,
    /// From each shoulder to its hand, the leading one first, in arms' lengths.
    pub hands: Option<[DVec3; 2]>,
    /// Where each foot is, if it leaves the deck: from the ground between the wheels.
    pub feet_off: [Option<DVec3>; 2],
    /// How far the sole of such a foot is turned up to face ahead.
    pub kick: f64,
    pub grip: Option<Grip>,
    /// The roll of the board alone, under the feet.
    pub turned_over: f64,
    /// The cartwheel of board and rider together, onto the leading hand.
    pub inverted: f64,
    /// Whether it is written for an edge on the toe side, and is mirrored for the other.
    pub is_sided: bool,
}

pub(in crate::skate) struct FlipMotion {
    /// The flick of the right stick that does it, if any.
    pub stroke: Option<Stroke>,
    pub seconds: f64,
    /// Whole turns about the long axis, the upright and the cross axis.
    pub turns: [f64; 3],
    /// How far the deck rears up between the legs, half way round.
    pub rear: f64,
    /// The leading foot, then the one that pops.
    pub feet: [FootMove; 2],
}

/// What a foot does in a flip.
#[derive(Clone, Copy)]
pub(in crate::skate) struct FootMove {
    /// Its furthest move off the deck.
    pub reach: [f64; 3],
    /// The share of the flip at which it is there: early for a flick or a scoop, later to hover.
    pub when: f64,
    /// How far the toes point down there.
    pub toes: f64,
}

/// Where a hand holds the deck.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::skate) struct Grip {
    pub hand: Hand,
    /// From the middle of the deck.
    pub place: DVec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::skate) enum Hand {
    Leading,
    #[default]
    Trailing,
}

pub(super) fn row(
    name: &'static str,
    picks: &'static [Pick],
    [points, points_per_second]: [u32; 2],
    posture: Posture,
) -> Row {
    Row { name, picks, tier: Tier::Plain, points, points_per_second, posture, motion: () }
}

impl<Motion> Row<Motion> {
    pub(super) fn with<New>(self, motion: New) -> Row<New> {
        let Self { name, picks, tier, points, points_per_second, posture, .. } = self;
        Row { name, picks, tier, points, points_per_second, posture, motion }
    }

    pub(super) fn in_tier(self, tier: Tier) -> Self {
        Self { tier, ..self }
    }

    /// The same moves under another name, for a flip that goes round again.
    pub(super) fn again(self, name: &'static str, points: u32) -> Self {
        Self { name, picks: &[], points, ..self }
    }
}

impl Row<FlipMotion> {
    pub(super) fn turning(self, rolls: f64, seconds: f64) -> Self {
        let motion = FlipMotion { stroke: None, seconds, turns: [rolls, 0.0, 0.0], ..self.motion };
        Self { motion, ..self }
    }
}

/// The parts of the board that a trick can rest on.
pub(super) const TRUCKS: DVec3 = DVec3::new(0.0, HANGER, 0.0);
pub(super) const LEADING_TRUCK: DVec3 = DVec3::new(0.0, HANGER, AXLE);
pub(super) const TRAILING_TRUCK: DVec3 = DVec3::new(0.0, HANGER, -AXLE);
pub(super) const DECK: DVec3 = DVec3::new(0.0, DECK_HEIGHT - THICKNESS, 0.0);
pub(super) const UPTURNED_DECK: DVec3 = DVec3::new(0.0, DECK_HEIGHT - 0.06, 0.0);
pub(super) const LEADING_TIP: DVec3 = DVec3::new(0.0, DECK.y + 0.024, 0.36);
pub(super) const TRAILING_TIP: DVec3 = DVec3::new(0.0, LEADING_TIP.y, -LEADING_TIP.z);

/// How far over the ground a foot is held, ready to take off from it, in metres.
pub(in crate::skate) const HOVER: f64 = 0.13;

impl Posture {
    pub const RIDING: Self = Self {
        pivot: DECK,
        pitch: 0.0,
        roll: 0.0,
        yaw: 0.0,
        shift: DVec3::ZERO,
        steps: [0.0; 2],
        hips: DVec3::ZERO,
        chest: DVec3::ZERO,
        hands: None,
        feet_off: [None; 2],
        kick: 0.0,
        grip: None,
        turned_over: 0.0,
        inverted: 0.0,
        is_sided: false,
    };

    /// With a part of the board on an edge.
    pub(super) fn on(part: DVec3, pitch: f64, yaw: f64) -> Self {
        // Turned across the edge, the board has only that part over it.
        let ahead = if yaw == 0.0 && part.z.abs() <= AXLE { 0.0 } else { -part.z };
        Self {
            pivot: part,
            pitch,
            yaw,
            shift: DVec3::new(0.0, -part.y - PERCH_CLEARANCE, ahead),
            ..Self::RIDING
        }
    }

    /// On the ground, on the lower pair of wheels.
    pub(super) fn wheelie(pitch: f64) -> Self {
        Self { pivot: DVec3::new(0.0, WHEEL_RADIUS, -AXLE * pitch.signum()), pitch, ..Self::RIDING }
    }

    pub(super) fn held(pitch: f64, roll: f64, yaw: f64, shift: [f64; 3]) -> Self {
        Self { pitch, roll, yaw, shift: shift.into(), ..Self::RIDING }
    }

    pub(super) fn feet(self, steps: [f64; 2]) -> Self {
        Self { steps, ..self }
    }

    /// `foot` is 0 for the leading one.
    pub(super) fn foot_off(mut self, foot: usize, place: [f64; 3]) -> Self {
        self.feet_off[foot] = Some(place.into());
        self
    }

    /// With the sole of that foot flat on a wall.
    pub(super) fn kicking(self) -> Self {
        Self { kick: FRAC_PI_2, ..self }
    }

    pub(super) fn holding(self, hand: Hand, place: [f64; 3]) -> Self {
        Self { grip: Some(Grip { hand, place: place.into() }), ..self }
    }

    pub(super) fn sided(self) -> Self {
        Self { is_sided: true, ..self }
    }

    pub(super) fn body(self, hips: [f64; 3], chest: [f64; 3]) -> Self {
        Self { hips: hips.into(), chest: chest.into(), ..self }
    }

    pub(super) fn hands(self, leading: [f64; 3], trailing: [f64; 3]) -> Self {
        Self { hands: Some([leading.into(), trailing.into()]), ..self }
    }
}

pub(super) fn flick(reach: [f64; 3], when: f64, toes: f64) -> FootMove {
    FootMove { reach, when, toes }
}

/// Declares a family's enum from its rows, so that a trick with a part missing does not compile.
macro_rules! family {
    ($family:ident with $motion:ty: $($(#[$note:meta])* $trick:ident => $row:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $family {
            $($(#[$note])* $trick,)+
        }

        impl $family {
            pub(super) const ALL: &[Self] = &[$(Self::$trick,)+];

            pub(in crate::skate) fn row(self) -> Row<$motion> {
                match self {
                    $(Self::$trick => $row,)+
                }
            }

            /// From the highest tier, up to the one chosen, that has a row for the direction.
            pub(super) fn picked_by(choice: super::pick::Choice) -> Self {
                let is_open = |trick: &&Self| trick.row().tier <= choice.tier;
                let picked = Self::ALL.iter().filter(is_open).filter(|trick| trick.row().picks.contains(&choice.pick));
                *picked.max_by_key(|trick| trick.row().tier).unwrap_or(&Self::ALL[0])
            }
        }
    };
}

pub(super) use family;
