//! What the tests and the script recorder share.

pub mod character;
pub mod gltf;
pub mod large;
pub mod pilots;
pub mod stock;
pub mod xvfb;

use driftlight_game::skate::Park;
use driftlight_game::{Data, Library, Options, blob, tongue};
use driftlight_sim::{blob::Room, tongue::Climb};
use fyrox::graph::SceneGraph;
use fyrox::scene::{Scene, node::Node};
use std::path::{Path, PathBuf};

pub const PARK: &str = "data/scenes/park.rgs";

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("tests/ is inside the checkout")
        .to_owned()
}

pub fn library() -> Library {
    Library::new(Data::Folder(checkout().join("data")))
}

pub fn shipped_park(library: &Library) -> Park {
    park_named(library, "park")
}

pub fn park_named(library: &Library, name: &str) -> Park {
    let (path, scene) = shipped_scene(library, name);
    Park::from_scene(library, &path, scene).expect("the rider loads")
}

pub fn shipped_scene(library: &Library, name: &str) -> (PathBuf, Scene) {
    let path = PathBuf::from(format!("data/scenes/{name}.rgs"));
    let scene = library.scene(&path).expect("the scene loads");
    (path, scene)
}

pub fn shipped_room(library: &Library, name: &str) -> Room {
    let (path, scene) = shipped_scene(library, name);
    let plan = blob::LoadedRoom::from_scene(&path, &scene.graph).expect("it is a room of Blob");
    plan.room(&Options::default()).expect("it is playable")
}

pub fn shipped_climb(library: &Library, name: &str) -> Climb {
    let (path, scene) = shipped_scene(library, name);
    let plan =
        tongue::LoadedClimb::from_scene(library, &path, &scene.graph).expect("the frog loads");
    plan.expect("it is a level of Tongue").climb(&Options::default()).expect("it is playable")
}

/// Changes a named node, as a designer would.
pub fn edit(scene: &mut Scene, name: &str, change: impl FnOnce(&mut Node)) {
    let (handle, _) =
        scene.graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("no node `{name}`"));
    change(&mut scene.graph[handle]);
    scene.graph.update_hierarchical_data();
}

pub fn rolling(speed: f64) -> Options {
    Options { speed: Some(speed), ..Options::default() }
}

/// From a trace.
pub fn vector(value: &serde_json::Value) -> glam::DVec3 {
    serde_json::from_value(value.clone()).expect("it is three numbers")
}
