//! Bends the limbs of a pose, keeping the arms out of the legs and the terrain, and lets no joint jump.

use super::room::overlap;
use super::{Limb, Pose, RestLimb, RestPose};
use crate::motion::{angle_about, fabrik, share_nearest};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};

/// Between the middle lines of a forearm and a leg that touch, as a share of a leg's length.
const ARM_TO_LEG: f64 = 0.155;
/// In metres.
const HAND_RADIUS: f64 = 0.07;
/// The furthest that a knee or an elbow swings round its limb in a tick, in radians.
const TOP_SWIVEL: f64 = 0.45;
/// The furthest that a joint moves about the pelvis in a tick: as a share of the head's height,
/// and in metres for a short rider, who has the same board to keep up with.
const TOP_STEP: f64 = 0.137;
const LEAST_TOP_STEP: f64 = 0.19;

impl RestLimb {
    /// Bends the limb from `root` to `target`, toward `magnet`.
    pub(in crate::skate) fn bend(&self, root: DVec3, target: DVec3, magnet: DVec3) -> Limb {
        let mut joints = [root; 3];
        fabrik::solve(&mut joints, &self.bones(), target, Some(magnet));
        Limb { root, joint: joints[1], end: joints[2], magnet, goal: target }
    }

    /// The same on a body turned by `body`, with the magnet that it has at rest.
    pub(super) fn reach(&self, root: DVec3, target: DVec3, body: DQuat) -> Limb {
        // The magnet swings with the limb. Left in one place, the limb would cross it and flip.
        let rest_axis = (self.end - self.root).normalize_or(DVec3::NEG_Y);
        let bend = (self.magnet - self.root).reject_from_normalized(rest_axis);
        let bend = bend.normalize_or(rest_axis.any_orthonormal_vector());
        let swing = DQuat::from_rotation_arc(
            body * rest_axis,
            (target - root).normalize_or(body * rest_axis),
        );
        self.bend(root, target, root.midpoint(target) + swing * body * bend * self.length() / 2.0)
    }
}

impl Limb {
    /// Swings the joint back round the limb, until it is within a tick's swing of where it was.
    pub(super) fn following(self, before: &Self) -> Self {
        let Some(axis) = (self.end - self.root).try_normalize() else { return self };
        let carried = DQuat::from_rotation_arc((before.end - before.root).normalize_or(axis), axis);
        let swivel =
            angle_about(axis, self.magnet - self.root, carried * (before.magnet - before.root));
        self.swivelled(swivel - swivel.clamp(-TOP_SWIVEL, TOP_SWIVEL))
    }

    fn swivelled(self, angle: f64) -> Self {
        let turn = DQuat::from_axis_angle((self.end - self.root).normalize_or(DVec3::Y), angle);
        let [joint, magnet] =
            [self.joint, self.magnet].map(|point| self.root + turn * (point - self.root));
        Self { joint, magnet, ..self }
    }
}

/// Moves an arm out of the legs and the terrain. A hand that is `held` stays, and only the elbow moves.
pub(super) fn clear_arm(
    mut arm: Limb,
    rest: &RestLimb,
    legs: &[Limb; 2],
    leg_length: f64,
    held: f64,
    terrain: &Terrain,
) -> Limb {
    let (goal, gap) = (arm.goal, ARM_TO_LEG * leg_length);
    // Even a grab lets go, rather than reach through a wall.
    let held = if terrain.ray(arm.root, arm.end - arm.root).is_some() { 0.0 } else { held };
    for pass in 0..8 {
        let (mut at_elbow, mut at_hand) = (DVec3::ZERO, DVec3::ZERO);
        for bone in legs.iter().flat_map(|leg| [[leg.root, leg.joint], [leg.joint, leg.end]]) {
            let (share, apart) = nearest_between([arm.joint, arm.end], bone);
            let push = apart.normalize_or_zero() * (gap - apart.length()).max(0.0);
            at_elbow += push * (1.0 - share).max(0.5 * held);
            at_hand += push * share.max(0.4) * (1.0 - 0.6 * held);
        }
        if pass < 4 {
            at_elbow += overlap(terrain, arm.root, arm.joint, HAND_RADIUS);
            at_hand += overlap(terrain, arm.root, arm.end, HAND_RADIUS) * (1.0 - held);
        }
        if at_elbow.length().max(at_hand.length()) < 1e-3 {
            break;
        }
        let axis = (arm.end - arm.root).normalize_or(DVec3::Y);
        let bend = (arm.joint - arm.root).reject_from_normalized(axis);
        let swung = arm.swivelled(
            (axis.cross(bend).dot(at_elbow) / bend.length_squared().max(0.01)).clamp(-0.3, 0.3),
        );
        let span = (arm.end + at_hand - arm.root).clamp_length_max(0.98 * rest.length());
        arm = rest.bend(arm.root, arm.root + span, swung.magnet + at_hand / 2.0);
    }
    if let Some(wall) = terrain.ray(arm.root, arm.end - arm.root) {
        let short = wall.point.move_towards(arm.root, HAND_RADIUS);
        arm = rest.bend(arm.root, short, arm.magnet);
    }
    Limb { goal, ..arm }
}

/// The share along `first` at which it comes nearest to `second`, and the way from `second` to there.
pub(super) fn nearest_between(first: [DVec3; 2], second: [DVec3; 2]) -> (f64, DVec3) {
    let at = |[from, to]: [DVec3; 2], share: f64| from.lerp(to, share);
    let (mut share, mut other) = (0.5, second[0]);
    for _ in 0..6 {
        other = at(second, share_nearest(second, at(first, share)));
        share = share_nearest(first, other);
    }
    (share, at(first, share) - other)
}

/// Gives every bone its true length again, which sticks and blends only come near.
pub(super) fn mend(pose: &mut Pose, rest: &RestPose) {
    let on_chest = |point: DVec3| pose.pelvis.position + pose.chest * (point - rest.pelvis);
    pose.head.position = on_chest(rest.head);
    for side in 0..2 {
        let (leg, arm) = (pose.legs[side], pose.arms[side]);
        let hip = pose.pelvis.to_world(rest.legs[side].root - rest.pelvis);
        pose.legs[side] = rest.legs[side].bend(hip, leg.end, leg.magnet);
        pose.legs[side].goal = pose.legs[side].end;
        pose.arms[side] = Limb {
            goal: arm.goal,
            ..rest.arms[side].bend(on_chest(rest.arms[side].root), arm.end, arm.magnet)
        };
    }
}

/// When several quick moves add up to a jump, holds the whole body part of the way back, to catch
/// up in the next ticks.
pub(super) fn steady(pose: &mut Pose, before: &Pose, rest: &RestPose) {
    let before = with_firm_magnets(before.moved_by(pose.pelvis.position - before.pelvis.position));

    let (wanted, most, mut share) =
        (with_firm_magnets(*pose), LEAST_TOP_STEP.max(TOP_STEP * rest.head.y), 1.0);
    for _ in 0..10 {
        let step = pose.largest_jump_from(&before);
        if step <= most {
            break;
        }
        share *= 0.95 * most / step;
        *pose = before.lerp(&wanted, share);
        mend(pose, rest);
    }
}

/// A magnet that is near its limb's line would let a blend of two poses bend the limb any way.
fn with_firm_magnets(mut pose: Pose) -> Pose {
    for limb in pose.legs.iter_mut().chain(&mut pose.arms) {
        let bend = (limb.joint - limb.root).reject_from(limb.end - limb.root).try_normalize();
        limb.magnet = bend.map_or(limb.magnet, |bend| limb.joint + bend * 0.2);
    }
    pose
}

/// A limb that is squashed against the ground would push its knee or elbow in, so it swings aside.
pub(super) fn lay_on(pose: &mut Pose, rest: &RestPose, terrain: &Terrain) {
    for (limb, rest) in
        pose.legs.iter_mut().zip(&rest.legs).chain(pose.arms.iter_mut().zip(&rest.arms))
    {
        let lifted = overlap(terrain, limb.root, limb.end, 0.04);
        if lifted != DVec3::ZERO {
            *limb = rest.bend(limb.root, limb.end + lifted, limb.magnet);
        }
        for _ in 0..6 {
            let push = overlap(terrain, limb.root, limb.joint, 0.04);
            if push.length() < 1e-3 {
                break;
            }
            let round = (limb.end - limb.root).cross(limb.joint - limb.root);
            *limb = limb.swivelled(0.15 * round.dot(push).signum());
        }
    }
}
