//! A level's scene: one `TongueLevel`, tile maps, and a `TonguePart` or a `TongueThing` for each other thing in it.

use super::{props, things};
use crate::mode::Billing;
use crate::render::flat::Plane;
use crate::render::{Derived, Drawing, Layer, SheetMaterial};
use crate::scene::convert::to_glam;
use crate::scene::{bounded_by_mesh, scene_node};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Bounds, Part, Placed, TILE, thing::Thing};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::base::Base;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::DVec2;
use strum_macros::{AsRefStr, EnumString, VariantNames};

pub const PLANE: Plane = Plane(TILE as f32);

/// Named for the place that it was written for. Scenes store the variant's number, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "0f7b3e58-c691-4d2a-b840-95e1d6a3c72f")]
pub enum Music {
    #[default]
    Dusk,
    Hollow,
    Roost,
}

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
    pub music: Music,
    pub billing: Billing,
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

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "a1d59c04-7e3b-4f68-92b7-3c80e5f1d6a2")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct TongueThing {
    /// What it is.
    pub thing: Thing,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<Thing>,
    base: Base,
}

scene_node!(TongueThing, "Tongue thing");

impl TongueThing {
    pub fn new(base: Base, thing: Thing) -> Self {
        Self { base, thing, ..Self::default() }
    }

    pub(super) fn placed(&self) -> Placed {
        Placed { thing: self.thing, place: PLANE.transform_of(self).translation.round() }
    }
}

impl NodeTrait for TongueThing {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if driftlight_sim::tuning::faults(&self.thing).is_empty()
            && self.should_be_rendered(None, context.render_mask)
        {
            let built = self.mesh.get(self.thing, |thing| {
                let (placed, mut mesh) =
                    (&Placed { thing: *thing, place: DVec2::ZERO }, Mesh::default());
                let sight = things::ThingPose {
                    placed,
                    bounds: Some(placed.bounds()),
                    progress: 0.0,
                    ticks: 0,
                    facing: 1.0,
                };
                things::add_behind(&mut mesh, &sight);
                things::add(&mut mesh, &sight);
                match thing {
                    Thing::Chaser(_) => things::add_night(
                        &mut mesh,
                        0.0,
                        Bounds::sized(DVec2::NEG_X * 96.0, DVec2::splat(95.0)),
                        16.0,
                        0,
                    ),
                    Thing::Wasp(_) => things::add(
                        &mut mesh,
                        &things::ThingPose {
                            bounds: Some(placed.bounds().moved_by(thing.travel())),
                            facing: -1.0,
                            ..sight
                        },
                    ),
                    _ => {}
                }
                mesh.transformed(
                    glam::Mat4::from_translation(glam::Vec3::Z * -0.1) * PLANE.to_scene(),
                )
            });
            // The rules take no notice of its node's turn or scale.
            let place =
                glam::Mat4::from_translation(to_glam(&self.global_transform()).w_axis.truncate());
            Drawing::new(&built.surface, &things::MATERIAL, Layer::Flat(0))
                .at(place)
                .submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
