//! What each of the games gives the app and the commands.

mod billing;
mod empty;
mod options;
mod party;

pub use billing::Billing;
pub(crate) use empty::EmptyMode;
pub(crate) use options::read_script;
pub use options::{Lit, Options};
pub(crate) use party::COLORS;
pub use party::{Gathering, Seat, Taker};

use crate::input::{Action, Devices};
use crate::render::{Framing, Picture};
use crate::saves::{GhostRace, Records, Settings, Wear};
use crate::sound::{Cues, Sound};
use crate::ui::{PaneHud, Status};
use driftlight_sim::skate::outing::Highlights;
use fyrox::core::reflect::Reflect;
use glam::UVec2;
use serde::Serialize;
use std::any::Any;
use std::io::{self, Write};

/// A control shown on screen: its actions in braces, and what they do.
pub(crate) type Hint = (&'static str, &'static str);

/// What is the same for every level of a mode.
pub(crate) struct About {
    pub name: &'static str,
    pub actions: &'static [&'static Action],
    pub hints: &'static [Hint],
}

/// What the rules say that a level has come to. Records come from here alone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Outcome {
    pub is_finished: bool,
    pub score: u64,
    /// Since the attempt began.
    pub seconds: f64,
    /// The ids of the beacons that shine.
    pub lit: Vec<String>,
    /// The names of those cleared in the last tick.
    pub gaps: Vec<String>,
    pub highlights: Highlights,
    /// The level that a portal led to in the last tick.
    pub portal: Option<String>,
    /// The trick book's names for what was landed in the last tick.
    pub tricks: Vec<&'static str>,
    /// Those that the player has been given, or does not need.
    pub tips: Vec<&'static str>,
}

/// A level being played.
pub(crate) trait Mode: Any {
    fn about(&self) -> &'static About;

    /// One tick, by the level's script if it has one, and otherwise by the devices.
    fn step(&mut self, tick: u64, devices: &mut Devices);

    /// The tick of its script's last line.
    fn script_end(&self) -> Option<u64> {
        None
    }

    /// With [`write_trace_line`].
    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()>;

    fn tuning(&self) -> &dyn Reflect {
        &()
    }

    fn outcome(&self) -> Outcome {
        Outcome::default()
    }

    /// Of those that are dark: its name, what has been reached and what is needed.
    fn nearest_goal(&self) -> Option<(String, [u64; 2])> {
        None
    }

    fn picture(&mut self, framing: Framing) -> Picture;

    /// What is going on beside the frames, in words for the player.
    fn busy_with(&self) -> Option<String> {
        None
    }

    /// Whether the player could not see where to go yet, so that the clock must wait.
    fn is_awaiting_scenery(&self) -> bool {
        false
    }

    fn status(&self) -> Status {
        Status::default()
    }

    /// In place of `status`, where each of several players has a part of the screen.
    fn panes(&self, _size: UVec2, _: &Devices, _with_hints: bool) -> Vec<PaneHud> {
        Vec::new()
    }

    /// Adds the sounds of the last tick.
    fn listen(&self, _: &mut Cues) {}

    /// What plays while a park or a replay is held still.
    fn music(&self) -> Sound {
        Sound::SkateMusic
    }

    /// Changes what the rider wears.
    fn dress(&mut self, _: &Wear) {}

    /// Its live scene's, if it has one.
    fn graph(&self) -> Option<&fyrox::scene::graph::Graph> {
        None
    }

    /// What has turned out to be amiss since this was last asked.
    fn take_warnings(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Starts keeping what happens, for a replay.
    fn record(&mut self) {}

    /// Takes up the player's settings. Only a level that a player is playing is given any.
    fn adjust(&mut self, _: &Settings) {}

    /// Starts giving a player the tips that these records lack.
    fn coach(&mut self, _: &Records) {}

    /// The way that this attempt has gone, and the ghost that it races.
    fn ghosts(&mut self) -> Option<&mut GhostRace> {
        None
    }
}

pub(crate) fn write_trace_line(
    tick: u64,
    state: impl Serialize,
    out: &mut dyn Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line<State> {
        tick: u64,
        #[serde(flatten)]
        state: State,
    }

    serde_json::to_writer(&mut *out, &Line { tick, state })?;
    out.write_all(b"\n")
}
