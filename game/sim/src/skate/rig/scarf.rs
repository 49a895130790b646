//! A Verlet chain tied at the back of the neck. It is damped against the air, so it streams.

use super::room::overlap;
use super::{Pose, RestPose, SCARF_POINTS};
use crate::motion::share_nearest;
use crate::motion::verlet::{Particle, Stick, relax};
use crate::terrain::Terrain;
use glam::DVec3;
use rand::{Rng, RngExt};
use std::array::from_fn;

/// A link's length and the body's radius, as shares of the spine's length.
const LINK: f64 = 0.21;
const GIRTH: f64 = 0.53;
/// In m/s²: cloth is light, and falls slowly.
const WEIGHT: f64 = 9.0;
/// Per second.
const AIR_DAMPING: f64 = 11.0;
/// Flutter per m/s of speed, in m/s².
const FLUTTER: f64 = 6.0;
/// In m/s. A stronger wind would stretch the links.
const STRONGEST_WIND: f64 = 5.0;
const PASSES: usize = 10;

pub(super) struct Scarf {
    particles: [Particle; SCARF_POINTS],
    phase: f64,
}

impl Default for Scarf {
    fn default() -> Self {
        Self { particles: [Particle::moving(DVec3::ZERO, DVec3::ZERO); SCARF_POINTS], phase: 0.0 }
    }
}

impl Scarf {
    pub fn hanging(rest: &RestPose, pose: &Pose, velocity: DVec3) -> Self {
        let spine = rest.pelvis.distance(rest.neck());
        let drape = pose.chest * (DVec3::NEG_Y - rest.facing() * 0.5).normalize() * LINK * spine;
        let particles =
            from_fn(|link| Particle::moving(knot(rest, pose) + drape * link as f64, velocity));
        Self { particles, phase: 0.0 }
    }

    pub fn step(&mut self, rest: &RestPose, pose: &Pose, breeze: &mut impl Rng) {
        let spine = rest.pelvis.distance(rest.neck());
        let knot = knot(rest, pose);
        let velocity = (knot - self.particles[0].position) / crate::TICK;
        let headwind = velocity.clamp_length_max(STRONGEST_WIND);
        let (speed, still_air) = (headwind.length(), velocity - headwind);
        self.particles[0].position = knot;
        self.phase += breeze.random_range(0.2..0.6);

        for link in 1..SCARF_POINTS {
            // A wave that runs down the cloth.
            let (sin, cos) = (self.phase - link as f64).sin_cos();
            let flutter =
                pose.chest * (DVec3::Y * sin + rest.facing() * 0.6 * cos) * FLUTTER * speed;
            let particle = &mut self.particles[link];
            particle.advance(DVec3::NEG_Y * WEIGHT + flutter, AIR_DAMPING, still_air);
        }
        // Links that only ever moved their far end would crack like a whip.
        let sticks: [Stick; SCARF_POINTS - 1] = from_fn(|link| {
            Stick::rigid([link, link + 1], LINK * spine, if link == 0 { 0.0 } else { 0.45 })
        });
        let trunk =
            [pose.pelvis.position, pose.pelvis.position + pose.chest * (rest.neck() - rest.pelvis)];
        for _ in 0..PASSES / 2 {
            relax(&mut self.particles, &sticks, 2);
            // The first link is tied against the neck.
            for (link, particle) in self.particles.iter_mut().enumerate().skip(1) {
                let girth = GIRTH * spine * if link == 1 { 0.8 } else { 1.0 };
                for body in [trunk, [pose.head.position; 2]] {
                    let core = body[0].lerp(body[1], share_nearest(body, particle.position));
                    particle.position = core + (particle.position - core).clamp_length_min(girth);
                }
            }
        }
    }

    /// For a rider who is lying down.
    pub fn drape_over(&mut self, terrain: &Terrain, head: DVec3) {
        for particle in &mut self.particles[1..] {
            particle.position += overlap(terrain, head, particle.position, 0.02);
        }
    }

    pub fn points(&self) -> [DVec3; SCARF_POINTS] {
        self.particles.map(|particle| particle.position)
    }
}

fn knot(rest: &RestPose, pose: &Pose) -> DVec3 {
    let spine = rest.pelvis.distance(rest.neck());
    let nape = rest.neck().lerp(rest.head, 0.33) - rest.facing() * 0.26 * spine;
    pose.pelvis.position + pose.chest * (nape - rest.pelvis)
}
