//! Makes a model's patches into what is drawn.

use super::{Model, Patch};
use crate::render::material::{self, Extras, Solid};
use crate::render::scenery::{SceneryMesh, SceneryVertex};
use crate::render::{Drawing, Layer};
use crate::skate::look::{Coat, Surfacing};
use crate::skate::palette;
use driftlight_sim::mesh::Vertex;
use fnv::FnvHashMap;
use fyrox::core::color::Color;
use fyrox::resource::texture::TextureResource;
use glam::{IVec3, Mat3, Vec3};

/// With no normals, vertices are shared between faces that agree to one part in this many.
const NORMAL_STEPS: f32 = 60.0;

impl Model {
    /// One for each texture, and one for what has none, measured from `anchor`.
    pub fn meshes(&self, anchor: Vec3) -> Vec<(Option<TextureResource>, SceneryMesh)> {
        let (mut places, mut meshes) = (FnvHashMap::default(), Vec::new());
        for patch in &self.patches {
            let texture = &patch.look.texture;
            let place =
                *places.entry(texture.as_ref().map(TextureResource::key)).or_insert_with(|| {
                    meshes.push((texture.clone(), SceneryMesh::default()));
                    meshes.len() - 1
                });
            patch.add(anchor, &mut meshes[place].1);
        }
        meshes
    }

    /// With no baked light. `plain` is for what has no texture.
    pub fn drawings(&self, plain: Solid, extras: Extras) -> Vec<Drawing> {
        let drawing = |(texture, mesh): (Option<TextureResource>, SceneryMesh)| {
            let material = texture.map_or_else(
                || plain.material(extras).clone(),
                |texture| material::textured(&texture, extras),
            );
            Drawing::new(&mesh.surface(), &material, Layer::Pieces)
        };
        self.meshes(Vec3::ZERO).into_iter().map(drawing).collect()
    }
}

impl Patch {
    fn add(&self, anchor: Vec3, mesh: &mut SceneryMesh) {
        let turn = Mat3::from_mat4(self.transform).inverse().transpose();
        let mut made: FnvHashMap<([u32; 5], [u8; 4], IVec3), u32> = FnvHashMap::default();
        let order = if turn.determinant() < 0.0 { [0, 2, 1] } else { [0, 1, 2] };
        for indices in
            self.triangles.iter().map(|indices| order.map(|corner| indices[corner] as usize))
        {
            let corners @ [a, b, c] =
                indices.map(|index| self.transform.transform_point3(self.positions[index].into()));
            let Some(face) = (b - a).cross(c - a).try_normalize() else { continue };
            let triangle = [0, 1, 2].map(|corner| {
                let index = indices[corner];
                let own = self
                    .normals
                    .get(index)
                    .and_then(|normal| (turn * Vec3::from(*normal)).try_normalize());
                // Smooth shading left on across a sharp edge would hide the edge.
                let normal = own.filter(|own| own.dot(face).abs() > 0.9).unwrap_or(face);
                // A file may repeat a vertex for each of its triangles.
                let vertex = self.vertex(index, corners[corner], anchor, normal);
                let ([x, y, z], [u, v]) = (vertex.position, vertex.uv);
                let key = (
                    [x, y, z, u, v].map(f32::to_bits),
                    vertex.color,
                    (normal * NORMAL_STEPS).round().as_ivec3(),
                );
                *made.entry(key).or_insert_with(|| {
                    mesh.vertices.push(vertex);
                    mesh.vertices.len() as u32 - 1
                })
            });
            mesh.triangles.push(triangle);
        }
    }

    fn vertex(&self, index: usize, position: Vec3, anchor: Vec3, normal: Vec3) -> SceneryVertex {
        let linear =
            self.look.color * self.colors.get(index).map_or(Vec3::ONE, |color| Vec3::from(*color));
        let [red, green, blue] =
            linear.to_array().map(|part| (part.powf(1.0 / 2.2) * 255.0).round() as u8);
        let color = Color::opaque(red, green, blue);
        if let Some(uv) = self.uv(index) {
            return Coat::pack(&Vertex {
                uv,
                ..Vertex::new(position - anchor, normal, Coat::fine(color))
            });
        }
        // What was never given a colour takes the park's, and its slopes stand out from its floors.
        let slope = (4.0 * (1.0 - normal.y.abs()).max(0.0).sqrt()).min(1.0);
        let color = if color == Color::WHITE {
            palette::CREAM.lerp(palette::LAVENDER, slope)
        } else {
            color
        };
        Coat::pack(&Vertex::new(position - anchor, normal, Coat::broad(color, Surfacing::Concrete)))
    }
}
