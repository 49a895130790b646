//! The menus: what each offers, and what each choice does.

use super::levels::{Entry, PARK};
use super::modes::Game;
use super::options::Setting;
use super::replays::replay_of;
use super::{CURTAIN, Front, Playing, Showing};
use crate::Options;
use crate::controls::Switch;
use crate::mode::{GoalLine, format_points, format_time};
use crate::window::menu::Menu;
use driftlight_sim::skate::outing::Way;
use std::mem::discriminant;
use std::path::PathBuf;

/// A control is given by its place among its game's.
#[derive(Clone, PartialEq)]
pub enum Screen {
    Title,
    Levels(Game),
    /// The ways to skate one park.
    Ways(String),
    Pause,
    Results,
    Settings,
    Assists,
    Controls(Game),
    Rebind(Game, usize),
    Loading(String),
    Refusal(String),
}

#[derive(Clone)]
pub enum Action {
    Open(Screen),
    Resume,
    Play(PathBuf, Way),
    Restart,
    SkipTutorial,
    EndRun,
    Watch,
    SaveReplay,
    LeaveReplay,
    /// One step up or down.
    Adjust(Setting, i32),
    Bind(Game, usize, Switch),
    ResetControls(Game),
    Quit,
}

impl Front {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(screen) => {
                if screen == Screen::Title && (self.is_in_level() || self.run.is_blank()) {
                    self.show_backdrop();
                }
                self.open(screen);
            }
            Action::Resume => self.menu = None,
            Action::Play(level, way) => self.play(level, Options { way, ..Options::default() }),
            Action::Restart => self
                .playing()
                .map(|playing| (playing.level.clone(), playing.options.clone()))
                .into_iter()
                .for_each(|(level, options)| self.play(level, options)),
            Action::SkipTutorial => {
                self.saves.records.tutorial_seen = true;
                self.saves.save_records();
                self.open(Screen::Ways(PARK.to_owned()));
            }
            Action::EndRun => {
                self.keep_result();
                if let Showing::Level(playing) = &mut self.showing {
                    playing.ticks_finished = CURTAIN;
                }
                self.open(Screen::Results);
            }
            Action::Watch => {
                replay_of(&mut self.run).into_iter().for_each(|replay| self.watch(Ok(replay), true))
            }
            Action::SaveReplay => self.save_replay(),
            Action::LeaveReplay => self.leave_replay(),
            Action::Adjust(setting, step) => self.adjust(setting, step),
            Action::Bind(mode, action, switch) => self.bind(mode, action, switch),
            Action::ResetControls(mode) => self.reset_controls(mode),
            Action::Quit => self.quitting = true,
        }
    }

    /// A page that is opened again keeps its selection.
    pub(super) fn open(&mut self, screen: Screen) {
        let mut menu = match &screen {
            Screen::Title => self.title_page(),
            Screen::Levels(mode) => self.levels_page(*mode),
            Screen::Ways(name) => self.ways_page(name),
            Screen::Pause => self.pause_page(),
            Screen::Results => self.results_page(),
            Screen::Settings | Screen::Assists => self.settings_page(screen == Screen::Assists),
            Screen::Controls(mode) => self.controls_page(*mode),
            Screen::Rebind(mode, action) => Self::rebind_page(*mode, *action),
            Screen::Loading(progress) => Menu::new("Loading", progress, None),
            Screen::Refusal(cause) => Menu::new("Cannot play this", cause, Some(self.home()))
                .with("Back", "", self.home())
                .with("Quit", "", Action::Quit),
        };
        menu.page.selected = match (&self.menu, &screen) {
            (Some((Screen::Rebind(_, action), _)), Screen::Controls(_)) => *action,
            (Some((old, was)), _) if discriminant(old) == discriminant(&screen) => {
                was.page.selected.min(menu.page.items.len().saturating_sub(1))
            }
            _ => 0,
        };
        self.menu = Some((screen, menu));
    }

    /// Leads to the page that the others are reached from.
    pub(super) fn home(&self) -> Action {
        let is_finished = self.playing().is_some_and(|playing| playing.ticks_finished >= CURTAIN);
        Action::Open(match self.showing {
            Showing::Backdrop => Screen::Title,
            _ if is_finished => Screen::Results,
            _ => Screen::Pause,
        })
    }

    pub(super) fn playing(&self) -> Option<&Playing> {
        if let Showing::Level(playing) = &self.showing { Some(playing) } else { None }
    }

    pub(super) fn game(&self) -> Game {
        Game::named(self.run.game().name())
    }

    pub(super) fn way(&self) -> Way {
        self.playing().map(|playing| playing.options.way).unwrap_or_default()
    }

    pub(super) fn with_ways_out(&self, mut menu: Menu<Action>) -> Menu<Action> {
        let mode = self.game();
        if mode == Game::Skate && !self.run.is_scripted() {
            menu = menu.with("Watch replay", "", Action::Watch);
        }
        let (label, screen) = if mode == Game::Skate {
            ("Ways to skate", self.skate_screen())
        } else {
            ("Levels", Screen::Levels(mode))
        };
        menu.with(label, "", Action::Open(screen))
            .with("Settings", "", Action::Open(Screen::Settings))
            .with("Title", "", Action::Open(Screen::Title))
            .with("Quit", "", Action::Quit)
    }

    fn skate_screen(&self) -> Screen {
        match self.levels_of(Game::Skate).collect::<Vec<_>>()[..] {
            [only] => Screen::Ways(only.name.clone()),
            _ => Screen::Levels(Game::Skate),
        }
    }

    fn title_page(&self) -> Menu<Action> {
        let mut menu = Menu::new("Driftlight", "", None);
        for mode in Game::ALL {
            let action = match mode {
                Game::Skate if self.saves.records.tutorial_seen => {
                    Action::Open(self.skate_screen())
                }
                Game::Skate => Action::Play(PARK.into(), Way::Tutorial),
                _ => Action::Open(Screen::Levels(mode)),
            };
            menu = menu.with(&mode.label(), mode.about(), action);
        }
        menu.page.aside = true;
        self.with_setting(menu, Setting::Rider)
            .with("Settings", "", Action::Open(Screen::Settings))
            .with("Quit", "", Action::Quit)
    }

    fn levels_page(&self, mode: Game) -> Menu<Action> {
        let add = |menu: Menu<Action>, entry: &Entry| match mode {
            Game::Skate => {
                menu.with(&entry.title, "", Action::Open(Screen::Ways(entry.name.clone())))
            }
            _ => menu.with(
                &entry.title,
                &self.best_time(&entry.name),
                Action::Play(entry.name.clone().into(), Way::Free),
            ),
        };
        self.levels_of(mode)
            .fold(Menu::new(&mode.label(), mode.about(), Some(self.home())), add)
            .with("Back", "", self.home())
    }

    fn ways_page(&self, name: &str) -> Menu<Action> {
        let (records, mut menu) = (&self.saves.records, Menu::new("Skate", "", Some(self.home())));
        for entry in self.levels_of(Game::Skate).filter(|entry| entry.name == name) {
            for way in &entry.ways {
                let (label, best) = match way {
                    Way::Run => (
                        "Two-minute run",
                        records
                            .best_scores
                            .get(name)
                            .copied()
                            .map(format_points)
                            .unwrap_or_default(),
                    ),
                    Way::Trial => ("Time trial", self.best_time(name)),
                    _ => ("Free skate", String::new()),
                };
                menu = menu.with(label, &best, Action::Play(name.into(), *way));
            }
            let is_met =
                |goal: &String| records.goals.get(name).is_some_and(|met| met.contains(goal));
            menu.page.goals = entry
                .goals
                .iter()
                .map(|goal| GoalLine {
                    name: goal.clone(),
                    progress: String::new(),
                    is_met: is_met(goal),
                })
                .collect();
        }
        menu.with("Tutorial", "", Action::Play(PARK.into(), Way::Tutorial)).with(
            "Back",
            "",
            self.home(),
        )
    }

    fn pause_page(&mut self) -> Menu<Action> {
        let menu = Menu::new("Paused", "", Some(Action::Resume)).with("Resume", "", Action::Resume);
        let mut menu = match (&self.showing, self.way()) {
            (Showing::Replay { left: None, .. }, _) => {
                return menu.with("Title", "", Action::LeaveReplay).with("Quit", "", Action::Quit);
            }
            (Showing::Replay { is_of_left, .. }, _) => {
                let menu = if *is_of_left {
                    menu.with("Save replay", "", Action::SaveReplay)
                } else {
                    menu
                };
                return menu.with("Leave replay", "", Action::LeaveReplay);
            }
            (_, Way::Tutorial) => menu.with("Skip the tutorial", "", Action::SkipTutorial),
            (_, Way::Run) => {
                menu.with("Restart", "", Action::Restart).with("End run", "", Action::EndRun)
            }
            _ => menu.with("Restart", "", Action::Restart),
        };
        menu.page.goals = self.run.show().status().map(|status| status.goals).unwrap_or_default();
        self.with_ways_out(menu)
    }

    fn best_time(&self, level: &str) -> String {
        self.saves.records.best_times.get(level).copied().map(format_time).unwrap_or_default()
    }
}
