//! Where a ride begins, and whether that is a fit place.

use super::board::{Board, BoardTuning, Intent, RADIUS};
use crate::terrain::Terrain;
use glam::{DVec3, Vec3};
use std::cmp::Reverse;
use std::f64::consts::FRAC_PI_4;
use std::iter::successors;

/// A start is looked for under a grid this many a side, and this many triangles, this many floors down.
const GRID: u32 = 15;
const SAMPLES: usize = 150;
const STOREYS: usize = 8;
/// The heights of the normals of the steepest floor to start on, and of one that a board rests on.
const STEEPEST: f64 = 0.5;
pub(super) const LEVEL: f64 = 0.9999;
/// The cosine of the angle within which a ramp is met head on.
const SQUARE: f64 = 0.92;
/// Metres clear all round that are enough, and within which there should be something to ride.
const ELBOW_ROOM: usize = 5;
const COMPANY: f64 = 30.0;
/// Room that a found start would like overhead and ahead, in metres.
const HEADROOM: f64 = 2.0;
const RUN_UP: f64 = 12.0;
/// In metres: floors this far apart are different ones; a level one strays no further than this; and it is felt at this spacing.
const ANOTHER_LEVEL: f64 = 0.2;
const EVEN: f64 = 0.05;
const FLOOR_STEP: f64 = 0.25;
/// In metres, between riders who start together.
const SPACING: f64 = 1.1;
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

    /// Open, level ground near something to ride, facing its longest clear run, or a ramp if
    /// that run leads to nothing.
    pub fn find(terrain: &Terrain) -> Option<Self> {
        let places = Place::all_in(terrain);
        let open = places.iter().max_by_key(|place| place.openness)?;
        // The sea round a park is open too, and has the park for company.
        let best = places.iter().max_by_key(|place| (place.promise(), place.openness))?;
        let is_elsewhere = (best.floor.y - open.floor.y).abs() > ANOTHER_LEVEL;
        let place = if is_elsewhere && best.promise() > open.promise() { best } else { open };
        let longest = place.outlooks.iter().max_by_key(|outlook| outlook.run)?;
        // The longest run in a half-pipe is out of its open end.
        let at_ramps = place
            .outlooks
            .iter()
            .filter(|outlook| longest.ahead.is_none() && outlook.is_square_to_a_ramp);
        Some(at_ramps.max_by_key(|outlook| outlook.run).unwrap_or(longest).start)
    }

    /// For something that stands alone on bare ground, within these corners: with a straight run-up to
    /// a ramp, or at least facing it.
    #[doc(hidden)]
    pub fn beside(terrain: &Terrain, [low, high]: [DVec3; 2]) -> Self {
        let places = Place::all_in(terrain).into_iter();
        let places =
            places.filter(|place| place.openness.is_level && place.floor.y < low.y + ANOTHER_LEVEL);
        let rating = |outlook: &Outlook| {
            let (_, away) =
                outlook.ahead.filter(|(slope, _)| is_ramp(*slope) && outlook.run > 1)?;
            Some((outlook.is_square_to_a_ramp, Reverse(((away - RUN_UP).abs() * 100.0) as u32)))
        };
        let rated = places
            .flat_map(|place| place.outlooks)
            .filter_map(|outlook| Some((rating(&outlook)?, outlook.start)));
        let before_it = DVec3::new(low.x.midpoint(high.x), low.y, low.z - RUN_UP / 2.0);
        rated
            .max_by_key(|(rating, _)| *rating)
            .map_or(Self { position: before_it, ..Self::default() }, |(_, start)| start)
    }

    /// Whether some level floor is `across` metres wide each way. What stands on it does not count.
    #[doc(hidden)]
    pub fn has_floor(terrain: &Terrain, across: f64) -> bool {
        let is_floor = |place: DVec3| {
            let hit = terrain.ray(place + DVec3::Y * EVEN, DVec3::NEG_Y * 2.0 * EVEN);
            hit.is_some_and(|hit| hit.surface.y > 0.999)
        };
        let spans = |floor: DVec3, way: DVec3| {
            let steps = (across / FLOOR_STEP).ceil() as u32;
            let reach = |way: DVec3| {
                (1..=steps)
                    .take_while(|step| is_floor(floor + way * FLOOR_STEP * f64::from(*step)))
                    .count()
            };
            reach(way) + reach(-way) + 1 >= steps as usize
        };
        floors(terrain).into_iter().any(|(floor, _)| {
            is_floor(floor) && [DVec3::X, DVec3::Z].into_iter().all(|way| spans(floor, way))
        })
    }

    /// This start, and more beside it or behind it on the same floor. Where there is no room, they share it.
    #[doc(hidden)]
    pub fn abreast(self, terrain: &Terrain, count: usize) -> Vec<Self> {
        let (center, ahead) = (self.position + DVec3::Y * RADIUS, self.facing());
        let drop_from = |center: DVec3| {
            terrain.ray(center, DVec3::NEG_Y * 1e3).map(|floor| center.y - floor.point.y)
        };
        let is_fit = |offset: &DVec3| {
            let drops = [center, center + *offset].map(drop_from);
            let is_level =
                drops[0].is_none_or(|own| drops[1].is_some_and(|other| (own - other).abs() < EVEN));
            is_level && terrain.sweep(center + DVec3::Y * EVEN, *offset, RADIUS).is_none()
        };
        let offsets = [
            (1.0, 0.0),
            (-1.0, 0.0),
            (2.0, 0.0),
            (-2.0, 0.0),
            (0.0, 1.5),
            (1.0, 1.5),
            (-1.0, 1.5),
            (0.0, 3.0),
            (0.0, -1.5),
        ];
        let offsets = offsets
            .map(|(aside, behind)| (ahead.cross(DVec3::Y) * aside - ahead * behind) * SPACING);
        let others = offsets.into_iter().filter(is_fit).chain(std::iter::repeat(DVec3::ZERO));
        let moved = |offset: DVec3| Self { position: self.position + offset, ..self };
        [self].into_iter().chain(others.map(moved)).take(count).collect()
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

/// Somewhere to stand, and what it is like to look round from there.
struct Place {
    floor: DVec3,
    outlooks: [Outlook; 8],
    openness: Openness,
}

#[derive(Clone, Copy)]
struct Outlook {
    start: Start,
    run: usize,
    /// The height of the normal of what is in the way, and how many metres off it is.
    ahead: Option<(f64, f64)>,
    is_square_to_a_ramp: bool,
}

/// What matters most comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Openness {
    can_move: bool,
    is_level: bool,
    /// A roof, or a plane far below the park, is open too, but has nothing on it.
    has_company: bool,
    is_under_sky: bool,
    elbow_room: usize,
    runs: usize,
    /// In whole metres from the middle. It counts only on a bare floor, where all else is equal.
    centrality: Reverse<u32>,
}

impl Place {
    fn all_in(terrain: &Terrain) -> Vec<Self> {
        let place = |(floor, is_level): (DVec3, bool)| {
            let center = floor + DVec3::Y * RADIUS;
            let outlooks = [7, 5, 3, 1, 6, 2, 4, 0].map(|eighth| {
                let start =
                    Start { position: floor, heading: f64::from(eighth) * FRAC_PI_4, speed: 0.0 };
                let hit = terrain.ray(center, start.facing() * COMPANY);
                let ahead = hit.map(|hit| (hit.surface.y, hit.fraction * COMPANY));
                let is_square_to_a_ramp = hit.is_some_and(|hit| {
                    is_ramp(hit.surface.y)
                        && hit.surface.with_y(0.0).normalize_or_zero().dot(-start.facing()) > SQUARE
                });
                Outlook { start, run: start.clear_run(terrain), ahead, is_square_to_a_ramp }
            });
            let runs = outlooks.map(|outlook| outlook.run);
            let elbow_room = runs.into_iter().fold(ELBOW_ROOM, usize::min);
            let has_company = outlooks.iter().any(|outlook| outlook.ahead.is_some());
            let middle = terrain
                .bounds()
                .filter(|_| !has_company)
                .map_or(floor, |(low, high)| low.midpoint(high));
            let openness = Openness {
                can_move: elbow_room > 1,
                is_level,
                has_company,
                is_under_sky: terrain.ray(center, DVec3::Y * 1e3).is_none(),
                elbow_room,
                runs: runs.iter().sum(),
                centrality: Reverse((floor - middle).with_y(0.0).length() as u32),
            };
            Self { floor, outlooks, openness }
        };
        floors(terrain).into_iter().map(place).collect()
    }

    /// Whether it has a ramp to ride at, and whether it is walled in, as a park is.
    fn promise(&self) -> (bool, bool) {
        let Openness { can_move, is_level, is_under_sky, .. } = self.openness;
        let slopes = || self.outlooks.iter().filter_map(|outlook| Some(outlook.ahead?.0));
        let is_fit = can_move && is_level && is_under_sky;
        (
            is_fit && slopes().any(is_ramp),
            is_fit && self.openness.runs >= 8 * ELBOW_ROOM && slopes().count() >= 7,
        )
    }
}

fn is_ramp(normals_height: f64) -> bool {
    normals_height > STEEPEST
}

/// Places with room to stand, each with whether it is level. Some are under a grid, to sample by
/// area, and some on chosen triangles, to find a park that is small within its bounds.
fn floors(terrain: &Terrain) -> Vec<(DVec3, bool)> {
    let Some((low, high)) = terrain.bounds() else { return Vec::new() };
    let share = |step: u32| (f64::from(step) + 0.5) / f64::from(GRID);
    let grid = (0..GRID * GRID)
        .map(|cell| low + (high - low) * DVec3::new(share(cell % GRID), 0.0, share(cell / GRID)));
    let stride = terrain.triangles().len().div_ceil(SAMPLES).max(1);
    let sampled = terrain.triangles().iter().step_by(stride);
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
