//! A node that shows ready-made drawings through the engine's own pass. It has no constructor
//! registered, because no scene may hold one.

use super::{Drawing, material::is_picking};
use crate::scene::scene_node;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0c7d92e4-5a38-4f16-8b6d-d3e1f7a40c59")]
#[reflect(derived_type = "Node")]
pub struct DrawList {
    #[reflect(hidden)]
    #[visit(skip)]
    pub drawings: Vec<Drawing>,
    base: Base,
}

scene_node!(DrawList, "DrawList");

impl NodeTrait for DrawList {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        // A click goes through it.
        let is_picked = is_picking(context);
        let is_in_view = |drawing: &&Drawing| {
            drawing
                .bounds
                .zip(context.frustum)
                .is_none_or(|(bounds, frustum)| frustum.is_intersects_aabb(&bounds))
        };
        for drawing in self.drawings.iter().filter(is_in_view).filter(|_| !is_picked) {
            drawing.submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
