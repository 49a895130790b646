//! The three games, as the menus offer them.

use crate::controls::Action;
use crate::mode::Mode;
use crate::{blob, skate, tongue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Skate,
    Blob,
    Tongue,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Skate, Self::Blob, Self::Tongue];

    /// From a mode's name. A replay counts as skating.
    pub fn named(name: &str) -> Self {
        match name {
            blob::Stage::NAME => Self::Blob,
            tongue::Stage::NAME => Self::Tongue,
            _ => Self::Skate,
        }
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn label(self) -> String {
        format!("{self:?}")
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Skate => "Bring back the light",
            Self::Blob => "Paint and dodge",
            Self::Tongue => "Swing and bounce",
        }
    }

    pub fn actions(self) -> &'static [&'static Action] {
        match self {
            Self::Skate => skate::Stage::ACTIONS,
            Self::Blob => blob::Stage::ACTIONS,
            Self::Tongue => tongue::Stage::ACTIONS,
        }
    }
}
