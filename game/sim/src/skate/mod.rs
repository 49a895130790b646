//! Skating, in three parts: a world that riders share, one or more skaters in it, and the outing
//! that decides their goals and its outcome. A [`Ride`] is the first two.

pub mod board;
pub mod camera;
#[doc(hidden)]
pub mod career;
#[doc(hidden)]
pub mod coach;
pub mod feature;
#[doc(hidden)]
pub mod humanoid;
mod input;
pub mod outing;
#[doc(hidden)]
pub mod party;
#[doc(hidden)]
pub mod pilot;
mod ride;
pub mod rig;
#[doc(hidden)]
pub mod rig_test;
#[doc(hidden)]
pub mod sizing;
#[doc(hidden)]
pub mod skater;
mod snapshot;
mod start;
#[doc(hidden)]
pub mod survey;
mod trace;
pub mod tricks;
#[doc(hidden)]
pub mod world;

pub use input::Input;
pub use ride::Ride;
pub use snapshot::{Snapshot, Touch};
pub use start::{Start, StartFault};
pub use world::props::{CONE_HEIGHT, CONE_RADIUS, CRATE_SIDE};

use board::BoardTuning;
use camera::CameraTuning;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use rig::RigTuning;
use tricks::{Name, Trick, TrickTuning};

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
    /// A loose rigid body has been hit. `body` counts from 0, in the order of the scene's nodes.
    #[doc(hidden)]
    Scatter {
        body: usize,
    },
    /// The board has taken to a wall.
    #[doc(hidden)]
    Wall,
    /// A knock has lost the combo. It comes with a wobble.
    #[doc(hidden)]
    Stumble,
    /// The special meter has filled.
    #[doc(hidden)]
    Special,
    /// A gate that needs a trick has been passed without one.
    #[doc(hidden)]
    Penalty,
}
