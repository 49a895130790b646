//! Games for several riders: an outing, with a countdown before it and a winner after it.

mod canvas;
mod graffiti;
mod horse;
mod opponent;

pub use canvas::Canvas;
pub use graffiti::Tag;
pub use horse::{Horse, Turn, Verdict};
pub use opponent::{Opponent, Skill};

use super::outing::{Outing, Way};
use super::{Input, Ride};
use crate::TICK;
use graffiti::Graffiti;
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::sync::Arc;

pub const MOST_RIDERS: usize = 4;
/// In ticks: before the start, and for the rest to finish a race once it has been won.
const COUNTDOWN: u32 = 180;
const GRACE: u64 = 2700;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[default]
    FreeSkate,
    TrickAttack,
    Graffiti,
    Race,
    Horse,
}

pub struct Party {
    outing: Outing,
    game: Game,
    /// Ticks left. Nothing moves until it is over.
    countdown: u32,
    has_left: Vec<bool>,
    graffiti: Option<Graffiti>,
    horse: Option<Horse>,
}

/// What a rider has to show for the game so far.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Points(u64),
    /// With the points that settle a tie.
    Pieces(usize, u64),
    Seconds(f64),
    /// Of one who has not finished the race.
    GatesLeft(usize),
    /// With how many went out before, for one who is out.
    Letters(usize, usize),
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rider: usize,
    /// From 1. Those who tie share one.
    pub place: usize,
    pub mark: Mark,
}

impl Game {
    pub const ALL: [Self; 5] =
        [Self::FreeSkate, Self::TrickAttack, Self::Graffiti, Self::Race, Self::Horse];

    pub fn way(self) -> Way {
        match self {
            Self::FreeSkate | Self::Horse => Way::Free,
            Self::TrickAttack | Self::Graffiti => Way::Run,
            Self::Race => Way::Trial,
        }
    }
}

impl Party {
    /// `lit` are the beacons that shine. `canvas` is asked for only in Graffiti.
    pub fn new(
        ride: Ride,
        game: Game,
        lit: BTreeSet<usize>,
        canvas: impl FnOnce() -> Arc<Canvas>,
    ) -> Self {
        let (count, spot) = (ride.skaters.len(), ride.skaters[0].start());
        Self {
            outing: Outing::new(ride, game.way()).with_lit(lit),
            game,
            countdown: 0,
            has_left: vec![false; count],
            graffiti: (game == Game::Graffiti).then(|| Graffiti::new(canvas(), count)),
            horse: (game == Game::Horse).then(|| Horse::new(count, spot)),
        }
    }

    /// As people play it: after a countdown, with a clock that waits for nobody, and with no
    /// letters to collect. With `keeps_spot`, every turn of HORSE is taken from the start.
    pub fn among_friends(mut self, keeps_spot: bool) -> Self {
        self.countdown = COUNTDOWN;
        self.outing.start_clock();
        self.outing.remove_letters_and_portals();
        self.horse.iter_mut().for_each(|horse| horse.keeps_spot = keeps_spot);
        self
    }

    pub fn outing(&self) -> &Outing {
        &self.outing
    }

    pub fn ride_mut(&mut self) -> &mut Ride {
        self.outing.ride_mut()
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// In seconds. `None` once the game is on.
    pub fn countdown(&self) -> Option<f64> {
        (self.countdown > 0).then(|| f64::from(self.countdown) * TICK)
    }

    pub fn horse(&self) -> Option<&Horse> {
        self.horse.as_ref()
    }

    /// By piece, in Graffiti.
    pub fn tags(&self) -> &[Option<Tag>] {
        self.graffiti.as_ref().map_or(&[], |graffiti| &graffiti.tags)
    }

    pub fn has_left(&self, rider: usize) -> bool {
        self.has_left[rider]
    }

    /// Whether a rider is in the park to be seen.
    pub fn is_riding(&self, rider: usize) -> bool {
        !self.has_left[rider] && self.horse.as_ref().is_none_or(|horse| horse.rider == rider)
    }

    /// For good. It comes last, and what it painted is bare again.
    pub fn leave(&mut self, rider: usize) {
        self.has_left[rider] = true;
        let ride = self.outing.ride_mut();
        ride.put(rider, ride.skaters[rider].start());
        self.graffiti.iter_mut().for_each(|graffiti| graffiti.wash(rider));
        self.horse.iter_mut().for_each(|horse| horse.drop_out(rider, ride));
    }

    /// One tick, with an input for each rider.
    pub fn step(&mut self, inputs: &[Input]) {
        if self.countdown > 0 {
            self.countdown -= 1;
            return;
        }
        let (is_over, riders) = (self.is_over(), 0..self.has_left.len());
        let may_ride = |rider: usize| {
            !is_over && self.is_riding(rider) && self.horse.as_ref().is_none_or(Horse::is_riding)
        };
        let input_of = |rider: usize| inputs.get(rider).copied().unwrap_or_default();
        let stopping = Input { brake: true, ..Input::default() };
        let mut allowed = [stopping; MOST_RIDERS];
        riders.filter(|rider| may_ride(*rider)).for_each(|rider| allowed[rider] = input_of(rider));
        self.outing.step_each(&allowed);
        if is_over {
            return;
        }
        let ride = self.outing.ride_mut();
        self.graffiti.iter_mut().for_each(|graffiti| graffiti.step(ride.skaters()));
        self.horse.iter_mut().for_each(|horse| horse.step(&input_of(horse.rider), ride));
        if self.is_over() {
            self.outing.close();
        }
    }

    pub fn is_over(&self) -> bool {
        let mut staying = (0..self.has_left.len()).filter(|rider| !self.has_left[*rider]);
        let has_finished = |rider: usize| self.outing.outcome(rider).is_finished;
        match (&self.horse, self.game) {
            (Some(horse), _) => horse.is_over(),
            (_, Game::FreeSkate) => false,
            _ => self.seconds_of_grace() == Some(0.0) || staying.all(has_finished),
        }
    }

    /// What is left of a race that has been won.
    pub fn seconds_of_grace(&self) -> Option<f64> {
        let won = self.outing.first_finish().filter(|_| self.game == Game::Race)?;
        Some((won + GRACE).saturating_sub(self.outing.ticks()) as f64 * TICK)
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let marks: Vec<Mark> = (0..self.has_left.len()).map(|rider| self.mark_of(rider)).collect();
        let standing = |(rider, mark): (usize, &Mark)| {
            let better = marks.iter().filter(|other| other.rank(mark).is_lt()).count();
            Standing { rider, place: better + 1, mark: *mark }
        };
        let mut standings: Vec<Standing> = marks.iter().enumerate().map(standing).collect();
        standings.sort_by_key(|standing| standing.place);
        standings
    }

    fn mark_of(&self, rider: usize) -> Mark {
        let outcome = self.outing.outcome(rider);
        match (&self.horse, self.game) {
            _ if self.has_left[rider] => Mark::Left,
            (Some(horse), _) => Mark::Letters(horse.letters[rider], horse.outlasted(rider)),
            (_, Game::Graffiti) => {
                let own = self.tags().iter().flatten().filter(|tag| tag.rider == rider);
                Mark::Pieces(own.count(), outcome.score)
            }
            (_, Game::Race) if outcome.is_finished => Mark::Seconds(outcome.seconds),
            (_, Game::Race) => Mark::GatesLeft(self.outing.gates_of(rider).len()),
            _ => Mark::Points(outcome.score),
        }
    }
}

impl Mark {
    /// The better is the less.
    fn rank(&self, other: &Self) -> Ordering {
        let key = |mark: &Self| match *mark {
            Self::Points(points) => (0, -(points as f64), 0.0),
            Self::Pieces(pieces, points) => (0, -(pieces as f64), -(points as f64)),
            Self::Seconds(seconds) => (0, seconds, 0.0),
            Self::Letters(letters, outlasted) => (0, letters as f64, -(outlasted as f64)),
            Self::GatesLeft(gates) => (1, gates as f64, 0.0),
            Self::Left => (2, 0.0, 0.0),
        };
        key(self).partial_cmp(&key(other)).unwrap_or(Ordering::Equal)
    }
}
