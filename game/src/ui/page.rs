//! A page of choices. It stands to the left and any goals to the right, with the rider between them.

use super::element::{Element, Place};
use super::menu::{Badge, Item, LEFT_ARROW, Page};
use super::status::GoalLine;
use super::style::{CORAL, CREAM, GOLD, MUTED, NIGHT, Style, TEAL, centred, layers, placed, stack};
use super::{hud, map};
use fyrox::core::color::Color;
use fyrox::gui::Orientation::{Horizontal, Vertical};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use glam::Vec2;

/// In units.
const MENU_WIDTH: f32 = 410.0;
const ROOMY_WIDTH: f32 = 520.0;
const GOALS_WIDTH: f32 = 390.0;
const ROW_HEIGHT: f32 = 44.0;
const MOST_GOALS: usize = 12;
/// What a page needs besides its rows, hints included. A longer menu scrolls.
const CHROME: f32 = 235.0;

/// `room` is the window's size in units. `first` is the first item shown. It moves only when the
/// selection leaves the view, or rows would slide from under the mouse.
pub fn page(style: &Style, page: &Page, room: Vec2, first: &mut usize) -> Vec<Element> {
    // Only a refusal, which has two choices, has much to say.
    let (is_wordy, has_few) = (page.detail.len() > 60, page.items.len() <= 2);
    let is_wide = page.is_wide || is_wordy && has_few;
    let usual = if page.is_roomy { ROOMY_WIDTH.min(room.x - 80.0) } else { MENU_WIDTH };
    let width = if is_wide { (2.0 * MENU_WIDTH).min(room.x - 80.0) } else { usual };
    let more_lines = if is_wordy && !is_wide { 2.0 } else { 0.0 };
    let row_width = if page.is_wide { width } else { usual };
    let (size, color) = if page.is_showcase { (76.0, GOLD) } else { (42.0, CREAM) };
    let mut rows = vec![style.text(
        centred(),
        &style.fit(&page.title, size, width + 40.0),
        size,
        color,
        [0.0, 10.0],
    )];
    if !page.detail.is_empty() {
        let lines =
            if has_few { (room.y - CHROME - 2.0 * ROW_HEIGHT) / 26.0 } else { 2.0 + more_lines };
        let parts = page.detail.lines().take(lines as usize / 2 + 1);
        let each = lines / parts.clone().count() as f32 * 0.9 * width;
        let mut detail: Vec<String> = parts.map(|part| style.fit(part, 18.0, each)).collect();
        let left_out = page.detail.lines().count() - detail.len();
        detail.extend((left_out > 0).then(|| format!("and {left_out} more")));
        rows.push(style.paragraph(&detail.join("\n"), 18.0, MUTED, width));
    }
    let has_side = !(page.goals.is_empty() && page.facts.is_empty() && page.table.is_empty())
        && room.x > usual + GOALS_WIDTH + 140.0;
    // Who has won must be seen even in a narrow window.
    rows.extend(
        page.table
            .iter()
            .filter(|_| !has_side)
            .map(|line| hud::standing(style, line, 20.0, width - 32.0)),
    );
    let shown = (((room.y - CHROME - 22.0 * more_lines) / ROW_HEIGHT) as usize).clamp(3, 11);
    // A page with no choices is a question, and the list is where it was when that is answered.
    if !page.items.is_empty() {
        let in_view = (*first).clamp((page.selected + 1).saturating_sub(shown), page.selected);
        *first = in_view.min(page.items.len().saturating_sub(shown));
    }
    let first = *first;
    for (index, item) in page.items.iter().enumerate().skip(first).take(shown) {
        rows.push(Element {
            item: Some(index),
            ..choice(style, item, index == page.selected, row_width)
        });
    }
    if page.items.len() > shown {
        let more = match page.items.len() - shown - first {
            0 => format!("{first} more above"),
            below => format!("{below} more below"),
        };
        rows.push(style.text(centred(), &more, 16.0, GOLD, [0.0, 4.0]));
    }
    // A stack takes all the room it is offered across its direction.
    let plate = |side: Across, column: Element| {
        let place = placed(side, Down::Center).with_margin(style.margin(24.0, 0.0));
        style.plate(place, NIGHT, 22.0, Some(stack(centred(), Horizontal, vec![column])))
    };
    let column = stack(
        centred().with_width(width * style.unit).with_margin(style.margin(22.0, 18.0)),
        Vertical,
        rows,
    );
    let mut parts = vec![plate(if is_wide { Across::Center } else { Across::Left }, column)];
    parts.extend(has_side.then(|| plate(Across::Right, side(style, page))));
    let chart =
        map::chart(style, &page.map, page.selected, room - Vec2::new(MENU_WIDTH + 116.0, 150.0));
    parts.extend(chart.map(|chart| plate(Across::Right, chart)));
    parts
}

pub fn choice(style: &Style, item: &Item, is_selected: bool, width: f32) -> Element {
    let [bright, faint] = if is_selected { [NIGHT; 2] } else { [CREAM, MUTED] };
    let [left, right] =
        [Across::Left, Across::Right].map(|side| move || placed(side, Down::Center));
    let value_width = (1.0 - LEFT_ARROW.start) * width;
    let shown_note =
        style.fit(&item.note, 16.0, if item.is_value { value_width - 56.0 } else { 0.6 * width });
    let note_width =
        if item.is_value { value_width - 28.0 } else { style.width(&shown_note, 16.0) };
    let indent = if item.badge.is_some() {
        68.0
    } else if item.tick.is_some() {
        44.0
    } else {
        16.0
    };
    let label = style.fit(&item.label, 23.0, width - 24.0 - indent - note_width);
    let note = if item.is_value {
        let parts = vec![
            style.text(left(), "‹", 26.0, faint, [16.0, 0.0]),
            style.text(centred(), &shown_note, 16.0, faint, [0.0; 2]),
            style.text(right(), "›", 26.0, faint, [16.0, 0.0]),
        ];
        layers(right().with_width(value_width * style.unit), parts)
    } else {
        style.text(right(), &shown_note, 16.0, faint, [16.0, 0.0])
    };
    let mut texts = vec![style.text(left(), &label, 23.0, bright, [indent, 0.0]), note];
    texts.extend(
        item.tick.map(|is_done| tick(style, left().with_margin(style.margin(16.0, 0.0)), is_done)),
    );
    texts.extend(item.badge.iter().map(|Badge { text, medal }| {
        let (plate, letters) = medal
            .map_or((MUTED.with_new_alpha(50), bright), |medal| (map::medal_color(medal), NIGHT));
        let place = left().with_width(48.0 * style.unit).with_margin(style.margin(10.0, 0.0));
        style.plate(place, plate, 8.0, Some(style.text(centred(), text, 17.0, letters, [0.0, 4.0])))
    }));
    let row = layers(Place::default().with_height(ROW_HEIGHT * style.unit), texts);
    style.plate(
        centred().with_width(width * style.unit),
        if is_selected { CORAL } else { Color::TRANSPARENT },
        10.0,
        Some(row),
    )
}

fn tick(style: &Style, place: Place, is_done: bool) -> Element {
    style.patch(place, [13.0; 2], if is_done { GOLD } else { MUTED.with_new_alpha(70) })
}

fn side(style: &Style, page: &Page) -> Element {
    let mut rows = if page.goals.is_empty() { Vec::new() } else { goals(style, &page.goals) };
    if !rows.is_empty() && !page.facts.is_empty() {
        let place = centred().with_margin(style.margin(0.0, 8.0));
        rows.push(style.patch(place, [GOALS_WIDTH, 2.0], MUTED.with_new_alpha(70)));
    }
    rows.extend(page.table.iter().map(|line| hud::standing(style, line, 20.0, GOALS_WIDTH)));
    for (label, value) in &page.facts {
        let label = style.fit(label, 17.0, GOALS_WIDTH - 16.0 - style.width(value, 17.0));
        let parts = vec![
            style.text(placed(Across::Left, Down::Center), &label, 17.0, MUTED, [0.0; 2]),
            style.text(placed(Across::Right, Down::Center), value, 17.0, TEAL, [0.0; 2]),
        ];
        rows.push(layers(Place::default().with_height(30.0 * style.unit), parts));
    }
    stack(
        centred().with_width(GOALS_WIDTH * style.unit).with_margin(style.margin(22.0, 18.0)),
        Vertical,
        rows,
    )
}

fn goals(style: &Style, goals: &[GoalLine]) -> Vec<Element> {
    let lit = goals.iter().filter(|goal| goal.is_met).count();
    let mut rows = vec![style.text(
        placed(Across::Left, Down::Center),
        &format!("{lit} of {} beacons lit", goals.len()),
        22.0,
        GOLD,
        [0.0, 10.0],
    )];
    // Of more than fit, those that are still to be met matter most.
    let mut listed: Vec<&GoalLine> = goals.iter().collect();
    listed.sort_by_key(|goal| goal.is_met && goals.len() > MOST_GOALS);
    for goal in listed.into_iter().take(MOST_GOALS) {
        let name =
            style.fit(&goal.name, 17.0, GOALS_WIDTH - 36.0 - style.width(&goal.progress, 15.0));
        let parts = vec![
            tick(style, placed(Across::Left, Down::Center), goal.is_met),
            style.text(
                placed(Across::Left, Down::Center),
                &name,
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
    if let left_out @ 1.. = goals.len().saturating_sub(MOST_GOALS) {
        rows.push(style.text(
            placed(Across::Left, Down::Center),
            &format!("and {left_out} more"),
            17.0,
            MUTED,
            [24.0, 4.0],
        ));
    }
    rows
}
