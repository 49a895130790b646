//! Messages for the player, shown one at a time.

use std::collections::VecDeque;

const TICKS_SHOWN: u32 = 420;
const TICKS_MENTIONED: u32 = 140;

/// Each with its ticks left.
#[derive(Default)]
pub(super) struct Notices(VecDeque<(String, u32)>);

impl Notices {
    pub fn add(&mut self, notices: impl IntoIterator<Item = String>) {
        for text in notices {
            if self.0.iter().all(|(shown, _)| *shown != text) {
                self.0.push_back((text, TICKS_SHOWN));
            }
        }
    }

    /// Ahead of any that are waiting, as the answer to what the player has just done.
    pub fn answer(&mut self, text: String) {
        self.0.retain(|(_, left)| *left == TICKS_SHOWN);
        self.0.push_front((text, TICKS_SHOWN - 1));
    }

    /// For what is soon read, and soon stale.
    pub fn mention(&mut self, text: String) {
        self.0.push_front((text, TICKS_MENTIONED));
    }

    pub fn step(&mut self) {
        match self.0.front_mut() {
            Some((_, left @ 1..)) => *left -= 1,
            _ => _ = self.0.pop_front(),
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.0.front().map(|(text, _)| text.as_str())
    }
}
