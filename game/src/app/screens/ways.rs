//! The ways to skate one park, with its goals beside them.

use super::{Action, App, Menu, levels};
use crate::app::loading::PARK;
use crate::level::Game;
use crate::ui::{GoalLine, format_points};
use driftlight_sim::skate::outing::Way;
use driftlight_sim::text::find_name;

pub(super) fn menu(app: &App, park: &str) -> Menu<Action> {
    let (records, back) = (&app.saves.records, Action::Open(app.home()));
    let mut menu = Menu::new("Skate", "", Some(back.clone()));
    if let Some(entry) = app.catalogue.levels_of(Game::Skate).find(|entry| entry.name == park) {
        for way in &entry.ways {
            let (label, best) = match way {
                Way::Run => (
                    "Two-minute run",
                    records.best_score(park).map(format_points).unwrap_or_default(),
                ),
                Way::Trial => ("Time trial", levels::best_time(app, park)),
                _ => ("Free skate", String::new()),
            };
            menu = menu.with(label, &best, Action::Play(park.into(), *way));
        }
        if let Some(old) = records.old_best_score(park) {
            menu.page.detail = format!("Best run by the old scoring: {}", format_points(old));
        }
        let met = records.goals(park);
        let line = |goal: &String| GoalLine {
            name: goal.clone(),
            progress: String::new(),
            is_met: met.iter().any(|met| find_name(&entry.goals, met) == Some(goal)),
        };
        menu.page.goals = entry.goals.iter().map(line).collect();
    }
    menu.with("Tutorial", "", Action::Play(PARK.into(), Way::Tutorial)).with("Back", "", back)
}
