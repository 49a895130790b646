//! A ride with a purpose: free skating, the tutorial, a two-minute run or a time trial.

mod goals;
mod lessons;

pub use goals::Standing;
pub use lessons::Lesson;

use super::feature::{Feature, Portal};
use super::{Event, Input, Ride, Start, trace};
use crate::{Rules, TICK};
use glam::DVec3;
use goals::Goals;
use lessons::Tutor;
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
    tutor: Tutor,
    /// The gates still to pass, by their place among the features. The next is last.
    gates: Vec<usize>,
    marker: Option<Start>,
    /// The clock waits for the rider to move, and stops at the finish.
    ticks: u64,
    finished: bool,
    last_input: Input,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    ride: trace::Line<'a>,
    time: f64,
    finished: bool,
}

impl Outing {
    pub fn new(mut ride: Ride, way: Way) -> Self {
        let mut gates = Vec::new();
        for (index, placed) in ride.features.iter().enumerate() {
            match &placed.feature {
                Feature::Gate(gate) if way == Way::Trial => gates.push((gate.order, index)),
                Feature::Gate(_) => ride.gone[index] = true,
                Feature::Letter(_) => ride.gone[index] = way != Way::Run,
                _ => {}
            }
        }
        gates.sort_unstable();
        let gates = gates.into_iter().rev().map(|(_, index)| index).collect();
        Self {
            goals: Goals::new(&ride),
            tutor: Tutor::default(),
            marker: None,
            ticks: 0,
            finished: false,
            last_input: Input::default(),
            ride,
            way,
            gates,
        }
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
            Way::Trial => Some(self.ticks as f64 * TICK),
            Way::Free | Way::Tutorial => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Each beacon's goal.
    pub fn goals(&self) -> impl Iterator<Item = Standing> {
        self.goals.standings(&self.ride, self.way)
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.tutor.lesson().filter(|_| self.way == Way::Tutorial)
    }

    /// The gates still to pass, in order.
    pub fn gates(&self) -> impl ExactSizeIterator<Item = usize> {
        self.gates.iter().rev().copied()
    }

    pub fn marker(&self) -> Option<DVec3> {
        self.marker.map(|marker| marker.position)
    }

    fn pass_through(&mut self, from: DVec3) {
        let Ride { features, board, events, gone, .. } = &mut self.ride;
        for (feature, placed) in features.iter().enumerate() {
            match &placed.feature {
                Feature::Gate(gate)
                    if self.gates.last() == Some(&feature)
                        && placed.is_passed(from, board.center(), gate.radius + 0.5) =>
                {
                    self.gates.pop();
                    gone[feature] = true;
                    events.push(Event::Gate { feature });
                }
                Feature::Portal(_)
                    if self.way == Way::Free
                        && placed.is_passed(from, board.center(), Portal::RADIUS) =>
                {
                    events.push(Event::Portal { feature })
                }
                _ => {}
            }
        }
    }

    fn is_over(&self) -> bool {
        match self.way {
            Way::Free => false,
            Way::Tutorial => self.tutor.lesson().is_none(),
            Way::Run => {
                self.ticks
                    >= RUN_TICKS + if self.ride.tricks.combo().tricks > 0 { OVERTIME } else { 0 }
            }
            Way::Trial => self.gates.is_empty(),
        }
    }
}

impl Rules for Outing {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        let last = std::mem::replace(&mut self.last_input, *input);
        let is_timed = self.seconds().is_some();
        if is_timed && input.respawn && !last.respawn {
            *self = Self { last_input: *input, ..Self::new(self.ride.again(), self.way) };
            return self.ride.events.push(Event::Respawn);
        }
        let from = self.ride.board.center();
        let input = if self.finished && is_timed {
            Input { brake: true, ..Input::default() }
        } else {
            *input
        };
        self.ride.step(&Input { respawn: input.respawn && !is_timed, ..input });
        if self.finished {
            return;
        }
        self.ticks += u64::from(self.ticks > 0 || self.ride.board.velocity() != DVec3::ZERO);
        if input.mark && !last.mark && !is_timed {
            self.marker = Some(self.ride.recovery.mark());
            self.ride.events.push(Event::Mark);
        }
        if !self.ride.events.contains(&Event::Respawn) {
            self.pass_through(from);
        }
        self.goals.step(&mut self.ride, self.way);
        if self.way == Way::Tutorial {
            self.tutor.watch(&mut self.ride);
        }
        self.finished = self.is_over();
        if self.finished {
            self.ride.events.push(Event::Finish);
        }
        if self.finished && is_timed {
            self.ride.tricks.close();
        }
    }

    fn trace(&self) -> impl serde::Serialize {
        Line {
            ride: trace::Line::of(&self.ride),
            time: self.ticks as f64 * TICK,
            finished: self.finished,
        }
    }
}
