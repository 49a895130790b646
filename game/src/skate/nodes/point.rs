//! A position node: a place in a rider's rig or along a rail, with a ball to pick it by in FyroxEd.

use super::Piece;
use crate::render::material::OVERLAY;
use crate::render::{Derived, Drawing, Ink, Layer, rgb};
use crate::scene::convert::{to_glam, to_vector};
use crate::scene::{bounded_by_mesh, scene_node};
use crate::skate::palette;
use driftlight_sim::mesh::Mesh;
use fyrox::core::pool::Handle;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::Vec3;

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a83f5d07-29c6-4e1b-97d4-6b0e2c8f51a3")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Point {
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(f32, Ink)>,
    base: Base,
}

scene_node!(Point, "Point");

impl Point {
    pub fn spawn(graph: &mut Graph, parent: Handle<Node>, name: &str, place: Vec3) -> Handle<Node> {
        let mut point = Self::default();
        point.set_name(name);
        point.local_transform_mut().set_position(to_vector(place));
        let handle = graph.add_node(Node::new(point));
        graph.link_nodes(handle, parent);
        handle
    }
}

impl NodeTrait for Point {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(None, context.render_mask) {
            let on_rail = context
                .graph
                .try_get_node(self.parent())
                .is_ok_and(|parent| parent.cast::<Piece>().is_some());
            let color = if on_rail || self.name().contains("Magnet") {
                rgb(0xff2fd0)
            } else {
                palette::GOLD
            };
            let look = (if on_rail { 0.2 } else { 0.028 }, color.into());
            let built = self.mesh.get(look, |(radius, ink)| {
                let mut mesh = Mesh::default();
                mesh.capsule([(Vec3::ZERO, *radius); 2], 12, *ink);
                mesh
            });
            let drawing = Drawing::new(&built.surface, &OVERLAY, Layer::Overlay);
            drawing.at(to_glam(&self.global_transform())).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
