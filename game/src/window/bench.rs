//! Measuring frames: a run plays in real time, drawn as often as the machine can.

use super::frames::{LastFrame, NextFrame, Output, Report, Task};
use super::{Clock, Display};
use crate::input::Devices;
use crate::level::Run;
use crate::render::Quality;
use fyrox::window::Window;
use serde::Serialize;

/// The first frames compile shaders and upload meshes, and are not counted.
const WARM_UP_FRAMES: u32 = 5;
const DEFAULT_TICKS: u64 = 600;

/// What `bench` prints.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Measurements {
    pub frames: usize,
    pub ticks: u64,
    pub frame_ms_median: f64,
    pub frame_ms_p99: f64,
    /// The most in any one frame.
    pub draw_calls: usize,
    /// The largest resident size seen at the end of a frame. `None` where the system does not say.
    pub peak_rss_mb: Option<f64>,
    /// Of the last frame.
    pub quality: Option<Quality>,
    /// The driver's name for it.
    pub renderer: String,
    pub software_renderer: bool,
    /// The same, through the engine's own passes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stock: Option<Box<Measurements>>,
}

pub(crate) struct Bench {
    ours: Lap,
    stock: Option<Lap>,
    report: Report<Measurements>,
}

struct Lap {
    run: Run,
    ticks: u64,
    clock: Clock,
    warm_up: u32,
    frames: Vec<LastFrame>,
    peak_bytes: Option<usize>,
    is_done: bool,
}

impl Bench {
    pub fn new(
        run: Run,
        stock: Option<Run>,
        ticks: Option<u64>,
        report: Report<Measurements>,
    ) -> Self {
        let ticks =
            ticks.unwrap_or_else(|| run.mode().script_end().unwrap_or(0).max(DEFAULT_TICKS));
        let lap = |run| Lap {
            run,
            ticks,
            clock: Clock::default(),
            warm_up: WARM_UP_FRAMES,
            frames: Vec::new(),
            peak_bytes: None,
            is_done: false,
        };
        Self { ours: lap(run), stock: stock.map(lap), report }
    }

    fn finish(&mut self) -> Option<Measurements> {
        Some(Measurements {
            stock: self.stock.as_mut().and_then(Lap::finish).map(Box::new),
            ..self.ours.finish()?
        })
    }
}

impl Lap {
    /// Returns whether there is more to draw.
    fn advance(&mut self, last_frame: LastFrame) -> bool {
        self.peak_bytes =
            self.peak_bytes.max(memory_stats::memory_stats().map(|memory| memory.physical_mem));
        if self.warm_up > 0 {
            self.warm_up -= 1;
            return true;
        }
        self.is_done = self.run.tick() >= self.ticks;
        let due = if self.is_done { 0 } else { self.clock.advance(last_frame.duration) };
        (0..due).for_each(|_| self.run.step(&mut Devices::default()));
        self.frames.push(last_frame);
        !self.is_done
    }

    fn finish(&mut self) -> Option<Measurements> {
        let (quality, driver) =
            self.frames.last().map(|frame| (frame.quality, frame.driver.clone()))?;
        self.frames.sort_by_key(|frame| frame.duration);
        let last = self.frames.len().checked_sub(1)?;
        let percentile = |share: f64| {
            self.frames[(last as f64 * share).round() as usize].duration.as_secs_f64() * 1e3
        };
        Some(Measurements {
            frames: self.frames.len(),
            ticks: self.run.tick(),
            frame_ms_median: percentile(0.5),
            frame_ms_p99: percentile(0.99),
            draw_calls: self.frames.iter().map(|frame| frame.draw_calls).max()?,
            peak_rss_mb: self.peak_bytes.map(|bytes| bytes as f64 / 1e6),
            quality,
            renderer: driver.name.clone(),
            software_renderer: driver.is_software(),
            stock: None,
        })
    }
}

impl Task for Bench {
    fn advance(
        &mut self,
        last_frame: LastFrame,
        _: &Window,
        display: &mut Display,
    ) -> Option<NextFrame<'_>> {
        let size = last_frame.window_size;
        let is_more = match &mut self.stock {
            Some(stock) if self.ours.is_done => stock.advance(last_frame),
            stock => self.ours.advance(last_frame) || stock.is_some(),
        };
        if !is_more {
            let measurements = self.finish();
            self.report.set(measurements);
            return None;
        }
        let (lap, output) = match &mut self.stock {
            Some(stock) if self.ours.is_done => (stock, Output::Stock),
            _ => (&mut self.ours, Output::Window),
        };
        Some(NextFrame::scripted(&mut lap.run, lap.clock.share(), size, display.hud, output))
    }
}
