//! The board: a deck with a kicked nose and tail, trucks that turn and wheels that spin. In metres.

use super::{Outfit, parts::Parts};
use crate::render::{Ink, Vertex, rgb};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::rig::skateboard::{AXLE, HALF_WIDTH, SECTIONS, THICKNESS, TRACK};
use driftlight_sim::skate::rig::{Frame, Pose, WHEEL_RADIUS};
use fyrox::core::color::Color;
use glam::{DQuat, DVec3};

const STEEL: Color = rgb(0xb9b4d6);

/// `paint` is that of the tail, the middle and the nose, if the deck is not the rider's own.
pub(super) fn add(parts: &mut Parts, outfit: &Outfit, paint: Option<[Color; 3]>, pose: &Pose) {
    deck(&mut parts.mesh, outfit, paint, pose.deck);
    for end in [-1.0, 1.0] {
        let turn = DQuat::from_rotation_y(end * pose.truck_turn);
        let axle = pose.wheels.child(DVec3::new(0.0, WHEEL_RADIUS, end * AXLE), turn);
        let hub = |side: f64| axle.to_world(DVec3::X * side * TRACK).as_vec3();
        let kingpin = pose.deck.to_world(DVec3::new(0.0, -THICKNESS - 0.015, end * (AXLE - 0.01)));
        parts.rod([(hub(-1.0), 0.012), (hub(1.0), 0.012)], STEEL.into());
        parts.rod([(axle.position.as_vec3(), 0.018), (kingpin.as_vec3(), 0.026)], STEEL.into());
        for side in [-1.0, 1.0] {
            let spin = (axle.rotation * DQuat::from_rotation_x(pose.wheel_angle)).as_quat();
            let mut part = |radii: DVec3, color: Color| {
                parts.pebble((hub(side), spin), radii.as_vec3(), 0.25, color.into());
            };
            part(DVec3::new(0.026, WHEEL_RADIUS, WHEEL_RADIUS), outfit.shell);
            // A bar across the hub shows the spin.
            part(DVec3::new(0.029, 0.6 * WHEEL_RADIUS, 0.22 * WHEEL_RADIUS), outfit.trim);
        }
    }
}

fn deck(mesh: &mut Mesh<Ink>, outfit: &Outfit, paint: Option<[Color; 3]>, frame: Frame) {
    // The grip hides most of a plain deck's colour, and little of one that was earned.
    let showing = if paint.is_some() { 0.85 } else { 0.42 };
    let [tail, middle, nose] = paint.unwrap_or([outfit.lights; 3]);
    // Each face runs between two edges, given as a side and a depth.
    let faces = [
        ([(-1.0, 0.0), (1.0, 0.0)], DVec3::Y),
        ([(-1.0, 1.0), (1.0, 1.0)], DVec3::NEG_Y),
        ([(-1.0, 0.0), (-1.0, 1.0)], DVec3::NEG_X),
        ([(1.0, 0.0), (1.0, 1.0)], DVec3::X),
    ];
    for (edges, normal) in faces {
        mesh.grid(2 * SECTIONS.len(), 2, |row, edge| {
            let (end, index) = match row.checked_sub(SECTIONS.len()) {
                Some(index) => (1.0, index),
                None => (-1.0, SECTIONS.len() - 1 - row),
            };
            let ((along, width, height), (side, depth)) = (SECTIONS[index], edges[edge]);
            let color =
                middle.lerp(if end > 0.0 { nose } else { tail }, (along / AXLE).min(1.0) as f32);
            let ink = if normal == DVec3::Y {
                outfit.trousers.lerp(color, showing).into()
            } else {
                Ink { glow: 0.55, ..color.into() }
            };
            let place =
                DVec3::new(side * width * HALF_WIDTH, height - depth * THICKNESS, end * along);
            Vertex::new(frame.to_world(place).as_vec3(), (frame.rotation * normal).as_vec3(), ink)
        });
    }
}
