//! Pieces of a sprite sheet, each one quad for a material from `material::sprites`.

use super::{Ink, Vertex, material};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use fyrox::material::MaterialResource;
use fyrox::resource::texture::TextureResource;
use glam::{Vec2, Vec3};
use std::cell::RefCell;

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

#[derive(Clone, Copy, Debug)]
pub struct Cutout {
    /// In texels from the sheet's top left, for the bottom left corner and on anticlockwise.
    pub corners: [Vec2; 4],
    pub tint: Color,
}

/// The material for a node's sheet, made again when the sheet is changed.
#[derive(Clone, Debug, Default)]
pub struct SheetMaterial(RefCell<Option<(TextureResource, MaterialResource)>>);

impl Cutout {
    pub const fn new(left: u16, top: u16, width: u16, height: u16) -> Self {
        let (right, bottom) = ((left + width) as f32, (top + height) as f32);
        let (left, top) = (left as f32, top as f32);
        let corners = [
            Vec2::new(left, bottom),
            Vec2::new(right, bottom),
            Vec2::new(right, top),
            Vec2::new(left, top),
        ];
        Self { corners, tint: Color::WHITE }
    }

    pub fn size(&self) -> Vec2 {
        (self.corners[2] - self.corners[0]).abs()
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn mirrored(self) -> Self {
        Self { corners: [1, 0, 3, 2].map(|corner| self.corners[corner]), ..self }
    }

    /// At its own size, on whole pixels.
    pub fn put(&self, mesh: &mut Mesh<Ink>, bottom_left: Vec2) {
        self.stretch(mesh, bottom_left.round(), self.size());
    }

    pub fn stretch(&self, mesh: &mut Mesh<Ink>, bottom_left: Vec2, size: Vec2) {
        let first = mesh.vertices.len() as u32;
        mesh.vertices.extend(CORNERS.into_iter().zip(self.corners).map(|(corner, uv)| Vertex {
            position: (bottom_left + corner * size).extend(0.0),
            normal: Vec3::Z,
            uv,
            paint: self.tint.into(),
            crease: 0.0,
        }));
        mesh.triangles.extend([[first, first + 1, first + 2], [first, first + 2, first + 3]]);
    }
}

impl SheetMaterial {
    pub fn of(&self, sheet: &TextureResource) -> MaterialResource {
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(old, _)| old != sheet);
        kept.get_or_insert_with(|| (sheet.clone(), material::sprites(sheet))).1.clone()
    }
}
