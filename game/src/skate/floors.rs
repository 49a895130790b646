//! What the ground under the wheels is made of.

use super::Piece;
use super::look::{Surfacing, surfacing_of};
use super::park::LivePark;
use crate::scene::convert::to_glam;
use driftlight_sim::skate::board::Board;
use driftlight_sim::terrain::{Terrain, shape::Shape};
use glam::Vec3;
use std::collections::BTreeMap;

/// A surface this many metres from the wheels is the one that they are on.
const TOUCHING: f64 = 0.06;

/// The still pieces, as a terrain for each material. Paving comes first, as it lies on the rest.
pub(super) struct Floors(Vec<(Surfacing, Terrain)>);

impl Floors {
    pub fn of(live: &LivePark) -> Self {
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
                let placed =
                    piece.shape_in(graph).surface().transformed(to_glam(&piece.global_transform()));
                found.entry((is_laid, surfacing)).or_default().extend(placed.corners());
            }
        }
        Self(
            found
                .into_iter()
                .rev()
                .map(|((_, surfacing), triangles)| (surfacing, Terrain::new(triangles)))
                .collect(),
        )
    }

    pub fn under(&self, board: &Board) -> Surfacing {
        let (over, down) = (board.position() + board.up() * TOUCHING, board.up() * -2.0 * TOUCHING);
        let touched = self.0.iter().find(|(_, terrain)| terrain.ray(over, down).is_some());
        touched.map_or(Surfacing::Concrete, |(surfacing, _)| *surfacing)
    }
}
