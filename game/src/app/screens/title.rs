//! The title, which stands to one side of the pilot's lap.

use super::{Action, App, Menu, Screen, Setting};
use crate::app::loading::FIRST_PARK;
use crate::level::Game;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App) -> Menu<Action> {
    let mut menu = Menu::new("Driftlight", "", None);
    for game in Game::ALL {
        let is_first_time = game == Game::Skate
            && !app.saves.records.tutorial_seen
            && app.library.shipped_path(FIRST_PARK).is_some();
        let action = if is_first_time {
            Action::Play(FIRST_PARK.into(), Way::Tutorial)
        } else {
            Action::Open(Screen::Levels(game))
        };
        menu = menu.with(&game.label(), game.motto(), action);
    }
    menu = menu.with("Friends", "Up to four, or against the pilot", Action::Lobby);
    menu.page.is_showcase = true;
    Setting::Rider
        .add_to(menu, app)
        .with("Wardrobe", "", Action::Open(Screen::Wardrobe))
        .with("Open a file", "A park, a rider or a replay", app.browsing())
        .with("Settings", "", Action::Open(Screen::Settings))
        .with("Quit", "", Action::Quit)
}
