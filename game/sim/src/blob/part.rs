//! What rooms are built from, as a designer edits it. Sizes are in pixels.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store a part by its place in this list, so new ones go at the end.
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
#[type_uuid(id = "3b6f8d14-c2a9-4e57-8f03-6d1a4c7e9b52")]
pub enum Part {
    #[default]
    Start,
    Wall(Wall),
    Tiles(Tiles),
    TileRing(TileRing),
    Turret(Turret),
    Ball,
    Goal,
}

/// It stops the body, bullets and balls, but not the ghost.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Wall {
    /// Pixels.
    #[reflect(min_value = 1.0, max_value = 4000.0, step = 4.0)]
    pub width: f64,
    /// Pixels.
    #[reflect(min_value = 1.0, max_value = 4000.0, step = 4.0)]
    pub height: f64,
}

impl Default for Wall {
    fn default() -> Self {
        Self { width: 160.0, height: 24.0 }
    }
}

/// A block of tiles to paint, centred on its node.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tiles {
    /// Tiles across.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
    pub columns: u32,
    /// Tiles down.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
    pub rows: u32,
}

impl Default for Tiles {
    fn default() -> Self {
        Self { columns: 4, rows: 1 }
    }
}

/// Tiles to paint, spaced round a circle.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct TileRing {
    /// How many.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
    pub count: u32,
    /// Pixels.
    #[reflect(min_value = 0.0, max_value = 2000.0, step = 2.0)]
    pub radius: f64,
}

impl Default for TileRing {
    fn default() -> Self {
        Self { count: 16, radius: 90.0 }
    }
}

/// It fires volleys to its node's right, so turn the node to aim it.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Turret {
    /// Bullets in a volley.
    #[reflect(min_value = 1.0, max_value = 64.0, step = 1.0)]
    pub bullets: u32,
    /// Degrees between the bullets of a volley.
    #[reflect(min_value = 0.0, max_value = 360.0, step = 5.0)]
    pub spread: f64,
    /// Ticks between volleys.
    #[reflect(min_value = 1.0, max_value = 1200.0, step = 1.0)]
    pub period: u32,
    /// Ticks before the first volley.
    #[reflect(min_value = 0.0, max_value = 1200.0, step = 1.0)]
    pub delay: u32,
    /// Pixels a tick.
    #[reflect(min_value = 0.2, max_value = 20.0, step = 0.1)]
    pub bullet_speed: f64,
    /// Degrees that it turns anticlockwise after each volley.
    #[reflect(min_value = -180.0, max_value = 180.0, step = 1.0)]
    pub spin: f64,
    /// Whether it is proof against the ghost.
    pub armoured: bool,
}

impl Default for Turret {
    fn default() -> Self {
        Self {
            bullets: 1,
            spread: 20.0,
            period: 50,
            delay: 0,
            bullet_speed: 1.6,
            spin: 0.0,
            armoured: false,
        }
    }
}
