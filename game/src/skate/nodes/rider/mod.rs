//! The rider's prefab: a `Rider` node that holds the tuning and colours, over the position nodes
//! that give its build.

mod body;
mod opening;
mod parts;
mod posing;
mod skateboard;
mod skeleton;

pub(crate) use opening::{is_character, open_rider};
pub(in crate::skate) use posing::RiderNodes;

use crate::error::Fault;
use crate::render::material::{Extras, Solid, is_picking};
use crate::render::{Built, Derived, Drawing, Ink, Layer, bounds_of, new_surface, refill, rgb};
use crate::saves::Wear;
use crate::scene::convert::transform_fault;
use crate::scene::{bounded_by_mesh, scene_node};
use crate::skate::figure::{Detail, Figure};
use crate::skate::{models::Findings, wardrobe};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::Tuning;
use driftlight_sim::skate::rig::{Pose, RestPose, RigTuning};
use driftlight_sim::tuning;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::SceneGraph;
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::model::ModelResource;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::Vec3;
use std::path::Path;
use std::sync::Arc;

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
    /// A rigged .glb, .gltf or .vrm model, to be drawn in place of the robot.
    #[doc(hidden)]
    pub character: InheritableVariable<Option<ModelResource>>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<Character, Vec<Drawing>>,
    base: Base,
}

scene_node!(Rider, "Rider");

/// Nodes, each with a position in its parent.
type Places = Vec<(Handle<Node>, Vec3)>;

/// A prefab, read into plain data.
#[derive(Clone, PartialEq)]
pub(in crate::skate) struct Character {
    pub rest: RestPose,
    pub tuning: Tuning,
    pub outfit: Outfit,
    pub wear: Wear,
    pub figure: Option<Arc<Figure>>,
    /// Its colour among friends, which its shell and its deck take.
    pub team: Option<Color>,
}

/// What a character is drawn with, which is filled afresh for each picture.
pub(in crate::skate) struct Likeness {
    /// The robot and the board, and then each piece of any figure.
    pub drawings: Vec<Drawing>,
    made_for: (Option<Arc<Figure>>, Extras),
}

impl Character {
    /// All of it in one mesh, with no textures.
    pub fn silhouette(&self, pose: &Pose) -> Mesh<Ink> {
        let mut mesh = self.built(pose, Detail::Simpler);
        let pieces =
            self.figure.iter().flat_map(|figure| figure.meshes(pose, &self.rest, Detail::Simpler));
        pieces.for_each(|piece| mesh.append(piece));
        mesh
    }

    /// What is made in code.
    fn built(&self, pose: &Pose, detail: Detail) -> Mesh<Ink> {
        let (outfit, deck) = wardrobe::dress(&self.outfit, &self.wear);
        let mut parts = parts::Parts { mesh: Mesh::default(), detail };
        let outfit = Outfit { shell: self.team.unwrap_or(outfit.shell), ..outfit };
        let deck = self.team.map(|color| [color; 3]).or(deck);
        if self.figure.is_none() {
            body::add(&mut parts, &self.rest, &outfit, pose);
        }
        skateboard::add(&mut parts, &outfit, deck, pose);
        parts.mesh
    }
}

impl std::fmt::Debug for Character {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.rest.fmt(formatter)
    }
}

impl Likeness {
    pub fn new(rider: &Character, extras: Extras) -> Self {
        let built = Drawing::new(
            &new_surface(&Mesh::<Ink>::default()),
            &Solid::Body.material(extras),
            Layer::Rider,
        );
        let pieces = rider.figure.iter().flat_map(|figure| figure.drawings(extras));
        Self {
            drawings: [built].into_iter().chain(pieces).collect(),
            made_for: (rider.figure.clone(), extras),
        }
    }

    pub fn pose(&mut self, rider: &Character, pose: &Pose, extras: Extras, detail: Detail) {
        if self.made_for != (rider.figure.clone(), extras) {
            *self = Self::new(rider, extras);
        }
        refill(&self.drawings[0].surface, &rider.built(pose, detail));
        let meshes =
            rider.figure.iter().flat_map(|figure| figure.meshes(pose, &rider.rest, detail));
        self.drawings[1..]
            .iter()
            .zip(meshes)
            .for_each(|(drawing, mesh)| refill(&drawing.surface, &mesh));
    }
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
    let figure = rider.figure().map_err(|cause| vec![Fault::at_node(path, rider, cause)])?;
    let own_ankle = figure.as_ref().map_or(0.0, |figure| {
        let rest = &figure.fit.rest;
        rest.legs[0].end.y.max(rest.legs[1].end.y) - rest.deck.y
    });
    match skeleton::read(graph, rider, own_ankle) {
        Ok(rest) if faults.is_empty() => return Ok(rider.with_build(rest, figure)),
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
        Self::wearing(outfit).add_to(graph, rest);
    }

    fn wearing(outfit: Outfit) -> Self {
        Self { tuning: Tuning::default().into(), outfit: outfit.into(), ..Self::default() }
    }

    fn add_to(mut self, graph: &mut Graph, rest: &RestPose) {
        self.set_name("Rider");
        let root = graph.add_node(Node::new(self));
        skeleton::spawn(graph, root, rest);
    }

    /// Where its position nodes go to stand as its character does, and the tuning to suit.
    /// `Err` says why they cannot.
    #[doc(hidden)]
    pub fn fitted(&self, graph: &Graph) -> Result<(Places, RigTuning), String> {
        let figure = self.figure()?.ok_or("Choose a model as the Rider's Character first.")?;
        let mut tuning = self.tuning.rig.clone();
        figure.fit.tune(&mut tuning);
        Ok((skeleton::moves_to(graph, self, &figure.fit.rest), tuning))
    }

    fn figure(&self) -> Result<Option<Arc<Figure>>, String> {
        let Some(model) = &*self.character else { return Ok(None) };
        let findings = Findings::of(model).ok_or(
            "its character is missing, cannot be loaded, or is not a .glb, .gltf or .vrm model",
        )?;
        findings
            .figure
            .map(Some)
            .map_err(|cause| format!("its character, {}: {cause}", findings.name))
    }

    fn with_build(&self, rest: RestPose, figure: Option<Arc<Figure>>) -> Character {
        let (tuning, outfit) = ((*self.tuning).clone(), (*self.outfit).clone());
        Character { rest, tuning, outfit, wear: Wear::default(), figure, team: None }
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
            let at_rest = |rider: &Character| {
                let (pose, mut likeness) =
                    (Pose::at_rest(&rider.rest), Likeness::new(rider, Extras::default()));
                likeness.pose(rider, &pose, Extras::default(), Detail::Whole);
                Built { surface: likeness.drawings, bounds: bounds_of(&rider.silhouette(&pose)) }
            };
            let rider = self.with_build(rest, self.figure().unwrap_or_default());
            for drawing in self.mesh.get_built(rider, at_rest).surface {
                drawing.at(skeleton::board_space(self)).submit(context.storage, Some(self));
            }
        }
        RdcControlFlow::Continue
    }
}
