//! How the board handles.

use super::fine_tuning::{
    AirTuning, BailTuning, GrindTuning, GroundTuning, ShoveTuning, VertTuning,
};
use super::linking_tuning::{KnockTuning, TransferTuning, WallTuning};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct BoardTuning {
    /// m/s², on ramps and in the air. Lower floats; higher makes airs short and ramps hard.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub gravity: f64,
    /// m/s. A hard cap on every motion; keep it well above the pushing speed.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
    pub max_speed: f64,
    /// m/s² lost on the ground. Higher ends a coast sooner.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub rolling_resistance: f64,
    /// 1/m, times the speed squared. Higher takes the edge off fast runs.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.001)]
    pub air_drag: f64,
    /// m/s at which pushing adds nothing more.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.5)]
    pub push_speed: f64,
    /// m/s² from a standstill. Too low cannot climb a bank.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub push_acceleration: f64,
    /// m/s at which pumping a ramp adds nothing more. It sets the height of vert airs.
    #[reflect(min_value = 0.5, max_value = 100.0, step = 0.5)]
    pub pump_speed: f64,
    /// m/s² from leaning forward on a ramp. Higher reaches the coping in fewer passes.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub pump_acceleration: f64,
    /// m/s². It also sets the steepest slope on which the brake holds.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.5)]
    pub brake: f64,
    /// Degrees a second of steering at a standstill.
    #[reflect(min_value = 0.0, max_value = 720.0, step = 5.0)]
    pub pivot_rate: f64,
    /// Degrees a second of steering at pushing speed. Higher is twitchy.
    #[reflect(min_value = 0.0, max_value = 720.0, step = 5.0)]
    pub carve_rate: f64,
    /// 1/s at which the wheels stop a sideways slide. Lower drifts down banks.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 0.5)]
    pub grip: f64,
    /// Metres of an ollie with no crouch.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub tap_height: f64,
    /// Metres of an ollie from a full crouch.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05)]
    pub ollie_height: f64,
    /// Seconds to a full crouch.
    #[reflect(min_value = 0.02, max_value = 3.0, step = 0.05)]
    pub crouch_time: f64,
    /// Seconds after leaving an edge in which an ollie still works.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub coyote_time: f64,
    /// Seconds before landing in which an ollie is remembered.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub buffer_time: f64,
    /// Degrees a second of spin in the air.
    #[reflect(min_value = 0.0, max_value = 1440.0, step = 10.0)]
    pub spin_rate: f64,
    /// Seconds of steering in the air before a spin starts, so that a tap does not spin.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.01)]
    pub spin_delay: f64,
    /// m/s below which the board tips over an edge into a ramp instead of flying off.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.25)]
    pub drop_in_speed: f64,
    /// Metres to the side from which an edge is caught. Higher feels magnetic.
    #[reflect(min_value = 0.1, max_value = 2.0, step = 0.05)]
    pub grind_reach: f64,
    /// m/s² lost in a grind.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.1)]
    pub grind_friction: f64,
    /// Rolling over creases, crests and steps.
    pub ground: GroundTuning,
    /// Lining up and landing.
    pub air: AirTuning,
    /// Catching, following and leaving an edge.
    pub grind: GrindTuning,
    /// Airs that come back down the same ramp.
    pub vert: VertTuning,
    /// Falling, and getting up.
    pub bail: BailTuning,
    /// Getting out of the way of what moves.
    pub shove: ShoveTuning,
    /// Wallrides and wallplants.
    pub wall: WallTuning,
    /// Crossing to another ramp.
    pub transfer: TransferTuning,
    /// Being turned away from what is hit.
    pub knock: KnockTuning,
}

impl Default for BoardTuning {
    fn default() -> Self {
        Self {
            gravity: 14.0,
            max_speed: 22.0,
            rolling_resistance: 0.2,
            air_drag: 0.003,
            push_speed: 10.5,
            push_acceleration: 7.5,
            pump_speed: 13.0,
            pump_acceleration: 6.0,
            brake: 9.0,
            pivot_rate: 190.0,
            carve_rate: 115.0,
            grip: 7.0,
            tap_height: 0.6,
            ollie_height: 1.15,
            crouch_time: 0.4,
            coyote_time: 0.12,
            buffer_time: 0.12,
            spin_rate: 480.0,
            spin_delay: 0.12,
            drop_in_speed: 3.0,
            grind_reach: 0.7,
            grind_friction: 0.6,
            ground: GroundTuning::default(),
            air: AirTuning::default(),
            grind: GrindTuning::default(),
            vert: VertTuning::default(),
            bail: BailTuning::default(),
            shove: ShoveTuning::default(),
            wall: WallTuning::default(),
            transfer: TransferTuning::default(),
            knock: KnockTuning::default(),
        }
    }
}
