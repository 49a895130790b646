//! A picture of a park from above, white where light has come back to it.

use crate::render::material::plainly_sampled;
use driftlight_sim::motion::smoothstep;
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::core::algebra::Vector4;
use fyrox::resource::texture::{
    TextureKind, TextureMagnificationFilter, TextureMinificationFilter, TexturePixelKind,
    TextureResource, TextureResourceExtension,
};
use glam::DVec2;

/// In texels. `park.glsl` has the same.
const SIZE: usize = 768;

pub(super) struct LightMap {
    pub texture: TextureResource,
    low: DVec2,
    extent: DVec2,
}

impl LightMap {
    /// Dark all over, between two corners in X and Z.
    pub fn new([low, high]: [DVec2; 2]) -> Self {
        let kind = TextureKind::Rectangle { width: SIZE as u32, height: SIZE as u32 };
        let texture = TextureResource::from_bytes(
            Uuid::new_v4(),
            kind,
            TexturePixelKind::R8,
            vec![0; SIZE * SIZE],
            ResourceKind::Embedded,
        );
        let texture = plainly_sampled(texture.expect("there is a byte for each texel"));
        // Blending four texels costs a software renderer a tenth of its frame, so the shader dithers instead.
        texture.data_ref().set_minification_filter(TextureMinificationFilter::Nearest);
        texture.data_ref().set_magnification_filter(TextureMagnificationFilter::Nearest);
        Self { texture, low, extent: high - low }
    }

    /// The scale and the offset that take X and Z, measured from `anchor`, onto it.
    pub fn placement(&self, anchor: DVec2) -> Vector4<f32> {
        let (scale, offset) =
            (self.extent.recip().as_vec2(), ((anchor - self.low) / self.extent).as_vec2());
        Vector4::new(scale.x, scale.y, offset.x, offset.y)
    }

    /// Full light out to the share `core` of the radius, fading from there.
    pub fn shine(&mut self, middle: DVec2, radius: f64, core: f64) {
        // The dark border is what everything outside the map reads.
        let texel = |place: DVec2| {
            ((place - self.low) / self.extent * SIZE as f64)
                .clamp(DVec2::ONE, DVec2::splat(SIZE as f64 - 1.0))
                .as_usizevec2()
        };
        let (first, last) = (texel(middle - radius), texel(middle + radius));
        let mut texture = self.texture.data_ref();
        let mut pixels = texture.modify();
        let levels = pixels.data_mut();
        for (x, y) in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| (x, y))) {
            let place =
                self.low + (DVec2::new(x as f64, y as f64) + 0.5) / SIZE as f64 * self.extent;
            let level = (255.0 * smoothstep(radius, core * radius, place.distance(middle))) as u8;
            levels[y * SIZE + x] = levels[y * SIZE + x].max(level);
        }
    }
}
