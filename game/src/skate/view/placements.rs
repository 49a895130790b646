//! Where each node was a tick ago, so that it can be drawn between ticks.

use crate::scene::convert::to_glam;
use crate::skate::park::LivePark;
use driftlight_sim::terrain::LEAP;
use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use glam::Mat4;

/// By place in the graph.
#[derive(Default)]
pub(in crate::skate) struct Placements(Vec<(Handle<Node>, Mat4)>);

impl Placements {
    /// Before a tick.
    pub fn remember(&mut self, live: &LivePark) {
        self.0.resize(live.graph().capacity() as usize, Default::default());
        for node in live.restless() {
            self.0[node.handle().index() as usize] =
                (node.handle(), to_glam(&node.global_transform()));
        }
    }

    /// `share` runs from 0, a tick ago, to 1, now.
    pub fn between(&self, node: &Node, share: f64) -> Mat4 {
        let (now, share) = (to_glam(&node.global_transform()), share as f32);
        match self.0.get(node.handle().index() as usize) {
            Some((handle, before))
                if *handle == node.handle()
                    && *before != now
                    && before.w_axis.distance(now.w_axis) < LEAP as f32 =>
            {
                // A tick's turn is small, so blending the axes barely shortens them, and keeps any shear.
                *before * (1.0 - share) + now * share
            }
            _ => now,
        }
    }
}
