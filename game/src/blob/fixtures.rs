//! Draws a room's tiles, pads and walls as the devices have them, between any two ticks.

use super::effects::Effects;
use super::{Palette, device_look, look};
use crate::render::Ink;
use driftlight_sim::blob::device::Device;
use driftlight_sim::blob::{Block, Room};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;

/// Ticks that a stage takes to grow in.
const UNFOLDING: f64 = 24.0;

pub(super) struct Fixtures<'a> {
    pub room: &'a Room,
    /// A tick ago.
    pub before: &'a Room,
    pub share: f64,
    pub effects: &'a Effects,
    pub palette: &'a Palette,
}

impl Fixtures<'_> {
    /// What lies under the body.
    pub fn add_floor(&self, mesh: &mut Mesh<Ink>) {
        let (layout, devices, now) =
            (self.room.layout(), self.room.devices(), self.effects.now(self.share));
        for (index, placed) in layout.tree.devices.iter().enumerate() {
            let (Device::Switch(switch), Some((place, radius))) =
                (placed.device, devices.pad(layout, index))
            else {
                continue;
            };
            if self.is_spent(index) {
                continue;
            }
            let (pose, from) = (
                devices.pose(Some(index)),
                self.before.devices().pad(layout, index).map_or(place, |(from, _)| from),
            );
            device_look::orbit(
                mesh,
                &switch,
                |offset| pose.shift.transform_point2(placed.position + offset),
                self.palette,
            );
            device_look::pad(
                mesh,
                (from.lerp(place, self.share), radius),
                pose.switch == Some(true),
                now,
                self.palette,
            );
        }
        (0..layout.tiles.len()).for_each(|tile| _ = self.add_link(mesh, tile));
        (0..layout.tiles.len()).for_each(|tile| self.add_tile(mesh, tile));
    }

    pub fn add_walls(&self, mesh: &mut Mesh<Ink>) {
        let layout = self.room.layout();
        for wall in 0..layout.walls.len() {
            let owner = layout.tree.wall(wall);
            let Some(block) = self.between(owner, |room| room.devices().wall(layout, wall)) else {
                continue;
            };
            let moves =
                layout.tree.over(owner).any(|(_, device)| matches!(device, Device::Mover(_)));
            match self.room.devices().pose(owner).switch {
                Some(is_open) => device_look::door(mesh, &block, is_open, self.palette),
                None if moves => device_look::moving_wall(mesh, &block, self.palette),
                None => look::wall(mesh, &block, self.palette),
            }
        }
    }

    /// Whether a switch has no door, and nothing left to paint.
    fn is_spent(&self, switch: usize) -> bool {
        let (layout, painted) = (self.room.layout(), &self.room.attempt().painted);
        let is_its = |owner| layout.tree.is_under(owner, switch);
        (0..layout.walls.len()).all(|wall| !is_its(layout.tree.wall(wall)))
            && (0..painted.len()).all(|tile| painted[tile] || !is_its(layout.tree.tile(tile).owner))
    }

    fn tile(&self, tile: usize) -> Option<Block> {
        let layout = self.room.layout();
        self.between(layout.tree.tile(tile).owner, |room| room.devices().tile(layout, tile))
    }

    /// From the tile that goes before it.
    fn add_link(&self, mesh: &mut Mesh<Ink>, tile: usize) -> Option<()> {
        let (before, painted) =
            (self.room.layout().tree.tile(tile).order?.1?, &self.room.attempt().painted);
        let (ends, Palette { backdrop, paint, .. }) =
            ([self.tile(before)?.center, self.tile(tile)?.center], *self.palette);
        if painted[tile] {
            device_look::stroke(
                mesh,
                ends,
                self.effects.on_flood(ends[1], self.share, self.palette).paint,
            );
        } else if painted[before] || self.room.is_due(before) {
            device_look::dotted(
                mesh,
                ends,
                backdrop.lerp(paint, if painted[before] { 1.0 } else { 0.45 }),
            );
        }
        Some(())
    }

    fn add_tile(&self, mesh: &mut Mesh<Ink>, tile: usize) {
        let Some(block) = self.tile(tile) else { return };
        let (rule, palette) = (self.room.layout().tree.tile(tile), self.palette);
        let faint = |color| palette.backdrop.lerp(color, 0.7);
        match self.room.wetness(tile) {
            Some(wetness) => device_look::fading_tile(mesh, &block, wetness, palette),
            None if self.room.attempt().painted[tile] => {
                let flooded = self.effects.on_flood(block.center, self.share, palette);
                look::tile(mesh, &block, Some(self.effects.tile_age(tile, self.share)), &flooded);
            }
            None if self.room.devices().pose(rule.owner).switch == Some(false) => {
                device_look::waiting_tile(mesh, &block, faint(palette.ghost))
            }
            None if !self.room.is_due(tile) => {
                device_look::waiting_tile(mesh, &block, faint(palette.paint))
            }
            None if rule.fading.is_some() => device_look::fading_tile(mesh, &block, 0.0, palette),
            None => look::tile(mesh, &block, None, palette),
        }
        if rule.order.is_some() && self.room.is_due(tile) {
            device_look::beckon(mesh, block.center, self.effects.now(self.share), palette);
        }
    }

    /// What has only just appeared is still growing.
    fn between(
        &self,
        owner: Option<usize>,
        place: impl Fn(&Room) -> Option<Block>,
    ) -> Option<Block> {
        let (now, devices) = (place(self.room)?, self.room.devices());
        let from = place(self.before)
            .filter(|_| self.before.devices().stage_ticks() < devices.stage_ticks())
            .unwrap_or(now);
        let is_new =
            devices.stage > 1 && self.room.layout().tree.first_stage(owner) == devices.stage;
        let grown = if is_new {
            smoothstep(0.0, UNFOLDING, devices.stage_ticks() as f64 + self.share)
        } else {
            1.0
        };
        Some(Block {
            center: from.center.lerp(now.center, self.share),
            axis: from.axis.lerp(now.axis, self.share),
            half: now.half * grown,
        })
    }
}
