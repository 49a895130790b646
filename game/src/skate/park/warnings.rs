//! What a park or a rider's prefab holds that the game will not do, though it can be played.

use crate::error::Fault;
use crate::render::material::MOST_LIGHTS;
use crate::scene::{kind_of, lineage, script_warning};
use crate::skate::import::colliders;
use crate::skate::models::Findings;
use crate::skate::nodes::Hollows;
use crate::skate::{
    Atmosphere, Dressing, Mover, ParkFeature, ParkInfo, Piece, Point, Rider, StartPoint,
};
use driftlight_sim::skate::{career::Contest, feature::Feature};
use fyrox::scene::animation::{AnimationPlayer, absm::AnimationBlendingStateMachine};
use fyrox::scene::light::{directional::DirectionalLight, point::PointLight, spot::SpotLight};
use fyrox::scene::sound::{Sound, SoundBuffer};
use fyrox::scene::{collider::Collider, graph::Graph, mesh::Mesh, node::Node, pivot::Pivot};
use fyrox::scene::{
    particle_system::ParticleSystem, rigidbody::RigidBody, sprite::Sprite, terrain::Terrain,
};
use std::path::Path;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Park,
    Rider,
}

macro_rules! is_one_of {
    ($node:expr, $($kind:ty),+) => { $($node.cast::<$kind>().is_some())||+ };
}

pub(super) fn of_graph(path: &Path, graph: &Graph, holder: Holder) -> Vec<Fault> {
    let nodes = || crate::scene::enabled(graph);
    let of_node = |node: &'_ Node| -> Vec<Fault> {
        causes(graph, node, holder)
            .into_iter()
            .map(|cause| Fault::at_node(path, node, cause))
            .collect()
    };
    let mut warnings: Vec<Fault> = nodes().flat_map(of_node).collect();
    let spare_starts =
        nodes().filter(|node| holder == Holder::Park && is_one_of!(node, StartPoint)).skip(1);
    warnings.extend(
        spare_starts.map(|node| Fault::at_node(path, node, "only the first start is used")),
    );
    let crowded = format!(
        "only the {MOST_LIGHTS} lights nearest the rider light the ground at once; the rest only glow"
    );
    let spare_light = nodes()
        .filter(|node| is_one_of!(node, PointLight, SpotLight, DirectionalLight))
        .nth(MOST_LIGHTS);
    warnings.extend(spare_light.map(|node| Fault::at_node(path, node, crowded)));
    warnings
}

pub(super) fn causes(graph: &Graph, node: &Node, holder: Holder) -> Vec<String> {
    let works_anywhere =
        is_one_of!(node, Pivot, Mesh, Piece, Dressing, Point, Sprite, ParticleSystem, Sound)
            || is_one_of!(node, AnimationPlayer, AnimationBlendingStateMachine)
            || is_one_of!(node, PointLight, SpotLight, DirectionalLight);
    let (works_here, here) = match holder {
        Holder::Park => (
            is_one_of!(
                node,
                StartPoint,
                ParkFeature,
                ParkInfo,
                Atmosphere,
                Terrain,
                RigidBody,
                Collider
            ),
            "a park",
        ),
        Holder::Rider => (is_one_of!(node, Rider), "a rider's prefab"),
    };
    if !works_anywhere && !works_here {
        return vec![format!("a {} does nothing in {here}", kind_of(node))];
    }
    let lods = node.lod_group().map(|_| "its levels of detail are all drawn at once");
    let is_spare = is_one_of!(node, Atmosphere)
        && Atmosphere::of(graph).is_none_or(|used| used.handle() != node.handle());
    let spare = is_spare
        .then_some("only the first Atmosphere that is directly under the scene's root is used");
    let soft = node.cast::<Dressing>().filter(|dressing| *dressing.solid && !dressing.is_solid());
    let hollow = node.cast::<Piece>().filter(|piece| piece.shape.is_hollow());
    let buried = hollow.filter(|hollow| Hollows::of(graph).is_buried(hollow));
    [
        spare,
        info_cause(graph, node),
        spot_cause(graph, node),
        buried.map(
            |_| "it is hidden under the ground; raise its rim level with it, and keep it upright",
        ),
        soft.map(|_| "Solid is ticked, but grass, water, paint, clouds and creatures stop nothing"),
        script_warning(node),
        mesh_cause(node),
        physics_cause(graph, node),
        sound_cause(node),
        lods,
    ]
    .into_iter()
    .flatten()
    .map(str::to_owned)
    .chain(model_causes(node))
    .collect()
}

/// What the importer said of the model that a node is made from.
fn model_causes(node: &Node) -> Vec<String> {
    let (model, as_what) = match node.cast::<Rider>() {
        Some(rider) => ((*rider.character).clone(), 1),
        None => (node.resource().filter(|_| node.is_resource_instance_root()), 0),
    };
    model
        .and_then(|model| Findings::of(&model))
        .map(|findings| findings.warnings[as_what].clone())
        .unwrap_or_default()
}

fn info_cause(graph: &Graph, node: &Node) -> Option<&'static str> {
    let details = &node.cast::<ParkInfo>()?.details;
    let beacons = graph.linear_iter().filter_map(|node| node.cast::<ParkFeature>());
    let beacons = beacons.filter(|node| matches!(node.feature, Feature::Beacon(_))).count();
    if ParkInfo::of(graph).is_none_or(|used| used.handle() != node.handle()) {
        Some("only the first Park info is used")
    } else if !details.run_medals.are_in_order(Contest::Score)
        || !details.trial_medals.are_in_order(Contest::Time)
    {
        Some("each medal should be harder than the one before: more points, or fewer seconds")
    } else {
        (details.stage > 0 && details.beacons_to_pass as usize > beacons)
            .then_some("the park has fewer beacons than it takes to pass, so all of them will do")
    }
}

fn spot_cause(graph: &Graph, node: &Node) -> Option<&'static str> {
    let spot = node
        .cast::<ParkFeature>()
        .filter(|node| matches!(node.feature, Feature::Spot(_)))?
        .placed();
    let mut features = graph.linear_iter().filter_map(|node| node.cast::<ParkFeature>());
    let is_asked_for = features
        .any(|other| matches!(&other.feature, Feature::Beacon(beacon) if beacon.asks_for(&spot)));
    (!is_asked_for).then_some("no beacon has its name among its Spots, so it does nothing")
}

fn mesh_cause(node: &Node) -> Option<&'static str> {
    let mesh = node.cast::<Mesh>()?;

    let bends = mesh.surfaces().iter().any(|surface| !surface.bones().is_empty());
    (bends || !mesh.blend_shapes().is_empty())
        .then_some("its bones and blend shapes do not bend it; it moves only as a whole")
}

fn physics_cause(graph: &Graph, node: &Node) -> Option<&'static str> {
    let is_prop = node.cast::<ParkFeature>().is_some_and(|node| node.feature.is_prop());
    let collider = node.cast::<Collider>();
    if (is_prop || colliders::is_loose(graph, node)) && node.has_script::<Mover>() {
        Some("it is loose, so it falls and scatters, and its Mover does nothing")
    } else if colliders::is_dynamic(node) && !colliders::is_loose(graph, node) {
        Some("it has no collider as a child, so it cannot scatter and stays where it is")
    } else if collider?.is_sensor() {
        Some("a sensor does nothing in a park")
    } else if colliders::triangles(graph, collider?).is_empty() {
        Some("its shape has no source, so it is not solid")
    } else {
        let is_adrift = lineage(graph, node).skip(2).any(|above| colliders::is_loose(graph, above));
        let has_body = lineage(graph, node).nth(1).is_some_and(colliders::is_dynamic);
        (is_adrift && !has_body).then_some("only a loose body's own children give it its shape")
    }
}

fn sound_cause(node: &Node) -> Option<&'static str> {
    let Some(buffer) = node.cast::<Sound>()?.buffer() else {
        return Some("it has no sound to play; choose one as its Buffer");
    };
    match buffer.data_ref().as_loaded_ref() {
        None => Some("its sound is missing or cannot be loaded"),
        Some(SoundBuffer::Streaming(_)) => {
            Some("a streamed sound is not played; turn off Stream in its import options")
        }
        Some(SoundBuffer::Generic(_)) => None,
    }
}
