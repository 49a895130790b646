//! Simple solids that features and dressing are made of. Sizes are in metres.

use driftlight_sim::mesh::{Mesh, Vertex};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::f32::consts::TAU;

/// Turns an outline of radii, heights and paints about the upright.
pub fn lathe<Paint: Copy>(mesh: &mut Mesh<Paint>, outline: &[(f32, f32, Paint)]) {
    lathe_at(mesh, Vec3::ZERO, 14, outline);
}

pub fn lathe_at<Paint: Copy>(
    mesh: &mut Mesh<Paint>,
    foot: Vec3,
    sides: usize,
    outline: &[(f32, f32, Paint)],
) {
    for pair in outline.windows(2) {
        let slope = Vec2::new(pair[1].1 - pair[0].1, pair[0].0 - pair[1].0).normalize_or(Vec2::Y);
        mesh.grid(2, sides + 1, |end, side| {
            let (outward, (radius, height, paint)) =
                (Quat::from_rotation_y(TAU * side as f32 / sides as f32) * Vec3::X, pair[end]);
            Vertex::new(
                foot + outward * radius + Vec3::Y * height,
                outward * slope.x + Vec3::Y * slope.y,
                paint,
            )
        });
    }
}

pub fn block<Paint: Copy>(mesh: &mut Mesh<Paint>, middle: Vec3, half: Vec3, paint: Paint) {
    for (axis, side) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
        let [out, across, along] = [0, 1, 2].map(|turn| Vec3::AXES[(axis + turn) % 3]);
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| middle + half * (out * side + across * x + along * y));
        mesh.face(&corners, out * side, paint);
    }
}

/// A rod with open ends.
pub fn tube<Paint: Copy>(
    mesh: &mut Mesh<Paint>,
    ends: [Vec3; 2],
    radius: f32,
    sides: usize,
    paint: Paint,
) {
    let along = (ends[1] - ends[0]).normalize_or(Vec3::Y);
    let across = along.cross(Vec3::Y).normalize_or(Vec3::X);
    mesh.grid(2, sides + 1, |end, side| {
        let normal = Quat::from_axis_angle(along, TAU * side as f32 / sides as f32) * across;
        Vertex::new(ends[end] + normal * radius, normal, paint)
    });
}

/// A ball with these three radii, darker underneath.
pub fn lump<Paint: Copy>(
    mesh: &mut Mesh<Paint>,
    middle: Vec3,
    radii: Vec3,
    boxiness: f32,
    sides: usize,
    paint: Paint,
) {
    let first = mesh.vertices.len();
    mesh.pebble(
        Affine3A::from_scale_rotation_translation(radii, Quat::IDENTITY, middle),
        boxiness,
        sides,
        paint,
    );
    mesh.vertices[first..]
        .iter_mut()
        .for_each(|vertex| vertex.crease = (0.35 - 0.65 * vertex.normal.y).max(0.0));
}

/// A flat outline that is seen from both sides.
pub fn sheet<Paint: Copy>(mesh: &mut Mesh<Paint>, corners: &[(Vec3, Paint)], normal: Vec3) {
    for normal in [normal, -normal] {
        mesh.polygon(corners.iter().map(|(corner, paint)| Vertex::new(*corner, normal, *paint)));
    }
}
