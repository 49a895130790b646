//! Skating. Each tick the tricks read the controls, the board moves, and the tricks judge it. Then
//! the rig, the camera and the props read the board, and never write to it.

pub mod board;
pub mod camera;
pub mod feature;
mod input;
pub mod outing;
mod props;
mod recovery;
pub mod rig;
mod snapshot;
mod start;
mod trace;
pub mod tricks;

pub use input::Input;
pub use props::{CONE_HEIGHT, CONE_RADIUS, CRATE_SIDE};
pub use snapshot::{Snapshot, Touch};
pub use start::{Start, StartFault};

use crate::{Rules, terrain::Terrain};
use board::{Board, BoardTuning, Intent};
use camera::{Camera, CameraTuning, Subject, View};
use feature::Placed;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::DQuat;
use props::Props;
use recovery::Recovery;
use rig::{Cue, Frame, Pose, RestPose, Rig, RigTuning};
use std::sync::Arc;
use tricks::{Evidence, Name, Trick, TrickTuning, Tricks};

/// What is this near the pelvis, in metres, is collected.
const GRASP: f64 = 1.3;

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tuning {
    /// How the board handles.
    pub board: BoardTuning,
    /// How forgiving tricks are.
    pub tricks: TrickTuning,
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
    /// A prop has been hit.
    Knock {
        feature: usize,
    },
    /// The board has caught an edge.
    Catch,
    Revert,
    /// A near miss.
    Wobble,
    Bail,
    /// One has ended and joined the combo. `points` are after any repeats.
    Trick {
        name: Name,
        points: u32,
        #[serde(skip)]
        trick: Trick,
    },
    /// One has been banked. `points` are its total.
    Combo {
        points: u64,
        multiplier: u32,
    },
    /// A beacon's goal has been met.
    Goal {
        feature: usize,
    },
    Gate {
        feature: usize,
    },
    Portal {
        feature: usize,
    },
    /// The place to respawn at has been set.
    Mark,
    /// A lesson of the tutorial has been passed.
    Lesson,
    Finish,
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
    /// For each feature: whether it has been collected or passed, or has no part in this outing.
    gone: Vec<bool>,
    props: Option<Props>,
    tricks: Tricks,
    intent: Intent,
    start: Start,
    seed: u64,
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
            gone: Vec::new(),
            props: None,
            tricks: Tricks::default(),
            intent: Intent::default(),
            events: Vec::with_capacity(32),
            board,
            terrain,
            tuning,
            start,
            seed,
        }
    }

    pub fn with_features(self, features: Arc<[Placed]>) -> Self {
        Self {
            gone: vec![false; features.len()],
            props: Props::new(&features, &self.terrain),
            features,
            ..self
        }
    }

    /// The same ride, at rest at its beginning.
    pub fn again(&self) -> Self {
        Self::new(
            self.terrain.clone(),
            self.rig.rest().clone(),
            self.tuning.clone(),
            Start { speed: 0.0, ..self.start },
            self.seed,
        )
        .with_features(self.features.clone())
    }

    pub fn features(&self) -> &[Placed] {
        &self.features
    }

    /// Where a feature is now. `None` once it is gone.
    pub fn feature_frame(&self, feature: usize) -> Option<Frame> {
        let placed = self.features.get(feature).filter(|_| !self.gone[feature])?;
        let own =
            Frame { position: placed.position, rotation: DQuat::from_rotation_y(placed.heading) };
        Some(self.props.as_ref().and_then(|props| props.frame(feature)).unwrap_or(own))
    }

    pub fn tricks(&self) -> &Tricks {
        &self.tricks
    }

    /// What the board was asked to do in the last tick.
    pub fn intent(&self) -> Intent {
        self.intent
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn tuning_mut(&mut self) -> &mut Tuning {
        &mut self.tuning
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

    fn collect(&mut self) {
        let body = self.rig.pose().pelvis.position;
        for (feature, placed) in self.features.iter().enumerate() {
            if placed.feature.is_treasure()
                && !self.gone[feature]
                && placed.position.distance(body) < GRASP
            {
                self.gone[feature] = true;
                self.events.push(Event::Collect { feature });
            }
        }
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
            self.tricks.reset();
            self.events.push(Event::Respawn);
            return;
        }
        self.intent = self.tricks.intend(&input, &self.board);
        self.board.step(terrain, &tuning.board, &self.intent, &mut self.events);
        self.tricks.judge(Evidence {
            board: &mut self.board,
            input: &input,
            features: &self.features,
            tuning: &tuning.tricks,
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
            trick_facing: self.tricks.doing().map(|_| pose.pelvis.rotation * facing),
        };
        self.camera.step(terrain, &self.board, subject, &input, &tuning.camera);
        if let Some(props) = &mut self.props {
            props.step(&self.board, tuning.board.gravity, &mut self.events);
        }
        self.collect();
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self)
    }
}
