//! Triangles that are not pieces: those of a glTF file, and a scene's meshes, terrains
//! and colliders.

mod accessor;
pub(super) mod colliders;
mod document;
mod files;
mod gltf;
mod looks;
mod nodes;
mod surfaces;
mod terrain;

pub(super) use gltf::read;
pub use nodes::DECORATION;
pub(super) use nodes::{is_decoration, picture_of};

use fyrox::resource::texture::TextureResource;
use glam::{Affine2, Mat4, Vec2, Vec3};
use std::sync::Arc;

#[derive(Default)]
pub(super) struct Model {
    patches: Vec<Patch>,
    pub warnings: Vec<String>,
}

/// Triangles of one material at one place. Instances share their arrays.
#[derive(Clone)]
struct Patch {
    positions: Arc<[[f32; 3]]>,
    /// Each of these three is empty, or as long as `positions`.
    normals: Arc<[[f32; 3]]>,
    uvs: Arc<[[f32; 2]]>,
    colors: Arc<[[f32; 3]]>,
    triangles: Arc<[[u32; 3]]>,
    look: Look,
    transform: Mat4,
}

#[derive(Clone)]
struct Look {
    /// Linear.
    color: Vec3,
    texture: Option<TextureResource>,
    uv_transform: Affine2,
}

impl Default for Look {
    fn default() -> Self {
        Self { color: Vec3::ONE, texture: None, uv_transform: Affine2::IDENTITY }
    }
}

impl Model {
    /// Adds another's triangles, moved by `transform`.
    pub fn append(&mut self, other: &Self, transform: Mat4) {
        let placed =
            |patch: &Patch| Patch { transform: transform * patch.transform, ..patch.clone() };
        self.patches.extend(other.patches.iter().map(placed));
    }

    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.patches.iter().flat_map(|patch| {
            let corners = patch
                .triangles
                .iter()
                .map(|indices| indices.map(|index| patch.positions[index as usize].into()));
            corners.map(|corners| placed_triangle(patch.transform, corners))
        })
    }
}

impl Patch {
    fn uv(&self, index: usize) -> Option<Vec2> {
        self.look.texture.as_ref()?;
        Some(self.look.uv_transform.transform_point2((*self.uvs.get(index)?).into()))
    }
}

/// Keeps the triangle's outside outside, even under a mirror.
pub(super) fn placed_triangle(transform: Mat4, corners: [Vec3; 3]) -> [Vec3; 3] {
    let [a, b, c] = corners.map(|corner| transform.transform_point3(corner));
    if glam::Mat3::from_mat4(transform).determinant() < 0.0 { [a, c, b] } else { [a, b, c] }
}
