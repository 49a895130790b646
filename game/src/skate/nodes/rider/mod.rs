//! The rider's prefab: a `Rider` node that holds the tuning and colours, over the position nodes
//! that give its build.

mod body;
mod posing;
mod skateboard;
mod skeleton;

pub(in crate::skate) use posing::RiderNodes;

use crate::error::Fault;
use crate::render::material::{BODY, is_picking};
use crate::render::{Derived, Drawing, Ink, Layer, rgb};
use crate::saves::Wear;
use crate::scene::convert::transform_fault;
use crate::scene::{bounded_by_mesh, scene_node};
use crate::skate::wardrobe;

use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::Tuning;
use driftlight_sim::skate::rig::{Pose, RestPose};
use driftlight_sim::tuning;
use fyrox::core::color::Color;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use std::path::Path;

pub const DEFAULT_RIDER: &str = "data/riders/ember.rgs";

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Outfit {
    /// The head, chest, forearms, shoes and wheels.
    pub shell: Color,
    /// The legs, the upper arms and the visor.
    pub trousers: Color,
    /// The soles, mitts, pads and backpack.
    pub trim: Color,
    pub scarf: Color,
    /// The eyes and the deck.
    pub lights: Color,
}

impl Default for Outfit {
    fn default() -> Self {
        Self {
            shell: rgb(0xff5f52),
            trousers: rgb(0x3a2f78),
            trim: rgb(0xfff6ea),
            scarf: rgb(0xffc94d),
            lights: rgb(0x52ffe6),
        }
    }
}

/// The root of a rider's prefab.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "9f3e6d21-84ac-47b0-a5c8-1b2e7d5f0c94")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Rider {
    /// It applies to every level that this rider rides.
    pub tuning: InheritableVariable<Tuning>,
    pub outfit: InheritableVariable<Outfit>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(RestPose, Outfit)>,
    base: Base,
}

scene_node!(Rider, "Rider");

/// A prefab, read into plain data.
#[derive(Clone, PartialEq)]
pub(in crate::skate) struct Character {
    pub rest: RestPose,
    pub tuning: Tuning,
    pub outfit: Outfit,
    pub wear: Wear,
}

impl Character {
    pub fn mesh(&self, pose: &Pose) -> Mesh<Ink> {
        let (outfit, deck) = wardrobe::dress(&self.outfit, &self.wear);
        dress(&self.rest, &outfit, deck, pose)
    }
}

fn dress(rest: &RestPose, outfit: &Outfit, deck: Option<[Color; 3]>, pose: &Pose) -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    body::add(&mut mesh, rest, outfit, pose);
    skateboard::add(&mut mesh, outfit, deck, pose);
    mesh
}

pub(in crate::skate) fn read(path: &Path, graph: &Graph) -> Result<Character, Vec<Fault>> {
    let Some(rider) = graph.linear_iter().find_map(|node| node.cast::<Rider>()) else {
        return Err(vec![Fault::in_file(path, "there is no Rider node")]);
    };
    if let Some(cause) = transform_fault(rider) {
        return Err(vec![Fault::at_node(path, rider, cause)]);
    }
    let at_rider = |cause| Fault::at_node(path, rider, cause);
    let mut faults: Vec<Fault> = tuning::faults(&*rider.tuning).into_iter().map(at_rider).collect();
    match skeleton::read(graph, rider) {
        Ok(rest) if faults.is_empty() => {
            return Ok(Character {
                rest,
                tuning: (*rider.tuning).clone(),
                outfit: (*rider.outfit).clone(),
                wear: Wear::default(),
            });
        }
        Ok(_) => {}
        Err(nodes) => faults.extend(nodes.into_iter().map(|(name, cause)| {
            let node = graph.find_by_name(rider.handle(), name).map_or(&**rider, |(_, node)| node);
            Fault { node: Some(name.to_owned()), ..Fault::at_node(path, node, cause) }
        })),
    }
    Err(faults)
}

impl Rider {
    /// Adds a rider with all its position nodes to a graph.
    pub fn spawn(graph: &mut Graph, rest: &RestPose, outfit: Outfit) {
        let mut rider =
            Self { tuning: Tuning::default().into(), outfit: outfit.into(), ..Self::default() };
        rider.set_name("Rider");
        let root = graph.add_node(Node::new(rider));
        skeleton::spawn(graph, root, rest);
    }
}

impl NodeTrait for Rider {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        // A click goes through the body to the position nodes inside it.
        if self.should_be_rendered(None, context.render_mask)
            && !is_picking(context)
            && transform_fault(self).is_none()
            && let Ok(rest) = skeleton::places(context.graph, self)
        {
            let at_rest = |(rest, outfit): &(RestPose, Outfit)| {
                dress(rest, outfit, None, &Pose::at_rest(rest))
            };
            let built = self.mesh.get((rest, (*self.outfit).clone()), at_rest);
            let drawing = Drawing::new(&built.surface, &BODY, Layer::Rider);
            drawing.at(skeleton::board_space(self)).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
