//! A game's keys and buttons, and asking for a new one.

use super::{Action, App, Menu, Screen};
use crate::level::Game;

pub(super) fn menu(app: &App, game: Game) -> Menu<Action> {
    let (back, next) = (Action::Open(Screen::Settings), game.next());
    let mut menu = Menu::new(&format!("{} controls", game.label()), "", Some(back.clone()));
    for (index, action) in game.mode().actions.iter().enumerate() {
        let [key, button] = [false, true].map(|on_pad| app.devices.label(action, on_pad));
        menu = menu.with(
            action.label,
            &format!("{key}  ·  {button}"),
            Action::Open(Screen::Rebind(game, index)),
        );
    }
    menu.with("Reset these", "", Action::ResetControls(game))
        .with(&format!("{} controls", next.label()), "", Action::Open(Screen::Controls(next)))
        .with("Back", "", back)
}

pub(super) fn question(game: Game, action: usize) -> Menu<Action> {
    let how = "Press a key, a gamepad button or the mouse button. Esc or Start keeps it as it is.";
    Menu::new(game.mode().actions[action].label, how, None)
}
