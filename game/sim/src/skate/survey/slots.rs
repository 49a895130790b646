//! Narrow openings between two surfaces, which are hard to see and stop a board that crosses them.

use super::{Probe, faces, heading_toward, sides};
use crate::skate::Start;
use crate::skate::board::{BoardTuning, Intent, RADIUS};
use crate::terrain::Terrain;
use glam::DVec3;

/// In metres. A wider opening is plain to see, and is taken to be meant.
const WIDEST: f64 = 0.9;
/// In metres: the shortest edge looked at, the step along one, and the length reported as one slot.
const SHORTEST: f64 = 0.3;
const STRIDE: f64 = 2.0;
const ONE_SLOT: f64 = 12.0;
/// Its two sides are within this many metres of one height.
const LEVEL: f64 = 0.2;
/// In m/s, and in ticks.
const SPEEDS: [f64; 3] = [1.5, 3.0, 6.0];
const CROSSING: u32 = 70;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    /// Facing each other across it.
    pub sides: [DVec3; 2],
}

impl Slot {
    pub fn all_in(terrain: &Terrain, tuning: &BoardTuning) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for (_, corners) in faces(terrain).filter(|(normal, _)| normal.y > 0.8) {
            for [from, to, across] in
                sides(corners).into_iter().filter(|[from, to, _]| from.distance(*to) > SHORTEST)
            {
                let outward = (to - from).cross(DVec3::Y).normalize();
                let outward = outward * outward.dot(from - across).signum();
                let count = (from.distance(to) / STRIDE).ceil().min(100.0);
                for step in 0..count as u32 {
                    let edge = from.lerp(to, (f64::from(step) + 0.5) / count);
                    if let Some(slot) = Self::beside(terrain, edge, outward)
                        && !found.iter().any(|known| known.runs_on_to(edge))
                        && slot.stops_a_board(terrain, tuning)
                    {
                        found.push(slot);
                    }
                }
            }
        }
        found
    }

    pub fn width(&self) -> f64 {
        self.across().length()
    }

    pub fn middle(&self) -> DVec3 {
        self.sides[0].midpoint(self.sides[1])
    }

    fn across(&self) -> DVec3 {
        (self.sides[1] - self.sides[0]).with_y(0.0)
    }

    fn runs_on_to(&self, place: DVec3) -> bool {
        let offset = place - self.middle();
        offset.length() < ONE_SLOT && offset.dot(self.across().normalize()).abs() < WIDEST
    }

    fn beside(terrain: &Terrain, edge: DVec3, outward: DVec3) -> Option<Self> {
        let ground_at = |metres: f64, reach: f64| {
            terrain.ray(edge + outward * metres + DVec3::Y * reach, DVec3::NEG_Y * 2.0 * reach)
        };
        if ground_at(0.01, 0.05).is_some() {
            return None;
        }
        let mut steps = (1..=(WIDEST / 0.03) as u32).map(|step| 0.03 * f64::from(step));
        let roughly = steps.find(|metres| ground_at(*metres, LEVEL).is_some())?;
        let mut finer = [0.019, 0.009, 0.0].into_iter();
        let far_side = finer.find_map(|back| ground_at(roughly - back, LEVEL))?;
        let width = (far_side.point - edge).dot(outward);
        // A rail is not a side, and nor is the next tread of a stair.
        let is_broad =
            |metres: f64| ground_at(metres, LEVEL).is_some_and(|ground| ground.surface.y > 0.8);
        let has_room = terrain.nearest(edge + DVec3::Y * (RADIUS + 0.1), RADIUS).is_none();
        (width > 0.04 && is_broad(-0.15) && is_broad(width + 0.15) && has_room)
            .then_some(Self { sides: [edge, far_side.point] })
    }

    fn stops_a_board(&self, terrain: &Terrain, tuning: &BoardTuning) -> bool {
        let (way, edge) = (self.across().normalize(), self.sides[0]);
        let is_stopped = |speed: f64| {
            let start = Start { position: edge - way * 0.05, heading: heading_toward(way), speed };
            let mut probe = Probe::new(terrain, tuning, start);
            !(0..CROSSING).any(|_| {
                probe.step(Intent::default());
                (probe.board.center() - edge).dot(way) > self.width() + 0.1
            })
        };
        terrain.enclosure(edge + DVec3::Y * RADIUS).is_none() && SPEEDS.into_iter().any(is_stopped)
    }
}
