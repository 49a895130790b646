//! A node's mesh, which is never saved: it is built from the node's fields when they change.

use super::{Ink, bounds_of, new_surface};
use driftlight_sim::mesh::Mesh;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::mesh::surface::SurfaceResource;
use std::cell::RefCell;

#[derive(Clone, Debug)]
pub struct Derived<Source>(RefCell<Option<(Source, Built)>>);

#[derive(Clone, Debug)]
pub struct Built {
    pub surface: SurfaceResource,
    pub bounds: AxisAlignedBoundingBox,
}

impl<Source> Default for Derived<Source> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<Source: PartialEq> Derived<Source> {
    pub fn get<Paint: Copy + Into<Ink>>(
        &self,
        source: Source,
        build: impl FnOnce(&Source) -> Mesh<Paint>,
    ) -> Built {
        let mut kept = self.0.borrow_mut();
        if let Some((_, built)) = kept.as_ref().filter(|(from, _)| *from == source) {
            return built.clone();
        }
        let mesh = build(&source);
        let built = Built { surface: new_surface(&mesh), bounds: bounds_of(&mesh) };
        *kept = Some((source, built.clone()));
        built
    }

    /// The bounds of the mesh as last built.
    pub fn bounds(&self) -> AxisAlignedBoundingBox {
        self.0
            .borrow()
            .as_ref()
            .map_or_else(AxisAlignedBoundingBox::unit, |(_, built)| built.bounds)
    }
}
