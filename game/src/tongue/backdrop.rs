//! The parallax backdrop.

use crate::render::{Cutout, Ink};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::Bounds;
use glam::Vec2;

const WIDTH: u16 = 512;
const HEIGHT: u16 = 256;
/// For each layer from the back, the share of the camera's motion by which it slides past.
const PARALLAX: [Vec2; 4] =
    [Vec2::new(0.0, 0.02), Vec2::new(0.08, 0.04), Vec2::new(0.2, 0.08), Vec2::new(0.45, 0.16)];
pub const SHEET_SIZE: [u32; 2] = [WIDTH as u32, HEIGHT as u32 * PARALLAX.len() as u32];
/// Pixels by which it is raised at the level's floor, whose ground would hide the horizon.
const RAISE: f32 = 14.0;

pub fn add(mesh: &mut Mesh<Ink>, view: Bounds, level: Bounds) {
    let (low, high) = (view.low.as_vec2(), view.high.as_vec2());
    let (width, height) = (f32::from(WIDTH), f32::from(HEIGHT));
    for (top, parallax) in (0..).step_by(HEIGHT.into()).zip(PARALLAX) {
        let slid = ((view.low - level.low).as_vec2() * parallax).round();
        let bottom = low.y - slid.y + RAISE;
        let mut left = low.x - slid.x.rem_euclid(width);
        while left < high.x {
            // A layer's top and bottom rows carry on to the edges of a tall window.
            let bands = [
                (top + HEIGHT - 1, 1, low.y, bottom),
                (top, HEIGHT, bottom, bottom + height),
                (top, 1, bottom + height, high.y),
            ];
            for (row, rows, from, to) in bands.into_iter().filter(|(.., from, to)| from < to) {
                Cutout::new(0, row, WIDTH, rows).stretch(
                    mesh,
                    Vec2::new(left, from),
                    Vec2::new(width, to - from),
                );
            }
            left += width;
        }
    }
}
