//! The node that marks where a ride begins. Only FyroxEd shows it.

use crate::render::material::BODY;
use crate::render::{Built, Derived, Drawing, Ink, Layer};
use crate::scene::convert::{heading_of, to_glam, to_point};
use crate::scene::scene_node;
use crate::skate::palette;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::Start;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::Vec3;

/// The rider starts here, facing the node's +Z.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5e8b2c90-1f47-4a63-b7d2-9a3c6e0f4d15")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct StartPoint {
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<()>,
    base: Base,
}

scene_node!(StartPoint, "Start");

impl StartPoint {
    pub fn new(base: Base) -> Self {
        Self { base, ..Self::default() }
    }

    pub(in crate::skate) fn start(&self) -> Start {
        Start { position: to_point(self.global_position()), heading: heading_of(self), speed: 0.0 }
    }

    fn built(&self) -> Built {
        self.mesh.get((), |()| {
            let (mut mesh, gold) = (Mesh::default(), Ink::from(palette::GOLD));
            let (waist, tip) = (Vec3::Y * 0.8, Vec3::new(0.0, 0.8, 1.2));
            mesh.capsule([(Vec3::Y * 0.2, 0.2), (Vec3::Y * 1.3, 0.2)], 12, gold);
            for from in [waist, tip + Vec3::new(0.3, 0.0, -0.35), tip + Vec3::new(-0.3, 0.0, -0.35)]
            {
                mesh.capsule([(from, 0.06), (tip, 0.06)], 8, gold);
            }
            mesh
        })
    }
}

impl NodeTrait for StartPoint {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.built().bounds
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box().transform(&self.global_transform())
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(context.frustum, context.render_mask) {
            let drawing = Drawing::new(&self.built().surface, &BODY, Layer::Rider);
            drawing.at(to_glam(&self.global_transform())).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
