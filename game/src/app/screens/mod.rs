//! The screens. Each file makes one's menu from the app as it stands, and changes nothing.

mod book;
mod controls;
mod ending;
mod files;
mod friends;
mod gaps;
mod levels;
mod map;
mod own_files;
mod pause;
mod results;
mod settings;
mod title;
mod wardrobe;
mod ways;

pub(super) use settings::{Setting, cycle};

use super::actions::Action;
use super::friends::partying;
use super::{Activity, App};
use crate::level::Game;
use crate::ui::menu::Menu;
use std::mem::discriminant;
use std::path::PathBuf;

#[derive(Clone, PartialEq)]
pub(super) enum Screen {
    Title,
    /// For skating, this is the map.
    Levels(Game),
    /// The ways to skate one park.
    Ways(String),
    Gaps(String),
    Wardrobe,
    Ending,
    /// A folder to choose a file from.
    Files(PathBuf),
    /// The player's models and characters, and one of them by its path.
    OwnFiles,
    OwnFile(String),
    Scale,
    /// Where friends join, and then choose what to play.
    Lobby,
    Games,
    Pause,
    Book,
    Results,
    Settings,
    Assists,
    Controls(Game),
    /// A control, by its place among its game's.
    Rebind(Game, usize),
    /// With how it is going, once it has taken long enough to be shown.
    Loading(Option<String>),
    Refusal(String),
}

impl App {
    /// A screen that is opened again keeps its selection.
    pub(super) fn open(&mut self, screen: Screen) {
        let home = Action::Open(self.home());
        let mut menu = match &screen {
            Screen::Title => title::menu(self),
            Screen::Files(folder) => files::menu(self, folder),
            Screen::Levels(Game::Skate) => map::menu(self),
            Screen::Gaps(park) => gaps::menu(self, park),
            Screen::Wardrobe => wardrobe::menu(self),
            Screen::Ending => ending::menu(self),
            Screen::Levels(game) => levels::menu(self, *game),
            Screen::Ways(park) => ways::menu(self, park),
            Screen::OwnFiles => own_files::menu(self),
            Screen::OwnFile(path) => own_files::file_menu(self, path),
            Screen::Scale => own_files::scale_menu(self),
            Screen::Lobby => friends::lobby(self),
            Screen::Games => friends::games(self),
            Screen::Pause => partying(&self.run)
                .map_or_else(|| pause::menu(self), |party| friends::pause(self, party)),
            Screen::Book => book::menu(self),
            Screen::Results => {
                partying(&self.run).map_or_else(|| results::menu(self), friends::results)
            }
            Screen::Settings => settings::menu(self),
            Screen::Assists => settings::assists_menu(self),
            Screen::Controls(game) => controls::menu(self, *game),
            Screen::Rebind(game, action) => controls::question(*game, *action),
            Screen::Loading(progress) => Menu::new(
                "Loading",
                progress.as_deref().unwrap_or_default(),
                Some(Action::CancelLoading),
            ),
            Screen::Refusal(cause) => Menu::new("Cannot play this", cause, Some(home.clone()))
                .with("Back", "", home)
                .with("Quit", "", Action::Quit),
        };
        // A page is left by closing it.
        menu.retain(|action| !(crate::platform::IS_BROWSER && matches!(action, Action::Quit)));
        menu.page.selected = match (&self.menu, &screen) {
            (Some((Screen::Rebind(_, action), _)), Screen::Controls(_)) => *action,
            (Some((Screen::Files(left), _)), Screen::Files(_)) => {
                let name = left.file_name().unwrap_or_default();
                menu.page.items.iter().position(|item| *item.label == *name).unwrap_or(0)
            }
            (
                Some((left @ (Screen::Ways(_) | Screen::OwnFiles), _)),
                Screen::Levels(Game::Skate),
            )
            | (Some((left @ Screen::OwnFile(_), _)), Screen::OwnFiles) => menu
                .position(|action| matches!(action, Action::Open(to) if to == left))
                .unwrap_or(0),
            (Some((Screen::Levels(left), _)), Screen::Levels(game)) if left != game => {
                menu.page.selected
            }
            (Some((old, was)), _) if discriminant(old) == discriminant(&screen) => {
                was.page.selected.min(menu.page.items.len().saturating_sub(1))
            }
            // Coming back from a screen selects the way into it.
            (
                Some((
                    left @ (Screen::Settings
                    | Screen::Book
                    | Screen::Gaps(_)
                    | Screen::Wardrobe
                    | Screen::Scale
                    | Screen::Assists
                    | Screen::Controls(_)
                    | Screen::Files(_)),
                    _,
                )),
                _,
            ) if screen != Screen::Assists
                && !matches!(screen, Screen::Controls(_) | Screen::Rebind(..)) =>
            {
                let leads_there = |action: &Action| matches!(action, Action::Open(to) if discriminant(to) == discriminant(left));
                menu.position(leads_there).unwrap_or(0)
            }
            _ => menu.page.selected,
        };
        if let Screen::Files(folder) = &screen {
            self.last_folder = Some(folder.clone());
        }
        self.menu = Some((screen, menu));
    }

    /// The screen that the others are reached from.
    pub(super) fn home(&self) -> Screen {
        match &self.activity {
            Activity::Backdrop => Screen::Title,
            Activity::Level(session) if session.has_results() => Screen::Results,
            _ => Screen::Pause,
        }
    }

    /// Looks for a file where one was last looked for.
    fn browsing(&self) -> Action {
        Action::Open(Screen::Files(
            self.last_folder.clone().unwrap_or_else(crate::platform::first_folder),
        ))
    }

    fn game(&self) -> Game {
        Game::named(self.run.mode().about().name)
    }
}
