//! Makes a model's patches into what is drawn.

use super::{Cover, Model, Patch};
use crate::render::Drawing;
use crate::render::material::{Extras, Finish, Solid};
use crate::render::scenery::{SceneryMesh, SceneryVertex};
use crate::skate::look::{Coat, Surfacing};
use crate::skate::palette;
use driftlight_sim::mesh::Vertex;
use fnv::FnvHashMap;
use fyrox::core::color::Color;
use glam::{IVec3, Mat3, Vec2, Vec3, Vec4};

/// With no normals, vertices are shared between faces that agree to one part in this many.
const NORMAL_STEPS: f32 = 60.0;

impl Model {
    /// One for each finish, measured from `anchor`.
    pub fn meshes(&self, anchor: Vec3) -> Vec<(Finish, SceneryMesh)> {
        let (mut places, mut meshes) = (FnvHashMap::default(), Vec::new());
        for patch in &self.patches {
            let finish = patch.finish();
            let place = *places.entry(finish.key()).or_insert_with(|| {
                meshes.push((finish, SceneryMesh::default()));
                meshes.len() - 1
            });
            patch.add(anchor, &mut meshes[place].1);
        }
        meshes
    }

    /// With no baked light. `plain` is for what is opaque, unglowing and has no texture.
    pub fn drawings(&self, plain: Solid, extras: Extras) -> Vec<Drawing> {
        let drawing = |(finish, mesh): (Finish, SceneryMesh)| {
            let finish = if finish.solid == Solid::BothSides { plain.into() } else { finish };
            Drawing::new(&mesh.surface(), &finish.material(extras), finish.solid.layer())
        };
        self.meshes(Vec3::ZERO).into_iter().map(drawing).collect()
    }
}

impl Patch {
    fn finish(&self) -> Finish {
        let look = &self.look;
        let [picture, glow] = [&look.texture, &look.emission_texture]
            .map(|own| own.clone().filter(|_| !self.uvs.is_empty()));
        let solid = match look.cover {
            Cover::Sheer => Solid::Sheer,
            Cover::Masked(_) => Solid::Masked,
            Cover::Opaque if look.is_unlit || look.emission != Vec3::ZERO => Solid::Glowing,
            Cover::Opaque if picture.is_some() => Solid::Textured,
            Cover::Opaque => Solid::BothSides,
        };
        Finish { solid, glow: if look.is_unlit { picture.clone() } else { glow }, picture }
    }

    fn add(&self, anchor: Vec3, mesh: &mut SceneryMesh) {
        let turn = Mat3::from_mat4(self.transform).inverse().transpose();
        let mut made: FnvHashMap<([u32; 5], [u8; 4], IVec3), u32> = FnvHashMap::default();
        let is_plain = self.finish().solid == Solid::BothSides;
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
                let vertex = if is_plain {
                    self.plain_vertex(index, corners[corner] - anchor, normal)
                } else {
                    self.vertex(index, corners[corner] - anchor, normal)
                };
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

    fn vertex(&self, index: usize, position: Vec3, normal: Vec3) -> SceneryVertex {
        let (look, color) = (&self.look, self.color(index));
        let (lit, emission) = match look.is_unlit {
            true => (Vec4::W * color, color.truncate()),
            false => (color, look.emission),
        };
        let uv = self.uvs.get(index).map_or(Vec2::ZERO, |uv| (*uv).into());
        let mut vertex =
            Coat::pack(&Vertex { uv, ..Vertex::new(position, normal, Coat::fine(srgb(lit))) });
        vertex.color[3] = srgb(lit).a;
        vertex.edges = srgb(emission.extend(1.0)).as_frgb().into();
        if let Cover::Masked(cutoff) = look.cover {
            vertex.traits[3] = (cutoff * 255.0).round() as u8;
        }
        vertex
    }

    /// What was never given a colour takes the park's, and its slopes stand out from its floors.
    fn plain_vertex(&self, index: usize, position: Vec3, normal: Vec3) -> SceneryVertex {
        let slope = (4.0 * (1.0 - normal.y.abs()).max(0.0).sqrt()).min(1.0);
        let color = match srgb(self.color(index).with_w(1.0)) {
            Color::WHITE => palette::CREAM.lerp(palette::LAVENDER, slope),
            color => color,
        };
        Coat::pack(&Vertex::new(position, normal, Coat::broad(color, Surfacing::Concrete)))
    }
}

pub(in crate::skate) fn srgb(linear: Vec4) -> Color {
    let shares = linear.truncate().powf(1.0 / 2.2).extend(linear.w);
    let [red, green, blue, alpha] = (shares * 255.0).round().to_array().map(|level| level as u8);
    Color::from_rgba(red, green, blue, alpha)
}
