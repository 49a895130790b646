//! What each of the games gives the window and the commands.

use crate::controls::Devices;
use crate::draw::Picture;
use driftlight_sim::Rules;
use fyrox::core::reflect::Reflect;
use glam::UVec2;

pub(crate) type InputOf<M> = <<M as Mode>::Rules as Rules>::Input;

/// One line of the controls shown on screen.
#[derive(Debug, PartialEq)]
pub(crate) struct Hint {
    pub action: &'static str,
    pub keys: &'static str,
    pub gamepad: &'static str,
}

/// How a level with a goal stands.
#[derive(Clone, PartialEq)]
pub(crate) struct Status {
    pub title: String,
    pub advice: String,
    /// What has been gathered, in words.
    pub tally: String,
    /// `None` where nothing is timed.
    pub seconds: Option<f64>,
    pub finished: bool,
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

/// How to draw one frame.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    /// From 0 at the tick before the last to 1 at the last.
    pub share: f64,
    /// In pixels.
    pub size: UVec2,
    /// Whether to show the workings.
    pub overlay: bool,
}

pub(crate) trait Mode: 'static {
    type Rules: Rules;
    const NAME: &'static str;
    const HINTS: &'static [Hint];

    fn rules(&self) -> &Self::Rules;

    fn tuning(&self) -> &dyn Reflect;

    /// The input that the player's devices ask for.
    fn read(&mut self, devices: &mut Devices) -> InputOf<Self>;

    /// Steps the rules, and keeps what drawing between two ticks needs.
    fn step(&mut self, input: &InputOf<Self>);

    fn status(&self) -> Option<Status> {
        None
    }

    fn picture(&mut self, moment: Moment) -> Picture;
}
