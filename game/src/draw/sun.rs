//! The shadows that a park casts on itself. Neither it nor the sun moves, so they are drawn once.

use super::Eye;
use super::material::plainly_sampled;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::graphics::server::GraphicsServer;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use glam::{Mat4, Vec3};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

pub const MAP_SIZE: u32 = 1536;

/// Stands for the map in materials. The pass gives it its pixels.
pub static MAP: LazyLock<TextureResource> =
    LazyLock::new(|| plainly_sampled(TextureResource::new_render_target(1, 1)));

/// The sun's view of a park.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SunView {
    pub(super) eye: Eye,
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

    /// From the world to the map's unit cube.
    pub fn to_map(self) -> Mat4 {
        Mat4::from_translation(Vec3::splat(0.5))
            * Mat4::from_scale(Vec3::splat(0.5))
            * self.eye.projection
            * self.eye.view
    }
}

pub(super) fn new_map(
    server: &dyn GraphicsServer,
    size: u32,
) -> Result<GpuFrameBuffer, FrameworkError> {
    let texture =
        |kind| server.create_2d_render_target("Sun map", kind, size as usize, size as usize);
    let depth = Attachment::depth(texture(PixelKind::D16)?);
    server.create_frame_buffer(Some(depth), vec![Attachment::color(texture(PixelKind::RG16)?)])
}
