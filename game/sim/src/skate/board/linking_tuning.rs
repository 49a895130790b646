//! How the moves that link a park together handle. Angles are in degrees.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct WallTuning {
    /// Degrees at which a wall can be met and still be ridden. A squarer one can be planted on.
    #[reflect(min_value = 5.0, max_value = 85.0, step = 1.0)]
    pub widest_approach: f64,
    /// m/s along a wall to ride it, or into it to plant.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.1)]
    pub slowest: f64,
    /// The share of gravity that acts on a wall. Lower rides further.
    #[reflect(min_value = 0.1, max_value = 1.0, step = 0.02)]
    pub gravity: f64,
    /// m/s upward with which a ride begins, at the least.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub lift: f64,
    /// Seconds before the same wall can be taken again.
    #[reflect(min_value = 0.1, max_value = 5.0, step = 0.05)]
    pub rest_time: f64,
    /// m/s away from the wall of a wallie, and the least of a plant.
    #[reflect(min_value = 0.5, max_value = 10.0, step = 0.1)]
    pub hop_speed: f64,
    /// Metres off the ground from which a plant works.
    #[reflect(min_value = 0.0, max_value = 3.0, step = 0.05)]
    pub lowest_plant: f64,
    /// Seconds that it holds.
    #[reflect(min_value = 0.05, max_value = 1.0, step = 0.01)]
    pub plant_time: f64,
    /// The share of its speed that it springs back with.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub plant_rebound: f64,
}

impl Default for WallTuning {
    fn default() -> Self {
        Self {
            widest_approach: 60.0,
            slowest: 1.9,
            gravity: 0.72,
            lift: 2.4,
            rest_time: 0.67,
            hop_speed: 2.4,
            lowest_plant: 0.35,
            plant_time: 0.16,
            plant_rebound: 0.75,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct TransferTuning {
    /// Metres beyond the air's own path within which a ramp is looked for.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub reach: f64,
    /// m/s that may be added toward it. Higher crosses wider decks.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub most_onward: f64,
    /// m/s that may be added to one side. Higher feels magnetic.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.5)]
    pub most_aside: f64,
    /// m/s² with which that is done. Lower is gentler, and misses late presses.
    #[reflect(min_value = 5.0, max_value = 200.0, step = 5.0)]
    pub steering: f64,
}

impl Default for TransferTuning {
    fn default() -> Self {
        Self { reach: 5.0, most_onward: 6.0, most_aside: 3.0, steering: 50.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct KnockTuning {
    /// m/s below which a coasting board just stops against what it meets.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.25)]
    pub slowest: f64,
    /// The share of its speed that it rolls away with from a square hit.
    #[reflect(min_value = 0.0, max_value = 0.9, step = 0.05)]
    pub rebound: f64,
    /// Degrees a second at which its nose comes round.
    #[reflect(min_value = 90.0, max_value = 2000.0, step = 10.0)]
    pub turn_rate: f64,
}

impl Default for KnockTuning {
    fn default() -> Self {
        Self { slowest: 2.5, rebound: 0.3, turn_rate: 450.0 }
    }
}
