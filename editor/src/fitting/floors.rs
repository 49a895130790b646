//! The level ground that things are stood on: islands, platforms and the floors of sunken bowls.

use super::{STANDING, Standing, others};
use driftlight_sim::terrain::shape::Slab;
use fyrox::core::pool::Handle;
use fyrox::scene::{graph::Graph, node::Node};
use glam::{Mat4, Vec3};

/// A floor more than this many metres up is overhead, and is not stepped onto.
pub(super) const STOREY: f32 = 6.0;

pub(crate) struct Floor {
    slab: Slab,
    transform: Mat4,
    is_sunken: bool,
}

impl Floor {
    /// Those that stay where they are when a node moves.
    pub fn all_but(graph: &Graph, node: Handle<Node>) -> Vec<Self> {
        let floor = |Standing { shape, transform }| {
            let shape = shape?;
            Some(Self { slab: shape.floor()?, transform, is_sunken: shape.is_hollow() })
        };
        others(graph, node).filter_map(|piece| floor(Standing::of(graph, piece))).collect()
    }

    /// Of the floors over and under a place. What `is_hollow` is sunk only into ground, and for
    /// anything else a bowl's floor takes the place of the ground that it is sunk into.
    pub fn heights_at(floors: &[Self], place: Vec3, is_hollow: bool) -> Vec<f32> {
        let covers =
            |floor: &&Self| floor.slab.covers(floor.transform.inverse().transform_point3(place));
        let here = || floors.iter().filter(covers).filter(|floor| !(is_hollow && floor.is_sunken));
        let is_opened = |ground: &Self| {
            here().any(|bowl| {
                bowl.is_sunken && (bowl.transform.w_axis.y - ground.height()).abs() < STANDING
            })
        };
        here().filter(|floor| !is_opened(floor)).map(Self::height).collect()
    }

    pub fn height(&self) -> f32 {
        self.transform.transform_point3(Vec3::Y * self.slab.height).y
    }
}
