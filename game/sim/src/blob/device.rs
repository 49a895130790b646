//! What makes a room move, as a designer edits it. All but a hunter act on the walls, tiles,
//! turrets and devices that are under them in the scene.

use crate::TICK;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::{DAffine2, DVec2};
use std::f64::consts::TAU;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store a device by its place in this list, so new ones go at the end.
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
#[type_uuid(id = "9d41c7e2-5b08-4f6a-a3d9-2e8f71b0c645")]
pub enum Device {
    Hunter(Hunter),
    Mover(Mover),
    Fading(Fading),
    /// Each tile takes paint only after the one before it.
    #[default]
    InOrder,
    Stage(Stage),
    Switch(Switch),
}

/// It chases the body, slowly through walls, and its touch is a hit. The ghost's touch stuns it.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Hunter {
    /// Pixels a tick. The body makes 4.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub speed: f64,
    /// The share of a turn that it makes each tick. Lower overshoots more.
    #[reflect(min_value = 0.005, max_value = 1.0, step = 0.005)]
    pub agility: f64,
    /// Ticks before it wakes.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 10.0)]
    pub delay: u32,
    /// Ticks for which the ghost stuns it.
    #[reflect(min_value = 0.0, max_value = 3600.0, step = 10.0)]
    pub stun_ticks: u32,
}

impl Default for Hunter {
    fn default() -> Self {
        Self { speed: 1.8, agility: 0.04, delay: 90, stun_ticks: 180 }
    }
}

/// It slides there and back, and turns about its node. A wall pushes the body, and can crush it.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Mover {
    /// Pixels to the right at the far end.
    #[reflect(min_value = -4000.0, max_value = 4000.0, step = 10.0)]
    pub across: f64,
    /// Pixels up at the far end.
    #[reflect(min_value = -4000.0, max_value = 4000.0, step = 10.0)]
    pub up: f64,
    /// Ticks to go there and back.
    #[reflect(min_value = 20.0, max_value = 7200.0, step = 10.0)]
    pub period: u32,
    /// Ticks before it first slides.
    #[reflect(min_value = 0.0, max_value = 7200.0, step = 10.0)]
    pub delay: u32,
    /// Degrees a second, anticlockwise.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 5.0)]
    pub turn: f64,
}

impl Default for Mover {
    fn default() -> Self {
        Self { across: 0.0, up: 100.0, period: 240, delay: 0, turn: 0.0 }
    }
}

/// Its tiles lose their paint again, until all of them have it at once.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Fading {
    /// Ticks for which a tile keeps its paint.
    #[reflect(min_value = 10.0, max_value = 7200.0, step = 10.0)]
    pub ticks: u32,
}

impl Default for Fading {
    fn default() -> Self {
        Self { ticks: 240 }
    }
}

/// A room begins in stage 1, and goes on to the next when every tile so far is painted.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Stage {
    /// The stage in which its things appear.
    #[reflect(min_value = 1.0, max_value = 50.0, step = 1.0)]
    pub first: u32,
    /// The last stage in which they are there. At 0, they stay.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 1.0)]
    pub last: u32,
}

impl Default for Stage {
    fn default() -> Self {
        Self { first: 2, last: 0 }
    }
}

/// A pad for the ghost. Only while it is there do the walls open and the tiles take paint.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Switch {
    /// Pixels.
    #[reflect(min_value = 10.0, max_value = 400.0, step = 2.0)]
    pub radius: f64,
    /// Pixels to each side of its node that the pad goes round.
    #[reflect(min_value = -2000.0, max_value = 2000.0, step = 10.0)]
    pub across: f64,
    /// Pixels above and below it.
    #[reflect(min_value = -2000.0, max_value = 2000.0, step = 10.0)]
    pub up: f64,
    /// Ticks to go round.
    #[reflect(min_value = 20.0, max_value = 7200.0, step = 10.0)]
    pub period: u32,
}

impl Default for Switch {
    fn default() -> Self {
        Self { radius: 40.0, across: 0.0, up: 0.0, period: 600 }
    }
}

impl Stage {
    pub fn includes(&self, stage: u32) -> bool {
        self.first <= stage && (self.last == 0 || stage <= self.last)
    }
}

impl Mover {
    /// From where things were laid out to where they are. Its node is at `pivot`.
    pub(super) fn shift(&self, pivot: DVec2, ticks: u64) -> DAffine2 {
        let round = ticks.saturating_sub(self.delay.into()) as f64 / f64::from(self.period);
        let slid = DVec2::new(self.across, self.up) * (0.5 - 0.5 * (TAU * round).cos());
        let angle = self.turn.to_radians() * ticks as f64 * TICK;
        DAffine2::from_angle_translation(angle, pivot + slid) * DAffine2::from_translation(-pivot)
    }
}

impl Switch {
    /// From its node to its pad, a share of the way round.
    pub fn offset(&self, round: f64) -> DVec2 {
        DVec2::from_angle(TAU * round) * DVec2::new(self.across, self.up)
    }
}
