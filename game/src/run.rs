//! A level being played, by a script or by a player.

use crate::blank::Blank;
use crate::controls::{Action, Devices};
use crate::data::read_at_most;
use crate::mode::{Hint, InputOf, Mode, Show};
use crate::{Error, Options};
use driftlight_sim::script::{Script, ScriptError};
use driftlight_sim::{Rules, tuning};
use serde::Serialize;
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

/// In bytes: hours of play, even with a stick that changes every tick.
const LONGEST_SCRIPT: u64 = 64 << 20;

pub struct Run {
    level: String,
    game: Box<dyn Game>,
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
    pub(crate) fn new<M: Mode>(level: String, mode: M, options: &Options) -> Result<Self, Error> {
        let game = Box::new(Scripted { mode, script: None });
        static STARTED: AtomicU64 = AtomicU64::new(1);
        let mut run =
            Self { level, game, tick: 0, serial: STARTED.fetch_add(1, Ordering::Relaxed) };
        if let Some(path) = &options.script {
            run.follow(
                path,
                &read_at_most(path, LONGEST_SCRIPT).map_err(|cause| Error::file(path, cause))?,
            )?;
        }
        Ok(run)
    }

    pub(crate) fn blank() -> Self {
        let game = Box::new(Scripted { mode: Blank, script: None });
        Self { level: String::new(), game, tick: 0, serial: 0 }
    }

    /// Hands the controls to a script. `path` is only for messages.
    pub(crate) fn follow(&mut self, path: &Path, script: &[u8]) -> Result<(), Error> {
        self.game.follow(script).map_err(|cause| Error::file(path, cause))
    }

    pub(crate) fn is_past_script(&self) -> bool {
        self.game.script_end().is_some_and(|end| self.tick > end)
    }

    /// One tick, by the script if there is one, and otherwise by the devices.
    pub fn step(&mut self, devices: &mut Devices) {
        self.game.step(self.tick, devices);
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
        let tuning = tuning::values(self.game.show().tuning()).into_iter();
        Ok(Summary {
            level: self.level.clone(),
            mode: self.game.name(),
            ticks,
            hash: format!("{:016x}", hash.finish()),
            tuning: tuning.map(|entry| (entry.name, entry.value)).collect(),
        })
    }

    /// The line for the tick just stepped.
    pub fn write_trace(&self, out: &mut dyn Write) -> io::Result<()> {
        self.game.write_trace(self.tick.saturating_sub(1), out)?;
        out.write_all(b"\n")
    }

    /// How many ticks have been stepped.
    pub(crate) fn tick(&self) -> u64 {
        self.tick
    }

    pub(crate) fn serial(&self) -> u64 {
        self.serial
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.serial == 0
    }

    pub(crate) fn is_scripted(&self) -> bool {
        self.game.script_end().is_some()
    }

    pub(crate) fn show(&mut self) -> &mut dyn Show {
        self.game.show()
    }

    pub(crate) fn game(&self) -> &dyn Game {
        &*self.game
    }
}

/// A mode, with the type of its input hidden.
pub(crate) trait Game {
    fn name(&self) -> &'static str;
    fn hints(&self) -> &'static [Hint];
    fn actions(&self) -> &'static [&'static Action];
    fn show(&mut self) -> &mut dyn Show;
    fn follow(&mut self, script: &[u8]) -> Result<(), ScriptError>;
    fn script_end(&self) -> Option<u64>;
    fn step(&mut self, tick: u64, devices: &mut Devices);
    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()>;
}

struct Scripted<M: Mode> {
    mode: M,
    script: Option<Script<InputOf<M>>>,
}

#[derive(Serialize)]
struct Line<State> {
    tick: u64,
    #[serde(flatten)]
    state: State,
}

impl<M: Mode> Game for Scripted<M> {
    fn name(&self) -> &'static str {
        M::NAME
    }

    fn hints(&self) -> &'static [Hint] {
        M::HINTS
    }

    fn actions(&self) -> &'static [&'static Action] {
        M::ACTIONS
    }

    fn show(&mut self) -> &mut dyn Show {
        &mut self.mode
    }

    fn follow(&mut self, script: &[u8]) -> Result<(), ScriptError> {
        self.script = Some(Script::parse(script)?);
        Ok(())
    }

    fn script_end(&self) -> Option<u64> {
        self.script.as_ref()?.last_tick()
    }

    fn step(&mut self, tick: u64, devices: &mut Devices) {
        let input = match &self.script {
            Some(script) => script.at(tick),
            None => self.mode.read(devices),
        };
        self.mode.step(&input);
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        Ok(serde_json::to_writer(out, &Line { tick, state: self.mode.rules().trace() })?)
    }
}
