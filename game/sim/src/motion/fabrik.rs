//! Inverse kinematics for a chain of bones, after Aristidou and Lasenby, "FABRIK: a fast,
//! iterative solver for the Inverse Kinematics problem" (2011), with a magnet to choose the bend.

use glam::DVec3;
use std::f64::consts::PI;

/// How near the chain's end must come to its target, in metres.
pub const TOLERANCE: f64 = 1e-4;
const MAX_ITERATIONS: u32 = 200;

/// Moves the end of the chain to `target`, or as near as it reaches. Returns the iterations used.
///
/// `joints[0]` is the root and stays put; bone `i` joins joints `i` and `i + 1` and keeps
/// `lengths[i]` exactly. With a `magnet` the chain bends toward it, whatever pose it had.
///
/// # Panics
/// If there is not exactly one more joint than there are lengths.
pub fn solve(joints: &mut [DVec3], lengths: &[f64], target: DVec3, magnet: Option<DVec3>) -> u32 {
    assert_eq!(joints.len(), lengths.len() + 1, "a chain has one more joint than bones");
    let (root, end) = (joints[0], lengths.len());
    let axis = (target - root).normalize_or(DVec3::NEG_Y);
    if root.distance(target) >= lengths.iter().sum() {
        for (bone, length) in lengths.iter().enumerate() {
            joints[bone + 1] = joints[bone] + axis * *length;
        }
        return 0;
    }

    // A chain that lies along the line to its target never leaves that line, so it is bowed first.
    let off_line = |point: DVec3| (point - root).reject_from_normalized(axis);
    let in_line = joints.iter().all(|joint| off_line(*joint).length() < TOLERANCE);
    if magnet.is_some() || in_line {
        let side = magnet.map(off_line).filter(|side| side.length() > TOLERANCE);
        let side = side.map_or_else(|| axis.any_orthonormal_vector(), DVec3::normalize);
        bow(joints, lengths, target, side);
    }

    for iteration in 1..=MAX_ITERATIONS {
        joints[end] = target;
        for bone in (0..end).rev() {
            joints[bone] = place(joints[bone + 1], joints[bone], lengths[bone], -axis);
        }
        joints[0] = root;
        for bone in 0..end {
            joints[bone + 1] = place(joints[bone], joints[bone + 1], lengths[bone], axis);
        }
        if joints[end].distance(target) < TOLERANCE {
            return iteration;
        }
    }
    MAX_ITERATIONS
}

/// Lays the joints on an arc that takes up the slack: nearly the answer, for a two-bone limb.
fn bow(joints: &mut [DVec3], lengths: &[f64], target: DVec3, side: DVec3) {
    let root = joints[0];
    let reach: f64 = lengths.iter().sum();
    let height = (reach * reach - root.distance_squared(target)).max(0.0).sqrt() / 2.0;
    let mut share = 0.0;
    for (joint, length) in joints[1..].iter_mut().zip(lengths) {
        share += length / reach;
        *joint = root.lerp(target, share) + side * height * (PI * share).sin();
    }
}

fn place(anchor: DVec3, toward: DVec3, length: f64, fallback: DVec3) -> DVec3 {
    anchor + (toward - anchor).normalize_or(fallback) * length
}
