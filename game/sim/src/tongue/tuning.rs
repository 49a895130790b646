//! How the frog and its tongue move.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Tuning {
    /// Running, jumping and bouncing.
    pub frog: FrogTuning,
    /// Shooting the tongue and being pulled by it.
    pub grapple: GrappleTuning,
    /// How the tongue flops between shots.
    pub tongue: TongueTuning,
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct FrogTuning {
    /// Pixels/s². Lower floats.
    #[reflect(min_value = 100.0, max_value = 4000.0, step = 10.0)]
    pub gravity: f64,
    /// Pixels/s at full stick.
    #[reflect(min_value = 10.0, max_value = 1000.0, step = 5.0)]
    pub run_speed: f64,
    /// Pixels/s² on the ground. Lower is slippery.
    #[reflect(min_value = 50.0, max_value = 20000.0, step = 50.0)]
    pub ground_acceleration: f64,
    /// Pixels/s² of steering in the air.
    #[reflect(min_value = 0.0, max_value = 20000.0, step = 50.0)]
    pub air_acceleration: f64,
    /// Pixels, with the button held to the top.
    #[reflect(min_value = 0.0, max_value = 200.0, step = 1.0)]
    pub jump_height: f64,
    /// The share of its rising speed that a jump keeps when the button is let go.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub short_jump: f64,
    /// Ticks after leaving a ledge in which a jump still works.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub coyote_ticks: u32,
    /// Ticks for which a jump pressed too early is remembered.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub buffer_ticks: u32,
    /// Pixels/s: the fastest that gravity makes it fall.
    #[reflect(min_value = 50.0, max_value = 5000.0, step = 10.0)]
    pub fall_speed: f64,
    /// Pixels/s into a surface above which it bounces. Keep it above a jump's landing.
    #[reflect(min_value = 30.0, max_value = 5000.0, step = 5.0)]
    pub bounce_speed: f64,
    /// The share of that speed that a bounce gives back.
    #[reflect(min_value = 0.0, max_value = 0.95, step = 0.05)]
    pub bounciness: f64,
}

impl Default for FrogTuning {
    fn default() -> Self {
        Self {
            gravity: 850.0,
            run_speed: 100.0,
            ground_acceleration: 1000.0,
            air_acceleration: 600.0,
            jump_height: 38.0,
            short_jump: 0.45,
            coyote_ticks: 6,
            buffer_ticks: 7,
            fall_speed: 380.0,
            bounce_speed: 275.0,
            bounciness: 0.6,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct GrappleTuning {
    /// Pixels: the longest shot.
    #[reflect(min_value = 20.0, max_value = 240.0, step = 5.0)]
    pub reach: f64,
    /// Degrees by which a shot that would miss may turn to find a hold.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub aim_help: f64,
    /// Pixels/s² toward the hold. It must beat gravity to lift the frog.
    #[reflect(min_value = 0.0, max_value = 20000.0, step = 50.0)]
    pub pull: f64,
    /// Pixels/s toward the hold at which the pull stops adding speed.
    #[reflect(min_value = 10.0, max_value = 5000.0, step = 10.0)]
    pub pull_speed: f64,
    /// Pixels from the hold within which the pull fades, so that the frog can dangle.
    #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
    pub hang_length: f64,
    /// Pixels: the shot that the next three values describe. Others scale them.
    #[reflect(min_value = 20.0, max_value = 240.0, step = 5.0)]
    pub natural_distance: f64,
    /// Seconds that the tongue takes to reach its hold.
    #[reflect(min_value = 0.02, max_value = 1.0, step = 0.01)]
    pub extend_seconds: f64,
    /// Seconds for which the waves ring.
    #[reflect(min_value = 0.05, max_value = 5.0, step = 0.05)]
    pub wave_seconds: f64,
    /// Pixels by which the first wave's handles start out offset.
    #[reflect(min_value = -60.0, max_value = 60.0, step = 1.0)]
    pub wave_height: f64,
    /// The height of each wave as a share of the one before it.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.02)]
    pub wave_decay: f64,
}

impl Default for GrappleTuning {
    fn default() -> Self {
        Self {
            reach: 150.0,
            aim_help: 9.0,
            pull: 1500.0,
            pull_speed: 320.0,
            hang_length: 22.0,
            natural_distance: 130.0,
            extend_seconds: 0.15,
            wave_seconds: 1.15,
            wave_height: 22.0,
            wave_decay: 0.8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct TongueTuning {
    /// Pixels/s² on each linkage.
    #[reflect(min_value = 0.0, max_value = 4000.0, step = 10.0)]
    pub gravity: f64,
    /// Ticks after a shot with the clamps off, in which the springs alone draw the tongue in.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub unclamped_ticks: u32,
    /// The two linkages at the mouth.
    pub heavy: LinkTuning,
    /// The two in the middle.
    pub medium: LinkTuning,
    /// The two at the tip.
    pub light: LinkTuning,
}

impl Default for TongueTuning {
    fn default() -> Self {
        let link = |stiffness, damping, max_length| LinkTuning {
            rest_length: 2.5,
            stiffness,
            damping,
            max_length,
        };
        Self {
            gravity: 520.0,
            unclamped_ticks: 16,
            heavy: link(1300.0, 26.0, 3.5),
            medium: link(750.0, 17.0, 5.0),
            light: link(420.0, 11.0, 6.5),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct LinkTuning {
    /// Pixels that the spring spans with no load.
    #[reflect(min_value = 0.5, max_value = 30.0, step = 0.5)]
    pub rest_length: f64,
    /// Pixels/s² of pull for each pixel of stretch. Lower is stretchier.
    #[reflect(min_value = 1.0, max_value = 3000.0, step = 10.0)]
    pub stiffness: f64,
    /// 1/s: how fast its motion dies. Lower whips about for longer.
    #[reflect(min_value = 0.0, max_value = 50.0, step = 0.5)]
    pub damping: f64,
    /// Pixels at which it is clamped.
    #[reflect(min_value = 0.5, max_value = 60.0, step = 0.5)]
    pub max_length: f64,
}
