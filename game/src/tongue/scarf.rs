//! The frog's scarf, which streams behind it. It is only for show.

use super::props::SPECK;
use crate::render::{Ink, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::Climb;
use fyrox::core::color::Color;
use glam::{DVec2, Vec2};

const CLOTH: Color = rgb(0xffc94d);
const HEM: Color = rgb(0x1b1240);
/// In pixels: from the mouth back to the nape, between its knots, and how far each drifts in a tick.
const NAPE: DVec2 = DVec2::new(-7.0, 3.0);
const SPACING: f64 = 2.0;
const DRIFT: DVec2 = DVec2::new(-0.9, -0.1);

/// Each knot, from the frog's position.
#[derive(Default)]
pub struct Scarf([DVec2; 8]);

impl Scarf {
    pub fn step(&mut self, climb: &Climb, ticks: u32) {
        let (frog, facing) = (climb.frog(), DVec2::new(climb.sprite().facing, 1.0));
        self.0[0] = climb.tongue().mouth() - frog.position + NAPE * facing;
        for knot in 1..self.0.len() {
            let flutter = DVec2::Y * 0.5 * (0.22 * f64::from(ticks) - 0.9 * knot as f64).sin();
            let left =
                self.0[knot] - frog.velocity * driftlight_sim::TICK + DRIFT * facing + flutter;
            self.0[knot] = self.0[knot - 1] + (left - self.0[knot - 1]).clamp_length_max(SPACING);
        }
    }

    pub fn add(&self, mesh: &mut Mesh<Ink>, position: DVec2) {
        for (color, side) in [(HEM, 4.0), (CLOTH, 2.0)] {
            for knot in self.0 {
                SPECK.tinted(color).stretch(
                    mesh,
                    (position + knot).round().as_vec2() - side / 2.0,
                    Vec2::splat(side),
                );
            }
        }
    }
}
