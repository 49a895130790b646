//! Light trails, dust, sparks and the camera's shake. They follow snapshots, so a replay has them too.

use crate::render::material::with_alpha;
use crate::render::{Ink, Vertex};
use crate::skate::palette::{CREAM, GOLD, TEAL};
use driftlight_sim::TICK;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::{Snapshot, Touch};
use fyrox::core::color::Color;
use glam::{DVec2, DVec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::VecDeque;
use std::f64::consts::TAU;

const TRAIL_TICKS: usize = 26;
const BEAM_RINGS: usize = 20;
/// In metres.
const WHEEL_TRACK: f64 = 0.11;
const TRAIL_WIDTH: f64 = 0.022;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Dust,
    Spark,
}

struct Mote {
    kind: Kind,
    place: DVec3,
    velocity: DVec3,
    /// From 1 when it is thrown, down to 0.
    life: f64,
}

/// Where the board was, the way across it, how bright a mark it left, and in what colour.
struct Print(DVec3, DVec3, f64, Color);

pub(super) struct Effects {
    motes: Vec<Mote>,
    trail: VecDeque<Print>,
    /// From the chest lamp to a board that it calls back, and its brightness from 0 to 1.
    beam: ([DVec3; 2], f64),
    /// In metres.
    shake: f64,
    ticks: f64,
    random: Xoshiro256PlusPlus,
}

impl Effects {
    pub fn new() -> Self {
        Self {
            motes: Vec::new(),
            trail: VecDeque::new(),
            beam: Default::default(),
            shake: 0.0,
            ticks: 0.0,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    pub fn step(&mut self, now: &Snapshot) {
        self.motes.retain_mut(|mote| {
            let (drag, weight, seconds) =
                if mote.kind == Kind::Dust { (0.9, -0.6, 0.55) } else { (0.97, 12.0, 0.38) };
            mote.velocity = mote.velocity * drag - DVec3::Y * weight * TICK;
            mote.place += mote.velocity * TICK;
            mote.life -= TICK / seconds;
            mote.life > 0.0
        });
        let (wheels, up, speed) = (now.pose.wheels, now.pose.up, now.velocity.length());
        if now.is_cut {
            self.trail.clear();
        }
        self.trail.truncate(TRAIL_TICKS - 1);
        let side = now.pose.deck.rotation * DVec3::X;
        self.trail.push_front(match now.touch {
            // In the air they follow the deck, so a flip twists them. Teal there would be a rail.
            Touch::Air => {
                Print(now.pose.deck.position, side, 0.6 * smoothstep(2.0, 6.0, speed), Color::WHITE)
            }
            touch => {
                let across = now.velocity.cross(up).normalize_or_zero();
                let brightness = f64::from(touch == Touch::Wheels) * smoothstep(3.0, 9.0, speed);
                Print(
                    wheels.position + up * 0.015,
                    across * across.dot(side).signum(),
                    brightness,
                    TEAL,
                )
            }
        });

        self.throw(
            Kind::Dust,
            (1.6 * (now.impact - 2.5)).min(14.0) as u32,
            wheels.position,
            now.velocity * 0.55,
            up,
        );
        match now.touch {
            Touch::Edge => self.throw(Kind::Spark, 3, wheels.position, now.velocity * 0.45, up),
            Touch::Sliding => self.throw(Kind::Dust, 1, wheels.position, now.velocity * 0.7, up),
            Touch::Body if speed > 2.0 => {
                self.throw(Kind::Dust, 1, now.pose.pelvis.position, DVec3::ZERO, DVec3::Y)
            }
            _ => {}
        }
        let lamp = now.pose.pelvis.position.lerp(now.pose.head.position, 0.45);
        let calling = f64::from(now.touch == Touch::Recall);
        self.beam = ([lamp, now.pose.deck.position], self.beam.1 + 0.25 * (calling - self.beam.1));
        (self.shake, self.ticks) =
            ((0.84 * self.shake).max(0.07 * smoothstep(5.5, 12.0, now.impact)), self.ticks + 1.0);
    }

    pub fn celebrate(&mut self, place: DVec3) {
        [DVec3::Y, DVec3::NEG_Y]
            .into_iter()
            .for_each(|way| self.throw(Kind::Spark, 16, place, DVec3::Y * 1.5, way));
    }

    pub fn shake(&self) -> DVec3 {
        DVec3::new((1.3 * self.ticks).sin() * 0.5, (1.9 * self.ticks).cos(), 0.0) * self.shake
    }

    /// The mesh is measured from `anchor`.
    pub fn add(&self, mesh: &mut Mesh<Ink>, eye: DVec3, anchor: DVec3) {
        let vertex = |place: DVec3, color: Color, alpha: f64| {
            Vertex::new(
                (place - anchor).as_vec3(),
                (eye - place).as_vec3(),
                with_alpha(color, alpha as f32).into(),
            )
        };
        for wheel in [-WHEEL_TRACK, WHEEL_TRACK] {
            // The newest print may be ahead of the board as it is drawn between ticks.
            mesh.grid(self.trail.len().saturating_sub(1), 2, |age, edge| {
                let Print(place, across, brightness, color) = self.trail[age + 1];
                let fade = 1.0 - age as f64 / TRAIL_TICKS as f64;
                // They show from the back wheels. Prints laid there would be under the foot of a slope.
                let behind = smoothstep(0.1, 0.24, place.distance(self.trail[0].0));
                vertex(
                    place + across * (wheel + TRAIL_WIDTH * fade * (2.0 * edge as f64 - 1.0)),
                    color,
                    0.8 * brightness * fade * behind,
                )
            });
        }
        if let ([lamp, board], brightness @ 0.02..) = self.beam {
            let across = (board - lamp).cross(eye - lamp).normalize_or_zero();
            // It widens toward the board, and pulses run back along it.
            mesh.grid(BEAM_RINGS + 1, 3, |ring, edge| {
                let share = ring as f64 / BEAM_RINGS as f64;
                let pulse = 0.65 + 0.35 * (18.0 * share + 0.6 * self.ticks).sin();
                let aside = across * (edge as f64 - 1.0) * (0.04 + 0.16 * share);
                vertex(
                    lamp.lerp(board, share) + aside,
                    TEAL,
                    brightness * pulse * f64::from(edge == 1),
                )
            });
        }
        for mote in &self.motes {
            let sight = (mote.place - eye).normalize_or(DVec3::Z);
            let (across, up) = sight.any_orthonormal_pair();
            if mote.kind == Kind::Spark {
                let (tail, side) = (
                    mote.velocity * 0.025,
                    mote.velocity.cross(sight).normalize_or(across) * 0.016,
                );
                mesh.polygon([tail, side, -tail, -side].map(|offset| {
                    vertex(
                        mote.place + offset,
                        Color::opaque(255, 120, 40).lerp(GOLD, mote.life as f32),
                        2.0 * mote.life,
                    )
                }));
            } else {
                // It fades to its rim, so that it has no outline.
                mesh.grid(2, 9, |ring, side| {
                    let radius = ring as f64 * (0.3 - 0.18 * mote.life);
                    let way = DVec2::from_angle(TAU * side as f64 / 8.0) * radius;
                    vertex(
                        mote.place + across * way.x + up * way.y,
                        CREAM.lerp(Color::WHITE, 0.6),
                        0.8 * mote.life * (1 - ring) as f64,
                    )
                });
            }
        }
    }

    fn throw(&mut self, kind: Kind, count: u32, place: DVec3, velocity: DVec3, up: DVec3) {
        let (across, along) = up.any_orthonormal_pair();
        for _ in 0..count {
            let way = DVec2::from_angle(self.random.random_range(0.0..TAU))
                * self.random.random_range(0.8..2.6);
            let lift = self.random.random_range(0.2..if kind == Kind::Dust { 0.9 } else { 3.0 });
            self.motes.push(Mote {
                kind,
                place: place + up * 0.04,
                velocity: velocity + across * way.x + along * way.y + up * lift,
                life: self.random.random_range(0.7..1.0),
            });
        }
    }
}
