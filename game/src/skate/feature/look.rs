//! How each feature is drawn, in the game and in FyroxEd alike.

use crate::draw::{Ink, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::feature::{Feature, Placed};
use glam::{Mat4, Quat, Vec3};

pub fn transform(placed: &Placed) -> Mat4 {
    Mat4::from_rotation_translation(
        Quat::from_rotation_y(placed.heading as f32),
        placed.position.as_vec3(),
    )
}

pub fn mesh(_: &Feature) -> Mesh<Ink> {
    let mut mesh = Mesh::default();
    let gold = Ink { glow: 0.7, ..rgb(0xffc23d).into() };
    for ray in [Vec3::X * 0.34, Vec3::Y * 0.5, Vec3::Z * 0.34] {
        for tip in [ray, -ray] {
            mesh.capsule([(Vec3::ZERO, 0.14), (tip, 0.015)], 8, gold);
        }
    }
    mesh
}
