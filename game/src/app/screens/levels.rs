//! A game's levels.

use super::{Action, App, Menu, Screen};
use crate::level::Game;
use crate::ui::format_time;
use driftlight_sim::skate::outing::Way;

/// The only park, if there is just one: a list of it would be a step for nothing.
pub(super) fn only_park(app: &App) -> Option<String> {
    let mut parks = app.catalogue.levels_of(Game::Skate);
    parks.next().filter(|_| parks.next().is_none()).map(|only| only.name.clone())
}

pub(super) fn menu(app: &App, game: Game) -> Menu<Action> {
    let back = Action::Open(app.home());
    let mut menu = Menu::new(&game.label(), game.motto(), Some(back.clone()));
    for entry in app.catalogue.levels_of(game) {
        menu = match game {
            Game::Skate => {
                menu.with(&entry.title, "", Action::Open(Screen::Ways(entry.name.clone())))
            }
            _ => menu.with(
                &entry.title,
                &best_time(app, &entry.name),
                Action::Play(entry.name.clone().into(), Way::Free),
            ),
        };
    }
    menu.with("Back", "", back)
}

/// Empty if there is none.
pub(super) fn best_time(app: &App, level: &str) -> String {
    app.saves.records.best_time(level).map(format_time).unwrap_or_default()
}
