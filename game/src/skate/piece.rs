//! A part of a park: a node that derives its mesh from a shape's few numbers.

use super::palette;
use crate::convert::to_glam;
use crate::draw::material::{PARK, PARK_BOTH_SIDES, SUN_PASS};
use crate::draw::{Built, Derived, Drawing, Layer};
use crate::plugin::scene_node;
use driftlight_sim::terrain::shape::Shape;
use fyrox::core::color::Color;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::Vec3;

#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "c1d4a7e2-6b38-4f5a-8e19-2d7b90c4f6a3")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Piece {
    base: Base,
    /// What it is, and its size.
    pub shape: InheritableVariable<Shape>,
    /// The colour of its riding surface.
    pub paint: InheritableVariable<Color>,
    /// Off for scenery that the board passes through.
    pub solid: InheritableVariable<bool>,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(Shape, Color)>,
}

scene_node!(Piece, "Piece");

impl Default for Piece {
    fn default() -> Self {
        Self::new(Base::default(), Shape::default(), palette::LAVENDER)
    }
}

impl Piece {
    pub fn new(base: Base, shape: Shape, paint: Color) -> Self {
        Self {
            base,
            shape: shape.into(),
            paint: paint.into(),
            solid: true.into(),
            mesh: Derived::default(),
        }
    }

    /// The triangles that are drawn, in world space.
    pub(super) fn triangles(&self) -> Vec<[Vec3; 3]> {
        let transform = to_glam(&self.global_transform());
        self.shape
            .surface()
            .corners()
            .map(|corners| corners.map(|corner| transform.transform_point3(corner)))
            .collect()
    }

    fn built(&self) -> Built {
        self.mesh.get(((*self.shape).clone(), *self.paint), |(shape, paint)| {
            shape.surface().repainted(|finish| palette::ink(finish, *paint))
        })
    }
}

impl NodeTrait for Piece {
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
        let wanted =
            context.render_pass_name.as_str() != SUN_PASS || (self.cast_shadows() && *self.solid);
        if wanted && self.should_be_rendered(context.frustum, context.render_mask) {
            let transform = to_glam(&self.global_transform());
            let material = if transform.determinant() < 0.0 { &PARK_BOTH_SIDES } else { &PARK };
            let layer =
                if matches!(*self.shape, Shape::Island(_)) { Layer::Ground } else { Layer::Pieces };
            Drawing::new(&self.built().surface, material, layer)
                .at(transform)
                .submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
