//! The moves, each ridden along +Z on a course of its own, by the same step as the game.

use super::Sample;
use crate::Rules;
use crate::skate::board::State;
use crate::skate::rig::RestPose;
use crate::skate::{Event, Input, Ride, Start, Tuning};
use crate::terrain::Terrain;
use crate::terrain::shape::{Rail, Shape};
use glam::{DVec3, Vec3};
use serde::Serialize;
use std::sync::Arc;
use strum_macros::{Display, EnumIter};

/// The tick at which the ollie and the flip pop, from a full crouch.
pub const POP_TICK: usize = 50;
/// In metres.
const FLOOR_REACH: f32 = 500.0;
const RAIL_HEIGHT: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Display, EnumIter, Serialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Move {
    Stand,
    Push,
    Carve,
    Ollie,
    Flip,
    Grind,
    Drop,
}

/// One move, ridden.
pub struct Take {
    pub of: Move,
    pub rest: RestPose,
    /// One for each tick.
    pub samples: Vec<Sample>,
    pub gravity: f64,
}

impl Move {
    pub(super) fn ride(self, rest: &RestPose, tuning: &Tuning) -> Take {
        let (height, speed, ticks) = match self {
            Self::Stand => (0.0, 0.0, 300),
            Self::Push => (0.0, 0.0, 420),
            Self::Carve => (0.0, 5.0, 120),
            Self::Ollie | Self::Flip => (0.0, 5.0, 150),
            Self::Grind => (0.7, 6.0, 120),
            Self::Drop => (2.0, 3.0, 120),
        };
        let start = Start { position: DVec3::Y * height, heading: 0.0, speed };
        let mut ride = Ride::new(Arc::new(self.course()), rest.clone(), tuning.clone(), start, 0);
        let step = |tick: usize| {
            ride.step(&self.controls(tick, ride.tricks().balance().unwrap_or(0.0)));
            Sample::of(&ride)
        };
        let samples = (0..ticks).map(step).collect();
        Take { of: self, rest: rest.clone(), samples, gravity: tuning.board.gravity }
    }

    /// The ends of the rail's middle line, if it has one.
    pub fn rail(self) -> Option<[Vec3; 2]> {
        (self == Self::Grind).then(|| [0.0, 6.0].map(|along| Vec3::new(0.0, RAIL_HEIGHT, along)))
    }

    fn course(self) -> Terrain {
        let [a, b, c, d] = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
            .map(|(x, z)| Vec3::new(x, 0.0, z) * FLOOR_REACH);
        let rail = |ends: [Vec3; 2]| Shape::Rail(Rail { points: ends.into(), ..Rail::default() });
        let rail = self.rail().map(|ends| rail(ends).surface()).unwrap_or_default();
        Terrain::new(rail.corners().chain([[a, b, c], [a, c, d]]))
    }

    fn controls(self, tick: usize, tilt: f64) -> Input {
        let (idle, ollie) = (Input::default(), (10..POP_TICK).contains(&tick));
        match self {
            Self::Stand | Self::Drop => idle,
            Self::Push => Input { push: tick >= 10, ..idle },
            Self::Carve => Input { steer: if tick < 60 { 0.5 } else { -0.5 }, ..idle },
            Self::Ollie => Input { ollie, ..idle },
            Self::Flip => Input { ollie, flip: tick == POP_TICK + 3, ..idle },
            Self::Grind => {
                Input { grind: tick < 30, steer: (-3.0 * tilt).clamp(-1.0, 1.0), ..idle }
            }
        }
    }
}

impl Take {
    /// Whether the move happened, with no fall.
    pub(super) fn was_done(&self) -> bool {
        let events = || self.samples.iter().flat_map(|sample| &sample.events);
        let has_happened = match self.of {
            Move::Stand | Move::Carve => true,
            Move::Push => self.samples.iter().any(|sample| sample.is_foot_down(&self.rest)),
            Move::Ollie | Move::Drop => events().any(|event| matches!(event, Event::Land { .. })),
            Move::Flip => events().any(|event| matches!(event, Event::Trick { .. })),
            Move::Grind => {
                self.samples.iter().any(|sample| matches!(sample.state, State::Grind(_)))
            }
        };
        has_happened && !events().any(|event| matches!(event, Event::Bail | Event::Respawn))
    }
}
