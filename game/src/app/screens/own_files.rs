//! The models and characters that the player has opened, and the scale of one that is being skated.

use super::files::abridged;
use super::{Action, App, Menu, Screen};
use crate::app::own_files::short_name;
use crate::app::{replays::skating, session::record_name};
use crate::level::Game;
use crate::skate::MODEL_GOALS;
use crate::ui::format_points;
use driftlight_sim::skate::outing::Way;
use std::path::Path;

/// Metres in each of a model's units, with any name that such a unit has.
const SCALES: [(f64, &str); 12] = [
    (0.001, "Millimetres"),
    (0.01, "Centimetres"),
    (0.0254, "Inches"),
    (0.1, ""),
    (0.3048, "Feet"),
    (0.5, ""),
    (0.75, ""),
    (1.0, "Metres"),
    (1.5, ""),
    (2.0, ""),
    (10.0, ""),
    (100.0, ""),
];

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (settings, back) = (&app.saves.settings, Action::Open(Screen::Levels(Game::Skate)));
    let mut menu = Menu::new(
        "Your models",
        "Drop a park or a rigged character on the window",
        Some(back.clone()),
    );
    menu.page.is_wide = true;
    for path in settings.models.keys().chain(&settings.characters) {
        let note =
            match (crate::platform::is_file(Path::new(path)), settings.models.contains_key(path)) {
                (false, _) => "Missing".to_owned(),
                (true, true) => format!("{} / {}", goals_met(app, path), MODEL_GOALS.len()),
                (true, false) => "Rider".to_owned(),
            };
        menu = menu.with(
            &abridged(&short_name(path)),
            &note,
            Action::Open(Screen::OwnFile(path.clone())),
        );
    }
    menu.with("Open a file", "", app.browsing()).with("Back", "", back)
}

pub(super) fn file_menu(app: &App, path: &str) -> Menu<Action> {
    let back = Action::Open(Screen::OwnFiles);
    let mut menu = Menu::new(&abridged(&short_name(path)), path, Some(back.clone()));
    menu.page.is_wide = true;
    if app.saves.settings.models.contains_key(path) {
        let best = app.saves.records.best_score(&records_of(app, path)).map(format_points);
        let goals = format!("{} / {} goals", goals_met(app, path), MODEL_GOALS.len());
        let note = best.map_or(goals.clone(), |best| format!("{goals}  ·  {best}"));
        menu = menu.with("Free skate", "", Action::Play(path.into(), Way::Free)).with(
            "Two-minute run",
            &note,
            Action::Play(path.into(), Way::Run),
        );
    } else {
        menu = menu.with("Ride as this", "", Action::OpenFile(path.into()));
    }
    menu.with("Take off the list", "The file stays", Action::Forget(path.to_owned()))
        .with("Back", "", back)
}

pub(super) fn scale_menu(app: &App) -> Menu<Action> {
    let back = Action::Open(app.home());
    let mut menu = Menu::new("Scale", "Metres in each of the model's units", Some(back.clone()));
    let now = app.session().and_then(|session| session.options.scale).unwrap_or(1.0);
    let better = skating(&app.run).and_then(|mode| mode.better_scale());
    let mut scales: Vec<f64> =
        SCALES.iter().map(|(scale, _)| *scale).chain([now]).chain(better).collect();
    scales.sort_by(f64::total_cmp);
    scales.dedup();
    menu.page.selected =
        scales.iter().position(|scale| *scale == better.unwrap_or(now)).unwrap_or(0);
    for scale in scales {
        let unit = SCALES.iter().find(|(known, _)| *known == scale).map_or("", |(_, unit)| unit);
        let remark = if scale == now {
            "Now"
        } else if Some(scale) == better {
            "Suggested"
        } else {
            ""
        };
        let note: Vec<&str> = [remark, unit].into_iter().filter(|part| !part.is_empty()).collect();
        menu = menu.with(&scale.to_string(), &note.join("  ·  "), Action::Rescale(scale));
    }
    menu.with("Back", "", back)
}

fn records_of(app: &App, model: &str) -> String {
    record_name(model, app.saves.settings.models.get(model).and_then(|setup| setup.scale))
}

fn goals_met(app: &App, model: &str) -> usize {
    let met = app.saves.records.goals(&records_of(app, model));
    MODEL_GOALS.iter().filter(|id| met.contains(**id)).count()
}
