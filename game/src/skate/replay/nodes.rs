//! What a scene's nodes did during a replay: for each, only the ticks on which it changed.

use super::columns;
use crate::saves::Track;
use crate::scene::convert::{to_point, to_rotation, to_vector};
use driftlight_sim::terrain::LEAP;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{Quat, Vec3, Vec4};
use serde::{Deserialize, Serialize};

/// A row's tick, then its state.
const ROW: usize = 12;

/// A node's own place, turn and scale, and whether it is shown.
#[derive(Clone, Copy, PartialEq)]
pub struct NodeState {
    position: Vec3,
    rotation: Quat,
    scale: Vec3,
    pub is_shown: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct NodeTrack {
    /// Its place in the graph, which with its name finds it again.
    index: u32,
    name: String,
    #[serde(with = "columns")]
    changes: Track,
}

impl NodeState {
    pub fn of(node: &Node) -> Self {
        let transform = node.local_transform();
        Self {
            position: to_point(**transform.position()).as_vec3(),
            rotation: Quat::from_slice(transform.rotation().coords.as_slice()),
            scale: to_point(**transform.scale()).as_vec3(),
            is_shown: node.visibility() && node.is_enabled(),
        }
    }

    pub fn hidden(self) -> Self {
        Self { is_shown: false, ..self }
    }

    pub fn apply(self, node: &mut Node) {
        if self != Self::of(node) {
            let transform = node.local_transform_mut();
            transform.set_position(to_vector(self.position)).set_scale(to_vector(self.scale));
            transform.set_rotation(to_rotation(self.rotation));
            node.set_visibility(self.is_shown);
            node.set_enabled(self.is_shown);
        }
    }

    fn read(row: &[f32]) -> Self {
        Self {
            position: Vec3::from_slice(&row[1..]),
            rotation: Quat::from_vec4(Vec4::from_slice(&row[4..]).normalize_or(Vec4::W)),
            scale: Vec3::from_slice(&row[8..]),
            is_shown: row[11] != 0.0,
        }
    }
}

impl NodeTrack {
    /// `changes` are in order, and the first is at tick 0.
    pub fn new(
        index: u32,
        name: String,
        changes: impl Iterator<Item = (usize, NodeState)>,
    ) -> Self {
        let mut numbers = Vec::new();
        for (tick, NodeState { position, rotation, scale, is_shown }) in changes {
            numbers.extend(
                [
                    &[tick as f32],
                    &position.to_array()[..],
                    &rotation.to_array(),
                    &scale.to_array(),
                    &[f32::from(is_shown)],
                ]
                .concat(),
            );
        }
        Self { index, name, changes: Track { width: ROW, numbers } }
    }

    pub fn is_whole(&self) -> bool {
        self.changes.width == ROW && self.changes.ticks() > 0
    }

    /// If the level has been edited since, the node is found by a name that no other has.
    pub fn find(&self, graph: &Graph) -> Option<Handle<Node>> {
        let is_it = |node: &&Node| node.name() == self.name;
        let in_place = graph.try_get_node(graph.handle_from_index(self.index)).ok().filter(is_it);
        let mut namesakes = graph.linear_iter().filter(is_it);
        in_place
            .or_else(|| namesakes.next().filter(|_| namesakes.next().is_none()))
            .map(|node| node.handle())
    }

    /// `at` is in ticks, and may be between two.
    pub fn state(&self, at: f64) -> NodeState {
        let rows = self.changes.numbers.as_chunks::<ROW>().0;
        let on = |tick: f64| {
            NodeState::read(
                &rows[rows.partition_point(|row| f64::from(row[0]) <= tick).saturating_sub(1)],
            )
        };
        let (from, to, share) = (on(at.floor()), on(at.ceil()), at.fract() as f32);
        if from.position.distance(to.position) > LEAP as f32 {
            return from;
        }
        NodeState {
            position: from.position.lerp(to.position, share),
            rotation: from.rotation.slerp(to.rotation, share),
            scale: from.scale.lerp(to.scale, share),
            ..from
        }
    }
}
