//! The tricks of one air. They are scored when it ends, because its spin multiplies them all.

use super::requests::Requests;
use super::score::{Done, Stance};
use super::{Trick, Verdict};
use crate::TICK;
use crate::skate::board::Air;
use fyrox_core::arrayvec::ArrayVec;
use glam::DVec3;
use std::f64::consts::PI;

/// Seconds that a grab lasts however short the press, so that the hand gets there.
const SHORTEST_GRAB: f64 = 0.2;
/// A flip this far round is caught, with a wobble.
const NEARLY_CAUGHT: f64 = 0.72;

#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub take_off: DVec3,
    pub stance: Stance,
    pub spun: f64,
    /// The flip or grab under way, and for how many seconds.
    pub doing: Option<(Trick, f64)>,
    done: ArrayVec<(Trick, f64), 6>,
}

impl Flight {
    pub fn new(take_off: DVec3, stance: Stance) -> Self {
        Self { take_off, stance, spun: 0.0, doing: None, done: ArrayVec::new() }
    }

    pub fn step(&mut self, air: &Air, requests: &mut Requests, grab_held: bool) {
        self.spun = air.spun();
        if let Some((trick, seconds)) = &mut self.doing {
            *seconds += TICK;
            let is_over = match trick {
                Trick::Flip(flip) => *seconds >= flip.seconds(),
                _ => *seconds >= SHORTEST_GRAB && !grab_held,
            };
            if is_over {
                self.finish();
            }
        }
        if self.doing.is_none() && !self.done.is_full() {
            let has_time = air.seconds_to_land().is_none_or(|left| left > SHORTEST_GRAB);
            let grab = |requests: &mut Requests| {
                has_time.then(|| requests.grab.take()).flatten().map(Trick::Grab)
            };
            self.doing = requests
                .flip
                .take()
                .map(Trick::Flip)
                .or_else(|| grab(requests))
                .map(|trick| (trick, 0.0));
        }
    }

    /// How a landing would go now, as far as the tricks decide it.
    pub fn readiness(&self, grab_held: bool) -> Verdict {
        match self.doing {
            None => Verdict::Clean,
            Some((Trick::Flip(flip), seconds)) if seconds > NEARLY_CAUGHT * flip.seconds() => {
                Verdict::Wobble
            }
            Some((Trick::Grab(_), _)) if !grab_held => Verdict::Wobble,
            Some(_) => Verdict::Bail,
        }
    }

    pub fn half_turns(&self) -> u32 {
        (self.spun.abs() / PI).round() as u32
    }

    /// Everything so far, the trick under way included.
    pub fn tricks(&self) -> impl Iterator<Item = Done> {
        let (stance, half_turns) = (self.stance, self.half_turns());
        let is_bare_spin = half_turns > 0 && self.done.is_empty() && self.doing.is_none();
        let all = self
            .done
            .iter()
            .copied()
            .chain(self.doing)
            .chain(is_bare_spin.then_some((Trick::Spin, 0.0)));
        all.map(move |(trick, seconds)| Done { trick, stance, seconds, half_turns })
    }

    fn finish(&mut self) {
        self.done.extend(self.doing.take());
    }
}
