//! A page of choices, with any goals beside it.

use super::element::{Element, Place};
use super::menu::{Item, LEFT_ARROW, Page};
use super::status::GoalLine;
use super::style::{CORAL, CREAM, GOLD, MUTED, NIGHT, Style, centred, layers, placed, stack};
use fyrox::core::color::Color;
use fyrox::gui::Orientation::{Horizontal, Vertical};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use glam::Vec2;

/// In units.
const MENU_WIDTH: f32 = 410.0;
const GOALS_WIDTH: f32 = 390.0;
const ROW_HEIGHT: f32 = 44.0;
/// What a page needs besides its rows, hints included. A longer menu scrolls.
const CHROME: f32 = 235.0;

/// `room` is the window's size in units. `first` is the first item shown. It moves only when the
/// selection leaves the view, or rows would slide from under the mouse.
pub fn page(style: &Style, page: &Page, room: Vec2, first: &mut usize) -> Element {
    let width =
        if page.detail.len() > 60 { (2.0 * MENU_WIDTH).min(room.x - 80.0) } else { MENU_WIDTH };
    let mut rows = vec![style.text(
        centred(),
        &page.title,
        if page.aside { 76.0 } else { 42.0 },
        if page.aside { GOLD } else { CREAM },
        [0.0, 10.0],
    )];
    if !page.detail.is_empty() {
        rows.push(style.paragraph(&page.detail, 18.0, MUTED, width));
    }
    let shown = (((room.y - CHROME) / ROW_HEIGHT) as usize).clamp(3, 11);
    // A page with no choices is a question, and the list is where it was when that is answered.
    if !page.items.is_empty() {
        let in_view = (*first).clamp((page.selected + 1).saturating_sub(shown), page.selected);
        *first = in_view.min(page.items.len().saturating_sub(shown));
    }
    let first = *first;
    for (index, item) in page.items.iter().enumerate().skip(first).take(shown) {
        rows.push(Element { item: Some(index), ..choice(style, item, index == page.selected) });
    }
    if page.items.len() > shown {
        let more = match page.items.len() - shown - first {
            0 => format!("{first} more above"),
            below => format!("{below} more below"),
        };
        rows.push(style.text(centred(), &more, 16.0, GOLD, [0.0, 4.0]));
    }
    // A stack takes all the room it is offered across its direction.
    let mut columns = vec![stack(
        centred().with_width(width * style.unit).with_margin(style.margin(22.0, 18.0)),
        Vertical,
        rows,
    )];
    if !page.goals.is_empty() && room.x > MENU_WIDTH + GOALS_WIDTH + 90.0 {
        columns.push(goals(style, &page.goals));
    }
    let columns = stack(centred(), Horizontal, columns);
    let place = if page.aside {
        placed(Across::Left, Down::Center).with_margin(style.margin(48.0, 0.0))
    } else {
        centred()
    };
    style.plate(place, NIGHT, 22.0, Some(columns))
}

fn choice(style: &Style, item: &Item, is_selected: bool) -> Element {
    let [bright, faint] = if is_selected { [NIGHT; 2] } else { [CREAM, MUTED] };
    let [left, right] =
        [Across::Left, Across::Right].map(|side| move || placed(side, Down::Center));
    let note = if item.is_value {
        let parts = vec![
            style.text(left(), "‹", 26.0, faint, [16.0, 0.0]),
            style.text(centred(), &item.note, 16.0, faint, [0.0; 2]),
            style.text(right(), "›", 26.0, faint, [16.0, 0.0]),
        ];
        layers(right().with_width((1.0 - LEFT_ARROW.start) * MENU_WIDTH * style.unit), parts)
    } else {
        style.text(right(), &item.note, 16.0, faint, [16.0, 0.0])
    };
    let texts = vec![style.text(left(), &item.label, 23.0, bright, [16.0, 0.0]), note];
    let row = layers(Place::default().with_height(ROW_HEIGHT * style.unit), texts);
    style.plate(
        centred().with_width(MENU_WIDTH * style.unit),
        if is_selected { CORAL } else { Color::TRANSPARENT },
        10.0,
        Some(row),
    )
}

fn goals(style: &Style, goals: &[GoalLine]) -> Element {
    let lit = goals.iter().filter(|goal| goal.is_met).count();
    let mut rows = vec![style.text(
        placed(Across::Left, Down::Center),
        &format!("{lit} of {} beacons lit", goals.len()),
        22.0,
        GOLD,
        [0.0, 10.0],
    )];
    for goal in goals.iter().take(12) {
        let parts = vec![
            style.patch(
                placed(Across::Left, Down::Center),
                [13.0; 2],
                if goal.is_met { GOLD } else { MUTED.with_new_alpha(70) },
            ),
            style.text(
                placed(Across::Left, Down::Center),
                &goal.name,
                17.0,
                if goal.is_met { GOLD } else { CREAM },
                [24.0, 0.0],
            ),
            style.text(
                placed(Across::Right, Down::Center),
                &goal.progress,
                15.0,
                MUTED,
                [0.0, 0.0],
            ),
        ];
        rows.push(layers(Place::default().with_height(30.0 * style.unit), parts));
    }
    stack(
        centred().with_width(GOALS_WIDTH * style.unit).with_margin(style.margin(22.0, 18.0)),
        Vertical,
        rows,
    )
}
