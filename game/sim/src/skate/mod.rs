//! Skating: the board moves, then the rig and the camera read it. Neither writes to it.

pub mod board;
pub mod camera;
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
pub enum Event {
    Ollie,
    /// `impact` is the speed into the surface, in m/s.
    Land {
        impact: f64,
    },
    Respawn,
}

/// One rider in one level.
pub struct Ride {
    terrain: Arc<Terrain>,
    tuning: Tuning,
    board: Board,
    rig: Rig,
    camera: Camera,
    recovery: Recovery,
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
            events: Vec::with_capacity(4),
            board,
            terrain,
            tuning,
        }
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
