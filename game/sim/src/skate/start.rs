//! Where a ride begins, and whether that is a fit place.

use super::board::{Board, BoardTuning, Intent, RADIUS};
use crate::terrain::Terrain;
use glam::{DVec3, Vec3};
use std::f64::consts::FRAC_PI_4;
use std::iter::successors;

/// A start is looked for under a grid this many a side, and this many triangles, this many floors down.
const GRID: u32 = 15;
const SAMPLES: usize = 150;
const STOREYS: usize = 8;
/// The heights of the normals of the steepest floor to start on, and of one that a board rests on.
const STEEPEST: f64 = 0.5;
const LEVEL: f64 = 0.9999;
/// Metres clear all round that are enough, and within which there should be something to ride.
const ELBOW_ROOM: usize = 5;
const COMPANY: f64 = 30.0;
/// Room that a found start would like overhead and ahead, in metres.
const HEADROOM: f64 = 2.0;
const RUN_UP: f64 = 12.0;
/// A start that takes longer than this to lose its rider leaves time to play.
const IDLE_TICKS: u32 = 900;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Start {
    /// Where the wheels are.
    pub position: DVec3,
    /// In radians: 0 faces +Z and π/2 faces +X.
    pub heading: f64,
    pub speed: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StartFault {
    #[error("it is over the void, with nothing to land on")]
    OverTheVoid,
    #[error("it is inside a solid; move it up into the open")]
    InsideSolid,
}

impl Start {
    pub(super) fn facing(&self) -> DVec3 {
        DVec3::new(self.heading.sin(), 0.0, self.heading.cos())
    }

    pub fn fault(&self, terrain: &Terrain) -> Option<StartFault> {
        if terrain.enclosure(self.position + DVec3::Y * RADIUS).is_some() {
            return Some(StartFault::InsideSolid);
        }
        let lowest = terrain.bounds().map_or(self.position.y, |(low, _)| low.y);
        let fall = DVec3::NEG_Y * ((self.position.y - lowest).max(0.0) + 2.0 * RADIUS);
        let landing = terrain.sweep(self.position + DVec3::Y * RADIUS, fall, RADIUS);
        landing.is_none().then_some(StartFault::OverTheVoid)
    }

    /// Whether a rider who does nothing here falls off the level.
    #[doc(hidden)]
    pub fn rolls_into_the_void(&self, terrain: &Terrain) -> bool {
        let (tuning, lowest) =
            (BoardTuning::default(), terrain.bounds().map_or(0.0, |(low, _)| low.y));
        let (mut board, mut events) = (Board::new(terrain, &tuning, *self), Vec::new());
        (0..IDLE_TICKS).any(|_| {
            board.step(terrain, &tuning, &Intent::default(), &mut events);
            board.center().y < lowest
        })
    }

    /// Open, level ground near something to ride, facing its longest clear run.
    pub fn find(terrain: &Terrain) -> Option<Self> {
        let rated = floors(terrain).into_iter().map(|(position, level)| {
            let starts = [7, 5, 3, 1, 6, 2, 4, 0].map(|eighth| Self {
                position,
                heading: f64::from(eighth) * FRAC_PI_4,
                speed: 0.0,
            });
            let runs = starts.map(|start| start.clear_run(terrain));
            let elbow_room = runs.iter().min().map_or(0, |least| *least.min(&ELBOW_ROOM));
            // A roof, or a plane far below the park, is open too, but has nothing on it.
            let has_company = starts.iter().any(|start| {
                terrain.ray(position + DVec3::Y * RADIUS, start.facing() * COMPANY).is_some()
            });
            let is_under_sky = terrain.ray(position + DVec3::Y * RADIUS, DVec3::Y * 1e3).is_none();
            let best =
                starts.into_iter().zip(runs).max_by_key(|(_, run)| *run).map(|(start, _)| start);
            (
                best,
                (
                    elbow_room > 1,
                    level,
                    has_company,
                    is_under_sky,
                    elbow_room,
                    runs.iter().sum::<usize>(),
                ),
            )
        });
        rated.max_by_key(|(_, rating)| *rating)?.0
    }

    /// Whole metres of unobstructed ground ahead, up to `RUN_UP`.
    pub(super) fn clear_run(&self, terrain: &Terrain) -> usize {
        let center = self.position + DVec3::Y * RADIUS;
        let open = terrain.ray(center, self.facing() * RUN_UP).map_or(1.0, |hit| hit.fraction);
        let ahead =
            (1..=(open * RUN_UP) as u32).map(|metres| center + self.facing() * f64::from(metres));
        ahead.take_while(|above| terrain.ray(*above, DVec3::NEG_Y * HEADROOM).is_some()).count()
    }
}

/// Places with room to stand, each with whether it is level. Some are under a grid, to sample by
/// area, and some on chosen triangles, to find a park that is small within its bounds.
fn floors(terrain: &Terrain) -> Vec<(DVec3, bool)> {
    let Some((low, high)) = terrain.bounds() else { return Vec::new() };
    let share = |step: u32| (f64::from(step) + 0.5) / f64::from(GRID);
    let grid = (0..GRID * GRID)
        .map(|cell| low + (high - low) * DVec3::new(share(cell % GRID), 0.0, share(cell / GRID)));
    let sampled = terrain.triangles().iter().step_by(terrain.triangles().len().div_ceil(SAMPLES));
    let middles = sampled.map(|corners| corners.iter().sum::<Vec3>().as_dvec3() / 3.0);
    let mut found = Vec::new();
    for column in middles.chain(grid) {
        let below = |from: DVec3| terrain.ray(from, DVec3::Y * (low.y - 1.0 - from.y));
        for floor in successors(below(column.with_y(high.y + 1.0)), |floor| {
            below(floor.point - DVec3::Y * 1e-3)
        })
        .take(STOREYS)
        {
            let center = floor.point + floor.surface * (RADIUS + 1e-3);
            let has_room = floor.surface.y > STEEPEST
                && terrain.nearest(center, RADIUS).is_none()
                && terrain.ray(center, DVec3::Y * HEADROOM).is_none();
            if has_room && terrain.enclosure(center).is_none() {
                found.push((floor.point, floor.surface.y > LEVEL));
            }
        }
    }
    found
}
