//! Particles held together by sticks, after Jakobsen, "Advanced Character Physics" (2001).

use crate::TICK;
use glam::{DAffine3, DVec3};

/// A point whose velocity is the step it last took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    pub position: DVec3,
    previous: DVec3,
}

impl Particle {
    pub fn moving(position: DVec3, velocity: DVec3) -> Self {
        Self { position, previous: position - velocity * TICK }
    }

    pub fn velocity(&self) -> DVec3 {
        (self.position - self.previous) / TICK
    }

    /// Moves it with the ground that it lies on, which adds nothing to its own velocity.
    pub(crate) fn be_carried(&mut self, shift: DAffine3) {
        (self.position, self.previous) =
            (shift.transform_point3(self.position), shift.transform_point3(self.previous));
    }

    /// One tick under `acceleration`. `damping`, per second, acts on the motion relative to a
    /// `carrier` velocity: damped against the world, a rider's hands would trail at speed.
    pub fn advance(&mut self, acceleration: DVec3, damping: f64, carrier: DVec3) {
        let relative = (self.velocity() - carrier) * (-damping * TICK).exp();
        self.previous = self.position;
        self.position += (carrier + relative + acceleration * TICK) * TICK;
    }
}

/// Keeps two particles, named by index, between two distances apart.
#[derive(Clone, Copy, Debug)]
pub struct Stick {
    pub ends: [usize; 2],
    pub shortest: f64,
    pub longest: f64,
    /// The share of each correction that moves the first end: 0 makes it an anchor.
    pub give: f64,
}

impl Stick {
    pub fn rigid(ends: [usize; 2], length: f64, give: f64) -> Self {
        Self { ends, shortest: length, longest: length, give }
    }

    pub(crate) fn satisfy(&self, particles: &mut [Particle]) {
        let [first, second] = self.ends;
        let span = particles[second].position - particles[first].position;
        let length = span.length();
        let excess = length - length.max(self.shortest).min(self.longest);
        let correction = span.normalize_or(DVec3::Y) * excess;
        particles[first].position += correction * self.give;
        particles[second].position -= correction * (1.0 - self.give);
    }
}

/// Satisfies the sticks in turn, `passes` times over, so that they come to agree.
pub fn relax(particles: &mut [Particle], sticks: &[Stick], passes: usize) {
    for _ in 0..passes {
        for stick in sticks {
            stick.satisfy(particles);
        }
    }
}
