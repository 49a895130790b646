//! How a park will ride, found by riding it: the real board, with no rider on it and no display.
//! What moves is taken where it stands.

mod arcs;
mod errands;
mod lines;
mod marks;
mod reach;
mod slots;

pub use arcs::Flight;
pub use errands::Errands;
pub use lines::{Line, Outcome, Survey};
pub use marks::Marks;
pub use reach::gap_fault;
pub use slots::Slot;

use super::board::{Board, BoardTuning, Intent, State};
use super::{Event, Start};
use crate::motion::heading_toward;
use crate::terrain::Terrain;
use glam::DVec3;

/// A board that is sent off to see what happens.
struct Probe<'a> {
    terrain: &'a Terrain,
    tuning: &'a BoardTuning,
    board: Board,
    last_ground: DVec3,
    events: Vec<Event>,
}

impl<'a> Probe<'a> {
    fn new(terrain: &'a Terrain, tuning: &'a BoardTuning, start: Start) -> Self {
        let board = Board::new(terrain, tuning, start);
        Self { terrain, tuning, board, last_ground: start.position, events: Vec::new() }
    }

    fn step(&mut self, intent: Intent) {
        self.events.clear();
        self.board.step(self.terrain, self.tuning, &intent, &mut self.events);
        if !self.is_flying() {
            self.last_ground = self.board.position();
        }
    }

    fn is_flying(&self) -> bool {
        matches!(self.board.state(), State::Air(_))
    }

    fn is_lost(&self) -> bool {
        super::skater::is_lost(self.terrain, &self.board, self.last_ground.y)
    }
}

/// Each triangle's unit normal, turned upward, and its corners.
pub(super) fn faces(terrain: &Terrain) -> impl Iterator<Item = (DVec3, [DVec3; 3])> {
    let (low, high) = terrain.bounds().unwrap_or_default();
    terrain.within(low - 1.0, high + 1.0).map(|corners| {
        let corners @ [a, b, c] = corners.map(DVec3::from);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        (if normal.y < 0.0 { -normal } else { normal }, corners)
    })
}

/// Each side's ends, and then the corner across from it.
fn sides([a, b, c]: [DVec3; 3]) -> [[DVec3; 3]; 3] {
    [[a, b, c], [b, c, a], [c, a, b]]
}
