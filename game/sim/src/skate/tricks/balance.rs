//! The balance meter: a pole that falls away from the middle, faster as a combo goes on.

use super::TrickTuning;
use crate::TICK;

/// How far off the middle it behaves as if it were, so that it never rests there.
const BIAS: f64 = 0.12;
/// Each trick so far starts the next this much further off, so quick hops cannot go on for ever.
const JOLT: f64 = 0.012;
/// The share of its tilt that one trick hands on to the next.
const CARRIED: f64 = 0.85;
/// Per second.
const DAMPING: f64 = 1.3;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Balance {
    /// It is lost at -1 and at 1.
    pub tilt: f64,
    rate: f64,
    /// Spent balancing in this combo.
    seconds: f64,
}

impl Balance {
    /// A new trick starts from most of what the last one left. `side` is the way it leans if nothing was.
    pub fn begin(&mut self, side: f64, tricks: u32, tuning: &TrickTuning) {
        let side = if self.tilt == 0.0 { side } else { self.tilt.signum() };
        let jolt = if tuning.sway > 0.0 { JOLT * f64::from(tricks) } else { 0.0 };
        (self.tilt, self.rate) =
            (CARRIED * self.tilt + (1e-3 + jolt) * side, CARRIED / 2.0 * self.rate);
    }

    /// Returns whether it is kept. `tricks` counts the combo's so far.
    pub fn step(&mut self, stick: f64, tricks: u32, tuning: &TrickTuning) -> bool {
        self.seconds += TICK;
        if tuning.sway > 0.0 {
            let sway =
                tuning.sway * (1.0 + tuning.sway_growth * (self.seconds + f64::from(tricks) / 2.0));
            self.rate += (sway * (self.tilt + BIAS * self.tilt.signum())
                + tuning.correction * stick
                - DAMPING * self.rate)
                * TICK;
            self.tilt += self.rate * TICK;
        }
        self.tilt.abs() < 1.0
    }
}
