//! What a park holds besides its terrain.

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
}

/// A jump that scores under its node's name. It runs along Z, and counts either way.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Gap {
    /// Metres that must be cleared in one air.
    #[reflect(min_value = 0.2, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Metres from side to side.
    #[reflect(min_value = 0.2, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Points for clearing it.
    #[reflect(min_value = 0.0, max_value = 100000.0, step = 50.0)]
    pub points: u32,
}

impl Default for Gap {
    fn default() -> Self {
        Self { length: 3.0, width: 4.0, points: 200 }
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
    pub(super) fn to_local(&self, point: DVec3) -> DVec3 {
        glam::DQuat::from_rotation_y(-self.heading) * (point - self.position)
    }
}
