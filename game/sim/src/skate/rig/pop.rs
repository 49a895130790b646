//! An ollie. The controller leaves the ground at once and carries the pelvis, so the body jumps
//! first. The drawn deck stays behind, rocks on its back wheels until the tail strikes, and is then
//! dragged level by the front foot as it catches up.

use super::{Cue, RestPose, skateboard};
use crate::TICK;
use crate::motion::{smoothstep, through};
use crate::skate::board::State;
use crate::skate::tricks::{HOVER, Stance};
use glam::DVec3;

/// Seconds from the pop to the tail's strike, and on to the deck's steepest.
pub(super) const STRIKE: f64 = 3.0 * TICK;
const STEEPEST: f64 = STRIKE + 0.06;
/// Seconds after the strike in which the deck catches up.
const CATCH_UP: f64 = 0.2;
/// The furthest that it is left behind, in metres. Short legs hold the pelvis back to allow it.
const LONGEST_LAG: f64 = 0.36;

#[derive(Clone, Copy)]
pub(super) struct Pop {
    pub seconds: f64,
    /// From 0 for a tap to 1 from a full crouch.
    pub strength: f64,
    /// The deck's pitch, in radians, with the end that the foot drags positive.
    pub pitch: f64,
    /// How far the deck is below the controller, in metres.
    pub lag: f64,
    /// From the pop to the top of the jump.
    pub seconds_rising: f64,
    /// The way off the surface, and the surface's own velocity.
    up: DVec3,
    ground_velocity: DVec3,
    /// How far the controller has gone over that surface, up to the strike.
    travelled: DVec3,
    /// A late pop, just past an edge, has nothing to stay behind on.
    has_ground: bool,
}

/// 1 if the tail is the end to pop, and -1 for the nose. Rolling fakie it is still the tail, though
/// that leads. Only in switch, or in a nollie, do the feet change jobs.
pub(super) fn popping_way(cue: &Cue) -> f64 {
    if (cue.tricks.stance() == Stance::Switch) == cue.tricks.is_nollie() { 1.0 } else { -1.0 }
}

impl Pop {
    /// `before` is the state that it left, on a surface with that `up` and velocity.
    pub fn new(
        cue: &Cue,
        strength: f64,
        before: &State,
        [up, ground_velocity]: [DVec3; 2],
    ) -> Self {
        Self {
            seconds: 0.0,
            pitch: 0.0,
            lag: 0.0,
            travelled: DVec3::ZERO,
            seconds_rising: (cue.board.velocity().y / cue.tuning.board.gravity).clamp(0.28, 0.45),
            has_ground: !matches!(before, State::Air(_)),
            strength,
            up,
            ground_velocity,
        }
    }

    /// `moved` is the controller's move in this tick.
    pub fn step(&mut self, cue: &Cue, rest: &RestPose, moved: DVec3) {
        let tuning = &cue.tuning.rig;
        self.seconds += TICK;
        let strike = skateboard::strike_pitch(rest.deck.y).min(tuning.rising_pitch.to_radians());
        if self.seconds < STRIKE + TICK / 2.0 {
            self.travelled += moved - self.ground_velocity * TICK;
            self.pitch = strike * (self.seconds / STRIKE).powf(1.3);
        } else {
            let steepest = tuning.rising_pitch + tuning.rebound_pitch * (0.4 + 0.6 * self.strength);
            let stops = [
                (STRIKE - 0.04, 0.0),
                (STEEPEST, steepest.to_radians()),
                (0.92 * self.seconds_rising, 0.0),
            ];
            self.pitch = through(self.seconds, &stops).max(if self.seconds < STEEPEST {
                strike
            } else {
                0.0
            });
        }
        let risen = self.travelled.dot(self.up) * f64::from(self.has_ground);
        let left_behind = risen.clamp(0.0, LONGEST_LAG);
        self.lag = left_behind * smoothstep(STRIKE + CATCH_UP, STRIKE, self.seconds);
    }

    /// A foot that has been held ready over the ground stamps it, and stays there as long as the
    /// tail does. This is its way from where it was held.
    pub fn stamp(&self, rest: &RestPose) -> DVec3 {
        let behind = self.travelled.reject_from_normalized(self.up);
        let down = HOVER * smoothstep(STRIKE + CATCH_UP, STRIKE, self.seconds) + self.lag;
        -behind.clamp_length_max(0.6 * rest.leg_length()) - self.up * down
    }

    /// From 0 to 1: how far the front foot has been dragged up the deck.
    pub fn drag(&self) -> f64 {
        smoothstep(STRIKE - TICK, 0.7 * self.seconds_rising, self.seconds)
    }

    /// From 0 to 1 and back: the arms' upward swing.
    pub fn throw(&self) -> f64 {
        (0.55 + 0.45 * self.strength) * smoothstep(1.3 * self.seconds_rising, 0.15, self.seconds)
    }
}
