//! Pixel art: a small canvas that is scaled up by whole pixels, and a layer to draw on apart from it.

use super::{Drawing, Eye};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use glam::UVec2;
use std::sync::LazyLock;

/// The layer's side, in pixels of the canvas.
pub const LAYER_SIZE: u32 = 768;

/// Stands for the layer in materials. The pass gives it its pixels.
pub static LAYER: LazyLock<TextureResource> =
    LazyLock::new(|| TextureResource::new_render_target(1, 1));

/// Makes a picture one of pixel art.
pub struct Pixels {
    /// How many of the window's pixels each of the canvas's is wide.
    pub zoom: u32,
    /// Drawn first, onto the cleared layer, for one of the picture's own drawings to lay over the rest.
    pub layer: Vec<Drawing>,
    pub layer_eye: Eye,
}

impl Pixels {
    /// It covers the window. What is over is lost at the top and the right.
    pub fn canvas_size(window: UVec2, zoom: u32) -> UVec2 {
        window.map(|side| side.div_ceil(zoom))
    }
}
