//! Tells what a scene is from the nodes in it.

use crate::blob::BlobRoom;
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
        } else if has::<Rider>(graph) && !has::<StartPoint>(graph) && !has::<Piece>(graph) {
            Self::Rider
        } else {
            Self::Park
        }
    }
}

fn has<Wanted: NodeTrait>(graph: &Graph) -> bool {
    graph.linear_iter().any(|node| node.is_enabled() && node.cast::<Wanted>().is_some())
}
