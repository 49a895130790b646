//! Puts a scene's parts and devices into a layout, each under the device above it.

use super::{BlobDevice, BlobPart, PLANE};
use crate::scene::convert::transform_fault;
use crate::scene::lineage;
use driftlight_sim::blob::{Layout, Owner};
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use fyrox::scene::{graph::Graph, node::Node};

#[derive(Default)]
pub(super) struct Reading<'a> {
    pub layout: Layout,
    pub parts: Vec<(&'a BlobPart, Owner)>,
    /// In the layout's order.
    pub devices: Vec<&'a BlobDevice>,
    /// Those that were left out, and why.
    pub misfits: Vec<(&'a Node, String)>,
}

impl<'a> Reading<'a> {
    /// Under a device, tiles are numbered as the World Viewer lists them. Elsewhere they keep the
    /// order that they were made in, which traces have always had.
    pub fn read(&mut self, graph: &'a Graph) {
        let is_device = |node: &Node| node.cast::<BlobDevice>().is_some();
        for node in graph.linear_iter().filter(|node| !lineage(graph, node).skip(1).any(is_device))
        {
            let mut waiting = vec![(node, None)];
            while let Some((node, owner)) = waiting.pop() {
                let owner = if node.is_globally_enabled() { self.add(node, owner) } else { None };
                waiting.extend(
                    node.children()
                        .iter()
                        .rev()
                        .filter(|_| owner.is_some())
                        .map(|child| (&graph[*child], owner)),
                );
            }
        }
    }

    /// Returns the owner of what is under it.
    fn add(&mut self, node: &'a Node, owner: Owner) -> Owner {
        if let Some(part) = node.cast::<BlobPart>().filter(|part| self.is_sound(node, &part.part)) {
            self.layout.add_under(owner, &part.part, part.placement());
            self.parts.push((part, owner));
        } else if let Some(device) =
            node.cast::<BlobDevice>().filter(|device| self.is_sound(node, &device.device))
        {
            self.devices.push(device);
            return Some(self.layout.fit(
                device.device,
                PLANE.transform_of(node).translation,
                owner,
            ));
        }
        owner
    }

    fn is_sound(&mut self, node: &'a Node, values: &dyn Reflect) -> bool {
        let (before, causes) =
            (self.misfits.len(), tuning::faults(values).into_iter().map(|cause| cause.to_string()));
        self.misfits.extend(
            causes.chain(transform_fault(node).map(str::to_owned)).map(|cause| (node, cause)),
        );
        self.misfits.len() == before
    }
}
