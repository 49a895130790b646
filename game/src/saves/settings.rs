//! What the player has chosen.

use super::edited::Edited;
use super::file::Stored;
use crate::input::Remaps;
use crate::render::Quality;
use driftlight_sim::skate::Start;
use glam::DVec3;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::Path;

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
    /// The full paths of the characters that have been opened. `rider` may be one of them.
    pub characters: Vec<String>,
    /// The models that have been skated, by their full paths.
    pub models: BTreeMap<String, ModelSetup>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModelSetup {
    /// Metres in each of its units.
    pub scale: Option<f64>,
    pub start: Option<ModelStart>,
}

/// In the model's own units, so that it stays put when the scale is changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModelStart {
    place: DVec3,
    /// In degrees.
    heading: f64,
}

impl ModelStart {
    pub(crate) fn of(start: Start, scale: f64) -> Self {
        Self { place: start.position / scale, heading: start.heading.to_degrees() }
    }

    pub(crate) fn at_scale(self, scale: f64) -> Start {
        Start { position: self.place * scale, heading: self.heading.to_radians(), speed: 0.0 }
    }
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
            characters: Vec::new(),
            models: BTreeMap::new(),
        }
    }
}

impl Edited for Settings {
    fn fault(&self) -> Option<&'static str> {
        let mut scales = self.models.values().filter_map(|setup| setup.scale);
        scales.any(|scale| scale <= 0.0).then_some("a scale is more than 0")
    }

    fn spell(above: &[String], key: String) -> String {
        let is_action = matches!(above, [controls, _] if controls == "controls");
        if is_action { key.to_lowercase() } else { key }
    }
}

impl Settings {
    /// The `shipped` ones, and then the characters whose files are still there.
    pub fn riders(&self, mut shipped: Vec<String>) -> Vec<String> {
        shipped.extend(
            self.characters
                .iter()
                .filter(|path| crate::platform::is_file(Path::new(path)))
                .cloned(),
        );
        shipped
    }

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
