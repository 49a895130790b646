//! Where the hands want to be. Each thing that the rider does draws them toward a place of its own.

use super::Poser;
use crate::motion::{hump, smoothstep};
use crate::skate::rig::Frame;
use glam::{DQuat, DVec3};

/// A free hand goes no further than this share of its arm's length, which leaves the elbow soft.
const EASY_REACH: f64 = 0.88;
/// The radii, in arms' lengths, over which a head comes to be in the arms' way.
const BIG_HEAD: [f64; 2] = [0.6, 0.85];

impl Poser<'_> {
    /// From a shoulder to its hand's goal.
    pub(super) fn arm(&self, side: usize, body: DQuat) -> DVec3 {
        let (knobs, arm, stride) = (self.knobs, &self.rest.arms[side], &self.knobs.stride);
        let (end, free) = (self.end_of(side), 1.0 - knobs.airborne.value);
        // 1 for the arm at the leading end, and -1 for the other; then the same for a pop.
        let (leading, dragging) = (end * knobs.lead.value, end * knobs.popping_way.value);
        // In arms' lengths: in front of the chest, up, and out from it.
        let place = |ahead: f64, up: f64, out: f64| {
            self.rest.facing() * ahead + DVec3::new(0.0, up, out * end)
        };
        let (carve, toe_side) = (knobs.carve.value.abs(), knobs.carve.value * self.to_nose);
        let (lift, style) =
            ((0.45 + self.tuning.arm_lift.to_radians()).sin_cos(), knobs.vert.value);
        // Each arm swings against the leg on its side, as in walking.
        let striding = stride.swing.value * end * stride.way * stride.effort.value;
        let fist = knobs.mood.fists[usize::from(side == self.rest.front_side())].value;

        let wishes = [
            (knobs.pace.value * free, place(0.22 - 0.1 * leading, -0.72, 0.48)),
            (carve, place(0.3 + 0.35 * toe_side * leading.min(0.0), -0.42 - 0.2 * leading, 0.68)),
            (stride.down(), place(0.12 + 0.5 * striding, -0.78 + 0.16 * striding.abs(), 0.24)),
            (knobs.mood.idle.value, place(0.1 + 0.03 * knobs.mood.breath(), -0.88, 0.28)),
            (knobs.crouch.value * free, place(0.12 + 0.2 * dragging, -0.85, 0.42)),
            (
                knobs.airborne.value,
                place(0.3 - 0.12 * leading, -0.85 * lift.1 + 0.12 * leading, 0.75 * lift.0),
            ),
            // Over the coping the back hand drops toward the board and the front one goes up.
            (style, place(0.25 - 0.25 * leading, 0.7 * leading - 0.05, 0.5)),
            (knobs.throw.value, place(0.42, 0.32 + 0.14 * dragging, 0.6)),
            // In a spin the arms wrap the way that it goes.
            (
                knobs.airborne.value * knobs.steer.value.abs(),
                place(0.15 + 0.45 * knobs.steer.value * self.to_nose * end, -0.25, 0.6),
            ),
            (fist, place(0.15, 0.9, 0.32)),
        ];
        let blend =
            |hand: DVec3, (share, wish): (f64, DVec3)| hand.lerp(wish, share.clamp(0.0, 1.0));
        let riding = wishes.into_iter().fold((arm.end - arm.root) / arm.length(), blend);
        let riding = DQuat::from_rotation_y(self.twist()) * riding;
        let posed = body * riding.lerp(self.posture.hands[side], self.posture.hand_share);
        self.under_a_big_head(posed + self.flailing(end), body, end).clamp_length_max(EASY_REACH)
            * arm.length()
    }

    /// A hand that went up would be inside it, so it goes out instead.
    fn under_a_big_head(&self, hand: DVec3, body: DQuat, end: f64) -> DVec3 {
        let bigness = smoothstep(
            BIG_HEAD[0],
            BIG_HEAD[1],
            self.tuning.head_radius / self.rest.arms[0].length(),
        );
        let raised = (hand.dot(body * DVec3::Y) + 0.2).max(0.0) * bigness;
        hand + body * DVec3::new(0.0, -raised, raised * end)
    }

    /// The hand's way to the deck goes round the knees.
    pub(super) fn grabbing(&self, free: DVec3, held: DVec3, deck: Frame, grip: f64) -> DVec3 {
        let outward = (held - deck.position).reject_from_normalized(deck.rotation * DVec3::Y);
        free.lerp(held, grip) + outward.normalize_or_zero() * 0.22 * self.leg * hump(grip)
    }

    /// What keeping the balance adds, in arms' lengths. Both arms are thrown up and against the
    /// fall, and circle wider as it nears.
    fn flailing(&self, end: f64) -> DVec3 {
        let (knobs, falling) = (self.knobs, self.falling());
        let alarm = falling.length().max(knobs.wobble.value);
        let busy = knobs.airborne.value.max(knobs.carve.value.abs()).max(knobs.balancing.value);
        let circle = |phase: f64| {
            self.up() * phase.sin() + self.ground.rotation * self.rest.facing() * phase.cos()
        };
        self.up() * 1.15 * alarm - falling * 0.8
            + circle(3.0 * knobs.sway + 1.6 * end) * 0.4 * alarm * alarm
            + circle(knobs.sway + 2.0 * end) * 0.06 * busy
    }
}
