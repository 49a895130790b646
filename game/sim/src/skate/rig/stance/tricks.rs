//! What tricks add to a stance: the spinning deck, the flicking feet, the hand on the board and the
//! fight for balance.

use super::{Frame, Poser};
use crate::skate::tricks::Hand;
use glam::{DQuat, DVec3};
use std::f64::consts::PI;

/// The furthest that the chest is bent toward a grab, in radians.
const DEEPEST_REACH: f64 = 1.5;

impl Poser<'_> {
    /// From a posture's axes to the board's.
    pub(super) fn to_board(&self, offset: DVec3) -> DVec3 {
        offset * self.mirror()
    }

    /// The wheels and the deck as they are seen, turned about the deck's middle.
    pub(super) fn flipped(&self, frames @ [_, deck]: [Frame; 2]) -> [Frame; 2] {
        let (turn, drop) =
            self.flick.as_ref().map_or((DQuat::IDENTITY, 0.0), |flick| (flick.turn, flick.drop));
        // An axis of turning changes sign under a mirror, apart from where it points.
        let mirror = self.mirror().signum();
        let axis = turn.xyz() * mirror * mirror.element_product();
        let turn = DQuat::from_xyzw(axis.x, axis.y, axis.z, turn.w)
            * DQuat::from_rotation_y(PI * f64::from(self.knobs.reversed));
        let turn = deck.rotation * turn * deck.rotation.inverse();
        let middle = deck.to_world(DVec3::NEG_Y * 0.03);
        frames.map(|frame| Frame {
            position: middle + turn * (frame.position - middle)
                - self.ground.rotation * DVec3::Y * drop,
            rotation: turn * frame.rotation,
        })
    }

    /// A foot's move off the deck.
    pub(super) fn flicked(&self, side: usize) -> DVec3 {
        self.flick
            .as_ref()
            .map_or(DVec3::ZERO, |flick| self.to_board(flick.feet[usize::from(!self.leads(side))]))
    }

    pub(super) fn grips(&self) -> [f64; 2] {
        let (grip, firmness) = self.knobs.grip;
        [0, 1].map(|side| {
            f64::from(self.leads(side) == (grip.hand == Hand::Leading))
                * (1.03 * firmness.value).min(1.0)
        })
    }

    /// Bends the chest as far as brings the grabbing shoulder within an arm's length of `held`.
    pub(super) fn reaching(&self, chest: DQuat, pelvis: DVec3, held: DVec3) -> DQuat {
        let grips = self.grips();
        let side = usize::from(grips[1] > grips[0]);
        let arm = &self.rest.arms[side];
        let (shoulder, target, reach) =
            (chest * (arm.root - self.rest.pelvis), held - pelvis, 0.9 * arm.length());
        let cosine = (shoulder.length_squared() + target.length_squared() - reach * reach)
            / (2.0 * shoulder.length() * target.length()).max(1e-9);
        let bend = (shoulder.angle_between(target) - cosine.clamp(-1.0, 1.0).acos())
            .clamp(0.0, DEEPEST_REACH);
        if grips[side] < 1e-3 || bend.is_nan() {
            return chest;
        }
        DQuat::from_scaled_axis(shoulder.cross(target).normalize_or_zero() * bend * grips[side])
            * chest
    }

    /// The whole body's tilt as it loses its balance.
    pub(super) fn teeter(&self) -> DQuat {
        let knobs = self.knobs;
        let travel = self.ground.rotation
            * DQuat::from_rotation_y(-self.posture.yaw * self.to_nose * knobs.lead.value)
            * DVec3::Z
            * knobs.lead.value;
        let to_the_side = 0.4 * knobs.tilt[0].value + 0.3 * self.wobbling(1.0);
        DQuat::from_scaled_axis(
            travel * to_the_side + DVec3::Y.cross(travel) * 0.2 * knobs.tilt[1].value,
        )
    }

    /// What balancing adds to an arm's lift. `leading` is 1 for the front arm and -1 for the back.
    pub(super) fn flailing(&self, leading: f64) -> f64 {
        let knobs = self.knobs;
        let free_arm_up = 0.7 * knobs.grip.1.value;
        self.posture.arms * (0.7 - 0.5 * leading * (knobs.tilt[0].value + knobs.tilt[1].value))
            + knobs.wobble
            + 0.9 * self.wobbling(leading)
            + free_arm_up
            + leading * self.flick.as_ref().map_or(0.0, |flick| flick.arms)
    }

    pub(super) fn wobbling(&self, phase: f64) -> f64 {
        self.knobs.wobble
            * (1.0 - self.knobs.wobble.powi(8))
            * (4.0 * self.knobs.sway + 1.5 * phase).sin()
    }

    fn leads(&self, side: usize) -> bool {
        (side == self.rest.front_side()) == (self.knobs.lead.value >= 0.0)
    }

    fn mirror(&self) -> DVec3 {
        DVec3::new(-self.to_nose, 1.0, self.knobs.lead.value)
    }
}
