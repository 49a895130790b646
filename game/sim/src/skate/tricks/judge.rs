//! After the board has moved: what began, what ended, and whether the rider got away with it.

use super::flight::Flight;
use super::worth::{Done, Role, Setting, Side};
use super::{
    Balance, Grind, Name, Phase, Special, Stall, Stance, Tier, Trick, TrickTuning, Tricks, Verdict,
};

use crate::TICK;
use crate::skate::board::fine_tuning::BailTuning;
use crate::skate::board::{Board, Effort, State};
use crate::skate::feature::{Feature, Placed};
use crate::skate::{Event, Input};
use crate::terrain::Terrain;
use glam::DVec3;

/// Slower than this, in m/s, no landing is sideways and no manual can be held.
const SIDEWAYS_SPEED: f64 = 2.5;
const MANUAL_SPEED: f64 = 0.7;
/// A manual lasts through a flight this short, and a shorter powerslide is only braking, in seconds.
const BUMP: f64 = 0.15;
const SHORTEST_SLIDE: f64 = 0.25;
/// A grind that is changed sooner than this, in seconds, was only a slip of the finger.
const SHORTEST_GRIND: f64 = 0.25;
/// Seconds that a revert gives for starting a manual.
const REVERT_LINK: f64 = 0.6;
/// An edge met further across than this, 50°, is slid on whatever was picked.
const ACROSS: f64 = 0.64;

/// What one tick is judged by.
pub(in crate::skate) struct Evidence<'a> {
    pub board: &'a mut Board,
    pub input: &'a Input,
    pub features: &'a [Placed],
    pub terrain: &'a Terrain,
    /// The sign of the board's X on the side that the rider faces.
    pub toe_side: f64,
    pub tuning: &'a TrickTuning,
    pub bail: &'a BailTuning,
    pub events: &'a mut Vec<Event>,
}

impl Tricks {
    pub(in crate::skate) fn judge(&mut self, mut tick: Evidence) {
        let popped = tick.events.contains(&Event::Ollie);
        self.is_manual_spent &= !popped;
        self.is_shaken &= matches!(tick.board.state(), State::Air(_));
        self.special.drain(tick.tuning);
        self.score.follow(tick.board.position());
        let (left, mut came_from) = (self.doing().map(|(trick, _)| trick), tick.board.position());
        if let Phase::Flying(flight) = &mut self.phase {
            flight.survey(tick.board, tick.terrain);
            came_from = flight.take_off;
        }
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
            (Phase::Flying(flight), state) => {
                if !matches!(state, State::Ground(_)) {
                    flight.touch_feature();
                }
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
            _ if tick.board.slam() > tick.tuning.stumble_speed => self.stumble(&mut tick),
            Verdict::Wobble => tick.events.push(Event::Wobble),
            Verdict::Clean => {}
        }
        if let Phase::Rolling(link) = self.phase {
            self.begin(link, left, came_from, &mut tick);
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
        flight.tricks().for_each(|done| self.add(&done, tick));
        for (index, placed) in tick.features.iter().enumerate() {
            if let Feature::Gap(gap) = &placed.feature
                && gap.is_cleared(
                    placed.to_local(flight.take_off),
                    placed.to_local(tick.board.position()),
                )
            {
                let name = Name::new(format_args!("{}", placed.name));
                let points = self.score.add_named(
                    Trick::Gap(index),
                    name,
                    gap.points,
                    Role::Feature,
                    tick.events,
                );
                self.fill_special(points, tick);
            }
        }

        if flight.tricks().any(|done| done.role() == Role::Feature) {
            self.score.end_move(tick.board.position());
        }
        self.switched |= flight.half_turns() % 2 == 1;
        self.phase = Phase::Rolling(tick.tuning.link_time);
        verdict
    }

    fn add(&mut self, done: &Done, tick: &mut Evidence) {
        let points = self.score.add(done, tick.events);
        if done.role() == Role::Feature {
            self.fill_special(points, tick);
        }
    }

    fn add_held(&mut self, held: &Done, tick: &mut Evidence) {
        self.add(held, tick);
        if held.role() == Role::Feature {
            self.score.end_move(tick.board.position());
        }
    }

    fn fill_special(&mut self, points: u32, tick: &mut Evidence) {
        tick.events.extend(self.special.fill(points, tick.tuning).then_some(Event::Special));
    }

    fn hold(&mut self, mut held: Done, popped: bool, tick: &mut Evidence) -> Verdict {
        let wants_manual = tick.input.manual && tick.board.velocity().length() > MANUAL_SPEED;
        let goes_on = match (held.trick, tick.board.state()) {
            (Trick::Grind(_), State::Grind(_))
            | (Trick::Stall(_), State::Lip(_))
            | (Trick::Wallride | Trick::Wallplant, State::Wall(_))
            | (Trick::Powerslide, State::Ground(Effort::Slide)) => true,
            (Trick::Manual | Trick::NoseManual, State::Ground(_)) => wants_manual,
            (Trick::Manual | Trick::NoseManual, State::Air(air)) => {
                wants_manual && !popped && air.seconds() < BUMP
            }
            _ => false,
        };
        if goes_on {
            let picked = Trick::Grind(Grind::picked_by(self.requests.grind));
            if matches!(held.trick, Trick::Grind(_))
                && self.requests.has_grind_gone_down()
                && picked != held.trick
            {
                if held.seconds >= SHORTEST_GRIND {
                    self.add_held(&held, tick);
                }
                held =
                    Done { side: held.side, ..Done::new(picked, held.stance, Setting::Along(0.0)) };
            }
            held.seconds += TICK;
            if let Setting::Along(metres) = &mut held.setting {
                *metres += tick.board.velocity().length() * TICK;
            }
            self.phase = Phase::Holding(held);
            let stick =
                if self.is_in_manual() { self.requests.stick().y } else { self.requests.stick().x };
            let is_kept = !held.trick.needs_balance()
                || self.balance.step(stick, self.score.combo.tricks, tick.tuning);
            return if is_kept { Verdict::Clean } else { Verdict::Bail };
        }
        if self.counts(&held) {
            self.add_held(&held, tick);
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

    /// Starts whatever the board's state and the buttons call for, or else banks the combo. `left`
    /// is the trick of a tick ago, and `came_from` is where the last air began.
    fn begin(&mut self, link: f64, left: Option<Trick>, came_from: DVec3, tick: &mut Evidence) {
        let board = &mut *tick.board;
        let wants_manual = tick.input.manual && board.velocity().length() > MANUAL_SPEED;
        let trick = match *board.state() {
            State::Grind(perch)
                if board.forward().dot(perch.edge.along).abs() < ACROSS
                    && board.up().y > ACROSS
                    && self.requests.grind.tier == Tier::Plain =>
            {
                Some(Trick::Grind(Grind::Boardslide))
            }
            State::Grind(_) => Some(Trick::Grind(Grind::picked_by(self.requests.grind))),
            State::Lip(_) => Some(Trick::Stall(Stall::picked_by(self.requests.stall()))),
            State::Wall(wall) => {
                Some(if wall.is_plant() { Trick::Wallplant } else { Trick::Wallride })
            }
            State::Ground(_) if self.requests.revert.take().is_some() => {
                return self.revert(link, tick);
            }

            State::Ground(_) if wants_manual => Some(Trick::manual_picked_by(self.requests.manual)),
            State::Ground(Effort::Slide) if self.score.combo.tricks == 0 => Some(Trick::Powerslide),
            _ => None,
        };
        if let Some(trick) = trick {
            let held = match trick {
                Trick::Stall(_) | Trick::Wallplant => {
                    Done::new(trick, Stance::Regular, Setting::Spot)
                }
                _ => Done::new(trick, self.stance(), Setting::Along(0.0)),
            };
            self.phase =
                Phase::Holding(Done { side: side_of(board, came_from, tick.toe_side), ..held });
            if trick.needs_balance() {
                let side = if board.center().x.fract().abs() < 0.5 { 1.0 } else { -1.0 };
                self.balance.begin(side, self.score.combo.tricks, tick.tuning);
            }

            return self.requests.spend();
        }
        if link <= 0.0 {
            self.score.bank(tick.events);
            (self.balance, self.is_manual_spent) = (Balance::default(), false);
        }
        if let State::Air(air) = board.state() {
            let take_off = if left == Some(Trick::Wallride) {
                Some(Trick::Wallie)
            } else {
                self.requests.take_off
            };
            let opening = take_off.filter(|_| tick.events.contains(&Event::Ollie));
            let frontside =
                tick.toe_side * if self.stance() == Stance::Switch { 1.0 } else { -1.0 };
            let mut flight = Flight::new(board, self.stance(), opening, frontside);
            if matches!(
                left,
                Some(Trick::Grind(_) | Trick::Stall(_) | Trick::Wallride | Trick::Wallplant)
            ) {
                flight.touch_feature();
            }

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
            self.add(&Done::new(Trick::Revert, Stance::Regular, Setting::Spot), tick);

            self.phase = Phase::Rolling(REVERT_LINK);
        }
    }

    fn stumble(&mut self, tick: &mut Evidence) {
        self.score.lose_combo();
        (self.phase, self.balance, self.is_manual_spent) =
            (Phase::Rolling(0.0), Balance::default(), true);
        self.is_shaken = true;
        tick.events.extend([Event::Wobble, Event::Stumble]);
    }

    fn bail(&mut self, tick: &mut Evidence) {
        self.reset();
        self.special = Special::default();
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

/// Whether the rider faces the edge or the wall that it has come to from `came_from`.
fn side_of(board: &Board, came_from: DVec3, toe_side: f64) -> Option<Side> {
    let toward = match board.state() {
        State::Grind(perch) if perch.edge.drop != DVec3::ZERO => -perch.edge.drop,
        State::Grind(perch) => {
            (perch.edge.point - came_from).reject_from_normalized(perch.edge.along)
        }
        State::Wall(wall) if !wall.is_plant() => -wall.normal,
        _ => return None,
    };
    let toes =
        DVec3::Y.cross(board.velocity()) * toe_side * if board.is_fakie() { -1.0 } else { 1.0 };
    Some(Side::of(toward.dot(toes.normalize_or_zero()) > -0.01))
}
