//! Makes a model's patches into what is drawn.

use super::{Model, Patch};
use crate::render::material::{self, Extras, Solid};
use crate::render::{Drawing, Ink, Layer, Vertex, anchor_near, new_surface};
use crate::skate::palette;
use driftlight_sim::mesh::Mesh;
use fnv::FnvHashMap;
use fyrox::core::color::Color;
use fyrox::resource::texture::TextureResource;
use glam::{DVec3, IVec3, Mat3, Mat4, Vec3};

/// A mesh is packed for the GPU once it has this many triangles, which bounds the memory in use.
const BATCH: usize = 50_000;
/// With no normals, vertices are shared between faces that agree to one part in this many.
const NORMAL_STEPS: f32 = 60.0;

impl Model {
    /// `plain` is for what has no texture.
    pub fn drawings(&self, plain: Solid, extras: Extras) -> Vec<Drawing> {
        let mut places = FnvHashMap::default();
        let mut groups: Vec<Vec<&Patch>> = Vec::new();
        for patch in &self.patches {
            let texture = patch.look.texture.as_ref().map(TextureResource::key);
            let place = *places.entry(texture).or_insert(groups.len());
            groups.resize_with(places.len(), Vec::new);
            groups[place].push(patch);
        }
        let anchor =
            self.triangles().next().map_or(DVec3::ZERO, |corners| anchor_near(corners[0].into()));
        let placement = Mat4::from_translation(anchor.as_vec3());
        let mut drawings = Vec::new();
        for patches in groups {
            let texture = patches[0].look.texture.as_ref();
            let material = texture.map_or_else(
                || plain.material(extras).clone(),
                |texture| material::textured(texture, extras),
            );
            let mut pack = |mesh: Mesh<Ink>| {
                drawings
                    .push(Drawing::new(&new_surface(&mesh), &material, Layer::Ground).at(placement))
            };
            let mut mesh = Mesh::default();
            for patch in patches {
                for triangles in patch.triangles.chunks(BATCH) {
                    patch.add(triangles, anchor.as_vec3(), &mut mesh);
                    if mesh.triangles.len() >= BATCH {
                        pack(std::mem::take(&mut mesh));
                    }
                }
            }
            pack(mesh);
        }
        drawings
    }
}

impl Patch {
    fn add(&self, triangles: &[[u32; 3]], anchor: Vec3, mesh: &mut Mesh<Ink>) {
        let turn = Mat3::from_mat4(self.transform).inverse().transpose();
        let mut made: FnvHashMap<(usize, IVec3), u32> = FnvHashMap::default();
        for indices in triangles.iter().map(|indices| indices.map(|index| index as usize)) {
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
                *made.entry((index, (normal * NORMAL_STEPS).round().as_ivec3())).or_insert_with(
                    || {
                        mesh.vertices.push(self.vertex(index, corners[corner], anchor, normal));
                        mesh.vertices.len() as u32 - 1
                    },
                )
            });
            mesh.triangles.push(triangle);
        }
    }

    fn vertex(&self, index: usize, position: Vec3, anchor: Vec3, normal: Vec3) -> Vertex {
        let linear =
            self.look.color * self.colors.get(index).map_or(Vec3::ONE, |color| Vec3::from(*color));
        let [red, green, blue] =
            linear.to_array().map(|part| (part.powf(1.0 / 2.2) * 255.0).round() as u8);
        let color = Color::opaque(red, green, blue);
        if let Some(uv) = self.uv(index) {
            return Vertex { uv, ..Vertex::new(position - anchor, normal, color.into()) };
        }
        // What was never given a colour takes the park's, and its slopes stand out from its floors.
        let slope = (4.0 * (1.0 - normal.y.abs()).max(0.0).sqrt()).min(1.0);
        let color = if color == Color::WHITE {
            palette::CREAM.lerp(palette::LAVENDER, slope)
        } else {
            color
        };
        Vertex::new(position - anchor, normal, Ink { panels: 0.6, ..color.into() })
    }
}
