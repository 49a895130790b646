//! How the view follows the rider.

use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct CameraTuning {
    /// Metres behind the rider.
    #[reflect(min_value = 1.5, max_value = 15.0, step = 0.1)]
    pub distance: f64,
    /// Degrees above the rider. Lower feels faster; higher shows more of the way.
    #[reflect(min_value = 0.0, max_value = 70.0, step = 1.0)]
    pub elevation: f64,
    /// Degrees from the bottom of the picture to the top, at rest.
    #[reflect(min_value = 20.0, max_value = 110.0, step = 1.0)]
    pub field_of_view: f64,
    /// Degrees added to the field of view at speed.
    #[reflect(min_value = 0.0, max_value = 40.0, step = 1.0)]
    pub speed_widening: f64,
    /// rad/s at which the view swings behind the rider. Higher is stiff; lower shows carves from the side.
    #[reflect(min_value = 0.5, max_value = 30.0, step = 0.5)]
    pub follow_frequency: f64,
    /// Degrees a second of looking around.
    #[reflect(min_value = 0.0, max_value = 720.0, step = 10.0)]
    pub look_rate: f64,
}

impl Default for CameraTuning {
    fn default() -> Self {
        Self {
            distance: 3.5,
            elevation: 15.0,
            field_of_view: 56.0,
            speed_widening: 10.0,
            follow_frequency: 6.0,
            look_rate: 170.0,
        }
    }
}
