//! The pages of settings and controls. A change takes effect, and is saved, at once.

use super::Front;
use super::modes::Game;
use super::pages::{Action, Screen};
use crate::controls::{self, Switch};
use crate::saves::Quality;
use crate::window::menu::Menu;

const QUALITIES: [Option<Quality>; 4] =
    [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
const RENDER_SCALES: [Option<u32>; 5] = [None, Some(35), Some(50), Some(75), Some(100)];

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Rider,
    Stance,
    Music,
    Effects,
    FullScreen,
    Quality,
    RenderScale,
    PerfectBalance,
    NoBails,
    SlowerTime,
    NoShake,
}

impl Front {
    pub(super) fn settings_page(&self, is_assists: bool) -> Menu<Action> {
        use Setting::*;
        let (back, add) = (
            if is_assists { Action::Open(Screen::Settings) } else { self.home() },
            |menu, setting| self.with_setting(menu, setting),
        );
        let menu = if is_assists {
            [PerfectBalance, NoBails, SlowerTime, NoShake].into_iter().fold(
                Menu::new("Assists", "Goals and records still count.", Some(back.clone())),
                add,
            )
        } else {
            let menu = [Music, Effects, Stance, FullScreen, Quality, RenderScale]
                .into_iter()
                .fold(Menu::new("Settings", "", Some(back.clone())), add);
            let mode = self.game();
            menu.with("Assists", "", Action::Open(Screen::Assists)).with(
                "Controls",
                "",
                Action::Open(Screen::Controls(mode)),
            )
        };
        menu.with("Back", "", back)
    }

    pub(super) fn with_setting(&self, menu: Menu<Action>, setting: Setting) -> Menu<Action> {
        let settings = &self.saves.settings;
        let (on, percent) = (
            |is_on: bool| if is_on { "On" } else { "Off" }.to_owned(),
            |value: u32| format!("{value}%"),
        );
        let (label, value) = match setting {
            Setting::Rider => (
                "Rider",
                settings
                    .rider
                    .chars()
                    .enumerate()
                    .map(|(at, letter)| if at == 0 { letter.to_ascii_uppercase() } else { letter })
                    .collect(),
            ),
            Setting::Stance => (
                "Stance",
                format!(
                    "{}{}",
                    if settings.goofy { "Goofy" } else { "Regular" },
                    if self.is_in_level() { ", on restart" } else { "" }
                ),
            ),
            Setting::Music => ("Music", percent(settings.music)),
            Setting::Effects => ("Sound effects", percent(settings.effects)),
            Setting::FullScreen => ("Full screen", on(settings.full_screen)),
            Setting::Quality => (
                "Quality",
                settings.quality.map_or("Automatic".to_owned(), |quality| format!("{quality:?}")),
            ),
            Setting::RenderScale => {
                ("Render scale", settings.render_scale.map_or("Automatic".to_owned(), percent))
            }
            Setting::PerfectBalance => ("Perfect balance", on(settings.perfect_balance)),
            Setting::NoBails => ("No bails", on(settings.no_bails)),
            Setting::SlowerTime => ("Slower time", on(settings.slower_time)),
            Setting::NoShake => ("No camera shake", on(settings.no_shake)),
        };
        menu.with_value(label, &value, [-1, 1].map(|step| Action::Adjust(setting, step)))
    }

    pub(super) fn adjust(&mut self, setting: Setting, step: i32) {
        let settings = &mut self.saves.settings;
        match setting {
            Setting::Rider => cycle(&mut settings.rider, &self.library.riders(), step),
            Setting::Stance => settings.goofy ^= true,
            Setting::Music => turn(&mut settings.music, step),
            Setting::Effects => turn(&mut settings.effects, step),
            Setting::FullScreen => settings.full_screen ^= true,
            Setting::Quality => cycle(&mut settings.quality, &QUALITIES, step),
            Setting::RenderScale => cycle(&mut settings.render_scale, &RENDER_SCALES, step),
            Setting::PerfectBalance => settings.perfect_balance ^= true,
            Setting::NoBails => settings.no_bails ^= true,
            Setting::SlowerTime => settings.slower_time ^= true,
            Setting::NoShake => settings.no_shake ^= true,
        }
        if !self.is_in_level() && matches!(setting, Setting::Rider | Setting::Stance) {
            self.show_backdrop();
        } else if !self.run.is_scripted() {
            self.run.show().adjust(&self.saves.settings);
        }
        self.menu
            .as_ref()
            .map(|(screen, _)| screen.clone())
            .into_iter()
            .for_each(|screen| self.commit(screen));
    }

    pub(super) fn controls_page(&self, mode: Game) -> Menu<Action> {
        let (back, next) = (Action::Open(Screen::Settings), mode.next());
        let add = |menu: Menu<Action>, (index, action): (usize, &&controls::Action)| {
            let [key, button] =
                [false, true].map(|on_pad| self.saves.settings.controls.label(action, on_pad));
            menu.with(
                action.label,
                &format!("{key}  ·  {button}"),
                Action::Open(Screen::Rebind(mode, index)),
            )
        };
        let menu = mode
            .actions()
            .iter()
            .enumerate()
            .fold(Menu::new(&format!("{} controls", mode.label()), "", Some(back.clone())), add);
        menu.with("Reset these", "", Action::ResetControls(mode))
            .with(&format!("{} controls", next.label()), "", Action::Open(Screen::Controls(next)))
            .with("Back", "", back)
    }

    pub(super) fn rebind_page(mode: Game, action: usize) -> Menu<Action> {
        Menu::new(
            mode.actions()[action].label,
            "Press a key, a gamepad button or the mouse button. Esc or Start keeps it as it is.",
            None,
        )
    }

    pub(super) fn bind(&mut self, mode: Game, action: usize, switch: Switch) {
        let (actions, controls) = (mode.actions(), &mut self.saves.settings.controls);
        if switch.can_be_bound()
            && let Err(owner) = controls.bind(actions, actions[action], switch)
        {
            self.tell([format!("{} is all that does {owner}. Change that first.", switch.label())]);
        }
        self.commit(Screen::Controls(mode));
    }

    pub(super) fn reset_controls(&mut self, mode: Game) {
        self.saves.settings.controls.reset(mode.actions());
        self.commit(Screen::Controls(mode));
    }

    fn commit(&mut self, screen: Screen) {
        self.devices.remaps = self.saves.settings.controls.clone();
        self.saves.save_settings();
        self.open(screen);
    }
}

/// A volume stops at its ends, or one step below silence would be the loudest.
fn turn(percent: &mut u32, step: i32) {
    *percent = percent.saturating_add_signed(10 * step).min(100);
}

fn cycle<Value: Clone + PartialEq>(value: &mut Value, choices: &[Value], step: i32) {
    let at = choices.iter().position(|choice| choice == value).map_or(0, |at| at as i32 + step);
    if let Some(next) = choices.get(at.rem_euclid(choices.len().max(1) as i32) as usize) {
        *value = next.clone();
    }
}
