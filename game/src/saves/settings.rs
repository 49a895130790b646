//! What the player has chosen.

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
    pub controls: Remaps,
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
            controls: Remaps::default(),
        }
    }
}

impl Settings {
    /// The file may have been edited by hand.
    pub(super) fn within_limits(self) -> Self {
        Self {
            music: self.music.min(100),
            effects: self.effects.min(100),
            render_scale: self.render_scale.map(|scale| scale.clamp(25, 200)),
            ..self
        }
    }
}
