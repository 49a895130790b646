//! Looks into a scene's file without building the scene, or loading anything that it uses.

use super::unused::UnknownScript;
use fyrox::core::Uuid;
use fyrox::core::pool::Handle;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::{Visit, Visitor, error::VisitError};
use fyrox::graph::SceneGraph;
use fyrox::scene::{graph::Graph, node::Node};
use std::collections::BTreeMap;

/// Where the engine's node types and ours store their `Base`.
const BASES: [&[&str]; 4] = [&["Base"], &["Common"], &["BaseLight", "Base"], &[]];

pub(crate) struct Outline {
    visitor: Visitor,
    /// By their places in the graph.
    nodes: BTreeMap<u32, StoredNode>,
}

pub(crate) struct StoredNode {
    pub index: u32,
    pub kind: Uuid,
    pub name: String,
    parent: Handle<Node>,
    is_enabled: bool,
    scripts: u32,
}

impl Outline {
    pub fn of(mut visitor: Visitor) -> Self {
        let read_all = |records: &mut Visitor| {
            let count: u32 = read(records, "Length")?;
            let item =
                |index| inside(records, &[&format!("Item{index}")], |item| Ok(stored(item, index)));
            Ok((0..count)
                .map(item)
                .map_while(Result::ok)
                .flatten()
                .map(|node| (node.index, node))
                .collect())
        };
        let nodes = inside(&mut visitor, &["Scene", "Graph", "Pool", "Records"], read_all);
        Self { nodes: nodes.unwrap_or_default(), visitor }
    }

    /// The enabled nodes of one type.
    pub fn nodes_of(&self, kind: Uuid) -> impl Iterator<Item = &StoredNode> {
        self.nodes.values().filter(move |node| node.kind == kind && self.is_enabled(node))
    }

    /// One of a node's own fields, under the name that it is stored by.
    pub fn field<Value: Visit + Default>(&mut self, node: u32, name: &str) -> Option<Value> {
        let item = format!("Item{node}");
        let path = ["Scene", "Graph", "Pool", "Records", &item, "Payload", "Data", "NodeData"];
        inside(&mut self.visitor, &path, |data| read(data, name)).ok()
    }

    /// The engine drops a script that it cannot load, and those after it, without a word. This
    /// leaves a marker in its place.
    pub(super) fn mark_lost_scripts(&self, graph: &mut Graph) {
        for stored in self.nodes.values() {
            if let Ok(node) = graph.try_get_node_mut(graph.handle_from_index(stored.index))
                && node.script_count() < stored.scripts as usize
            {
                node.add_script(UnknownScript);
            }
        }
    }

    fn is_enabled(&self, node: &StoredNode) -> bool {
        let parent = |node: &&StoredNode| {
            self.nodes.get(&node.parent.index()).filter(|_| node.parent.is_some())
        };
        // A damaged file may hold a circle of parents.
        std::iter::successors(Some(node), parent).take(self.nodes.len()).all(|node| node.is_enabled)
    }
}

/// `None` for an empty slot.
fn stored(item: &mut Visitor, index: u32) -> Option<StoredNode> {
    let kind = inside(item, &["Payload", "Data"], |data| read(data, "TypeUuid")).ok()?;
    let read_base = |base: &mut Visitor| {
        // A prefab's instance stores only what differs from the prefab.
        let mut is_enabled = InheritableVariable::new_modified(true);
        _ = is_enabled.visit("Enabled", base);
        let scripts = inside(base, &["Scripts"], |scripts| read(scripts, "Length")).unwrap_or(0);
        let (name, parent) = (read(base, "Name")?, read(base, "Parent")?);
        Ok(StoredNode { index, kind, name, parent, is_enabled: *is_enabled, scripts })
    };
    let found =
        |data: &mut Visitor| Ok(BASES.iter().find_map(|path| inside(data, path, read_base).ok()));
    inside(item, &["Payload", "Data", "NodeData"], found).ok()?
}

fn inside<Found>(
    visitor: &mut Visitor,
    path: &[&str],
    look: impl FnOnce(&mut Visitor) -> Result<Found, VisitError>,
) -> Result<Found, VisitError> {
    match path {
        [] => look(visitor),
        [first, rest @ ..] => inside(&mut *visitor.enter_region(first)?, rest, look),
    }
}

fn read<Value: Visit + Default>(visitor: &mut Visitor, name: &str) -> Result<Value, VisitError> {
    let mut value = Value::default();
    value.visit(name, visitor).map(|()| value)
}
