//! The frog's prefab: its sprite sheet, its mouth anchors and its tuning.

use super::PLANE;
use crate::error::{Error, Fault};
use crate::render::{Cutout, Derived, Drawing, Ink, Layer, SheetMaterial};
use crate::scene::Library;
use crate::scene::convert::to_glam;
use crate::scene::{bounded_by_mesh, scene_node};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Anchors, FROG_SIZE, Flourish, Frame, Sprite, Tuning};
use driftlight_sim::tuning;
use fyrox::core::color::Color;
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::renderer::bundle::RenderContext;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::base::Base;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::{Node, NodeTrait, RdcControlFlow};
use glam::DVec2;
use std::path::Path;

pub const FROG_PREFAB: &str = "data/frogs/frog.rgs";
/// The sheet is one row of square frames.
pub const FRAME_SIDE: u16 = 24;
/// The collision box's bottom left corner, from a frame's.
pub const BOX_IN_FRAME: DVec2 = DVec2::new(6.0, 1.0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "1f6a9c35-82d4-47be-b0e9-6d3c5a7f4812")]
#[visit(optional)]
pub struct MouthAnchor {
    /// Counted from 0 at the left of the sheet.
    pub frame: u32,
    /// Pixels right of the collision box's bottom left corner, with the frog facing right.
    #[reflect(min_value = -6.0, max_value = 18.0, step = 0.5)]
    pub x: f64,
    /// Pixels above that corner.
    #[reflect(min_value = -1.0, max_value = 23.0, step = 0.5)]
    pub y: f64,
}

/// The root of the frog's prefab.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "8a52e0d7-c419-4f63-85ab-2e7b9d1c3f46")]
#[reflect(derived_type = "Node")]
#[visit(optional)]
pub struct Frog {
    /// One row of frames, each 24 pixels square.
    pub sheet: Option<TextureResource>,
    /// Where the tongue hangs from in each frame. Driftlight > Mouth anchors places them by clicking.
    pub anchors: Vec<MouthAnchor>,
    /// It applies to every level.
    pub tuning: Tuning,
    #[reflect(hidden)]
    #[visit(skip)]
    mesh: Derived<()>,
    #[reflect(hidden)]
    #[visit(skip)]
    material: SheetMaterial,
    base: Base,
}

scene_node!(Frog, "Frog");

impl Frog {
    /// The names of all the frames that a sheet may have.
    pub fn frame_names() -> Vec<&'static str> {
        Frame::ALL
            .iter()
            .map(Frame::as_ref)
            .chain(Flourish::ALL.iter().map(Flourish::as_ref))
            .collect()
    }

    /// How many its sheet has room for. The first eleven are needed.
    pub fn frames(&self) -> usize {
        let size = self
            .sheet
            .as_ref()
            .filter(|sheet| sheet.is_ok())
            .and_then(|sheet| sheet.data_ref().kind().rectangle_size());
        size.map_or(0, |size| size.x as usize / usize::from(FRAME_SIDE))
            .clamp(Frame::ALL.len(), Frame::ALL.len() + Flourish::ALL.len())
    }

    pub fn anchor(&self, frame: usize) -> Option<DVec2> {
        let saved = self.anchors.iter().find(|anchor| anchor.frame == frame as u32)?;
        Some(DVec2::new(saved.x, saved.y))
    }

    pub(super) fn anchors(&self) -> Anchors {
        Anchors((0..self.frames()).map(|frame| self.anchor(frame)).collect())
    }
}

/// The outer error is a prefab that does not load; the inner one, a prefab that cannot be played.
pub(super) fn load(library: &Library) -> Result<Result<Frog, Vec<Fault>>, Error> {
    let path = Path::new(FROG_PREFAB);
    Ok(read(path, &library.scene(path)?.graph))
}

pub(crate) fn read(path: &Path, graph: &Graph) -> Result<Frog, Vec<Fault>> {
    let Some(frog) = graph.linear_iter().find_map(|node| node.cast::<Frog>()) else {
        return Err(vec![Fault::in_file(path, "there is no Frog node")]);
    };
    let mut causes: Vec<String> =
        tuning::faults(&frog.tuning).iter().map(ToString::to_string).collect();
    for anchor in &frog.anchors {
        let faults = tuning::faults(anchor).into_iter();
        causes.extend(
            faults.map(|cause| format!("in the anchor of frame {}, {cause}", anchor.frame)),
        );
    }
    let side = u32::from(FRAME_SIDE);
    causes.extend(super::loaded::sheet_fault(
        "Sheet",
        &frog.sheet,
        [side * Frame::ALL.len() as u32, side],
    ));
    if causes.is_empty() {
        return Ok(frog.clone());
    }
    Err(causes.iter().map(|cause| Fault::at_node(path, frog, cause)).collect())
}

/// `position` is the collision box's corner. The frog is squashed toward the middle of its feet.
pub(super) fn add(mesh: &mut Mesh<Ink>, sprite: &Sprite, position: DVec2) {
    let frame = Cutout::new(FRAME_SIDE * sprite.number() as u16, 0, FRAME_SIDE, FRAME_SIDE);
    let side = f64::from(FRAME_SIDE);
    // An even width keeps the middle, and so the unsquashed frog, on whole pixels.
    let size = (sprite.scale() * side / DVec2::new(2.0, 1.0)).round() * DVec2::new(2.0, 1.0);
    let corner = position + DVec2::new((FROG_SIZE.x - size.x) / 2.0, -BOX_IN_FRAME.y);
    let frame = if sprite.facing < 0.0 { frame.mirrored() } else { frame };
    frame.stretch(mesh, corner.as_vec2(), size.as_vec2());
}

/// The frog of the best attempt.
pub(super) fn add_ghost(mesh: &mut Mesh<Ink>, frame: u16, faces_left: bool, position: DVec2) {
    let frame = Cutout::new(FRAME_SIDE * frame, 0, FRAME_SIDE, FRAME_SIDE)
        .tinted(Color::from_rgba(150, 220, 255, 110));
    if faces_left { frame.mirrored() } else { frame }
        .put(mesh, (position - BOX_IN_FRAME).as_vec2());
}

/// Where `add` draws the point at `offset` from the collision box's corner.
pub(super) fn drawn_at(sprite: &Sprite, position: DVec2, offset: DVec2) -> DVec2 {
    let feet = DVec2::X * FROG_SIZE.x / 2.0;
    position + feet + (offset - feet) * sprite.scale()
}

impl NodeTrait for Frog {
    bounded_by_mesh!();

    fn collect_render_data(&self, context: &mut RenderContext) -> RdcControlFlow {
        if self.should_be_rendered(None, context.render_mask)
            && let Some(sheet) = &self.sheet
        {
            let built = self.mesh.get((), |()| {
                let mut mesh = Mesh::default();
                add(&mut mesh, &Sprite::default(), DVec2::ZERO);
                mesh.transformed(PLANE.to_scene())
            });
            let drawing = Drawing::new(&built.surface, &self.material.of(sheet), Layer::Flat(0));
            drawing.at(to_glam(&self.global_transform())).submit(context.storage, Some(self));
        }
        RdcControlFlow::Continue
    }
}
