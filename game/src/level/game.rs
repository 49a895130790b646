//! Which game a level belongs to.

use crate::mode::About;
use crate::{blob, skate, tongue};

/// The three games, as the menus offer them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Skate,
    Blob,
    Tongue,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Skate, Self::Blob, Self::Tongue];

    /// From a mode's name. A replay counts as skating.
    pub fn named(name: &str) -> Self {
        Self::ALL.into_iter().find(|game| game.mode().name == name).unwrap_or(Self::Skate)
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn label(self) -> String {
        format!("{self:?}")
    }

    pub fn motto(self) -> &'static str {
        match self {
            Self::Skate => "Bring back the light",
            Self::Blob => "Paint and dodge",
            Self::Tongue => "Swing and bounce",
        }
    }

    pub fn mode(self) -> &'static About {
        match self {
            Self::Skate => &skate::ABOUT,
            Self::Blob => &blob::ABOUT,
            Self::Tongue => &tongue::ABOUT,
        }
    }
}
