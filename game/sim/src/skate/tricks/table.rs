//! The tricks, one to a row: its input, name, points, time and posture. These few numbers are all
//! the animation there is. `row.rs` says what each column means.

use super::flick::Stroke::{Round, UpLeft, UpRight, WoundLeft, WoundRight, WoundUp};
use super::pick::Pick::{self, Back, BackLeft, BackRight, Centre, Forward, Left, Right};
use super::pick::Tier::{Second, Special};
use super::row::{
    DECK, LEADING_TIP, LEADING_TRUCK, TRAILING_TIP, TRAILING_TRUCK, TRUCKS, UPTURNED_DECK,
};
use super::row::{FlipMotion, HOVER, Hand, Posture, Row, family, flick, row};
use crate::skate::board::{Crossing, RADIUS};
use std::f64::consts::{FRAC_PI_2, PI};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trick {
    Flip(Flip),
    Grab(Grab),
    Grind(Grind),
    Stall(Stall),
    Manual,
    NoseManual,
    Revert,
    Powerslide,
    /// With no other trick in its air.
    Spin,
    /// By its place among the level's features.
    Gap(usize),
    /// These three are other ways to leave the ground.
    #[doc(hidden)]
    Nollie,
    #[doc(hidden)]
    NoComply,
    #[doc(hidden)]
    Boneless,
    #[doc(hidden)]
    Wallride,
    #[doc(hidden)]
    Wallie,
    #[doc(hidden)]
    Wallplant,
    #[doc(hidden)]
    Transfer(Crossing),
}

family! { Flip with FlipMotion:
    Kickflip => row("Kickflip", &[Centre, Left], [100, 0],
        Posture::RIDING.body([0.0, -0.3, 0.0], [0.1, 0.0, 0.15]).hands([0.1, 0.35, 0.8], [0.3, -0.1, -0.75]))
        .with(FlipMotion { stroke: Some(UpLeft), seconds: 0.38, turns: [1.0, 0.0, 0.0], rear: 0.0, feet: [flick([-0.24, 0.02, 0.3], 0.3, 0.9), flick([0.02, 0.1, 0.04], 0.5, 0.1)] }),
    Heelflip => row("Heelflip", &[Right], [100, 0],
        Posture::RIDING.body([-0.04, -0.3, -0.06], [-0.2, -0.25, -0.2]).hands([0.7, -0.15, 0.3], [-0.2, 0.45, -0.7]))
        .with(FlipMotion { stroke: Some(UpRight), seconds: 0.38, turns: [-1.0, 0.0, 0.0], rear: 0.0, feet: [flick([0.3, 0.14, 0.26], 0.3, -0.9), flick([-0.04, 0.1, 0.04], 0.5, 0.1)] }),
    ShoveIt => row("Pop Shove-it", &[Back], [100, 0],
        Posture::RIDING.body([0.0, -0.24, 0.0], [0.1, 0.05, 0.0]).hands([0.4, -0.45, 0.6], [0.45, -0.4, -0.6]))
        .with(FlipMotion { stroke: Some(Round), seconds: 0.38, turns: [0.0, 0.5, 0.0], rear: 0.0, feet: [flick([0.02, 0.07, -0.02], 0.5, 0.0), flick([-0.3, 0.02, -0.08], 0.25, 0.9)] }),
    Tre => row("360 Flip", &[BackRight], [300, 0],
        Posture::RIDING.body([0.0, -0.3, -0.05], [0.0, -0.15, 0.35]).hands([-0.35, 0.55, 0.65], [0.75, 0.1, -0.4]))
        .with(FlipMotion { stroke: Some(WoundRight), seconds: 0.46, turns: [1.0, 1.0, 0.0], rear: 0.0, feet: [flick([0.14, 0.19, 0.14], 0.4, -0.3), flick([-0.36, 0.14, -0.02], 0.28, 1.2)] }),
    Impossible => row("Impossible", &[Forward], [200, 0],
        Posture::RIDING.body([-0.1, -0.14, -0.08], [-0.1, -0.1, 0.1]).hands([-0.1, 0.75, 0.55], [0.1, 0.3, -0.85]))
        .with(FlipMotion { stroke: Some(WoundUp), seconds: 0.46, turns: [0.0, 0.0, 1.0], rear: 0.0, feet: [flick([-0.3, 0.26, 0.16], 0.25, 0.6), flick([-0.2, -0.08, 0.22], 0.25, 0.5)] }),
    Varial => row("Varial Kickflip", &[BackLeft], [200, 0],
        Posture::RIDING.body([0.0, -0.3, 0.0], [0.15, 0.1, -0.25]).hands([0.6, 0.3, 0.55], [-0.3, -0.3, -0.75]))
        .with(FlipMotion { stroke: Some(WoundLeft), seconds: 0.42, turns: [1.0, 0.5, 0.0], rear: 0.0, feet: [flick([-0.08, 0.12, 0.28], 0.35, 0.7), flick([-0.24, 0.08, -0.02], 0.25, 0.8)] }),
    #[doc(hidden)] DoubleKickflip => Self::Kickflip.row().again("Double Kickflip", 300).turning(2.0, 0.6),
    #[doc(hidden)] TripleKickflip => Self::Kickflip.row().again("Triple Kickflip", 600).turning(3.0, 0.76),
    #[doc(hidden)] DoubleHeelflip => Self::Heelflip.row().again("Double Heelflip", 300).turning(-2.0, 0.6),
    #[doc(hidden)] TripleHeelflip => Self::Heelflip.row().again("Triple Heelflip", 600).turning(-3.0, 0.76),
    #[doc(hidden)] Hardflip => row("Hardflip", &[Centre, Left, BackLeft], [300, 0],
        Posture::RIDING.body([0.0, -0.2, 0.0], [0.15, -0.1, 0.3]).hands([0.5, 0.6, 0.35], [-0.3, 0.3, -0.75])).in_tier(Second)
        .with(FlipMotion { stroke: None, seconds: 0.46, turns: [1.0, -0.5, 0.0], rear: 1.15, feet: [flick([-0.3, 0.2, 0.26], 0.25, 0.8), flick([0.16, 0.1, -0.14], 0.3, 0.3)] }),
    #[doc(hidden)] InwardHeel => row("Inward Heelflip", &[Right, BackRight], [300, 0],
        Posture::RIDING.body([-0.05, -0.24, -0.05], [-0.2, -0.2, -0.35]).hands([0.7, 0.3, 0.2], [-0.1, -0.5, -0.7])).in_tier(Second)
        .with(FlipMotion { stroke: None, seconds: 0.46, turns: [-1.0, 0.5, 0.0], rear: 0.7, feet: [flick([0.3, 0.24, 0.2], 0.28, -0.9), flick([-0.26, 0.1, -0.1], 0.25, 0.9)] }),
    #[doc(hidden)] SevenTwenty => row("720 Flip", &[Forward, Back], [1200, 0],
        Posture::RIDING.body([0.0, -0.3, 0.0], [-0.25, 0.0, 0.0]).hands([0.0, 0.8, 0.5], [0.0, 0.8, -0.5])).in_tier(Special)
        .with(FlipMotion { stroke: None, seconds: 0.7, turns: [1.0, 2.0, 0.0], rear: 0.0, feet: [flick([0.1, 0.3, 0.4], 0.3, -0.7), flick([0.1, 0.3, -0.4], 0.3, -0.7)] }),
}

family! { Grab with ():
    Indy => row("Indy", &[Centre, Right], [100, 300],
        Posture::held(-0.15, 0.3, 0.0, [0.03, 0.1, 0.06]).feet([0.05, -0.05]).body([0.0, -0.3, 0.0], [0.1, 0.0, 0.3]).hands([-0.2, 0.6, 0.7], [0.5, -0.7, -0.1])
            .holding(Hand::Trailing, [0.15, 0.01, -0.02])),
    Melon => row("Melon", &[Left], [100, 300],
        Posture::held(0.1, -0.45, 0.0, [0.0, 0.15, 0.12]).feet([0.05, 0.0]).body([0.08, -0.3, -0.04], [-0.3, 0.3, 0.3]).hands([-0.4, -0.7, 0.3], [0.3, 0.65, -0.6])
            .holding(Hand::Leading, [-0.15, 0.01, 0.06])),
    Nose => row("Nose Grab", &[Forward], [140, 300],
        Posture::held(0.62, 0.0, 0.0, [0.04, 0.1, 0.06]).feet([-0.04, -0.04]).body([0.0, -0.3, -0.04], [-0.1, 0.15, 0.2]).hands([0.2, -0.5, 0.7], [0.0, 0.5, -0.8])
            .holding(Hand::Leading, [0.0, 0.07, 0.44])),
    Tail => row("Tail Grab", &[Back], [140, 300],
        Posture::held(-0.62, 0.0, 0.0, [0.04, 0.1, -0.06]).feet([0.04, 0.06]).body([0.0, -0.3, 0.04], [-0.1, -0.15, -0.5]).hands([0.1, 0.5, 0.8], [0.2, -0.5, -0.7])
            .holding(Hand::Trailing, [0.0, 0.07, -0.44])),
    Method => row("Method", &[BackLeft, BackRight], [200, 360],
        Posture::held(0.1, -1.35, 0.5, [-0.44, 0.42, 0.05]).body([0.1, -0.24, 0.0], [-0.6, 0.1, 0.2]).hands([-0.7, -0.5, 0.3], [0.3, 0.85, -0.35])
            .holding(Hand::Leading, [-0.15, 0.01, 0.06])),
    #[doc(hidden)] Airwalk => row("Airwalk", &[Centre, Left, Right, Forward, Back, BackLeft, BackRight], [1000, 600],
        Posture::held(0.95, 0.0, 0.0, [0.16, 0.42, 0.2]).body([0.0, 0.0, -0.1], [-0.1, 0.0, 0.3]).hands([0.2, -0.4, 0.7], [-0.2, 0.75, -0.6])
            .foot_off(0, [0.46, 0.34, -0.1]).foot_off(1, [-0.42, 0.3, -0.46]).holding(Hand::Leading, [0.0, 0.07, 0.44])).in_tier(Special),
}

family! { Grind with ():
    FiftyFifty => row("50-50", &[Centre], [100, 120],
        Posture::on(TRUCKS, 0.0, 0.0).feet([0.03, 0.0]).body([0.0, -0.26, 0.0], [0.0, 0.05, 0.2]).hands([0.35, -0.5, 0.6], [0.45, -0.6, -0.45])),
    FiveO => row("5-0", &[Back], [140, 120],
        Posture::on(TRAILING_TRUCK, 0.42, 0.0).feet([0.0, -0.11]).body([0.0, -0.12, -0.36], [-0.05, -0.12, 0.35]).hands([0.2, 0.3, 0.85], [0.05, -0.8, -0.45])),
    Nose => row("Nosegrind", &[Forward], [140, 120],
        Posture::on(LEADING_TRUCK, -0.4, 0.0).feet([0.13, 0.04]).body([0.0, -0.16, 0.32], [0.0, 0.25, 0.0]).hands([0.45, -0.65, 0.35], [-0.1, 0.45, -0.8])),
    Boardslide => row("Boardslide", &[Left, Right], [160, 120],
        Posture::on(DECK, 0.0, -FRAC_PI_2).sided().feet([0.05, -0.03]).body([0.0, -0.32, 0.0], [-0.05, 0.0, 0.55]).hands([0.75, -0.1, 0.5], [0.2, -0.2, -0.85])),
    Crooked => row("Crooked Grind", &[BackLeft, BackRight], [200, 150],
        Posture::on(LEADING_TRUCK, -0.36, -0.6).sided().feet([0.14, 0.06]).body([-0.05, -0.36, 0.0], [0.15, 0.1, 0.4]).hands([0.7, -0.55, 0.1], [-0.35, 0.8, -0.35])),
    #[doc(hidden)] Lipslide => row("Lipslide", &[Centre], [220, 150],
        Posture::on(DECK, 0.1, FRAC_PI_2).sided().feet([0.07, -0.06]).body([-0.1, -0.36, -0.06], [-0.1, -0.1, 0.3]).hands([-0.3, 0.1, 0.8], [0.6, -0.45, -0.4])).in_tier(Second),
    #[doc(hidden)] Noseslide => row("Noseslide", &[Forward], [200, 150],
        Posture::on(LEADING_TIP, -0.12, -FRAC_PI_2).sided().feet([0.15, 0.08]).body([0.0, -0.26, 0.28], [0.1, 0.25, 0.45]).hands([0.45, -0.6, 0.4], [0.0, 0.35, -0.85])).in_tier(Second),
    #[doc(hidden)] Tailslide => row("Tailslide", &[Back], [220, 150],
        Posture::on(TRAILING_TIP, 0.12, FRAC_PI_2).sided().feet([-0.06, -0.12]).body([0.0, -0.26, -0.3], [0.05, -0.2, -0.35]).hands([0.3, 0.35, 0.8], [0.3, -0.7, -0.35])).in_tier(Second),
    #[doc(hidden)] Smith => row("Smith Grind", &[Left], [240, 150],
        Posture::on(TRAILING_TRUCK, -0.3, 0.5).sided().feet([0.02, -0.06]).body([0.0, -0.32, -0.26], [-0.1, -0.2, 0.0]).hands([0.25, -0.55, 0.65], [-0.1, 0.7, -0.5])).in_tier(Second),
    #[doc(hidden)] Feeble => row("Feeble Grind", &[Right], [240, 150],
        Posture::on(TRAILING_TRUCK, -0.3, -0.55).sided().feet([0.03, -0.05]).body([0.0, -0.24, -0.3], [0.1, -0.1, 0.5]).hands([0.5, 0.55, 0.5], [0.5, -0.45, -0.5])).in_tier(Second),
    #[doc(hidden)] Darkslide => row("Darkslide", &[BackLeft, BackRight], [1200, 500],
        Posture { turned_over: PI, ..Posture::on(UPTURNED_DECK, 0.0, FRAC_PI_2) }.feet([0.15, -0.12]).body([0.0, -0.3, 0.0], [0.1, 0.0, -0.2]).hands([0.1, 0.55, 0.7], [0.1, 0.55, -0.7])).in_tier(Special),
}

family! { Stall with ():
    Axle => row("Axle Stall", &[Centre], [200, 120],
        Posture::on(TRUCKS, 0.0, -FRAC_PI_2).body([0.0, -0.1, 0.0], [0.0, 0.0, 0.3]).hands([0.2, -0.55, 0.65], [0.2, -0.55, -0.65])),
    Nose => row("Nose Stall", &[Forward], [240, 120],
        Posture::on(TRAILING_TIP, 0.3, 0.0).feet([-0.06, -0.12]).body([0.0, -0.24, 0.16], [0.1, -0.2, -0.3]).hands([0.1, 0.45, 0.8], [0.45, -0.6, -0.4])),
    Tail => row("Tail Stall", &[Back], [240, 120],
        Posture::on(LEADING_TIP, -0.3, PI).feet([0.14, 0.04]).body([0.0, -0.08, -0.16], [0.0, 0.1, -0.3]).hands([0.1, -0.8, 0.4], [0.4, 0.1, -0.8])),
    #[doc(hidden)] Handplant => row("Handplant", &[Centre, Left, Right, Forward, Back, BackLeft, BackRight], [500, 240],
        Posture { inverted: 2.7, ..Posture::held(0.0, 0.3, 0.0, [0.08, 0.08, 0.0]) }.feet([0.04, -0.04]).body([0.0, -0.3, 0.0], [-0.35, 0.1, 0.0])
            .holding(Hand::Trailing, [0.15, 0.01, -0.02])).in_tier(Second),
}

impl Trick {
    #[rustfmt::skip]
    pub(in crate::skate) fn row(self) -> Row {
        match self {
            Self::Flip(flip) => flip.row().with(()),
            Self::Grab(grab) => grab.row(),
            Self::Grind(grind) => grind.row(),
            Self::Stall(stall) => stall.row(),
            Self::Manual => row("Manual", &[Centre], [40, 60],
                Posture::wheelie(0.3).feet([0.02, -0.1]).body([0.0, -0.04, -0.3], [0.05, 0.2, 0.45]).hands([0.55, -0.2, 0.65], [0.35, -0.35, -0.7])),
            Self::NoseManual => row("Nose Manual", &[Forward], [60, 60],
                Posture::wheelie(-0.3).feet([0.12, 0.02]).body([0.0, -0.06, 0.3], [0.05, -0.15, 0.1]).hands([0.3, -0.6, 0.55], [0.25, 0.1, -0.85])),
            Self::Powerslide => row("Powerslide", &[], [40, 60],
                Posture::held(0.0, 0.1, 1.35, [0.24, 0.0, 0.0]).body([0.0, -0.28, 0.0], [-0.15, 0.0, -0.6]).hands([0.7, -0.15, 0.5], [-0.3, -0.5, -0.7])),
            Self::Revert => row("Revert", &[], [60, 0], Posture::RIDING),
            Self::Spin => row("", &[], [40, 0], Posture::RIDING),
            Self::Nollie => row("Nollie", &[Forward], [60, 0], Posture::RIDING),
            Self::NoComply => row("No Comply", &[Back], [100, 0],
                Posture::RIDING.foot_off(0, [-0.3, HOVER, 0.36]).body([-0.1, 0.0, 0.1], [0.0, 0.0, 0.35])),
            Self::Boneless => row("Boneless", &[], [160, 0],
                Posture::wheelie(0.4).foot_off(0, [-0.3, HOVER, 0.34]).body([0.04, -0.44, 0.06], [-0.3, 0.0, 0.2]).hands([0.0, 0.5, 0.8], [0.5, -0.7, -0.1])
                    .holding(Hand::Trailing, [0.15, 0.01, 0.14])),
            Self::Wallride => row("Wallride", &[], [200, 200],
                Posture::RIDING.feet([0.04, -0.04]).body([0.0, -0.26, 0.0], [0.0, 0.1, 0.4]).hands([0.3, -0.1, 0.8], [0.1, 0.2, -0.85])),
            Self::Wallie => row("Wallie", &[], [250, 0], Posture::RIDING),
            Self::Wallplant => row("Wallplant", &[], [400, 0],
                Posture::held(0.95, 0.0, 0.0, [0.16, 0.2, -0.3]).feet([0.0, -0.04]).foot_off(0, [-0.16, 0.5, RADIUS]).kicking().body([0.0, -0.1, -0.8], [-0.1, -0.1, 0.3])
                    .hands([0.2, -0.4, 0.7], [0.0, 0.5, -0.8]).holding(Hand::Leading, [0.0, 0.07, 0.44])),
            Self::Transfer(crossing) => row(crossing_name(crossing), &[], [250, 0],
                Posture::held(-0.2, 0.0, 0.0, [0.0, 0.04, 0.05]).feet([0.05, -0.03]).body([0.0, -0.3, 0.08], [0.1, 0.25, 0.3]).hands([0.4, -0.55, 0.55], [-0.15, 0.6, -0.65])),
            Self::Gap(_) => row("", &[], [0, 0], Posture::RIDING),
        }
    }

    pub(super) fn needs_balance(self) -> bool {
        matches!(self, Self::Grind(_) | Self::Stall(_) | Self::Manual | Self::NoseManual)
    }

    pub(super) fn manual_picked_by(pick: Pick) -> Self {
        if Self::NoseManual.row().picks.contains(&pick) { Self::NoseManual } else { Self::Manual }
    }
}

impl Flip {
    /// What it becomes if its button is pressed again at once.
    pub(super) fn once_more(self) -> Option<Self> {
        match self {
            Self::Kickflip => Some(Self::DoubleKickflip),
            Self::DoubleKickflip => Some(Self::TripleKickflip),
            Self::Heelflip => Some(Self::DoubleHeelflip),
            Self::DoubleHeelflip => Some(Self::TripleHeelflip),
            _ => None,
        }
    }

    /// Each that one press does, short of a special, fits in an ollie with no crouch.
    pub fn seconds(self) -> f64 {
        self.row().motion.seconds
    }
}

fn crossing_name(crossing: Crossing) -> &'static str {
    match crossing {
        Crossing::Spine => "Spine Transfer",
        Crossing::Hip => "Hip Transfer",
        Crossing::Channel => "Channel Transfer",
        Crossing::AcidDrop => "Acid Drop",
    }
}
