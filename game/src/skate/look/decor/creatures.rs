//! Birds, and small robots who watch.

use super::{Coat, Form};
use crate::skate::look::sculpt::{lump, sheet, tube};
use crate::skate::palette::{CREAM, GOLD, INDIGO, TEAL};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{Mat4, Quat, Vec3};

const BIRDS: u32 = 9;
/// In m/s and metres.
const FLYING_SPEED: f32 = 5.0;
const WING: f32 = 0.55;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::skate) enum Gesture {
    Watching,
    /// With its arms waved to one side, and to the other.
    CheeringLeft,
    CheeringRight,
    /// With its hands over its eyes.
    Wincing,
}

/// They wheel round the origin, in a ring as wide and long as the form.
pub(in crate::skate) fn flock<Paint: Copy>(
    mesh: &mut Mesh<Paint>,
    form: &Form,
    paint: Paint,
    seconds: f32,
) {
    let half = form.size() / 2.0;
    for bird in (0..BIRDS).map(|bird| bird as f32) {
        let turn =
            form.seed as f32 + seconds * FLYING_SPEED / half.x.max(half.z).max(2.0) - 0.11 * bird;
        let (own, (sin, cos)) = (2.4 * bird, turn.sin_cos());
        let spread = 1.0 + 0.04 * bird * own.sin().signum();
        let place = half * Vec3::new(spread * sin, (own + 0.4 * seconds).sin(), spread * cos);
        let ahead = (half * Vec3::new(cos, 0.0, -sin)).normalize_or(Vec3::X);
        // They beat for a while, and then glide.
        let beat = 0.25
            + 0.6
                * (9.0 * seconds + own).sin()
                * (0.5 + (0.7 * seconds + own).sin()).clamp(0.0, 1.0);
        for side in [-1.0, 1.0] {
            let wing = |lift: f32| {
                Quat::from_axis_angle(ahead, side * lift) * Vec3::Y.cross(ahead) * side * WING
            };
            let (wrist, tip) = (wing(beat + 0.3), wing(beat + 0.3) + wing(beat - 0.5));
            let corners = [
                ahead * 0.22,
                wrist + ahead * 0.16,
                tip - ahead * 0.14,
                wrist - ahead * 0.1,
                -ahead * 0.2,
            ];
            sheet(mesh, &corners.map(|corner| (place + corner, paint)), Vec3::Y);
        }
    }
}

pub(in crate::skate) fn watcher(form: &Form, paint: Color, gesture: Gesture) -> Mesh<Coat> {
    let (mut mesh, shell, dark) = (Mesh::default(), Coat::fine(paint), Coat::fine(INDIGO));
    lump(&mut mesh, Vec3::Y * 0.33, Vec3::new(0.19, 0.22, 0.16), 0.25, 6, shell);
    lump(&mut mesh, Vec3::Y * 0.7, Vec3::new(0.24, 0.18, 0.19), 0.4, 8, Coat::fine(CREAM));
    let patch = |mesh: &mut Mesh<Coat>, middle: Vec3, [wide, tall]: [f32; 2], coat| {
        let outline = [
            (-1.0, -0.5),
            (-0.7, -1.0),
            (0.7, -1.0),
            (1.0, -0.5),
            (1.0, 0.5),
            (0.7, 1.0),
            (-0.7, 1.0),
            (-1.0, 0.5),
        ];
        mesh.face(
            &outline.map(|(x, y)| middle + Vec3::new(x * wide, y * tall, 0.0)),
            Vec3::Z,
            coat,
        );
    };
    patch(&mut mesh, Vec3::new(0.0, 0.7, 0.192), [0.17, 0.09], dark);
    tube(&mut mesh, [Vec3::Y * 0.86, Vec3::Y * 0.97], 0.012, 3, dark);
    lump(&mut mesh, Vec3::Y, Vec3::splat(0.04), 0.0, 4, Coat::fine(GOLD).glowing(1.0));
    for side in [-1.0, 1.0] {
        let (hand, eye) = match gesture {
            Gesture::Watching => (Vec3::new(0.27 * side, 0.22, 0.05), 0.045),
            Gesture::CheeringLeft => {
                (Vec3::new(0.33 * side + 0.07, 0.82 - 0.07 * side, 0.05), 0.02)
            }
            Gesture::CheeringRight => {
                (Vec3::new(0.33 * side - 0.07, 0.82 + 0.07 * side, 0.05), 0.02)
            }
            Gesture::Wincing => (Vec3::new(0.09 * side, 0.68, 0.25), 0.01),
        };
        patch(
            &mut mesh,
            Vec3::new(0.075 * side, 0.71, 0.197),
            [0.032, eye],
            Coat::fine(TEAL).glowing(1.0),
        );
        tube(&mut mesh, [Vec3::new(0.17 * side, 0.45, 0.02), hand], 0.03, 4, dark);
        lump(&mut mesh, hand, Vec3::splat(0.06), 0.0, 4, shell);
        lump(
            &mut mesh,
            Vec3::new(0.1 * side, 0.06, 0.03),
            Vec3::new(0.08, 0.07, 0.11),
            0.3,
            4,
            dark,
        );
    }
    mesh.transformed(Mat4::from_scale(Vec3::splat(form.height as f32)))
}
