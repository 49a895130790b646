//! The menu over a level or a replay.

use super::Activity;
use super::{Action, App, Menu, Screen};
use crate::app::{clip, replays::watched};
use crate::level::Game;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App) -> Menu<Action> {
    let menu = Menu::new("Paused", "", Some(Action::Resume)).with("Resume", "", Action::Resume);
    let mut menu = match &app.activity {
        Activity::Replay { left: None, .. } | Activity::Backdrop => {
            return with_clip(menu, app).with("Title", "", Action::LeaveReplay).with(
                "Quit",
                "",
                Action::Quit,
            );
        }
        Activity::Replay { unsaved, .. } => {
            let menu = if unsaved.is_some() {
                menu.with("Save replay", "", Action::SaveReplay)
            } else {
                menu
            };
            return with_clip(menu, app).with("Leave replay", "", Action::LeaveReplay);
        }
        Activity::Level(session) => match session.options.way {
            Way::Tutorial => menu.with("Skip the tutorial", "", Action::SkipTutorial),
            Way::Run => {
                menu.with("Restart", "", Action::Restart).with("End run", "", Action::EndRun)
            }
            _ => menu.with("Restart", "", Action::Restart),
        },
    };
    if let Some(session) = app.session().filter(|session| !session.is_scripted())
        && let Some(setup) =
            session.model.as_ref().and_then(|model| app.saves.settings.models.get(model))
    {
        let scale = session.options.scale.unwrap_or(1.0).to_string();
        menu = menu.with("Scale", &scale, Action::Open(Screen::Scale)).with(
            "Start from here",
            "",
            Action::StartHere,
        );
        if setup.start.is_some() {
            menu = menu.with("Find a start", "", Action::FindStart);
        }
    }
    menu.page.goals = app.run.mode().status().goals;
    with_ways_out(menu, app)
}

fn with_clip(menu: Menu<Action>, app: &App) -> Menu<Action> {
    let Some(viewer) = watched(&app.run) else { return menu };
    menu.with("Save clip", &clip::describe(viewer.trimmed_ticks()), Action::SaveClip)
}

pub(super) fn with_ways_out(mut menu: Menu<Action>, app: &App) -> Menu<Action> {
    let game = app.game();
    if game == Game::Skate && !app.is_scripted() {
        menu = menu.with("Trick book", "", Action::Open(Screen::Book)).with(
            "Watch replay",
            "",
            Action::Watch,
        );
        if app.last_run.is_some() {
            menu = menu.with("Watch the run before", "", Action::WatchLastRun);
        }
    }
    if let Some(park) = app.session().and_then(|session| app.catalogue.park(&session.record_name)) {
        menu = menu.with("Ways to skate", "", Action::Open(Screen::Ways(park.name.clone())));
    }
    if let Some(model) =
        app.session().and_then(|session| session.model.clone()).filter(|_| !app.is_scripted())
    {
        menu = menu.with("Ways to skate", "", Action::Open(Screen::OwnFile(model)));
    }
    let levels = if game == Game::Skate { "Map" } else { "Levels" };
    menu.with(levels, "", Action::Open(Screen::Levels(game)))
        .with("Settings", "", Action::Open(Screen::Settings))
        .with("Title", "", Action::Open(Screen::Title))
        .with("Quit", "", Action::Quit)
}
