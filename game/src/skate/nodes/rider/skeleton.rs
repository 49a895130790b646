//! The prefab's position nodes, which are found by name.

use crate::scene::convert::{to_glam, to_point};
use crate::scene::lineage;
use crate::skate::Point;
use driftlight_sim::skate::rig::RestPose;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{DVec3, Mat4, Vec3};

pub(super) struct Joint {
    pub name: &'static str,
    parent: Option<&'static str>,
    place: fn(&mut RestPose) -> &mut DVec3,
    pub part: Part,
}

/// What a node follows as the rider moves. A limb's are by side.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Deck,
    Pelvis,
    Head,
    Hip(usize),
    Knee(usize),
    Foot(usize),
    Shoulder(usize),
    Elbow(usize),
    Hand(usize),
}

/// Parents come before their children.
pub(super) const JOINTS: [Joint; 15] = [
    Joint { name: "Board", part: Part::Deck, parent: None, place: |rest| &mut rest.deck },
    Joint {
        name: "Foot L",
        part: Part::Foot(0),
        parent: Some("Board"),
        place: |rest| &mut rest.legs[0].end,
    },
    Joint {
        name: "Foot R",
        part: Part::Foot(1),
        parent: Some("Board"),
        place: |rest| &mut rest.legs[1].end,
    },
    Joint { name: "Pelvis", part: Part::Pelvis, parent: None, place: |rest| &mut rest.pelvis },
    Joint {
        name: "Hip L",
        part: Part::Hip(0),
        parent: Some("Pelvis"),
        place: |rest| &mut rest.legs[0].root,
    },
    Joint {
        name: "Hip R",
        part: Part::Hip(1),
        parent: Some("Pelvis"),
        place: |rest| &mut rest.legs[1].root,
    },
    Joint {
        name: "Knee Magnet L",
        part: Part::Knee(0),
        parent: Some("Hip L"),
        place: |rest| &mut rest.legs[0].magnet,
    },
    Joint {
        name: "Knee Magnet R",
        part: Part::Knee(1),
        parent: Some("Hip R"),
        place: |rest| &mut rest.legs[1].magnet,
    },
    Joint { name: "Head", part: Part::Head, parent: Some("Pelvis"), place: |rest| &mut rest.head },
    Joint {
        name: "Shoulder L",
        part: Part::Shoulder(0),
        parent: Some("Pelvis"),
        place: |rest| &mut rest.arms[0].root,
    },
    Joint {
        name: "Shoulder R",
        part: Part::Shoulder(1),
        parent: Some("Pelvis"),
        place: |rest| &mut rest.arms[1].root,
    },
    Joint {
        name: "Elbow Magnet L",
        part: Part::Elbow(0),
        parent: Some("Shoulder L"),
        place: |rest| &mut rest.arms[0].magnet,
    },
    Joint {
        name: "Elbow Magnet R",
        part: Part::Elbow(1),
        parent: Some("Shoulder R"),
        place: |rest| &mut rest.arms[1].magnet,
    },
    Joint {
        name: "Hand L",
        part: Part::Hand(0),
        parent: Some("Shoulder L"),
        place: |rest| &mut rest.arms[0].end,
    },
    Joint {
        name: "Hand R",
        part: Part::Hand(1),
        parent: Some("Shoulder R"),
        place: |rest| &mut rest.arms[1].end,
    },
];

/// No bone may be shorter than this, in metres.
const SHORTEST_BONE: f64 = 0.01;

/// An ankle may be this share of the leg's length above the deck, for the shoe.
const TALLEST_ANKLE: f64 = 0.25;
/// From the deck's middle to just past its side and its tip, in metres.
const DECK_REACH: [f64; 2] = [0.2, 0.46];

/// Where the rider stands, without its scale: scaling the node resizes the body, not the board.
pub(super) fn board_space(rider: &Base) -> Mat4 {
    let (_, rotation, position) =
        to_glam(&rider.global_transform()).to_scale_rotation_translation();
    Mat4::from_rotation_translation(rotation, position)
}

/// Each is a node's name and what is wrong with it.
type Faults = Vec<(&'static str, &'static str)>;

/// Where the nodes are, whether or not that can ride.
pub(super) fn places(graph: &Graph, rider: &Base) -> Result<RestPose, Faults> {
    let to_rider = board_space(rider).as_dmat4().inverse();
    let (mut rest, mut faults) = (RestPose::default(), Vec::new());
    for point in &JOINTS {
        let node = graph.find_by_name(rider.handle(), point.name);
        match node.map(|(_, node)| to_rider.transform_point3(to_point(node.global_position()))) {
            Some(place) if place.is_finite() => *(point.place)(&mut rest) = place,
            Some(_) => faults.push((point.name, "its position is not a number")),
            None => faults.push((point.name, "the rig needs a node of this name under the Rider")),
        }
    }
    if faults.is_empty() { Ok(rest) } else { Err(faults) }
}

/// `own_ankle` is the height of a character's over its soles, in metres.
pub(super) fn read(graph: &Graph, rider: &Base, own_ankle: f64) -> Result<RestPose, Faults> {
    let (rest, mut faults) = (places(graph, rider)?, Vec::new());
    for (leg, foot) in rest.legs.iter().zip(["Foot L", "Foot R"]) {
        let (over_deck, ankle) = (leg.end - rest.deck, TALLEST_ANKLE * leg.length());
        if over_deck.y > ankle.max(1.2 * own_ankle) {
            faults.push((foot, "the leg is too short to reach the deck; lower the foot onto it"));
        } else if over_deck.y < 0.0
            || over_deck.x.abs() > DECK_REACH[0]
            || over_deck.z.abs() > DECK_REACH[1]
        {
            faults.push((foot, "it is off the deck; put it just above the board"));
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

/// The position in its parent that would put each node where `rest` has it.
pub(super) fn moves_to(graph: &Graph, rider: &Base, rest: &RestPose) -> Vec<(Handle<Node>, Vec3)> {
    let node_of =
        |joint: &Joint| graph.find_by_name(rider.handle(), joint.name).map(|(_, node)| node);
    let shift_of = |node: &Node| {
        let joint = JOINTS.iter().find(|joint| joint.name == node.name())?;
        let place = board_space(rider).transform_point3((joint.place)(&mut rest.clone()).as_vec3());
        Some(place - to_point(node.global_position()).as_vec3())
    };
    let moved = |node: &Node| {
        // It is carried by the nearest position node above it.
        let carried = lineage(graph, node).skip(1).find_map(shift_of).unwrap_or_default();
        let place = to_point(node.global_position()).as_vec3() + shift_of(node).unwrap_or_default()
            - carried;
        (
            node.handle(),
            to_glam(&graph[node.parent()].global_transform()).inverse().transform_point3(place),
        )
    };
    JOINTS.iter().filter_map(node_of).map(moved).collect()
}

pub(super) fn spawn(graph: &mut Graph, root: Handle<Node>, rest: &RestPose) {
    let mut made: Vec<(&str, Handle<Node>, DVec3)> = Vec::new();
    for point in &JOINTS {
        let place = *(point.place)(&mut rest.clone());
        let parent = made.iter().find(|(name, ..)| Some(*name) == point.parent);
        let (parent, origin) =
            parent.map_or((root, DVec3::ZERO), |(_, node, place)| (*node, *place));
        let node = Point::spawn(graph, parent, point.name, (place - origin).as_vec3());
        made.push((point.name, node, place));
    }
}
