//! A soft patch straight under each watcher and each solid thing that moves, to show where it is and will come down.
//! The sun's shadows are baked, so they cannot.

use super::Contents;
use crate::render::material::with_alpha;
use crate::render::{Ink, Vertex, rgb};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{DVec3, Vec3};

/// The furthest that one falls, and half the width of its blurred rim, in metres.
const LONGEST_FALL: f64 = 15.0;
const RIM: f64 = 0.3;
const DARKNESS: f32 = 0.42;
/// As near as a blend comes to the violet of baked shade.
const SHADE: Color = rgb(0x4a34a8);

/// The outline of a drawing's own box, seen from above, and the middle of its underside.
pub(super) struct Footprint([DVec3; 4], DVec3);

impl Footprint {
    /// `own` is the box in its own space.
    pub fn of([low, high]: [Vec3; 2], transform: glam::Mat4) -> Self {
        let corners = [(low.x, low.z), (high.x, low.z), (high.x, high.z), (low.x, high.z)]
            .map(|(x, z)| transform.transform_point3(Vec3::new(x, low.y, z)).as_dvec3());
        let lowest = corners.iter().map(|corner| corner.y).fold(f64::MAX, f64::min);
        Self(corners, corners[0].midpoint(corners[2]).with_y(lowest))
    }

    /// The mesh is measured from `anchor`.
    pub fn add(&self, contents: &Contents, anchor: DVec3, mesh: &mut Mesh<Ink>) {
        let Self(corners, middle) = *self;
        let below = contents.terrain.ray(middle - DVec3::Y * 0.01, DVec3::NEG_Y * LONGEST_FALL);
        let Some(floor) = below.filter(|floor| floor.surface.y > 0.7) else { return };
        let alpha = DARKNESS * (1.0 - floor.fraction as f32);
        mesh.grid(3, 5, |ring, corner| {
            let out = (corners[corner % 4] - middle).with_y(0.0);
            let blur = (out / 2.0).clamp_length_max(RIM);
            let out = [DVec3::ZERO, out - blur, out + blur][ring];
            let on_floor =
                floor.point + out.with_y(0.02 - out.dot(floor.surface) / floor.surface.y);
            let color = with_alpha(SHADE, if ring < 2 { alpha } else { 0.0 });
            Vertex::new((on_floor - anchor).as_vec3(), Vec3::Y, color.into())
        });
    }
}
