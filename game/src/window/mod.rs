//! The window's frames, and the three things that they are drawn for: playing, taking pictures and
//! measuring.

mod auto_quality;
mod bench;
mod clock;
mod driver;
mod frames;
mod play;
mod shot;

pub use auto_quality::AutoQuality;
pub(crate) use bench::Bench;
pub use bench::Measurements;
pub use clock::Clock;
pub use driver::Driver;
pub(crate) use frames::{Frames, Report, Task};
pub(crate) use play::Play;
pub use shot::Sheet;
pub(crate) use shot::Shot;

use crate::render::Quality;
use glam::UVec2;

/// The most pixels that a software renderer is given, unless the player says otherwise.
const SOFTWARE_PIXELS: f32 = 1280.0 * 720.0;

/// How a run is shown.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Display {
    /// In pixels.
    pub size: UVec2,
    /// Whether a window to play in is larger than `size` on a screen that is scaled, as by 200%.
    pub follows_screen_scale: bool,
    /// With `None`, these two are as the player has set them, or else chosen for the machine.
    pub render_scale: Option<f32>,
    pub quality: Option<Quality>,
    pub hud: bool,
    /// Whether the rig's points and the sweeps start out shown.
    pub overlay: bool,
}

impl Display {
    pub fn sized(size: UVec2) -> Self {
        Self {
            size,
            follows_screen_scale: true,
            render_scale: None,
            quality: None,
            hud: true,
            overlay: false,
        }
    }

    /// How many times as large as a window of `size` the scene is drawn.
    fn scale_for(&self, size: UVec2, is_software: bool) -> f32 {
        let pixels = size.as_vec2().element_product();
        let affordable = if is_software { (SOFTWARE_PIXELS / pixels).sqrt().min(1.0) } else { 1.0 };
        self.render_scale.unwrap_or(affordable)
    }
}
