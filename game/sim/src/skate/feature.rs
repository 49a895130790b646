//! What a park holds besides its terrain.

use fyrox_core::color::Color;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::DVec3;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store a feature by its place in this list, so new ones go at the end.
#[derive(
    Clone,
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
#[type_uuid(id = "2d94c6a8-71e3-4b5f-a0c2-e85f3b7d1946")]
#[non_exhaustive]
pub enum Feature {
    #[default]
    Collectable,
    Gap(Gap),
    Cone,
    Crate,
    Letter(Letter),
    Beacon(Beacon),
    Gate(Gate),
    Portal(Portal),
    #[doc(hidden)]
    Spot(Spot),
}

/// A place that a beacon's goal asks for, by its node's name.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Spot {
    /// Metres from it within which the board is there.
    #[reflect(min_value = 0.5, max_value = 50.0, step = 0.1)]
    pub radius: f64,
}

/// One of a word to collect in a timed run.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Letter {
    /// From A to Z.
    pub letter: String,
}

/// A goal, under its node's name, and the light that meeting it brings back.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Beacon {
    /// What lights it. Score and Letters count only in a timed run.
    pub goal: Goal,
    /// Points, metres, tricks or props, as the goal needs.
    #[reflect(min_value = 1.0, max_value = 10000000.0, step = 1.0)]
    pub amount: u32,
    /// For a gap goal, the name of the gap's node.
    #[reflect(tag = "gap")]
    pub gap: String,
    /// Metres round it that its light reaches.
    #[reflect(min_value = 1.0, max_value = 500.0, step = 1.0)]
    pub radius: f64,
    /// For a trick goal, its name in the trick book.
    #[doc(hidden)]
    pub trick: String,
    /// The names of spots: to do the trick at any of, to link in this order, or to touch.
    #[doc(hidden)]
    pub spots: Vec<String>,
    /// What players' records know it by, so that it can be renamed. If empty, its name.
    #[doc(hidden)]
    pub id: String,
}

/// Scenes store a goal by its place in this list, so new ones go at the end.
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
#[type_uuid(id = "8e15b3f7-04ca-4d92-b6e1-3f7a9c52d0e8")]
#[non_exhaustive]
pub enum Goal {
    #[default]
    Score,
    Letters,
    Gap,
    Grind,
    Collectables,
    Combo,
    Props,
    /// A named trick at a spot.
    #[doc(hidden)]
    Trick,
    /// A trick at each of some spots, in order and in one combo.
    #[doc(hidden)]
    Line,
    /// Each of some spots, in any order.
    #[doc(hidden)]
    Touch,
}

/// A hoop of the time trial, passed either way along Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Gate {
    /// Gates are taken from the lowest number up.
    #[reflect(min_value = 0.0, max_value = 1000.0, step = 1.0)]
    pub order: u32,
    /// Metres from its foot's middle to its rim.
    #[reflect(min_value = 1.0, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Passing it outside a combo costs three seconds.
    #[doc(hidden)]
    pub needs_trick: bool,
}

/// A doorway to another level.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Portal {
    /// The name of a scene in data/scenes, without its extension.
    pub level: String,
    /// Of its light and its name.
    pub color: Color,
}

impl Default for Letter {
    fn default() -> Self {
        Self { letter: "A".to_owned() }
    }
}

impl Default for Beacon {
    fn default() -> Self {
        Self {
            goal: Goal::Score,
            amount: 1000,
            gap: String::new(),
            radius: 25.0,
            trick: String::new(),
            spots: Vec::new(),
            id: String::new(),
        }
    }
}

impl Default for Gate {
    fn default() -> Self {
        Self { order: 1, radius: 3.5, needs_trick: false }
    }
}

impl Default for Spot {
    fn default() -> Self {
        Self { radius: 2.0 }
    }
}

impl Default for Portal {
    fn default() -> Self {
        Self { level: "blob-1".to_owned(), color: Color::opaque(0xff, 0x7a, 0xb8) }
    }
}

impl Beacon {
    /// Whether its goal has any use for the field of this name.
    #[doc(hidden)]
    pub fn uses(&self, field: &str) -> bool {
        match field {
            "amount" => matches!(self.goal, Goal::Score | Goal::Grind | Goal::Combo | Goal::Props),
            "gap" => self.goal == Goal::Gap,
            "trick" => self.goal == Goal::Trick,
            "spots" => matches!(self.goal, Goal::Trick | Goal::Line | Goal::Touch),
            _ => true,
        }
    }

    /// What records know it by. `name` is its node's.
    #[doc(hidden)]
    pub fn key<'a>(&'a self, name: &'a str) -> &'a str {
        if self.id.trim().is_empty() { name } else { self.id.trim() }
    }

    #[doc(hidden)]
    pub fn asks_for(&self, placed: &Placed) -> bool {
        matches!(placed.feature, Feature::Spot(_))
            && self.uses("spots")
            && self.spots.contains(&placed.name)
    }
}

impl Portal {
    /// In metres.
    pub const RADIUS: f64 = 2.0;
}

impl Feature {
    /// Whether riding through it collects it.
    pub fn is_treasure(&self) -> bool {
        matches!(self, Self::Collectable | Self::Letter(_))
    }

    pub fn is_prop(&self) -> bool {
        matches!(self, Self::Cone | Self::Crate)
    }
}

/// A jump that scores under its node's name. It runs along Z, and counts either way.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Gap {
    /// Metres that must be cleared in one air.
    #[reflect(min_value = 0.1, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.2, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Points for clearing it.
    #[reflect(min_value = 0.0, max_value = 100000.0, step = 50.0)]
    pub points: u32,
    /// Shows it in the game, with an arc of lights and a sign that names it.
    pub marked: bool,
}

impl Default for Gap {
    fn default() -> Self {
        Self { length: 3.0, width: 4.0, points: 200, marked: false }
    }
}

impl Gap {
    /// A flight further above or below than this, in metres, is on another storey.
    const STOREY: f64 = 8.0;

    /// The flight's ends are about its node.
    pub(super) fn is_cleared(&self, from: DVec3, to: DVec3) -> bool {
        let crossing = from.lerp(to, from.z / (from.z - to.z));
        let spans = from.z * to.z < 0.0 && from.z.abs().min(to.z.abs()) >= self.length / 2.0;
        spans && crossing.x.abs() <= self.width / 2.0 && crossing.y.abs() < Self::STOREY
    }
}

/// A feature where its node puts it.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed {
    pub feature: Feature,
    pub name: String,
    pub position: DVec3,
    /// In radians: 0 faces +Z and π/2 faces +X.
    pub heading: f64,
}

impl Placed {
    /// Whether a move goes through the upright disc round it that faces along its Z, while it
    /// makes a move of its own by `travel`.
    pub(super) fn is_passed(&self, from: DVec3, to: DVec3, radius: f64, travel: DVec3) -> bool {
        let (from, to) = (self.to_local(from + travel), self.to_local(to));
        (from.z < 0.0) != (to.z < 0.0) && from.lerp(to, from.z / (from.z - to.z)).length() < radius
    }
    pub(super) fn to_local(&self, point: DVec3) -> DVec3 {
        glam::DQuat::from_rotation_y(-self.heading) * (point - self.position)
    }
}
