//! The special meter, which good skating fills. While it is full the rider is faster, pops higher,
//! and can do the showpieces.

use super::TrickTuning;
use crate::TICK;

/// A full meter is spent when it has drained to this.
const SPENT: f64 = 0.5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Special {
    /// From 0 to 1.
    pub charge: f64,
    pub is_full: bool,
}

impl Special {
    /// Returns whether that has filled it.
    pub(super) fn fill(&mut self, points: u32, tuning: &TrickTuning) -> bool {
        self.charge = (self.charge + f64::from(points) / tuning.special_points).min(1.0);
        let has_filled = self.charge == 1.0 && !self.is_full;
        self.is_full |= has_filled;
        has_filled
    }

    pub(super) fn drain(&mut self, tuning: &TrickTuning) {
        self.charge = (self.charge - (1.0 - SPENT) * TICK / tuning.special_time).max(0.0);
        self.is_full &= self.charge > SPENT;
    }
}
