//! The columns of the table of tricks.
//!
//! Postures are for a rider going nose first, in radians and metres. Their axes are toward the toe
//! side, up and ahead.

use super::flick::Stroke;
use super::pick::Pick;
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
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::skate) struct Posture {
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

pub(in crate::skate) struct FlipMotion {
    /// The flick of the right stick that does it.
    pub stroke: Stroke,
    pub seconds: f64,
    /// Whole turns about the long axis, the upright and the cross axis.
    pub turns: [f64; 3],
    /// The leading foot's furthest move off the deck, then the other's.
    pub feet: [[f64; 3]; 2],
    /// What it adds to the lift of the leading arm, and takes from the other's.
    pub arms: f64,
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

impl Posture {
    pub const RIDING: Self = Self {
        pitch: 0.0,
        roll: 0.0,
        yaw: 0.0,
        shift: DVec3::ZERO,
        squat: 0.0,
        weight: 0.0,
        arms: 0.0,
    };

    pub(super) fn balancing(pitch: f64, yaw: f64, shift: [f64; 3], weight: f64) -> Self {
        Self { pitch, yaw, shift: shift.into(), squat: 0.22, weight, arms: 1.0, roll: 0.0 }
    }

    pub(super) fn grabbing(pitch: f64, roll: f64, shift: [f64; 3]) -> Self {
        Self { pitch, roll, shift: shift.into(), squat: 0.3, ..Self::RIDING }
    }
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
