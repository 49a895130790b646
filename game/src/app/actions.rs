//! What each choice in a menu does.

use super::friends::Choice;
use super::loading::FIRST_PARK;
use super::screens::{Screen, Setting, cycle};
use super::{Activity, App};
use crate::input::Switch;
use crate::level::Game;
use crate::mode::Options;
use crate::skate::wardrobe::Slot;
use driftlight_sim::skate::outing::Way;
use std::path::PathBuf;

/// A control is given by its place among its game's.
#[derive(Clone)]
pub(super) enum Action {
    Open(Screen),
    Resume,
    Play(PathBuf, Way),
    Ending,
    /// Says why a choice cannot be made.
    Explain(String),
    CancelLoading,
    Restart,
    SkipTutorial,
    EndRun,
    OpenFile(PathBuf),
    /// Takes a model or a character off the list.
    Forget(String),
    Rescale(f64),
    StartHere,
    FindStart,
    Lobby,
    Games,
    Choose(Choice, i32),
    StartParty,
    Rematch,
    /// One rider leaves a game among friends.
    Leave(usize),
    Watch,
    WatchLastRun,
    SaveReplay,
    SaveClip,
    LeaveReplay,
    /// One step up or down.
    Adjust(Setting, i32),
    Change(Slot, i32),
    Bind(Game, usize, Switch),
    ResetControls(Game),
    AskForAFile,
    Quit,
}

impl App {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Open(Screen::Title) => self.go_to_title(),
            Action::Open(screen) => self.open(screen),
            Action::Resume => self.menu = None,
            Action::Play(level, way) => self.play(level, Options { way, ..Options::default() }),
            Action::Ending => self.show_ending(),
            Action::Explain(reason) => self.notices.answer(reason),
            Action::Change(slot, step) => self.change(slot, step),
            Action::CancelLoading => {
                self.loading = None;
                self.act(Action::Open(self.home()));
            }
            Action::Restart => {
                if let Some(session) = self.session() {
                    self.play(session.level.clone(), session.options.clone());
                }
            }
            Action::SkipTutorial => {
                self.saves.records.tutorial_seen = true;
                self.saves.save_records();
                self.open(Screen::Ways(FIRST_PARK.to_owned()));
            }
            Action::EndRun => {
                if let Activity::Level(session) = &mut self.activity {
                    session.end_early(&mut self.run, &mut self.saves);
                }
                self.announce_prizes();
                self.open(Screen::Results);
            }
            Action::OpenFile(file) => self.open_file(file),
            Action::Forget(path) => self.forget(&path),
            Action::Rescale(scale) => self.rescale(scale),
            Action::StartHere => self.move_start(true),
            Action::FindStart => self.move_start(false),
            Action::Lobby => self.open_lobby(true),
            Action::Games => self.open_games(),
            Action::Choose(choice, step) => self.choose(choice, step),
            Action::StartParty => self.start_party(),
            Action::Rematch => self.rematch(),
            Action::Leave(rider) => self.leave_party(rider),
            Action::Watch => self.watch_this_ride(),
            Action::WatchLastRun => self.watch_last_run(),
            Action::SaveReplay => self.save_replay(),
            Action::SaveClip => self.start_clip(),
            Action::LeaveReplay => self.leave_replay(),
            Action::Adjust(setting, step) => self.adjust(setting, step),
            Action::Bind(game, action, switch) => self.bind(game, action, switch),
            Action::ResetControls(game) => {
                self.saves.settings.controls.reset(game.mode().actions);
                self.commit_settings(Screen::Controls(game));
            }
            Action::AskForAFile => crate::platform::page::ask_for_a_file(),
            Action::Quit => self.is_quitting = true,
        }
    }

    fn adjust(&mut self, setting: Setting, step: i32) {
        setting.adjust(&mut self.saves.settings, step, &self.library);
        if !self.is_in_level() && matches!(setting, Setting::Rider | Setting::Stance) {
            self.load_backdrop();
        } else if self.is_in_level() && !self.is_scripted() {
            self.run.mode_mut().adjust(&self.saves.settings);
        }
        let screen = self.menu.as_ref().map(|(screen, _)| screen.clone());
        self.commit_settings(screen.unwrap_or(Screen::Settings));
    }

    /// To the next that is owned, or the one before.
    fn change(&mut self, slot: Slot, step: i32) {
        let owned = slot.rewards().filter(|reward| self.career().owns(reward));
        let choices: Vec<String> =
            [""].into_iter().chain(owned.map(|reward| reward.name)).map(str::to_owned).collect();
        let mut worn = slot.of(&mut self.career().wear()).clone();
        cycle(&mut worn, &choices, step);
        *slot.of(&mut self.saves.settings.wear) = worn;
        self.commit_settings(Screen::Wardrobe);
    }

    fn bind(&mut self, game: Game, action: usize, switch: Switch) {
        let (actions, controls) = (game.mode().actions, &mut self.saves.settings.controls);
        if switch.can_be_bound()
            && let Err(owner) = controls.bind(actions, actions[action], switch)
        {
            self.notices.answer(format!(
                "{} is all that does {owner}. Change that first.",
                self.devices.name_of(switch)
            ));
        }
        self.commit_settings(Screen::Controls(game));
    }

    /// A change takes effect, and is saved, at once.
    fn commit_settings(&mut self, screen: Screen) {
        self.saves.save_settings();
        self.devices.remaps = self.saves.settings.controls.clone();
        let wear = self.career().wear();
        for run in self.book.iter_mut().chain([&mut self.run]) {
            run.mode_mut().dress(&wear);
        }
        self.prizes = self.career().prizes();
        self.open(screen);
    }
}
