//! What `check` finds in a level or a frog that plays.

use super::{BOX_IN_FRAME, FRAME_SIDE, Frog, TonguePart};
use crate::error::{Fault, Review};
use driftlight_sim::tongue::thing::Thing;
use driftlight_sim::tongue::{Bounds, Layout, Part, Placed, TILE, cell_at};
use fyrox::resource::texture::TexturePixelKind;
use glam::{DVec2, IVec2};
use std::path::Path;

/// Finds what solid tiles shut off from the start.
pub(super) fn of_level(path: &Path, layout: &Layout, parts: &[TonguePart]) -> Review {
    let sky = layout.grid.bounds().high.y + TILE / 2.0;
    let cell_of = |node: &TonguePart| {
        let is_standing = node.part != Part::Firefly;
        let middle = if is_standing { layout.frog_on(node.place()).center() } else { node.place() };
        cell_at(middle.with_y(middle.y.min(sky)))
    };
    let of_kind = |part: Part| parts.iter().filter(move |node| node.part == part);
    let Some(start) = of_kind(Part::Start).next() else { return Review::default() };
    let joined = layout.grid.cells_joined_to(cell_of(start));
    let is_shut_off = |node: &&TonguePart| !joined.contains(&cell_of(node));
    if !layout.exits.is_empty() && of_kind(Part::Exit).all(|exit| is_shut_off(&exit)) {
        let fault = Fault::at_node(path, start, "solid tiles wall it off from every exit");
        return Review { faults: vec![fault], warnings: Vec::new() };
    }
    let warning =
        |node: &TonguePart| Fault::at_node(path, node, "solid tiles wall it off from the start");
    Review { faults: Vec::new(), warnings: parts.iter().filter(is_shut_off).map(warning).collect() }
}

/// Finds anchors that are more than a pixel from anything drawn.
pub(super) fn of_frog(path: &Path, frog: &Frog) -> Vec<Fault> {
    let Some(sheet) = frog.sheet.as_ref().filter(|sheet| sheet.is_ok()) else { return Vec::new() };
    let (frames, sheet, side) = (frog.frames(), sheet.data_ref(), i32::from(FRAME_SIDE));
    let width = sheet.kind().rectangle_size().map_or(0, |size| size.x as i32);
    let is_drawn = |frame: i32, pixel: IVec2| {
        let index = (side - 1 - pixel.y) * width + frame * side + pixel.x;
        let is_opaque = || sheet.data().get(4 * index as usize + 3).is_some_and(|alpha| *alpha > 0);
        pixel.min_element() >= 0
            && pixel.max_element() < side
            && (sheet.pixel_kind() != TexturePixelKind::RGBA8 || is_opaque())
    };
    let fault = |frame: usize| {
        let place @ DVec2 { x, y } = frog.anchor(frame)?;
        let pixel = (place + BOX_IN_FRAME).floor().as_ivec2();
        let mut around = (0..9).map(|step| pixel + IVec2::new(step % 3, step / 3) - 1);
        let cause = format!(
            "the anchor of frame {}, at {x}, {y}, is off the sprite; place it with Driftlight > Mouth anchors",
            frame
        );
        (!around.any(|pixel| is_drawn(frame as i32, pixel)))
            .then(|| Fault::at_node(path, frog, cause))
    };
    (0..frames).filter_map(fault).collect()
}

/// What makes a thing of no use where it is, or the level impossible.
pub(super) fn of_thing(placed: &Placed, layout: &Layout) -> Option<&'static str> {
    let (own, level) = (placed.bounds(), layout.grid.bounds());
    let revivals =
        || layout.start.iter().chain(&layout.checkpoints).map(|place| layout.frog_on(*place));
    let is_inside_rock = |bounds: Bounds| bounds.cells().all(|cell| layout.grid.is_solid(cell));
    match placed.thing {
        Thing::Chaser(_) => layout
            .start
            .is_some_and(|start| start.x < placed.place.x + TILE)
            .then_some("it must begin to the left of the start"),
        _ if !level.grown(16.0 * TILE).overlaps(&own) => Some("it is outside the level"),
        Thing::Crate(_) if placed.thing.travel() == DVec2::ZERO => {
            Some("its rail has no length; set Across or Up")
        }
        Thing::Wasp(_) if revivals().any(|frog| frog.overlaps(&own)) => {
            Some("it is on top of the start or a checkpoint")
        }
        thing if thing.is_solid() && revivals().any(|frog| frog.overlaps(&own)) => {
            Some("it is on top of the start or a checkpoint")
        }
        thing => (is_inside_rock(own) && is_inside_rock(own.moved_by(thing.travel())))
            .then_some("it is inside a wall"),
    }
}
