//! Keeps the camera out of the terrain and out of the rider.

use super::{STEEPEST, arm};
use crate::motion::Spring;
use crate::terrain::Terrain;
use glam::{DVec2, DVec3};

/// The camera keeps this far from any surface, in metres: more than its near plane reaches.
const LENS_RADIUS: f64 = 0.2;
/// And this far from the rider's head and pelvis.
const PERSONAL_SPACE: f64 = 0.95;
/// With less boom than this, in metres, a place is cramped, and worth swinging away from.
const CRAMPED: f64 = 1.7;
/// Other elevations to try, and other directions, in radians. The last lift is for under a roof.
const LIFTS: [f64; 6] = [0.0, 0.3, 0.6, 0.9, 1.15, -0.3];
const SWINGS: [f64; 11] = [0.0, 0.5, -0.5, 1.0, -1.0, 1.57, -1.57, 2.2, -2.2, 3.0, -3.0];
/// Lifted further than this, it shows only the ground, and a swing is better.
const OVERHEAD: f64 = 0.65;
/// It gets ready for where the rider will be in this many seconds.
const LOOKAHEAD: f64 = 0.2;

/// How far the boom is swung and lifted to get round what is in its way.
#[derive(Default)]
pub(super) struct Dodge {
    swing: Spring,
    lift: Spring,
    /// What those two are easing toward.
    chosen: DVec2,
}

impl Dodge {
    pub fn at_once(terrain: &Terrain, foot: DVec3, usual: DVec2, length: f64) -> Self {
        let chosen = Self::default().choose(terrain, [foot; 2], usual, length);
        Self { swing: Spring::at(chosen.x), lift: Spring::at(chosen.y), chosen }
    }

    pub fn applied_to(&self, usual: DVec2) -> DVec2 {
        dodged(usual, DVec2::new(self.swing.value, self.lift.value))
    }

    pub fn step(
        &mut self,
        terrain: &Terrain,
        foot: DVec3,
        velocity: DVec3,
        usual: DVec2,
        length: f64,
    ) {
        let soon = free_point(terrain, foot, foot + velocity.with_y(0.0) * LOOKAHEAD);
        self.chosen = self.choose(terrain, [foot, foot.lerp(soon, 0.8)], usual, length);
        let is_urgent = room(terrain, foot, arm(self.applied_to(usual)) * CRAMPED) < 1.0;
        for (spring, wanted) in [(&mut self.swing, self.chosen.x), (&mut self.lift, self.chosen.y)]
        {
            let rate = if wanted.abs() > spring.value.abs() { 9.0 } else { 3.5 };
            spring.ease(wanted, if is_urgent { 24.0 } else { rate });
        }
    }

    /// The least lift that leaves most of the boom free, or else the dodge that is best for the
    /// least change. The boom is tried from both `feet`.
    fn choose(&self, terrain: &Terrain, feet: [DVec3; 2], usual: DVec2, length: f64) -> DVec2 {
        let free = |dodge: DVec2| {
            let [now, soon] =
                feet.map(|foot| room(terrain, foot, arm(dodged(usual, dodge)) * length));
            now.min(soon) * length
        };
        let lifts = LIFTS.map(|lift| DVec2::new(0.0, lift));
        if let Some(lift) = lifts[..4].iter().find(|lift| free(**lift) > 0.8 * length) {
            return *lift;
        }
        let merit = |dodge: DVec2| {
            let free = free(dodge);
            free.min(CRAMPED) * 3.0 + free * 0.3
                - 0.35 * dodge.x.abs()
                - 0.3 * dodge.y.abs()
                - 2.0 * (dodge.y - OVERHEAD).max(0.0)
                - 0.4 * dodge.distance(self.chosen)
        };
        let is_cramped = self.chosen.x != 0.0
            || lifts.iter().all(|lift| lift.y > OVERHEAD || free(*lift) < CRAMPED);
        let swings = &SWINGS[..if is_cramped { SWINGS.len() } else { 1 }];
        let dodges = swings.iter().flat_map(|swing| lifts.map(|lift| lift.with_x(*swing)));
        let rated = dodges.map(|dodge| (dodge, merit(dodge)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(DVec2::ZERO, |(dodge, _)| dodge)
    }
}

fn dodged(usual: DVec2, dodge: DVec2) -> DVec2 {
    DVec2::new(usual.x + dodge.x, (usual.y + dodge.y).min(STEEPEST))
}

/// The shortest boom along the unit `arm` whose tip is clear of these parts of the rider.
pub(super) fn least_boom(foot: DVec3, arm: DVec3, parts: [DVec3; 2]) -> f64 {
    let clear_of = |part: DVec3| {
        let (along, aside) = ((part - foot).dot(arm), (part - foot).reject_from_normalized(arm));
        along + (PERSONAL_SPACE.powi(2) - aside.length_squared()).max(0.0).sqrt()
    };
    parts.into_iter().map(clear_of).fold(0.0, f64::max)
}

/// The share of `reach` that the lens can travel from `from`.
pub(super) fn room(terrain: &Terrain, from: DVec3, reach: DVec3) -> f64 {
    terrain.sweep(from, reach, LENS_RADIUS).map_or(1.0, |hit| hit.fraction)
}

/// The share of the boom at which something comes between the lens and the head.
pub(super) fn sight(terrain: &Terrain, head: DVec3, foot: DVec3, reach: DVec3) -> f64 {
    let blocked = terrain.ray(head, foot + reach - head);
    // A head that leans through a wall is not worth closing in on.
    blocked.filter(|_| terrain.ray(foot, head - foot).is_none()).map_or(1.0, |hit| hit.fraction)
}

pub(super) fn free_point(terrain: &Terrain, from: DVec3, to: DVec3) -> DVec3 {
    from.lerp(to, room(terrain, from, to - from))
}
