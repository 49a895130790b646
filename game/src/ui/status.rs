//! What a level tells the HUD. Nothing is ever read back from it.

use fyrox::core::color::Color;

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
    /// Large, near the top, one under another, exactly as they are written.
    pub banners: Vec<String>,
    /// It becomes the last banner. It may name actions in braces, so it is never a player's text.
    pub prompt: &'static str,
    /// Whether the banners report something done, instead of asking for it.
    pub is_news: bool,
    pub combo: Option<ComboLine>,
    pub meter: Option<Meter>,
    pub timeline: Option<Timeline>,
    /// The special meter, from 0 to 1, and whether it is lit.
    pub special: Option<(f64, bool)>,
    pub goals: Vec<GoalLine>,
    /// Whose view it is, among several.
    pub badge: Option<(String, Color)>,
    /// Huge, in the middle.
    pub shout: String,
    pub table: Vec<StandingLine>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StandingLine {
    pub color: Color,
    pub name: String,
    pub mark: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ComboLine {
    pub tricks: Vec<String>,
    pub sum: String,
    pub multiplier: u32,
    pub fate: Fate,
    /// 1 as a trick is added or the combo lands, and soon 0 again.
    pub punch: f32,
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
}

/// Of a replay, in shares of its length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timeline {
    pub at: f64,
    /// From where to where it is trimmed.
    pub kept: [f64; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GoalLine {
    pub name: String,
    pub progress: String,
    pub is_met: bool,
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
