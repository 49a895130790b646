//! The ground, and what is painted on it.

use super::profile::{COPING, Profile, rounded_rectangle};
use super::{Finish, Surface, Transition};
use crate::mesh::Vertex;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::{Quat, Vec2, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::TAU;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Flat ground with rock beneath it. Its origin is the middle of its top.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Island {
    /// Metres along X.
    #[reflect(min_value = 2.0, max_value = 2000.0, step = 0.1)]
    pub width: f64,
    /// Metres along Z.
    #[reflect(min_value = 2.0, max_value = 2000.0, step = 0.1)]
    pub length: f64,
    /// Metres.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1)]
    pub corner_radius: f64,
    /// Metres of rock below.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 0.1)]
    pub depth: f64,
    /// Picks one of many outlines.
    #[reflect(min_value = 0.0, max_value = 9999.0, step = 1.0)]
    pub seed: u32,
    /// What stands round it, outside its width and length, to turn a rider back in.
    pub rim: Rim,
    /// Metres, of a banked or a walled rim.
    #[reflect(min_value = 0.3, max_value = 20.0, step = 0.1)]
    pub rim_height: f64,
    /// Metres of wall behind a banked rim's deck, so that nobody rolls off it.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub parapet: f64,
}

/// Scenes store a rim by its place in this list, so new ones go at the end.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "63b8e1d4-0a97-4c25-8f3e-d51c7a29b640")]
#[non_exhaustive]
pub enum Rim {
    #[default]
    Open,
    /// Curves up to vertical.
    Banked,
    Walled,
}

impl Default for Island {
    fn default() -> Self {
        Self {
            width: 30.0,
            length: 30.0,
            corner_radius: 6.0,
            depth: 12.0,
            seed: 0,
            rim: Rim::Open,
            rim_height: 2.2,
            parapet: 0.0,
        }
    }
}

/// A painted circle, flat on the ground.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Ring {
    /// Metres to the outer edge.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub radius: f64,
    /// Metres of paint. The radius or more fills it.
    #[reflect(min_value = 0.02, max_value = 200.0, step = 0.1)]
    pub thickness: f64,
}

impl Default for Ring {
    fn default() -> Self {
        Self { radius: 3.0, thickness: 0.3 }
    }
}

/// Painted arrowheads that point toward +Z, flat on the ground.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Chevrons {
    /// How many.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
    pub count: u32,
    /// Metres from side to side.
    #[reflect(min_value = 0.1, max_value = 500.0, step = 0.1)]
    pub width: f64,
}

impl Default for Chevrons {
    fn default() -> Self {
        Self { count: 3, width: 1.6 }
    }
}

/// A painted area with round corners, flat on the ground. Rings and chevrons show over it.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Paving {
    /// Metres along X.
    #[reflect(min_value = 0.2, max_value = 500.0, step = 0.1)]
    pub width: f64,
    /// Metres along Z.
    #[reflect(min_value = 0.2, max_value = 500.0, step = 0.1)]
    pub length: f64,
}

impl Default for Paving {
    fn default() -> Self {
        Self { width: 8.0, length: 8.0 }
    }
}

/// An island's paved border, and the slab under it, in metres.
const BORDER: f32 = 0.7;
const SLAB: f32 = 0.6;
/// The deck of a banked rim, and the radius above which it is vertical, in metres.
const RIM_DECK: f64 = 1.5;
const WIDEST_BANK: f64 = 3.5;
/// The rock narrows through these rings: a share of the outline, at a share of the depth.
const ROCK_RINGS: [(f32, f32); 5] =
    [(0.93, 0.16), (0.74, 0.36), (0.5, 0.58), (0.24, 0.8), (0.0, 1.0)];

impl Island {
    pub(super) fn build(&self, surface: &mut Surface) {
        self.build_thicker(surface, SLAB);
    }

    /// With at least `slab` metres of masonry over the rock, to hold what is sunk into it.
    pub(super) fn build_thicker(&self, surface: &mut Surface, slab: f32) {
        let (border, strips) = if self.rim == Rim::Open { (BORDER, 6) } else { (0.0, 10) };
        let half = Vec2::new(self.width as f32, self.length as f32) / 2.0 - border;
        let stations = rounded_rectangle(half, self.corner_radius as f32 - border, strips);
        let top: Vec<Vec3> = stations.iter().map(|station| station.position).collect();
        surface.face(&top, Vec3::Y, Finish::Ground);

        let (mut rim, slab) = (self.rim_profile(), slab.max(SLAB));
        rim.line_to(rim.end().with_y(-slab), Finish::Side);
        rim.sweep(surface, &stations, false);

        let edge = stations
            .iter()
            .map(|station| station.position + station.outward * rim.end().x - Vec3::Y * slab);
        self.hang_rock(surface, &edge.collect::<Vec<_>>(), slab);
    }

    /// From the foot of a banked rim, past its ramp and deck, to the middle of its parapet, in metres.
    #[doc(hidden)]
    pub fn to_parapet(&self) -> f64 {
        self.rim_height.min(WIDEST_BANK) + RIM_DECK + f64::from(BORDER) / 2.0
    }

    fn rim_profile(&self) -> Profile {
        let (height, mut rim) = (self.rim_height, Profile::default());
        match self.rim {
            Rim::Open => {
                rim.line_to(Vec2::X * COPING, Finish::Stripe);
                rim.line_to(Vec2::X * BORDER, Finish::Face);
            }
            Rim::Banked => {
                let radius = height.min(WIDEST_BANK);
                rim = Transition { radius, height, deck: RIM_DECK, facets: 12 }.face();
                if self.parapet > 0.0 {
                    rim.add_deck(RIM_DECK as f32);
                    rim.line_to(rim.end() + Vec2::Y * self.parapet as f32, Finish::Side);
                    rim.line_to(rim.end() + Vec2::X * BORDER, Finish::Stripe);
                } else {
                    rim.finish_with_deck(RIM_DECK as f32);
                }
            }
            Rim::Walled => {
                rim.line_to(Vec2::Y * height as f32, Finish::Side);
                rim.finish_with_deck(BORDER);
            }
        }
        rim
    }

    fn hang_rock(&self, surface: &mut Surface, edge: &[Vec3], slab: f32) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed.into());
        let depth = self.depth as f32;
        let mut above = edge.to_vec();
        for (width, level) in ROCK_RINGS {
            let mut ring: Vec<Vec3> = (edge.iter())
                .map(|point| {
                    let drop = depth * (level + width * random.random_range(-0.08..0.08));
                    (*point * width * random.random_range(0.88..1.06)).with_y(-slab - drop)
                })
                .collect();
            ring[edge.len() - 1] = ring[0];
            let first = surface.vertices.len();
            for side in 1..edge.len() {
                let outside =
                    (edge[side] + edge[side - 1]).with_y(0.0).normalize_or_zero() - Vec3::Y;
                surface.face(&[above[side - 1], above[side], ring[side]], outside, Finish::Rock);
                surface.face(&[above[side - 1], ring[side], ring[side - 1]], outside, Finish::Rock);
            }
            for vertex in &mut surface.vertices[first..] {
                vertex.crease = (-vertex.position.y / depth).min(1.0);
            }
            above = ring;
        }
    }
}

impl Ring {
    pub(super) fn build(&self, surface: &mut Surface) {
        const STRIPS: usize = 48;
        let radii = [(self.radius - self.thickness).max(0.0) as f32, self.radius as f32];
        surface.grid(2, STRIPS + 1, |edge, strip| {
            let turn = Quat::from_rotation_y(TAU * (strip % STRIPS) as f32 / STRIPS as f32);
            Vertex::new(turn * Vec3::Z * radii[edge], Vec3::Y, Finish::Marking)
        });
    }
}

impl Chevrons {
    pub(super) fn build(&self, surface: &mut Surface) {
        let half = self.width as f32 / 2.0;
        for index in 0..self.count {
            let tip = Vec3::Z * half * (1.3 * index as f32 + 0.7);
            for side in [-half, half] {
                let (wing, stroke) =
                    (tip + Vec3::new(side, 0.0, -0.7 * half), Vec3::Z * 0.55 * half);
                surface.face(&[tip, wing, wing + stroke, tip + stroke], Vec3::Y, Finish::Marking);
            }
        }
    }
}

impl Paving {
    pub(super) fn build(&self, surface: &mut Surface) {
        let outline =
            rounded_rectangle(Vec2::new(self.width as f32, self.length as f32) / 2.0, 2.0, 5);
        let corners: Vec<Vec3> = outline.iter().map(|station| station.position).collect();
        surface.face(&corners, Vec3::Y, Finish::Paving);
    }
}
