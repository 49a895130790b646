//! Fyrox scenes, whatever their mode: finding and loading them, and running them at the fixed step.

pub mod convert;
mod library;
mod live;
mod node;
mod outline;
mod payload;
mod sidecars;
mod unused;

pub use library::Library;
pub(crate) use live::LiveScene;
pub(crate) use node::{bounded_by_mesh, scene_node};
pub(crate) use outline::Outline;
pub(crate) use payload::{Payload, register_payloads};
pub(crate) use sidecars::missing_source;
pub use sidecars::note_sources;
pub(crate) use unused::{kind_of, script_warning, unused_in_flat_level};

use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};

/// The node, then its parent, and so on to the root.
pub(crate) fn lineage<'a>(graph: &'a Graph, node: &'a Node) -> impl Iterator<Item = &'a Node> {
    std::iter::successors(Some(node), |node| graph.try_get_node(node.parent()).ok())
}

/// The nodes that are in play: enabled, under nothing that is not.
pub(crate) fn enabled(graph: &Graph) -> impl Iterator<Item = &Node> {
    graph.linear_iter().filter(|node| node.is_globally_enabled())
}
