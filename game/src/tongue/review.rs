//! What `check` finds in a level or a frog that plays.

use super::{BOX_IN_FRAME, FRAME_SIDE, Frog, TonguePart};
use crate::error::{Fault, Review};
use driftlight_sim::tongue::{Frame, Layout, Part, TILE, cell_at};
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
    let (sheet, side) = (sheet.data_ref(), i32::from(FRAME_SIDE));
    let width = sheet.kind().rectangle_size().map_or(0, |size| size.x as i32);
    let is_drawn = |frame: i32, pixel: IVec2| {
        let index = (side - 1 - pixel.y) * width + frame * side + pixel.x;
        let is_opaque = || sheet.data().get(4 * index as usize + 3).is_some_and(|alpha| *alpha > 0);
        pixel.min_element() >= 0
            && pixel.max_element() < side
            && (sheet.pixel_kind() != TexturePixelKind::RGBA8 || is_opaque())
    };
    let fault = |frame: &Frame| {
        let place @ DVec2 { x, y } = frog.anchor(*frame)?;
        let pixel = (place + BOX_IN_FRAME).floor().as_ivec2();
        let mut around = (0..9).map(|step| pixel + IVec2::new(step % 3, step / 3) - 1);
        let cause = format!(
            "the anchor of frame {}, at {x}, {y}, is off the sprite; place it with Driftlight > Mouth anchors",
            *frame as u32
        );
        (!around.any(|pixel| is_drawn(*frame as i32, pixel)))
            .then(|| Fault::at_node(path, frog, cause))
    };
    Frame::ALL.iter().filter_map(fault).collect()
}
