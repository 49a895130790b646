//! After a move along the ground: is the board still on it, and which way is up?

use super::{Board, RADIUS, Tick};
use crate::motion::cosine;
use crate::terrain::{Among, Hit, Terrain};
use glam::DVec3;

/// No crest sharper than 46° is followed in one tick.
const SHARPEST_CREST: f64 = 0.69;
/// A face that falls away within this many metres is part of a bump, such as a tube of coping.
const SHORTEST_SURFACE: f64 = 0.1;
/// An edge that tilts the contact by less than 1.5° is a seam or a hairline gap.
const SEAM: f64 = 0.99966;
/// Faces within 5° of each other are one surface with a step in it.
const PARALLEL: f64 = 0.996;

/// The heights of the normals of faces that hold a board between them: too steep to push on.
const CREASE_FACE: std::ops::Range<f64> = 0.03..0.66;
/// A board this near the second face, in metres, rests on it.
const CREASE_REACH: f64 = 2e-3;

#[derive(Clone, Copy)]
pub(super) struct Footing {
    pub center: DVec3,
    pub up: DVec3,
}

impl Board {
    pub(super) fn find_footing(&mut self, reach: f64, tick: &Tick) -> Option<Footing> {
        let down = -self.up * reach;
        let hit = self.probe(Among::All, tick.terrain, down)?;
        let center = self.center + down * hit.fraction;
        let up = if let Some(up) = self.straddle(center, hit.normal, tick) {
            up
        } else if self.is_on_surface(&hit, tick.terrain) {
            self.can_follow(hit.normal, SHARPEST_CREST, tick).then_some(hit.normal)?
        } else {
            self.up_on_edge(&hit, reach, tick)?
        };
        let falls_off = up.y < -0.05 && self.velocity.length() < tick.tuning.ground.loop_speed;
        (!falls_off).then_some(Footing { center, up })
    }

    /// The up of a board that rests in a crease, where it stands across both faces and not on one.
    pub(super) fn straddle(&self, center: DVec3, first: DVec3, tick: &Tick) -> Option<DVec3> {
        let downhill = DVec3::NEG_Y.reject_from_normalized(first).try_normalize()?;
        if !CREASE_FACE.contains(&first.y)
            || self.velocity.dot(downhill).abs() > tick.tuning.ground.crest_speed
        {
            return None;
        }
        let second = tick.terrain.sweep(center, downhill * CREASE_REACH, RADIUS)?.normal;
        let crease =
            first.cross(second).try_normalize().filter(|_| CREASE_FACE.contains(&second.y))?;
        let up = DVec3::Y.reject_from_normalized(crease).try_normalize()?;
        let is_between = first.cross(up).dot(up.cross(second)) > 0.0;
        (is_between
            && self.velocity.reject_from_normalized(crease).length()
                < tick.tuning.ground.crest_speed)
            .then_some(up)
    }

    /// Whether a hit is on something to ride along, rather than on an edge or a bump.
    pub(super) fn is_on_surface(&self, hit: &Hit, terrain: &Terrain) -> bool {
        hit.on_face() && (hit.normal.dot(self.up) > SEAM || self.goes_on(hit, terrain))
    }

    fn goes_on(&self, hit: &Hit, terrain: &Terrain) -> bool {
        let onward =
            self.velocity.reject_from_normalized(hit.normal).normalize_or_zero() * SHORTEST_SURFACE;
        terrain
            .sweep(hit.point + hit.normal * RADIUS + onward, -hit.normal * 0.01, RADIUS)
            .is_some()
    }

    fn can_follow(&self, surface: DVec3, sharpest: f64, tick: &Tick) -> bool {
        surface.dot(self.up) > sharpest
            && self.velocity.dot(surface) < tick.tuning.ground.crest_speed
    }

    fn up_on_edge(&self, edge: &Hit, reach: f64, tick: &Tick) -> Option<DVec3> {
        let tilt = edge.normal.dot(self.up);
        if tilt > SEAM {
            return Some(self.up);
        }
        // Positive when leaving the edge behind, negative when climbing onto it.
        let outward_speed =
            self.velocity.dot(edge.normal.reject_from_normalized(self.up).normalize());
        let under_wheels = tick.terrain.ray(self.center, -self.up * (RADIUS + reach));
        let face_below = |sharpest| {
            under_wheels.is_some_and(|face| self.can_follow(face.normal, sharpest, tick))
        };
        // Climbing turns the board only onto a ridge, which goes on rising.
        if face_below(PARALLEL) || (outward_speed < 0.0 && !self.goes_on(edge, tick.terrain)) {
            return Some(self.up);
        }

        let held_by_gravity = outward_speed.powi(2) <= tick.tuning.gravity * edge.normal.y * RADIUS;
        let rolls_round = outward_speed < 0.0
            || held_by_gravity
            || face_below(cosine(tick.tuning.ground.gentlest_launch))
            || self.drops_in(edge, outward_speed, tick);
        (tilt > SHARPEST_CREST && rolls_round).then_some(edge.normal)
    }

    fn drops_in(&self, edge: &Hit, outward_speed: f64, tick: &Tick) -> bool {
        // Tipping in gathers speed, so it is the speed at the top that is judged.
        let gathered = 2.0 * tick.tuning.gravity * RADIUS * (1.0 - edge.normal.y);
        let slow = outward_speed.powi(2) - gathered < tick.tuning.drop_in_speed.powi(2);
        let outward = edge.normal.with_y(0.0).normalize_or_zero();
        let ramp_below = || {
            let below = tick.terrain.ray(
                edge.point + outward * RADIUS,
                DVec3::NEG_Y * tick.tuning.ground.drop_in_depth,
            );
            below.is_some_and(|ramp| ramp.normal.dot(outward) > 0.25)
        };
        slow && edge.normal.y < self.up.y && ramp_below()
    }
}
