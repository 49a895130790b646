//! The shadows that a park casts on itself. Neither it nor the sun moves, so they are drawn once.

use super::frame_buffer::{Drawn, draw_scene, fit, viewport};
use super::material::{SUN_PASS, plainly_sampled};
use super::{Drawing, Eye};
use fyrox::core::{color::Color, math::Rect};
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::graphics::server::GraphicsServer;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use glam::{Mat4, UVec2, Vec3};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

const MAP_SIZE: u32 = 1536;
/// It is drawn at twice the size and averaged down, or its edges are saw-toothed. Doing that in
/// this many tiles each way saves 50 MB.
const TILES: u32 = 3;

/// Stands for the map in materials. The pass gives it its pixels.
pub static MAP: LazyLock<TextureResource> =
    LazyLock::new(|| plainly_sampled(TextureResource::new_render_target(1, 1)));

/// The sun's view of a park.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SunView {
    eye: Eye,
    /// Two parks of one size still differ.
    serial: u64,
}

impl SunView {
    /// Toward the sun. `common.glsl` has the same.
    pub const DIRECTION: Vec3 = Vec3::new(0.79, 0.56, -0.25);

    pub fn around(points: impl Iterator<Item = Vec3>) -> Self {
        let view = Mat4::look_to_rh(Vec3::ZERO, -Self::DIRECTION.normalize(), Vec3::Y);
        let seen = points.map(|point| view.transform_point3(point));
        let (low, high) = seen
            .fold((Vec3::MAX, Vec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
        // The empty border is what everything outside the map reads.
        let margin = (high - low) * 0.01 + 0.5;
        let (low, high) = (low - margin, high + margin);
        static MADE: AtomicU64 = AtomicU64::new(0);
        let projection = Mat4::orthographic_rh_gl(low.x, high.x, low.y, high.y, -high.z, -low.z);
        Self { eye: Eye { view, projection }, serial: MADE.fetch_add(1, Ordering::Relaxed) }
    }

    /// The same view of a world that is measured from `anchor`.
    pub fn measured_from(self, anchor: Vec3) -> Self {
        Self {
            eye: Eye { view: self.eye.view * Mat4::from_translation(anchor), ..self.eye },
            ..self
        }
    }

    fn of_tile(self, tile: UVec2) -> Eye {
        let shift = (TILES - 1) as f32 - 2.0 * tile.as_vec2();
        let zoom = Mat4::from_translation(shift.extend(0.0))
            * Mat4::from_scale(Vec3::new(TILES as f32, TILES as f32, 1.0));
        Eye { projection: zoom * self.eye.projection, ..self.eye }
    }

    /// From the world to the map's unit cube.
    pub fn to_map(self) -> Mat4 {
        Mat4::from_translation(Vec3::splat(0.5))
            * Mat4::from_scale(Vec3::splat(0.5))
            * self.eye.projection
            * self.eye.view
    }
}

/// The map, and the view that it holds.
#[derive(Default)]
pub(super) struct SunMap(Option<(SunView, GpuFrameBuffer)>);

impl SunMap {
    /// Draws the map unless it already holds this view.
    pub fn cast(
        &mut self,
        context: &mut SceneRenderPassContext,
        view: SunView,
        drawings: &[Drawing],
    ) -> Drawn {
        let mut drawn = RenderPassStatistics::default();
        let (old_view, map) = self.0.take().unzip();
        let map = map.map_or_else(|| new_map(context.server, MAP_SIZE), Ok)?;
        if old_view != Some(view) {
            let casters: Vec<Drawing> =
                drawings.iter().filter(|drawing| drawing.casts_shadow).cloned().collect();
            let side = MAP_SIZE / TILES;
            let (sharp, size) = (new_map(context.server, 2 * side)?, UVec2::splat(2 * side));
            for tile in (0..TILES * TILES).map(|index| UVec2::new(index % TILES, index / TILES)) {
                sharp.clear(viewport(size), Some(Color::WHITE), Some(1.0), None);
                drawn += draw_scene(context, SUN_PASS, view.of_tile(tile), &casters, &sharp, size)?;
                let [x, y] = (tile * side).as_ivec2().to_array();
                drawn += fit(context, &sharp, &map, Rect::new(x, y, side as i32, side as i32))?;
            }
        }
        let texture = map.color_attachments()[0].texture.clone();
        context.texture_cache.try_register(context.server, &MAP, texture)?;
        self.0 = Some((view, map));
        Ok(drawn)
    }
}

fn new_map(server: &dyn GraphicsServer, size: u32) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture =
        |kind| server.create_2d_render_target("Sun map", kind, size as usize, size as usize);
    let depth = Attachment::depth(texture(PixelKind::D16)?);
    server.create_frame_buffer(Some(depth), vec![Attachment::color(texture(PixelKind::RG16)?)])
}
