//! Graffiti's paint: a wash of its owner's colour over each piece.

use super::Contents;
use crate::render::material::{GLOW, with_alpha};
use crate::render::{Derived, Drawing, Ink, Layer, Vertex};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::Vec3;

/// In metres off the surface, on both sides, as a model's triangles may face either way.
const LIFT: f32 = 0.02;
const OPACITY: f32 = 0.86;

/// By piece.
#[derive(Default)]
pub(super) struct Paint(Vec<Derived<Color>>);

impl Paint {
    pub fn add(&mut self, contents: &Contents, drawings: &mut Vec<Drawing>) {
        self.0.resize_with(contents.owners.len(), Derived::default);
        for (piece, (owner, kept)) in contents.owners.iter().zip(&self.0).enumerate() {
            let Some(color) = owner.and_then(|owner| contents.riders.get(owner)?.0.team) else {
                continue;
            };
            let built =
                kept.get(color, |color| wash(contents.park.canvas().triangles(piece), *color));
            drawings.push(Drawing {
                bounds: Some(built.bounds),
                ..Drawing::new(&built.surface, &GLOW, Layer::Paint)
            });
        }
    }
}

fn wash(triangles: &[[Vec3; 3]], color: Color) -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    for corners @ [a, b, c] in triangles {
        let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
        // What is steep is darker, so that the piece keeps its shape.
        let ink =
            with_alpha(Color::BLACK.lerp(color, 0.72 + 0.28 * normal.y.abs()), OPACITY).into();
        for side in [normal, -normal] {
            mesh.polygon(corners.map(|corner| Vertex::new(corner + side * LIFT, side, ink)));
        }
    }
    mesh
}
