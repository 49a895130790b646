//! How exactly a solver of the 2D games does what it means to.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Shaky hands change an input up to this many ticks early or late.
const SLIP: i32 = 3;

pub enum Hands {
    Steady,
    /// The solver sees what came of each change, and plans again.
    Shaky(Box<Xoshiro256PlusPlus>),
}

/// What finished a level.
pub struct Take<Input> {
    pub ticks: Vec<Input>,
    /// Hits or falls on the way.
    pub mishaps: usize,
}

impl Hands {
    pub fn shaky(seed: u64) -> Self {
        Self::Shaky(Xoshiro256PlusPlus::seed_from_u64(seed).into())
    }

    /// How long an input is held that should change after so many ticks.
    pub(super) fn hold(&mut self, ticks: usize) -> usize {
        match self {
            Self::Steady => ticks,
            Self::Shaky(random) => {
                ticks.saturating_add_signed(random.random_range(-SLIP..=SLIP) as isize).max(1)
            }
        }
    }
}
