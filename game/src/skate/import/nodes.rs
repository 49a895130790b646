//! Reads a scene's ordinary meshes, which is also what FyroxEd makes of an imported model.

use super::{Look, Model, Patch};
use crate::scene::lineage;
use fyrox::material::MaterialProperty;
use fyrox::resource::texture::{PLACEHOLDER, TextureResource};
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::buffer::{VertexAttributeUsage, VertexReadTrait};
use fyrox::scene::mesh::{Mesh, surface::Surface};
use fyrox::scene::node::Node;
use fyrox::scene::terrain::Terrain;
use glam::{Mat4, Vec3};
use std::sync::Arc;

/// The board passes through a node with this tag, and through all below it.
pub const DECORATION: &str = "decoration";

pub(in crate::skate) fn is_decoration(graph: &Graph, node: &Node) -> bool {
    lineage(graph, node).any(|node| node.tag().trim().eq_ignore_ascii_case(DECORATION))
}

impl Model {
    /// A mesh or a terrain in its own space, or what is wrong with it. Any other node is empty.
    pub fn of_node(node: &Node) -> Result<Self, &'static str> {
        let mut model = Self::default();
        node.cast::<Mesh>().map(|mesh| model.add_mesh(mesh)).transpose()?;
        node.cast::<Terrain>().map(|terrain| model.add_terrain(terrain)).transpose()?;
        Ok(model)
    }

    fn add_mesh(&mut self, mesh: &Mesh) -> Result<(), &'static str> {
        for surface in mesh.surfaces() {
            let data = surface.data_ref().data_ref();
            let data = data.as_loaded_ref().ok_or("its surface cannot be loaded")?;
            let vertices = || data.vertex_buffer.iter();
            let vectors = |usage| -> Arc<[[f32; 3]]> {
                vertices()
                    .map_while(|vertex| vertex.read_3_f32(usage).ok())
                    .map(Into::into)
                    .collect()
            };
            let uvs = vertices()
                .map_while(|vertex| vertex.read_2_f32(VertexAttributeUsage::TexCoord0).ok());
            let patch = Patch {
                positions: vectors(VertexAttributeUsage::Position),
                normals: vectors(VertexAttributeUsage::Normal),
                uvs: uvs.map(Into::into).collect(),
                colors: Arc::default(),
                triangles: data.geometry_buffer.iter().map(|triangle| triangle.0).collect(),
                look: look_of(surface).unwrap_or_default(),
                transform: Mat4::IDENTITY,
            };
            if patch
                .triangles
                .as_flattened()
                .iter()
                .any(|index| *index as usize >= patch.positions.len())
            {
                return Err("a triangle names a position that is not there");
            }
            self.patches.push(patch);
        }
        Ok(())
    }
}

fn look_of(surface: &Surface) -> Option<Look> {
    let material = surface.material().data_ref();
    let material = material.as_loaded_ref()?;
    let color = match material
        .property_group_ref("properties")
        .and_then(|group| group.property_ref("diffuseColor"))
    {
        // The engine's importer keeps a model's linear colour as it is; its colour picker gives sRGB.
        Some(MaterialProperty::Color(color)) if is_imported(material) => color.as_frgb(),
        Some(MaterialProperty::Color(color)) => color.srgb_to_linear_f32().xyz(),
        _ => [1.0; 3].into(),
    };
    let texture = picture_of(material);
    Some(Look { color: Vec3::from(<[f32; 3]>::from(color)), texture, ..Look::default() })
}

fn is_imported(material: &fyrox::material::Material) -> bool {
    *material.shader() == fyrox::resource::gltf::material::GLTF_SHADER.resource()
}

/// A new node starts with the engine's chequered placeholder, which is not a choice of look.
pub(in crate::skate) fn picture_of(
    material: &fyrox::material::Material,
) -> Option<TextureResource> {
    material
        .texture("diffuseTexture")
        .filter(|texture| texture.is_ok() && *texture != PLACEHOLDER.resource())
}
