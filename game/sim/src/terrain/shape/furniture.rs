//! What stands on the ground to be looked at.

use super::{Finish, Surface};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{Affine3A, Quat, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::TAU;

/// A post with a light on it.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Lamp {
    /// Metres to the light.
    #[reflect(min_value = 1.0, max_value = 50.0, step = 0.1)]
    pub height: f64,
}

impl Default for Lamp {
    fn default() -> Self {
        Self { height: 4.0 }
    }
}

/// A trunk under a crown of blossom.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tree {
    /// Metres to the top of the crown.
    #[reflect(min_value = 1.0, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Picks one of many outlines.
    #[reflect(min_value = 0.0, max_value = 9999.0, step = 1.0)]
    pub seed: u32,
}

impl Default for Tree {
    fn default() -> Self {
        Self { height: 5.0, seed: 0 }
    }
}

/// A gateway to ride through along Z, hung with lanterns and pennants.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Arch {
    /// Metres between the posts.
    #[reflect(min_value = 2.0, max_value = 100.0, step = 0.1)]
    pub width: f64,
    /// Metres to the beam.
    #[reflect(min_value = 3.0, max_value = 50.0, step = 0.1)]
    pub height: f64,
}

impl Default for Arch {
    fn default() -> Self {
        Self { width: 9.0, height: 5.5 }
    }
}

impl Lamp {
    pub(super) fn build(&self, surface: &mut Surface) {
        let top = Vec3::Y * self.height as f32;
        surface.capsule([(Vec3::ZERO, 0.09), (top - Vec3::Y * 0.3, 0.045)], 6, Finish::Metal);
        bulb(surface, top);
    }
}

/// How far a bough reaches, how high it is and how large, as shares of the tree's height.
type Bough = (f32, f32, f32);

/// Round, tiered and tall crowns: how flat their boughs are, and the boughs.
const CROWNS: [(f32, [Bough; 4]); 3] = [
    (0.74, [(0.03, 0.82, 0.25), (0.22, 0.68, 0.2), (0.24, 0.61, 0.17), (0.2, 0.71, 0.18)]),
    (0.36, [(0.04, 0.93, 0.2), (0.2, 0.77, 0.26), (0.28, 0.62, 0.22), (0.26, 0.5, 0.17)]),
    (1.45, [(0.01, 0.76, 0.17), (0.09, 0.58, 0.14), (0.1, 0.52, 0.12), (0.08, 0.62, 0.13)]),
];

impl Tree {
    pub(super) fn build(&self, surface: &mut Surface) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed.into());
        let height = self.height as f32;
        let fork =
            Vec3::new(random.random_range(-0.04..0.04), 0.42, random.random_range(-0.04..0.04))
                * height;
        surface.capsule([(Vec3::ZERO, 0.04 * height), (fork, 0.028 * height)], 6, Finish::Metal);
        let start = random.random_range(0.0..TAU);
        let (squash, crown) = CROWNS[self.seed as usize % CROWNS.len()];
        for (bough, (spread, level, size)) in crown.into_iter().enumerate() {
            let turn = Quat::from_rotation_y(start + TAU * bough as f32 / 3.0);
            let middle = fork.with_y(0.0) + turn * Vec3::new(0.0, level, spread) * height;
            let size = Vec3::new(1.0, squash, 1.0) * size * height * random.random_range(0.9..1.1);
            surface.capsule([(fork, 0.024 * height), (middle, 0.014 * height)], 4, Finish::Metal);
            surface.pebble(
                Affine3A::from_scale_rotation_translation(size, turn, middle),
                0.0,
                10,
                Finish::Blossom,
            );
        }
    }
}

impl Arch {
    pub(super) fn lanterns(&self) -> [Vec3; 2] {
        [-0.3, 0.3].map(|share| Vec3::new(share * self.width as f32, self.height as f32 - 0.9, 0.0))
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let (half, height) = (self.width as f32 / 2.0, self.height as f32);
        let at = |x: f32, y: f32| Vec3::new(x, y, 0.0);
        for side in [-1.0, 1.0] {
            surface.capsule(
                [(at(side * half, 0.0), 0.3), (at(side * half, height + 1.0), 0.2)],
                6,
                Finish::Blossom,
            );
            // The top beam sweeps up at its ends.
            let beam = [(0.0, 1.0, 0.26), (0.8 * half, 1.1, 0.26), (half + 1.5, 1.55, 0.14)];
            let beam = beam.map(|(x, rise, radius)| (at(side * x, height + rise), radius));
            beam.windows(2).for_each(|pair| surface.capsule([pair[0], pair[1]], 6, Finish::Metal));
        }
        surface.capsule(
            [-1.0, 1.0].map(|side| (at(side * (half + 0.7), height), 0.14)),
            6,
            Finish::Blossom,
        );
        for lantern in self.lanterns() {
            surface.capsule([(lantern, 0.025), (lantern.with_y(height), 0.025)], 4, Finish::Metal);
            bulb(surface, lantern);
        }
        for (place, finish) in [(-1.0, Finish::Coping), (0.0, Finish::Light), (1.0, Finish::Coping)]
        {
            let top = at(0.26 * half * place, height - 0.1);
            let hem =
                [Vec3::X * 0.1 * half, Vec3::Z * 0.03, Vec3::X * -0.1 * half, Vec3::Z * -0.03];
            surface.face(&hem.map(|corner| top + corner), Vec3::Y, finish);
            for (from, to) in hem.into_iter().zip(hem.into_iter().cycle().skip(1)) {
                let outside = Vec3::Z * (from.z + to.z).signum();
                surface.face(&[top + from, top + to, top - Vec3::Y], outside, finish);
            }
        }
    }
}

fn bulb(surface: &mut Surface, place: Vec3) {
    let shape = Affine3A::from_scale_rotation_translation(
        Vec3::new(0.24, 0.32, 0.24),
        Quat::IDENTITY,
        place,
    );
    surface.pebble(shape, 0.2, 8, Finish::Light);
}
