//! Getting up: onto hands and a knee, a push from the ground, and a step onto the board. Something
//! is planted all the way. Bare distances are shares of a leg's length.

use crate::motion::{angle_about, hump, smoothstep};
use crate::skate::board::RADIUS;
use crate::skate::rig::room::overlap;
use crate::skate::rig::{Frame, Limb, Pose, RestPose};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use std::array::from_fn;

pub(super) struct Rise {
    /// The turn about the ground's up from the riding stance to the way that the rider kneels.
    yaw: f64,
    /// The side whose foot is planted first. The other knee is down.
    planted: usize,
}

impl Rise {
    /// The rider kneels with its head the way that it lies, so that it only has to roll over.
    pub fn new(rest: &RestPose, lying: &Pose, ground: &Frame) -> Self {
        let spine = ground.rotation.inverse() * (lying.head.position - lying.pelvis.position);
        let yaw = angle_about(DVec3::Y, rest.facing(), spine);
        // It turns on the foot that it turns toward, and the legs do not cross.
        Self { yaw, planted: usize::from(yaw > 0.0) }
    }

    /// `aside` is from the board's place to where the rider kneels. `risen` runs from 0 to 1.
    pub fn pose(
        &self,
        rest: &RestPose,
        [lying, upright]: [&Pose; 2],
        ground: &Frame,
        aside: DVec3,
        risen: f64,
        terrain: &Terrain,
    ) -> Pose {
        let (leg, up) = (rest.leg_length(), ground.rotation * DVec3::Y);
        let kneeling = ground.rotation * DQuat::from_rotation_y(self.yaw);
        let (front, left) = (kneeling * rest.facing(), kneeling * DVec3::Y.cross(rest.facing()));
        let out = |side: usize| left * (1.0 - 2.0 * side as f64);
        let center = ground.position + up * RADIUS;
        // A place on the ground, or `height` metres over it.
        let spot = |offset: DVec3, height: f64| {
            let above = center + aside + offset * leg;
            let above = above + overlap(terrain, center, above, 0.08);
            let floor =
                terrain.ray(above, -up * 0.6).map_or(above - up * RADIUS, |floor| floor.point);
            floor + up * height
        };
        let during = |from: f64, to: f64| smoothstep(from, to, risen);
        let (gather, push, stand) = (during(0.0, 0.26), during(0.3, 0.56), during(0.5, 1.0));

        let low = ground.position
            + aside
            + up * leg * (0.53 + 0.3 * push)
            + front * leg * (0.16 * push - 0.2);
        let pelvis = lying.pelvis.position.lerp(low, gather).lerp(upright.pelvis.position, stand)
            + up * 0.08 * leg * hump(stand);
        let bowed =
            |bow: f64| kneeling * DQuat::from_axis_angle(DVec3::Y.cross(rest.facing()), bow);
        let turned = |lying: DQuat, bow: f64, upright: DQuat| {
            // The way round is that of `yaw`, however the two ends lie.
            let unwound = DQuat::from_axis_angle(up, self.yaw) * upright;
            DQuat::from_axis_angle(up, -self.yaw * stand)
                * lying.slerp(bowed(bow), gather).slerp(unwound, during(0.42, 0.85))
        };
        let chest = turned(lying.chest, 1.3 - 0.25 * push, upright.chest);
        let hips = turned(lying.pelvis.rotation, 0.7 - 0.3 * push, upright.pelvis.rotation);
        let level = DQuat::from_axis_angle(up, -self.yaw * stand) * kneeling;

        // The free foot steps onto the board first, and the planted one follows.
        let step_of =
            |side: usize| if side == self.planted { during(0.8, 1.0) } else { during(0.46, 0.78) };
        let legs: [Limb; 2] = from_fn(|side| {
            let (own, step) = (&rest.legs[side], step_of(side));
            let ankle = own.end.y - rest.deck.y;
            let place = if side == self.planted {
                spot(front * 0.12 + out(side) * 0.26, ankle)
            } else {
                spot(front * -0.62 + out(side) * 0.16, 0.12)
            };
            let foot = lying.legs[side].end.lerp(place, gather).lerp(upright.legs[side].end, step)
                + up * leg * (0.16 * hump(step) + 0.05 * hump(gather));
            let hip = pelvis + hips * (own.root - rest.pelvis);
            let knee = hip.midpoint(foot)
                + (level * rest.facing()
                    + out(side) * 0.25 * (1.0 - stand)
                    + up * if side == self.planted { 0.3 } else { -0.3 })
                    * leg;
            own.bend(
                hip,
                foot,
                lying.legs[side].magnet.lerp(knee, gather).lerp(upright.legs[side].magnet, step),
            )
        });
        let feet = from_fn(|side| {
            let toes = if side == self.planted { 0.0 } else { 1.2 * (1.0 - during(0.4, 0.6)) };
            let planted = level * DQuat::from_axis_angle(DVec3::Y.cross(rest.facing()), toes);
            lying.feet[side].slerp(planted, gather).slerp(upright.feet[side], step_of(side))
        });

        let arms: [Limb; 2] = from_fn(|side| {
            let own = &rest.arms[side];
            let (shoulder, on_ground) = (
                pelvis + chest * (own.root - rest.pelvis),
                spot(front * 0.42 + out(side) * 0.36, 0.06),
            );
            // One hand pushes on the ground, and the other goes to the raised knee and pushes on that.
            let (on_knee, free) = if side == self.planted {
                (during(0.26, 0.42), during(0.6, 0.85))
            } else {
                (0.0, during(0.4, 0.75))
            };
            let hand = lying.arms[side]
                .end
                .lerp(on_ground, gather)
                .lerp(legs[side].joint + up * 0.11, on_knee);
            let hanging = shoulder
                + chest
                    * upright.chest.inverse()
                    * (upright.arms[side].end - upright.arms[side].root);
            let hand = hand.lerp(hanging, free) + up * 0.08 * leg * hump(gather);
            let bent = own.reach(shoulder, hand, chest);
            own.bend(shoulder, hand, lying.arms[side].magnet.lerp(bent.magnet, gather))
        });
        Pose {
            pelvis: Frame { position: pelvis, rotation: hips },
            head: Frame {
                rotation: turned(lying.head.rotation, 0.75 - 0.5 * push, upright.head.rotation),
                ..lying.head
            },
            eyes_open: lying.eyes_open + (upright.eyes_open - lying.eyes_open) * push,
            shoulder_goals: arms.map(|arm| arm.root),
            chest,
            legs,
            feet,
            arms,
            ..*upright
        }
    }
}
