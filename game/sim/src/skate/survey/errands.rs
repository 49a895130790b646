//! Places for goals in a level that nobody has set any in. The board has been to each, coming
//! from the start.

use super::lines::{Line, Outcome};
use crate::skate::board::RADIUS;
use crate::skate::{Start, Tuning};
use crate::terrain::Terrain;
use glam::DVec3;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f64::consts::TAU;

const LINES: usize = 160;
/// Of a line's ticks, one in this many is a candidate.
const STRIDE: usize = 10;
/// In metres: nothing is further than this from the start, or nearer.
const FURTHEST: f64 = 70.0;
const NEAREST: f64 = 3.0;
/// A place with something to ride this many metres from it counts as this many times as far from the others.
const BESIDE: f64 = 3.0;
const PREFERENCE: f64 = 6.0;
/// In metres over the rider's knees: room for a letter to hang in.
const HEADROOM: f64 = 1.0;

pub struct Errands {
    /// On the ground, spread out, and by things to ride. Each is the nearest to the one before.
    pub far: Vec<DVec3>,
    /// On level ground round the start.
    pub near: Vec<DVec3>,
    /// From 0 to 1: how much of what can be reached has something to ride beside it.
    pub richness: f64,
}

impl Errands {
    /// There are as many of each as `counts` asks for, if only on top of one another.
    pub fn around(terrain: &Terrain, tuning: &Tuning, start: Start, counts: [usize; 2]) -> Self {
        let reached = reached(terrain, tuning, start);
        let rated: Vec<(DVec3, bool)> =
            reached.iter().map(|place| (*place, is_by_a_feature(terrain, *place))).collect();
        let spread = |count: usize,
                      mut taken: Vec<DVec3>,
                      worth: &dyn Fn(f64, &(DVec3, bool)) -> f64| {
            let first = taken.len();
            for _ in 0..count {
                let score = |own: &&(DVec3, bool)| {
                    worth(
                        taken.iter().map(|other| other.distance(own.0)).fold(f64::MAX, f64::min),
                        own,
                    )
                };
                taken.push(
                    rated
                        .iter()
                        .max_by(|a, b| score(a).total_cmp(&score(b)))
                        .map_or(start.position, |(place, _)| *place),
                );
            }
            taken.split_off(first)
        };
        let mut far = spread(counts[0], vec![start.position], &|room, (_, is_by_one)| {
            if *is_by_one { room * PREFERENCE } else { room.min(12.0) }
        });
        for next in 0..far.len() {
            let from = next.checked_sub(1).map_or(start.position, |before| far[before]);
            far[next..].sort_by(|a, b| a.distance(from).total_cmp(&b.distance(from)));
        }
        let near = spread(counts[1], [&far[..], &[start.position]].concat(), &|room,
                                                                               (
            place,
            is_by_one,
        )| {
            room.min(8.0) - 0.4 * place.distance(start.position) - 3.0 * f64::from(*is_by_one)
        });
        let by_features = rated.iter().filter(|(_, is_by_one)| *is_by_one).count();
        Self { far, near, richness: by_features as f64 / rated.len().max(1) as f64 }
    }
}

/// Each line sets out from the start, or from a place on an earlier one.
fn reached(terrain: &Terrain, tuning: &Tuning, start: Start) -> Vec<DVec3> {
    let (mut random, mut places) = (Xoshiro256PlusPlus::seed_from_u64(0), vec![start.position]);
    for _ in 0..LINES {
        let position = places[random.random_range(0..places.len())];
        let line = Line::ride(
            terrain,
            tuning,
            Start { position, heading: random.random_range(0.0..TAU), speed: 0.0 },
        );
        let end =
            if line.outcome == Outcome::FallsOff { line.turning_point } else { line.path.len() };
        let is_fit = |place: &&DVec3| {
            let floor = terrain.ray(**place + DVec3::Y * RADIUS, DVec3::NEG_Y * 1.2 * RADIUS);
            (NEAREST..FURTHEST).contains(&place.distance(start.position))
                && floor.is_some_and(|floor| floor.surface.y > 0.97)
                && terrain
                    .sweep(**place + DVec3::Y * 2.0 * RADIUS, DVec3::Y * HEADROOM, RADIUS)
                    .is_none()
        };
        places.extend(line.path[..end].iter().step_by(STRIDE).filter(is_fit));
    }
    places.split_off(1)
}

fn is_by_a_feature(terrain: &Terrain, place: DVec3) -> bool {
    let way = |eighth: u32| DVec3::X.rotate_y(TAU * f64::from(eighth) / 8.0) * BESIDE;
    (0..8).any(|eighth| terrain.ray(place + DVec3::Y * 0.15, way(eighth)).is_some())
}
