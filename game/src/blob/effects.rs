//! What the rules' events look like: pops, rings and droplets. None of it changes the game.

use super::Palette;
use crate::render::material::with_alpha;
use crate::render::{Ink, Shape};
use driftlight_sim::blob::{Event, Room};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::DVec2;
use std::f64::consts::TAU;

/// Ticks that a burst lasts.
const LIFE: f64 = 26.0;
/// How fast the closing wave of pops crosses the room, in pixels a tick.
const WAVE_SPEED: f64 = 14.0;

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
}

impl Effects {
    pub fn new(room: &Room) -> Self {
        Self { now: 0.0, popped: vec![0.0; room.layout().tiles.len()], bursts: Vec::new() }
    }

    pub fn step(&mut self, room: &Room, palette: &Palette) {
        self.now += 1.0;
        let (born, tiles) = (self.now, &room.layout().tiles);
        self.bursts.retain(|burst| born - burst.born < LIFE);
        for event in room.events() {
            let (place, radius, color) = match *event {
                Event::Paint { tile } => {
                    self.popped[tile] = born;
                    (tiles[tile].center, 30.0, palette.paint)
                }
                Event::TurretBroken { pos } => (pos, 70.0, palette.danger),
                Event::Goal { pos } => (pos, 80.0, palette.ghost),
                Event::Hit { pos } => (pos, 110.0, palette.body),
                Event::Respawn => (room.attempt().body, 44.0, palette.body),
                Event::Finish => {
                    for (popped, tile) in self.popped.iter_mut().zip(tiles) {
                        *popped = born + tile.center.distance(room.attempt().body) / WAVE_SPEED;
                    }
                    (room.attempt().body, 160.0, palette.paint)
                }
            };
            self.bursts.push(Burst { place, radius, color, born });
        }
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
