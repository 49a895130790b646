//! Puts the rules' meshes into the engine's buffers, in the vertex format of all but the scenery.

use super::scenery::{box_round, bytes};
use crate::scene::convert::to_vector;
use driftlight_sim::mesh::{self, Mesh};
use fyrox::core::color::Color;
use fyrox::core::math::{TriangleDefinition, aabb::AxisAlignedBoundingBox};
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage,
    VertexBuffer, VertexTrait,
};
use fyrox::scene::mesh::surface::{SurfaceData, SurfaceResource};
use glam::{Vec3, Vec4};

pub type Vertex = mesh::Vertex<Ink>;

/// How a vertex is painted. Colours are sRGB, and reach the screen as they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub color: Color,
    /// 1 ignores light and shadow.
    pub glow: f32,
    /// How strongly the surface's pattern shows.
    pub panels: f32,
    /// Settles which of two surfaces in one plane is seen: the one with more.
    pub precedence: f32,
}

pub const fn rgb(hex: u32) -> Color {
    Color::opaque((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl From<Color> for Ink {
    fn from(color: Color) -> Self {
        Self { color, glow: 0.0, panels: 0.0, precedence: 0.0 }
    }
}

impl Ink {
    pub fn glowing(color: Color) -> Self {
        Self { glow: 1.0, ..color.into() }
    }

    /// As a vertex holds it. The precedence is offset by a half.
    pub fn finish(&self, crease: f32) -> [u8; 4] {
        bytes(Vec4::new(self.glow, self.panels, crease, 0.5 + self.precedence / 4.0))
    }
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Packed {
    position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
    color: [u8; 4],
    finish: [u8; 4],
}

impl VertexTrait for Packed {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const LAYOUT: &[VertexAttributeDescriptor] = &[
            attribute(0, VertexAttributeUsage::Position, VertexAttributeDataType::F32, 3),
            attribute(1, VertexAttributeUsage::Normal, VertexAttributeDataType::F32, 3),
            attribute(2, VertexAttributeUsage::TexCoord0, VertexAttributeDataType::F32, 2),
            attribute(3, VertexAttributeUsage::Color, VertexAttributeDataType::U8, 4),
            attribute(4, VertexAttributeUsage::Custom0, VertexAttributeDataType::U8, 4),
        ];
        LAYOUT
    }
}

/// A shader reads whole numbers as shares from 0 to 1.
pub const fn attribute(
    shader_location: u8,
    usage: VertexAttributeUsage,
    data_type: VertexAttributeDataType,
    size: u8,
) -> VertexAttributeDescriptor {
    let normalized = !matches!(data_type, VertexAttributeDataType::F32);
    VertexAttributeDescriptor { usage, data_type, size, divisor: 0, shader_location, normalized }
}

fn pack<Paint: Copy + Into<Ink>>(vertex: &mesh::Vertex<Paint>) -> Packed {
    let ink: Ink = vertex.paint.into();
    Packed {
        position: vertex.position.to_array(),
        normal: vertex.normal.to_array(),
        uv: vertex.uv.to_array(),
        color: [ink.color.r, ink.color.g, ink.color.b, ink.color.a],
        finish: ink.finish(vertex.crease),
    }
}

fn definitions(triangles: &[[u32; 3]]) -> Vec<TriangleDefinition> {
    triangles.iter().copied().map(TriangleDefinition).collect()
}

pub(super) fn surface_of<Packed: VertexTrait + bytemuck::Pod>(
    vertices: Vec<Packed>,
    triangles: &[[u32; 3]],
) -> SurfaceResource {
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).expect("a vertex's layout describes it");
    SurfaceResource::new_embedded(SurfaceData::new(
        vertices,
        TriangleBuffer::new(definitions(triangles)),
    ))
}

pub fn new_surface<Paint: Copy + Into<Ink>>(mesh: &Mesh<Paint>) -> SurfaceResource {
    surface_of(mesh.vertices.iter().map(pack).collect(), &mesh.triangles)
}

/// Gives a surface new contents. A new surface each frame would leave the old ones on the GPU for seconds.
pub fn refill<Paint: Copy + Into<Ink>>(surface: &SurfaceResource, mesh: &Mesh<Paint>) {
    let mut data = surface.data_ref();
    data.geometry_buffer.set_triangles(definitions(&mesh.triangles));
    let packed: Vec<Packed> = mesh.vertices.iter().map(pack).collect();
    let mut vertices = data.vertex_buffer.modify();
    vertices.clear();
    vertices.push_vertices(&packed).expect("the surface was made by `new_surface`");
}

pub fn bounds_of<Paint>(mesh: &Mesh<Paint>) -> AxisAlignedBoundingBox {
    engine_box(box_round(mesh.vertices.iter().map(|vertex| vertex.position)))
}

/// A box round nothing becomes a unit one, which FyroxEd can still show.
pub fn engine_box([low, high]: [Vec3; 2]) -> AxisAlignedBoundingBox {
    if low.x > high.x {
        return AxisAlignedBoundingBox::unit();
    }
    AxisAlignedBoundingBox::from_min_max(to_vector(low), to_vector(high))
}
