//! Masonry: what is stood on, ridden along or ground down.

use super::profile::{COPING, Profile, rounded_rectangle};
use super::{Finish, Surface};
use crate::mesh::Vertex;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// Raised ground, such as a terrace or a roof. Its origin is on the ground under its middle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Platform {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.1, max_value = 100.0, step = 0.1)]
    pub height: f64,
    /// Metres along X.
    #[reflect(min_value = 0.5, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres along Z.
    #[reflect(min_value = 0.5, max_value = 500.0, step = 0.1)]
    pub length: f64,
}

impl Default for Platform {
    fn default() -> Self {
        Self { height: 1.2, width: 8.0, length: 8.0 }
    }
}

/// Banks that meet at ridges round a small top. Its origin is on the ground under its middle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Pyramid {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.02, max_value = 50.0, step = 0.1)]
    pub height: f64,
    /// Degrees of slope.
    #[reflect(min_value = 2.0, max_value = 45.0, step = 1.0)]
    pub angle: f64,
    /// Metres across the top.
    #[reflect(min_value = 0.3, max_value = 100.0, step = 0.1)]
    pub top: f64,
    /// How many banks. The first faces -Z.
    #[reflect(min_value = 3.0, max_value = 24.0, step = 1.0)]
    pub sides: u32,
}

impl Default for Pyramid {
    fn default() -> Self {
        Self { height: 1.1, angle: 22.0, top: 1.2, sides: 4 }
    }
}

/// A ledge that slopes down beside stairs. Its origin is the middle of its foot, and it rises toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Hubba {
    /// Metres that the stairs rise.
    #[reflect(min_value = 0.05, max_value = 50.0, step = 0.1)]
    pub rise: f64,
    /// Metres from the bottom step to the top one.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub run: f64,
    /// Metres that it stands over the stairs.
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.1)]
    pub height: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.3, max_value = 20.0, step = 0.1)]
    pub width: f64,
    /// Metres that it runs level at the top.
    #[reflect(min_value = 0.2, max_value = 100.0, step = 0.1)]
    pub deck: f64,
}

impl Default for Hubba {
    fn default() -> Self {
        Self { rise: 1.2, run: 1.8, height: 0.4, width: 0.7, deck: 2.0 }
    }
}

/// A wall to ride, which runs along Z. Its origin is on the ground under its middle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Wall {
    /// Metres from the ground to the top.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.1)]
    pub height: f64,
    /// Metres along Z.
    #[reflect(min_value = 0.5, max_value = 500.0, step = 0.1)]
    pub length: f64,
    /// Metres along X.
    #[reflect(min_value = 0.2, max_value = 20.0, step = 0.1)]
    pub thickness: f64,
}

impl Default for Wall {
    fn default() -> Self {
        Self { height: 3.2, length: 10.0, thickness: 0.4 }
    }
}

/// The stripe that a wallride follows is between these shares of a wall's height.
const WALL_STRIPE: [f32; 2] = [0.46, 0.52];

impl Platform {
    pub(super) fn build(&self, surface: &mut Surface) {
        let half = Vec2::new(self.width as f32, self.length as f32) / 2.0;
        let ring = |inset: f32, height: f32| {
            let corners = rounded_rectangle(half - inset, 0.0, 1);
            [1, 3, 5, 7].map(|corner| corners[corner].position.with_y(height))
        };
        let height = self.height as f32;
        let (foot, lip, top) = (ring(0.0, 0.0), ring(0.0, height), ring(COPING, height));
        for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            let outside = foot[side] + foot[next];
            surface.face(&[foot[side], foot[next], lip[next], lip[side]], outside, Finish::Side);
            surface.face(&[lip[side], lip[next], top[next], top[side]], Vec3::Y, Finish::Coping);
        }
        surface.face(&top, Vec3::Y, Finish::Ground);
    }
}

impl Pyramid {
    /// The corners of an outline that is `reach` from the middle. Side 0 runs from the first to the second.
    pub(super) fn ring(&self, reach: f32, height: f32) -> Vec<Vec3> {
        let step = TAU / self.sides as f32;
        let corner = Vec3::new(0.0, height, -reach / (step / 2.0).cos());
        let turns = (0..=self.sides).map(|side| step * (side % self.sides) as f32 - step / 2.0);
        turns.map(|turn| Quat::from_rotation_y(turn) * corner).collect()
    }

    /// Metres from the middle to a toe.
    pub(super) fn reach(&self) -> f32 {
        (self.top / 2.0 + self.height / self.angle.to_radians().tan()) as f32
    }

    pub(super) fn build(&self, surface: &mut Surface) {
        let (half, height) = (self.top as f32 / 2.0, self.height as f32);
        let band =
            |share: f32| self.ring(self.reach() + (half - self.reach()) * share, height * share);
        let rings =
            [band(0.0), band(0.78), band(0.85), band(1.0), self.ring(half - COPING, height)];
        let finishes = [Finish::Face, Finish::Stripe, Finish::Face, Finish::Coping];
        for (pair, finish) in rings.windows(2).zip(finishes) {
            for (outer, inner) in pair[0].windows(2).zip(pair[1].windows(2)) {
                surface.face(&[outer[0], outer[1], inner[1], inner[0]], Vec3::Y, finish);
            }
        }
        surface.face(&rings[4][1..], Vec3::Y, Finish::Deck);
    }
}

impl Hubba {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (half, height) = (self.width as f32 / 2.0, self.height as f32);
        let crest = Vec2::new(self.run as f32, self.rise as f32 + height);
        let mut profile = Profile::default();
        profile.line_to(Vec2::Y * height, Finish::Side);
        profile.line_to(crest, Finish::Face);
        profile.line_to(crest + Vec2::X * self.deck as f32, Finish::Face);
        profile.line_to(profile.end().with_y(0.0), Finish::Side);
        profile.extrude(surface, Vec3::ZERO, Vec3::Z, self.width as f32);
        // Its edges are what is ground, so they glow. The strips lie on its top.
        for [from, to] in profile.lines().skip(1).take(2) {
            let normal = (to - from).perp().normalize();
            for side in [-1.0, 1.0] {
                let corners =
                    [(half, from), (half, to), (half - COPING, to), (half - COPING, from)];
                surface.polygon(corners.map(|(x, point)| {
                    let position = Vec3::new(side * x, point.y, point.x);
                    Vertex::new(position, Vec3::new(0.0, normal.y, normal.x), Finish::Coping)
                }));
            }
        }
    }
}

impl Wall {
    pub(super) fn build(&self, surface: &mut Surface) {
        let (height, half) = (self.height as f32, self.thickness as f32 / 2.0);
        let mut profile = Profile::default();
        profile.line_to(Vec2::Y * height * WALL_STRIPE[0], Finish::Side);
        profile.line_to(Vec2::Y * height * WALL_STRIPE[1], Finish::Stripe);
        profile.line_to(Vec2::Y * height, Finish::Side);
        profile.line_to(Vec2::new(COPING, height), Finish::Coping);
        profile.line_to(Vec2::new(half, height), Finish::Deck);
        for outward in [Vec3::X, Vec3::NEG_X] {
            profile.extrude(surface, -outward * half, outward, self.length as f32);
        }
    }
}
