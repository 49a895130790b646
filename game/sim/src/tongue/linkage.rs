//! One spring of the tongue: a point of unit mass that hangs from the one before it.

use super::{Bounds, Grid, LinkTuning, TongueTuning};
use crate::TICK;
use glam::DVec2;

/// The box that keeps a linkage's end out of the tiles: as thick as the tongue.
const GIRTH: f64 = 2.0;
/// The share of its sliding speed that an end keeps after a tick on a surface.
const SLIDE: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Heavy,
    Medium,
    Light,
}

#[derive(Clone, Copy, Debug)]
pub struct Linkage {
    pub kind: Kind,
    pub end: DVec2,
    pub(super) velocity: DVec2,
}

impl Linkage {
    pub fn tuning<'a>(&self, tuning: &'a TongueTuning) -> &'a LinkTuning {
        match self.kind {
            Kind::Heavy => &tuning.heavy,
            Kind::Medium => &tuning.medium,
            Kind::Light => &tuning.light,
        }
    }

    /// `target` is the mouth, or the end of the linkage before.
    pub(super) fn step(
        &mut self,
        target: DVec2,
        clamped: bool,
        grid: &Grid,
        tuning: &TongueTuning,
    ) {
        let (link, span) = (self.tuning(tuning), self.end - target);
        let spring = span.normalize_or_zero() * (link.rest_length - span.length()) * link.stiffness;
        self.velocity += (spring - self.velocity * link.damping - DVec2::Y * tuning.gravity) * TICK;

        // An end that a shot or a clamp left in a tile is free until it is out.
        let collides = grid.is_clear(&self.bounds());
        for axis in [0, 1] {
            let wanted = self.velocity[axis] * TICK;
            let moved = if collides { grid.sweep(&self.bounds(), axis, wanted) } else { wanted };
            self.end[axis] += moved;
            if moved != wanted {
                self.velocity[axis] = 0.0;
                self.velocity[1 - axis] *= SLIDE;
            }
        }
        if clamped {
            self.end = target + (self.end - target).clamp_length_max(link.max_length);
        }
        if collides && !grid.is_clear(&self.bounds()) {
            self.climb_out(target, grid);
        }
    }

    /// Backs toward the target as far as it takes to be clear of the tiles.
    fn climb_out(&mut self, target: DVec2, grid: &Grid) {
        let places =
            [0.25, 0.5, 0.75, 1.0].map(|share| Self { end: self.end.lerp(target, share), ..*self });
        *self = places.into_iter().find(|place| grid.is_clear(&place.bounds())).unwrap_or(*self);
    }

    fn bounds(&self) -> Bounds {
        Bounds::sized(self.end - GIRTH / 2.0, DVec2::splat(GIRTH))
    }
}
