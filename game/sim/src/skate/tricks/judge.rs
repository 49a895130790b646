//! After the board has moved: what began, what ended, and whether the rider got away with it.

use super::flight::Flight;
use super::score::{Done, Name};

use super::{Balance, Grind, Phase, Stall, Trick, TrickTuning, Tricks, Verdict};
use crate::TICK;
use crate::skate::board::fine_tuning::BailTuning;
use crate::skate::board::{Board, Effort, State};
use crate::skate::feature::{Feature, Placed};
use crate::skate::{Event, Input};

/// Slower than this, in m/s, no landing is sideways and no manual can be held.
const SIDEWAYS_SPEED: f64 = 2.5;
const MANUAL_SPEED: f64 = 0.7;
/// A manual lasts through a flight this short, and a shorter powerslide is only braking, in seconds.
const BUMP: f64 = 0.15;
const SHORTEST_SLIDE: f64 = 0.25;
/// Seconds that a revert gives for starting a manual.
const REVERT_LINK: f64 = 0.6;
/// An edge met further across than this, 50°, is slid on whatever was picked.
const ACROSS: f64 = 0.64;

/// What one tick is judged by.
pub(in crate::skate) struct Evidence<'a> {
    pub board: &'a mut Board,
    pub input: &'a Input,
    pub features: &'a [Placed],
    pub tuning: &'a TrickTuning,
    pub bail: &'a BailTuning,
    pub events: &'a mut Vec<Event>,
}

impl Tricks {
    pub(in crate::skate) fn judge(&mut self, mut tick: Evidence) {
        let popped = tick.events.contains(&Event::Ollie);
        self.is_manual_spent &= !popped;
        let verdict = match (&mut self.phase, *tick.board.state()) {
            (Phase::Down, State::Bail(_)) => {
                return if self.requests.pressed {
                    tick.board.hurry_up()
                };
            }
            (Phase::Down, _) => return self.reset(),
            (Phase::Flying(flight), State::Air(air)) => {
                flight.step(&air, &mut self.requests, tick.input.grab);
                Verdict::Clean
            }
            (Phase::Flying(flight), _) => {
                let flight = flight.clone();
                self.land(&flight, &mut tick)
            }
            (Phase::Holding(held), _) => {
                let held = *held;
                self.hold(held, popped, &mut tick)
            }
            (Phase::Rolling(link), _) => {
                *link = if popped { 0.0 } else { *link - TICK };
                Verdict::Clean
            }
        };
        let has_slammed = tick.board.slam() > tick.tuning.slam_speed;
        match if has_slammed { Verdict::Bail } else { verdict } {
            Verdict::Bail => return self.bail(&mut tick),
            Verdict::Wobble => tick.events.push(Event::Wobble),
            Verdict::Clean => {}
        }
        if let Phase::Rolling(link) = self.phase {
            self.begin(link, &mut tick);
        }
        if !matches!(self.phase, Phase::Flying(_)) {
            self.was_fakie = tick.board.is_fakie();
            self.switched &= self.was_fakie;
        }
    }

    fn land(&mut self, flight: &Flight, tick: &mut Evidence) -> Verdict {
        let verdict = flight.readiness(tick.input.grab).max(touchdown(tick));
        if verdict == Verdict::Bail {
            return verdict;
        }
        self.is_manual_spent &= flight.tricks().next().is_none();
        flight.tricks().for_each(|done| self.score.add(&done, tick.events));
        for (index, placed) in tick.features.iter().enumerate() {
            if let Feature::Gap(gap) = &placed.feature
                && gap.is_cleared(
                    placed.to_local(flight.take_off),
                    placed.to_local(tick.board.position()),
                )
            {
                self.score.add_named(
                    Trick::Gap(index),
                    Name::new(format_args!("{}", placed.name)),
                    gap.points,
                    tick.events,
                );
            }
        }
        self.switched |= flight.half_turns() % 2 == 1;
        self.phase = Phase::Rolling(tick.tuning.link_time);
        verdict
    }

    fn hold(&mut self, mut held: Done, popped: bool, tick: &mut Evidence) -> Verdict {
        let wants_manual = tick.input.manual && tick.board.velocity().length() > MANUAL_SPEED;
        let goes_on = match (held.trick, tick.board.state()) {
            (Trick::Grind(_), State::Grind(_))
            | (Trick::Stall(_), State::Lip(_))
            | (Trick::Powerslide, State::Ground(Effort::Slide)) => true,
            (Trick::Manual | Trick::NoseManual, State::Ground(_)) => wants_manual,
            (Trick::Manual | Trick::NoseManual, State::Air(air)) => {
                wants_manual && !popped && air.seconds() < BUMP
            }
            _ => false,
        };
        if goes_on {
            held.seconds += TICK;
            self.phase = Phase::Holding(held);
            let stick =
                if self.is_in_manual() { self.requests.stick().y } else { self.requests.stick().x };
            let is_kept = held.trick == Trick::Powerslide
                || self.balance.step(stick, self.score.combo.tricks, tick.tuning);
            return if is_kept { Verdict::Clean } else { Verdict::Bail };
        }
        if self.counts(&held) {
            self.score.add(&held, tick.events);
        }
        self.is_manual_spent = self.is_in_manual() && !popped;
        self.phase = Phase::Rolling(if held.trick == Trick::Powerslide {
            0.0
        } else {
            tick.tuning.link_time
        });
        Verdict::Clean
    }

    /// Whether a held trick would join the combo if it ended now.
    pub(super) fn counts(&self, held: &Done) -> bool {
        match held.trick {
            Trick::Powerslide => held.seconds > SHORTEST_SLIDE,
            Trick::Manual | Trick::NoseManual => !self.is_manual_spent,
            _ => true,
        }
    }

    /// Starts whatever the board's state and the buttons call for, or else banks the combo.
    fn begin(&mut self, link: f64, tick: &mut Evidence) {
        let board = &mut *tick.board;
        let wants_manual = tick.input.manual && board.velocity().length() > MANUAL_SPEED;
        let trick = match *board.state() {
            State::Grind(perch)
                if board.forward().dot(perch.edge.along).abs() < ACROSS
                    && board.up().y > ACROSS =>
            {
                Some(Trick::Grind(Grind::Boardslide))
            }
            State::Grind(_) => Some(Trick::Grind(Grind::picked_by(self.requests.grind))),
            State::Lip(_) => Some(Trick::Stall(Stall::picked_by(self.requests.grind))),
            State::Ground(_) if self.requests.revert.take().is_some() => {
                return self.revert(link, tick);
            }

            State::Ground(_) if wants_manual => Some(Trick::manual_picked_by(self.requests.manual)),
            State::Ground(Effort::Slide) if self.score.combo.tricks == 0 => Some(Trick::Powerslide),
            _ => None,
        };
        if let Some(trick) = trick {
            let is_vertical = matches!(trick, Trick::Stall(_));
            self.phase = Phase::Holding(Done {
                trick,
                stance: if is_vertical { Default::default() } else { self.stance() },
                seconds: 0.0,
                half_turns: 0,
            });
            let side = if board.center().x.fract().abs() < 0.5 { 1.0 } else { -1.0 };
            self.balance.begin(side, self.score.combo.tricks, tick.tuning);
            return self.requests.spend();
        }
        if link <= 0.0 {
            self.score.bank(tick.events);
            (self.balance, self.is_manual_spent) = (Balance::default(), false);
        }
        if let State::Air(air) = board.state() {
            let mut flight = Flight::new(board.position(), self.stance());
            flight.step(air, &mut self.requests, tick.input.grab);
            self.phase = Phase::Flying(flight);
        }
    }

    /// It always turns the board, and scores once, as the link after another trick.
    fn revert(&mut self, link: f64, tick: &mut Evidence) {
        tick.board.revert();
        tick.events.push(Event::Revert);
        self.switched = true;
        let follows_another = |last: &Name| last.as_str() != Trick::Revert.row().name;
        if link > 0.0
            && !self.is_manual_spent
            && self.score.combo.names.last().is_some_and(follows_another)
        {
            self.score.add(
                &Done {
                    trick: Trick::Revert,
                    stance: Default::default(),
                    seconds: 0.0,
                    half_turns: 0,
                },
                tick.events,
            );
            self.phase = Phase::Rolling(REVERT_LINK);
        }
    }

    fn bail(&mut self, tick: &mut Evidence) {
        self.reset();
        if tick.tuning.bails == 0 {
            return tick.events.push(Event::Wobble);
        }
        self.phase = Phase::Down;
        tick.events.push(Event::Bail);
        tick.board.bail(tick.bail);
    }
}

/// How straight and how hard the wheels came down.
fn touchdown(tick: &Evidence) -> Verdict {
    let (velocity, tuning) = (tick.board.velocity(), tick.tuning);
    let Some(impact) = tick
        .events
        .iter()
        .find_map(|event| if let Event::Land { impact } = event { Some(*impact) } else { None })
    else {
        return Verdict::Clean;
    };
    let off_line =
        velocity.normalize_or_zero().dot(tick.board.forward()).abs().min(1.0).acos().to_degrees();
    match off_line {
        _ if impact > tuning.crash_speed => Verdict::Bail,
        _ if velocity.length() < SIDEWAYS_SPEED => Verdict::Clean,
        _ if off_line > tuning.sideways_angle => Verdict::Bail,
        _ if off_line > tuning.straight_angle => Verdict::Wobble,
        _ => Verdict::Clean,
    }
}
