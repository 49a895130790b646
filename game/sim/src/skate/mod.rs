//! Skating: the board moves, then the rig and the camera read it. Neither writes to it.

pub mod board;
pub mod camera;
pub mod feature;
mod input;
mod recovery;
pub mod rig;
mod start;
mod trace;

pub use input::Input;
pub use start::{Start, StartFault};

use crate::{Rules, terrain::Terrain};
use board::{Board, BoardTuning};
use camera::{Camera, CameraTuning, View};
use feature::Placed;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use recovery::Recovery;
use rig::{Pose, RestPose, Rig, RigTuning};
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tuning {
    /// How the board handles.
    pub board: BoardTuning,
    /// How the body moves on it.
    pub rig: RigTuning,
    /// How the view follows.
    pub camera: CameraTuning,
}

/// Something that happened during a tick.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    Ollie,
    /// `impact` is the speed into the surface, in m/s.
    Land {
        impact: f64,
    },
    Respawn,
    /// `feature` counts from 0, in the order of the scene's nodes.
    Collect {
        feature: usize,
    },
}

/// One rider in one level.
pub struct Ride {
    terrain: Arc<Terrain>,
    tuning: Tuning,
    board: Board,
    rig: Rig,
    camera: Camera,
    recovery: Recovery,
    features: Arc<[Placed]>,
    collected: Vec<bool>,
    events: Vec<Event>,
}

impl Ride {
    pub fn new(
        terrain: Arc<Terrain>,
        rest: RestPose,
        tuning: Tuning,
        start: Start,
        seed: u64,
    ) -> Self {
        let board = Board::new(&terrain, &tuning.board, start);
        Self {
            rig: Rig::new(rest, &board, &tuning.rig, seed),
            camera: Camera::new(&terrain, &board, &tuning.camera),
            recovery: Recovery::new(start),
            features: Arc::default(),
            collected: Vec::new(),
            events: Vec::with_capacity(4),
            board,
            terrain,
            tuning,
        }
    }

    pub fn with_features(self, features: Arc<[Placed]>) -> Self {
        Self { collected: vec![false; features.len()], features, ..self }
    }

    /// The features that have not been collected.
    pub fn features(&self) -> impl Iterator<Item = &Placed> {
        self.features
            .iter()
            .zip(&self.collected)
            .filter(|(_, gone)| !**gone)
            .map(|(placed, _)| placed)
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn pose(&self) -> &Pose {
        self.rig.pose()
    }

    pub fn view(&self) -> View {
        self.camera.view()
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }
}

impl Rules for Ride {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        let input = input.within_sticks();
        let (terrain, tuning) = (&*self.terrain, &self.tuning);
        self.events.clear();
        if let Some(place) = self.recovery.watch(terrain, &self.board, input.respawn) {
            self.board = Board::new(terrain, &tuning.board, place);
            self.rig.reset(&self.board, &tuning.rig);
            self.camera = Camera::new(terrain, &self.board, &tuning.camera);
            self.events.push(Event::Respawn);
            return;
        }
        self.board.step(terrain, &tuning.board, &input, &mut self.events);
        self.rig.step(&self.board, &input, &self.events, &tuning.rig);
        let body = self.rig.pose().pelvis.position;
        for (feature, placed) in self.features.iter().enumerate() {
            if !self.collected[feature] && placed.position.distance(body) < 1.2 {
                self.collected[feature] = true;
                self.events.push(Event::Collect { feature });
            }
        }
        self.camera.step(
            terrain,
            &self.board,
            self.rig.pose().head.position,
            &input,
            &tuning.camera,
        );
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self)
    }
}
