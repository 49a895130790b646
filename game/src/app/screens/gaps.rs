//! A park's gaps. The names of those still to find are the only clue to them.

use super::{Action, App, Menu, Screen};

pub(super) fn menu(app: &App, name: &str) -> Menu<Action> {
    let back = Action::Open(Screen::Ways(name.to_owned()));
    let mut menu = Menu::new("Gaps", "", Some(back.clone()));
    if let Some(park) = app.catalogue.park(name) {
        menu.page.detail =
            format!("{} of {} found", app.career().gaps_found(park), park.gaps.len());
        for gap in &park.gaps {
            menu = menu.with(gap, "", Action::Open(Screen::Gaps(name.to_owned())));
        }
    }
    for item in &mut menu.page.items {
        item.tick = Some(app.saves.records.has_gap(name, &item.label));
    }
    menu.with("Back", "", back)
}
