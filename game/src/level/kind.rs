//! Tells what a scene is from the nodes in it.

use crate::blob::BlobRoom;
use crate::scene::lineage;
use crate::skate::{Piece, Rider, StartPoint};
use crate::tongue::{Frog, TongueLevel};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::NodeTrait;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SceneKind {
    Park,
    Blob,
    Tongue,
    Rider,
    Frog,
}

impl SceneKind {
    pub fn of(graph: &Graph) -> Self {
        if has::<BlobRoom>(graph) {
            Self::Blob
        } else if has::<TongueLevel>(graph) {
            Self::Tongue
        } else if has::<Frog>(graph) {
            Self::Frog
        } else if has::<Rider>(graph) && !has::<StartPoint>(graph) && !has_ground(graph) {
            Self::Rider
        } else {
            Self::Park
        }
    }
}

fn has<Wanted: NodeTrait>(graph: &Graph) -> bool {
    graph.linear_iter().any(|node| node.is_enabled() && node.cast::<Wanted>().is_some())
}

/// Whether it has a piece that no rider wears.
fn has_ground(graph: &Graph) -> bool {
    let is_worn = |node| lineage(graph, node).any(|above| above.cast::<Rider>().is_some());
    graph
        .linear_iter()
        .any(|node| node.is_enabled() && node.cast::<Piece>().is_some() && !is_worn(node))
}
