//! A 2D game's levels.

use super::{Action, App, Menu};
use crate::level::Game;
use crate::ui::format_time;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App, game: Game) -> Menu<Action> {
    let back = Action::Open(app.home());
    let mut menu = Menu::new(&game.label(), game.motto(), Some(back.clone()));
    for entry in app.catalogue.levels_of(game) {
        let best = app.saves.records.best_time(&entry.name).map(format_time).unwrap_or_default();
        menu = menu.with(&entry.title, &best, Action::Play(entry.name.clone().into(), Way::Free));
    }
    menu.with("Back", "", back)
}
