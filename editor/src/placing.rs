//! Where a newly created thing is put.

use crate::Open;
use driftlight_game::SceneKind;
use driftlight_game::skate::Piece;
use driftlight_sim::terrain::shape::Shape;
use fyrox::core::algebra::Vector3;

/// With no ground in view, a new thing is put this many metres ahead.
const IN_THE_AIR: f32 = 15.0;

/// Where the middle of the view meets the ground, to the nearest half unit.
pub fn place_in_view(open: &Open) -> Vector3<f32> {
    let camera = &open.graph[open.scene.camera_controller.camera];
    let (eye, ahead) = (camera.global_position(), camera.look_vector().normalize());
    let snapped = |value: f32| (2.0 * value).round() / 2.0;
    if matches!(SceneKind::of(open.graph), SceneKind::Blob | SceneKind::Tongue) {
        return Vector3::new(snapped(eye.x), snapped(eye.y), 0.0);
    }
    let at_height = |height: f32| {
        Some((height - eye.y) / ahead.y).filter(|distance| (0.0..500.0).contains(distance))
    };
    let pieces = open.graph.linear_iter().filter(|node| {
        node.cast::<Piece>().is_some_and(|piece| matches!(*piece.shape, Shape::Island(_)))
    });
    let on_islands = pieces.filter_map(|island| {
        let (height, mut bounds) = (island.global_position().y, island.world_bounding_box());
        bounds.inflate(Vector3::y());
        at_height(height)
            .filter(|distance| bounds.is_contains_point(eye + ahead * *distance))
            .map(|distance| (distance, height))
    });
    let ground = on_islands
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .or(at_height(0.0).map(|distance| (distance, 0.0)));
    let (distance, height) = ground.unwrap_or((IN_THE_AIR, snapped(eye.y + ahead.y * IN_THE_AIR)));
    let place = eye + ahead * distance;
    Vector3::new(snapped(place.x), height, snapped(place.z))
}
