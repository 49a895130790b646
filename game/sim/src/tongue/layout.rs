//! A level's fixed contents.

use super::{Bounds, FROG_SIZE, Grid, Placed};
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::DVec2;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What a node of a level is. Scenes store the variant's number, so new ones go last.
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
#[type_uuid(id = "b5a0f3c2-6e17-4d89-92c4-7a3e1d8f6b05")]
pub enum Part {
    #[default]
    Firefly,
    Checkpoint,
    Start,
    Exit,
}

/// A firefly's place is its centre. Everything else stands with the middle of its foot on its place.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub grid: Grid,
    pub start: Option<DVec2>,
    pub checkpoints: Vec<DVec2>,
    pub fireflies: Vec<DVec2>,
    pub exits: Vec<DVec2>,
    #[doc(hidden)]
    pub things: Vec<Placed>,
}

impl Layout {
    pub fn add(&mut self, part: Part, place: DVec2) {
        match part {
            Part::Firefly => self.fireflies.push(place),
            Part::Checkpoint => self.checkpoints.push(place),
            Part::Start => self.start = self.start.or(Some(place)),
            Part::Exit => self.exits.push(place),
        }
    }

    /// The collision box of a frog put on `place`. One sunk a little into the floor is lifted out.
    pub fn frog_on(&self, place: DVec2) -> Bounds {
        let sunk = standing(place, FROG_SIZE);
        let floor = (place.y / super::TILE).ceil() * super::TILE;
        let lifted = standing(DVec2::new(place.x, floor), FROG_SIZE);
        let is_shallow = floor - place.y < FROG_SIZE.y / 2.0;
        if is_shallow && !self.grid.is_clear(&sunk) { lifted } else { sunk }
    }
}

pub(super) fn standing(place: DVec2, size: DVec2) -> Bounds {
    Bounds::sized(place - DVec2::X * size.x / 2.0, size)
}
