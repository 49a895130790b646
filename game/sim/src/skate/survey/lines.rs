//! Straight lines from random places, ridden by someone who pushes, pumps and hops what is low.

use super::{Probe, faces};
use crate::skate::board::{Board, Intent, RADIUS, State};
use crate::skate::{Start, Tuning};
use crate::terrain::Terrain;
use glam::DVec3;
use rand::distr::weighted::WeightedIndex;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f64::consts::TAU;

/// In ticks: a line's length, unless it is in the air then; and the plain rolling that is dull.
const LENGTH: u32 = 360;
const DULL: u32 = 180;
/// The heights of the normals of the steepest floor to start on, and of ground that is plain.
const STEEPEST: f64 = 0.95;
const PLAIN: f64 = 0.995;
/// In metres: a start has this much room overhead, and level ground this far ahead and to each side.
const HEADROOM: f64 = 2.0;
const ELBOW_ROOM: f64 = 1.2;
/// Places tried for each line, before a level is taken to have no more floor.
const TRIES: usize = 200;
/// An obstacle this many seconds ahead is hopped, if it is no higher than this many metres.
const REACTION: f64 = 0.35;
const HOP: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Flows,
    FallsOff,
    Hits,
    FindsNothing,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// Where the wheels are after each tick.
    pub path: Vec<DVec3>,
    pub outcome: Outcome,
    /// The place in the path of the edge that it fell from, the hit, or the start of the plain rolling.
    pub turning_point: usize,
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub lines: Vec<Line>,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::Flows, Self::FallsOff, Self::Hits, Self::FindsNothing];

    /// What the riders do.
    pub fn words(self) -> &'static str {
        match self {
            Self::Flows => "flow",
            Self::FallsOff => "fall off",
            Self::Hits => "hit something",
            Self::FindsNothing => "find nothing to do",
        }
    }
}

impl Survey {
    /// It has fewer lines than `count` only if the level has hardly any floor.
    pub fn of(terrain: &Terrain, tuning: &Tuning, count: usize, seed: u64) -> Self {
        let floors: Vec<_> = faces(terrain).filter(|(normal, _)| normal.y > STEEPEST).collect();
        let areas = floors.iter().map(|(_, [a, b, c])| (b - a).cross(c - a).length());
        let Ok(by_area) = WeightedIndex::new(areas) else { return Self { lines: Vec::new() } };
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let starts = (0..TRIES * count).map(|_| {
            let (_, [a, b, c]) = floors[random.sample(&by_area)];
            let position = a.lerp(b.lerp(c, random.random()), random.random::<f64>().sqrt());
            Start {
                position,
                heading: random.random_range(0.0..TAU),
                speed: 0.7 * tuning.board.push_speed,
            }
        });
        let starts = starts.filter(|start| has_room(terrain, start)).take(count);
        Self { lines: starts.map(|start| Line::ride(terrain, tuning, start)).collect() }
    }

    /// From 0 to 1.
    pub fn share(&self, outcome: Outcome) -> f64 {
        let count = self.lines.iter().filter(|line| line.outcome == outcome).count();
        count as f64 / self.lines.len().max(1) as f64
    }
}

impl Line {
    pub(super) fn ride(terrain: &Terrain, tuning: &Tuning, start: Start) -> Self {
        let mut probe = Probe::new(terrain, &tuning.board, start);
        let (mut path, mut last_grounded, mut last_feature) = (vec![start.position], 0, 0);
        let (mut tick, mut has_hopped) = (0, false);
        let (outcome, turning_point) = loop {
            let pop = should_hop(&probe.board, terrain);
            has_hopped = pop || (has_hopped && probe.is_flying());
            probe.step(Intent {
                push: true,
                lean: 1.0,
                crouch: !pop,
                pop,
                grind: has_hopped,
                ..Intent::default()
            });
            path.push(probe.board.position());
            tick += 1;
            if !probe.is_flying() {
                last_grounded = tick;
            }
            if !is_on_plain_ground(&probe.board) {
                last_feature = tick;
            }
            if probe.is_lost() {
                break (Outcome::FallsOff, last_grounded);
            } else if probe.board.slam() > tuning.tricks.stumble_speed {
                break (Outcome::Hits, tick);
            } else if tick - last_feature >= DULL {
                break (Outcome::FindsNothing, last_feature);
            } else if tick >= if probe.is_flying() { 3 * LENGTH } else { LENGTH } {
                break (Outcome::Flows, tick);
            }
        };
        Self { path, outcome, turning_point: turning_point as usize }
    }
}

fn is_on_plain_ground(board: &Board) -> bool {
    matches!(board.state(), State::Ground(_)) && board.up().y > PLAIN
}

fn should_hop(board: &Board, terrain: &Terrain) -> bool {
    let ahead = |lift: f64| {
        terrain.sweep(board.center() + DVec3::Y * lift, board.velocity() * REACTION, RADIUS)
    };
    is_on_plain_ground(board)
        && ahead(0.05).is_some_and(|hit| hit.surface.y < 0.5)
        && ahead(HOP).is_none()
}

/// The top of a ledge, a wall or a bench is no place to begin, and nor is the ground inside a ramp.
fn has_room(terrain: &Terrain, start: &Start) -> bool {
    let (center, across) =
        (start.position + DVec3::Y * (RADIUS + 0.03), start.facing().cross(DVec3::Y));
    let goes_on =
        |way: DVec3| terrain.ray(center + way * ELBOW_ROOM, DVec3::NEG_Y * 2.0 * RADIUS).is_some();
    terrain.nearest(center, RADIUS).is_none()
        && terrain.ray(center, DVec3::Y * HEADROOM).is_none()
        && [start.facing(), across, -across].into_iter().all(goes_on)
        && terrain.enclosure(center).is_none()
}
