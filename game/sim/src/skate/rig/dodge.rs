//! The last word on where the trunk is. What the rider did not see coming, or cannot duck in the
//! usual way, moves the pelvis and bends the spine aside.

use super::limbs::mend;
use super::room::overlap;
use super::{Pose, RestPose};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

/// Of the pelvis and the spine, in metres. It is thinner than the body, so a body that lies on the
/// ground or keeps its usual distance is left alone.
const RADIUS: f64 = 0.1;
/// The spine is bent in this many steps of this many radians, at the most.
const STEPS: usize = 16;
const STEP: f64 = 0.12;
/// In radians.
const DOUBLED_UP: f64 = 0.4;
/// How many ways it is tried when it is hemmed in.
const WAYS: u32 = 12;

/// `center` is the controller's, which is always in the open.
pub(super) fn clear_trunk(
    pose: &mut Pose,
    before: &Pose,
    rest: &RestPose,
    center: DVec3,
    terrain: &Terrain,
) {
    let (pelvis, spine) = (pose.pelvis.position, pose.head.position - pose.pelvis.position);
    let mut moved = pelvis;
    for _ in 0..2 {
        moved += overlap(terrain, center, moved, RADIUS + 0.02);
    }
    let mut bend = bend_clear(DQuat::IDENTITY, moved, spine, terrain);
    // Under a low roof it keeps to the side that it is on: the way to another is through the roof.
    let was = (before.head.position - before.pelvis.position).normalize() * spine.length();
    if bend.angle_between(DQuat::IDENTITY) > DOUBLED_UP
        && was.angle_between(bend * spine) > DOUBLED_UP
    {
        let kept = DQuat::from_rotation_arc(spine.normalize(), was.normalize());
        bend = bend_clear(kept.rotate_towards(DQuat::IDENTITY, STEP), moved, spine, terrain);
    }
    // Between two surfaces, each may only bend it back into the other.
    if terrain.ray(moved, bend * spine).is_some() {
        bend = least_bend(spine, |spine| terrain.ray(moved, spine * (1.0 + RADIUS)).is_none())
            .unwrap_or(bend);
    }
    if moved == pelvis && bend == DQuat::IDENTITY {
        return;
    }
    for arm in &mut pose.arms {
        for point in [&mut arm.end, &mut arm.magnet] {
            *point = moved + bend * (*point - pelvis);
        }
    }
    (pose.pelvis.position, pose.chest) = (moved, bend * pose.chest);
    pose.head.rotation = bend * pose.head.rotation;
    mend(pose, rest);
}

/// Goes on from `bend` until the spine is clear.
fn bend_clear(mut bend: DQuat, pelvis: DVec3, spine: DVec3, terrain: &Terrain) -> DQuat {
    for _ in 0..STEPS {
        let spine = bend * spine;
        let Some(hit) = terrain.sweep(pelvis, spine, RADIUS) else { break };
        let axis = spine.cross(hit.normal).normalize_or(spine.any_orthonormal_vector());
        let depth = -spine.normalize().dot(hit.normal) * (1.0 - hit.fraction);
        bend = DQuat::from_axis_angle(axis, (depth + 0.01).min(STEP)) * bend;
    }
    bend
}

fn least_bend(spine: DVec3, is_free: impl Fn(DVec3) -> bool) -> Option<DQuat> {
    let along = spine.normalize();
    let axis = |way: u32| {
        DQuat::from_axis_angle(along, TAU * f64::from(way) / f64::from(WAYS))
            * along.any_orthonormal_vector()
    };
    (1..=STEPS)
        .flat_map(|step| {
            (0..WAYS).map(move |way| DQuat::from_axis_angle(axis(way), 1.5 * STEP * step as f64))
        })
        .find(|bend| is_free(*bend * spine))
}
