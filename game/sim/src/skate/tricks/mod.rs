//! Tricks, which stand between the controls and the board. Before the board moves they say what
//! the controls mean; after it, they judge what it did, and keep the score.

mod balance;
#[doc(hidden)]
pub mod book;
mod flick;
mod flight;
mod judge;
mod pick;
mod requests;
mod row;
mod score;
mod special;
mod table;
mod tuning;
mod worth;

pub(super) use judge::Evidence;
pub(super) use row::{FlipMotion, FootMove, HOVER, Hand, Posture};
pub use score::{Combo, Name, Stance};
pub use table::{Flip, Grab, Grind, Stall, Trick};
pub use tuning::TrickTuning;
#[doc(hidden)]
pub use {
    pick::{Pick, Tier},
    special::Special,
};

use super::Input;
use super::board::{Board, Intent, State};
use balance::Balance;
use flight::Flight;
use requests::{Requests, Situation};
use score::Score;
use worth::{Done, Side};

/// Past this many radians a spin is meant, and picking a trick does not stop it.
const COMMITTED_SPIN: f64 = 1.0;
/// The share by which a boneless is higher than an ollie.
const BONELESS_POP: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Clean,
    Wobble,
    Bail,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a tick must not allocate")]
enum Phase {
    /// With the seconds left in which a combo can be carried on.
    Rolling(f64),
    Flying(Flight),
    /// A grind, a stall, a wallride, a wallplant, a manual or a powerslide.
    Holding(Done),
    Down,
}

pub struct Tricks {
    requests: Requests,
    phase: Phase,
    balance: Balance,
    score: Score,
    pub(super) special: Special,
    /// Whether the tail came to lead by the rider's own turn.
    switched: bool,
    was_fakie: bool,
    /// A manual has just ended on the ground. Another scores only after a pop or a trick.
    is_manual_spent: bool,
    /// This air has had a stumble, and cannot go on to ride the wall that gave it.
    is_shaken: bool,
}

impl Default for Tricks {
    fn default() -> Self {
        Self {
            requests: Requests::default(),
            phase: Phase::Rolling(0.0),
            balance: Balance::default(),
            score: Score::default(),
            special: Special::default(),
            switched: false,
            was_fakie: false,
            is_manual_spent: false,
            is_shaken: false,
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
        matches!(self.phase, Phase::Holding(held) if held.trick.needs_balance())
            .then_some(self.balance.tilt)
    }

    pub fn banked(&self) -> u64 {
        self.score.banked
    }

    /// The combo so far, with what is under way counted as if it ended now.
    pub fn combo(&self) -> Combo {
        match &self.phase {
            Phase::Flying(flight) => self.score.with(flight.tricks()),
            Phase::Holding(held) if self.counts(held) => self.score.with([*held].into_iter()),
            Phase::Holding(_) | Phase::Rolling(_) | Phase::Down => self.score.combo.clone(),
        }
    }

    #[doc(hidden)]
    pub fn special(&self) -> Special {
        self.special
    }

    /// What the rider is posed for: the trick under way, or else a take-off or a transfer.
    pub(super) fn showing(&self) -> Option<Trick> {
        let other = match &self.phase {
            Phase::Flying(flight) => flight.showing(),
            _ => self.requests.take_off,
        };
        self.doing().map(|(trick, _)| trick).or(other)
    }

    /// Whether the nose is the end that is about to be popped, or was for this air.
    pub(super) fn is_nollie(&self) -> bool {
        let opening = if let Phase::Flying(flight) = &self.phase {
            flight.opening
        } else {
            self.requests.take_off
        };
        opening == Some(Trick::Nollie)
    }

    /// Whether the edge that is held is on the heel side.
    pub(super) fn is_backside(&self) -> bool {
        matches!(self.phase, Phase::Holding(Done { side: Some(Side::Back), .. }))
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

    pub(super) fn intend(&mut self, input: &Input, board: &Board, tuning: &TrickTuning) -> Intent {
        let air = if let State::Air(air) = board.state() { Some(air) } else { None };
        let situation = Situation {
            in_air: air.is_some(),
            is_rolling: matches!(board.state(), State::Ground(_)) && board.up().y > 0.5,
            is_spinning: air.is_some_and(|air| air.spun().abs() > COMMITTED_SPIN),
            has_special: self.special.is_full,
        };
        self.requests.listen(input, situation);
        if air.is_none() {
            self.requests.forget_the_crouch();
        }
        let (special, boneless) = (
            f64::from(self.special.is_full),
            f64::from(self.requests.take_off == Some(Trick::Boneless)),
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
            wallride: self.requests.wants_wallride() && !is_busy && !self.is_shaken,
            wallplant: self.requests.wants_wallplant() && !is_busy,
            transfer: input.transfer,
            extra_pop: tuning.special_pop * special + BONELESS_POP * boneless,
            extra_speed: tuning.special_speed * special,
        }
    }
}
