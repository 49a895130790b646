//! Tricks, which stand between the controls and the board. Before the board moves they say what
//! the controls mean; after it, they judge what it did, and keep the score.

mod balance;
mod flick;
mod flight;
mod judge;
mod pick;
mod requests;
mod row;
mod score;
mod table;
mod tuning;

pub(super) use judge::Evidence;
pub(super) use row::{Flick, FlipMotion, Hand, Posture};
pub use score::{Combo, Name, Stance};
pub use table::{Flip, Grab, Grind, Stall, Trick};
pub use tuning::TrickTuning;

use super::Input;
use super::board::{Board, Intent, State};
use balance::Balance;
use flight::Flight;
use requests::Requests;
use score::{Done, Score};

/// Past this many radians a spin is meant, and picking a trick does not stop it.
const COMMITTED_SPIN: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Clean,
    Wobble,
    Bail,
}

#[derive(Clone, Debug)]
enum Phase {
    /// With the seconds left in which a combo can be carried on.
    Rolling(f64),
    Flying(Flight),
    /// A grind, a stall, a manual or a powerslide.
    Holding(Done),
    Down,
}

pub struct Tricks {
    requests: Requests,
    phase: Phase,
    balance: Balance,
    score: Score,
    /// Whether the tail came to lead by the rider's own turn.
    switched: bool,
    was_fakie: bool,
    /// A manual has just ended on the ground. Another scores only after a pop or a trick.
    is_manual_spent: bool,
}

impl Default for Tricks {
    fn default() -> Self {
        Self {
            requests: Requests::default(),
            phase: Phase::Rolling(0.0),
            balance: Balance::default(),
            score: Score::default(),
            switched: false,
            was_fakie: false,
            is_manual_spent: false,
        }
    }
}

impl Tricks {
    /// The trick under way, and for how many seconds.
    pub fn doing(&self) -> Option<(Trick, f64)> {
        match &self.phase {
            Phase::Flying(flight) => flight.doing,
            Phase::Holding(held) => Some((held.trick, held.seconds)),
            Phase::Rolling(_) | Phase::Down => None,
        }
    }

    pub fn is_in_manual(&self) -> bool {
        matches!(self.doing(), Some((Trick::Manual | Trick::NoseManual, _)))
    }

    /// From -1 to 1, while there is balance to keep. Positive is right, or in a manual forward.
    pub fn balance(&self) -> Option<f64> {
        matches!(self.phase, Phase::Holding(held) if held.trick != Trick::Powerslide)
            .then_some(self.balance.tilt)
    }

    pub fn banked(&self) -> u64 {
        self.score.banked
    }

    /// The combo so far, with what is under way counted as if it ended now.
    pub fn combo(&self) -> Combo {
        let mut combo = self.score.combo.clone();
        let mut count = |done: Done| {
            let (name, points) = self.score.quote(&done);
            combo.push(name, points);
        };
        match &self.phase {
            Phase::Flying(flight) => flight.tricks().for_each(count),
            Phase::Holding(held) if self.counts(held) => count(*held),
            Phase::Holding(_) | Phase::Rolling(_) | Phase::Down => {}
        }
        combo
    }

    pub fn stance(&self) -> Stance {
        match (self.was_fakie, self.switched) {
            (false, _) => Stance::Regular,
            (true, false) => Stance::Fakie,
            (true, true) => Stance::Switch,
        }
    }

    /// Nothing more is banked.
    pub(super) fn close(&mut self) {
        self.score.is_closed = true;
    }

    /// After a respawn. The bank is kept.
    pub(super) fn reset(&mut self) {
        self.score.lose_combo();
        self.is_manual_spent = false;
        (self.phase, self.balance, self.switched, self.was_fakie) =
            (Phase::Rolling(0.0), Balance::default(), false, false);
    }

    pub(super) fn intend(&mut self, input: &Input, board: &Board) -> Intent {
        let air = if let State::Air(air) = board.state() { Some(air) } else { None };
        self.requests.listen(
            input,
            air.is_some(),
            air.is_some_and(|air| air.spun().abs() > COMMITTED_SPIN),
        );
        let is_busy = match &self.phase {
            Phase::Flying(flight) => flight.readiness(input.grab) == Verdict::Bail,
            _ => false,
        };
        // The keys that balance a manual also push and brake.
        let (free, steer) = (!self.is_in_manual(), self.requests.stick().x);
        Intent {
            steer: if air.is_some() { steer } else { input.steer },
            lean: if free { input.lean } else { 0.0 },
            push: input.push && free,
            brake: input.brake && free,
            crouch: self.requests.is_crouching(),
            pop: self.requests.pop,
            grind: input.grind && !is_busy,
            hop: steer,
        }
    }
}
