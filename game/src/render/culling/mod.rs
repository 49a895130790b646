//! Finds what of a picture can be seen. A software renderer would shade every vertex, on one thread,
//! and test the depth of every hidden pixel, where three quarters of the triangles never show.

mod depth_map;
mod facets;

pub use depth_map::DepthMap;
pub use facets::Facets;

use super::{Drawing, Eye};
use crate::scene::convert::to_point;
use fyrox::core::{math::TriangleDefinition, parking_lot::Mutex};
use glam::{Mat4, UVec2};

/// What is to be drawn of a drawing.
pub enum Seen {
    Nothing,
    Only(Vec<TriangleDefinition>),
    All,
}

/// With all that hides things in a view of `size` pixels. Another thread begins it, and this one
/// joins in when it has done `meanwhile`.
pub fn depth_map<Done>(
    drawings: &[&Drawing],
    (eye, size): (Eye, UVec2),
    meanwhile: impl FnOnce() -> Done,
) -> (DepthMap, Done) {
    let undrawn = Mutex::new(drawings.iter().filter(|drawing| drawing.is_opaque));
    let draw_some = || {
        let mut map = DepthMap::new(eye, size);
        for drawing in std::iter::from_fn(|| undrawn.lock().next()) {
            if let Some(facets) = &drawing.facets {
                let mesh = drawing.surface.data_ref();
                facets.draw(mesh.geometry_buffer.triangles_ref(), drawing.transform, &mut map);
            }
        }
        map
    };
    let mut workers_map = None;
    let (done, own) = rayon::in_place_scope(|scope| {
        scope.spawn(|_| workers_map = Some(draw_some()));
        (meanwhile(), draw_some())
    });
    (workers_map.iter().fold(own, DepthMap::joined), done)
}

pub fn seen_of<'a>(
    drawings: &[&'a Drawing],
    map: &DepthMap,
) -> impl Iterator<Item = (&'a Drawing, Seen)> {
    drawings.iter().map(|drawing| (*drawing, seen(drawing, map)))
}

fn seen(drawing: &Drawing, map: &DepthMap) -> Seen {
    let spotter = map.spotter(Mat4::IDENTITY);
    let is_hidden = drawing.bounds.is_some_and(|bounds| {
        let spot = |corner| spotter.transform_point3a(to_point(corner).as_vec3a());
        let corners = bounds.corners().map(spot);
        match &drawing.facets {
            Some(facets) => facets.is_hidden(corners, map),
            None => map.hides_all_round(corners, 0.0),
        }
    });
    if is_hidden {
        return Seen::Nothing;
    }
    let Some(facets) = &drawing.facets else { return Seen::All };
    let mesh = drawing.surface.data_ref();
    let seen = facets.seen(mesh.geometry_buffer.triangles_ref(), drawing.transform, map);
    if seen.is_empty() { Seen::Nothing } else { Seen::Only(seen) }
}
