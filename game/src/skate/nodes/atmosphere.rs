//! The node that gives a level a sky and a palette of its own.

use crate::scene::scene_node;
use crate::skate::look::Climate;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::pool::Handle;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::scene::node::{Node, NodeTrait};
use fyrox::scene::{base::Base, graph::Graph};

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "41f8d0a9-b562-4c3e-97d1-2a6c8e05b3f4")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Atmosphere {
    /// The sky and the light at each time of day, and the colours that pieces share.
    pub climate: Climate,
    base: Base,
}

scene_node!(Atmosphere, "Atmosphere");

impl Atmosphere {
    pub fn new(base: Base, climate: Climate) -> Self {
        Self { base, climate }
    }

    /// The first that is directly under the root.
    pub(in crate::skate) fn of(graph: &Graph) -> Option<&Self> {
        Self::under(graph, graph.get_root())
    }

    pub(in crate::skate) fn climate_of(graph: &Graph) -> Climate {
        Self::of(graph).map(|node| node.climate.clone()).unwrap_or_default()
    }

    /// FyroxEd puts a root of its own above the scene's, and asks for each piece in each frame.
    pub(in crate::skate) fn climate_in_editor(graph: &Graph) -> Climate {
        let mut roots = graph[graph.get_root()].children().iter();
        let node = roots.find_map(|root| Self::under(graph, *root)).or_else(|| Self::of(graph));
        node.map(|node| node.climate.clone()).unwrap_or_default()
    }

    fn under(graph: &Graph, root: Handle<Node>) -> Option<&Self> {
        let children = graph.try_get_node(root).ok()?.children().iter();
        children.filter_map(|child| graph[*child].cast::<Self>()).find(|node| node.is_enabled())
    }
}

impl NodeTrait for Atmosphere {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
