//! The tricks, one to a row: its input, name, points, time and posture. These few numbers are all
//! the animation there is. `row.rs` says what each column means.

use super::flick::Stroke::{Round, UpLeft, UpRight, WoundLeft, WoundRight, WoundUp};
use super::pick::Pick::{self, Back, BackLeft, BackRight, Centre, Forward, Left, Right};
use super::row::{FlipMotion, Grip, Hand, Posture, Row, family, row};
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
}

family! { Flip with FlipMotion:
    Kickflip   => row("Kickflip",        &[Centre, Left], [100, 0], Posture::RIDING).with(FlipMotion { stroke: UpLeft,     seconds: 0.38, turns: [1.0, 0.0, 0.0],  feet: [[-0.24, 0.04, 0.4], [0.0, 0.1, -0.02]],     arms: 0.5 }),
    Heelflip   => row("Heelflip",        &[Right],        [100, 0], Posture::RIDING).with(FlipMotion { stroke: UpRight,    seconds: 0.38, turns: [-1.0, 0.0, 0.0], feet: [[0.3, 0.06, 0.36], [0.0, 0.1, -0.02]],      arms: -0.2 }),
    ShoveIt    => row("Pop Shove-it",    &[Back],         [100, 0], Posture::RIDING).with(FlipMotion { stroke: Round,      seconds: 0.38, turns: [0.0, 0.5, 0.0],  feet: [[0.03, 0.06, 0.03], [-0.24, 0.03, -0.08]],  arms: 0.3 }),
    Tre        => row("360 Flip",        &[BackRight],    [300, 0], Posture::RIDING).with(FlipMotion { stroke: WoundRight, seconds: 0.46, turns: [1.0, 1.0, 0.0],  feet: [[0.14, 0.16, 0.34], [-0.38, 0.08, -0.16]],  arms: 0.9 }),
    Impossible => row("Impossible",      &[Forward],      [200, 0], Posture::RIDING).with(FlipMotion { stroke: WoundUp,    seconds: 0.46, turns: [0.0, 0.0, 1.0],  feet: [[-0.34, 0.3, 0.16], [0.1, -0.17, 0.22]],    arms: 0.7 }),
    Varial     => row("Varial Kickflip", &[BackLeft],     [200, 0], Posture::RIDING).with(FlipMotion { stroke: WoundLeft,  seconds: 0.42, turns: [1.0, 0.5, 0.0],  feet: [[-0.18, 0.08, 0.32], [-0.2, 0.1, -0.06]],   arms: 0.1 }),
}

family! { Grab with Grip:
    Indy   => row("Indy",      &[Centre, Right],       [100, 300], Posture::grabbing(-0.12, 0.3, [0.03, 0.12, 0.0])).with(Grip::new(Hand::Trailing, [0.13, 0.01, -0.02])),
    Melon  => row("Melon",     &[Left],                [100, 300], Posture::grabbing(0.1, -0.45, [0.06, 0.16, 0.08])).with(Grip::new(Hand::Leading, [-0.13, 0.01, 0.02])),
    Nose   => row("Nose Grab", &[Forward],             [140, 300], Posture::grabbing(0.62, 0.0, [0.04, -0.06, 0.04])).with(Grip::new(Hand::Leading, [0.03, 0.07, 0.42])),
    Tail   => row("Tail Grab", &[Back],                [140, 300], Posture::grabbing(-0.62, 0.0, [0.04, -0.06, -0.04])).with(Grip::new(Hand::Trailing, [0.03, 0.07, -0.42])),
    Method => row("Method",    &[BackLeft, BackRight], [200, 360], Posture { yaw: 0.5, ..Posture::grabbing(0.1, -1.35, [-0.42, 0.4, 0.05]) }).with(Grip::new(Hand::Leading, [-0.13, 0.01, 0.02])),
}

family! { Grind with ():
    FiftyFifty => row("50-50",         &[Centre],              [100, 120], Posture::balancing(0.0, 0.0, [0.0, -0.035, 0.0], 0.0)),
    FiveO      => row("5-0",           &[Back],                [140, 120], Posture::balancing(0.36, 0.0, [0.0, -0.035, 0.0], -0.24)),
    Nose       => row("Nosegrind",     &[Forward],             [140, 120], Posture::balancing(-0.36, 0.0, [0.0, -0.035, 0.0], 0.24)),
    Boardslide => row("Boardslide",    &[Left, Right],         [160, 120], Posture::balancing(0.0, FRAC_PI_2, [0.0, -0.105, 0.0], 0.0)),
    Crooked    => row("Crooked Grind", &[BackLeft, BackRight], [200, 150], Posture::balancing(-0.38, 0.6, [0.0, -0.04, -0.24], -0.04)),
}

family! { Stall with ():
    Axle => row("Axle Stall", &[Centre],  [200, 120], Posture::balancing(0.0, -FRAC_PI_2, [0.0, -0.035, 0.0], 0.0)),
    Nose => row("Nose Stall", &[Forward], [240, 120], Posture::balancing(0.4, 0.0, [0.0, -0.07, 0.38], 0.2)),
    Tail => row("Tail Stall", &[Back],    [240, 120], Posture::balancing(-0.4, PI, [0.0, -0.07, -0.38], -0.2)),
}

impl Trick {
    #[rustfmt::skip]
    pub(in crate::skate) fn row(self) -> Row {
        match self {
            Self::Flip(flip) => flip.row().with(()),
            Self::Grab(grab) => grab.row().with(()),
            Self::Grind(grind) => grind.row(),
            Self::Stall(stall) => stall.row(),
            Self::Manual     => row("Manual",      &[Centre],  [40, 60], Posture { squat: 0.04, ..Posture::balancing(0.3, 0.0, [0.0; 3], -0.22) }),
            Self::NoseManual => row("Nose Manual", &[Forward], [60, 60], Posture { squat: 0.04, ..Posture::balancing(-0.3, 0.0, [0.0; 3], 0.22) }),
            Self::Revert     => row("Revert",      &[],        [60, 0],  Posture::RIDING),
            Self::Powerslide => row("Powerslide",  &[],        [40, 60], Posture { roll: 0.2, squat: 0.24, ..Posture::balancing(0.0, 1.35, [0.22, 0.0, 0.0], 0.0) }),
            Self::Spin       => row("",            &[],        [40, 0],  Posture::RIDING),
            Self::Gap(_)     => row("",            &[],        [0, 0],   Posture::RIDING),
        }
    }

    pub(super) fn manual_picked_by(pick: Pick) -> Self {
        if Self::NoseManual.row().picks.contains(&pick) { Self::NoseManual } else { Self::Manual }
    }
}

impl Flip {
    /// Each fits in an ollie with no crouch.
    pub fn seconds(self) -> f64 {
        self.row().motion.seconds
    }
}
