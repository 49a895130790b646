//! How forgiving tricks are.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct TrickTuning {
    /// 1/s² by which balance tips away from the middle. 0 is perfect balance.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub sway: f64,
    /// The share by which that grows for each second balanced, and each two tricks, in a combo.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01)]
    pub sway_growth: f64,
    /// 1/s² by which the stick tips it back. Higher is twitchy.
    #[reflect(min_value = 0.0, max_value = 40.0, step = 0.5)]
    pub correction: f64,
    /// Degrees off line within which a landing is clean.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub straight_angle: f64,
    /// Degrees off line past which a landing is a bail. Between the two it wobbles.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub sideways_angle: f64,
    /// m/s into a wall that knocks the rider down.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 0.5)]
    pub slam_speed: f64,
    /// m/s into the ground that does the same.
    #[reflect(min_value = 5.0, max_value = 200.0, step = 0.5)]
    pub crash_speed: f64,
    /// Seconds after landing in which a manual or a revert keeps the combo.
    #[reflect(min_value = 0.0, max_value = 0.9, step = 0.05)]
    pub link_time: f64,
    /// 1 for falls. At 0 a mistake only wobbles, and loses the combo.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 1.0)]
    pub bails: u32,
    /// m/s into a wall that loses the combo.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.5)]
    pub stumble_speed: f64,
    /// Points of tricks, away from bare floor, that fill the special meter.
    #[reflect(min_value = 1.0, max_value = 1000000.0, step = 100.0)]
    pub special_points: f64,
    /// Seconds that it stays full with no more tricks.
    #[reflect(min_value = 1.0, max_value = 600.0, step = 1.0)]
    pub special_time: f64,
    /// The share by which it raises the top speeds of pushing and pumping.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.02)]
    pub special_speed: f64,
    /// The share by which it raises an ollie.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub special_pop: f64,
}

impl Default for TrickTuning {
    fn default() -> Self {
        Self {
            sway: 2.2,
            sway_growth: 0.12,
            correction: 5.5,
            straight_angle: 45.0,
            sideways_angle: 64.0,
            slam_speed: 12.0,
            crash_speed: 19.0,
            link_time: 0.35,
            bails: 1,
            stumble_speed: 4.5,
            special_points: 1500.0,
            special_time: 15.0,
            special_speed: 0.12,
            special_pop: 0.2,
        }
    }
}
