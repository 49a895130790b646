//! Which tiles take the paint, and which keep it.

use super::{Event, Happening, Room};
use crate::motion::nearest_on_path;
use glam::DVec2;

impl Room {
    /// Whether a tile is there and bare, and its turn has come. Its switch may still be off.
    #[doc(hidden)]
    pub fn is_due(&self, tile: usize) -> bool {
        let (rule, painted) = (self.layout.tree.tile(tile), &self.attempt.painted);
        !painted[tile]
            && self.devices.pose(rule.owner).is_present
            && rule.order.and_then(|(_, before)| before).is_none_or(|before| painted[before])
    }

    /// From 1 as it is painted to 0 as it fades. `None` if it will not.
    #[doc(hidden)]
    pub fn wetness(&self, tile: usize) -> Option<f64> {
        let (_, left) = self.devices.wet.iter().find(|(wet, _)| *wet == tile)?;
        Some(f64::from(*left) / f64::from(self.layout.tree.tile(tile).fading?.1))
    }

    /// Along the body's way from where it was.
    pub(super) fn brush(&mut self, from: DVec2) {
        self.devices.wet.retain_mut(|(tile, left)| {
            *left = left.saturating_sub(1);
            self.attempt.painted[*tile] = *left > 0;
            self.happenings.extend((*left == 0).then_some(Happening::Fade { tile: *tile }));
            *left > 0
        });
        for tile in 0..self.layout.tiles.len() {
            let Some(block) =
                self.is_due(tile).then(|| self.devices.tile(&self.layout, tile)).flatten()
            else {
                continue;
            };
            let brush = nearest_on_path(from, self.attempt.body, block.center);
            let is_lit =
                || self.devices.pose(self.layout.tree.tile(tile).owner).switch != Some(false);
            if block.distance(brush) < self.tuning.blob.brush_radius && is_lit() {
                self.paint(tile);
            }
        }
    }

    fn paint(&mut self, tile: usize) {
        self.attempt.painted[tile] = true;
        self.events.push(Event::Paint { tile });
        let Some((device, ticks)) = self.layout.tree.tile(tile).fading else { return };
        let is_fellow = |other: usize| {
            let rule = self.layout.tree.tile(other);
            rule.fading == Some((device, ticks))
                && self.layout.tree.first_stage(rule.owner) <= self.devices.stage
        };
        if (0..self.layout.tiles.len())
            .any(|other| !self.attempt.painted[other] && is_fellow(other))
        {
            return self.devices.wet.push((tile, ticks));
        }
        self.devices.wet =
            self.devices.wet.iter().copied().filter(|(wet, _)| !is_fellow(*wet)).collect();
        self.happenings.push(Happening::Dry { device });
    }

    /// Whether this tick's paint has left nothing bare before a later stage.
    pub(super) fn is_stage_done(&self) -> bool {
        let tree = &self.layout.tree;
        let bare = self.attempt.painted.iter().enumerate().filter(|(_, painted)| !**painted);
        let mut stages = bare.map(|(tile, _)| tree.first_stage(tree.tile(tile).owner)).peekable();
        stages.peek().is_some() && stages.all(|stage| stage > self.devices.stage)
    }
}
