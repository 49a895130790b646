//! Measuring frames: a run plays in real time, drawn as often as the machine can.

use super::driver::{LastFrame, NextFrame, Task};
use super::{Clock, Display};
use crate::Run;
use crate::controls::Devices;
use serde::Serialize;

/// The first frames compile shaders and upload meshes, and are not counted.
const WARM_UP_FRAMES: u32 = 5;
const DEFAULT_TICKS: u64 = 600;

/// What `bench` prints.
#[derive(Debug, Serialize)]
pub struct Measurements {
    pub frames: usize,
    pub ticks: u64,
    pub frame_ms_median: f64,
    pub frame_ms_p99: f64,
    /// The most in any one frame.
    pub draw_calls: usize,
    /// The largest resident size seen at the end of a frame. `None` where the system does not say.
    pub peak_rss_mb: Option<f64>,
}

pub(super) struct Bench {
    run: Run,
    ticks: u64,
    clock: Clock,
    warm_up: u32,
    frame_ms: Vec<f64>,
    draw_calls: usize,
    peak_bytes: Option<usize>,
}

impl Bench {
    pub fn new(mut run: Run, ticks: Option<u64>) -> Self {
        let ticks =
            ticks.unwrap_or_else(|| run.game().script_end().unwrap_or(0).max(DEFAULT_TICKS));
        let clock = Clock::default();
        Self {
            run,
            ticks,
            clock,
            warm_up: WARM_UP_FRAMES,
            frame_ms: Vec::new(),
            draw_calls: 0,
            peak_bytes: None,
        }
    }

    pub fn finish(mut self) -> Option<Measurements> {
        self.frame_ms.sort_by(f64::total_cmp);
        let last = self.frame_ms.len().checked_sub(1)?;
        let percentile = |share: f64| self.frame_ms[(last as f64 * share).round() as usize];
        Some(Measurements {
            frames: self.frame_ms.len(),
            ticks: self.run.tick(),
            frame_ms_median: percentile(0.5),
            frame_ms_p99: percentile(0.99),
            draw_calls: self.draw_calls,
            peak_rss_mb: self.peak_bytes.map(|bytes| bytes as f64 / 1e6),
        })
    }
}

impl Task for Bench {
    fn advance(&mut self, last_frame: LastFrame, _: &mut Display) -> Option<NextFrame<'_>> {
        self.peak_bytes =
            self.peak_bytes.max(memory_stats::memory_stats().map(|memory| memory.physical_mem));
        if self.warm_up > 0 {
            self.warm_up -= 1;
        } else {
            self.frame_ms.push(last_frame.duration.as_secs_f64() * 1e3);
            self.draw_calls = self.draw_calls.max(last_frame.draw_calls);
            if self.run.tick() >= self.ticks {
                return None;
            }
            for _ in 0..self.clock.advance(last_frame.duration) {
                self.run.step(&mut Devices::default());
            }
        }
        Some(NextFrame::of(&mut self.run, self.clock.share()))
    }
}
