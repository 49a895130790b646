//! A park's scene while it is played. Before each tick it runs and tells the world what moved;
//! after it, the world tells it where the rider and the props are.

use super::solids::{Solids, is_prop, steady_motion};
use super::warnings::{self, Holder};
use crate::scene::convert::{heading_of, to_glam, to_point, to_rotation, to_vector};
use crate::scene::{LiveScene, lineage};
use crate::skate::ParkFeature;
use crate::skate::nodes::rider::RiderNodes;
use crate::sound::SoundNodes;
use driftlight_sim::TICK;
use driftlight_sim::skate::outing::Outing;
use driftlight_sim::skate::rig::Frame;
use driftlight_sim::skate::world::World;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::{graph::Graph, node::Node, particle_system::ParticleSystem, sound::Sound};
use glam::{Mat4, Quat};
use std::collections::BTreeSet;

pub(in crate::skate) struct LivePark {
    pub scene: LiveScene,
    pub solids: Solids,
    pub riders: Vec<RiderNodes>,
    /// The node of each of the world's features, and of each of its loose bodies.
    pub features: Vec<Handle<Node>>,
    loose: Vec<Handle<Node>>,
    pub sounds: SoundNodes,
    /// All but the still pieces and meshes, of which there may be thousands.
    restless: Vec<Handle<Node>>,
    /// Whether anything in it acts by itself. If not, there is nothing for the engine to do.
    is_lively: bool,
    /// The nodes that have been looked over for what the game cannot do.
    checked: BTreeSet<Handle<Node>>,
    pub warnings: Vec<String>,
}

impl LivePark {
    pub(super) fn new(
        scene: LiveScene,
        solids: Solids,
        riders: Vec<RiderNodes>,
        [features, loose]: [Vec<Handle<Node>>; 2],
    ) -> Self {
        let nodes = || scene.graph().linear_iter();
        let checked =
            nodes().filter(|node| node.is_globally_enabled()).map(|node| node.handle()).collect();
        let (is_lively, sounds) = (nodes().any(acts_by_itself), SoundNodes::default());
        Self {
            restless: restless_nodes(scene.graph(), &solids),
            scene,
            solids,
            riders,
            features,
            loose,
            sounds,
            is_lively,
            checked,
            warnings: Vec::new(),
        }
    }

    pub fn graph(&self) -> &Graph {
        self.scene.graph()
    }

    /// Those that may change from tick to tick.
    pub fn restless(&self) -> impl Iterator<Item = &Node> {
        self.restless.iter().filter_map(|node| self.graph().try_get_node(*node).ok())
    }

    /// Runs the scene for the coming tick.
    pub fn lead(&mut self, world: &mut World) {
        if !self.is_lively {
            return self.scene.settle();
        }
        drift(self.scene.graph_mut());
        self.scene.step();
        self.sounds.step(self.scene.graph_mut());
        self.follow_solids(world);
        let graph = self.scene.graph();
        for (feature, handle) in self.features.iter().enumerate() {
            if !world.features()[feature].feature.is_prop() {
                let node =
                    graph.try_get_node(*handle).ok().filter(|node| node.is_globally_enabled());
                world.place_feature(
                    feature,
                    node.map(|node| (to_point(node.global_position()), heading_of(node))),
                );
            }
        }
        self.check_newcomers();
    }

    pub fn follow_solids(&mut self, world: &mut World) {
        let (graph, riders) = (self.scene.graph(), &self.riders);
        self.solids.follow(graph, &|node| is_worn(graph, riders, node), world);
        self.restless = restless_nodes(self.graph(), &self.solids);
    }

    /// Shows what the tick has left, and tells the scripts which beacons are lit.
    pub fn follow(&mut self, outing: &Outing) {
        self.show(outing.ride().world());
        for (nodes, skater) in self.riders.iter().zip(outing.ride().skaters()) {
            nodes.follow(self.scene.graph_mut(), skater.pose());
        }
        for beacon in outing.outcome(0).lit {
            let node = self.scene.graph_mut().try_get_node_mut(self.features[*beacon]).ok();
            node.and_then(|node| node.cast_mut::<ParkFeature>())
                .into_iter()
                .for_each(|beacon| beacon.is_lit = true);
        }
    }

    pub fn is_worn(&self, node: &Node) -> bool {
        is_worn(self.graph(), &self.riders, node)
    }

    /// With all that it wears.
    pub fn show_rider(&mut self, rider: usize, is_shown: bool) {
        let (graph, root) = (self.scene.graph_mut(), self.riders[rider].root);
        if graph.try_get_node(root).is_ok_and(|node| node.visibility() != is_shown) {
            graph[root].set_visibility(is_shown);
            graph.update_hierarchical_data_for_descendants(root);
        }
    }

    fn show(&mut self, world: &World) {
        let graph = self.scene.graph_mut();
        for (feature, (placed, handle)) in world.features().iter().zip(&self.features).enumerate() {
            if placed.feature.is_prop() {
                put(graph, *handle, world.feature_frame(feature));
            } else if world.is_gone(feature) && graph.try_get_node(*handle).is_ok_and(can_vanish) {
                graph[*handle].set_visibility(false);
                graph.update_hierarchical_data_for_descendants(*handle);
            }
        }
        for (body, handle) in self.loose.iter().enumerate() {
            put(graph, *handle, world.loose_frame(body));
        }
    }

    /// A script may add a node, or switch one on.
    fn check_newcomers(&mut self) {
        let graph = self.scene.graph();
        for node in crate::scene::enabled(graph) {
            if self.checked.insert(node.handle()) {
                let is_late = node.cast::<ParkFeature>().is_some() || is_prop(graph, node);
                let late = is_late.then(|| {
                    "a feature or a loose body must be there, and enabled, from the start"
                        .to_owned()
                });
                let causes = warnings::causes(graph, node, Holder::Park).into_iter().chain(late);
                self.warnings
                    .extend(causes.map(|cause| format!("node `{}`: {cause}", node.name())));
            }
        }
        self.checked.retain(|handle| graph.is_valid_handle(*handle));
    }
}

fn is_worn(graph: &Graph, riders: &[RiderNodes], node: &Node) -> bool {
    lineage(graph, node).any(|above| riders.iter().any(|rider| rider.root == above.handle()))
}

fn restless_nodes(graph: &Graph, solids: &Solids) -> Vec<Handle<Node>> {
    graph.pair_iter().map(|(handle, _)| handle).filter(|node| !solids.is_still(*node)).collect()
}

/// A solid gate stands whether or not it is still to be passed.
fn can_vanish(node: &Node) -> bool {
    node.visibility() && !node.cast::<ParkFeature>().is_some_and(ParkFeature::has_posts)
}

fn acts_by_itself(node: &Node) -> bool {
    node.has_scripts_assigned()
        || node.lifetime().is_some()
        || steady_motion(node).is_some()
        || node.cast::<AnimationPlayer>().is_some()
        || node.cast::<ParticleSystem>().is_some()
        || node.cast::<Sound>().is_some()
}

/// Moves each kinematic body that has a velocity.
fn drift(graph: &mut Graph) {
    let drifting = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    let drifting: Vec<_> =
        drifting.filter_map(|(handle, node)| Some((handle, steady_motion(node)?))).collect();
    for (handle, [velocity, spin]) in drifting {
        let (_, rotation, position) =
            to_glam(&graph[handle].global_transform()).to_scale_rotation_translation();
        let rotation = (Quat::from_scaled_axis(spin * TICK as f32) * rotation).normalize();
        let position = position + velocity * TICK as f32;
        put(
            graph,
            handle,
            Some(Frame { position: position.as_dvec3(), rotation: rotation.as_dquat() }),
        );
    }
}

/// Puts a node at a place in the world, unless it is there already.
pub(in crate::skate) fn put(graph: &mut Graph, handle: Handle<Node>, frame: Option<Frame>) {
    let (Some(frame), Ok(node)) = (frame, graph.try_get_node(handle)) else { return };
    let parent = graph
        .try_get_node(node.parent())
        .map_or(Mat4::IDENTITY, |parent| to_glam(&parent.global_transform()));
    let position = to_vector(parent.inverse().transform_point3(frame.position.as_vec3()));
    let rotation =
        to_rotation(parent.to_scale_rotation_translation().1.inverse() * frame.rotation.as_quat());
    if (**node.local_transform().position(), **node.local_transform().rotation())
        != (position, rotation)
    {
        graph[handle].local_transform_mut().set_position(position).set_rotation(rotation);
        graph.update_hierarchical_data_for_descendants(handle);
    }
}
