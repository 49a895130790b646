//! A room's scene: one `BlobRoom`, a `BlobPart` for each thing in it, and `BlobDevice`s over those
//! that move. They draw themselves only in FyroxEd; the game draws what they have become.

use super::{device_look, look};
use crate::mode::Billing;
use crate::render::flat::Plane;
use crate::render::material::SHAPES;
use crate::render::{Derived, Drawing, Layer, rgb};
use crate::scene::convert::to_glam;
use crate::scene::{bounded_by_mesh, scene_node};
use driftlight_sim::blob::device::Device;
use driftlight_sim::blob::part::Part;
use driftlight_sim::blob::{Layout, Placement, Tuning};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tuning;
use fyrox::core::color::Color;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::{DVec2, Mat4, Vec3};

pub const PLANE: Plane = Plane(30.0);

#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Palette {
    pub backdrop: Color,
    /// Also everything outside the room.
    pub walls: Color,
    pub body: Color,
    /// Also the balls and their goals.
    pub ghost: Color,
    /// What a tile turns when it is brushed.
    pub paint: Color,
    /// Turrets and bullets.
    pub danger: Color,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            backdrop: rgb(0xffe8c8),
            walls: rgb(0x2b2160),
            body: rgb(0xff5548),
            ghost: rgb(0x10b8ae),
            paint: rgb(0xffae1f),
            danger: rgb(0x2b2160),
        }
    }
}

/// Makes a scene a room of Blob. The room's bottom left corner is the scene's origin.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "d27c5a68-0e91-4b34-a6f7-83b1c9e2d450")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct BlobRoom {
    pub title: String,
    /// One line of advice, shown beside the title.
    pub advice: String,
    /// Pixels. A unit of the scene is 30.
    #[reflect(min_value = 100.0, max_value = 4000.0, step = 10.0)]
    pub width: f64,
    /// Pixels.
    #[reflect(min_value = 100.0, max_value = 4000.0, step = 10.0)]
    pub height: f64,
    /// A place to play about in, which needs nothing to paint and is not timed.
    pub sandbox: bool,
    pub billing: Billing,
    pub palette: Palette,
    pub tuning: Tuning,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(DVec2, Palette)>,
    base: Base,
}

scene_node!(BlobRoom, "Blob room");

impl Default for BlobRoom {
    fn default() -> Self {
        Self {
            base: Base::default(),
            title: "New room".to_owned(),
            advice: String::new(),
            width: 960.0,
            height: 500.0,
            sandbox: false,
            billing: Billing::default(),
            palette: Palette::default(),
            tuning: Tuning::default(),
            mesh: Derived::default(),
        }
    }
}

impl BlobRoom {
    pub(super) fn size(&self) -> DVec2 {
        DVec2::new(self.width, self.height)
    }
}

impl NodeTrait for BlobRoom {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.mesh.bounds()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.local_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(None, context.render_mask) {
            let built = self.mesh.get((self.size(), self.palette), |(size, palette)| {
                let mut mesh = Mesh::default();
                look::floor(&mut mesh, *size, palette);
                // Just behind the parts, so that a click picks them first.
                mesh.transformed(Mat4::from_translation(Vec3::Z * 0.1) * PLANE.to_scene())
            });
            Drawing::new(&built.surface, &SHAPES, Layer::Ground)
                .submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "64e1b9f3-7d25-4c80-b3a6-f05c2d8e7a19")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct BlobPart {
    /// What it is.
    pub part: Part,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(Part, DVec2, Palette)>,
    base: Base,
}

scene_node!(BlobPart, "Blob part");

impl BlobPart {
    pub fn new(base: Base, part: Part) -> Self {
        Self { base, part, mesh: Derived::default() }
    }

    pub(super) fn placement(&self) -> Placement {
        let transform = PLANE.transform_of(self);
        let (across, up) = (transform.matrix2.x_axis, transform.matrix2.y_axis);
        Placement {
            position: transform.translation,
            angle: across.to_angle(),
            scale: DVec2::new(across.length(), up.length()),
        }
    }
}

impl NodeTrait for BlobPart {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        let scale = self.placement().scale;
        let sound = scale.min_element() > 0.0 && tuning::faults(&self.part).is_empty();
        if sound && self.should_be_rendered(None, context.render_mask) {
            let palette = palette_in(context.graph);
            let built =
                self.mesh.get((self.part.clone(), scale, palette), |(part, scale, palette)| {
                    let (mut layout, mut mesh) = (Layout::default(), Mesh::default());
                    layout.add(part, Placement { scale: *scale, ..Placement::at(DVec2::ZERO) });
                    look::untouched(&mut mesh, &layout, palette);
                    // The layout has applied the node's scale, in its own way.
                    mesh.transformed(
                        PLANE.to_scene() * Mat4::from_scale(scale.recip().as_vec2().extend(1.0)),
                    )
                });
            let drawing = Drawing::new(&built.surface, &SHAPES, Layer::Overlay);
            drawing.at(to_glam(&self.global_transform())).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}

#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "b83f06d1-4a72-4e9c-8d15-7c2e9a60f4b8")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct BlobDevice {
    /// What it does. All but a hunter act on the nodes under this one.
    pub device: Device,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<(Device, Palette)>,
    base: Base,
}

scene_node!(BlobDevice, "Blob device");

impl BlobDevice {
    pub fn new(base: Base, device: Device) -> Self {
        Self { base, device, mesh: Derived::default() }
    }
}

impl NodeTrait for BlobDevice {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if tuning::faults(&self.device).is_empty()
            && self.should_be_rendered(None, context.render_mask)
        {
            let built =
                self.mesh.get((self.device, palette_in(context.graph)), |(device, palette)| {
                    let mut mesh = Mesh::default();
                    device_look::sign(&mut mesh, device, palette);
                    mesh.transformed(Mat4::from_translation(Vec3::Z * -0.1) * PLANE.to_scene())
                });
            // Its node's turn and scale are only for what is under it.
            let place = Mat4::from_translation(to_glam(&self.global_transform()).w_axis.truncate());
            Drawing::new(&built.surface, &SHAPES, Layer::Overlay)
                .at(place)
                .submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}

fn palette_in(graph: &Graph) -> Palette {
    graph
        .linear_iter()
        .find_map(|node| node.cast::<BlobRoom>())
        .map(|room| room.palette)
        .unwrap_or_default()
}
