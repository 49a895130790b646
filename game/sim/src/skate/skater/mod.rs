//! One rider. Each tick the tricks read the controls, the board moves, and the tricks judge it. Then
//! the rig and the camera read the board, and never write to it.

mod recovery;

pub(super) use recovery::is_lost;

use super::board::{Board, Intent};
use super::camera::{Camera, Subject, View};
use super::rig::{Cue, Pose, RestPose, Rig};
use super::tricks::{Evidence, Special, Tricks};
use super::world::World;
use super::{Event, Input, Start, Tuning};
use crate::terrain::Terrain;
use recovery::Recovery;

pub struct Skater {
    pub tuning: Tuning,
    board: Board,
    rig: Rig,
    camera: Camera,
    recovery: Recovery,
    tricks: Tricks,
    intent: Intent,
    start: Start,
    seed: u64,
    events: Vec<Event>,
}

impl Skater {
    pub fn new(terrain: &Terrain, rest: RestPose, tuning: Tuning, start: Start, seed: u64) -> Self {
        let board = Board::new(terrain, &tuning.board, start);
        Self {
            rig: Rig::new(rest, &board, &tuning.rig, seed),
            camera: Camera::new(terrain, &board, &tuning.camera),
            recovery: Recovery::new(start),
            tricks: Tricks::default(),
            intent: Intent::default(),
            events: Vec::with_capacity(32),
            board,
            tuning,
            start,
            seed,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tricks(&self) -> &Tricks {
        &self.tricks
    }

    /// What the board was asked to do in the last tick.
    pub fn intent(&self) -> Intent {
        self.intent
    }

    pub fn pose(&self) -> &Pose {
        self.rig.pose()
    }

    /// Whether it has fallen, and its board is on its way back.
    pub fn is_recalling_board(&self) -> bool {
        self.rig.is_recalling_board()
    }

    pub fn view(&self) -> View {
        self.camera.view()
    }

    /// What happened to it in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether it was put where it is in the last tick, and did not travel.
    pub fn has_respawned(&self) -> bool {
        self.events.contains(&Event::Respawn)
    }

    pub fn start(&self) -> Start {
        self.start
    }

    /// Facing open ground.
    pub(super) fn last_safe_place(&self, terrain: &Terrain) -> Start {
        self.recovery.facing_open_ground(terrain)
    }

    /// At rest at its start.
    pub(super) fn again(&self, terrain: &Terrain) -> Self {
        self.again_at(terrain, self.start)
    }

    pub(super) fn again_at(&self, terrain: &Terrain, start: Start) -> Self {
        let start = Start { speed: 0.0, ..start };
        Self::new(terrain, self.rig.rest().clone(), self.tuning.clone(), start, self.seed)
    }

    /// For what the world and the outing find that it did.
    pub(super) fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Makes the last safe ground the place that a respawn returns to.
    pub(super) fn mark(&mut self) -> Start {
        self.report(Event::Mark);
        self.recovery.mark()
    }

    pub(super) fn fill_special(&mut self) {
        self.tricks.special = Special { charge: 1.0, is_full: true };
    }

    /// Nothing more is banked.
    pub(super) fn stop_scoring(&mut self) {
        self.tricks.close();
    }

    pub(super) fn step(&mut self, input: &Input, world: &World) {
        let (input, terrain) = (input.within_sticks(), world.terrain());
        self.events.clear();
        if let Some(place) = self.recovery.watch(terrain, &self.board, &input) {
            return self.respawn(place, terrain);
        }

        self.intent = self.tricks.intend(&input, &self.board, &self.tuning.tricks);
        // Only the board's own tick follows a body that moves.
        if !self.recovery.is_holding() || self.board.is_near_a_body(terrain) {
            self.board.step(terrain, &self.tuning.board, &self.intent, &mut self.events);
        }
        if self.board.is_crushed() {
            let place = self.recovery.rescue(terrain);
            return self.respawn(place, terrain);
        }
        let tuning = &self.tuning;
        self.tricks.judge(Evidence {
            board: &mut self.board,
            input: &input,
            features: world.features(),
            terrain,
            toe_side: self.rig.rest().toe_side(),
            tuning: &tuning.tricks,
            bail: &tuning.board.bail,
            events: &mut self.events,
        });

        self.rig.step(&Cue {
            board: &self.board,
            intent: &self.intent,
            tricks: &self.tricks,
            events: &self.events,
            terrain,
            tuning,
        });
        let (pose, facing) = (self.rig.pose(), self.rig.rest().facing());
        let subject = Subject {
            head: pose.head.position,
            pelvis: pose.pelvis.position,
            trick_facing: self.tricks.doing().map(|_| pose.pelvis.rotation * facing),
        };
        self.camera.step(terrain, &self.board, subject, &input, &tuning.camera);
    }

    fn respawn(&mut self, place: Start, terrain: &Terrain) {
        self.board = Board::new(terrain, &self.tuning.board, place);
        self.rig.reset(&self.board, &self.tuning.rig);
        self.camera = Camera::new(terrain, &self.board, &self.tuning.camera);
        self.tricks.reset();
        self.report(Event::Respawn);
    }
}
