//! Chooses the quality for a machine: as high as its renderer suggests, and lower if frames are slow.

use crate::saves::Quality;
use std::time::Duration;

/// Frames are judged this many at a time, so that a load or a stall does not count.
const BATCH: u32 = 60;

#[derive(Default)]
pub(super) struct Governor {
    /// It never rises again, because shadows that come and go are worse than none.
    ceiling: Option<Quality>,
    frames: u32,
    slow_frames: u32,
}

impl Governor {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn after(milliseconds: impl IntoIterator<Item = u64>, is_software: bool) -> Option<Quality> {
        let mut governor = Governor::default();
        milliseconds
            .into_iter()
            .map(|time| governor.choose(Duration::from_millis(time), is_software))
            .last()
    }

    #[test]
    fn only_steadily_slow_frames_lower_the_quality_and_it_stays_lowered() {
        assert_eq!(after([16; 200], false), Some(Quality::High));
        assert_eq!(after([28; 200], false), Some(Quality::Medium));
        assert_eq!(after([28, 900].repeat(100), true), Some(Quality::Medium));
        assert_eq!(after([[40; 60], [10; 60], [10; 60]].concat(), true), Some(Quality::Low));
    }
}
