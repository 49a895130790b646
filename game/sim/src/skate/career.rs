//! Medals, and how far through the parks a player has come.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use strum_macros::Display;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The points or the seconds that win each. At 0, there is no such medal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Medals {
    /// The easiest.
    #[reflect(min_value = 0.0, max_value = 100000000.0, step = 1.0)]
    pub bronze: f64,
    /// Between the others.
    #[reflect(min_value = 0.0, max_value = 100000000.0, step = 1.0)]
    pub silver: f64,
    /// The hardest.
    #[reflect(min_value = 0.0, max_value = 100000000.0, step = 1.0)]
    pub gold: f64,
}

/// What medals are given for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    Score,
    Time,
}

/// One park of the career.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub lit: usize,
    /// The beacons that open the next park, or after the last one, the ending.
    pub needed: usize,
}

impl Contest {
    /// How near a result comes to a mark. It wins at 1 and over.
    pub fn share(self, result: f64, mark: f64) -> f64 {
        match self {
            Self::Score => result / mark,
            // A time is judged as the clock shows it.
            Self::Time => mark / ((result * 100.0).round() / 100.0),
        }
    }
}

impl Medals {
    /// Those that there are, the easiest first.
    pub fn marks(&self) -> impl Iterator<Item = (Medal, f64)> + use<> {
        let all =
            [(Medal::Bronze, self.bronze), (Medal::Silver, self.silver), (Medal::Gold, self.gold)];
        all.into_iter().filter(|(_, mark)| *mark > 0.0)
    }

    pub fn won(&self, contest: Contest, result: Option<f64>) -> Option<Medal> {
        let result = result?;
        self.marks()
            .filter(|(_, mark)| contest.share(result, *mark) >= 1.0)
            .map(|(medal, _)| medal)
            .max()
    }

    /// The easiest that a result has not won, with its mark.
    pub fn next(&self, contest: Contest, result: Option<f64>) -> Option<(Medal, f64)> {
        self.marks().find(|(medal, _)| Some(*medal) > self.won(contest, result))
    }

    /// Whether each is harder than the one before.
    pub fn are_in_order(&self, contest: Contest) -> bool {
        self.marks()
            .zip(self.marks().skip(1))
            .all(|(easier, harder)| contest.share(easier.1, harder.1) < 1.0)
    }
}

/// How many are behind the player. The next one is open, and after them all comes the ending.
pub fn stages_passed(stages: impl IntoIterator<Item = Stage>) -> usize {
    stages.into_iter().take_while(|stage| stage.lit >= stage.needed).count()
}
