//! Puts the rules' meshes into the engine's buffers, in the one vertex format that our shaders read.

use crate::scene::convert::to_vector;
use driftlight_sim::mesh::{self, Mesh};
use fyrox::core::color::Color;
use fyrox::core::math::{TriangleDefinition, aabb::AxisAlignedBoundingBox};
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeDataType, VertexAttributeDescriptor, VertexAttributeUsage,
    VertexBuffer, VertexTrait,
};
use fyrox::scene::mesh::surface::{SurfaceData, SurfaceResource};

pub type Vertex = mesh::Vertex<Ink>;

/// How a vertex is painted. Colours are sRGB, and reach the screen as they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub color: Color,
    /// 1 ignores light and shadow.
    pub glow: f32,
    /// How strongly panel lines show.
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
}

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Packed {
    position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
    color: [u8; 4],
    /// Glow, panels, crease and precedence, the last offset by a half.
    finish: [u8; 4],
}

impl VertexTrait for Packed {
    fn layout() -> &'static [VertexAttributeDescriptor] {
        const fn attribute(
            shader_location: u8,
            usage: VertexAttributeUsage,
            data_type: VertexAttributeDataType,
            size: u8,
        ) -> VertexAttributeDescriptor {
            let normalized = matches!(data_type, VertexAttributeDataType::U8);
            VertexAttributeDescriptor {
                usage,
                data_type,
                size,
                divisor: 0,
                shader_location,
                normalized,
            }
        }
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

fn pack<Paint: Copy + Into<Ink>>(vertex: &mesh::Vertex<Paint>) -> Packed {
    let Ink { color, glow, panels, precedence } = vertex.paint.into();
    Packed {
        position: vertex.position.to_array(),
        normal: vertex.normal.to_array(),
        uv: vertex.uv.to_array(),
        color: [color.r, color.g, color.b, color.a],
        finish: [glow, panels, vertex.crease, 0.5 + precedence / 4.0]
            .map(|share| (share * 255.0).round() as u8),
    }
}

fn triangles_of<Paint>(mesh: &Mesh<Paint>) -> Vec<TriangleDefinition> {
    mesh.triangles.iter().copied().map(TriangleDefinition).collect()
}

pub fn new_surface<Paint: Copy + Into<Ink>>(mesh: &Mesh<Paint>) -> SurfaceResource {
    let vertices: Vec<Packed> = mesh.vertices.iter().map(pack).collect();
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).expect("the layout describes `Packed`");
    SurfaceResource::new_embedded(SurfaceData::new(
        vertices,
        TriangleBuffer::new(triangles_of(mesh)),
    ))
}

/// Gives a surface new contents. A new surface each frame would leave the old ones on the GPU for seconds.
pub fn refill<Paint: Copy + Into<Ink>>(surface: &SurfaceResource, mesh: &Mesh<Paint>) {
    let mut data = surface.data_ref();
    data.geometry_buffer.set_triangles(triangles_of(mesh));
    let packed: Vec<Packed> = mesh.vertices.iter().map(pack).collect();
    let mut vertices = data.vertex_buffer.modify();
    vertices.clear();
    vertices.push_vertices(&packed).expect("the surface was made by `new_surface`");
}

pub fn bounds_of<Paint>(mesh: &Mesh<Paint>) -> AxisAlignedBoundingBox {
    if mesh.vertices.is_empty() {
        return AxisAlignedBoundingBox::unit();
    }
    let mut bounds = AxisAlignedBoundingBox::default();
    for vertex in &mesh.vertices {
        bounds.add_point(to_vector(vertex.position));
    }
    bounds
}
