//! Finds a way through a level of Tongue by trying short moves and keeping the most promising.

use driftlight_sim::Rules;
use driftlight_sim::tongue::{Climb, Input, Layout, TILE, cell_at};
use glam::{DVec2, IVec2};
use std::collections::{HashMap, HashSet, VecDeque};

/// Each move lasts about a person's reaction, so that what is found can be done by hand.
const MOVE_TICKS: usize = 12;
const MOST_MOVES: usize = 400;
const KEPT: usize = 250;

#[derive(Clone)]
struct Attempt {
    climb: Climb,
    ticks: Vec<Input>,
}

pub fn finish(climb: Climb) -> Result<Vec<Input>, &'static str> {
    let distances = tiles_to_exit(climb.layout());
    let mut attempts = vec![Attempt { climb, ticks: Vec::new() }];
    for _ in 0..MOST_MOVES {
        let tried = attempts
            .iter()
            .flat_map(|from| moves(from).into_iter().filter_map(|input| from.after(input)));
        attempts = tried.collect();
        if let Some(done) = attempts.iter().find(|attempt| attempt.climb.progress().finished) {
            return Ok(done.ticks.clone());
        }
        attempts.sort_by_cached_key(|attempt| {
            let distance = distances.get(&attempt.cell()).copied().unwrap_or(i32::MAX);
            let caught = attempt.climb.progress().caught.iter().filter(|caught| **caught).count();
            distance - 4 * caught as i32
        });
        let mut seen = HashSet::new();
        attempts.retain(|attempt| {
            let pace = (attempt.climb.frog().velocity / 120.0).round().as_ivec2();
            seen.insert((attempt.cell(), pace, attempt.climb.tongue().hold().is_some()))
        });
        attempts.truncate(KEPT);
    }
    Err("no way to the exit was found")
}

impl Attempt {
    fn cell(&self) -> IVec2 {
        cell_at(self.climb.frog().bounds().center())
    }

    /// `None` if the frog is hurt.
    fn after(&self, input: Input) -> Option<Self> {
        let mut next = self.clone();
        for _ in 0..MOVE_TICKS {
            next.climb.step(&input);
            next.ticks.push(input);
        }
        (next.climb.is_in_play() || next.climb.progress().finished).then_some(next)
    }
}

/// Only what a keyboard can do: eight ways to aim.
fn moves(from: &Attempt) -> Vec<Input> {
    let last = from.ticks.last().copied().unwrap_or_default();
    let ways = [[1.0, 0.0], [1.0, 1.0], [0.0, 1.0], [-1.0, 1.0], [-1.0, 0.0]].map(DVec2::from);
    let aims = if last.grapple { std::slice::from_ref(&last.aim) } else { &ways };
    let runs = [1.0, 0.0, -1.0].map(|run| Input { run, aim: last.aim, ..Input::default() });
    let with_buttons = |input: Input| {
        let shots = aims.iter().map(move |aim| Input { aim: *aim, grapple: true, ..input });
        [input, Input { jump: true, ..input }].into_iter().chain(shots)
    };
    runs.into_iter().flat_map(with_buttons).collect()
}

fn tiles_to_exit(layout: &Layout) -> HashMap<IVec2, i32> {
    let bounds = layout.grid.bounds();
    let rows = cell_at(bounds.low).y + 2..cell_at(bounds.high).y + 4;
    let mut pending: VecDeque<(IVec2, i32)> =
        layout.exits.iter().map(|exit| (cell_at(*exit + DVec2::Y * TILE / 2.0), 0)).collect();
    let mut distances = HashMap::new();
    while let Some((cell, distance)) = pending.pop_front() {
        if rows.contains(&cell.y) && !layout.grid.is_solid(cell) && !distances.contains_key(&cell) {
            distances.insert(cell, distance);
            pending.extend(
                [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y]
                    .map(|way| (cell + way, distance + 1)),
            );
        }
    }
    distances
}
