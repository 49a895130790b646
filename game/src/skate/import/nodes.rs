//! Reads a scene's ordinary meshes, which is also what FyroxEd makes of an imported model.

use super::{Cover, Look, Model, Patch, srgb};
use crate::scene::{convert::to_vector, lineage};
use fyrox::material::{Material, MaterialProperty, MaterialResource};
use fyrox::resource::texture::{PLACEHOLDER, TextureResource};
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::buffer::{VertexAttributeUsage, VertexReadTrait};
use fyrox::scene::mesh::{Mesh, surface::Surface};
use fyrox::scene::node::Node;
use fyrox::scene::terrain::Terrain;
use glam::Vec3;
use std::sync::Arc;

/// The board passes through a node with this tag, and through all below it.
pub const DECORATION: &str = "decoration";

/// A material's properties for what the engine's shader does not know of.
const OWN_GROUP: &str = "driftlight";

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
            let colors =
                vertices().map_while(|vertex| vertex.read_4_f32(VertexAttributeUsage::Color).ok());
            let is_imported = surface.material().data_ref().as_loaded_ref().is_some_and(is_ours);
            let mut patch = Patch {
                positions: vectors(VertexAttributeUsage::Position),
                normals: vectors(VertexAttributeUsage::Normal),
                uvs: uvs.map(Into::into).collect(),
                colors: colors.filter(|_| is_imported).map(Into::into).collect(),
                triangles: data.geometry_buffer.iter().map(|triangle| triangle.0).collect(),
                ..Patch::default()
            };
            patch.take_look(surface);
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

impl Patch {
    /// What `take_look` reads back.
    pub(super) fn material(&self) -> MaterialResource {
        let (look, mut material) = (&self.look, Material::standard_two_sides());
        material.set_property("diffuseColor", srgb(look.color.with_w(1.0)));
        material.bind("diffuseTexture", look.texture.clone());
        material.bind("emissionTexture", look.emission_texture.clone());
        let own = material.try_get_or_insert_property_group(OWN_GROUP);
        own.set_property("opacity", look.color.w);
        own.set_property("emission", to_vector(look.emission));
        own.set_property("isUnlit", look.is_unlit);
        own.set_property("isDecoration", self.is_decoration);
        match look.cover {
            Cover::Masked(cutoff) => own.set_property("cutoff", cutoff),
            cover => own.set_property("isSheer", cover == Cover::Sheer),
        }
        MaterialResource::new_embedded(material)
    }

    fn take_look(&mut self, surface: &Surface) -> Option<()> {
        let material = surface.material().data_ref();
        let material = material.as_loaded_ref()?;
        let property =
            |group: &str, name: &str| material.property_group_ref(group)?.property_ref(name);
        let color = match property("properties", "diffuseColor") {
            // A scene may hold a material from the engine's importer, which left its colour linear.
            Some(MaterialProperty::Color(color)) if is_the_engines(material) => color.as_frgb(),
            Some(MaterialProperty::Color(color)) => color.srgb_to_linear_f32().xyz(),
            _ => [1.0; 3].into(),
        };
        let number = |name| property(OWN_GROUP, name).and_then(MaterialProperty::as_float);
        let is = |name| property(OWN_GROUP, name).and_then(MaterialProperty::as_bool) == Some(true);
        let emission = property(OWN_GROUP, "emission").and_then(MaterialProperty::as_vector3);
        let uncut = if is("isSheer") { Cover::Sheer } else { Cover::Opaque };
        self.is_decoration = is("isDecoration");
        self.look = Look {
            color: Vec3::from(<[f32; 3]>::from(color)).extend(number("opacity").unwrap_or(1.0)),
            texture: picture_of(material),
            emission: emission.map_or(Vec3::ZERO, |emission| <[f32; 3]>::from(emission).into()),
            emission_texture: emission.and(material.texture("emissionTexture")),
            is_unlit: is("isUnlit"),
            cover: number("cutoff").map_or(uncut, Cover::Masked),
        };
        Some(())
    }
}

fn is_ours(material: &Material) -> bool {
    material.property_group_ref(OWN_GROUP).is_some()
}

fn is_the_engines(material: &Material) -> bool {
    *material.shader() == fyrox::resource::gltf::material::GLTF_SHADER.resource()
}

/// A new node starts with the engine's chequered placeholder, which is not a choice of look.
pub(in crate::skate) fn picture_of(material: &Material) -> Option<TextureResource> {
    material
        .texture("diffuseTexture")
        .filter(|texture| texture.is_ok() && *texture != PLACEHOLDER.resource())
}
