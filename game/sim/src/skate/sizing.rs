//! Whether a model is the size that skating wants, judged by its ramps and its steps.

use super::survey::faces;
use crate::terrain::{Terrain, joined_groups};
use glam::DVec3;
use std::ops::Range;

/// Each in metres: the sizes that can be skated, and the most usual.
const RAMP: (Range<f64>, f64) = (0.15..12.0, 2.5);
const STEP: (Range<f64>, f64) = (0.06..0.7, 0.17);
const WIDTH: (Range<f64>, f64) = (4.0..2000.0, 50.0);
/// In metres: what is already wide enough to skate is not advised to grow wider than this.
const WIDEST_ENLARGED: f64 = 500.0;
/// The heights of the normals of a ramp's faces.
const SLOPES: Range<f64> = 0.02..0.995;
/// A slope whose normal is nowhere lower than this can be of any height: it is a hill.
const HILL: f64 = 0.85;
/// A flight has at least this many steps.
const FEWEST_STEPS: usize = 3;
/// No more faces of each kind are looked at.
const MOST_FACES: usize = 200_000;

/// What shows that a model is in other units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Misfit {
    /// As in "its ramps are 42 m high".
    pub subject: &'static str,
    pub measure: &'static str,
    pub metres: f64,
    /// The power of ten that would bring it nearest to the usual size.
    pub factor: f64,
}

impl Misfit {
    /// One with no ramps and no steps is judged by its width.
    pub fn of(terrain: &Terrain) -> Option<Self> {
        let (low, high) = terrain.bounds()?;
        let evidence = [
            ramp_height(terrain).map(|metres| ("its ramps are", "high", metres, RAMP)),
            step_height(terrain).map(|metres| ("its steps are", "high", metres, STEP)),
        ];
        let mut evidence: Vec<_> = evidence.into_iter().flatten().collect();
        if evidence.is_empty() {
            evidence.push(("it is", "across", (high - low).max_element(), WIDTH));
        }
        if evidence.iter().any(|(.., metres, (plausible, _))| plausible.contains(metres)) {
            return None;
        }
        let (subject, measure, metres, (_, usual)) = evidence.swap_remove(0);
        let factor = 10_f64.powi((usual / metres).log10().round() as i32);
        // The facets of a statue are not ramps that have been shrunk.
        let width = (high - low).max_element();
        let are_details = factor > 1.0 && width > WIDTH.0.start && width * factor > WIDEST_ENLARGED;
        (!are_details).then_some(Self { subject, measure, metres, factor })
    }
}

/// Of the middle one. A ramp is sloping faces that meet along level edges, which hills seldom do.
fn ramp_height(terrain: &Terrain) -> Option<f64> {
    let slopes = faces(terrain).filter(|(normal, _)| SLOPES.contains(&normal.y.abs()));
    let slopes: Vec<_> =
        slopes.filter(|(_, corners)| has_level_edge(corners)).take(MOST_FACES).collect();
    let ramps = joined_groups(slopes, |(_, corners)| corners.map(|corner| corner.as_vec3()));
    let height = |faces: Vec<(DVec3, [DVec3; 3])>| {
        let heights = || faces.iter().flat_map(|(_, corners)| corners).map(|corner| corner.y);
        let height = heights().fold(f64::MIN, f64::max) - heights().fold(f64::MAX, f64::min);
        let is_a_hill = height > RAMP.0.end && faces.iter().all(|(normal, _)| normal.y > HILL);
        (faces.len() > 1 && !is_a_hill).then_some(height)
    };
    // Bevels are many and small, so each counts by the root of its height.
    median(ramps.filter_map(height).map(|height| (height, height.sqrt())).collect())
}

/// The rise of the longest run of walls of one height, each beginning where the last ends.
fn step_height(terrain: &Terrain) -> Option<f64> {
    let level = |normal: &DVec3| normal.y.abs() > SLOPES.end;
    let treads = faces(terrain).filter(|(normal, _)| level(normal)).take(MOST_FACES);
    let mut heights: Vec<f64> = treads.map(|(_, corners)| corners[0].y).collect();
    heights.sort_by(f64::total_cmp);
    let span = heights.last()? - heights.first()?;
    heights.dedup_by(|a, b| *a - *b <= 1e-4 * span);
    let rises: Vec<f64> = heights.windows(2).map(|pair| pair[1] - pair[0]).collect();
    let flight =
        rises.chunk_by(|a, b| (a - b).abs() < 0.02 * a).max_by_key(|flight| flight.len())?;
    (flight.len() >= FEWEST_STEPS).then(|| flight[0])
}

fn has_level_edge(&[a, b, c]: &[DVec3; 3]) -> bool {
    [a - b, b - c, c - a].iter().any(|edge| edge.y.abs() < 1e-3 * edge.length())
}

/// Of values, each with its weight.
fn median(mut weighed: Vec<(f64, f64)>) -> Option<f64> {
    weighed.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut left = weighed.iter().map(|(_, weight)| weight).sum::<f64>() / 2.0;
    let passes_half = |(_, weight): &(f64, f64)| {
        left -= weight;
        left <= 0.0
    };
    weighed.into_iter().find(passes_half).map(|(value, _)| value)
}
