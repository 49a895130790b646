//! Puts a rider who fell into the void or was crushed back on the last safe ground, and one who asks
//! at the start.

use crate::motion::heading_toward;
use crate::skate::board::{Board, State};
use crate::skate::start::LEVEL;
use crate::skate::{Input, Start};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use std::f64::consts::PI;

/// A fall with nothing below ends this far under the last ground, in metres.
const LONG_FALL: f64 = 9.0;
/// Safe ground goes on for this far ahead and behind, and to each side, in metres.
const END_MARGIN: f64 = 2.0;
const SIDE_MARGIN: f64 = 0.7;
/// A respawn turns round rather than face fewer clear metres than this.
const SHORT_RUN: usize = 8;
/// It turns inward from a void that is this many metres to one side.
const RIM: f64 = 3.0;

pub(super) struct Recovery {
    start: Start,
    safe: Start,
    /// The last place looked at, so that the ground is probed once a metre and not once a tick.
    surveyed: DVec3,
    last_ground_height: f64,
    was_asking: bool,
    attention: Attention,
}

/// A place that loses a rider who does nothing, such as a slope, would do so for ever.
#[derive(Clone, Copy, PartialEq)]
enum Attention {
    /// No control has been touched since the rider was put down.
    Idle,
    Riding,
    /// It was lost while idle, and is held still until a control is touched.
    Held,
}

impl Recovery {
    pub fn new(start: Start) -> Self {
        let start = Start { speed: 0.0, ..start };
        let position = start.position;
        Self {
            start,
            safe: start,
            surveyed: position,
            last_ground_height: position.y,
            was_asking: false,
            attention: Attention::Idle,
        }
    }

    /// Where to put the rider, if it must be moved this tick.
    pub fn watch(&mut self, terrain: &Terrain, board: &Board, input: &Input) -> Option<Start> {
        let asked = input.respawn && !self.was_asking;
        self.was_asking = input.respawn;
        if *input != Input::default() {
            self.attention = Attention::Riding;
        }
        if matches!(board.state(), State::Ground(_)) {
            self.last_ground_height = board.center().y;
            self.survey(terrain, board);
        } else if matches!(board.state(), State::Grind(_) | State::Wall(_)) {
            self.last_ground_height = board.center().y;
        }
        if asked {
            self.last_ground_height = self.start.position.y;
            Some(self.start)
        } else {
            is_lost(terrain, board, self.last_ground_height).then(|| {
                // Ground that was safe on the way holds the rider by itself.
                let is_hopeless = self.attention == Attention::Idle && self.safe == self.start;
                self.attention = if is_hopeless { Attention::Held } else { Attention::Idle };
                self.rescue(terrain)
            })
        }
    }

    pub fn is_holding(&self) -> bool {
        self.attention == Attention::Held
    }

    pub fn rescue(&mut self, terrain: &Terrain) -> Start {
        self.last_ground_height = self.safe.position.y;
        self.facing_open_ground(terrain)
    }

    /// Makes the last safe ground the place that a respawn returns to.
    pub fn mark(&mut self) -> Start {
        self.start = self.safe;
        self.start
    }

    fn survey(&mut self, terrain: &Terrain, board: &Board) {
        // A body may have gone from under this place, or come into it, by the time that it is needed.
        if board.is_near_a_body(terrain)
            || board.up().y < LEVEL
            || board.position().distance(self.surveyed) < 1.0
        {
            return;
        }
        self.surveyed = board.position();
        let (ahead, aside) =
            (board.forward() * END_MARGIN, board.forward().cross(DVec3::Y) * SIDE_MARGIN);
        let surrounded = [ahead, -ahead, aside, -aside]
            .iter()
            .all(|side| terrain.ray(board.center() + *side, DVec3::NEG_Y).is_some());
        if surrounded {
            let lead = board.lead();
            self.safe =
                Start { position: board.position(), heading: heading_toward(lead), speed: 0.0 };
        }
    }

    pub fn facing_open_ground(&self, terrain: &Terrain) -> Start {
        let turned = Start { heading: self.safe.heading + PI, ..self.safe };
        let ahead = self.safe.clear_run(terrain);
        let is_better = ahead < SHORT_RUN && turned.clear_run(terrain) > ahead;
        turned_from_the_rim(if is_better { turned } else { self.safe }, terrain)
    }
}

/// One who is put back facing along an edge steers over it again.
fn turned_from_the_rim(start: Start, terrain: &Terrain) -> Start {
    let has_ground = |side: f64| {
        let aside = DQuat::from_rotation_y(start.heading) * DVec3::X * side * RIM;
        terrain.ray(start.position + aside + DVec3::Y * RIM, DVec3::NEG_Y * LONG_FALL).is_some()
    };
    let inward = f64::from(has_ground(1.0)) - f64::from(has_ground(-1.0));
    let turned = |share: f64| Start { heading: start.heading + inward * share * PI, ..start };
    let mut ways = [0.25, 0.5, 0.125].map(turned).into_iter();
    ways.find(|way| way.clear_run(terrain) >= SHORT_RUN).unwrap_or(start)
}

pub(in crate::skate) fn is_lost(terrain: &Terrain, board: &Board, last_ground_height: f64) -> bool {
    let center = board.center();
    if center.y > last_ground_height - LONG_FALL {
        return false;
    }
    // A long jump to a lower island is over nothing for most of its way, but heading for something.
    let depth = terrain.bounds().map_or(0.0, |(low, _)| center.y - low.y);
    let velocity = board.velocity();
    let onward = velocity.with_y(0.0) * depth / (-velocity.y).max(1.0);
    let over_something = (0..=8)
        .map(|eighth| center + onward * f64::from(eighth) / 8.0)
        .any(|above| terrain.ray(above, DVec3::NEG_Y * (depth + 1.0)).is_some());
    depth < 0.0 || !over_something
}
