//! The prefab's position nodes, which are found by name.

use crate::convert::{to_glam, to_point, to_vector};
use driftlight_sim::skate::rig::RestPose;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;
use glam::DVec3;

struct Point {
    name: &'static str,
    parent: Option<&'static str>,
    place: fn(&mut RestPose) -> &mut DVec3,
}

/// Parents come before their children.
const POINTS: [Point; 15] = [
    Point { name: "Board", parent: None, place: |rest| &mut rest.deck },
    Point { name: "Foot L", parent: Some("Board"), place: |rest| &mut rest.legs[0].end },
    Point { name: "Foot R", parent: Some("Board"), place: |rest| &mut rest.legs[1].end },
    Point { name: "Pelvis", parent: None, place: |rest| &mut rest.pelvis },
    Point { name: "Hip L", parent: Some("Pelvis"), place: |rest| &mut rest.legs[0].root },
    Point { name: "Hip R", parent: Some("Pelvis"), place: |rest| &mut rest.legs[1].root },
    Point { name: "Knee Magnet L", parent: Some("Hip L"), place: |rest| &mut rest.legs[0].magnet },
    Point { name: "Knee Magnet R", parent: Some("Hip R"), place: |rest| &mut rest.legs[1].magnet },
    Point { name: "Head", parent: Some("Pelvis"), place: |rest| &mut rest.head },
    Point { name: "Shoulder L", parent: Some("Pelvis"), place: |rest| &mut rest.arms[0].root },
    Point { name: "Shoulder R", parent: Some("Pelvis"), place: |rest| &mut rest.arms[1].root },
    Point {
        name: "Elbow Magnet L",
        parent: Some("Shoulder L"),
        place: |rest| &mut rest.arms[0].magnet,
    },
    Point {
        name: "Elbow Magnet R",
        parent: Some("Shoulder R"),
        place: |rest| &mut rest.arms[1].magnet,
    },
    Point { name: "Hand L", parent: Some("Shoulder L"), place: |rest| &mut rest.arms[0].end },
    Point { name: "Hand R", parent: Some("Shoulder R"), place: |rest| &mut rest.arms[1].end },
];

/// No bone may be shorter than this, in metres.
const SHORTEST_BONE: f64 = 0.01;

/// Each error is a node's name and what is wrong with it.
pub(super) fn read(
    graph: &Graph,
    rider: &Base,
) -> Result<RestPose, Vec<(&'static str, &'static str)>> {
    let to_rider = to_glam(&rider.global_transform()).as_dmat4().inverse();
    let (mut rest, mut faults) = (RestPose::default(), Vec::new());
    for point in &POINTS {
        let node = graph.find_by_name(rider.handle(), point.name);
        match node.map(|(_, node)| to_rider.transform_point3(to_point(node.global_position()))) {
            Some(place) if place.is_finite() => *(point.place)(&mut rest) = place,
            Some(_) => faults
                .push((point.name, "its position is not a number, or the rider's scale is zero")),
            None => faults.push((point.name, "the rig needs a node of this name under the Rider")),
        }
    }
    let magnets = ["Knee Magnet L", "Knee Magnet R", "Elbow Magnet L", "Elbow Magnet R"];
    for (limb, magnet) in rest.legs.iter().chain(&rest.arms).zip(magnets) {
        if limb.bones().iter().any(|bone| *bone < SHORTEST_BONE) {
            faults
                .push((magnet, "it is on an end of its limb, which leaves a bone with no length"));
        }
    }
    if faults.is_empty() { Ok(rest) } else { Err(faults) }
}

pub(super) fn spawn(graph: &mut Graph, root: Handle<Node>, rest: &RestPose) {
    let mut made: Vec<(&str, Handle<Node>, DVec3)> = Vec::new();
    for point in &POINTS {
        let place = *(point.place)(&mut rest.clone());
        let parent = made.iter().find(|(name, ..)| Some(*name) == point.parent);
        let (parent, origin) =
            parent.map_or((root, DVec3::ZERO), |(_, node, place)| (*node, *place));
        let transform =
            TransformBuilder::new().with_local_position(to_vector((place - origin).as_vec3()));
        let base = BaseBuilder::new().with_name(point.name).with_local_transform(transform.build());
        let node = PivotBuilder::new(base).build(graph).to_base();
        graph.link_nodes(node, parent);
        made.push((point.name, node, place));
    }
}
