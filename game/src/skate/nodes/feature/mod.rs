//! The node for what a park holds besides its terrain. It draws itself only in FyroxEd; the game
//! draws it as the outing has left it.

pub(super) mod letters;
pub(in crate::skate) mod look;

use crate::render::material::BODY;
use crate::render::{Derived, Drawing, Layer};
use crate::scene::convert::{heading_of, to_point};
use crate::scene::{bounded_by_mesh, scene_node};
use driftlight_sim::skate::feature::{Feature, Placed};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use fyrox::scene::{base::Base, graph::Graph};
use glam::{Mat4, Quat};

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "f40b7e59-8d12-4a6c-b3e7-15c9a2d60f84")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct ParkFeature {
    /// What it is.
    pub feature: Feature,
    /// Whether a beacon, or the posts of a gate or a portal, stop the board.
    #[doc(hidden)]
    pub solid: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    pub(in crate::skate) is_lit: bool,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(Feature, String)>,
    base: Base,
}

scene_node!(ParkFeature, "Park feature");

impl ParkFeature {
    pub fn new(base: Base, feature: Feature) -> Self {
        Self { base, feature, solid: true, ..Self::default() }
    }

    /// Whether the beacon of this id or name is lit. It is for scripts, which change the park by it.
    pub fn shines(graph: &Graph, beacon: &str) -> bool {
        let mut features = graph.linear_iter().filter_map(|node| node.cast::<Self>());
        features.any(|feature| feature.is_lit && feature.is_beacon(beacon))
    }

    fn is_beacon(&self, id_or_name: &str) -> bool {
        matches!(&self.feature, Feature::Beacon(own) if [own.key(self.name()), self.name()].contains(&id_or_name))
    }

    pub(in crate::skate) fn has_posts(&self) -> bool {
        self.solid
            && matches!(self.feature, Feature::Beacon(_) | Feature::Gate(_) | Feature::Portal(_))
    }

    /// It stands upright and keeps its size, however its node is tilted or scaled.
    pub(in crate::skate) fn upright(&self) -> Mat4 {
        let turn = Quat::from_rotation_y(heading_of(self) as f32);
        Mat4::from_rotation_translation(turn, to_point(self.global_position()).as_vec3())
    }

    pub fn placed(&self) -> Placed {
        Placed {
            feature: self.feature.clone(),
            name: self.name_owned(),
            position: to_point(self.global_position()),
            heading: heading_of(self),
        }
    }
}

impl NodeTrait for ParkFeature {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(None, context.render_mask) {
            let built =
                self.mesh.get((self.feature.clone(), self.name_owned()), |(feature, name)| {
                    look::mesh(feature, name, true)
                });
            let drawing = Drawing::new(&built.surface, &BODY, Layer::Rider);
            drawing.at(self.upright()).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
