//! Smooth 2D shapes, each one quad that the `SHAPES` material cuts to its outline.

use super::{Ink, Vertex};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{DVec2, Vec2};

/// Room round a shape for its soft edge.
const FRINGE: f32 = 2.0;
/// The widest outline that a vertex can describe.
const WIDEST_OUTLINE: f32 = 16.0;

/// A rounded box. With a radius of half its side, it is a circle.
#[derive(Clone, Copy)]
pub struct Shape {
    pub center: DVec2,
    pub half: DVec2,
    /// The unit direction of its own X.
    pub axis: DVec2,
    pub radius: f64,
    /// 0 fills it.
    pub outline: f64,
}

impl Shape {
    pub fn circle(center: DVec2, radius: f64) -> Self {
        Self { center, half: DVec2::splat(radius), axis: DVec2::X, radius, outline: 0.0 }
    }

    pub fn outlined(self, outline: f64) -> Self {
        Self { outline, ..self }
    }

    /// Later shapes cover earlier ones.
    pub fn add(self, mesh: &mut Mesh<Ink>, color: Color) {
        let half = self.half.as_vec2();
        if half.min_element() <= 0.0 {
            return;
        }
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|corner| {
            let uv = Vec2::from(corner) * (half + FRINGE);
            Vertex {
                position: (self.center.as_vec2() + self.axis.as_vec2().rotate(uv)).extend(0.0),
                normal: half.extend((self.radius as f32).min(half.min_element())),
                uv,
                paint: color.into(),
                crease: self.outline as f32 / WIDEST_OUTLINE,
            }
        }));
        mesh.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
    }
}
