//! What is seen as a beacon is lit: a spark flies to it from the rider, a curtain of light sweeps
//! out over the park, and fireworks go up. All follows from its age, so a replay has it too.

use super::daylight::{Beacon, Daylight, FLIGHT, SPREADING};
use crate::render::material::with_alpha;
use crate::render::{Ink, Vertex, rgb};
use crate::skate::palette::{GOLD, TEAL};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;
use fyrox::core::color::Color;
use glam::{DVec2, DVec3};
use std::f64::consts::TAU;

const CURTAIN_FOLDS: usize = 96;
const STREAK_JOINTS: usize = 8;
/// To a firework.
const SPARKS: u32 = 44;
/// Seconds that a rocket climbs, and that its sparks burn.
const CLIMB: f64 = 0.55;
const BURN: f64 = 1.7;
const FIRES: [Color; 3] = [GOLD, rgb(0xff8fd8), TEAL];

/// A mesh that is measured from `anchor` and seen from `eye`.
struct Canvas<'a> {
    mesh: &'a mut Mesh<Ink>,
    eye: DVec3,
    anchor: DVec3,
}

pub(super) fn add(daylight: &Daylight, mesh: &mut Mesh<Ink>, eye: DVec3, anchor: DVec3) {
    let mut canvas = Canvas { mesh, eye, anchor };
    for (turn, beacon) in daylight.beacons.iter().enumerate() {
        let Some((age, [from, ahead])) = beacon.lit else { continue };
        let top = beacon.place + DVec3::Y * 2.6;
        if age < 1.3 * FLIGHT {
            // It sets off into the view, wherever the beacon is.
            let over = from.lerp(ahead, 0.7) + DVec3::Y * 7.0;
            let path =
                |share: f64| from.lerp(over, share).lerp(over.lerp(top, share), share * share);
            canvas.streak(
                |back| path((age / FLIGHT - 0.3 * back).clamp(0.0, 1.0)),
                0.13,
                GOLD,
                1.0,
            );
        }
        if (FLIGHT..FLIGHT + SPREADING).contains(&age) {
            canvas.curtain(beacon, (age - FLIGHT) / SPREADING);
        }
        (0..FIRES.len())
            .for_each(|rocket| canvas.firework(top, rocket, age - FLIGHT - 0.4 * rocket as f64));
        if age < 4.0 {
            (0..FIRES.len()).for_each(|rocket| {
                canvas.firework(ahead - DVec3::Y * 2.0, rocket, age + 0.3 - 0.25 * rocket as f64)
            });
        }
        // They all salute the sun, one after another.
        canvas.firework(top, turn, daylight.morning - 2.0 - 0.45 * (turn % 12) as f64);
    }
}

impl Canvas<'_> {
    /// `share` is how far through its sweep it is.
    fn curtain(&mut self, beacon: &Beacon, share: f64) {
        let (radius, strength, anchor) =
            (0.85 * beacon.radius * beacon.spread(), smoothstep(1.0, 0.5, share), self.anchor);
        // Its height and its opacity, from under the ground up.
        let rows = [(-3.0, 0.0), (0.05, 0.75), (0.5, 0.35), (3.6, 0.0)];
        self.mesh.grid(rows.len(), CURTAIN_FOLDS + 1, |row, fold| {
            let (angle, (height, alpha)) = (TAU * fold as f64 / CURTAIN_FOLDS as f64, rows[row]);
            let (way, ripple) = (
                DVec2::from_angle(angle) * radius,
                1.0 + 0.35 * (17.0 * angle + 9.0 * share).sin() * (5.0 * angle).cos(),
            );
            let place = beacon.place + DVec3::new(way.x, height * ripple, way.y);
            let color =
                with_alpha(GOLD.lerp(Color::WHITE, alpha as f32), (alpha * strength) as f32);
            Vertex::new((place - anchor).as_vec3(), (beacon.place - place).as_vec3(), color.into())
        });
    }

    /// `age` is in seconds from its launch.
    fn firework(&mut self, foot: DVec3, turn: usize, age: f64) {
        let aside = DVec2::from_angle(2.4 * turn as f64) * 3.0;
        let (top, color) = (
            foot + DVec3::new(aside.x, 5.0 + (turn % 3) as f64 * 1.5, aside.y),
            FIRES[turn % FIRES.len()],
        );
        if (0.0..CLIMB).contains(&age) {
            self.streak(
                |back| foot.lerp(top, (age / CLIMB - 0.35 * back).max(0.0)),
                0.07,
                GOLD,
                1.0,
            );
        }
        for spark in (0..SPARKS).filter(|_| (CLIMB..CLIMB + BURN).contains(&age)) {
            let height = 1.0 - 2.0 * (f64::from(spark) + 0.5) / f64::from(SPARKS);
            let round = DVec2::from_angle(2.4 * f64::from(spark)) * (1.0 - height * height).sqrt();
            let path = |back: f64| {
                let time = (age - CLIMB - 0.3 * back).max(0.0);
                top + DVec3::new(round.x, height, round.y) * 4.2 * (1.0 - (-3.0 * time).exp())
                    - DVec3::Y * 0.9 * time * time
            };
            self.streak(path, 0.06, color, smoothstep(BURN, 0.5 * BURN, age - CLIMB));
        }
    }

    /// `path` runs from 0 at its white head to 1 at its tail.
    fn streak(&mut self, path: impl Fn(f64) -> DVec3, width: f64, color: Color, alpha: f64) {
        let Self { eye, anchor, .. } = *self;
        // From far off it stays a few pixels wide.
        let across = (path(0.0) - path(1.0)).cross(eye - path(0.0)).normalize_or_zero()
            * width.max(0.003 * eye.distance(path(0.0)));
        self.mesh.grid(STREAK_JOINTS + 1, 2, |joint, side| {
            let back = joint as f64 / STREAK_JOINTS as f64;
            let place = path(back)
                + across * (2.0 * side as f64 - 1.0) * (1.0 - back) * (0.3 + 6.0 * back).min(1.0);
            let color = with_alpha(
                Color::WHITE.lerp(color, (3.0 * back).min(1.0) as f32),
                (alpha * (1.0 - back * back)) as f32,
            );
            Vertex::new((place - anchor).as_vec3(), (eye - place).as_vec3(), color.into())
        });
    }
}
