//! What can be wrong with one node of a park.

use crate::scene::convert::to_point;
use crate::scene::convert::transform_fault;
use crate::scene::{Library, missing_source};
use crate::skate::import::{Model, colliders};
use crate::skate::{Atmosphere, Dressing, Mover, ParkFeature, ParkInfo, Piece, Point, StartPoint};
use driftlight_sim::skate::feature::{Beacon, Feature, Goal};
use driftlight_sim::skate::tricks::book;
use driftlight_sim::terrain::shape::Shape;
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use fyrox::scene::{collider::Collider, rigidbody::RigidBody, terrain::Terrain};
use fyrox::scene::{graph::Graph, mesh::Mesh, node::Node};

pub(super) fn node_causes(library: &Library, node: &Node, graph: &Graph) -> Vec<String> {
    let numbers = (node.cast::<Piece>().map(|piece| &*piece.shape as &dyn Reflect))
        .or(node.cast::<ParkFeature>().map(|node| &node.feature as _))
        .or(node.cast::<Dressing>().map(|node| &*node.form as _))
        .or(node.cast::<Atmosphere>().map(|node| &node.climate as _))
        .or(node.cast::<ParkInfo>().map(|node| &node.details as _));
    let mut causes: Vec<String> =
        numbers.into_iter().flat_map(tuning::faults).map(|cause| cause.to_string()).collect();
    let is_point = node.cast::<StartPoint>().is_some() || node.cast::<Point>().is_some();
    let is_solid = node.cast::<Mesh>().is_some()
        || node.cast::<Terrain>().is_some()
        || node.cast::<Collider>().is_some();
    if numbers.is_some() || is_point || is_solid {
        causes.extend(transform_fault(node).map(str::to_owned));
    }
    if node.global_visibility() {
        causes.extend(Model::of_node(node).err().map(str::to_owned));
    }
    causes.extend(physics_cause(node, graph).map(str::to_owned));
    for mover in node.try_get_scripts::<Mover>() {
        causes.extend(tuning::faults(mover).iter().map(|cause| format!("its Mover's {cause}")));
        if !mover.points.iter().chain([&mover.turn]).all(|vector| to_point(*vector).is_finite()) {
            causes.push("its Mover has a point or a turn that is not a number".to_owned());
        }
        let is_awaited = |other: &Feature, name: &str| goes_by(other, name, &mover.after);
        if !mover.after.is_empty() && count(graph, is_awaited) == 0 {
            causes.push(format!(
                "its Mover waits for `{}`, and there is no such beacon",
                mover.after
            ));
        }
    }
    let shape = node.cast::<Piece>().map(|piece| piece.shape_in(graph));
    if shape.as_ref().and_then(Shape::points).is_some_and(|points| points.len() < 2) {
        causes.push("it needs two points or more; choose Driftlight > Add a point".to_owned());
    }
    causes.extend(node.cast::<ParkFeature>().and_then(|node| feature_cause(library, node, graph)));
    causes.extend(missing_source(library.resources(), node));
    causes
}

fn physics_cause(node: &Node, graph: &Graph) -> Option<&'static str> {
    let is_sane = |numbers: &[f32]| numbers.iter().all(|number| number.abs() < 1e6);
    if let Some(collider) = node.cast::<Collider>() {
        let triangles = colliders::triangles(graph, collider);
        let has_shape = triangles.as_flattened().iter().all(|corner| is_sane(&corner.to_array()));
        let numbers =
            [collider.friction(), collider.restitution(), collider.density().unwrap_or(1.0)];
        return (!has_shape || !is_sane(&numbers))
            .then_some("a size or a value of it is huge or not a number");
    }
    let body = node.cast::<RigidBody>()?;
    let numbers = [
        body.mass(),
        body.gravity_scale(),
        body.lin_damping(),
        body.ang_damping(),
        body.lin_vel().norm(),
        body.ang_vel().norm(),
    ];
    (!is_sane(&numbers) || body.mass() < 0.0)
        .then_some("its mass, damping or velocity is out of all range")
}

fn feature_cause(library: &Library, node: &ParkFeature, graph: &Graph) -> Option<String> {
    let is_namesake =
        |other: &Feature, name: &str| matches!(other, Feature::Beacon(_)) && name == node.name();
    match &node.feature {
        Feature::Letter(letter) => {
            let is_letter = matches!(letter.letter.trim().as_bytes(), [b'A'..=b'Z' | b'a'..=b'z']);
            (!is_letter).then(|| format!("`{}` is not one letter from A to Z", letter.letter))
        }
        Feature::Portal(portal) if library.shipped_path(&portal.level).is_none() => {
            Some(format!("it leads to `{}`, which is not in data/scenes", portal.level))
        }
        Feature::Gate(gate) => {
            let has_its_order = |other: &Feature, _: &str| matches!(other, Feature::Gate(other) if other.order == gate.order);
            (count(graph, has_its_order) > 1)
                .then(|| format!("another gate also has the order {}", gate.order))
        }
        Feature::Beacon(_) if count(graph, is_namesake) > 1 => {
            Some("another beacon has this name".to_owned())
        }
        Feature::Beacon(beacon) => {
            let key = beacon.key(node.name());
            let has_its_key = |other: &Feature, name: &str| goes_by(other, name, key);
            (count(graph, has_its_key) > 1)
                .then(|| format!("another beacon also goes by `{key}`, and goals are saved by id"))
                .or_else(|| goal_cause(beacon, graph))
        }
        _ => None,
    }
}

/// Whether it is a beacon with this id or name.
fn goes_by(feature: &Feature, name: &str, label: &str) -> bool {
    matches!(feature, Feature::Beacon(beacon) if [beacon.key(name), name].contains(&label))
}

/// Why a beacon could never be lit.
fn goal_cause(beacon: &Beacon, graph: &Graph) -> Option<String> {
    let is_its_gap =
        |other: &Feature, name: &str| matches!(other, Feature::Gap(_)) && name == beacon.gap;
    let is_missing = |spot: &&String| {
        count(graph, |other, name| matches!(other, Feature::Spot(_)) && name == *spot) == 0
    };
    let is_its_trick = |entry: book::Entry| entry.name.eq_ignore_ascii_case(beacon.trick.trim());
    match beacon.goal {
        Goal::Trick if !book::entries().any(is_its_trick) => {
            Some(format!("`{}` is not a name in the trick book", beacon.trick))
        }
        _ if beacon.uses("spots") && beacon.spots.is_empty() => {
            Some("its goal needs the name of a spot".to_owned())
        }
        _ if beacon.uses("spots") => beacon
            .spots
            .iter()
            .find(is_missing)
            .map(|spot| format!("there is no spot named `{spot}`")),
        Goal::Gap if count(graph, is_its_gap) == 0 => {
            Some(format!("there is no gap named `{}`", beacon.gap))
        }
        Goal::Letters if count(graph, |other, _| matches!(other, Feature::Letter(_))) == 0 => {
            Some("there are no letters to collect".to_owned())
        }
        Goal::Collectables if count(graph, |other, _| *other == Feature::Collectable) == 0 => {
            Some("there are no collectables to find".to_owned())
        }
        Goal::Props
            if count(graph, |other, _| other.is_prop()) + loose_bodies(graph)
                < beacon.amount as usize =>
        {
            Some(format!("there are fewer than {} cones, crates and loose bodies", beacon.amount))
        }
        _ => None,
    }
}

fn loose_bodies(graph: &Graph) -> usize {
    graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled() && colliders::is_loose(graph, node))
        .count()
}

/// `is_wanted` is given each enabled feature, and its node's name.
fn count(graph: &Graph, is_wanted: impl Fn(&Feature, &str) -> bool) -> usize {
    let enabled = crate::scene::enabled(graph);
    let features = enabled.filter_map(|node| node.cast::<ParkFeature>());
    features.filter(|node| is_wanted(&node.feature, node.name())).count()
}
