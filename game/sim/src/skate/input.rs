//! What the player asks of the rider in one tick.

use crate::script::{Control, Controls};
use glam::DVec2;

/// Axes run from -1 to 1, after any dead zone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// Positive is right. It spins the board in the air.
    pub steer: f64,
    /// Positive is forward, which pumps a ramp.
    pub lean: f64,
    /// The right stick, with Y up: down and then up is an ollie.
    pub flick: DVec2,
    /// Swings the view right and up.
    pub look: DVec2,
    pub push: bool,
    pub brake: bool,
    pub ollie: bool,
    pub flip: bool,
    pub grab: bool,
    pub grind: bool,
    pub manual: bool,
    pub revert: bool,
    /// Sets the place that a respawn returns to.
    pub mark: bool,
    pub respawn: bool,
    /// Crosses to another ramp, flies out onto the deck, or drops into a ramp ahead.
    pub transfer: bool,
}

impl Input {
    pub(super) fn within_sticks(&self) -> Self {
        let left = DVec2::new(self.steer, self.lean).clamp_length_max(1.0);
        Self {
            steer: left.x,
            lean: left.y,
            flick: self.flick.clamp_length_max(1.0),
            look: self.look.clamp_length_max(1.0),
            ..*self
        }
    }
}

impl Controls for Input {
    const NAMED: &'static [(&'static str, Control<Self>)] = &[
        ("steer", Control::Axis(|input| &mut input.steer)),
        ("lean", Control::Axis(|input| &mut input.lean)),
        ("flick_x", Control::Axis(|input| &mut input.flick.x)),
        ("flick_y", Control::Axis(|input| &mut input.flick.y)),
        ("look_x", Control::Axis(|input| &mut input.look.x)),
        ("look_y", Control::Axis(|input| &mut input.look.y)),
        ("push", Control::Button(|input| &mut input.push)),
        ("brake", Control::Button(|input| &mut input.brake)),
        ("ollie", Control::Button(|input| &mut input.ollie)),
        ("flip", Control::Button(|input| &mut input.flip)),
        ("grab", Control::Button(|input| &mut input.grab)),
        ("grind", Control::Button(|input| &mut input.grind)),
        ("manual", Control::Button(|input| &mut input.manual)),
        ("revert", Control::Button(|input| &mut input.revert)),
        ("transfer", Control::Button(|input| &mut input.transfer)),
        ("mark", Control::Button(|input| &mut input.mark)),
        ("respawn", Control::Button(|input| &mut input.respawn)),
    ];
}
