//! Where the pelvis is, and how the chest is turned on it.

use super::Poser;
use crate::skate::rig::{DEEPEST_SQUAT, Frame};
use glam::{DQuat, DVec3};

/// The legs never straighten past this share of their length, where a knee would snap.
const LEG_REACH: f64 = 0.965;
/// The furthest that the chest is bent, toward a grab or under a roof.
const DEEPEST_BOW: f64 = 1.5;

impl Poser<'_> {
    /// The whole body's lean, about the ground between the wheels.
    pub(super) fn body(&self) -> DQuat {
        let (knobs, up) = (self.knobs, self.up());
        // On a bank the rider stands nearer upright than the board does. So it does on a wall, but not on vert.
        let balance = up.cross(DVec3::Y) * (0.45 * up.y.max(0.0) + 0.9 * knobs.on_wall.value);
        let teeter = up.cross(self.falling())
            * self.tuning.teeter.to_radians()
            * (1.0 - 0.35 * knobs.tilt[1].value.abs())
            + self.travel * 0.25 * self.wobbling(1.0);
        let carve = knobs.carve.value
            * self.tuning.carve_lean.to_radians()
            * (1.0 - self.posture.hand_share);
        DQuat::from_scaled_axis(balance)
            * DQuat::from_scaled_axis(teeter)
            * self.ground.rotation
            * DQuat::from_rotation_z(carve)
    }

    pub(super) fn pelvis(&self, body: DQuat, bob: f64, folded: f64) -> Frame {
        let (rest, knobs, mood) = (self.rest, self.knobs, &self.knobs.mood);
        let (pushing, stride) = (self.pushing_way(), &knobs.stride);
        let weight = pushing * (0.1 + 0.14 * stride.effort.value)
            + 0.07 * knobs.lean.value * knobs.lead.value * (1.0 - pushing.abs())
            - 0.2 * knobs.set_up.value * knobs.popping_way.value
            + 0.075 * mood.weight.value * mood.idle.value;
        // Hips go back as the chest comes forward, which keeps the weight over the deck.
        let toeward = 0.17 * stride.down() - 0.3 * folded * (1.0 - stride.down());
        let height = stride.down() * (0.11 - 0.2 * stride.dip.value)
            + 0.008 * mood.breath()
            + 0.075 * mood.idle.value * (1.0 - stride.down());
        let moved = DVec3::new(0.0, height, weight)
            + rest.facing() * toeward
            + self.posture.hips.with_y(0.0);
        let turn =
            0.35 * self.twist() + 0.95 * self.to_nose * pushing * (0.6 + 0.4 * stride.effort.value);
        // The hips go first as the balance is lost, and the chest and arms fight back.
        let slipping = self.falling() * 0.1 * self.leg;
        Frame {
            position: self.ground.position
                + body * (rest.pelvis + DVec3::Y * bob + moved * self.leg)
                + slipping,
            rotation: body * DQuat::from_rotation_y(turn),
        }
    }

    /// Under a roof the knees do half of the ducking, and the back the rest.
    pub(super) fn ducking(&self, pelvis: Frame) -> Frame {
        let height = (pelvis.position - self.ground.position).dot(self.up());
        let over = height + self.rest.pelvis.distance(self.rest.head) + self.tuning.head_radius
            - self.room.ceiling.value;
        let spare = (height - self.rest.pelvis.y - DEEPEST_SQUAT * self.leg).max(0.0);
        let drop = (0.6 * over).clamp(0.0, spare);
        Frame {
            position: pelvis.position
                - self.up() * drop
                - self.ground.rotation * self.rest.facing() * 0.4 * drop,
            ..pelvis
        }
    }

    /// Moves the pelvis as little as lets both feet be reached.
    pub(super) fn within_reach(&self, mut pelvis: Frame, feet: [Frame; 2]) -> Frame {
        for _ in 0..12 {
            for (leg, foot) in self.rest.legs.iter().zip(feet) {
                let span = pelvis.to_world(leg.root - self.rest.pelvis) - foot.position;
                let longest = LEG_REACH * leg.length();
                let shortest = (leg.folded() + 0.28 * leg.length()).min(longest);
                let length = span.length();
                pelvis.position +=
                    span.normalize_or_zero() * (length.clamp(shortest, longest) - length);
            }
        }
        pelvis
    }

    /// The chest's yaw: open to the way ahead, square to it in a push, and leading every turn.
    pub(super) fn twist(&self) -> f64 {
        let (knobs, tuning, stride) = (self.knobs, self.tuning, &self.knobs.stride);
        let open = (0.2 + 0.3 * knobs.pace.value * (1.0 - self.posture.hand_share))
            * knobs.lead.value
            * (1.0 - stride.down());
        let pushing =
            self.pushing_way() * (0.9 + stride.effort.value * (0.5 + 0.16 * stride.swing.value));
        let turning = tuning.carve_twist * (1.0 - knobs.balancing.value)
            + (tuning.spin_lead - tuning.carve_twist) * knobs.airborne.value;
        let looking = 0.25 * knobs.mood.look[0].value * knobs.mood.idle.value * knobs.lead.value;
        self.to_nose * (open + pushing + looking + self.posture.chest.z)
            - knobs.steer.value * turning.to_radians()
    }

    /// Its turn from the rest pose.
    pub(super) fn chest(&self, body: DQuat, pelvis: DVec3, folded: f64) -> DQuat {
        let (knobs, stride, mood) = (self.knobs, &self.knobs.stride, &self.knobs.mood);
        // In a heel-side carve the rider sits back, and reaches forward to make up for it.
        let sitting = (-knobs.carve.value * self.to_nose).max(0.0);
        let driving = stride.down()
            * stride.effort.value
            * (0.16 + 0.2 * stride.dip.value - 0.12 * stride.swing.value);
        // The back straightens as the legs do.
        let folding = (1.6 * folded).min(0.75)
            * (1.0 - 0.6 * knobs.throw.value)
            * (1.0 - 0.3 * knobs.airborne.value);
        let bow = folding + 0.15 * sitting + driving + self.posture.chest.x
            - 0.025 * mood.breath()
            - 0.15 * mood.fists[0].value;

        let headroom = self.room.ceiling.value
            - (pelvis - self.ground.position).dot(self.up())
            - self.tuning.head_radius;
        let ducking = (headroom / self.rest.pelvis.distance(self.rest.head)).clamp(0.0, 1.0).acos();
        let bow = if ducking > 0.0 { bow.max(ducking).min(DEEPEST_BOW) } else { bow };
        let lean = self.posture.chest.y + 0.12 * knobs.set_up.value * knobs.popping_way.value
            - 0.07 * mood.weight.value * mood.idle.value;
        DQuat::from_scaled_axis(self.falling().cross(self.up()) * 0.3)
            * body
            * DQuat::from_rotation_x(lean)
            * DQuat::from_rotation_y(self.twist())
            * DQuat::from_axis_angle(self.left(), bow)
    }

    /// Bends the chest as far as brings a shoulder within an arm's length of `target`, which is
    /// measured from the pelvis.
    pub(super) fn reaching(&self, chest: DQuat, side: usize, target: DVec3, grip: f64) -> DQuat {
        let arm = &self.rest.arms[side];
        let (shoulder, reach) = (chest * (arm.root - self.rest.pelvis), 0.93 * arm.length());
        let cosine = (shoulder.length_squared() + target.length_squared() - reach * reach)
            / (2.0 * shoulder.length() * target.length()).max(1e-9);
        let bend = (shoulder.angle_between(target) - cosine.clamp(-1.0, 1.0).acos())
            .clamp(0.0, DEEPEST_BOW);
        if grip < 1e-3 || bend.is_nan() {
            return chest;
        }
        DQuat::from_scaled_axis(shoulder.cross(target).normalize_or_zero() * bend * grip) * chest
    }
}
