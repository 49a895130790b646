//! Shows where the other riders are: a pointer over each head, or at the view's edge on the way there.

use crate::render::{Eye, Ink, Vertex, rgb};
use driftlight_sim::mesh::Mesh;
use fyrox::core::color::Color;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// In halves of the view's height: a pointer's length, and how far it keeps from the edge.
const LENGTH: f32 = 0.075;
const INSET: Vec2 = Vec2::new(0.06, 0.3);
/// In metres over the head.
const LIFT: f32 = 0.4;
const OUTLINE: Color = rgb(0x231a4d);

/// `head` is measured as the eye is.
pub(super) fn add(mesh: &mut Mesh<Ink>, eye: Eye, head: Vec3, color: Color) {
    let (seen, zoom) = (eye.view.transform_point3(head + Vec3::Y * LIFT), eye.projection.y_axis.y);
    let limit = Vec2::new(zoom / eye.projection.x_axis.x, 1.0) - INSET;
    let ahead = seen.xy() * zoom / (-seen.z).max(1e-3);
    let is_in_view = seen.z < 0.0 && ahead.abs().cmplt(limit).all();
    // What is behind goes round by the sides to the bottom.
    let way =
        if seen.z < 0.0 { ahead } else { Vec2::new(seen.x, -seen.z) }.normalize_or(Vec2::NEG_Y);
    let (tip, way) = if is_in_view {
        (ahead, Vec2::NEG_Y)
    } else {
        (way * (limit / way.abs()).min_element(), way)
    };
    let to_world = eye.view.inverse();
    for (color, size, inset) in [(OUTLINE, LENGTH, 0.0), (color, 0.62 * LENGTH, 0.25 * LENGTH)] {
        let corners = [Vec2::ZERO, 0.6 * way.perp() - way, -0.6 * way.perp() - way];
        mesh.polygon(corners.map(|corner| {
            let place = (tip - way * inset + corner * size) / zoom;
            Vertex::new(
                to_world.transform_point3(place.extend(-1.0)),
                to_world.z_axis.truncate(),
                color.into(),
            )
        }));
    }
}
