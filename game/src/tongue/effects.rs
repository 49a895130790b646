//! Specks thrown up by what happens. They are only for show.

use super::props::SPECK;
use crate::render::{Ink, rgb};
use driftlight_sim::TICK;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Aim, Climb, Event, FROG_SIZE, Happening, Surface, TILE};
use fyrox::core::color::Color;
use glam::{DVec2, Vec2};
use std::f64::consts::{PI, TAU};

pub const DANGER: Color = rgb(0xff5f8f);
const DUST: Color = rgb(0xfff4e2);
const GOLD: Color = rgb(0xffc94d);
const TEAL: Color = rgb(0x52ffe6);
const FROG: Color = rgb(0x5fe08a);
const CLAY: Color = rgb(0xe8c9b0);
const LIFE: u32 = 24;
/// The share of its speed that a speck keeps each tick.
const DRAG: f64 = 0.88;

struct Speck {
    place: DVec2,
    velocity: DVec2,
    color: Color,
    age: u32,
}

#[derive(Default)]
pub struct Effects(Vec<Speck>);

impl Effects {
    pub fn step(&mut self, climb: &Climb) {
        self.0.retain_mut(|speck| {
            speck.place += speck.velocity * TICK;
            speck.velocity *= DRAG;
            speck.age += 1;
            speck.age < LIFE
        });
        let frog = climb.frog().bounds().center();
        for event in climb.events() {
            match *event {
                Event::Jump => self.fan(frog - DVec2::Y * FROG_SIZE / 2.0, DVec2::Y, 4, 50.0, DUST),
                Event::Land { pos, speed } => {
                    self.fan(pos, DVec2::Y, (speed / 45.0) as u32, 0.35 * speed, DUST)
                }
                Event::Bounce { pos, normal, speed } => self.fan(pos, normal, 9, 0.5 * speed, DUST),
                Event::Strike(Aim { pos, meets }) if meets != Surface::Nothing => {
                    let color = if meets == Surface::Hold { DUST } else { TEAL };
                    self.fan(pos, (frog - pos).normalize_or_zero(), 5, 80.0, color);
                }
                Event::Firefly { pos } => self.burst(pos, 10, 140.0, GOLD),
                Event::Checkpoint { pos } => {
                    self.burst(pos + DVec2::new(3.0, 13.0), 12, 150.0, TEAL)
                }
                Event::Hurt { pos } => self.burst(pos, 14, 190.0, FROG),
                Event::Respawn => self.burst(frog, 10, 120.0, DUST),
                Event::Finish => self.burst(frog, 22, 260.0, GOLD),
                _ => {}
            }
        }
        for happening in climb.happenings() {
            let bounds = |thing: usize| climb.layout().things[thing].bounds();
            match *happening {
                Happening::Crumble { thing } => bounds(thing).cells().for_each(|cell| {
                    self.fan((cell.as_dvec2() + 0.5) * TILE, DVec2::NEG_Y, 5, 150.0, CLAY)
                }),
                Happening::Spring { thing } => {
                    self.fan(bounds(thing).center(), DVec2::Y, 10, 190.0, GOLD)
                }
                Happening::Dock { thing } => self.burst(
                    bounds(thing).center() + climb.layout().things[thing].thing.travel(),
                    12,
                    220.0,
                    DUST,
                ),
                Happening::Crack { .. } => {}
            }
        }
    }

    pub fn add(&self, mesh: &mut Mesh<Ink>) {
        for speck in &self.0 {
            let side = Vec2::splat(if speck.age < LIFE / 2 { 2.0 } else { 1.0 });
            SPECK.tinted(speck.color).stretch(mesh, speck.place.round().as_vec2(), side);
        }
    }

    fn fan(&mut self, place: DVec2, normal: DVec2, count: u32, speed: f64, color: Color) {
        self.throw(place, normal * speed, PI, count, color);
    }

    fn burst(&mut self, place: DVec2, count: u32, speed: f64, color: Color) {
        self.throw(place, DVec2::Y * speed, TAU, count, color);
    }

    fn throw(&mut self, place: DVec2, velocity: DVec2, spread: f64, count: u32, color: Color) {
        self.0.extend((0..count).map(|index| {
            let turn =
                DVec2::from_angle(spread * ((f64::from(index) + 0.5) / f64::from(count) - 0.5));
            // Every other one is slower and shorter-lived, or they would fly as a ring.
            let slow = index % 2;
            Speck {
                place,
                velocity: velocity.rotate(turn) * (1.0 - 0.4 * f64::from(slow)),
                color,
                age: 5 * slow,
            }
        }));
    }
}
