//! How near each beacon's goal is to being met, by the best that any skater has done.

use super::spots::{self, Visits};
use super::{Highlights, Way};
use crate::skate::feature::{Beacon, Feature, Goal, Placed};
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
    /// For each feature: whether it has been knocked, cleared, touched or lit.
    done: Vec<bool>,
    /// The loose bodies that have been hit.
    scattered: BTreeSet<usize>,
    best_score: u64,
    /// Among friends they are taken away, which does not collect them.
    pub has_letters: bool,
    /// For each feature: the best that its trick or its line has come to.
    reached: Vec<u64>,
    /// One of each for each skater.
    pub highlights: Vec<Highlights>,
    visits: Vec<Visits>,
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
            has_letters: true,
            reached: vec![0; ride.features().len()],
            highlights: vec![Highlights::default(); ride.skaters.len()],
            visits: vec![Visits::default(); ride.skaters.len()],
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
        self.highlights[index].step(skater);
        self.visits[index].step(skater, world, &mut self.reached);
        for spot in spots::around(skater, world) {
            if !self.done[spot]
                && beacons(world).any(|(_, beacon)| is_to_touch(beacon, &world.features()[spot]))
            {
                skater.report(Event::Collect { feature: spot });
            }
        }
        for event in skater.events() {
            match *event {
                Event::Knock { feature }
                | Event::Collect { feature }
                | Event::Trick { trick: Trick::Gap(feature), .. } => self.done[feature] = true,
                Event::Scatter { body } => _ = self.scattered.insert(body),
                _ => {}
            }
        }
        // Nothing is met in a tick in which nothing happened.
        if skater.events().is_empty() {
            return;
        }
        let newly_met = |goals: &Self| {
            goals.standings(world, way).find(|goal| goal.is_met() && !goals.done[goal.feature])
        };
        while let Some(Standing { feature, .. }) = newly_met(self) {
            self.done[feature] = true;
            lit.insert(feature);
            skater.report(Event::Goal { feature });
        }
    }

    pub fn standings(&self, world: &World, way: Way) -> impl Iterator<Item = Standing> {
        beacons(world).map(move |(feature, beacon)| {
            let (reached, needed) = self.measure(feature, beacon, world);
            let counts = match beacon.goal {
                Goal::Score => way == Way::Run,
                Goal::Letters => way == Way::Run && self.has_letters,
                _ => true,
            };
            Standing {
                feature,
                reached: if counts { reached.min(needed) } else { 0 },
                needed: needed.max(1),
                counts,
            }
        })
    }

    /// The spots that are still of use to a beacon that is not `lit`.
    pub fn spots_wanted(&self, world: &World, lit: &BTreeSet<usize>) -> Vec<usize> {
        let is_wanted = |spot: &usize| {
            let mut dark = beacons(world).filter(|(feature, _)| !lit.contains(feature));
            dark.any(|(_, beacon)| {
                beacon.asks_for(&world.features()[*spot])
                    && !(beacon.goal == Goal::Touch && self.done[*spot])
            })
        };
        (0..world.features().len()).filter(is_wanted).collect()
    }

    /// What has been reached, and what is needed.
    fn measure(&self, feature: usize, beacon: &Beacon, world: &World) -> (u64, u64) {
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
        let best = |of: fn(&Highlights) -> u64| self.highlights.iter().map(of).max().unwrap_or(0);
        let amount = u64::from(beacon.amount);
        match beacon.goal {
            Goal::Score => (self.best_score, amount),
            Goal::Letters => tally(&|feature, _| matches!(feature, Feature::Letter(_))),
            Goal::Collectables => tally(&|feature, _| *feature == Feature::Collectable),
            Goal::Gap => (tally(&is_its_gap).0, 1),
            Goal::Grind => (best(|own| own.longest_grind as u64), amount),
            Goal::Combo => (best(|own| own.combo_multiplier.into()), amount),
            Goal::Trick => (self.reached[feature], 1),
            Goal::Line => (self.reached[feature], beacon.spots.len() as u64),
            Goal::Touch => tally(&|feature, name| {
                matches!(feature, Feature::Spot(_)) && beacon.spots.iter().any(|spot| spot == name)
            }),
            Goal::Props => {
                (tally(&|feature, _| feature.is_prop()).0 + self.scattered.len() as u64, amount)
            }
        }
    }
}

/// Each with its place among the features.
fn beacons(world: &World) -> impl Iterator<Item = (usize, &Beacon)> {
    world.features().iter().enumerate().filter_map(|(feature, placed)| match &placed.feature {
        Feature::Beacon(beacon) => Some((feature, beacon)),
        _ => None,
    })
}

fn is_to_touch(beacon: &Beacon, spot: &Placed) -> bool {
    beacon.goal == Goal::Touch && beacon.asks_for(spot)
}
