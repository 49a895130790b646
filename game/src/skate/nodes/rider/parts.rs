//! The pebbles and rods that the robot and its board are built from, as round as they need to be.

use crate::render::Ink;
use crate::skate::figure::Detail;
use driftlight_sim::mesh::Mesh;
use fnv::FnvHashMap;
use glam::{Affine3A, Mat3, Quat, Vec3};
use std::cell::RefCell;

/// In metres: the radius of a head or a chest, and of a thumb. A wheel is larger, and must look round.
const LARGE: f32 = 0.125;
const SMALL: f32 = 0.035;

pub(super) struct Parts {
    pub mesh: Mesh<Ink>,
    pub detail: Detail,
}

impl Parts {
    /// `boxiness` runs from 0, round, toward 1, a cube.
    pub fn pebble(&mut self, (middle, turn): (Vec3, Quat), radii: Vec3, boxiness: f32, ink: Ink) {
        let sides = match (self.detail, radii.max_element()) {
            (Detail::Whole, LARGE..) => 16,
            (Detail::Simpler, LARGE..) => 12,
            (Detail::Simpler, ..SMALL) => 4,
            _ => 8,
        };
        let transform = Affine3A::from_scale_rotation_translation(radii, turn, middle);
        let normals = Mat3::from(transform.matrix3).inverse().transpose();
        let mut pebble = unit_pebble(boxiness, sides).repainted(|()| ink);
        for vertex in &mut pebble.vertices {
            vertex.position = transform.transform_point3(vertex.position);
            vertex.normal = (normals * vertex.normal).normalize_or_zero();
        }
        self.mesh.append(pebble);
    }

    /// Each end is a centre and a radius.
    pub fn rod(&mut self, ends: [(Vec3, f32); 2], ink: Ink) {
        let sides = match (self.detail, ends[0].1.max(ends[1].1)) {
            (Detail::Whole, _) => 10,
            (Detail::Simpler, ..SMALL) => 5,
            (Detail::Simpler, _) => 8,
        };
        self.mesh.capsule(ends, sides, ink);
    }
}

/// Each is shaped once: the robot is built for every picture, and powers are slow.
fn unit_pebble(boxiness: f32, sides: usize) -> Mesh<()> {
    thread_local! {
        static SHAPED: RefCell<FnvHashMap<(u32, usize), Mesh<()>>> = RefCell::default();
    }
    let shape = || {
        let mut mesh = Mesh::default();
        mesh.pebble(Affine3A::IDENTITY, boxiness, sides, ());
        mesh
    };
    SHAPED.with_borrow_mut(|shaped| {
        shaped.entry((boxiness.to_bits(), sides)).or_insert_with(shape).clone()
    })
}
