//! The workings, drawn over the game: the rig's points and targets, and the last tick's sweeps.

use crate::render::material::with_alpha;
use crate::render::{Ink, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::board::{Board, RADIUS};
use driftlight_sim::skate::rig::Pose;
use fyrox::core::color::Color;
use glam::DVec3;

const BONE: Color = Color::WHITE;
const GOAL: Color = rgb(0xffd21f);
const MAGNET: Color = rgb(0xff2fd0);
const SWEEP: Color = rgb(0x1466ff);
const CONTACT: Color = rgb(0x00b84a);

pub(in crate::skate) fn mesh(pose: &Pose, board: &Board) -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    let mut rod = |from: DVec3, to: DVec3, radius: f32, color: Color| {
        mesh.capsule([(from.as_vec3(), radius), (to.as_vec3(), radius)], 12, color.into());
    };
    for sweep in board.sweeps() {
        rod(sweep.from, sweep.to, RADIUS as f32, with_alpha(SWEEP, 0.07));
        rod(sweep.from, sweep.to, 0.012, SWEEP);
        if let Some(hit) = sweep.hit {
            rod(hit.point, hit.point, 0.03, CONTACT);
            rod(hit.point, hit.point + hit.normal * RADIUS * 0.6, 0.008, CONTACT);
        }
    }
    let pelvis = pose.pelvis.position;
    rod(pose.arms[0].root, pose.arms[1].root, 0.007, BONE);
    for limb in pose.legs.iter().chain(&pose.arms) {
        for (from, to) in [(pelvis, limb.root), (limb.root, limb.joint), (limb.joint, limb.end)] {
            rod(from, to, 0.007, BONE);
            rod(to, to, 0.02, BONE);
        }
        rod(limb.joint, limb.magnet, 0.004, MAGNET);
        rod(limb.magnet, limb.magnet, 0.024, MAGNET);
        rod(limb.goal, limb.goal, 0.026, GOAL);
    }
    for point in [pelvis, pose.head.position] {
        rod(point, point, 0.03, BONE);
    }
    for goal in pose.shoulder_goals {
        rod(goal, goal, 0.026, GOAL);
    }
    mesh
}
