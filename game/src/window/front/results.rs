//! Keeping what the player achieves, and the page that reports it.

use super::levels::PARK;
use super::modes::Game;
use super::pages::{Action, Screen};
use super::{Front, Showing};
use crate::mode::{format_points, format_time};
use crate::window::menu::Menu;
use crate::{Lit, Options};
use driftlight_sim::skate::outing::Way;

impl Front {
    pub(super) fn keep_goal(&mut self, name: String) {
        if let Some(level) = self.level_on_record()
            && self.saves.records.goals.entry(level).or_default().insert(name)
        {
            self.saves.save_records();
        }
    }

    pub(super) fn keep_result(&mut self) {
        let (Some(level), Some(status)) = (self.level_on_record(), self.run.show().status()) else {
            return;
        };
        let (way, records) = (self.way(), &mut self.saves.records);
        match (way, status.seconds) {
            (Way::Tutorial, _) => records.tutorial_seen = true,
            (Way::Run, _) => _ = records.offer_score(&level, status.score.unwrap_or(0)),
            (_, Some(seconds)) if records.offer_time(&level, seconds) => {
                if let Some(rival) = self.run.show().rival() {
                    self.saves.save_ghost(&level, &rival.attempt);
                    rival.best = rival.attempt.clone();
                }
            }
            _ => return,
        }
        self.saves.save_records();
    }

    pub(super) fn results_page(&mut self) -> Menu<Action> {
        let (status, mode) = (self.run.show().status().unwrap_or_default(), self.game());
        let level =
            self.playing().map(|playing| self.record_name(&playing.level)).unwrap_or_default();
        let (score, seconds) = (status.score.unwrap_or(0), status.seconds.unwrap_or_default());
        let (best_score, best_time) =
            (self.saves.records.best_scores.get(&level), self.saves.records.best_times.get(&level));
        let (title, best, is_best) = match self.way() {
            Way::Tutorial => {
                let menu = Menu::new(
                    "You can skate",
                    "The park is dark. Each goal that you meet lights a beacon.",
                    None,
                );
                let menu = menu
                    .with("Two-minute run", "", Action::Play(PARK.into(), Way::Run))
                    .with("Free skate", "", Action::Play(PARK.into(), Way::Free));
                return menu.with("Title", "", Action::Open(Screen::Title));
            }
            Way::Run => (
                format!("{} points", format_points(score)),
                best_score.copied().map(format_points),
                score > 0 && best_score == Some(&score),
            ),
            _ => (
                format_time(seconds),
                best_time.copied().map(format_time),
                best_time == Some(&seconds),
            ),
        };
        let tally = if self.way() == Way::Run { "" } else { &status.tally };
        let detail = [status.title.as_str(), tally, if is_best { "Your best yet!" } else { "" }];
        let mut menu = Menu::new(
            &title,
            &detail.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("  ·  "),
            None,
        );
        if let Some(next) = self
            .levels_of(mode)
            .skip_while(|entry| entry.name != level)
            .nth(1)
            .filter(|_| mode != Game::Skate)
        {
            menu =
                menu.with("Next", &next.title, Action::Play(next.name.clone().into(), Way::Free));
        }
        menu.page.goals = if self.way() == Way::Run { status.goals } else { Vec::new() };
        self.with_ways_out(menu.with(
            "Again",
            &best.map(|best| format!("Best {best}")).unwrap_or_default(),
            Action::Restart,
        ))
    }

    /// The name that records go under. There is none for a ride that was scripted, retuned,
    /// started from somewhere else, or ridden by a prefab from outside the game's data.
    fn level_on_record(&self) -> Option<String> {
        let Showing::Level(playing) = &self.showing else { return None };
        let Options { spawn, heading, speed, tuning, script, scale, lit, rider, .. } =
            &playing.options;
        let is_fair = spawn.is_none()
            && [heading, speed, scale].iter().all(|value| value.is_none())
            && tuning.is_empty()
            && rider.as_ref().is_none_or(|rider| rider.extension().is_none())
            && script.is_none()
            && *lit == Lit::None;
        is_fair.then(|| self.record_name(&playing.level))
    }
}
