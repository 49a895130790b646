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
