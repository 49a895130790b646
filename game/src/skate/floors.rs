//! What the ground under the wheels is made of.

use super::Piece;
use super::look::{Surfacing, surfacing_of};
use super::park::LivePark;
use crate::scene::convert::to_glam;
use driftlight_sim::skate::board::Board;
use driftlight_sim::terrain::{Terrain, shape::Shape};
use fnv::FnvHashMap;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;

/// A surface this many metres from the wheels is the one that they are on.
const TOUCHING: f64 = 0.06;

#[derive(Default)]
pub(super) struct Floors {
    /// Of the solids that `still` was found among.
    revision: Option<u32>,
    /// A terrain for each material. Paving comes first, as it lies on the rest.
    still: Vec<(Surfacing, Terrain)>,
    /// Each in its own space.
    moving: FnvHashMap<Handle<Node>, (Shape, Terrain)>,
}

impl Floors {
    pub fn under(&mut self, board: &Board, live: &LivePark) -> Surfacing {
        if self.revision.replace(live.solids.revision()) != self.revision {
            self.still = still_floors(live);
        }
        let (over, down) = (board.position() + board.up() * TOUCHING, board.up() * -2.0 * TOUCHING);
        self.moving.retain(|handle, _| live.graph().is_valid_handle(*handle));
        let shown = live.restless().filter(|node| node.is_globally_enabled());
        for piece in shown.filter_map(|node| node.cast::<Piece>()) {
            let shape = piece.shape_in(live.graph());
            if self.moving.get(&piece.handle()).is_none_or(|(built, _)| *built != shape) {
                let terrain = Terrain::new(shape.surface().corners());
                self.moving.insert(piece.handle(), (shape, terrain));
            }
            let (shape, terrain) = &self.moving[&piece.handle()];
            let inward = placement(piece).as_dmat4().inverse();
            if terrain.ray(inward.transform_point3(over), inward.transform_vector3(down)).is_some()
            {
                return surfacing_of(shape, *piece.material);
            }
        }
        let touched = self.still.iter().find(|(_, terrain)| terrain.ray(over, down).is_some());
        touched.map_or(Surfacing::Concrete, |(surfacing, _)| *surfacing)
    }
}

fn placement(piece: &Piece) -> Mat4 {
    to_glam(&piece.global_transform())
}

fn still_floors(live: &LivePark) -> Vec<(Surfacing, Terrain)> {
    let graph = live.graph();
    let shown = graph
        .linear_iter()
        .filter(|node| node.is_globally_enabled() && live.solids.is_still(node.handle()));
    let mut found = BTreeMap::<_, Vec<[Vec3; 3]>>::new();
    for piece in shown.filter_map(|node| node.cast::<Piece>()) {
        let is_laid = matches!(*piece.shape, Shape::Paving(_) | Shape::Ring(_));
        let surfacing = surfacing_of(&piece.shape, *piece.material);
        // Concrete is what is left when nothing else is found.
        if is_laid || surfacing != Surfacing::Concrete {
            let placed = piece.shape_in(graph).surface().transformed(placement(piece));
            found.entry((is_laid, surfacing)).or_default().extend(placed.corners());
        }
    }
    let floor = |((_, surfacing), triangles)| (surfacing, Terrain::new(triangles));
    found.into_iter().rev().map(floor).collect()
}
