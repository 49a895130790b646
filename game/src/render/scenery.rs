//! The vertex of everything that a park is built from, which `park.glsl` reads.

use super::surface::{attribute, surface_of};
use fyrox::scene::mesh::buffer::VertexAttributeDataType::{F32, U8, U16};
use fyrox::scene::mesh::buffer::{VertexAttributeDescriptor, VertexAttributeUsage, VertexTrait};
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{Mat3, Mat4, Vec3, Vec4};

/// Bytes stand for shares from 0 to 1.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct SceneryVertex {
    pub position: [f32; 3],
    pub uv: [f32; 2],
    /// Metres to each of up to three bevelled edges; or on a model, the colour that it gives off.
    pub edges: [f32; 3],
    pub normal: [u8; 4],
    pub color: [u8; 4],
    /// Glow, the strength of the pattern, crease and precedence.
    pub finish: [u8; 4],
    /// The pattern's number, sway, girth and a mask's cutoff.
    pub traits: [u8; 4],
    /// Its place in the light map, whose first texel is white.
    pub on_map: [u16; 2],
    /// It multiplies the light map: sun, sky, lamps and beacons.
    pub light: [u8; 4],
    /// The colour that the ground throws back at it.
    pub bounce: [u8; 4],
}

#[derive(Clone, Debug, Default)]
pub struct SceneryMesh {
    pub vertices: Vec<SceneryVertex>,
    pub triangles: Vec<[u32; 3]>,
}

impl SceneryVertex {
    /// The light of what has not been baked: sun and sky, and no lamps.
    pub const IN_THE_OPEN: [u8; 4] = [255, 255, 0, 0];
    pub const NO_EDGES: [f32; 3] = [9.0; 3];
    /// In metres: what a full byte of sway or girth stands for. `park.glsl` has the same.
    pub const TRAIT_RANGE: f32 = 0.5;

    pub fn position(&self) -> Vec3 {
        self.position.into()
    }

    pub fn normal(&self) -> Vec3 {
        (shares(self.normal).truncate() * 255.0 - 128.0).normalize_or(Vec3::Y)
    }

    pub fn set_normal(&mut self, normal: Vec3) {
        self.normal = bytes(((normal * 127.0 + 128.0) / 255.0).extend(0.0));
    }

    pub fn precedence(&self) -> u8 {
        self.finish[3]
    }

    pub fn pattern(&self) -> u8 {
        self.traits[0]
    }

    pub fn is_thin(&self) -> bool {
        self.traits[2] > 0
    }

    /// How far the wind moves it, in metres.
    pub fn sway(&self) -> f32 {
        shares(self.traits).y * Self::TRAIT_RANGE
    }

    /// The vertex that is a `share` of the way to another.
    pub fn toward(&self, other: &Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        let mix_bytes = |from, to| bytes(shares(from).lerp(shares(to), share));
        Self {
            position: [0, 1, 2].map(|axis| mix(self.position[axis], other.position[axis])),
            uv: [0, 1].map(|axis| mix(self.uv[axis], other.uv[axis])),
            edges: [0, 1, 2].map(|edge| mix(self.edges[edge], other.edges[edge])),
            on_map: [0, 1].map(|axis| {
                mix(self.on_map[axis].into(), other.on_map[axis].into()).round() as u16
            }),
            normal: mix_bytes(self.normal, other.normal),
            color: mix_bytes(self.color, other.color),
            finish: mix_bytes(self.finish, other.finish),
            traits: mix_bytes(self.traits, other.traits),
            light: mix_bytes(self.light, other.light),
            bounce: mix_bytes(self.bounce, other.bounce),
        }
    }
}

impl VertexTrait for SceneryVertex {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: &[VertexAttributeDescriptor] = &[
            attribute(0, VertexAttributeUsage::Position, F32, 3),
            attribute(2, VertexAttributeUsage::TexCoord0, F32, 2),
            attribute(5, VertexAttributeUsage::Custom1, F32, 3),
            attribute(1, VertexAttributeUsage::Normal, U8, 4),
            attribute(3, VertexAttributeUsage::Color, U8, 4),
            attribute(4, VertexAttributeUsage::Custom0, U8, 4),
            attribute(6, VertexAttributeUsage::Custom2, U8, 4),
            attribute(7, VertexAttributeUsage::TexCoord1, U16, 2),
            attribute(8, VertexAttributeUsage::Custom3, U8, 4),
            attribute(9, VertexAttributeUsage::Custom4, U8, 4),
        ];
        LAYOUT
    }
}

impl SceneryMesh {
    pub fn corners(&self, triangle: [u32; 3]) -> [Vec3; 3] {
        triangle.map(|index| self.vertices[index as usize].position())
    }

    /// Its lowest and highest corners.
    pub fn bounds(&self) -> [Vec3; 2] {
        box_round(self.vertices.iter().map(SceneryVertex::position))
    }

    pub fn append(&mut self, other: &Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(&other.vertices);
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|at| first + at)));
    }

    /// Keeps each triangle's outside outside, even under a mirror.
    pub fn transform(&mut self, transform: Mat4) {
        let turn = Mat3::from_mat4(transform).inverse().transpose();
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position()).into();
            vertex.set_normal((turn * vertex.normal()).normalize_or(Vec3::Y));
        }
        if turn.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|triangle| triangle.swap(1, 2));
        }
    }

    pub fn surface(&self) -> SurfaceResource {
        surface_of(self.vertices.clone(), &self.triangles)
    }
}

pub fn box_round(points: impl IntoIterator<Item = Vec3>) -> [Vec3; 2] {
    let grown = |[low, high]: [Vec3; 2], point: Vec3| [low.min(point), high.max(point)];
    points.into_iter().fold([Vec3::MAX, Vec3::MIN], grown)
}

pub fn shares(bytes: [u8; 4]) -> Vec4 {
    Vec4::from(bytes.map(f32::from)) / 255.0
}

pub fn bytes(shares: Vec4) -> [u8; 4] {
    (shares * 255.0 + 0.5).to_array().map(|level| level as u8)
}
