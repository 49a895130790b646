//! The sun and the moon. They lie flat to the screen, or a wide lens would stretch them into eggs.

use super::{disc, toward};
use crate::render::material::{STARS, with_alpha};
use crate::render::{Drawing, Ink, Layer, new_surface, rgb};
use driftlight_sim::mesh::Mesh;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::{Mat3, Mat4, Vec2, Vec3};

/// In radians, in the middle of the view.
const MOON_RADIUS: f32 = 0.062;
const SUN_RADIUS: f32 = 0.075;
/// Across, up and size, in the moon's radii.
const SEAS: [(f32, f32, f32); 4] =
    [(0.3, 0.35, 0.26), (-0.35, 0.1, 0.18), (0.05, -0.4, 0.2), (0.5, -0.15, 0.1)];

pub(super) struct Orb {
    /// Drawn as if it were straight along +Z.
    face: SurfaceResource,
    direction: Vec3,
}

impl Orb {
    /// Both are drawn lower than they shine from, where a chase camera can see them.
    pub fn all_at(hour: f32, to_sun: Vec3) -> Vec<Self> {
        let (heading, day) = (to_sun.x.atan2(to_sun.z), (hour - 1.0).max(0.0));
        let orb = |face: Mesh<Ink>, height| Self {
            face: new_surface(&face),
            direction: toward(heading, height),
        };
        let (night, morning) = (1.0 - 1.3 * hour, (2.0 * hour - 1.0).min(1.0));
        let moon = (night > 0.0).then(|| orb(moon(night), 0.16));
        let sun = (morning > 0.0).then(|| orb(sun(morning, day), 0.06 * (hour + day) - 0.045));
        moon.into_iter().chain(sun).collect()
    }

    pub fn hides(&self, star: Vec3) -> bool {
        self.direction.angle_between(star) < SUN_RADIUS
    }

    /// For a camera at the origin that looks `ahead`.
    pub fn drawing(&self, ahead: Vec3) -> Option<Drawing> {
        let (depth, left) = (self.direction.dot(ahead), Vec3::Y.cross(ahead).normalize_or(Vec3::X));
        let facing = Mat3::from_cols(left * depth, ahead.cross(left) * depth, self.direction);
        (depth > 0.0)
            .then(|| Drawing::new(&self.face, &STARS, Layer::Stars).at(Mat4::from_mat3(facing)))
    }
}

fn moon(strength: f32) -> Mesh<Ink> {
    let (mut mesh, tint) =
        (Mesh::default(), |color, alpha| with_alpha(rgb(color), alpha * strength));
    disc(&mut mesh, Vec3::Z, Vec2::splat(0.18), 0.25, tint(0xc6ccff, 0.4), 24);
    disc(&mut mesh, Vec3::Z, Vec2::splat(MOON_RADIUS), 0.96, tint(0xf4f2ff, 1.0), 40);
    for (across, up, size) in SEAS {
        let middle = Vec3::Z + Vec3::new(-across, up, 0.0) * MOON_RADIUS;
        disc(&mut mesh, middle, Vec2::splat(size * MOON_RADIUS), 0.75, tint(0xb4b8ee, 0.6), 12);
    }
    mesh
}

/// Its halo widens as `day` goes from 0 to 1.
fn sun(strength: f32, day: f32) -> Mesh<Ink> {
    let (mut mesh, tint) =
        (Mesh::default(), |color, alpha| with_alpha(rgb(color), alpha * strength));
    disc(&mut mesh, Vec3::Z, Vec2::splat(0.19 + 0.12 * day), 0.25, tint(0xfff6d0, 0.6), 32);
    disc(&mut mesh, Vec3::Z, Vec2::splat(SUN_RADIUS), 0.96, tint(0xfffbe8, 1.0), 48);
    mesh
}
