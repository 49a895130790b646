//! Turns the time between frames into whole ticks, so that play is the same at any frame rate.

use driftlight_sim::TICK;
use std::time::Duration;

/// After a longer stall than this many ticks, the game slows down instead of leaping ahead.
const MAX_BACKLOG: f64 = 8.0;

#[derive(Default)]
pub struct Clock {
    /// Time that has passed and not yet been stepped, in ticks.
    backlog: f64,
}

impl Clock {
    /// How many ticks are due.
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        self.backlog = (self.backlog + elapsed.as_secs_f64() / TICK).min(MAX_BACKLOG);
        let due = self.backlog.floor();
        self.backlog -= due;
        due as u32
    }

    /// How far between the last two ticks to draw.
    pub fn share(&self) -> f64 {
        self.backlog
    }
}
