//! A node's mesh, which is never saved: it is built from the node's fields when they change.

use super::{Ink, bounds_of, new_surface};
use driftlight_sim::mesh::Mesh;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::scene::mesh::surface::SurfaceResource;
use std::cell::RefCell;

#[derive(Clone, Debug)]
pub struct Derived<Source, Surface = SurfaceResource>(RefCell<Option<(Source, Built<Surface>)>>);

#[derive(Clone, Debug)]
pub struct Built<Surface = SurfaceResource> {
    pub surface: Surface,
    pub bounds: AxisAlignedBoundingBox,
}

impl<Source, Surface> Default for Derived<Source, Surface> {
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
        self.get_built(source, |source| {
            let mesh = build(source);
            Built { surface: new_surface(&mesh), bounds: bounds_of(&mesh) }
        })
    }
}

impl<Source: PartialEq, Surface: Clone> Derived<Source, Surface> {
    pub fn get_built(
        &self,
        source: Source,
        build: impl FnOnce(&Source) -> Built<Surface>,
    ) -> Built<Surface> {
        let mut kept = self.0.borrow_mut();
        if let Some((_, built)) = kept.as_ref().filter(|(from, _)| *from == source) {
            return built.clone();
        }
        let built = build(&source);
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
