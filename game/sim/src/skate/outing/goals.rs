//! How near each beacon's goal is to being met.

use super::Way;
use crate::TICK;
use crate::skate::board::State;
use crate::skate::feature::{Beacon, Feature, Goal};
use crate::skate::tricks::Trick;
use crate::skate::{Event, Ride};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// The beacon's place among the features.
    pub feature: usize,
    pub reached: u64,
    pub needed: u64,
    /// Scores and letters count only in a run.
    pub counts: bool,
}

pub(super) struct Goals {
    /// For each feature: whether it has been knocked, cleared or lit.
    done: Vec<bool>,
    /// In metres: the grind under way, and the longest that was ridden out of.
    grind: f64,
    longest_grind: f64,
    longest_combo: u32,
}

impl Standing {
    pub fn is_met(&self) -> bool {
        self.reached >= self.needed
    }
}

impl Goals {
    pub fn new(ride: &Ride) -> Self {
        Self {
            done: vec![false; ride.features.len()],
            grind: 0.0,
            longest_grind: 0.0,
            longest_combo: 0,
        }
    }

    pub fn step(&mut self, ride: &mut Ride, way: Way) {
        for event in &ride.events {
            match *event {
                Event::Knock { feature } | Event::Trick { trick: Trick::Gap(feature), .. } => {
                    self.done[feature] = true
                }
                Event::Trick { trick: Trick::Grind(_), .. } => {
                    self.longest_grind = self.longest_grind.max(self.grind)
                }
                Event::Combo { multiplier, .. } => {
                    self.longest_combo = self.longest_combo.max(multiplier)
                }
                _ => {}
            }
        }
        self.grind = if matches!(ride.board.state(), State::Grind(_)) {
            self.grind + ride.board.velocity().length() * TICK
        } else {
            0.0
        };
        // Nothing is met in a tick in which nothing happened.
        while !ride.events.is_empty() {
            let newly_met =
                self.standings(ride, way).find(|goal| goal.is_met() && !self.done[goal.feature]);
            let Some(Standing { feature, .. }) = newly_met else { break };
            self.done[feature] = true;
            ride.events.push(Event::Goal { feature });
        }
    }

    pub fn standings(&self, ride: &Ride, way: Way) -> impl Iterator<Item = Standing> {
        ride.features.iter().enumerate().filter_map(move |(feature, placed)| {
            let Feature::Beacon(beacon) = &placed.feature else { return None };
            let (reached, needed) = self.measure(beacon, ride);
            let counts = way == Way::Run || !matches!(beacon.goal, Goal::Score | Goal::Letters);
            Some(Standing {
                feature,
                reached: if counts { reached.min(needed) } else { 0 },
                needed: needed.max(1),
                counts,
            })
        })
    }

    fn measure(&self, beacon: &Beacon, ride: &Ride) -> (u64, u64) {
        let tally = |flags: &[bool], is_wanted: &dyn Fn(&Feature, &str) -> bool| {
            let wanted = ride
                .features
                .iter()
                .zip(flags)
                .filter(|(placed, _)| is_wanted(&placed.feature, &placed.name));
            wanted.fold((0, 0), |(done, all), (_, flag)| (done + u64::from(*flag), all + 1))
        };
        let amount = u64::from(beacon.amount);
        match beacon.goal {
            Goal::Score => (ride.tricks.banked(), amount),
            Goal::Letters => tally(&ride.gone, &|feature, _| matches!(feature, Feature::Letter(_))),
            Goal::Collectables => tally(&ride.gone, &|feature, _| *feature == Feature::Collectable),
            Goal::Gap => (
                tally(&self.done, &|feature, name| {
                    matches!(feature, Feature::Gap(_)) && name == beacon.gap
                })
                .0,
                1,
            ),
            Goal::Grind => (self.longest_grind as u64, amount),
            Goal::Combo => (self.longest_combo.into(), amount),
            Goal::Props => (tally(&self.done, &|feature, _| feature.is_prop()).0, amount),
        }
    }
}
