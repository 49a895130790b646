//! A scene that the engine goes on running: its scripts, animations and particles.
//!
//! It has an engine to itself, with no window, which is stepped once a tick. The window's engine
//! follows the wall clock, and would run it differently on every machine and differently from `sim`.

use super::Library;
use driftlight_sim::TICK;
use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::engine::{ApplicationLoopController, Engine};
use fyrox::fxhash::FxHashSet;
use fyrox::scene::graph::{Graph, GraphUpdateSwitches};
use fyrox::scene::{Scene, node::Node, particle_system::ParticleSystem};
use std::cell::Cell;

pub(crate) struct LiveScene {
    engine: Engine,
    scene: Handle<Scene>,
}

impl LiveScene {
    pub fn new(library: &Library, mut scene: Scene) -> Self {
        // The rules move whatever is loose.
        scene.graph.physics.enabled.set_value_silent(false);
        scene.graph.physics2d.enabled.set_value_silent(false);
        scene.enabled.set_value_silent(true);
        let mut engine = library.engine();
        crate::platform::load_registry(&engine.resource_manager);
        let scene = engine.scenes.add(scene);
        engine.register_scripted_scene(scene);
        Self { engine, scene }
    }

    pub fn graph(&self) -> &Graph {
        &self.engine.scenes[self.scene].graph
    }

    pub fn graph_mut(&mut self) -> &mut Graph {
        &mut self.engine.scenes[self.scene].graph
    }

    /// One tick.
    pub fn step(&mut self) {
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        self.engine.update(TICK as f32, controller, &mut 0.0, Default::default());
        // Animations move their nodes after the engine has worked out where everything is.
        self.graph_mut().update_hierarchical_data();
    }

    /// In place of a tick. The graph queues a message for each change to a node, until it is updated.
    pub fn settle(&mut self) {
        self.update_only(Default::default());
    }

    /// One tick in which only particles move.
    pub fn step_particles(&mut self) {
        let systems =
            self.graph().linear_iter().filter(|node| node.cast::<ParticleSystem>().is_some());
        self.update_only(systems.map(|node| node.handle()).collect());
    }

    fn update_only(&mut self, nodes: FxHashSet<Handle<Node>>) {
        let switches = GraphUpdateSwitches {
            node_overrides: Some(nodes),
            delete_dead_nodes: false,
            physics: false,
            physics2d: false,
            ..Default::default()
        };
        self.graph_mut().update(Vector2::repeat(1.0), TICK as f32, switches);
    }
}
