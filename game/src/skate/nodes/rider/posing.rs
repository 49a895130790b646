//! A rider's prefab in a park's graph. Its position nodes follow the pose, and carry whatever is
//! parented to them.

use super::Rider;
use super::skeleton::{JOINTS, Part, board_space};
use crate::scene::convert::{to_glam, to_rotation, to_vector};
use crate::scene::lineage;
use driftlight_sim::skate::rig::{Frame, Limb, Pose, RestLimb, RestPose};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{DQuat, DVec3, Mat4, Quat};
use std::f32::consts::PI;

pub(in crate::skate) struct RiderNodes {
    /// The prefab's root.
    pub root: Handle<Node>,
    /// Parents first. The Rider node has no part, and stands between the wheels.
    posed: Vec<Posed>,
    rest: RestPose,
}

struct Posed {
    node: Handle<Node>,
    part: Option<Part>,
    /// At rest, in board space.
    rotation: Quat,
}

impl RiderNodes {
    /// `rest` is the prefab's, mirrored if the rider `is_goofy`.
    pub fn add(prefab: &Graph, graph: &mut Graph, rest: RestPose, is_goofy: bool) -> Self {
        let (root, _) = prefab.copy_node(
            prefab.get_root(),
            graph,
            false,
            &mut |_, _| true,
            &mut |_, _| {},
            &mut |_, _, _| {},
        );
        graph.update_hierarchical_data_for_descendants(root);
        let mut posed = Vec::new();
        if let Some((_, rider)) = graph.find(root, &mut |node| node.cast::<Rider>().is_some()) {
            let joint =
                |name, part| Some((graph.find_by_name(rider.handle(), name)?.1, Some(part)));
            let joints = JOINTS.iter().filter_map(|found| joint(found.name, found.part));
            for (node, part) in [(rider, None)].into_iter().chain(joints) {
                // A goofy body faces the other way, and so does its hat.
                let faces_about = is_goofy && !matches!(part, None | Some(Part::Deck));
                let own = board_space(rider).inverse() * to_glam(&node.global_transform());
                let rotation = Quat::from_rotation_y(PI * f32::from(faces_about))
                    * own.to_scale_rotation_translation().1;
                posed.push(Posed { node: node.handle(), part, rotation });
            }
        }
        posed.sort_by_key(|posed| lineage(graph, &graph[posed.node]).count());
        Self { root, posed, rest }
    }

    /// Whether a node is one that the pose places.
    pub fn places(&self, node: Handle<Node>) -> bool {
        self.posed.iter().any(|posed| posed.node == node)
    }

    pub fn follow(&self, graph: &mut Graph, pose: &Pose) {
        for Posed { node, part, rotation } in &self.posed {
            // A script may have removed it.
            let Ok(parent) =
                graph.try_get_node(*node).and_then(|node| graph.try_get_node(node.parent()))
            else {
                continue;
            };
            // The graph's own record of where the parent is would be a tick old.
            let local = |node: &Node| to_glam(&node.local_transform().matrix());
            let parent =
                lineage(graph, parent).fold(Mat4::IDENTITY, |below, node| local(node) * below);
            let frame = part.map_or(pose.wheels, |part| self.frame_of(part, pose));
            let turn = parent.to_scale_rotation_translation().1.inverse()
                * frame.rotation.as_quat()
                * *rotation;
            graph[*node]
                .local_transform_mut()
                .set_position(to_vector(
                    parent.inverse().transform_point3(frame.position.as_vec3()),
                ))
                .set_rotation(to_rotation(turn));
        }
        graph.update_hierarchical_data_for_descendants(self.root);
    }

    /// Where a part is, and its turn from rest. A limb's node turns with the bone that starts at it.
    fn frame_of(&self, part: Part, pose: &Pose) -> Frame {
        let leg =
            |side: usize| bones(&self.rest.legs[side], &pose.legs[side], pose.pelvis.rotation);
        let arm = |side: usize| bones(&self.rest.arms[side], &pose.arms[side], pose.chest);
        match part {
            Part::Deck => pose.deck,
            Part::Pelvis => pose.pelvis,
            Part::Head => pose.head,
            Part::Hip(side) => leg(side)[0],
            Part::Knee(side) => leg(side)[1],
            Part::Foot(side) => Frame { position: pose.legs[side].end, rotation: pose.feet[side] },
            Part::Shoulder(side) => arm(side)[0],
            Part::Elbow(side) => arm(side)[1],
            Part::Hand(side) => Frame { position: pose.arms[side].end, ..arm(side)[1] },
        }
    }
}

/// The upper bone and the lower, on a body turned by `body`.
fn bones(rest: &RestLimb, limb: &Limb, body: DQuat) -> [Frame; 2] {
    let aim = |base: DQuat, rest: DVec3, now: DVec3| {
        DQuat::from_rotation_arc((base * rest).normalize_or(DVec3::Y), now.normalize_or(DVec3::Y))
            * base
    };
    let upper = aim(body, rest.magnet - rest.root, limb.joint - limb.root);
    let lower = aim(upper, rest.end - rest.magnet, limb.end - limb.joint);
    [
        Frame { position: limb.root, rotation: upper },
        Frame { position: limb.joint, rotation: lower },
    ]
}
