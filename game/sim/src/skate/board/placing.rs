//! Frees a board that is started in a surface, or inside a solid.

use super::{Air, Board, RADIUS, State};
use crate::terrain::Terrain;
use glam::DVec3;

/// A closed space whose walls are all nearer than this, in metres, is a solid and not a room.
const SMALLEST_ROOM: f64 = 8.0;
/// So is one with less room overhead than this, however wide.
const LOWEST_CEILING: f64 = 1.2;
const MOST_LAYERS: usize = 64;

impl Board {
    /// Climbs through one surface after another until there is room to ride.
    pub(super) fn get_clear(&mut self, terrain: &Terrain) {
        let top = terrain.bounds().map_or(0.0, |(_, high)| high.y);
        for _ in 0..MOST_LAYERS {
            let from = self.center;
            if self.leave_overlaps(terrain) && !self.is_shut_in(terrain) {
                return;
            }
            let roof = terrain.ray(from, DVec3::Y * (top + 1.0 - from.y).max(0.0));
            self.center = roof.map_or(from, |roof| roof.point) + DVec3::Y * RADIUS;
            self.tip_to(DVec3::Y);
            self.state = State::Air(Air::dropped());
        }
        self.center.y = top + RADIUS;
    }

    pub(super) fn leave_overlaps(&mut self, terrain: &Terrain) -> bool {
        (0..32).any(|_| {
            let overlap = terrain.nearest(self.center, RADIUS - 1e-9);
            overlap.inspect(|hit| self.center = hit.point + hit.normal * RADIUS).is_none()
        })
    }

    fn is_shut_in(&self, terrain: &Terrain) -> bool {
        let is_low = || terrain.ray(self.center, DVec3::Y * LOWEST_CEILING).is_some();
        terrain.enclosure(self.center).is_some_and(|furthest| furthest < SMALLEST_ROOM || is_low())
    }
}
