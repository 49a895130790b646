//! How the blob moves and looks.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tuning {
    /// The body and its circles.
    pub blob: BlobTuning,
    /// The second body.
    pub ghost: GhostTuning,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct BlobTuning {
    /// Pixels a tick at full stick.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.25)]
    pub move_speed: f64,
    /// Pixels from the centre at which walls stop the body.
    #[reflect(min_value = 2.0, max_value = 60.0, step = 0.5)]
    pub radius: f64,
    /// Pixels from the centre at which bullets hit. Smaller than the body forgives a graze.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub hit_radius: f64,
    /// Pixels from the centre at which tiles take the paint.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 0.5)]
    pub brush_radius: f64,
    /// Pixels: the size of a new circle.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub birth_radius: f64,
    /// Pixels of radius that a young circle gains each tick.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub growth: f64,
    /// Ticks for which a circle grows.
    #[reflect(min_value = 0.0, max_value = 120.0, step = 1.0)]
    pub growth_ticks: u32,
    /// Pixels of radius that an old circle loses each tick. Lower makes a longer tail.
    #[reflect(min_value = 0.05, max_value = 10.0, step = 0.02)]
    pub shrinkage: f64,
    /// The chance each tick that a circle starts to wobble.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub wobble_chance: f64,
    /// The most pixels that a wobbling circle moves each tick, on each axis.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub wobble: f64,
}

impl Default for BlobTuning {
    fn default() -> Self {
        Self {
            move_speed: 4.0,
            radius: 10.0,
            hit_radius: 7.0,
            brush_radius: 17.0,
            birth_radius: 6.0,
            growth: 0.9,
            growth_ticks: 10,
            shrinkage: 0.58,
            wobble_chance: 0.04,
            wobble: 0.5,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct GhostTuning {
    /// Pixels a tick at full stick.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.25)]
    pub move_speed: f64,
    /// Pixels from its centre at which it pushes a ball or breaks a turret.
    #[reflect(min_value = 2.0, max_value = 60.0, step = 0.5)]
    pub radius: f64,
    /// Ticks that it waits with the stick at rest before it flows back.
    #[reflect(min_value = 0.0, max_value = 600.0, step = 1.0)]
    pub rest_ticks: u32,
    /// Pixels a tick that it gains each tick as it flows back.
    #[reflect(min_value = 0.05, max_value = 20.0, step = 0.05)]
    pub return_acceleration: f64,
    /// The share of its speed that a ball loses each tick. Lower rolls further.
    #[reflect(min_value = 0.01, max_value = 1.0, step = 0.01)]
    pub ball_drag: f64,
}

impl Default for GhostTuning {
    fn default() -> Self {
        Self {
            move_speed: 4.5,
            radius: 13.0,
            rest_ticks: 30,
            return_acceleration: 0.5,
            ball_drag: 0.12,
        }
    }
}
