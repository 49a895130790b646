//! A level being played, by a script or by a player.

use crate::input::Devices;
use crate::mode::{EmptyMode, Mode};
use crate::ui::Content;
use driftlight_sim::tuning;
use fyrox::scene::graph::Graph;
use glam::UVec2;
use serde::Serialize;
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};

/// The controls are shown for this long into a level, and then only under a menu.
const HINT_TICKS: u64 = 720;

pub struct Run {
    level: String,
    mode: Box<dyn Mode>,
    tick: u64,
    /// Tells one run from the next.
    serial: u64,
}

/// What `sim` prints.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Summary {
    pub level: String,
    pub mode: &'static str,
    pub ticks: u64,
    /// Of every tick's line of the trace.
    pub hash: String,
    pub tuning: BTreeMap<String, f64>,
}

impl Run {
    pub(crate) fn new(level: &str, mode: impl Mode) -> Self {
        static STARTED: AtomicU64 = AtomicU64::new(1);
        let serial = STARTED.fetch_add(1, Ordering::Relaxed);
        Self { level: level.to_owned(), mode: Box::new(mode), tick: 0, serial }
    }

    /// The same level, begun afresh. What it has drawn so far is kept.
    pub(crate) fn again_with(&self, mode: impl Mode) -> Self {
        Self { serial: self.serial, ..Self::new(&self.level, mode) }
    }

    pub(crate) fn empty() -> Self {
        Self::new("", EmptyMode)
    }

    /// One tick, by the script if there is one, and otherwise by the devices.
    pub fn step(&mut self, devices: &mut Devices) {
        self.mode.step(self.tick, devices);
        devices.finish_tick();
        self.tick += 1;
    }

    /// Steps as fast as it can, and writes one line of JSON for each tick.
    pub fn simulate(&mut self, ticks: u64, trace: &mut dyn Write) -> io::Result<Summary> {
        let (mut devices, mut hash, mut line) =
            (Devices::default(), fnv::FnvHasher::default(), Vec::new());
        for _ in 0..ticks {
            self.step(&mut devices);
            line.clear();
            self.write_trace(&mut line)?;
            hash.write(&line);
            trace.write_all(&line)?;
        }
        trace.flush()?;
        let tuning = tuning::values(self.mode.tuning()).into_iter();
        Ok(Summary {
            level: self.level.clone(),
            mode: self.mode.about().name,
            ticks,
            hash: format!("{:016x}", hash.finish()),
            tuning: tuning.map(|entry| (entry.name, entry.value)).collect(),
        })
    }

    /// The line for the tick just stepped.
    pub fn write_trace(&self, out: &mut dyn Write) -> io::Result<()> {
        self.mode.write_trace(self.tick.saturating_sub(1), out)
    }

    /// The graph of a park as it is now.
    #[doc(hidden)]
    pub fn graph(&self) -> Option<&Graph> {
        self.mode.graph()
    }

    /// What has turned out to be amiss since this was last asked, each naming the level.
    #[doc(hidden)]
    pub fn take_warnings(&mut self) -> Vec<String> {
        self.mode
            .take_warnings()
            .iter()
            .map(|warning| format!("{}: {warning}", self.level))
            .collect()
    }

    /// What the level writes over a picture of this size.
    pub(crate) fn hud(&self, size: UVec2, devices: &Devices, is_under_menu: bool) -> Content {
        let panes = self.mode.panes(size, devices, self.tick < HINT_TICKS);
        if !panes.is_empty() {
            return Content { size, panes, ..Content::default() };
        }
        let (mut status, about) = (self.mode.status(), self.mode.about());
        let prompt = |text| devices.prompt(text, about.actions);
        status.banners.extend((!status.prompt.is_empty()).then(|| prompt(status.prompt)));
        let hints = about.hints.iter().filter(|_| self.tick < HINT_TICKS || is_under_menu);
        Content {
            size,
            hints: hints.map(|(keys, action)| (prompt(keys), *action)).collect(),
            status: Some(status),
            ..Content::default()
        }
    }

    /// How many ticks have been stepped.
    pub(crate) fn tick(&self) -> u64 {
        self.tick
    }

    pub(crate) fn serial(&self) -> u64 {
        self.serial
    }

    pub(crate) fn mode(&self) -> &dyn Mode {
        &*self.mode
    }

    pub(crate) fn mode_mut(&mut self) -> &mut dyn Mode {
        &mut *self.mode
    }
}
