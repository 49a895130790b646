//! A body's look: one circle is born on it every tick, grows, shrinks and dies.

use super::BlobTuning;
use glam::DVec2;
use rand::{Rng, RngExt};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Circle {
    pub id: u64,
    pub pos: DVec2,
    pub radius: f64,
    pub wobbling: bool,
    #[serde(skip)]
    age: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Trail {
    circles: Vec<Circle>,
    born: u64,
}

impl Trail {
    /// From the oldest to the newest.
    pub fn circles(&self) -> &[Circle] {
        &self.circles
    }

    /// With no `body`, nothing is born and the trail melts away.
    pub(super) fn step(&mut self, body: Option<DVec2>, tuning: &BlobTuning, random: &mut impl Rng) {
        self.circles.retain_mut(|circle| {
            circle.age += 1;
            circle.radius +=
                if circle.age <= tuning.growth_ticks { tuning.growth } else { -tuning.shrinkage };
            circle.wobbling = circle.wobbling || random.random::<f64>() < tuning.wobble_chance;
            if circle.wobbling {
                circle.pos +=
                    DVec2::new(random.random_range(-1.0..=1.0), random.random_range(-1.0..=1.0))
                        * tuning.wobble;
            }
            circle.radius >= 0.0
        });
        if let Some(pos) = body {
            self.circles.push(Circle {
                id: self.born,
                pos,
                radius: tuning.birth_radius,
                wobbling: false,
                age: 0,
            });
            self.born += 1;
        }
    }
}
