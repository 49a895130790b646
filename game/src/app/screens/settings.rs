//! The settings and the assists: how each is shown, and what a step does to it.

use super::{Action, App, Menu, Screen};
use crate::app::own_files::short_name;
use crate::render::Quality;
use crate::saves::Settings;
use crate::scene::Library;

const QUALITIES: [Option<Quality>; 4] =
    [None, Some(Quality::Low), Some(Quality::Medium), Some(Quality::High)];
const RENDER_SCALES: [Option<u32>; 5] = [None, Some(35), Some(50), Some(75), Some(100)];

#[derive(Clone, Copy, PartialEq)]
pub(in crate::app) enum Setting {
    Rider,
    Stance,
    Music,
    Effects,
    Rumble,
    FullScreen,
    Quality,
    RenderScale,
    EverythingOpen,
    PerfectBalance,
    NoBails,
    SlowerTime,
    NoShake,
}

pub(super) fn menu(app: &App) -> Menu<Action> {
    use Setting::*;
    let back = Action::Open(app.home());
    let settings =
        [Music, Effects, Rumble, Stance, FullScreen, Quality, RenderScale, EverythingOpen];
    settings
        .into_iter()
        // The page has a button for it, as only a click on the page may ask.
        .filter(|setting| !(crate::platform::IS_BROWSER && matches!(setting, FullScreen)))
        .fold(
            Menu::new(
                "Settings",
                if app.is_in_level() { "A new stance waits for a restart" } else { "" },
                Some(back.clone()),
            ),
            |menu, setting| setting.add_to(menu, app),
        )
        .with("Assists", "", Action::Open(Screen::Assists))
        .with("Controls", "", Action::Open(Screen::Controls(app.game())))
        .with("Back", "", back)
}

pub(super) fn assists_menu(app: &App) -> Menu<Action> {
    use Setting::*;
    let back = Action::Open(Screen::Settings);
    let menu = Menu::new("Assists", "Goals and records still count.", Some(back.clone()));
    [PerfectBalance, NoBails, SlowerTime, NoShake]
        .into_iter()
        .fold(menu, |menu, setting| setting.add_to(menu, app))
        .with("Back", "", back)
}

impl Setting {
    pub(super) fn add_to(self, menu: Menu<Action>, app: &App) -> Menu<Action> {
        let settings = &app.saves.settings;
        let (on, percent) = (
            |is_on: bool| if is_on { "On" } else { "Off" }.to_owned(),
            |value: u32| format!("{value}%"),
        );
        let (label, value) = match self {
            Self::Rider => {
                ("Rider", short_name(&settings.rider_among(&settings.riders(app.library.riders()))))
            }
            Self::Stance => ("Stance", if settings.goofy { "Goofy" } else { "Regular" }.to_owned()),
            Self::Music => ("Music", percent(settings.music)),
            Self::Effects => ("Sound effects", percent(settings.effects)),
            Self::Rumble => ("Rumble", on(settings.rumble)),
            Self::FullScreen => ("Full screen", on(settings.full_screen)),
            Self::Quality => (
                "Quality",
                settings.quality.map_or("Automatic".to_owned(), |quality| format!("{quality:?}")),
            ),
            Self::RenderScale => {
                ("Render scale", settings.render_scale.map_or("Automatic".to_owned(), percent))
            }
            Self::EverythingOpen => ("Open everything", on(settings.everything_open)),
            Self::PerfectBalance => ("Perfect balance", on(settings.perfect_balance)),
            Self::NoBails => ("No bails", on(settings.no_bails)),
            Self::SlowerTime => ("Slower time", on(settings.slower_time)),
            Self::NoShake => ("No camera shake", on(settings.no_shake)),
        };
        menu.with_value(label, &value, [-1, 1].map(|step| Action::Adjust(self, step)))
    }

    pub fn adjust(self, settings: &mut Settings, step: i32, library: &Library) {
        match self {
            Self::Rider => {
                let riders = settings.riders(library.riders());
                settings.rider = settings.rider_among(&riders);
                cycle(&mut settings.rider, &riders, step)
            }
            Self::Stance => settings.goofy ^= true,
            Self::Music => turn(&mut settings.music, step),
            Self::Effects => turn(&mut settings.effects, step),
            Self::Rumble => settings.rumble ^= true,
            Self::FullScreen => settings.full_screen ^= true,
            Self::Quality => cycle(&mut settings.quality, &QUALITIES, step),
            Self::RenderScale => cycle(&mut settings.render_scale, &RENDER_SCALES, step),
            Self::EverythingOpen => settings.everything_open ^= true,
            Self::PerfectBalance => settings.perfect_balance ^= true,
            Self::NoBails => settings.no_bails ^= true,
            Self::SlowerTime => settings.slower_time ^= true,
            Self::NoShake => settings.no_shake ^= true,
        }
    }
}

/// A volume stops at its ends, or one step below silence would be the loudest.
fn turn(percent: &mut u32, step: i32) {
    *percent = percent.saturating_add_signed(10 * step).min(100);
}

pub(in crate::app) fn cycle<Value: Clone + PartialEq>(
    value: &mut Value,
    choices: &[Value],
    step: i32,
) {
    let at = choices.iter().position(|choice| choice == value).map_or(0, |at| at as i32 + step);
    if let Some(next) = choices.get(at.rem_euclid(choices.len().max(1) as i32) as usize) {
        *value = next.clone();
    }
}
