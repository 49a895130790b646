//! The pieces of a park. Each is a few numbers from which one mesh is derived, to draw and to ride.

mod approaches;
mod blocks;
mod cutting;
mod flow;
mod furniture;
mod ground;
mod joints;
mod path;
mod profile;
mod sinking;
mod street;
mod sunken;
mod transitions;

pub use furniture::{Arch, Lamp, Tree};
pub use ground::{Chevrons, Island, Paving, Ring};
pub use street::{Bank, Funbox, Ledge, Rail, Stairs};
pub use transitions::{Bowl, BowlCorner, HalfPipe, Kicker, QuarterPipe, Transition};
#[doc(hidden)]
pub use {
    blocks::{Hubba, Platform, Pyramid, Wall},
    flow::{CurvedRamp, FullPipe, Hip, RollIn, Roller, Spine},
    ground::Rim,
    joints::{Joint, JointKind},
    sinking::{Hollow, Slab},
    sunken::{Pool, SnakeRun, SunkenBowl},
};

use crate::mesh::Mesh;
use crate::tuning;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::Vec3;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a part of a piece is. The game gives each its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Ground,
    /// A riding surface.
    Face,
    Stripe,
    Coping,
    Deck,
    Side,
    /// Paint that lies exactly on the ground.
    Paving,
    /// The same, over any paving.
    Marking,
    Metal,
    Rock,
    Blossom,
    Light,
}

pub type Surface = Mesh<Finish>;

/// Scenes store a shape by its place in this list, so new ones go at the end.
#[derive(
    Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider, AsRefStr, EnumString, VariantNames,
)]
#[type_uuid(id = "7a0c3f1e-52b4-4d0b-9d57-0c6f3a1e8b21")]
#[non_exhaustive]
pub enum Shape {
    Island(Island),
    QuarterPipe(QuarterPipe),
    HalfPipe(HalfPipe),
    Bowl(Bowl),
    BowlCorner(BowlCorner),
    Bank(Bank),
    Kicker(Kicker),
    Funbox(Funbox),
    Stairs(Stairs),
    Ledge(Ledge),
    Rail(Rail),
    Ring(Ring),
    Chevrons(Chevrons),
    Lamp(Lamp),
    Tree(Tree),
    Paving(Paving),
    Arch(Arch),
    #[doc(hidden)]
    SunkenBowl(SunkenBowl),
    #[doc(hidden)]
    Pool(Pool),
    #[doc(hidden)]
    SnakeRun(SnakeRun),
    #[doc(hidden)]
    Platform(Platform),
    #[doc(hidden)]
    Spine(Spine),
    #[doc(hidden)]
    Hip(Hip),
    #[doc(hidden)]
    Pyramid(Pyramid),
    #[doc(hidden)]
    Roller(Roller),
    #[doc(hidden)]
    RollIn(RollIn),
    #[doc(hidden)]
    Hubba(Hubba),
    #[doc(hidden)]
    Wall(Wall),
    #[doc(hidden)]
    FullPipe(FullPipe),
    #[doc(hidden)]
    CurvedRamp(CurvedRamp),
}

impl Default for Shape {
    fn default() -> Self {
        Self::QuarterPipe(QuarterPipe::default())
    }
}

impl Shape {
    /// Where its lamps shine from.
    pub fn lights(&self) -> Vec<Vec3> {
        match self {
            Self::Lamp(lamp) => vec![Vec3::Y * lamp.height as f32],
            Self::Arch(arch) => arch.lanterns().into(),
            _ => Vec::new(),
        }
    }

    /// Of one that runs through points.
    #[doc(hidden)]
    pub fn points(&self) -> Option<&[Vec3]> {
        match self {
            Self::Rail(Rail { points, .. })
            | Self::SnakeRun(SnakeRun { points, .. })
            | Self::CurvedRamp(CurvedRamp { points, .. }) => Some(points),
            _ => None,
        }
    }

    /// Through other points, if it runs through any.
    #[doc(hidden)]
    pub fn through(mut self, others: Vec<Vec3>) -> Self {
        if let Self::Rail(Rail { points, .. })
        | Self::SnakeRun(SnakeRun { points, .. })
        | Self::CurvedRamp(CurvedRamp { points, .. }) = &mut self
        {
            *points = others;
        }
        self
    }

    /// Empty while any number is out of its range.
    pub fn surface(&self) -> Surface {
        let mut surface = Surface::default();
        if !tuning::faults(self).is_empty() {
            return surface;
        }
        match self {
            Self::Island(shape) => shape.build(&mut surface),
            Self::QuarterPipe(shape) => shape.build(&mut surface),
            Self::HalfPipe(shape) => shape.build(&mut surface),
            Self::Bowl(shape) => shape.build(&mut surface),
            Self::BowlCorner(shape) => shape.build(&mut surface),
            Self::Bank(shape) => shape.build(&mut surface),
            Self::Kicker(shape) => shape.build(&mut surface),
            Self::Funbox(shape) => shape.build(&mut surface),
            Self::Stairs(shape) => shape.build(&mut surface),
            Self::Ledge(shape) => shape.build(&mut surface),
            Self::Rail(shape) => shape.build(&mut surface),
            Self::Ring(shape) => shape.build(&mut surface),
            Self::Chevrons(shape) => shape.build(&mut surface),
            Self::Lamp(shape) => shape.build(&mut surface),
            Self::Tree(shape) => shape.build(&mut surface),
            Self::Paving(shape) => shape.build(&mut surface),
            Self::Arch(shape) => shape.build(&mut surface),
            Self::SunkenBowl(shape) => shape.basin().build(&mut surface),
            Self::Pool(shape) => shape.basin().build(&mut surface),
            Self::SnakeRun(shape) => shape.basin().build(&mut surface),
            Self::Platform(shape) => shape.build(&mut surface),
            Self::Spine(shape) => shape.build(&mut surface),
            Self::Hip(shape) => shape.build(&mut surface),
            Self::Pyramid(shape) => shape.build(&mut surface),
            Self::Roller(shape) => shape.build(&mut surface),
            Self::RollIn(shape) => shape.build(&mut surface),
            Self::Hubba(shape) => shape.build(&mut surface),
            Self::Wall(shape) => shape.build(&mut surface),
            Self::FullPipe(shape) => shape.build(&mut surface),
            Self::CurvedRamp(shape) => shape.build(&mut surface),
        }
        surface
    }
}
