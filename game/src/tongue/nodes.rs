//! A level's scene: one `TongueLevel`, tile maps, and a `TonguePart` for each other thing in it.

use super::props;
use crate::render::flat::Plane;
use crate::render::{Derived, Drawing, Layer, SheetMaterial};
use crate::scene::convert::to_glam;
use crate::scene::{bounded_by_mesh, scene_node};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Part, TILE};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::DVec2;

pub const PLANE: Plane = Plane(TILE as f32);

/// Makes a scene a level of Tongue.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "4c8d2b71-f0a6-4e35-9b17-c5e3a8d6f209")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct TongueLevel {
    pub title: String,
    /// One line of advice, shown beside the title.
    pub advice: String,
    /// A place to play about in, which needs no exit and is not timed.
    pub sandbox: bool,
    /// The tiles' edges and the parts, laid out as in data/sprites/props.png.
    pub props: Option<TextureResource>,
    /// Four layers of 512 by 256 pixels, from the furthest at the top to the nearest.
    pub backdrop: Option<TextureResource>,
    base: Base,
}

scene_node!(TongueLevel, "Tongue level");

impl NodeTrait for TongueLevel {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.base.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "e7196f4a-3b58-4c02-a8d3-90b4f2c71e6d")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct TonguePart {
    /// What it is.
    pub part: Part,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<Part>,
    #[reflect(hidden)]
    #[visit(skip)]
    material: SheetMaterial,
    base: Base,
}

scene_node!(TonguePart, "Tongue part");

impl TonguePart {
    pub fn new(base: Base, part: Part) -> Self {
        Self { base, part, ..Self::default() }
    }

    /// In whole pixels.
    pub(super) fn place(&self) -> DVec2 {
        PLANE.transform_of(self).translation.round()
    }
}

impl NodeTrait for TonguePart {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let level = || context.graph.linear_iter().find_map(|node| node.cast::<TongueLevel>());
        if self.should_be_rendered(None, context.render_mask)
            && let Some(sheet) = level().and_then(|level| level.props.as_ref())
        {
            let built = self.mesh.get(self.part, |part| {
                let mut mesh = Mesh::default();
                props::part(&mut mesh, *part, DVec2::ZERO, false);
                // Just before the tiles, so that a click picks it first.
                mesh.transformed(
                    glam::Mat4::from_translation(glam::Vec3::Z * -0.1) * PLANE.to_scene(),
                )
            });
            let drawing = Drawing::new(&built.surface, &self.material.of(sheet), Layer::Flat(0));
            drawing.at(to_glam(&self.global_transform())).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
