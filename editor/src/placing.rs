//! Where a newly created thing is put.

use crate::Open;
use crate::catalogue::Entry;
use crate::fitting::Floor;
use driftlight_game::SceneKind;
use fyrox::core::pool::Handle;
use glam::Vec3;

/// With no ground in view, a new thing is put this many metres ahead.
const IN_THE_AIR: f32 = 15.0;

/// Where the middle of the view meets the ground, to the nearest half unit.
pub fn place_in_view(open: &Open, entry: &Entry) -> Vec3 {
    let view = open.view();
    let (eye, ahead) = (view.position.as_vec3(), (view.target - view.position).as_vec3());
    let snapped = |place: Vec3| (2.0 * place).round() / 2.0;
    if matches!(SceneKind::of(open.graph), SceneKind::Blob | SceneKind::Tongue) {
        return snapped(eye).with_z(0.0);
    }
    let at_height = |height: f32| {
        let distance =
            Some((height - eye.y) / ahead.y).filter(|distance| (0.0..500.0).contains(distance))?;
        Some(snapped(eye + ahead * distance).with_y(height))
    };
    let floors = Floor::all_but(open.graph, Handle::NONE);
    let on_floors = floors.iter().filter_map(|floor| at_height(floor.height()));
    let ground = on_floors
        .filter(|place| Floor::heights_at(&floors, *place, entry.is_hollow()).contains(&place.y))
        .min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
    ground.or(at_height(0.0)).unwrap_or(snapped(eye + ahead * IN_THE_AIR))
        + Vec3::Y * entry.height()
}
