//! What a finished level came to, and what to do next.

use super::pause::with_ways_out;
use super::ways::in_words;
use super::{Action, App, Menu, Screen};
use crate::app::loading::FIRST_PARK;
use crate::level::Game;
use crate::mode::Outcome;
use crate::ui::{format_points, format_time};
use driftlight_sim::skate::career::Contest;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App) -> Menu<Action> {
    let (level, way) = app
        .session()
        .map_or(("", Way::Free), |session| (&session.record_name, session.options.way));
    let (Outcome { score, seconds, highlights, .. }, status) =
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
    let (contest, result) =
        if way == Way::Run { (Contest::Score, score as f64) } else { (Contest::Time, seconds) };
    let medal = app
        .catalogue
        .park(level)
        .and_then(|park| app.career().contest(park, contest).0.won(contest, Some(result)));
    let flat = app
        .catalogue
        .levels_of(app.game())
        .find(|entry| entry.name == level && entry.game != Game::Skate);
    let medal = medal
        .or(flat.and_then(|entry| entry.billing.medal(Some(seconds))))
        .filter(|_| app.session().is_some_and(|session| session.is_fair()))
        .map(|medal| format!("{medal} medal"))
        .unwrap_or_default();
    let detail = [
        status.title.as_str(),
        if medal.is_empty() { tally } else { &medal },
        if is_best { "Your best yet!" } else { "" },
    ];
    let detail: Vec<&str> = detail.into_iter().filter(|part| !part.is_empty()).collect();
    let mut menu = Menu::new(&title, &detail.join("  ·  "), None);
    // A late push is also "up", which would go round to Quit.
    menu.wraps = false;
    let mut later = app.catalogue.levels_of(app.game()).skip_while(|entry| entry.name != level);
    if let Some(next) = later.nth(1).filter(|next| next.game != Game::Skate) {
        menu = menu.with("Next", &next.title, Action::Play(next.name.clone().into(), Way::Free));
    }
    menu.page.goals = if way == Way::Run { status.goals } else { Vec::new() };
    if app.game() == Game::Skate {
        let facts = [
            ("Best combo", format_points(highlights.combo_points)),
            ("Longest grind", format!("{:.1} m", highlights.longest_grind)),
            ("Highest air", format!("{:.1} m", highlights.highest_air)),
        ];
        menu.page.facts = facts.map(|(label, value)| (label.to_owned(), value)).into();
        menu.page.facts.extend(nearest(app, level, contest, result));
        if app.career().is_won() && !app.saves.records.ending_seen {
            menu = menu.with("The ending", "", Action::Ending);
        }
    }
    if let Some(medals) =
        flat.filter(|entry| entry.billing.par > 0.0).map(|entry| entry.billing.medals())
    {
        menu.page.facts = [("Gold", medals.gold), ("Silver", medals.silver)]
            .map(|(label, mark)| (label.to_owned(), format_time(mark)))
            .into();
        menu.page
            .facts
            .extend((!tally.is_empty()).then(|| ("This time".to_owned(), tally.to_owned())));
    }
    let best = best.map(|best| format!("Best {best}")).unwrap_or_default();
    with_ways_out(menu.with("Again", &best, Action::Restart), app)
}

/// Of the next medal and the goals that are dark, the one that this attempt came closest to.
fn nearest(app: &App, level: &str, contest: Contest, result: f64) -> Option<(String, String)> {
    let medal = app.catalogue.park(level).and_then(|park| {
        let (medals, best) = app.career().contest(park, contest);
        let (medal, mark) = medals.next(contest, best)?;
        Some((contest.share(result, mark), medal.to_string(), in_words(contest, mark)))
    });
    let goal = app.run.mode().nearest_goal().filter(|_| contest == Contest::Score);
    let goal = goal.map(|(name, [reached, needed])| {
        let progress = if reached > 0 {
            format!("{} / {}", format_points(reached), format_points(needed))
        } else {
            String::new()
        };
        (reached as f64 / needed as f64, name, progress)
    });
    let (_, name, progress) = medal.into_iter().chain(goal).max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((format!("Nearest: {name}"), progress))
}

fn after_the_tutorial() -> Menu<Action> {
    Menu::new("You can skate", "The park is dark. Each goal that you meet lights a beacon.", None)
        .with("Two-minute run", "", Action::Play(FIRST_PARK.into(), Way::Run))
        .with("Free skate", "", Action::Play(FIRST_PARK.into(), Way::Free))
        .with("Title", "", Action::Open(Screen::Title))
}
