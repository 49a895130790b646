//! The frog among things that move: held by its tongue, carried, and shoved.

use super::solids::Solids;
use super::stirring::ON;
use super::thing::Thing;
use super::{Bounds, Climb, Footing};
use glam::DVec2;

/// In pixels: more than anything moves in a tick.
const WITHIN_A_TICK: f64 = 32.0;

impl Climb {
    /// Moves them, and with them the frog and its hold. Returns whether the frog is crushed.
    pub(super) fn stir(&mut self) -> bool {
        let (things, body) = (&self.layout.things, self.frog.bounds());
        if things.is_empty() {
            return false;
        }
        let soles = Bounds { low: body.low - DVec2::Y * ON, high: body.high.with_y(body.low.y) };
        let mut floors = self
            .stirring
            .near(things, soles)
            .filter(|(thing, own)| things[*thing].thing.is_solid() && own.overlaps(&soles));
        let floor = floors.next().filter(|_| self.frog.footing == Footing::Ground);
        drop(floors);
        self.held = self.held.filter(|_| self.tongue.hold().is_some());
        let held = self.held.and_then(|thing| Some((thing, self.stirring.bounds(things, thing)?)));
        let landed = self.held.filter(|_| self.tongue.draw_percent() == 1.0);
        self.stirring.step(
            things,
            &body,
            [floor.map(|(thing, _)| thing), landed],
            &mut self.happenings,
        );

        let moved = |(thing, before): (usize, Bounds)| {
            Some(self.stirring.bounds(things, thing)?.low - before.low)
        };
        match held.map(moved) {
            Some(Some(by)) => self.tongue.drag(by),
            Some(None) => {
                self.tongue.release();
                self.events.push(super::Event::Release);
            }
            None => {}
        }
        let tiles = Solids { grid: &self.layout.grid, boxes: &[] };
        let carried = floor.and_then(moved).unwrap_or_default();
        for axis in [1, 0] {
            self.frog.position[axis] += tiles.sweep(&self.frog.bounds(), axis, carried[axis]);
        }
        !self.shove_clear()
    }

    /// The solid things that the frog could meet in a tick.
    pub(super) fn boxes_near(&self) -> Vec<Bounds> {
        let (things, reach) =
            (&self.layout.things, WITHIN_A_TICK + self.frog.velocity.length() * crate::TICK);
        let near = self.stirring.near(things, self.frog.bounds().grown(reach));
        near.filter(|(thing, _)| things[*thing].thing.is_solid()).map(|(_, own)| own).collect()
    }

    /// The things that the tongue could hold from here.
    pub(super) fn holds_near(&self) -> impl Iterator<Item = (usize, Bounds)> {
        let things = &self.layout.things;
        let near = self.stirring.near(things, self.frog.bounds().grown(self.tuning.grapple.reach));
        near.filter(|(thing, _)| {
            things[*thing].thing.is_solid() || matches!(things[*thing].thing, Thing::Moth(_))
        })
    }

    /// Out of whatever has moved into it, by the shortest way. Returns whether there was room.
    fn shove_clear(&mut self) -> bool {
        let (boxes, body) = (self.boxes_near(), self.frog.bounds());
        let solids = Solids { grid: &self.layout.grid, boxes: &boxes };
        let Some(inside) = boxes.iter().find(|own| own.grown(-ON * ON).overlaps(&body)) else {
            return true;
        };
        let ways = [inside.high - body.low, inside.low - body.high]
            .map(|out| DVec2::AXES.map(|axis| out * axis));
        let free = ways.into_iter().flatten().filter(|way| {
            way.length() < super::FROG_SIZE.y && solids.is_clear(&body.moved_by(*way))
        });
        free.min_by(|a, b| a.length().total_cmp(&b.length()))
            .map(|way| self.frog.position += way)
            .is_some()
    }
}
