//! The menus: what each offers, and what each choice does.

use super::levels::{Entry, PARK};
use super::options::Setting;
use super::{CURTAIN, Front, Playing, Showing};
use crate::Options;
use crate::controls::Switch;
use crate::mode::{GoalLine, format_points, format_time};
use crate::window::menu::Menu;
use driftlight_sim::skate::outing::Way;
use std::mem::discriminant;
use std::path::PathBuf;

/// Each mode's name in traces, its label and what the title page says of it.
pub const MODES: [(&str, &str, &str); 3] = [
    ("skate", "Skate", "Bring back the light"),
    ("blob", "Blob", "Paint and dodge"),
    ("tongue", "Tongue", "Swing and bounce"),
];

/// A mode is given by its place in `MODES`, and a control by its place among that mode's.
#[derive(Clone, PartialEq)]
pub enum Screen {
    Title,
    Levels(usize),
    /// The ways to skate one park.
    Ways(String),
    Pause,
    Results,
    Settings,
    Assists,
    Controls(usize),
    Rebind(usize, usize),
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
    Bind(usize, usize, Switch),
    ResetControls(usize),
    Quit,
}

impl Front {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(screen) => {
                if screen == Screen::Title
                    && (self.is_in_level() || self.run.game().name().is_empty())
                {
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
                self.run.show().replay().into_iter().for_each(|replay| self.watch(Ok(replay)))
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

    pub(super) fn way(&self) -> Way {
        self.playing().map(|playing| playing.options.way).unwrap_or_default()
    }

    pub(super) fn with_ways_out(&self, mut menu: Menu<Action>) -> Menu<Action> {
        let mode = MODES.iter().position(|(name, ..)| *name == self.run.game().name()).unwrap_or(0);
        if mode == 0 && !self.run.is_scripted() {
            menu = menu.with("Watch replay", "", Action::Watch);
        }
        let (label, screen) = if mode == 0 {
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
        match self.levels_of("skate").collect::<Vec<_>>()[..] {
            [only] => Screen::Ways(only.name.clone()),
            _ => Screen::Levels(0),
        }
    }

    fn title_page(&self) -> Menu<Action> {
        let mut menu = Menu::new("Driftlight", "", None);
        for (mode, (_, label, about)) in MODES.into_iter().enumerate() {
            let action = match mode {
                0 if self.saves.records.tutorial_seen => Action::Open(self.skate_screen()),
                0 => Action::Play(PARK.into(), Way::Tutorial),
                _ => Action::Open(Screen::Levels(mode)),
            };
            menu = menu.with(label, about, action);
        }
        menu.page.aside = true;
        self.with_setting(menu, Setting::Rider)
            .with("Settings", "", Action::Open(Screen::Settings))
            .with("Quit", "", Action::Quit)
    }

    fn levels_page(&self, mode: usize) -> Menu<Action> {
        let (name, label, about) = MODES[mode];
        let add = |menu: Menu<Action>, entry: &Entry| match mode {
            0 => menu.with(&entry.title, "", Action::Open(Screen::Ways(entry.name.clone()))),
            _ => menu.with(
                &entry.title,
                &self.best_time(&entry.name),
                Action::Play(entry.name.clone().into(), Way::Free),
            ),
        };
        self.levels_of(name).fold(Menu::new(label, about, Some(self.home())), add).with(
            "Back",
            "",
            self.home(),
        )
    }

    fn ways_page(&self, name: &str) -> Menu<Action> {
        let (records, mut menu) = (&self.saves.records, Menu::new("Skate", "", Some(self.home())));
        for entry in self.levels_of("skate").filter(|entry| entry.name == name) {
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
            (Showing::Replay(None), _) => {
                return menu.with("Title", "", Action::LeaveReplay).with("Quit", "", Action::Quit);
            }
            (Showing::Replay(_), _) => {
                return menu.with("Save replay", "", Action::SaveReplay).with(
                    "Leave replay",
                    "",
                    Action::LeaveReplay,
                );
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

    fn save_replay(&mut self) {
        let Showing::Replay(Some(left)) = &mut self.showing else { return };
        let saved = left
            .0
            .show()
            .replay()
            .zip(self.saves.data_path("replays"))
            .map(|(replay, folder)| replay.save_in(&folder));
        self.notices.clear();
        self.tell([match saved {
            Some(Ok(path)) => format!("Saved as {}", path.display()),
            Some(Err(error)) => error.to_string(),
            None => "There is no user folder to save it in.".to_owned(),
        }]);
    }
}
