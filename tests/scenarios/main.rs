//! The shipped scenes, loaded through Fyrox and played with no window.

mod controls;
mod data;
mod models;
mod park;
mod rider;

use driftlight_game::Run;
use driftlight_game::controls::Devices;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use glam::DVec3;
use serde_json::Value;

/// Changes a named node, as a designer would.
fn edit(scene: &mut Scene, name: &str, change: impl FnOnce(&mut Node)) {
    let (handle, _) =
        scene.graph.find_by_name_from_root(name).unwrap_or_else(|| panic!("no node `{name}`"));
    change(&mut scene.graph[handle]);
    scene.graph.update_hierarchical_data();
}

/// Steps, and returns the last tick's line of the trace.
fn advance(run: &mut Run, devices: &mut Devices, ticks: u32) -> Value {
    (0..ticks).for_each(|_| run.step(devices));
    let mut line = Vec::new();
    run.write_trace(&mut line).expect("memory takes the line");
    serde_json::from_slice(&line).expect("the line is JSON")
}

fn vector(value: &Value) -> DVec3 {
    serde_json::from_value(value.clone()).expect("it is three numbers")
}
