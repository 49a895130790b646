//! A ride with a purpose: free skating, the tutorial, a two-minute run or a time trial.

mod attempt;
mod goals;
mod highlights;
mod lessons;
mod spots;

pub use goals::Standing;
#[doc(hidden)]
pub use highlights::Highlights;
pub use lessons::Lesson;

use super::feature::Feature;
use super::skater::Skater;
use super::{Event, Input, Ride, trace};
use crate::{Rules, TICK};
use attempt::Attempt;
use glam::DVec3;
use goals::Goals;
use std::collections::BTreeSet;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

/// A run's length, and how much longer a combo that is under way may take, in ticks.
const RUN_TICKS: u64 = 7200;
const OVERTIME: u64 = 900;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Way {
    #[default]
    Free,
    Tutorial,
    Run,
    Trial,
}

pub struct Outing {
    ride: Ride,
    way: Way,
    goals: Goals,
    /// The beacons that shine, by their place among the features. A restart puts none out.
    lit: BTreeSet<usize>,
    /// One for each skater.
    attempts: Vec<Attempt>,
    /// The clock waits for a rider to move, and stops at the finish.
    ticks: u64,
    /// Whether it has stopped waiting.
    is_running: bool,
}

/// What an outing has come to so far. Records and lit beacons come from here alone.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome<'a> {
    pub is_finished: bool,
    pub score: u64,
    /// From the clock's start to this skater's finish, or else to now, with any penalties.
    pub seconds: f64,
    pub highlights: Highlights,
    /// The beacons that shine, by their place among the features. Riders share them.
    pub lit: &'a BTreeSet<usize>,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    ride: trace::Line<'a>,
    time: f64,
    finished: bool,
}

impl Way {
    fn is_timed(self) -> bool {
        matches!(self, Self::Run | Self::Trial)
    }
}

impl Outing {
    pub fn new(mut ride: Ride, way: Way) -> Self {
        let mut gates = Vec::new();
        for index in 0..ride.features().len() {
            match &ride.features()[index].feature {
                Feature::Gate(gate) if way == Way::Trial => gates.push((gate.order, index)),
                Feature::Gate(_) => ride.world.set_gone(index, true),
                Feature::Letter(_) => ride.world.set_gone(index, way != Way::Run),
                _ => {}
            }
        }
        gates.sort_unstable();
        let attempt = |_| Attempt::new(gates.iter().map(|(_, index)| *index).collect());
        let attempts = ride.skaters.iter().map(attempt).collect();
        Self {
            goals: Goals::new(&ride),
            lit: BTreeSet::new(),
            ticks: 0,
            is_running: false,
            attempts,
            ride,
            way,
        }
    }

    /// With beacons that were lit before. Their goals can still be met again.
    #[doc(hidden)]
    pub fn with_lit(self, lit: BTreeSet<usize>) -> Self {
        Self { lit, ..self }
    }

    pub fn ride(&self) -> &Ride {
        &self.ride
    }

    pub fn ride_mut(&mut self) -> &mut Ride {
        &mut self.ride
    }

    pub fn way(&self) -> Way {
        self.way
    }

    /// Since the rider first moved.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// What the clock shows: the time left in a run, and the time taken in a trial.
    pub fn seconds(&self) -> Option<f64> {
        match self.way {
            Way::Run => Some(RUN_TICKS.saturating_sub(self.ticks) as f64 * TICK),
            Way::Trial => Some((self.ticks + self.attempts[0].penalty) as f64 * TICK),
            Way::Free | Way::Tutorial => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.attempts.iter().all(|attempt| attempt.finished_at.is_some())
    }

    /// For one skater, by the order of joining.
    #[doc(hidden)]
    pub fn outcome(&self, skater: usize) -> Outcome<'_> {
        let finished_at = self.attempts[skater].finished_at;
        Outcome {
            is_finished: finished_at.is_some(),
            score: self.ride.skaters[skater].tricks().banked(),
            seconds: self.attempts[skater].seconds(self.ticks),
            highlights: self.goals.highlights[skater],
            lit: &self.lit,
        }
    }

    /// Each beacon's goal.
    pub fn goals(&self) -> impl Iterator<Item = Standing> {
        self.goals.standings(&self.ride.world, self.way)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.attempts[0].tutor.lesson().filter(|_| self.way == Way::Tutorial)
    }

    /// The gates still to pass, in order.
    pub fn gates(&self) -> impl ExactSizeIterator<Item = usize> {
        self.gates_of(0)
    }

    #[doc(hidden)]
    pub fn gates_of(&self, skater: usize) -> impl ExactSizeIterator<Item = usize> {
        self.attempts[skater].gates.iter().copied()
    }

    /// The spots to show. A trial and the tutorial have things of their own to point at.
    #[doc(hidden)]
    pub fn spots(&self) -> Vec<usize> {
        match self.way {
            Way::Free | Way::Run => self.goals.spots_wanted(&self.ride.world, &self.lit),
            Way::Trial | Way::Tutorial => Vec::new(),
        }
    }

    pub fn marker(&self) -> Option<DVec3> {
        self.marker_of(0)
    }

    #[doc(hidden)]
    pub fn marker_of(&self, skater: usize) -> Option<DVec3> {
        self.attempts[skater].marker
    }

    /// One skater's line of the trace.
    #[doc(hidden)]
    pub fn trace_of(&self, skater: usize) -> impl serde::Serialize {
        let attempt = &self.attempts[skater];
        Line {
            ride: trace::Line::of(&self.ride.skaters[skater]),
            time: attempt.seconds(self.ticks),
            finished: attempt.finished_at.is_some(),
        }
    }

    /// Without waiting for anyone to move.
    pub(super) fn start_clock(&mut self) {
        self.is_running = true;
    }

    /// By the clock.
    pub(super) fn first_finish(&self) -> Option<u64> {
        self.attempts.iter().filter_map(|attempt| attempt.finished_at).min()
    }

    /// Among friends, nobody collects letters or leaves by a portal.
    pub(super) fn remove_letters_and_portals(&mut self) {
        self.goals.has_letters = false;
        let world = self.ride.world_mut();
        for feature in 0..world.features().len() {
            if matches!(world.features()[feature].feature, Feature::Letter(_) | Feature::Portal(_))
            {
                world.set_gone(feature, true);
            }
        }
    }

    /// Nobody who is still riding scores or finishes after this.
    pub(super) fn close(&mut self) {
        self.attempts.iter_mut().for_each(|attempt| attempt.is_closed = true);
        self.ride.skaters.iter_mut().for_each(Skater::stop_scoring);
    }

    /// Whether these inputs would start everything again, the world included. Among several
    /// riders, one's respawn is only that.
    #[doc(hidden)]
    pub fn would_restart(&self, inputs: &[Input]) -> bool {
        let ([attempt], [input, ..]) = (&self.attempts[..], inputs) else { return false };
        self.way.is_timed() && input.respawn && !attempt.last_input.respawn
    }

    /// One tick, with an input for each skater in the order that they joined. One with none is idle.
    #[doc(hidden)]
    pub fn step_each(&mut self, inputs: &[Input]) {
        if self.would_restart(inputs) {
            *self = Self::new(self.ride.again(), self.way).with_lit(std::mem::take(&mut self.lit));
            self.attempts[0].last_input = inputs[0];
            return self.ride.skaters[0].report(Event::Respawn);
        }
        let (way, was_finished) = (self.way, self.is_finished());
        let input_of = |skater: usize| inputs.get(skater).copied().unwrap_or_default();
        let may_respawn = !way.is_timed() || self.attempts.len() > 1;
        for (attempt, skater) in self.attempts.iter_mut().zip(&self.ride.skaters) {
            attempt.came_from = skater.board().center();
        }
        self.ride.step_each(self.attempts.iter().enumerate().map(|(skater, attempt)| {
            if way.is_timed() && attempt.finished_at.is_some() {
                Input { brake: true, ..Input::default() }
            } else {
                Input { respawn: input_of(skater).respawn && may_respawn, ..input_of(skater) }
            }
        }));

        let has_moved =
            self.ride.skaters.iter().any(|skater| skater.board().velocity() != DVec3::ZERO);
        self.is_running |= has_moved;
        self.ticks += u64::from(!was_finished && self.is_running);
        for skater in 0..self.attempts.len() {
            if self.attempts[skater].finished_at.is_none() && !self.attempts[skater].is_closed {
                self.judge(skater, &input_of(skater));
            }
            self.attempts[skater].last_input = input_of(skater);
        }
    }

    /// What one skater's tick has achieved.
    fn judge(&mut self, index: usize, input: &Input) {
        let (Ride { world, skaters }, way) = (&mut self.ride, self.way);
        let skater = &mut skaters[index];
        self.attempts[index].place_marker(skater, input, way);
        if let Some(gate) = self.attempts[index].pass_through(skater, world, way) {
            world
                .set_gone(gate, !self.attempts.iter().any(|attempt| attempt.gates.contains(&gate)));
        }
        self.goals.step(index, skater, world, way, &mut self.lit);
        self.attempts[index].finish_if_over(skater, way, self.ticks);
    }
}

impl Rules for Outing {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.step_each(&[*input]);
    }

    fn trace(&self) -> impl serde::Serialize {
        self.trace_of(0)
    }
}
