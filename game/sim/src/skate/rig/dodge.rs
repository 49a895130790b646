//! The last word on where the trunk is. What the rider did not see coming, or cannot duck in the
//! usual way, moves the pelvis and bends the spine aside.

use super::limbs::mend;
use super::room::overlap;
use super::{Pose, RestPose};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};

/// Of the pelvis and the spine, in metres. It is thinner than the body, so a body that lies on the
/// ground or keeps its usual distance is left alone.
const RADIUS: f64 = 0.1;
/// The spine is bent in this many steps of this many radians, at the most.
const STEPS: usize = 16;
const STEP: f64 = 0.12;

/// `center` is the controller's, which is always in the open.
pub(super) fn clear_trunk(pose: &mut Pose, rest: &RestPose, center: DVec3, terrain: &Terrain) {
    let (pelvis, spine) = (pose.pelvis.position, pose.head.position - pose.pelvis.position);
    let mut moved = pelvis;
    for _ in 0..2 {
        moved += overlap(terrain, center, moved, RADIUS + 0.02);
    }
    let mut bend = DQuat::IDENTITY;
    for _ in 0..STEPS {
        let spine = bend * spine;
        let Some(hit) = terrain.sweep(moved, spine, RADIUS) else { break };
        let axis = spine.cross(hit.normal).normalize_or(spine.any_orthonormal_vector());
        let depth = -spine.normalize().dot(hit.normal) * (1.0 - hit.fraction);
        bend = DQuat::from_axis_angle(axis, (depth + 0.01).min(STEP)) * bend;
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
