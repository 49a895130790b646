//! Finds ramps to come down in, by feeling the terrain with rays. Nothing is marked, so it works in any model.

use crate::terrain::{Hit, Terrain};
use glam::DVec3;
use std::iter::successors;

/// The heights of the normals of the gentlest slope that may lead up to a lip, and of the gentlest lip, 44°.
const SLOPE: f64 = 0.93;
const GENTLEST_LIP: f64 = 0.72;
/// The ground is looked at this often, and this far down, in metres.
const STRIDE: f64 = 0.3;
const DEPTH: f64 = 12.0;
/// A ramp is climbed in this many steps of this many metres.
const CLIMBS: usize = 70;
const CLIMB: f64 = 0.08;

/// The top of a ramp.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lip {
    /// As far out as any coping juts.
    pub point: DVec3,
    /// Level, toward the ramp's foot.
    pub outward: DVec3,
    /// The normal of its steepest face.
    pub surface: DVec3,
}

impl Lip {
    /// The first within `reach` along `way` whose ramp falls away in that direction.
    pub fn beyond(terrain: &Terrain, from: DVec3, way: DVec3, reach: f64) -> Option<Self> {
        let places =
            (1..=(reach / STRIDE) as u32).map(|step| from + way * STRIDE * f64::from(step));
        let falls_away = |ground: &Hit| {
            ground.normal.y < SLOPE && ground.normal.with_y(0.0).normalize().dot(way) > 0.3
        };
        let mut slopes =
            places.filter_map(|place| terrain.ray(place, DVec3::NEG_Y * DEPTH)).filter(falls_away);
        // A tube of coping falls away too, but is not a ramp.
        slopes.by_ref().take(3).find_map(|slope| Self::above(terrain, slope))
    }

    /// Where a wall at this height comes back after a break, within `reach` along `way`.
    pub fn after_a_break(
        terrain: &Terrain,
        from: DVec3,
        [way, outward]: [DVec3; 2],
        reach: f64,
    ) -> Option<Self> {
        let places =
            (1..=(reach / STRIDE) as u32).map(|step| from + way * STRIDE * f64::from(step));
        let walls = places.map(|place| {
            // It may stand further out than the first, or further back.
            terrain
                .ray(place + outward, -outward * 2.5)
                .filter(|wall| wall.normal.dot(outward) > 0.5)
        });
        // Not at its very end, where the board would clip its side.
        let wall = walls.skip_while(Option::is_some).flatten().nth(2)?;
        Self::above(terrain, wall)
    }

    /// The same lip as near to `place` as it goes on.
    pub fn slid_toward(self, terrain: &Terrain, place: DVec3) -> Self {
        let along = DVec3::Y.cross(self.outward);
        let slide = along * (place - self.point).dot(along);
        let goes_on = |share: &f64| {
            let beside = self.point
                + slide * *share
                + slide.normalize_or_zero() * STRIDE
                + self.outward * STRIDE;
            let wall = terrain.ray(beside - DVec3::Y * 0.2, -self.outward * (STRIDE + 0.15));
            wall.is_some_and(|wall| {
                wall.normal.with_y(0.0).normalize_or_zero().dot(self.outward) > 0.97
            })
        };
        let share = [0.25, 0.5, 0.75, 1.0].into_iter().take_while(goes_on).last().unwrap_or(0.0);
        Self { point: self.point + slide * share, ..self }
    }

    fn above(terrain: &Terrain, slope: Hit) -> Option<Self> {
        let outward = slope.normal.with_y(0.0).normalize();
        let higher = |last: &Hit| {
            terrain.ray(last.point + DVec3::Y * CLIMB + outward * 0.2, -outward * 0.45)
        };
        let (mut point, mut surface, mut steps) = (slope.point, slope.normal, 0);
        for wall in successors(Some(slope), higher).take(CLIMBS) {
            // Near the top, nothing that juts out is forgotten.
            let jut = (point - wall.point).dot(outward).max(0.0) * f64::from(surface.y < 0.2);
            point = wall.point + outward * jut;
            surface = if (0.0..surface.y).contains(&(wall.normal.y + 1e-3)) {
                wall.normal
            } else {
                surface
            };
            steps += 1;
        }
        let lower = terrain.ray(point + outward * 0.5, DVec3::NEG_Y * DEPTH);
        let is_ramp =
            lower.is_some_and(|lower| lower.normal.y < SLOPE && lower.normal.dot(outward) > 0.0);
        (surface.y < GENTLEST_LIP && steps < CLIMBS && is_ramp).then_some(Self {
            point: point + DVec3::Y * CLIMB / 2.0,
            outward,
            surface,
        })
    }
}
