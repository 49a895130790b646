//! The pilot as an opponent. It rides its route from the start, again whenever it is lost or done.

use crate::skate::board::State;
use crate::skate::pilot::{FAST, Leg, Pilot, Style};
use crate::skate::skater::Skater;
use crate::skate::{Input, Start};
use glam::DVec3;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::ops::RangeInclusive;

/// In metres from the start: it is on its line by here. Each go differs, so that none goes wrong for ever.
const MERGING: [f64; 4] = [4.0, 2.0, 6.0, 3.0];
/// In metres: it steers for a gate that is this near, and rides this far past one that it went back for.
const AIMING: f64 = 3.5;
const BEYOND: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Skill {
    Rookie,
    #[default]
    Amateur,
    Pro,
}

pub struct Opponent {
    route: Vec<Leg>,
    /// The route as it rides it.
    legs: Vec<Leg>,
    /// It banks a combo that has this many tricks.
    nerve: u32,
    line: Start,
    skill: Skill,
    /// Those that are over.
    goes: usize,
    /// `None` between two goes.
    pilot: Option<Pilot>,
    /// Ticks until it sets out, or goes back to the start.
    pause: u32,
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Rookie, Self::Amateur, Self::Pro];

    /// In ticks, before each go.
    fn hesitation(self) -> u32 {
        [150, 60, 1][self as usize]
    }

    /// In m/s, where no jump depends on it.
    fn cruise(self) -> f64 {
        [3.5, 5.5, 8.0][self as usize]
    }

    /// One air in this many has a trick.
    fn sparseness(self) -> usize {
        [3, 1, 1][self as usize]
    }

    /// The tricks that it tries for in a turn of HORSE.
    fn ambition(self) -> RangeInclusive<u32> {
        [1..=2, 2..=5, 4..=12][self as usize].clone()
    }

    fn nerve(self) -> u32 {
        [1, 4, u32::MAX][self as usize]
    }
}

impl Opponent {
    /// `line` is the start that the route was made from, which may be beside its own.
    pub fn new(route: &[Leg], line: Start, skill: Skill) -> Self {
        let eased = |(index, leg): (usize, &Leg)| {
            let is_plain = !index.is_multiple_of(skill.sparseness());
            match *leg {
                Leg::Launch(x, z, Style::Flip(..) | Style::Grab(..)) if is_plain => {
                    Leg::Launch(x, z, Style::Plain)
                }
                Leg::Fly(x, z, Style::Flip(..) | Style::Grab(..)) if is_plain => {
                    Leg::Fly(x, z, Style::Plain)
                }
                leg => leg,
            }
        };
        let legs =
            route.iter().enumerate().map(eased).filter(|leg| !matches!(leg, Leg::Rest)).collect();
        let mut rival = Self {
            pilot: None,
            pause: 0,
            goes: 0,
            nerve: skill.nerve(),
            route: route.into(),
            legs,
            line,
            skill,
        };
        rival.set_out();
        rival
    }

    /// A turn of HORSE, with tricks and a length that `seed` picks.
    pub fn take_turn(&mut self, seed: u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.nerve = random.random_range(self.skill.ambition());
        let mut varied = |style: Style| {
            let [x, y] = [(); 2].map(|()| f64::from(random.random_range(-1..=1)));
            match style {
                Style::Flip(..) => Style::Flip(x, y),
                Style::Grab(..) => Style::Grab(x, y),
                other => other,
            }
        };
        let leg = |leg: &Leg| match *leg {
            Leg::Launch(x, z, style) => Leg::Launch(x, z, varied(style)),
            Leg::Fly(x, z, style) => Leg::Fly(x, z, varied(style)),
            other => other,
        };
        self.legs = self.route.iter().map(leg).collect();
        self.set_out();
    }

    /// From the beginning of its route, for one who has been put at the start.
    fn set_out(&mut self) {
        let merging = self.line.position + self.line.facing() * MERGING[self.goes % MERGING.len()];
        let legs =
            [Leg::To(merging.x, merging.z, FAST)].into_iter().chain(self.legs.iter().copied());
        (self.pilot, self.pause) = (Some(Pilot::new(legs)), self.skill.hesitation());
    }

    /// `gate` is the next that it has to pass, in a race.
    pub fn steer(&mut self, skater: &Skater, gate: Option<DVec3>) -> Input {
        self.pause = self.pause.saturating_sub(1);
        let board = skater.board();
        let (to_gate, ahead) =
            (gate.map(|gate| Leg::To(gate.x, gate.z, FAST)), board.velocity().normalize_or_zero());
        let pilot = match &mut self.pilot {
            _ if self.pause > 0 => return Input::default(),
            Some(pilot) => pilot,
            None => {
                self.set_out();
                self.pause += 1;
                return Input { respawn: true, ..Input::default() };
            }
        };
        // At its route's end, it goes straight for any gate that it has missed.
        if let (0, Some(gate)) = (pilot.legs_left(), gate) {
            let beyond = gate + (gate - board.position()).normalize_or_zero() * BEYOND;
            *pilot = Pilot::new([Leg::To(beyond.x, beyond.z, FAST)]);
        }
        let is_plain = |count: usize| {
            pilot.coming().take(count).all(|leg| matches!(leg, Leg::To(..) | Leg::Carve(..)))
        };
        let would_miss =
            gate.map(|gate| (gate - board.position()).with_y(0.0)).is_some_and(|way| {
                let to_mark = pilot.coming().next().and_then(|leg| {
                    if let Leg::To(x, z, _) = *leg {
                        Some(DVec3::new(x, 0.0, z) - board.position().with_y(0.0))
                    } else {
                        None
                    }
                });
                way.length() < AIMING
                    && way.dot(ahead) > 0.0
                    && to_mark.is_some_and(|mark| mark.length() > way.length() + BEYOND)
            });
        let is_level = matches!(board.state(), State::Ground(_)) && board.up().y > 0.999;
        let (aims, dawdles) = (
            would_miss && self.skill != Skill::Pro,
            is_plain(2) && is_level && board.velocity().length() > self.skill.cruise(),
        );
        let Some(mut input) = pilot.steer(skater) else {
            self.give_up();
            return Input::default();
        };
        // At another speed, its route would cut a corner too fine.
        if let Some(aimed) = Pilot::new(to_gate.filter(|_| aims)).steer(skater) {
            input.steer = aimed.steer;
        }
        input.push &= !dawdles;
        match skater.tricks().combo().tricks >= self.nerve {
            true if input.manual => Input { manual: false, lean: 0.0, ..input },
            is_content => Input { revert: input.revert && !is_content, ..input },
        }
    }

    /// Takes in how that tick went.
    pub fn watch(&mut self, skater: &Skater) {
        let pilot = self.pilot.as_mut().filter(|_| self.pause == 0);
        if pilot.is_some_and(|pilot| pilot.watch(skater, false).is_err()) {
            self.give_up();
        }
    }

    /// It has a second to get up, or to bank its combo.
    fn give_up(&mut self) {
        (self.pilot, self.pause, self.goes) = (None, 60, self.goes + 1);
    }
}
