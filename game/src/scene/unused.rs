//! Words for what a scene holds and the game does nothing with.

use crate::error::Fault;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::scene::{graph::Graph, node::Node, pivot::Pivot};
use fyrox::script::ScriptTrait;
use std::path::Path;

/// Stands where a script could not be loaded.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "3b6f0d54-9a17-4c82-b5e3-70d8c2a41f69")]
pub(super) struct UnknownScript;

impl ScriptTrait for UnknownScript {}

pub(crate) fn script_warning(node: &Node) -> Option<&'static str> {
    node.has_script::<UnknownScript>().then_some(
        "it has a script that this build of the game does not know or cannot read; \
         that script, and any after it on the node, will not run",
    )
}

/// The name of a node's type.
pub(crate) fn kind_of(node: &Node) -> String {
    let path = Reflect::type_name(&**node);
    let name = path.rsplit("::").next().unwrap_or(path);
    if path.contains("::dim2::") { format!("2D {name}") } else { name.to_owned() }
}

/// Blob and Tongue are laid out by their scenes, and run by the rules alone.
pub(crate) fn unused_in_flat_level(
    path: &Path,
    graph: &Graph,
    is_used: impl Fn(&Node) -> bool,
) -> Vec<Fault> {
    let mut warnings = Vec::new();
    for node in crate::scene::enabled(graph) {
        if !is_used(node) && node.cast::<Pivot>().is_none() {
            let cause = format!("a {} does nothing in this kind of level", kind_of(node));
            warnings.push(Fault::at_node(path, node, cause));
        }
        if node.has_scripts_assigned() {
            warnings.push(Fault::at_node(path, node, "scripts run only in parks"));
        }
    }
    warnings
}
