//! The HUD of a split screen: a level's status in each pane, and the lines between them.

use super::element::{Element, Place};
use super::status::Status;
use super::style::{NIGHT, Style, layers, placed};
use super::{Content, hud};
use crate::render::Area;
use fyrox::gui::{HorizontalAlignment as Across, Thickness, VerticalAlignment as Down};
use glam::UVec2;

/// The size of a pane's lettering against a whole window's, by how many times smaller the pane is.
const SHRINKING: f32 = -0.24;
/// In units.
const DIVIDER: f32 = 2.0;

#[derive(Clone, PartialEq)]
pub(crate) struct PaneHud {
    pub area: Area,
    pub status: Status,
    /// The keys or buttons of whoever has the pane, and what they do.
    pub hints: Vec<(String, &'static str)>,
}

pub(super) fn parts(
    style: &Style,
    panes: &[PaneHud],
    frame: UVec2,
    is_under_menu: bool,
) -> Vec<Element> {
    let at = |[corner, size]: [UVec2; 2]| {
        let margin =
            Thickness { left: corner.x as f32, top: corner.y as f32, right: 0.0, bottom: 0.0 };
        placed(Across::Left, Down::Top)
            .with_margin(margin)
            .with_width(size.x as f32)
            .with_height(size.y as f32)
    };
    let pane = |PaneHud { area, status, hints }: &PaneHud| {
        let (place @ [_, size], own) = (
            area.in_pixels(frame),
            style.scaled(area.size.element_product().recip().powf(SHRINKING)),
        );
        let content = Content {
            size,
            hints: hints.clone(),
            status: Some(status.clone()),
            ..Content::default()
        };
        layers(at(place), vec![content.build(&own, &mut 0)])
    };
    let thickness = (2.0 * DIVIDER * style.unit).round();
    let line = |place: Place| style.plate(place, NIGHT, 0.0, None);
    let middle = placed(Across::Center, Down::Center);
    let size = panes.first().map_or(Area::WHOLE, |pane| pane.area).size;
    let upright =
        (size.x < 1.0).then(|| line(middle.with_width(thickness).with_height(frame.y as f32)));
    let level =
        (size.y < 1.0).then(|| line(middle.with_height(thickness).with_width(frame.x as f32)));
    let huds = panes.iter().filter(|_| !is_under_menu).map(pane);
    upright.into_iter().chain(level).chain(huds).collect()
}

/// Who stands where, in a corner of a pane or in the middle of one that has no view.
pub(super) fn table(style: &Style, status: &Status) -> Option<Element> {
    let is_alone = status.badge.is_none();
    let (size, width) = if is_alone { (30.0, 400.0) } else { (17.0, 190.0) };
    let rows: Vec<Element> =
        status.table.iter().map(|row| hud::standing(style, row, size, width)).collect();
    let place = match is_alone {
        true => placed(Across::Center, Down::Center),
        false => placed(Across::Right, Down::Bottom).with_margin(style.margin(20.0, 84.0)),
    };
    (!rows.is_empty()).then(|| style.panel(place, fyrox::gui::Orientation::Vertical, rows))
}
