//! The trick book's list, which stands to one side of its demonstration.

use super::{Action, App, Menu, Screen};
use crate::ui::format_points;
use driftlight_sim::skate::tricks::book;
use driftlight_sim::text::find_name;

pub(super) fn menu(app: &App) -> Menu<Action> {
    let mut menu = Menu::new("Trick book", "", Some(Action::Open(app.home())));
    for entry in book::entries() {
        menu =
            menu.with(entry.name, &format_points(entry.points.into()), Action::Open(Screen::Book));
    }
    let items = &mut menu.page.items;
    for item in items.iter_mut() {
        item.tick = Some(find_name(&app.saves.records.tricks, &item.label).is_some());
    }
    let landed = items.iter().filter(|item| item.tick == Some(true)).count();
    menu.page.detail = format!("{landed} of {} landed", items.len());
    menu.page.is_showcase = true;
    menu.with("Back", "", Action::Open(app.home()))
}
