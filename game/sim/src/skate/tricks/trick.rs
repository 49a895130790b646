//! The tricks: which direction picks each, what it is called and what it pays.

use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flip {
    Kickflip,
    Heelflip,
    ShoveIt,
    Tre,
    Impossible,
    Varial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grab {
    Indy,
    Melon,
    Nose,
    Tail,
    Method,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Grind {
    FiftyFifty,
    FiveO,
    Nose,
    Boardslide,
    Crooked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stall {
    Axle,
    Nose,
    Tail,
}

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

/// Where the left stick is as a trick's button goes down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Pick {
    #[default]
    Centre,
    Left,
    Right,
    Forward,
    Back,
    BackLeft,
    BackRight,
}

impl Pick {
    /// Forward is also the key that pushes, so with a side it counts for nothing.
    pub fn of(stick: DVec2) -> Self {
        let is_held = |part: f64| stick.length() > 0.45 && part > 0.38 * stick.length();
        match (is_held(-stick.x), is_held(stick.x), is_held(-stick.y)) {
            (true, _, true) => Self::BackLeft,
            (_, true, true) => Self::BackRight,
            (true, ..) => Self::Left,
            (_, true, _) => Self::Right,
            (.., true) => Self::Back,
            _ if is_held(stick.y) => Self::Forward,
            _ => Self::Centre,
        }
    }

    pub fn flip(self) -> Flip {
        match self {
            Self::Centre | Self::Left => Flip::Kickflip,
            Self::Right => Flip::Heelflip,
            Self::Forward => Flip::Impossible,
            Self::Back => Flip::ShoveIt,
            Self::BackLeft => Flip::Varial,
            Self::BackRight => Flip::Tre,
        }
    }

    pub fn grab(self) -> Grab {
        match self {
            Self::Centre | Self::Right => Grab::Indy,
            Self::Left => Grab::Melon,
            Self::Forward => Grab::Nose,
            Self::Back => Grab::Tail,
            Self::BackLeft | Self::BackRight => Grab::Method,
        }
    }

    pub fn grind(self) -> Grind {
        match self {
            Self::Centre => Grind::FiftyFifty,
            Self::Left | Self::Right => Grind::Boardslide,
            Self::Forward => Grind::Nose,
            Self::Back => Grind::FiveO,
            Self::BackLeft | Self::BackRight => Grind::Crooked,
        }
    }

    pub fn stall(self) -> Stall {
        match self {
            Self::Forward => Stall::Nose,
            Self::Back => Stall::Tail,
            _ => Stall::Axle,
        }
    }
}

impl Flip {
    /// Each fits in an ollie with no crouch.
    pub fn seconds(self) -> f64 {
        match self {
            Self::Kickflip | Self::Heelflip | Self::ShoveIt => 0.38,
            Self::Varial => 0.42,
            Self::Tre | Self::Impossible => 0.46,
        }
    }
}

impl Trick {
    /// Its name, its points, and the points added for each second that it is held.
    pub(super) fn worth(self) -> (&'static str, u32, u32) {
        match self {
            Self::Flip(Flip::Kickflip) => ("Kickflip", 100, 0),
            Self::Flip(Flip::Heelflip) => ("Heelflip", 100, 0),
            Self::Flip(Flip::ShoveIt) => ("Pop Shove-it", 100, 0),
            Self::Flip(Flip::Varial) => ("Varial Kickflip", 200, 0),
            Self::Flip(Flip::Impossible) => ("Impossible", 200, 0),
            Self::Flip(Flip::Tre) => ("360 Flip", 300, 0),
            Self::Grab(Grab::Indy) => ("Indy", 100, 300),
            Self::Grab(Grab::Melon) => ("Melon", 100, 300),
            Self::Grab(Grab::Nose) => ("Nose Grab", 140, 300),
            Self::Grab(Grab::Tail) => ("Tail Grab", 140, 300),
            Self::Grab(Grab::Method) => ("Method", 200, 360),
            Self::Grind(Grind::FiftyFifty) => ("50-50", 100, 120),
            Self::Grind(Grind::FiveO) => ("5-0", 140, 120),
            Self::Grind(Grind::Nose) => ("Nosegrind", 140, 120),
            Self::Grind(Grind::Boardslide) => ("Boardslide", 160, 120),
            Self::Grind(Grind::Crooked) => ("Crooked Grind", 200, 150),
            Self::Stall(Stall::Axle) => ("Axle Stall", 200, 120),
            Self::Stall(Stall::Nose) => ("Nose Stall", 240, 120),
            Self::Stall(Stall::Tail) => ("Tail Stall", 240, 120),
            Self::Manual => ("Manual", 40, 60),
            Self::NoseManual => ("Nose Manual", 60, 60),
            Self::Revert => ("Revert", 60, 0),
            Self::Powerslide => ("Powerslide", 40, 60),
            Self::Spin => ("", 40, 0),
            Self::Gap(_) => ("", 0, 0),
        }
    }
}
