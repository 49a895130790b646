//! Triangles that are not pieces: those of a glTF file, and a scene's meshes, terrains
//! and colliders.

mod asset;
pub(super) mod colliders;
mod names;
mod nodes;
mod scene;
mod surfaces;
mod terrain;

pub(super) use asset::{Asset, Files, Influences, Skin};
pub use nodes::DECORATION;
pub(super) use nodes::{is_decoration, picture_of};
pub(super) use surfaces::srgb;

use fyrox::resource::texture::TextureResource;
use glam::{Mat4, Vec3, Vec4};
use std::sync::Arc;

#[derive(Clone, Default)]
pub(super) struct Model {
    patches: Vec<Patch>,
}

/// Triangles of one material at one place. Instances share their arrays.
#[derive(Clone, Default)]
pub(super) struct Patch {
    pub positions: Arc<[[f32; 3]]>,
    /// Each of these four is empty, or as long as `positions`.
    pub normals: Arc<[[f32; 3]]>,
    pub uvs: Arc<[[f32; 2]]>,
    pub colors: Arc<[[f32; 4]]>,
    pub influences: Arc<[Influences]>,
    pub triangles: Arc<[[u32; 3]]>,
    pub look: Look,
    /// Whether the board passes through it.
    pub is_decoration: bool,
    pub transform: Mat4,
}

/// Its colours are linear.
#[derive(Clone)]
pub(super) struct Look {
    /// With its opacity.
    pub color: Vec4,
    pub texture: Option<TextureResource>,
    pub emission: Vec3,
    pub emission_texture: Option<TextureResource>,
    pub is_unlit: bool,
    pub cover: Cover,
}

/// What a surface's opacity does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cover {
    Opaque,
    /// It is cut away where it is less opaque than this.
    Masked(f32),
    /// What is behind it shows through.
    Sheer,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            color: Vec4::ONE,
            texture: None,
            emission: Vec3::ZERO,
            emission_texture: None,
            is_unlit: false,
            cover: Cover::Opaque,
        }
    }
}

impl Model {
    /// A level rectangle, from its lowest corner to its highest.
    pub fn add_floor(&mut self, low: Vec3, high: Vec3, color: Vec3) {
        let corners = [low, low.with_z(high.z), high, low.with_x(high.x)];
        self.patches.push(Patch {
            positions: corners.map(Into::into).into(),
            triangles: [[0, 1, 2], [0, 2, 3]].into(),
            look: Look { color: color.extend(1.0), ..Look::default() },
            ..Patch::default()
        });
    }

    /// Adds another's triangles, moved by `transform`.
    pub fn append(&mut self, other: &Self, transform: Mat4) {
        self.patches.extend(other.patches.iter().map(|patch| patch.moved(transform)));
    }

    /// Moved by `transform`: what is solid, and what is not.
    pub fn placed(&self, transform: Mat4) -> [Self; 2] {
        let placed = self.patches.iter().map(|patch| patch.moved(transform));
        let (decoration, solid) = placed.partition(|patch| patch.is_decoration);
        [solid, decoration].map(|patches| Self { patches })
    }

    /// Solid or not.
    pub fn all_triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.patches.iter().flat_map(Patch::placed_triangles)
    }

    /// Those that are solid.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.patches.iter().filter(|patch| !patch.is_decoration).flat_map(Patch::placed_triangles)
    }
}

impl Patch {
    fn moved(&self, transform: Mat4) -> Self {
        Self { transform: transform * self.transform, ..self.clone() }
    }

    pub fn placed_triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let own = |indices: &[u32; 3]| indices.map(|index| self.positions[index as usize].into());
        self.triangles.iter().map(move |indices| placed_triangle(self.transform, own(indices)))
    }

    /// A vertex's, before any texture.
    pub fn color(&self, index: usize) -> Vec4 {
        self.look.color * self.colors.get(index).map_or(Vec4::ONE, |color| Vec4::from(*color))
    }

    /// Where it has no normals, each is that of the faces round its vertex.
    pub fn normals(&self) -> Vec<Vec3> {
        let mut normals: Vec<Vec3> = self.normals.iter().map(|normal| (*normal).into()).collect();
        if normals.is_empty() {
            normals.resize(self.positions.len(), Vec3::ZERO);
            for indices in self.triangles.iter() {
                let [a, b, c] = indices.map(|index| Vec3::from(self.positions[index as usize]));
                indices.iter().for_each(|index| normals[*index as usize] += (b - a).cross(c - a));
            }
        }
        normals.into_iter().map(|normal| normal.normalize_or(Vec3::Y)).collect()
    }
}

/// Keeps the triangle's outside outside, even under a mirror.
pub(super) fn placed_triangle(transform: Mat4, corners: [Vec3; 3]) -> [Vec3; 3] {
    let [a, b, c] = corners.map(|corner| transform.transform_point3(corner));
    if glam::Mat3::from_mat4(transform).determinant() < 0.0 { [a, c, b] } else { [a, b, c] }
}
