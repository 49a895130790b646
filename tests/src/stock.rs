//! A park, with the engine's own nodes added to it as FyroxEd would add them.

use crate::library;
use driftlight_game::skate::Mover;
use driftlight_game::{Level, Options, Run};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::{Matrix4, Vector2, Vector3};
use fyrox::core::{Uuid, futures::executor::block_on};
use fyrox::core::{color::Color, pool::Handle, visitor::Visitor};
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::model::{Model, ModelResource, ModelResourceExtension};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::terrain::{Layer, TerrainBuilder};
use fyrox::scene::{Scene, node::Node, transform::TransformBuilder};
use std::path::Path;

pub struct Draft(pub Scene);

impl Draft {
    /// An island at height 0, with a start at Z = -10 that faces +Z.
    pub fn park() -> Self {
        Self::of("data/templates/park.rgs")
    }

    pub fn of(path: &str) -> Self {
        Self(library().scene(Path::new(path)).expect("it loads"))
    }

    pub fn with(mut self, node: Node) -> Self {
        self.add(node);
        self
    }

    pub fn with_under(mut self, parent: &str, node: Node) -> Self {
        let (parent, child) = (self.find(parent), self.add(node));
        self.0.graph.link_nodes(child, parent);
        self
    }

    /// As if it had been dragged in from the asset browser.
    pub fn with_model(self, path: &Path) -> Self {
        self.with_model_from(path, library().resources())
    }

    pub fn with_model_from(mut self, path: &Path, resources: &ResourceManager) -> Self {
        load_model(path, resources).instantiate(&mut self.0);
        self
    }

    pub fn add(&mut self, node: Node) -> Handle<Node> {
        self.0.graph.add_node(node)
    }

    pub fn find(&self, name: &str) -> Handle<Node> {
        self.0.graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("no node `{name}`")).0
    }

    pub fn text(mut self) -> String {
        let mut visitor = Visitor::new();
        self.0.save("Scene", &mut visitor).expect("it saves");
        visitor.save_ascii_to_string()
    }

    pub fn save(self, path: &Path) {
        std::fs::write(path, self.text()).expect("it is written");
    }

    pub fn level(mut self) -> Level {
        self.0.graph.update_hierarchical_data();
        Level::from_scene(&library(), "draft".into(), Path::new("draft.rgs"), self.0)
            .expect("it loads")
    }

    pub fn start(self, options: &Options) -> Run {
        self.level().start(options).expect("it is playable")
    }
}

pub fn at(name: &str, position: [f32; 3]) -> BaseBuilder {
    let transform = TransformBuilder::new().with_local_position(position.into()).build();
    BaseBuilder::new().with_name(name).with_local_transform(transform)
}

/// A mesh about its middle.
pub fn block(base: BaseBuilder, size: [f32; 3], color: Color) -> Node {
    let data = SurfaceData::make_cube(Matrix4::new_nonuniform_scaling(&size.into()));
    let mut material = Material::standard();
    material.set_property("diffuseColor", color);
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(data));
    let surface = surface.with_material(MaterialResource::new_embedded(material)).build();
    MeshBuilder::new(base).with_surfaces(vec![surface]).build_node()
}

/// A slab under the start, whose top is at 0.02, that goes to and fro at 1.5 m/s with no pause.
pub fn platform(to: [f32; 3]) -> Node {
    let mover = Mover { points: vec![Vector3::from(to)], pause: 0.0, ..Mover::default() };
    block(at("Platform", [0.0, -0.08, -10.0]).with_script(mover), [3.0, 0.2, 3.0], Color::GREEN)
}

/// 16 m square from its node along +X and +Z, with the height that `height` gives an X and a Z.
pub fn terrain(base: BaseBuilder, height: impl Fn(f32, f32) -> f32) -> Node {
    let builder = TerrainBuilder::new(base).with_layers(vec![Layer::default()]);
    let builder = builder.with_width_chunks(0..2).with_length_chunks(0..2);
    let mut node = builder
        .with_chunk_size(Vector2::repeat(8.0))
        .with_height_map_size(Vector2::repeat(67))
        .build_node();
    let terrain = node.cast_mut::<fyrox::scene::terrain::Terrain>().expect("it is one");
    for chunk in terrain.chunks_mut() {
        let (corner, mut map) = (chunk.local_position(), chunk.heightmap().data_ref());
        let mut map = map.modify();
        for (index, level) in
            map.data_mut_of_type::<f32>().expect("they are floats").iter_mut().enumerate()
        {
            let [x, z] = [index % 67, index / 67].map(|step| (step as f32 - 1.0) / 8.0);
            *level = height(corner.x + x, corner.y + z);
        }
    }
    node
}

pub fn load_model(path: &Path, resources: &ResourceManager) -> ModelResource {
    resources.state().resource_registry.lock().modify().register(Uuid::new_v4(), path.to_owned());
    block_on(resources.request::<Model>(path)).expect("it loads")
}
