//! How the body moves on the board.

use super::room::HEAD_RADIUS;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct RigTuning {
    /// rad/s of the pelvis spring. Lower sinks deeper and recovers slowly.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub pelvis_frequency: f64,
    /// Damping ratio of the pelvis spring. Under 1 it rebounds.
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub pelvis_damping: f64,
    /// Share of the landing speed that the pelvis keeps. Higher lands heavier.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.05)]
    pub landing_give: f64,
    /// rad/s of the shoulders' pull to their goals. Lower makes the torso floppy.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub shoulder_frequency: f64,
    /// Damping ratio of the shoulders. Lower sways for longer.
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub shoulder_damping: f64,
    /// rad/s of the hands' pull to their goals. Lower makes the arms trail.
    #[reflect(min_value = 1.0, max_value = 60.0, step = 0.5)]
    pub hand_frequency: f64,
    /// Damping ratio of the hands. Lower swings for longer.
    #[reflect(min_value = 0.05, max_value = 3.0, step = 0.05)]
    pub hand_damping: f64,
    /// Share of a leg's length that the pelvis drops in a full crouch.
    #[reflect(min_value = 0.0, max_value = 0.6, step = 0.02)]
    pub crouch_depth: f64,
    /// Degrees that the body leans into a full carve.
    #[reflect(min_value = 0.0, max_value = 45.0, step = 1.0)]
    pub carve_lean: f64,
    /// Degrees that the shoulders turn into a full carve.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub carve_twist: f64,
    /// Degrees that the deck rolls into a full carve.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub deck_roll: f64,
    /// Degrees that the deck points into a full carve.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub deck_twist: f64,
    /// Degrees that the nose lifts as the tail is popped. The tail strikes at 40.
    #[reflect(min_value = 0.0, max_value = 60.0, step = 1.0)]
    pub rising_pitch: f64,
    /// Degrees that the nose dips in a fall.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub falling_pitch: f64,
    /// Pushes a second from a standstill. At speed there are about half as many.
    #[reflect(min_value = 0.2, max_value = 3.0, step = 0.05)]
    pub push_rate: f64,
    /// Degrees that the arms rise for balance in the air.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub arm_lift: f64,
    /// Degrees that the nose goes on lifting after the tail has struck, in a full ollie.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 1.0)]
    pub rebound_pitch: f64,
    /// Degrees that the shoulders lead the board in a spin.
    #[reflect(min_value = 0.0, max_value = 90.0, step = 1.0)]
    pub spin_lead: f64,
    /// Share of a leg's length that the pelvis drops to pump a ramp.
    #[reflect(min_value = 0.0, max_value = 0.5, step = 0.02)]
    pub pump_depth: f64,
    /// Degrees that the body tips when the balance is nearly lost.
    #[reflect(min_value = 0.0, max_value = 45.0, step = 1.0)]
    pub teeter: f64,
    /// Metres round the Head node that are kept out of roofs, walls and the ground.
    #[reflect(min_value = 0.05, max_value = 0.6, step = 0.01)]
    pub head_radius: f64,
    /// Degrees that the rider and the board roll back in a grab, for arms too short to reach it upright.
    #[reflect(min_value = 0.0, max_value = 70.0, step = 5.0)]
    pub grab_recline: f64,
    /// The share of their way that the feet go in an ollie or a flick. Short legs would do the splits.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub footwork: f64,
}

impl Default for RigTuning {
    fn default() -> Self {
        Self {
            pelvis_frequency: 13.0,
            pelvis_damping: 0.4,
            landing_give: 0.7,
            shoulder_frequency: 22.0,
            shoulder_damping: 0.55,
            hand_frequency: 13.0,
            hand_damping: 0.35,
            crouch_depth: 0.36,
            carve_lean: 25.0,
            carve_twist: 28.0,
            deck_roll: 15.0,
            deck_twist: 7.0,
            rising_pitch: 40.0,
            falling_pitch: 9.0,
            push_rate: 1.35,
            arm_lift: 46.0,
            rebound_pitch: 14.0,
            spin_lead: 52.0,
            pump_depth: 0.24,
            teeter: 22.0,
            grab_recline: 0.0,
            footwork: 1.0,
            head_radius: HEAD_RADIUS,
        }
    }
}
