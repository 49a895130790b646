//! All of a character that has one texture: bending it, and making it simpler for when it is small.

use crate::render::material::Finish;
use crate::render::{Ink, Vertex};
use crate::skate::import::{Cover, Influences, Patch, srgb};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{Affine3A, Mat3A, Vec3, Vec3A};
use optimesh::simplifier::{self, Attributes, SimplifyTarget, VertexData};

/// What is blended is cut out at this opacity instead, as a body's parts cannot be sorted.
const SHEER_CUTOFF: f32 = 0.3;
/// The most that simplifying may move a surface, in metres.
const COARSEST: f32 = 0.02;
/// What simplifying keeps to, besides a vertex's place: its place in a crouch, so that joints keep
/// their loops; its normal; its place on the picture; and its colour.
const KEPT: [f32; 11] = [0.3, 0.3, 0.3, 0.01, 0.01, 0.01, 0.2, 0.2, 0.1, 0.1, 0.1];

/// It is in the character's own space.
pub(super) struct Piece {
    pub finish: Finish,
    mesh: Mesh<Ink>,
    /// For each vertex. The joints are the skeleton's bones.
    influences: Vec<Influences>,
}

impl Piece {
    pub fn new(finish: Finish) -> Self {
        Self { finish, mesh: Mesh::default(), influences: Vec::new() }
    }

    pub fn add(&mut self, patch: &Patch, to_own: Affine3A, coat: Option<Color>) {
        let (look, first) = (&patch.look, self.mesh.vertices.len() as u32);
        let transform = to_own * Affine3A::from_mat4(patch.transform);
        let turn = transform.matrix3.inverse().transpose();
        // An unlit character is a cartoon, and is lit as the game's own are.
        let emission = if look.emission_texture.is_some() { Vec3::ZERO } else { look.emission };
        // A mask's cutoff goes where a pattern's strength would.
        let panels = match look.cover {
            Cover::Opaque => 0.0,
            Cover::Masked(cutoff) => cutoff,
            Cover::Sheer => SHEER_CUTOFF,
        };
        for (index, normal) in patch.normals().into_iter().enumerate() {
            let color = coat.unwrap_or(srgb(patch.color(index).max(emission.extend(0.0))));
            let ink = Ink { glow: emission.max_element(), panels, ..color.into() };
            let position = transform.transform_point3(patch.positions[index].into());
            let uv = patch.uvs.get(index).copied().unwrap_or_default().into();
            self.mesh.vertices.push(Vertex {
                uv,
                ..Vertex::new(position, (turn * normal).normalize_or(Vec3::Y), ink)
            });
        }
        self.influences.extend(patch.influences.iter());
        let order = if turn.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        self.mesh
            .triangles
            .extend(patch.triangles.iter().map(|corners| order.map(|at| first + corners[at])));
    }

    pub fn bent(&self, bones: &[Affine3A]) -> Mesh<Ink> {
        let vertex = |(vertex, influences): (&Vertex, &Influences)| {
            let (mut turn, mut shift) = (Mat3A::ZERO, Vec3A::ZERO);
            for (bone, share) in influences.iter().take_while(|(_, share)| *share > 0.0) {
                let bone = &bones[usize::from(*bone)];
                (turn, shift) = (turn + bone.matrix3 * *share, shift + bone.translation * *share);
            }
            let position = (turn * Vec3A::from(vertex.position) + shift).into();
            Vertex { position, normal: turn * vertex.normal, ..*vertex }
        };
        let vertices = self.mesh.vertices.iter().zip(&self.influences).map(vertex).collect();
        Mesh { vertices, triangles: self.mesh.triangles.clone() }
    }

    /// With about this share of its triangles. `crouch` is its bones in a pose that bends them all.
    pub fn simplified(&self, share: f32, crouch: &[Affine3A]) -> Self {
        let (vertices, indices) = (&self.mesh.vertices, self.mesh.triangles.as_flattened());
        let positions: Vec<f32> =
            vertices.iter().flat_map(|vertex| vertex.position.to_array()).collect();
        let traits = |(own, bent): (&Vertex, Vertex)| {
            let color = own.paint.color.as_frgb();
            [
                &bent.position.to_array()[..],
                &own.normal.to_array(),
                &own.uv.to_array(),
                color.as_slice(),
            ]
            .concat()
        };
        let traits: Vec<f32> =
            vertices.iter().zip(self.bent(crouch).vertices).flat_map(traits).collect();
        let target = SimplifyTarget {
            target_index_count: 3 * (self.mesh.triangles.len() as f32 * share) as usize,
            target_error: COARSEST,
            options: simplifier::SIMPLIFY_ERROR_ABSOLUTE | simplifier::SIMPLIFY_PERMISSIVE,
        };
        let mut kept = vec![0; indices.len()];
        let (count, _) = simplifier::simplify_with_attributes(
            &mut kept,
            indices,
            &VertexData { positions: &positions, count: vertices.len(), stride: size_of::<Vec3>() },
            &Attributes {
                data: &traits,
                stride: size_of_val(&KEPT),
                weights: &KEPT,
                count: KEPT.len(),
            },
            None,
            &target,
        );
        let (mut simpler, mut copies) =
            (Self::new(self.finish.clone()), vec![None; vertices.len()]);
        for index in &mut kept[..count] {
            let own = *index as usize;
            *index = *copies[own].get_or_insert_with(|| {
                simpler.mesh.vertices.push(vertices[own]);
                simpler.influences.push(self.influences[own]);
                simpler.influences.len() as u32 - 1
            });
        }
        simpler.mesh.triangles = kept[..count].as_chunks().0.to_vec();
        simpler
    }
}
