//! What each of the games gives the window and the commands.

use crate::controls::{Action, Devices};
use crate::draw::Picture;
use crate::saves::{Quality, Rival, Settings};
use crate::sound::Cues;
use driftlight_sim::Rules;
use fyrox::core::reflect::Reflect;
use glam::UVec2;
use std::any::Any;

pub(crate) type InputOf<M> = <<M as Mode>::Rules as Rules>::Input;

/// A control shown on screen: its actions in braces, and what they do.
pub(crate) type Hint = (&'static str, &'static str);

/// How a level stands, in words for the HUD. Empty text is not shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Status {
    pub title: String,
    pub advice: String,
    /// What has been gathered.
    pub tally: String,
    /// `None` where nothing is timed.
    pub seconds: Option<f64>,
    pub score: Option<u64>,
    pub finished: bool,
    /// Large, near the top. It may name actions in braces.
    pub prompt: String,
    /// Whether the prompt reports something done, instead of asking for it.
    pub is_news: bool,
    pub combo: Option<ComboLine>,
    pub meter: Option<Meter>,
    pub goals: Vec<GoalLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ComboLine {
    pub tricks: Vec<String>,
    pub sum: String,
    pub multiplier: u32,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Fate {
    Open,
    Banked,
    Lost,
}

/// Each from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meter {
    Sideways(f64),
    Lengthways(f64),
    Timeline(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GoalLine {
    pub name: String,
    pub progress: String,
    pub is_met: bool,
}

/// What happened in a tick that matters outside the level.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Goal(String),
    Portal(String),
}

impl Status {
    /// Empty where there is nothing to gather.
    pub fn tally(gathered: usize, all: usize, things: &str) -> String {
        if all == 0 { String::new() } else { format!("{gathered} / {all} {things}") }
    }
}

pub(crate) fn format_time(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

pub(crate) fn format_points(points: u64) -> String {
    if points < 1000 {
        points.to_string()
    } else {
        format!("{},{:03}", format_points(points / 1000), points % 1000)
    }
}

/// How to draw one frame.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// From 0 at the tick before the last to 1 at the last.
    pub share: f64,
    /// In pixels.
    pub size: UVec2,
    /// Whether to show the workings.
    pub overlay: bool,
    pub quality: Quality,
}

/// The part of a mode that does not depend on the type of its input.
pub(crate) trait Show: Any {
    fn tuning(&self) -> &dyn Reflect;

    fn picture(&mut self, moment: Moment) -> Picture;

    fn status(&self) -> Option<Status> {
        None
    }

    /// Adds the sounds of the last tick.
    fn listen(&self, _: &mut Cues) {}

    fn news(&self) -> Vec<News> {
        Vec::new()
    }

    /// Takes up the player's settings. Only a level that a player is playing is given any.
    fn adjust(&mut self, _: &Settings) {}

    /// The way that this attempt has gone, and the ghost that it races.
    fn rival(&mut self) -> Option<&mut Rival> {
        None
    }
}

pub(crate) trait Mode: Show {
    type Rules: Rules;
    const NAME: &'static str;
    const ACTIONS: &'static [&'static Action];
    const HINTS: &'static [Hint];

    fn rules(&self) -> &Self::Rules;

    /// The input that the player's devices ask for.
    fn read(&mut self, devices: &mut Devices) -> InputOf<Self>;

    /// Steps the rules, and keeps what drawing between two ticks needs.
    fn step(&mut self, input: &InputOf<Self>);
}
