//! What each pane's HUD says about a game among friends.

use super::PartyMode;
use crate::input::Devices;
use crate::mode::Taker;
use crate::render::Area;
use crate::skate::mode::ABOUT;
use crate::skate::status::point_to_gate;
use crate::ui::{PaneHud, StandingLine, Status, format_points, format_time};
use driftlight_sim::TICK;
use driftlight_sim::skate::Event;
use driftlight_sim::skate::party::{Game, Horse, Mark, Turn, Verdict};
use glam::UVec2;

/// In ticks.
const NEWS_LINGER: u32 = 150;
const GO_LINGER: u64 = 45;
/// Of a combo, in a pane.
const MOST_TRICKS: usize = 3;

/// Its name, and its rule.
pub(crate) fn title_of(game: Game) -> [&'static str; 2] {
    match game {
        Game::FreeSkate => ["Free skate", "No clock, and no winner"],
        Game::TrickAttack => ["Trick Attack", "The most points in two minutes wins"],
        Game::Graffiti => ["Graffiti", "The best combo on a piece paints it. Paint the most."],
        Game::Race => ["Race", "Be the fastest through the gates"],
        Game::Horse => ["HORSE", "Beat the last combo from this spot, or take a letter"],
    }
}

pub(crate) fn in_words(mark: Mark) -> String {
    let counted =
        |count: usize, thing: &str| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
    match mark {
        Mark::Points(points) => format_points(points),
        Mark::Pieces(pieces, _) => counted(pieces, "piece"),
        Mark::Seconds(seconds) => format_time(seconds),
        Mark::GatesLeft(gates) => format!("{} left", counted(gates, "gate")),
        Mark::Letters(letters, _) => {
            let letter = |(index, letter)| {
                if index < letters { format!("{letter}") } else { "_".to_owned() }
            };
            Horse::WORD.chars().enumerate().map(letter).collect::<Vec<_>>().join(" ")
        }
        Mark::Left => "Left".to_owned(),
    }
}

pub(crate) fn ordinal(place: usize) -> &'static str {
    ["1st", "2nd", "3rd"].get(place - 1).unwrap_or(&"4th")
}

impl PartyMode {
    /// `owners` are those of the pieces before this tick.
    pub(super) fn announce(&mut self, owners: &[Option<usize>]) {
        let changes = owners
            .iter()
            .zip(self.party.tags())
            .filter_map(|(before, tag)| Some((*before, (*tag)?)));
        let changes: Vec<_> = changes.filter(|(before, tag)| *before != Some(tag.rider)).collect();
        for rider in 0..self.members.len() {
            let taken = changes.iter().filter(|(_, tag)| tag.rider == rider).count();
            let lost = changes.iter().find(|(before, _)| *before == Some(rider));
            let news = match lost {
                _ if self.skaters()[rider].events().contains(&Event::Penalty) => {
                    "No trick: 3 seconds more".to_owned()
                }
                _ if taken > 0 => format!("Painted {}", in_words(Mark::Pieces(taken, 0))),
                Some((_, tag)) => format!(
                    "{} painted over you with {}",
                    self.members[tag.rider].seat.name(),
                    format_points(tag.points)
                ),
                None => continue,
            };
            self.members[rider].news = Some((news, NEWS_LINGER));
        }
    }

    pub(super) fn huds(&self, size: UVec2, devices: &Devices, with_hints: bool) -> Vec<PaneHud> {
        let watchers = self.watchers();
        let areas = Area::split(watchers.len(), size);
        let is_waiting =
            self.party.horse().is_some_and(|horse| matches!(horse.turn, Turn::Waiting { .. }));
        let is_one_spare = areas.len() > watchers.len();
        let hud = |(index, area): (usize, Area)| {
            let Some(&rider) = watchers.get(index) else {
                return PaneHud {
                    area,
                    status: Status { table: self.table(), ..Status::default() },
                    hints: Vec::new(),
                };
            };
            let (own, mut status) = (self.devices_of(rider, devices), self.status_of(rider));
            let prompt = |text| own.prompt(text, ABOUT.actions);
            status.banners.extend((!status.prompt.is_empty()).then(|| prompt(status.prompt)));
            if !is_one_spare && self.game() != Game::FreeSkate {
                status.table = self.table();
            }
            let is_played =
                matches!(self.members[rider].seat.taker, Taker::Player(_) | Taker::Guest);
            let hints = ABOUT.hints.iter().filter(|_| is_played && (with_hints || is_waiting));
            PaneHud {
                area,
                status,
                hints: hints.map(|(keys, action)| (prompt(keys), *action)).collect(),
            }
        };
        areas.into_iter().enumerate().map(hud).collect()
    }

    fn table(&self) -> Vec<StandingLine> {
        let staying = self.standings().filter(|(standing, _)| standing.mark != Mark::Left);
        staying
            .map(|(standing, seat)| StandingLine {
                color: seat.paint(),
                name: seat.name(),
                mark: in_words(standing.mark),
            })
            .collect()
    }

    fn status_of(&self, rider: usize) -> Status {
        let (outing, member, skater) =
            (self.party.outing(), &self.members[rider], &self.skaters()[rider]);
        let (game, outcome, mut status) =
            (self.game(), outing.outcome(rider), member.combo.status(skater));
        status.combo.iter_mut().for_each(|combo| {
            _ = combo.tricks.drain(..combo.tricks.len().saturating_sub(MOST_TRICKS))
        });
        status.badge = Some((member.seat.name(), member.seat.paint()));
        status.seconds = if game == Game::Race { Some(outcome.seconds) } else { outing.seconds() };
        if matches!(game, Game::Race | Game::Horse) {
            (status.score, status.special) = (None, None);
        }
        status.banners.extend(member.news.iter().map(|(text, _)| text.clone()));
        status.is_news = !status.banners.is_empty();
        if let Some(seconds) = self.party.countdown() {
            status.shout = format!("{}", seconds.ceil());
            status.banners.push(title_of(game)[1].to_owned());
            return status;
        }
        if self.ticks < GO_LINGER && self.options.script.is_none() && game != Game::Horse {
            status.shout = "Go!".to_owned();
        }
        if let Some(horse) = self.party.horse() {
            self.tell_of_horse(horse, &mut status);
        } else if outcome.is_finished {
            let place = self
                .standings()
                .find(|(standing, _)| standing.rider == rider)
                .map(|(standing, _)| standing.place);
            status.shout = place
                .filter(|_| game == Game::Race || self.party.is_over())
                .map_or("Time's up", ordinal)
                .to_owned();
        } else if let Some(gate) = outing.gates_of(rider).next() {
            status.prompt =
                point_to_gate(&outing.ride().features()[gate], skater.view()).unwrap_or_default();
            status.tally = self
                .party
                .seconds_of_grace()
                .map(|seconds| format!("{} s to finish", seconds.ceil()))
                .unwrap_or_default();
        } else {
            status.prompt = match status.seconds {
                Some(0.0) => "Land it!",
                Some(8.0..10.0) => "Ten seconds left",
                _ => "",
            };
        }
        status
    }

    fn tell_of_horse(&self, horse: &Horse, status: &mut Status) {
        let (seat, task) = (&self.members[horse.rider].seat, horse.to_beat.map(format_points));
        let task = task.map_or("Set a combo".to_owned(), |points| format!("Beat {points}"));
        match horse.turn {
            Turn::Waiting { .. } => {
                status.shout = format!("{}'s turn", seat.name());
                status.banners.push(task);
                status.prompt = if matches!(seat.taker, Taker::Pilot(_)) {
                    ""
                } else {
                    "Push off with {push} when you are ready"
                };
            }
            Turn::Riding { ticks_left } => {
                (status.title, status.seconds) = (task, Some(f64::from(ticks_left) * TICK))
            }
            Turn::Judged { verdict, .. } => {
                let (shout, detail) = match verdict {
                    Verdict::Set(points) => {
                        (format_points(points), "That is the one to beat".to_owned())
                    }
                    Verdict::Passed => (
                        "No combo".to_owned(),
                        "It costs no letter, and the turn passes".to_owned(),
                    ),
                    Verdict::Letter(0) => (
                        Horse::WORD[..horse.letters[horse.rider]].to_owned(),
                        "Nothing was landed".to_owned(),
                    ),
                    Verdict::Letter(points) => (
                        Horse::WORD[..horse.letters[horse.rider]].to_owned(),
                        format!("{} is not enough", format_points(points)),
                    ),
                };
                (status.shout, status.banners) = (shout, vec![detail]);
            }
        }
    }
}
