//! Where a level of a 2D game stands in its list, and the time to beat.

use driftlight_sim::skate::career::{Contest, Medal, Medals};
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};

/// Silver goes to a time within this many pars.
const SILVER: f64 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Billing {
    /// Levels that have the same one are counted together.
    pub chapter: String,
    /// Its place in the list, from 1. At 0, it comes after those that have one.
    #[reflect(min_value = 0.0, max_value = 9999.0, step = 1.0)]
    pub number: u32,
    /// Seconds that win gold. Half as long again wins silver, and any finish bronze. At 0, there are no medals.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 1.0)]
    pub par: f64,
}

impl Billing {
    pub(crate) fn medals(&self) -> Medals {
        Medals {
            bronze: if self.par > 0.0 { f64::MAX } else { 0.0 },
            silver: SILVER * self.par,
            gold: self.par,
        }
    }

    pub(crate) fn medal(&self, seconds: Option<f64>) -> Option<Medal> {
        self.medals().won(Contest::Time, seconds)
    }
}
