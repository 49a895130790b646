//! What the rider does unasked: breathing, shifting its weight and looking about while it stands,
//! and cheering a big combo.

use super::Cue;
use crate::TICK;
use crate::motion::{Spring, hump, through};
use crate::skate::Event;
use crate::skate::board::State;
use glam::DVec2;
use rand::{Rng, RngExt};
use std::f64::consts::TAU;

/// In seconds.
const BREATH: f64 = 3.4;
const CHEER: f64 = 1.3;
const BLINK: f64 = 0.14;
/// A combo of this many points raises a fist, and one of the second both.
const CHEERED_POINTS: [u64; 2] = [1000, 5000];

#[derive(Default)]
pub(super) struct Mood {
    /// From 0 to 1: how far it has settled into standing.
    pub idle: Spring,
    /// From -1 on the tail's foot to 1 on the nose's.
    pub weight: Spring,
    /// The head's turn and nod, in radians.
    pub look: [Spring; 2],
    /// From 0 to 1: how far one fist is up, and the other.
    pub fists: [Spring; 2],
    seconds: f64,
    /// Where it wants its weight and its eyes, and the seconds until it wants them elsewhere.
    whim: Whim,
    /// How many fists, and the seconds left.
    cheer: Cheer,
}

/// Where a still rider has a mind to put their weight, and to look.
#[derive(Clone, Copy, Debug, Default)]
struct Whim {
    weight: f64,
    look: DVec2,
    seconds_left: f64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Cheer {
    fists: usize,
    seconds_left: f64,
}

impl Mood {
    pub fn step(&mut self, cue: &Cue, random: &mut impl Rng) {
        let (board, intent) = (cue.board, cue.intent);
        let is_free = matches!(board.state(), State::Ground(_))
            && board.crouch() == 0.0
            && cue.tricks.doing().is_none();
        let is_still =
            is_free && board.velocity().length() < 0.3 && intent.steer == 0.0 && !intent.push;
        self.idle.ease(f64::from(is_still), if is_still { 3.0 } else { 14.0 });
        self.seconds += TICK;
        self.whim.seconds_left -= TICK;
        if self.whim.seconds_left <= 0.0 && is_still {
            let look = DVec2::new(random.random_range(-1.5..0.3), random.random_range(-0.35..0.25));
            let weight = -self.whim.weight.signum() * random.random_range(0.4..1.0);
            self.whim = Whim { weight, look, seconds_left: random.random_range(1.6..3.2) };
        }
        self.weight.ease(self.whim.weight, 3.0);
        self.look
            .iter_mut()
            .zip(self.whim.look.to_array())
            .for_each(|(angle, to)| angle.ease(to, 7.0));

        for event in cue.events {
            if let Event::Combo { points, .. } = event {
                let fists = CHEERED_POINTS.iter().filter(|least| points >= least).count();
                self.cheer = Cheer { fists, seconds_left: CHEER };
            }
        }
        self.cheer.seconds_left = if is_free { self.cheer.seconds_left - TICK } else { 0.0 };
        // Up, a pump, and down.
        let height = through(
            CHEER - self.cheer.seconds_left,
            &[(0.3, 1.0), (0.45, 0.55), (0.62, 1.0), (1.1, 1.0), (CHEER, 0.0)],
        );
        for (fist, spring) in self.fists.iter_mut().enumerate() {
            spring.ease(height * f64::from(fist < self.cheer.fists), 18.0);
        }
    }

    /// From -1, breathed out, to 1.
    pub fn breath(&self) -> f64 {
        self.idle.value * (TAU * self.seconds / BREATH).sin()
    }

    /// From 0 to 1: how far the eyes are shut. They blink as they move on, and smile in a cheer.
    pub fn squint(&self) -> f64 {
        (self.idle.value * hump(self.whim.seconds_left / BLINK)).max(0.65 * self.fists[0].value)
    }
}
