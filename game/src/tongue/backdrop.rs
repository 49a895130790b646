//! The parallax backdrop.

use crate::render::{Cutout, Ink};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::Bounds;
use glam::Vec2;

const WIDTH: u16 = 512;
const HEIGHT: u16 = 256;
/// Rows at the top of the furthest layer that are all of one colour, but for stars.
const SKY: u16 = 32;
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
        // A tall window sees below the level, where the ground would hide all of it.
        let bottom = low.y.max(level.low.y as f32) - slid.y.max(0.0) + RAISE;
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
            // The top of the furthest layer repeats, so that the sky keeps its stars.
            let skies = (0..)
                .map(|count| bottom + height + f32::from(SKY * count))
                .take_while(|from| top == 0 && *from < high.y);
            for (count, from) in skies.enumerate() {
                let sky = Cutout::new(0, 0, WIDTH, SKY);
                if count % 2 == 0 { sky.mirrored() } else { sky }.put(mesh, Vec2::new(left, from));
            }
            left += width;
        }
    }
}
