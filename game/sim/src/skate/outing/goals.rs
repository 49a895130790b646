//! How near each beacon's goal is to being met, by the best that any skater has done.

use super::Way;
use crate::TICK;
use crate::skate::board::State;
use crate::skate::feature::{Beacon, Feature, Goal};
use crate::skate::skater::Skater;
use crate::skate::tricks::Trick;
use crate::skate::world::World;
use crate::skate::{Event, Ride};
use std::collections::BTreeSet;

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
    /// The loose bodies that have been hit.
    scattered: BTreeSet<usize>,
    best_score: u64,
    /// In metres: each skater's grind under way, and the longest that was ridden out of.
    grinds: Vec<f64>,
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
            done: vec![false; ride.features().len()],
            scattered: BTreeSet::new(),
            best_score: ride.tricks().banked(),
            grinds: vec![0.0; ride.skaters.len()],
            longest_grind: 0.0,
            longest_combo: 0,
        }
    }

    /// Adds to `lit` the beacons whose goals this skater has just met.
    pub fn step(
        &mut self,
        index: usize,
        skater: &mut Skater,
        world: &World,
        way: Way,
        lit: &mut BTreeSet<usize>,
    ) {
        self.best_score = self.best_score.max(skater.tricks().banked());
        let (grind, board) = (&mut self.grinds[index], skater.board());
        for event in skater.events() {
            match *event {
                Event::Knock { feature } | Event::Trick { trick: Trick::Gap(feature), .. } => {
                    self.done[feature] = true
                }
                Event::Scatter { body } => _ = self.scattered.insert(body),
                Event::Trick { trick: Trick::Grind(_), .. } => {
                    self.longest_grind = self.longest_grind.max(*grind)
                }
                Event::Combo { multiplier, .. } => {
                    self.longest_combo = self.longest_combo.max(multiplier)
                }
                _ => {}
            }
        }
        *grind = if matches!(board.state(), State::Grind(_)) {
            *grind + board.velocity().length() * TICK
        } else {
            0.0
        };
        // Nothing is met in a tick in which nothing happened.
        while !skater.events().is_empty() {
            let newly_met =
                self.standings(world, way).find(|goal| goal.is_met() && !self.done[goal.feature]);
            let Some(Standing { feature, .. }) = newly_met else { break };
            self.done[feature] = true;
            lit.insert(feature);
            skater.report(Event::Goal { feature });
        }
    }

    pub fn standings(&self, world: &World, way: Way) -> impl Iterator<Item = Standing> {
        world.features().iter().enumerate().filter_map(move |(feature, placed)| {
            let Feature::Beacon(beacon) = &placed.feature else { return None };
            let (reached, needed) = self.measure(beacon, world);
            let counts = way == Way::Run || !matches!(beacon.goal, Goal::Score | Goal::Letters);
            Some(Standing {
                feature,
                reached: if counts { reached.min(needed) } else { 0 },
                needed: needed.max(1),
                counts,
            })
        })
    }

    /// What has been reached, and what is needed.
    fn measure(&self, beacon: &Beacon, world: &World) -> (u64, u64) {
        let tally = |is_wanted: &dyn Fn(&Feature, &str) -> bool| {
            let features = world.features().iter().enumerate();
            let wanted = features.filter(|(_, placed)| is_wanted(&placed.feature, &placed.name));
            let is_done = |feature| self.done[feature] || world.is_gone(feature);
            wanted
                .fold((0, 0), |(done, all), (index, _)| (done + u64::from(is_done(index)), all + 1))
        };
        let is_its_gap = |feature: &Feature, name: &str| {
            matches!(feature, Feature::Gap(_)) && name == beacon.gap
        };
        let amount = u64::from(beacon.amount);
        match beacon.goal {
            Goal::Score => (self.best_score, amount),
            Goal::Letters => tally(&|feature, _| matches!(feature, Feature::Letter(_))),
            Goal::Collectables => tally(&|feature, _| *feature == Feature::Collectable),
            Goal::Gap => (tally(&is_its_gap).0, 1),
            Goal::Grind => (self.longest_grind as u64, amount),
            Goal::Combo => (self.longest_combo.into(), amount),
            Goal::Props => {
                (tally(&|feature, _| feature.is_prop()).0 + self.scattered.len() as u64, amount)
            }
        }
    }
}
