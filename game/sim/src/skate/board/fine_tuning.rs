//! The finer points of the board's handling, by what it is doing. Angles are in degrees.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct GroundTuning {
    /// Degrees of the sharpest crease that is ridden through. A sharper one is a wall.
    #[reflect(min_value = 5.0, max_value = 85.0, step = 1.0)]
    pub sharpest_crease: f64,
    /// Degrees of slope from which the next limit applies, so that a wall behind a bank is a wall.
    #[reflect(min_value = 30.0, max_value = 90.0, step = 1.0)]
    pub steep_face: f64,
    /// Degrees of the sharpest crease that is ridden through onto a steep face.
    #[reflect(min_value = 5.0, max_value = 85.0, step = 1.0)]
    pub sharpest_steep_crease: f64,
    /// Degrees of the steepest slope that a foot can push on.
    #[reflect(min_value = 5.0, max_value = 85.0, step = 1.0)]
    pub steepest_push: f64,
    /// m/s of rolling the other way that changes the leading end. Lower flickers on a bank.
    #[reflect(min_value = 0.01, max_value = 5.0, step = 0.05)]
    pub reversing_speed: f64,
    /// m/s from which braking while steering is a powerslide.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.25)]
    pub powerslide_speed: f64,
    /// 1/m at which the nose swings to follow the velocity. Higher turns down banks sooner.
    #[reflect(min_value = 0.0, max_value = 20.0, step = 0.25)]
    pub castor: f64,
    /// m/s away from a crest above which the board flies off it. Higher clings to kickers.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub crest_speed: f64,
    /// Degrees of crest from which a fast board always takes off.
    #[reflect(min_value = 1.0, max_value = 45.0, step = 1.0)]
    pub gentlest_launch: f64,
    /// m/s that holds the board to an overhang.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub loop_speed: f64,
    /// Metres below an edge that a ramp may start, to be dropped into.
    #[reflect(min_value = 0.5, max_value = 20.0, step = 0.5)]
    pub drop_in_depth: f64,
}

impl Default for GroundTuning {
    fn default() -> Self {
        Self {
            sharpest_crease: 62.0,
            steep_face: 70.0,
            sharpest_steep_crease: 32.0,
            steepest_push: 50.0,
            reversing_speed: 0.3,
            powerslide_speed: 2.5,
            castor: 3.0,
            crest_speed: 1.1,
            gentlest_launch: 35.0,
            loop_speed: 7.0,
            drop_in_depth: 3.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct AirTuning {
    /// Degrees of the steepest face that can be landed on from any attitude.
    #[reflect(min_value = 10.0, max_value = 89.0, step = 1.0)]
    pub steepest_landing: f64,
    /// Degrees from a steeper face within which the board must already be, to land on it.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub steep_landing_slack: f64,
    /// Degrees a second at which the board tips to meet the ground. Lower lands crooked.
    #[reflect(min_value = 30.0, max_value = 2000.0, step = 10.0)]
    pub tip_rate: f64,
    /// Seconds before landing in which an unsteered board straightens. Higher forgives more.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub straighten_time: f64,
    /// 1/s at which a spin starts and stops. Lower feels heavy.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 1.0)]
    pub spin_response: f64,
}

impl Default for AirTuning {
    fn default() -> Self {
        Self {
            steepest_landing: 80.0,
            steep_landing_slack: 45.0,
            tip_rate: 400.0,
            straighten_time: 0.3,
            spin_response: 18.0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct GrindTuning {
    /// Metres under an edge from which it is caught.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub catch_below: f64,
    /// Metres over an edge from which it is caught. Higher pulls the board down out of an air.
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05)]
    pub catch_above: f64,
    /// m/s upward above which a board over an edge is left to fly on.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub catch_rise: f64,
    /// Seconds after leaving an edge in which none is caught, and that a stall lasts at least.
    #[reflect(min_value = 0.05, max_value = 2.0, step = 0.05)]
    pub let_go_time: f64,
    /// Degrees across an edge at which it can still be caught.
    #[reflect(min_value = 5.0, max_value = 85.0, step = 1.0)]
    pub widest_approach: f64,
    /// Degrees of the sharpest bend that a grind follows.
    #[reflect(min_value = 1.0, max_value = 80.0, step = 1.0)]
    pub sharpest_bend: f64,
    /// m/s along an edge below which there is no grind.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub slowest: f64,
    /// m/s along a coping below which a catch from its ramp is a stall.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.1)]
    pub slowest_on_coping: f64,
    /// m/s at which the board is drawn onto an edge or a wall. Higher snaps.
    #[reflect(min_value = 1.0, max_value = 20.0, step = 0.5)]
    pub draw_speed: f64,
    /// Degrees a second at which it is turned along the edge.
    #[reflect(min_value = 90.0, max_value = 3000.0, step = 10.0)]
    pub turn_rate: f64,
    /// m/s with which a stall tips back in, or a spent grind falls off.
    #[reflect(min_value = 0.3, max_value = 5.0, step = 0.1)]
    pub tip_off_speed: f64,
    /// m/s sideways of an ollie off an edge.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub hop_speed: f64,
}

impl Default for GrindTuning {
    fn default() -> Self {
        Self {
            catch_below: 0.3,
            catch_above: 0.45,
            catch_rise: 1.0,
            let_go_time: 0.25,
            widest_approach: 62.0,
            sharpest_bend: 50.0,
            slowest: 0.6,
            slowest_on_coping: 2.2,
            draw_speed: 5.0,
            turn_rate: 690.0,
            tip_off_speed: 1.3,
            hop_speed: 2.2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct VertTuning {
    /// Degrees of slope from which a lip brings the rider back.
    #[reflect(min_value = 56.0, max_value = 89.0, step = 1.0)]
    pub lip_angle: f64,
    /// The same for a curved ramp. A lip's last facet is a few degrees flatter than its curve.
    #[reflect(min_value = 56.0, max_value = 89.0, step = 1.0)]
    pub curved_lip_angle: f64,
    /// Degrees past upright to which it still does.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub overhang: f64,
    /// Degrees of slope from which an ollie below such a lip goes up the wall, and not over it.
    #[reflect(min_value = 20.0, max_value = 89.0, step = 1.0)]
    pub pop_angle: f64,
    /// Metres that the board is held off the wall. Any closer, and it clips the coping.
    #[reflect(min_value = 0.02, max_value = 0.5, step = 0.01)]
    pub clearance: f64,
    /// m/s at which it is drawn to that distance.
    #[reflect(min_value = 0.1, max_value = 10.0, step = 0.1)]
    pub draw_speed: f64,
    /// Seconds of air that give time to turn the nose down. A shorter air may return fakie.
    #[reflect(min_value = 0.0, max_value = 5.0, step = 0.05)]
    pub time_to_turn: f64,
}

impl Default for VertTuning {
    fn default() -> Self {
        Self {
            lip_angle: 80.0,
            curved_lip_angle: 64.0,
            overhang: 30.0,
            pop_angle: 55.0,
            clearance: 0.05,
            draw_speed: 2.0,
            time_to_turn: 0.55,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct BailTuning {
    /// Seconds that a bail lasts longer if no button is pressed.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub down_time: f64,
    /// Seconds to get back on the board after a press.
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub rise_time: f64,
    /// m/s² lost by a sliding body. Lower slides further.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub friction: f64,
}

impl Default for BailTuning {
    fn default() -> Self {
        Self { down_time: 1.7, rise_time: 0.35, friction: 11.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct ShoveTuning {
    /// Metres over the board's sphere within which a closing ceiling drives the rider out.
    #[reflect(min_value = 0.1, max_value = 3.0, step = 0.1)]
    pub headroom: f64,
    /// m/s of that, at the least. It is faster when time is short.
    #[reflect(min_value = 0.1, max_value = 20.0, step = 0.5)]
    pub slip_speed: f64,
}

impl Default for ShoveTuning {
    fn default() -> Self {
        Self { headroom: 1.0, slip_speed: 2.5 }
    }
}
