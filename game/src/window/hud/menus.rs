//! A page of choices, with any goals beside it.

use super::widgets::{CORAL, CREAM, GOLD, Kit, MUTED, NIGHT, Widget, centred, placed};
use crate::mode::GoalLine;
use crate::window::menu::{Item, LEFT_ARROW, Page};
use fyrox::core::color::Color;
use fyrox::gui::Orientation::{Horizontal, Vertical};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use glam::Vec2;

/// In units.
const MENU_WIDTH: f32 = 410.0;
const GOALS_WIDTH: f32 = 390.0;
const ROW_HEIGHT: f32 = 44.0;
/// What a page needs besides its rows, hints included. A longer menu scrolls.
const CHROME: f32 = 235.0;

/// The choices as they were last laid out.
#[derive(Default)]
pub struct Rows {
    /// One for each; none for those scrolled away.
    pub widgets: Vec<Option<Widget>>,
    /// It moves only when the selection leaves the view, or rows would slide from under the mouse.
    first: usize,
}

/// `room` is the window's size in units.
pub fn page(kit: &mut Kit, page: &Page, room: Vec2, laid: &mut Rows) -> Widget {
    let width =
        if page.detail.len() > 60 { (2.0 * MENU_WIDTH).min(room.x - 80.0) } else { MENU_WIDTH };
    let mut rows = vec![kit.text(
        centred(),
        &page.title,
        if page.aside { 76.0 } else { 42.0 },
        if page.aside { GOLD } else { CREAM },
        [0.0, 10.0],
    )];
    if !page.detail.is_empty() {
        rows.push(kit.paragraph(&page.detail, 18.0, MUTED, width));
    }
    let shown = (((room.y - CHROME) / ROW_HEIGHT) as usize).clamp(3, 11);
    // A page with no choices is a question, and the list is where it was when that is answered.
    if !page.items.is_empty() {
        let first = laid.first.clamp((page.selected + 1).saturating_sub(shown), page.selected);
        laid.first = first.min(page.items.len().saturating_sub(shown));
    }
    let (first, items) = (laid.first, &mut laid.widgets);
    for (index, item) in page.items.iter().enumerate() {
        items.push(
            (first..first + shown)
                .contains(&index)
                .then(|| choice(kit, item, index == page.selected)),
        );
        rows.extend(items[index]);
    }
    if page.items.len() > shown {
        let more = match page.items.len() - shown - first {
            0 => format!("{first} more above"),
            below => format!("{below} more below"),
        };
        rows.push(kit.text(centred(), &more, 16.0, GOLD, [0.0, 4.0]));
    }
    // A stack takes all the room it is offered across its direction.
    let mut columns = vec![kit.stack(
        centred().with_width(width * kit.unit).with_margin(kit.margin(22.0, 18.0)),
        Vertical,
        rows,
    )];
    if !page.goals.is_empty() && room.x > MENU_WIDTH + GOALS_WIDTH + 90.0 {
        columns.push(goals(kit, &page.goals));
    }
    let columns = kit.stack(centred(), Horizontal, columns);
    let place = if page.aside {
        placed(Across::Left, Down::Center).with_margin(kit.margin(48.0, 0.0))
    } else {
        centred()
    };
    kit.plate(place.with_child(columns), NIGHT, 22.0)
}

fn choice(kit: &mut Kit, item: &Item, is_selected: bool) -> Widget {
    let [bright, faint] = if is_selected { [NIGHT; 2] } else { [CREAM, MUTED] };
    let [left, right] =
        [Across::Left, Across::Right].map(|side| move || placed(side, Down::Center));
    let note = if item.is_value {
        let parts = vec![
            kit.text(left(), "‹", 26.0, faint, [16.0, 0.0]),
            kit.text(centred(), &item.note, 16.0, faint, [0.0; 2]),
            kit.text(right(), "›", 26.0, faint, [16.0, 0.0]),
        ];
        kit.layers(right().with_width((1.0 - LEFT_ARROW.start) * MENU_WIDTH * kit.unit), parts)
    } else {
        kit.text(right(), &item.note, 16.0, faint, [16.0, 0.0])
    };
    let texts = vec![kit.text(left(), &item.label, 23.0, bright, [16.0, 0.0]), note];
    let row = kit.layers(WidgetBuilder::new().with_height(ROW_HEIGHT * kit.unit), texts);
    kit.plate(
        centred().with_width(MENU_WIDTH * kit.unit).with_child(row),
        if is_selected { CORAL } else { Color::TRANSPARENT },
        10.0,
    )
}

fn goals(kit: &mut Kit, goals: &[GoalLine]) -> Widget {
    let lit = goals.iter().filter(|goal| goal.is_met).count();
    let mut rows = vec![kit.text(
        placed(Across::Left, Down::Center),
        &format!("{lit} of {} beacons lit", goals.len()),
        22.0,
        GOLD,
        [0.0, 10.0],
    )];
    for goal in goals.iter().take(12) {
        let parts = vec![
            kit.patch(
                placed(Across::Left, Down::Center),
                [13.0; 2],
                if goal.is_met { GOLD } else { MUTED.with_new_alpha(70) },
            ),
            kit.text(
                placed(Across::Left, Down::Center),
                &goal.name,
                17.0,
                if goal.is_met { GOLD } else { CREAM },
                [24.0, 0.0],
            ),
            kit.text(placed(Across::Right, Down::Center), &goal.progress, 15.0, MUTED, [0.0, 0.0]),
        ];
        rows.push(kit.layers(WidgetBuilder::new().with_height(30.0 * kit.unit), parts));
    }
    kit.stack(
        centred().with_width(GOALS_WIDTH * kit.unit).with_margin(kit.margin(22.0, 18.0)),
        Vertical,
        rows,
    )
}
