//! Chooses the quality for a machine: as high as its renderer suggests, and lower if frames are slow.

use crate::render::Quality;
use std::time::Duration;

/// Frames are judged this many at a time, so that a load or a stall does not count.
const BATCH: u32 = 60;

#[derive(Default)]
pub struct AutoQuality {
    /// It never rises again, because a picture that keeps changing is worse than a plain one.
    ceiling: Option<Quality>,
    frames: u32,
    slow_frames: u32,
}

impl AutoQuality {
    /// The quality for the next frame, given how long the last one took.
    pub fn choose(&mut self, last_frame: Duration, is_software: bool) -> Quality {
        let quality =
            self.ceiling.unwrap_or(if is_software { Quality::Medium } else { Quality::High });
        let (rate, lower) =
            if quality == Quality::High { (45, Quality::Medium) } else { (30, Quality::Low) };
        self.frames += 1;
        self.slow_frames += u32::from(last_frame > Duration::from_secs(1) / rate);
        if self.frames == BATCH {
            let ceiling = (self.slow_frames > BATCH * 2 / 3).then_some(lower).or(self.ceiling);
            *self = Self { ceiling, ..Self::default() };
        }
        quality
    }
}
