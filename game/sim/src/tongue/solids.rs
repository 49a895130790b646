//! What stops the frog and its tongue: the tiles, and the things that are near.

use super::grid::SKIN;
use super::{Bounds, Grid, Tile};
use glam::DVec2;

#[derive(Clone, Copy)]
pub(super) struct Solids<'a> {
    pub grid: &'a Grid,
    /// The tongue holds any of them.
    pub boxes: &'a [Bounds],
}

impl Solids<'_> {
    pub fn is_clear(&self, bounds: &Bounds) -> bool {
        self.grid.is_clear(bounds)
            && !self.boxes.iter().any(|own| own.grown(-SKIN).overlaps(bounds))
    }

    /// How much of `distance` a box can move along one axis.
    pub fn sweep(&self, bounds: &Bounds, axis: usize, distance: f64) -> f64 {
        let gap = |own: &Bounds| {
            let is_in_line = own.low[1 - axis] + SKIN < bounds.high[1 - axis]
                && bounds.low[1 - axis] + SKIN < own.high[1 - axis];
            let gap = if distance > 0.0 {
                own.low[axis] - bounds.high[axis]
            } else {
                bounds.low[axis] - own.high[axis]
            };
            (is_in_line && gap > -SKIN).then(|| gap.max(0.0))
        };
        self.boxes
            .iter()
            .filter_map(gap)
            .fold(self.grid.sweep(bounds, axis, distance).abs(), f64::min)
            .copysign(distance)
    }

    pub fn ray(&self, from: DVec2, direction: DVec2, reach: f64) -> Option<(DVec2, Tile)> {
        let tile = self.grid.ray(from, direction, reach);
        let entry = |own: &Bounds| {
            let [near, far] = [own.low, own.high].map(|corner| (corner - from) / direction);
            let [enters, leaves] = [near.min(far).max_element(), near.max(far).min_element()];
            (enters <= leaves && leaves >= 0.0).then(|| enters.max(0.0))
        };
        let furthest = tile.map_or(reach, |(pos, _)| pos.distance(from));
        let nearest =
            self.boxes.iter().filter_map(entry).filter(|away| *away <= furthest).reduce(f64::min);
        nearest.map(|away| (from + direction * away, Tile::Rock)).or(tile)
    }
}
