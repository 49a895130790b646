//! After the board has moved: what began, what ended, and whether the rider got away with it.

use super::flight::Flight;
use super::score::{Done, Name};
use super::trick::Pick;
use super::{Balance, Grind, Phase, Trick, TrickTuning, Tricks, Verdict};
use crate::TICK;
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
pub(in crate::skate) struct Moment<'a> {
    pub board: &'a mut Board,
    pub input: &'a Input,
    pub features: &'a [Placed],
    pub tuning: &'a TrickTuning,
    pub events: &'a mut Vec<Event>,
}

impl Tricks {
    pub(in crate::skate) fn judge(&mut self, mut moment: Moment) {
        let popped = moment.events.contains(&Event::Ollie);
        let verdict = match (&mut self.phase, *moment.board.state()) {
            (Phase::Down, State::Bail(_)) => {
                return if self.requests.pressed {
                    moment.board.hurry_up()
                };
            }
            (Phase::Down, _) => return self.reset(),
            (Phase::Flying(flight), State::Air(air)) => {
                flight.step(&air, &mut self.requests, moment.input.grab);
                Verdict::Clean
            }
            (Phase::Flying(flight), _) => {
                let flight = flight.clone();
                self.land(&flight, &mut moment)
            }
            (Phase::Holding(held), _) => {
                let held = *held;
                self.hold(held, popped, &mut moment)
            }
            (Phase::Rolling(link), _) => {
                *link = if popped { 0.0 } else { *link - TICK };
                Verdict::Clean
            }
        };
        match verdict.max(if moment.board.slam() > moment.tuning.slam_speed {
            Verdict::Bail
        } else {
            Verdict::Clean
        }) {
            Verdict::Bail => return self.bail(&mut moment),
            Verdict::Wobble => moment.events.push(Event::Wobble),
            Verdict::Clean => {}
        }
        if let Phase::Rolling(link) = self.phase {
            self.begin(link, &mut moment);
        }
        if !matches!(self.phase, Phase::Flying(_)) {
            self.was_fakie = moment.board.is_fakie();
            self.switched &= self.was_fakie;
        }
    }

    fn land(&mut self, flight: &Flight, moment: &mut Moment) -> Verdict {
        let verdict = flight.readiness(moment.input.grab).max(touchdown(moment));
        if verdict == Verdict::Bail {
            return verdict;
        }
        flight.tricks().for_each(|done| self.score.add(&done, moment.events));
        for (index, placed) in moment.features.iter().enumerate() {
            if let Feature::Gap(gap) = &placed.feature
                && gap.is_cleared(
                    placed.to_local(flight.take_off),
                    placed.to_local(moment.board.position()),
                )
            {
                self.score.add_named(
                    Trick::Gap(index),
                    Name::new(format_args!("{}", placed.name)),
                    gap.points,
                    moment.events,
                );
            }
        }
        self.switched |= flight.half_turns() % 2 == 1;
        self.phase = Phase::Rolling(moment.tuning.link_time);
        verdict
    }

    fn hold(&mut self, mut held: Done, popped: bool, moment: &mut Moment) -> Verdict {
        let wants_manual = moment.input.manual && moment.board.velocity().length() > MANUAL_SPEED;
        let goes_on = match (held.trick, moment.board.state()) {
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
                || self.balance.step(stick, self.score.combo.tricks, moment.tuning);
            return if is_kept { Verdict::Clean } else { Verdict::Bail };
        }
        if counts(&held) {
            self.score.add(&held, moment.events);
        }
        self.phase = Phase::Rolling(if held.trick == Trick::Powerslide {
            0.0
        } else {
            moment.tuning.link_time
        });
        Verdict::Clean
    }

    /// Starts whatever the board's state and the buttons call for, or else banks the combo.
    fn begin(&mut self, link: f64, moment: &mut Moment) {
        let board = &mut *moment.board;
        let wants_manual = moment.input.manual && board.velocity().length() > MANUAL_SPEED;
        let trick = match *board.state() {
            State::Grind(perch)
                if board.forward().dot(perch.edge.along).abs() < ACROSS
                    && board.up().y > ACROSS =>
            {
                Some(Trick::Grind(Grind::Boardslide))
            }
            State::Grind(_) => Some(Trick::Grind(self.requests.grind.grind())),
            State::Lip(_) => Some(Trick::Stall(self.requests.grind.stall())),
            State::Ground(_) if self.requests.revert.take().is_some() => {
                return self.revert(link, moment);
            }
            State::Ground(_) if wants_manual && self.requests.manual == Pick::Forward => {
                Some(Trick::NoseManual)
            }
            State::Ground(_) if wants_manual => Some(Trick::Manual),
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
            self.balance.begin(if board.center().x.fract().abs() < 0.5 { 1.0 } else { -1.0 });
            return self.requests.spend();
        }
        if link <= 0.0 {
            self.score.bank(moment.events);
            self.balance = Balance::default();
        }
        if let State::Air(air) = board.state() {
            let mut flight = Flight::new(board.position(), self.stance());
            flight.step(air, &mut self.requests, moment.input.grab);
            self.phase = Phase::Flying(flight);
        }
    }

    /// It always turns the board, and scores once, as the link after another trick.
    fn revert(&mut self, link: f64, moment: &mut Moment) {
        moment.board.revert();
        moment.events.push(Event::Revert);
        self.switched = true;
        if link > 0.0
            && self
                .score
                .combo
                .names
                .last()
                .is_some_and(|last| last.as_str() != Trick::Revert.worth().0)
        {
            self.score.add(
                &Done {
                    trick: Trick::Revert,
                    stance: Default::default(),
                    seconds: 0.0,
                    half_turns: 0,
                },
                moment.events,
            );
            self.phase = Phase::Rolling(REVERT_LINK);
        }
    }

    fn bail(&mut self, moment: &mut Moment) {
        self.reset();
        if moment.tuning.bails == 0 {
            return moment.events.push(Event::Wobble);
        }
        self.phase = Phase::Down;
        moment.events.push(Event::Bail);
        moment.board.bail();
    }
}

/// How straight and how hard the wheels came down.
fn touchdown(moment: &Moment) -> Verdict {
    let (velocity, tuning) = (moment.board.velocity(), moment.tuning);
    let Some(impact) = moment
        .events
        .iter()
        .find_map(|event| if let Event::Land { impact } = event { Some(*impact) } else { None })
    else {
        return Verdict::Clean;
    };
    let off_line =
        velocity.normalize_or_zero().dot(moment.board.forward()).abs().min(1.0).acos().to_degrees();
    match off_line {
        _ if impact > tuning.crash_speed => Verdict::Bail,
        _ if velocity.length() < SIDEWAYS_SPEED => Verdict::Clean,
        _ if off_line > tuning.sideways_angle => Verdict::Bail,
        _ if off_line > tuning.straight_angle => Verdict::Wobble,
        _ => Verdict::Clean,
    }
}

pub(super) fn counts(held: &Done) -> bool {
    held.trick != Trick::Powerslide || held.seconds > SHORTEST_SLIDE
}
