//! A picture of a park from above: red where light has come back to it, and green round each
//! beacon that shines.

use crate::render::material::plain_map;
use driftlight_sim::motion::smoothstep;
use fyrox::core::algebra::Vector4;
use fyrox::resource::texture::{TexturePixelKind, TextureResource, TextureWrapMode};
use glam::{DVec2, UVec2};

/// In texels. Only vertices read it, and they are metres apart.
const SIZE: usize = 192;
/// The share of its radius that a beacon wakes fully.
const CORE: f64 = 0.6;
/// In metres: a beacon's pool is whole within the first, and gone by the second.
const POOL: [f64; 2] = [11.0, 17.0];

pub(super) struct WokenMap {
    pub texture: TextureResource,
    low: DVec2,
    extent: DVec2,
}

impl WokenMap {
    /// Dark all over, between two corners in X and Z.
    pub fn new([low, high]: [DVec2; 2]) -> Self {
        let texture = plain_map(
            UVec2::splat(SIZE as u32),
            TexturePixelKind::RG8,
            TextureWrapMode::ClampToEdge,
            vec![0; 2 * SIZE * SIZE],
        );
        Self { texture, low, extent: high - low }
    }

    /// The scale and the offset that take X and Z, measured from `anchor`, onto it.
    pub fn placement(&self, anchor: DVec2) -> Vector4<f32> {
        let (scale, offset) =
            (self.extent.recip().as_vec2(), ((anchor - self.low) / self.extent).as_vec2());
        Vector4::new(scale.x, scale.y, offset.x, offset.y)
    }

    pub fn wake(&mut self, middle: DVec2, radius: f64) {
        // The dark border is what everything outside the map reads.
        let texel = |place: DVec2| {
            ((place - self.low) / self.extent * SIZE as f64)
                .clamp(DVec2::ONE, DVec2::splat(SIZE as f64 - 1.0))
                .as_usizevec2()
        };
        let (first, last) = (texel(middle - radius), texel(middle + radius));
        let mut texture = self.texture.data_ref();
        let mut pixels = texture.modify();
        let levels = pixels.data_mut().as_chunks_mut::<2>().0;
        for (x, y) in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| (x, y))) {
            let place =
                self.low + (DVec2::new(x as f64, y as f64) + 0.5) / SIZE as f64 * self.extent;
            let woken = smoothstep(radius, CORE * radius, place.distance(middle));
            let pool = woken * smoothstep(POOL[1], POOL[0], place.distance(middle));
            for (level, share) in levels[y * SIZE + x].iter_mut().zip([woken, pool]) {
                *level = (*level).max((255.0 * share) as u8);
            }
        }
    }
}
