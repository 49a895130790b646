//! What a finished level came to, and what to do next.

use super::pause::with_ways_out;
use super::{Action, App, Menu, Screen};
use crate::app::loading::PARK;
use crate::level::Game;
use crate::mode::Outcome;
use crate::ui::{format_points, format_time};
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (level, way) = app
        .session()
        .map_or(("", Way::Free), |session| (&session.record_name, session.options.way));
    let (Outcome { score, seconds, .. }, status) =
        (app.run.mode().outcome(), app.run.mode().status());
    let (best_score, best_time) =
        (app.saves.records.best_score(level), app.saves.records.best_time(level));
    let (title, best, is_best) = match way {
        Way::Tutorial => return after_the_tutorial(),
        Way::Run => (
            format!("{} points", format_points(score)),
            best_score.map(format_points),
            score > 0 && best_score == Some(score),
        ),
        _ => (format_time(seconds), best_time.map(format_time), best_time == Some(seconds)),
    };
    let tally = if way == Way::Run { "" } else { &status.tally };
    let detail = [status.title.as_str(), tally, if is_best { "Your best yet!" } else { "" }];
    let detail: Vec<&str> = detail.into_iter().filter(|part| !part.is_empty()).collect();
    let mut menu = Menu::new(&title, &detail.join("  ·  "), None);
    // A late push is also "up", which would go round to Quit.
    menu.wraps = false;
    let mut later = app.catalogue.levels_of(app.game()).skip_while(|entry| entry.name != level);
    if let Some(next) = later.nth(1).filter(|next| next.game != Game::Skate) {
        menu = menu.with("Next", &next.title, Action::Play(next.name.clone().into(), Way::Free));
    }
    menu.page.goals = if way == Way::Run { status.goals } else { Vec::new() };
    let best = best.map(|best| format!("Best {best}")).unwrap_or_default();
    with_ways_out(menu.with("Again", &best, Action::Restart), app)
}

fn after_the_tutorial() -> Menu<Action> {
    Menu::new("You can skate", "The park is dark. Each goal that you meet lights a beacon.", None)
        .with("Two-minute run", "", Action::Play(PARK.into(), Way::Run))
        .with("Free skate", "", Action::Play(PARK.into(), Way::Free))
        .with("Title", "", Action::Open(Screen::Title))
}
