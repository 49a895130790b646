//! Finds what is sunk into each piece. Nothing links them: a hollow opens whatever its rim is level with.

use super::Piece;
use crate::scene::convert::to_glam;
use crate::scene::lineage;
use driftlight_sim::terrain::shape::{Hollow, Shape};
use fyrox::scene::{base::Base, graph::Graph, node::Node};
use glam::Mat4;

/// Those of a graph, as they stand.
pub(in crate::skate) struct Hollows<'a> {
    graph: &'a Graph,
    all: Vec<(&'a Piece, Shape)>,
}

impl<'a> Hollows<'a> {
    pub fn of(graph: &'a Graph) -> Self {
        let pieces = graph.linear_iter().filter_map(|node| node.cast::<Piece>());
        let hollows = pieces.filter(|piece| piece.shape.is_hollow() && piece.is_globally_enabled());
        Self { graph, all: hollows.map(|piece| (piece, piece.shape_in(graph))).collect() }
    }

    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// `shape` is that of `ground`, with its points.
    pub fn sunk_into(&self, ground: &Piece, shape: &Shape) -> Vec<Hollow> {
        let others = self.all.iter().filter(|(piece, _)| piece.handle() != ground.handle());
        let sunk = others.filter(|(piece, hollow)| opens(piece, hollow, ground, shape));
        let placed = |(piece, hollow): &(&Piece, Shape)| Hollow {
            shape: hollow.clone(),
            placement: self.between(piece, ground),
            takes_ties: !shape.is_hollow() || piece.handle() < ground.handle(),
        };
        sunk.map(placed).collect()
    }

    /// Whether a hollow lies under ground that it does not open, and so is lost to sight.
    pub fn is_buried(&self, hollow: &Piece) -> bool {
        let pieces = self.graph.linear_iter().filter_map(|node| node.cast::<Piece>());
        let grounds: Vec<&Piece> = pieces
            .filter(|piece| piece.is_globally_enabled() && !piece.shape.is_hollow())
            .filter(|piece| piece.shape.floor().is_some())
            .collect();
        let (shape, rim) =
            (hollow.shape_in(self.graph), to_glam(&hollow.global_transform()).w_axis);
        let covers = |ground: &&Piece| {
            let within = (to_glam(&ground.global_transform()).inverse() * rim).truncate();
            ground
                .shape
                .floor()
                .is_some_and(|floor| floor.covers(within) && floor.height > within.y)
        };
        grounds.iter().any(covers)
            && !grounds.iter().any(|ground| opens(hollow, &shape, ground, &ground.shape))
    }

    /// From the first's space to the second's. It leaves out what is above them both, so that it is
    /// exactly the same in each tick in which they move together, and nothing is built again.
    fn between(&self, from: &Base, to: &Base) -> Mat4 {
        let line = |node: &Base| lineage(self.graph, &self.graph[node.handle()]);
        let own_part = |node: &Base, other: &Base| {
            let is_its_own = |above: &&Node| line(other).all(|its| its.handle() != above.handle());
            let locals = line(node).take_while(is_its_own);
            locals.fold(Mat4::IDENTITY, |below, above| {
                to_glam(&above.local_transform().matrix()) * below
            })
        };
        own_part(to, from).inverse() * own_part(from, to)
    }
}

fn opens(piece: &Piece, hollow: &Shape, ground: &Piece, shape: &Shape) -> bool {
    let placement =
        to_glam(&ground.global_transform()).inverse() * to_glam(&piece.global_transform());
    placement.is_finite()
        && placement.determinant().abs() > 1e-9
        && shape.is_opened_by(hollow, placement)
}
