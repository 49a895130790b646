//! What the player has chosen.

use super::edited::Edited;
use super::file::Stored;
use crate::input::Remaps;
use crate::render::Quality;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub rider: String,
    pub goofy: bool,
    /// In percent, as are the next and the render scale.
    pub music: u32,
    pub effects: u32,
    pub full_screen: bool,
    /// With `None`, these two are chosen for the machine.
    pub quality: Option<Quality>,
    pub render_scale: Option<u32>,
    pub perfect_balance: bool,
    pub no_bails: bool,
    pub slower_time: bool,
    pub no_shake: bool,
    pub rumble: bool,
    pub controls: Remaps,
    /// Every park and reward, whatever has been won.
    pub everything_open: bool,
    pub wear: Wear,
}

/// The names of rewards. Where one is empty, the rider has its own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wear {
    pub deck: String,
    pub scarf: String,
    pub colors: String,
}

impl Stored for Settings {
    const FORMAT: &'static str = "driftlight-settings";
    const VERSION: u32 = 1;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rider: "ember".to_owned(),
            goofy: false,
            music: 60,
            effects: 80,
            full_screen: false,
            quality: None,
            render_scale: None,
            perfect_balance: false,
            no_bails: false,
            slower_time: false,
            no_shake: false,
            rumble: true,
            controls: Remaps::default(),
            everything_open: false,
            wear: Wear::default(),
        }
    }
}

impl Edited for Settings {
    fn spell(above: &[String], key: String) -> String {
        let is_action = matches!(above, [controls, _] if controls == "controls");
        if is_action { key.to_lowercase() } else { key }
    }
}

impl Settings {
    /// The chosen one as `riders` spells it, or the default if it is not among them.
    pub fn rider_among(&self, riders: &[String]) -> String {
        driftlight_sim::text::find_name(riders, &self.rider)
            .cloned()
            .unwrap_or(Self::default().rider)
    }

    /// Brings each percentage into its range, and says which were not.
    pub(super) fn keep_within_limits(&mut self) -> Vec<String> {
        let percentages = [
            ("music", Some(&mut self.music), 0, 100),
            ("effects", Some(&mut self.effects), 0, 100),
            ("render_scale", self.render_scale.as_mut(), 25, 200),
        ];
        let limited = |(key, value, least, most): (&str, Option<&mut u32>, u32, u32)| {
            let value = value?;
            let given = std::mem::replace(value, (*value).clamp(least, most));
            (given != *value).then(|| {
                format!(
                    "`{key}` is {given}, and is taken as {value}: it runs from {least} to {most}"
                )
            })
        };
        percentages.into_iter().filter_map(limited).collect()
    }
}
