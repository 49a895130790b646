//! What the rules' events look like: pops, rings and droplets. None of it changes the game.

use super::Palette;
use crate::render::material::with_alpha;
use crate::render::{Ink, Shape};
use driftlight_sim::blob::{Event, Happening, Room};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::DVec2;
use std::f64::consts::TAU;

/// Ticks that a burst lasts.
const LIFE: f64 = 26.0;
/// How fast the closing wave of pops crosses the room, in pixels a tick.
const WAVE_SPEED: f64 = 16.0;
/// The width of its crest, in pixels.
const FOAM: f64 = 28.0;

struct Burst {
    place: DVec2,
    radius: f64,
    color: Color,
    born: f64,
}

pub(super) struct Effects {
    /// Ticks since the level opened.
    now: f64,
    /// When each tile last popped. It may be in the future.
    popped: Vec<f64>,
    bursts: Vec<Burst>,
    /// Where the room was finished, and when.
    flood: Option<(DVec2, f64)>,
}

impl Effects {
    pub fn new(room: &Room) -> Self {
        Self {
            now: 0.0,
            popped: vec![0.0; room.layout().tiles.len()],
            bursts: Vec::new(),
            flood: None,
        }
    }

    pub fn step(&mut self, room: &Room, palette: &Palette) {
        self.now += 1.0;
        let (born, layout) = (self.now, room.layout());
        let center =
            |tile: usize| room.devices().tile(layout, tile).unwrap_or(layout.tiles[tile]).center;
        self.flood.take_if(|_| !room.attempt().finished);
        self.bursts.retain(|burst| born - burst.born < LIFE);
        for event in room.events() {
            let (place, radius, color) = match *event {
                Event::Paint { tile } => {
                    self.popped[tile] = born;
                    (center(tile), 30.0, palette.paint)
                }
                Event::TurretBroken { pos } => (pos, 70.0, palette.danger),
                Event::Goal { pos } => (pos, 80.0, palette.ghost),
                Event::Hit { pos } => (pos, 110.0, palette.body),
                Event::Respawn => (room.attempt().body, 44.0, palette.body),
                Event::Finish => {
                    for (tile, popped) in self.popped.iter_mut().enumerate() {
                        *popped = born + center(tile).distance(room.attempt().body) / WAVE_SPEED;
                    }
                    self.flood = Some((room.attempt().body, born));
                    (room.attempt().body, 160.0, palette.paint)
                }
            };
            self.bursts.push(Burst { place, radius, color, born });
        }
        for happening in room.happenings() {
            let (place, radius, color) = match *happening {
                Happening::Fade { tile } => (center(tile), 16.0, palette.body),
                Happening::Unfold { .. } => (room.attempt().body, 220.0, palette.paint),
                Happening::Stun { pos } => (pos, 60.0, palette.ghost),
                Happening::Switch { pos, on: true } => (pos, 70.0, palette.ghost),
                Happening::Switch { .. } => continue,
                Happening::Dry { device } => {
                    let is_its = |tile: usize| {
                        layout.tree.tile(tile).fading.is_some_and(|(own, _)| own == device)
                    };
                    (0..self.popped.len())
                        .filter(|tile| is_its(*tile))
                        .for_each(|tile| self.popped[tile] = born);
                    continue;
                }
            };
            self.bursts.push(Burst { place, radius, color, born });
        }
    }

    /// Draws the flood of a finished room as it spreads. Returns the colour to clear the room to.
    pub fn add_flood(
        &self,
        mesh: &mut Mesh<Ink>,
        room: DVec2,
        share: f64,
        palette: &Palette,
    ) -> Color {
        let Some((center, radius)) = self.flood_at(share) else { return palette.backdrop };
        if radius > center.max(room - center).length() {
            return palette.paint;
        }
        Shape::circle(center, radius + FOAM).add(mesh, palette.body);
        Shape::circle(center, radius).add(mesh, palette.paint);
        palette.backdrop
    }

    /// The colours at a place. Under the flood, the paint and the backdrop have changed places.
    pub fn on_flood(&self, place: DVec2, share: f64, palette: &Palette) -> Palette {
        let is_under =
            self.flood_at(share).is_some_and(|(center, radius)| center.distance(place) < radius);
        if is_under {
            Palette { paint: palette.backdrop, backdrop: palette.paint, ..*palette }
        } else {
            *palette
        }
    }

    fn flood_at(&self, share: f64) -> Option<(DVec2, f64)> {
        self.flood.map(|(center, born)| (center, (self.now(share) - born) * WAVE_SPEED))
    }

    pub fn now(&self, share: f64) -> f64 {
        self.now + share
    }

    /// Ticks since a painted tile popped.
    pub fn tile_age(&self, tile: usize, share: f64) -> f64 {
        Some(self.now(share) - self.popped[tile]).filter(|age| *age >= 0.0).unwrap_or(LIFE)
    }

    pub fn add(&self, mesh: &mut Mesh<Ink>, share: f64) {
        for burst in &self.bursts {
            let left = (1.0 - (self.now(share) - burst.born) / LIFE).max(0.0);
            let radius = burst.radius * (1.0 - left.powi(3));
            let droplets = (burst.radius / 7.0) as u32;
            if droplets > 4 {
                Shape::circle(burst.place, 0.8 * radius)
                    .outlined(1.0 + 4.0 * left)
                    .add(mesh, with_alpha(burst.color, left as f32));
            }
            for droplet in 0..droplets {
                let way =
                    DVec2::from_angle(TAU * f64::from(droplet) / f64::from(droplets) + burst.born);
                Shape::circle(burst.place + way * radius, (2.0 + burst.radius / 18.0) * left)
                    .add(mesh, burst.color);
            }
        }
    }
}
