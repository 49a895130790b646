//! Drawing with our own forward shaders, straight into the window or a frame buffer.
//!
//! The engine's passes run several times over the whole screen even when they have nothing to do,
//! and tone-map every colour. A software renderer cannot afford that, and a flat palette does not want it.

mod context;
mod culling;
mod derived;
mod draw_list;
pub mod flat;
mod frame_buffer;
mod gl;
pub mod material;
mod panes;
mod pass;
mod pixels;
#[cfg_attr(target_os = "linux", path = "presenter/x11.rs")]
#[cfg_attr(not(target_os = "linux"), path = "presenter/absent.rs")]
mod presenter;
pub mod scenery;
mod shapes;
mod smoothing;
mod sprites;
mod stock;
mod surface;
pub mod widgets;

pub use context::Caches;
pub use culling::{DepthMap, Facets};
pub use derived::{Built, Derived};
pub use draw_list::DrawList;
pub use gl::discard_drawing;
pub use panes::{Area, Pane};
pub use pass::{Capture, Delivery, DirectPass, Target};
pub use pixels::{LAYER_SIZE, Pixels};
pub use shapes::Shape;
pub use smoothing::{EdgeFilter, Smoothing};
pub use sprites::{Cutout, SheetMaterial};
pub use stock::StockScene;
pub use surface::{Ink, Vertex, attribute, bounds_of, engine_box, new_surface, refill, rgb};

use crate::scene::convert::{to_matrix, to_vector};
use fyrox::core::color::Color;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::math::frustum::Frustum;
use fyrox::material::MaterialResource;
use fyrox::renderer::bundle::{RenderDataBundleStorageTrait, SurfaceInstanceData};
use fyrox::renderer::observer::ObserverPosition;
use fyrox::scene::base::Base;
use fyrox::scene::mesh::{RenderPath, surface::SurfaceResource};
use glam::{DVec3, Mat4, Vec3};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Edges are left jagged, and detail ends sooner.
    Low,
    Medium,
    /// Multisampled on any renderer, and detail reaches further.
    High,
}

/// How to draw one frame.
#[derive(Clone, Copy)]
pub struct Framing {
    /// From 0 at the tick before the last to 1 at the last.
    pub share: f64,
    /// In pixels.
    pub size: glam::UVec2,
    /// Whether to show the workings.
    pub overlay: bool,
    pub quality: Quality,
    /// A GPU may at any quality, so that a change of quality compiles no shader.
    pub may_multisample: bool,
    /// A player is not kept waiting for light to be baked. A picture or a measurement waits.
    pub is_for_a_player: bool,
}

/// Everything in one frame but the HUD.
pub struct Picture {
    pub eye: Eye,
    pub backdrop: Color,
    pub drawings: Vec<Drawing>,
    /// The 2D modes smooth their own, or are pixel art.
    pub has_jagged_edges: bool,
    pub pixels: Option<Pixels>,
    /// If there are any, they are drawn in place of `drawings`.
    pub panes: Vec<Pane>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eye {
    pub view: Mat4,
    pub projection: Mat4,
}

#[derive(Clone, Debug)]
pub struct Drawing {
    pub surface: SurfaceResource,
    pub material: MaterialResource,
    pub transform: Mat4,
    pub layer: Layer,
    /// In the world. With none, it is drawn even when out of view.
    pub bounds: Option<AxisAlignedBoundingBox>,
    /// Only for a surface that is seen once in a view. They are made again if it changes.
    pub facets: Option<Arc<Facets>>,
    /// Whether nothing shows through its `facets`, which the shader leaves where they are.
    pub is_opaque: bool,
}

/// In the order drawn. But for `Near`, what covers most follows what hides it, so that fewer pixels are shaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Rider,
    /// Ground that has many pixels to few vertices. They are filled in while the rest is worked out.
    Near,
    Pieces,
    Ground,
    Sky,
    Stars,
    Paint,
    Shadow,
    Sheer,
    Glow,
    Overlay,
    /// A 2D mode's drawings, from the back.
    Flat(u8),
}

impl Layer {
    fn order(self) -> u64 {
        match self {
            Self::Rider => 0,
            Self::Near => 1,
            Self::Pieces => 2,
            Self::Ground => 3,
            Self::Sky => 4,
            Self::Stars => 5,
            Self::Paint => 6,
            Self::Shadow => 7,
            Self::Sheer => 8,
            Self::Glow => 9,
            Self::Overlay => 10,
            // After the engine's tile maps, which FyroxEd orders by their depth.
            Self::Flat(depth) => u64::MAX - u64::from(u8::MAX - depth),
        }
    }
}

/// A point near a place to measure from, because an `f32` 100 km out is good only to 8 mm.
/// It is the origin for any ordinary level, and is always exact as an `f32`.
pub fn anchor_near(place: DVec3) -> DVec3 {
    (place / 1024.0).round() * 1024.0
}

impl Picture {
    pub fn flat(eye: Eye, backdrop: Color, drawings: Vec<Drawing>) -> Self {
        Self { eye, backdrop, drawings, has_jagged_edges: false, pixels: None, panes: Vec::new() }
    }
}

impl Eye {
    pub fn frustum(&self) -> Frustum {
        Frustum::from_view_projection_matrix(to_matrix(self.projection * self.view))
            .unwrap_or_default()
    }

    pub fn observer(&self) -> ObserverPosition {
        let depth_at = |clip: f32| -self.projection.inverse().project_point3(Vec3::Z * clip).z;
        ObserverPosition {
            translation: to_vector(self.view.inverse().w_axis.truncate()),
            z_near: depth_at(-1.0),
            z_far: depth_at(1.0),
            view_matrix: to_matrix(self.view),
            projection_matrix: to_matrix(self.projection),
            view_projection_matrix: to_matrix(self.projection * self.view),
        }
    }
}

impl Drawing {
    pub fn new(surface: &SurfaceResource, material: &MaterialResource, layer: Layer) -> Self {
        Self {
            surface: surface.clone(),
            material: material.clone(),
            transform: Mat4::IDENTITY,
            layer,
            bounds: None,
            facets: None,
            is_opaque: false,
        }
    }

    pub fn at(self, transform: Mat4) -> Self {
        Self { transform, ..self }
    }

    pub fn move_by(&mut self, offset: Vec3) {
        self.transform.w_axis += offset.extend(0.0);
        self.bounds.iter_mut().for_each(|bounds| bounds.offset(to_vector(offset)));
    }

    /// `owner` is the node that FyroxEd selects when this is clicked.
    pub fn submit(&self, storage: &mut dyn RenderDataBundleStorageTrait, owner: Option<&Base>) {
        if self.surface.data_ref().geometry_buffer.is_empty() {
            return;
        }
        let instance = SurfaceInstanceData {
            world_transform: to_matrix(self.transform),
            node_handle: owner.map(Base::handle).unwrap_or_default(),
            ..SurfaceInstanceData::default()
        };
        storage.push(
            &self.surface,
            &self.material,
            RenderPath::Forward,
            self.layer.order(),
            instance,
        );
    }
}
