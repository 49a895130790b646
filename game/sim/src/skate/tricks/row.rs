//! The columns of the table of tricks.
//!
//! Postures are for a rider going nose first, in radians and metres. Their axes are toward the toe
//! side, up and ahead.

use super::flick::Stroke;
use super::pick::Pick;
use crate::skate::board::PERCH_CLEARANCE;
use crate::skate::rig::skateboard::{AXLE, DECK_HEIGHT, HANGER, THICKNESS, WHEEL_RADIUS};
use glam::DVec3;

/// `Motion` is what only its family needs.
pub(in crate::skate) struct Row<Motion = ()> {
    pub name: &'static str,
    /// The directions that pick it. One that no row of a family names picks the first.
    pub picks: &'static [Pick],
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
}

pub(in crate::skate) struct FlipMotion {
    /// The flick of the right stick that does it.
    pub stroke: Stroke,
    pub seconds: f64,
    /// Whole turns about the long axis, the upright and the cross axis.
    pub turns: [f64; 3],
    /// The leading foot, then the one that pops.
    pub feet: [Flick; 2],
}

/// What a foot does in a flip.
#[derive(Clone, Copy)]
pub(in crate::skate) struct Flick {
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
    Row { name, picks, points, points_per_second, posture, motion: () }
}

impl<Motion> Row<Motion> {
    pub(super) fn with<New>(self, motion: New) -> Row<New> {
        let Self { name, picks, points, points_per_second, posture, .. } = self;
        Row { name, picks, points, points_per_second, posture, motion }
    }
}

/// The parts of the board that a trick can rest on.
pub(super) const TRUCKS: DVec3 = DVec3::new(0.0, HANGER, 0.0);
pub(super) const LEADING_TRUCK: DVec3 = DVec3::new(0.0, HANGER, AXLE);
pub(super) const TRAILING_TRUCK: DVec3 = DVec3::new(0.0, HANGER, -AXLE);
pub(super) const DECK: DVec3 = DVec3::new(0.0, DECK_HEIGHT - THICKNESS, 0.0);
pub(super) const LEADING_TIP: DVec3 = DVec3::new(0.0, DECK.y + 0.024, 0.36);
pub(super) const TRAILING_TIP: DVec3 = DVec3::new(0.0, LEADING_TIP.y, -LEADING_TIP.z);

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

    pub(super) fn body(self, hips: [f64; 3], chest: [f64; 3]) -> Self {
        Self { hips: hips.into(), chest: chest.into(), ..self }
    }

    pub(super) fn hands(self, leading: [f64; 3], trailing: [f64; 3]) -> Self {
        Self { hands: Some([leading.into(), trailing.into()]), ..self }
    }
}

pub(super) fn flick(reach: [f64; 3], when: f64, toes: f64) -> Flick {
    Flick { reach, when, toes }
}

impl Grip {
    pub(super) fn new(hand: Hand, place: [f64; 3]) -> Self {
        Self { hand, place: place.into() }
    }
}

/// Declares a family's enum from its rows, so that a trick with a part missing does not compile.
macro_rules! family {
    ($family:ident with $motion:ty: $($trick:ident => $row:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $family {
            $($trick,)+
        }

        impl $family {
            pub(super) const ALL: &[Self] = &[$(Self::$trick,)+];

            pub(in crate::skate) fn row(self) -> Row<$motion> {
                match self {
                    $(Self::$trick => $row,)+
                }
            }

            pub(super) fn picked_by(pick: Pick) -> Self {
                let is_picked = |trick: &&Self| trick.row().picks.contains(&pick);
                *Self::ALL.iter().find(is_picked).unwrap_or(&Self::ALL[0])
            }
        }
    };
}

pub(super) use family;
