//! The dressing kit. Each thing stands on its origin and faces +Z, and is as wide along X, as high
//! and as long along Z as its form says.

mod buildings;
pub(in crate::skate) mod creatures;
mod furniture;
mod machinery;
mod murals;
mod nature;

use super::Palette;
use super::coat::Coat;
use crate::render::{material::Solid, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tuning;
use fyrox::core::color::Color;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::Vec3;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store it by its place in this list, so new ones go at the end.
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
#[type_uuid(id = "e83b1f60-2c47-4a9d-b5e2-6f90d14a7c38")]
pub enum Decor {
    #[default]
    Meadow,
    Hedge,
    Rock,
    Planter,
    Bench,
    Fence,
    Lantern,
    Garland,
    Flag,
    Building,
    Tower,
    Waterfall,
    Cloud,
    Birds,
    Watcher,
    Mural,
    Mosaic,
    Windows,
    Chimney,
    Tank,
    Clock,
    Sails,
    Gear,
    Pipe,
    Balloon,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Form {
    /// What it is.
    pub decor: Decor,
    /// Metres along X.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Metres up; for a waterfall, down.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub height: f64,
    /// Metres along Z.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Picks one of many arrangements.
    #[reflect(min_value = 0.0, max_value = 9999.0, step = 1.0)]
    pub seed: u32,
}

/// What a thing is built with.
struct Site<'a> {
    mesh: Mesh<Coat>,
    size: Vec3,
    paint: Color,
    palette: &'a Palette,
    random: Xoshiro256PlusPlus,
}

/// For flowers, pennants and murals.
const FESTIVE: [Color; 5] =
    [rgb(0xfff4e2), rgb(0xffc94d), rgb(0xf06cc0), rgb(0x7fb2ff), rgb(0xb98cff)];
const LEAF: Color = rgb(0x4fc39a);

impl Decor {
    /// Its usual width, height and length, and its usual paint.
    fn usual(self) -> ([f64; 3], Color) {
        match self {
            Self::Meadow => ([6.0, 0.4, 6.0], rgb(0x6fd6a4)),
            Self::Hedge => ([5.0, 1.0, 1.0], LEAF),
            Self::Rock => ([2.2, 1.3, 1.8], rgb(0xa88cd0)),
            Self::Planter => ([2.4, 0.45, 1.2], rgb(0xe9b7d8)),
            Self::Bench => ([2.0, 0.45, 0.55], rgb(0xf2b985)),
            Self::Fence => ([6.0, 1.0, 0.1], rgb(0xfff0dc)),
            Self::Lantern => ([0.4, 1.5, 0.4], rgb(0xffcf7a)),
            Self::Garland => ([10.0, 4.5, 0.1], rgb(0xffcf7a)),
            Self::Flag => ([1.8, 6.0, 0.1], rgb(0xf06cc0)),
            Self::Building => ([7.0, 7.0, 6.0], rgb(0xf6c6cf)),
            Self::Tower => ([6.0, 28.0, 6.0], rgb(0xe07ac0)),
            Self::Waterfall => ([3.0, 18.0, 2.5], rgb(0x7fd8f5)),
            Self::Cloud => ([22.0, 6.0, 12.0], rgb(0xffe4ee)),
            Self::Birds => ([24.0, 3.0, 24.0], rgb(0xfff4e2)),
            Self::Watcher => ([0.5, 0.95, 0.5], rgb(0x7fb2ff)),
            Self::Mural => ([6.0, 2.0, 0.1], rgb(0x7a5ce0)),
            Self::Mosaic => ([6.0, 0.1, 6.0], rgb(0x7a5ce0)),
            Self::Windows => ([8.0, 2.7, 0.1], rgb(0xffcf7a)),
            Self::Chimney => ([1.2, 2.6, 0.8], rgb(0xe08a7a)),
            Self::Tank => ([3.6, 7.0, 3.6], rgb(0xe8a878)),
            Self::Clock => ([4.0, 4.0, 0.3], rgb(0xfff0c8)),
            Self::Sails => ([14.0, 14.0, 0.4], rgb(0xfff0dc)),
            Self::Gear => ([8.0, 8.0, 0.8], rgb(0xf0b050)),
            Self::Pipe => ([1.2, 1.2, 12.0], rgb(0x5cc0b8)),
            Self::Balloon => ([8.0, 12.0, 8.0], rgb(0xf06cc0)),
        }
    }

    pub fn paint(self) -> Color {
        self.usual().1
    }

    /// The board passes through the rest, whatever their nodes say.
    pub(in crate::skate) fn can_be_solid(self) -> bool {
        use Decor::*;
        matches!(
            self,
            Hedge
                | Rock
                | Planter
                | Bench
                | Fence
                | Lantern
                | Garland
                | Flag
                | Building
                | Tower
                | Chimney
                | Tank
                | Gear
                | Pipe
        )
    }
}

impl Default for Form {
    fn default() -> Self {
        Decor::default().into()
    }
}

impl From<Decor> for Form {
    fn from(decor: Decor) -> Self {
        let [width, height, length] = decor.usual().0;
        Self { decor, width, height, length, seed: 0 }
    }
}

impl Form {
    pub(in crate::skate) fn size(&self) -> Vec3 {
        Vec3::new(self.width as f32, self.height as f32, self.length as f32)
    }

    /// Empty while any number is out of its range.
    pub(super) fn build(&self, paint: Color, palette: &Palette) -> Mesh<Coat> {
        let random = Xoshiro256PlusPlus::seed_from_u64(self.seed.into());
        let mut site = Site { mesh: Mesh::default(), size: self.size(), paint, palette, random };
        match self.decor {
            _ if !tuning::faults(self).is_empty() => {}
            Decor::Meadow => site.meadow(),
            Decor::Hedge => site.hedge(),
            Decor::Rock => site.rocks(),
            Decor::Planter => site.planter(),
            Decor::Bench => site.bench(),
            Decor::Fence => site.fence(),
            Decor::Lantern => site.lantern(),
            Decor::Garland => site.garland(),
            Decor::Flag => site.flag(),
            Decor::Building => site.building(),
            Decor::Tower => site.tower(),
            Decor::Waterfall => site.waterfall(),
            Decor::Cloud => site.cloud(),
            Decor::Birds => {
                creatures::flock(&mut site.mesh, self, Coat::fine(paint).glowing(1.0), 0.0)
            }
            Decor::Watcher => {
                site.mesh = creatures::watcher(self, paint, creatures::Gesture::Watching)
            }
            Decor::Mural => site.mural(),
            Decor::Mosaic => site.mosaic(),
            Decor::Windows => site.wall_of_windows(),
            Decor::Chimney => site.chimney(),
            Decor::Tank => site.tank(),
            Decor::Clock => site.clock(),
            Decor::Sails => site.sails(),
            Decor::Gear => site.gear(),
            Decor::Pipe => site.pipe(),
            Decor::Balloon => site.balloon(),
        }
        site.mesh
    }

    /// Leaves, cloth and paint give way.
    pub(super) fn solid_triangles(&self) -> Vec<[Vec3; 3]> {
        let mut mesh = self.build(Color::WHITE, &Palette::default());
        let is_firm = |index: &u32| {
            let coat = mesh.vertices[*index as usize].paint;
            coat.sway == 0.0 && coat.solid != Solid::Tufts && coat.ink.precedence <= 0.0
        };
        mesh.triangles = mesh
            .triangles
            .iter()
            .copied()
            .filter(|triangle| triangle.iter().all(is_firm))
            .collect();
        mesh.corners().collect()
    }

    pub(super) fn lamps(&self) -> Vec<(Vec3, f32)> {
        let size = self.size();
        match self.decor {
            _ if !tuning::faults(self).is_empty() => Vec::new(),
            Decor::Lantern => vec![(furniture::flame(size), 3.2 + size.y)],
            Decor::Garland => {
                [-0.25, 0.25].map(|share| (furniture::on_string(size, share), 3.5 + size.y)).into()
            }
            Decor::Building => vec![(Vec3::new(0.0, 2.2, size.z / 2.0 + 0.8), 5.5)],
            _ => Vec::new(),
        }
    }
}

impl Site<'_> {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.random.random::<f32>()
    }

    fn festive(&mut self) -> Color {
        FESTIVE[self.random.random_range(0..FESTIVE.len())]
    }

    /// Places about `apart` metres apart across the width, with half of that spare at each end.
    fn across(&self, apart: f32) -> Vec<f32> {
        let count = (self.size.x / apart).round().max(1.0) as u32;
        (0..count).map(|place| self.size.x * ((place as f32 + 0.5) / count as f32 - 0.5)).collect()
    }
}
