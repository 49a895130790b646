//! A camera that keeps one place beside the rider, for looking at how it moves.

use super::View;
use crate::motion::heading_toward;
use crate::skate::rig::Pose;
use glam::{DQuat, DVec3};

/// In degrees. A long lens shows a pose with little distortion.
const FIELD_OF_VIEW: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vantage {
    /// Degrees from behind the rider round to its right.
    pub yaw: f64,
    /// Degrees above it.
    pub pitch: f64,
    /// In metres.
    pub distance: f64,
}

impl Vantage {
    /// `ahead` is the way that the rider set out, so that the view does not turn with a spin.
    pub fn view(&self, pose: &Pose, ahead: DVec3) -> View {
        let turn = DQuat::from_rotation_y(heading_toward(ahead) + self.yaw.to_radians())
            * DQuat::from_rotation_x(self.pitch.to_radians());
        let target = pose.pelvis.position;
        let position = target + turn * DVec3::NEG_Z * self.distance;
        View { position, target, field_of_view: FIELD_OF_VIEW.to_radians() }
    }
}
