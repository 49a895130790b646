//! The ways to skate one park, with its goals and medals beside them.

use super::{Action, App, Menu, Screen};
use crate::app::career::Career;
use crate::app::loading::FIRST_PARK;
use crate::level::{Entry, Game};
use crate::ui::{GoalLine, format_points, format_time};
use driftlight_sim::skate::career::Contest;
use driftlight_sim::skate::outing::Way;

pub(super) fn menu(app: &App, name: &str) -> Menu<Action> {
    let (career, back) = (app.career(), Action::Open(Screen::Levels(Game::Skate)));
    let mut menu = Menu::new(name, "", Some(back.clone()));
    if let Some(park) = app.catalogue.park(name) {
        menu.page.title.clone_from(&park.title);
        menu.page.detail = match app.saves.records.old_best_score(name) {
            Some(old) => format!("Best run by the old scoring: {}", format_points(old)),
            None => park.details.as_ref().map(|details| details.motto.clone()).unwrap_or_default(),
        };
        for way in &park.ways {
            let (label, best) = match way {
                Way::Run => ("Two-minute run", best(&career, park, Contest::Score)),
                Way::Trial => ("Time trial", best(&career, park, Contest::Time)),
                _ => ("Free skate", String::new()),
            };
            menu = menu.with(label, &best, Action::Play(name.into(), *way));
        }
        if !park.gaps.is_empty() {
            let found = format!("{} / {}", career.gaps_found(park), park.gaps.len());
            menu = menu.with("Gaps", &found, Action::Open(Screen::Gaps(name.to_owned())));
        }
        let goals = park.goals.iter().zip(career.goals_met(park));
        let line = |(name, is_met)| GoalLine { name, progress: String::new(), is_met };
        menu.page.goals = goals.map(|(goal, is_met)| line((goal.name.clone(), is_met))).collect();
        for (label, contest) in [("Run", Contest::Score), ("Trial", Contest::Time)] {
            let (medals, best) = career.contest(park, contest);
            let next = |(medal, mark)| (format!("{label}: {medal}"), in_words(contest, mark));
            menu.page.facts.extend(medals.next(contest, best).map(next));
        }
    }
    menu.with("Tutorial", "", Action::Play(FIRST_PARK.into(), Way::Tutorial)).with("Back", "", back)
}

pub(super) fn in_words(contest: Contest, result: f64) -> String {
    match contest {
        Contest::Score => format_points(result as u64),
        Contest::Time => format_time(result),
    }
}

/// With its medal. Empty if there is none.
fn best(career: &Career, park: &Entry, contest: Contest) -> String {
    let (medals, best) = career.contest(park, contest);
    let medal = medals.won(contest, best).map(|medal| format!("{medal}  ·  ")).unwrap_or_default();
    best.map(|best| medal + &in_words(contest, best)).unwrap_or_default()
}
