//! Where the player stands: what is lit, open and earned. All of it follows from the records.

use super::App;
use crate::level::{Catalogue, Entry, Game};
use crate::saves::{Saves, Wear};
use crate::skate::wardrobe::{Price, REWARDS, Reward, Slot};
use driftlight_sim::skate::career::{Contest, Medal, Medals, Stage, stages_passed};
use driftlight_sim::text::find_name;
use std::cmp::Reverse;

pub(super) struct Career<'a> {
    pub catalogue: &'a Catalogue,
    pub saves: &'a Saves,
}

impl App {
    pub(super) fn career(&self) -> Career<'_> {
        Career { catalogue: &self.catalogue, saves: &self.saves }
    }
}

impl<'a> Career<'a> {
    pub fn parks(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.catalogue.levels_of(Game::Skate)
    }

    /// Of parks that share a stage, as a copy does, the one that the player is furthest through.
    pub fn stages(&self) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let parks: Vec<&Entry> = self.parks().filter(|park| park.stage().is_some()).collect();
        let rivals = parks.chunk_by(|a, b| a.stage() == b.stage());
        let furthest = rivals
            .filter_map(|rivals| rivals.iter().copied().min_by_key(|park| Reverse(self.lit(park))));
        furthest.collect::<Vec<_>>().into_iter()
    }

    /// For each of a park's goals. One that was met before it had an id is there by its name.
    pub fn goals_met(&self, park: &Entry) -> Vec<bool> {
        let labels = || park.goals.iter().flat_map(|goal| [&goal.id, &goal.name]);
        let stored = self.saves.records.goals(&park.name);
        let met: Vec<&String> = stored.iter().filter_map(|key| find_name(labels(), key)).collect();
        park.goals.iter().map(|goal| met.contains(&&goal.id) || met.contains(&&goal.name)).collect()
    }

    pub fn lit(&self, park: &Entry) -> usize {
        self.goals_met(park).into_iter().filter(|is_met| *is_met).count()
    }

    pub fn gaps_found(&self, park: &Entry) -> usize {
        park.gaps.iter().filter(|gap| self.saves.records.has_gap(&park.name, gap)).count()
    }

    pub fn standing(&self, park: &Entry) -> Stage {
        let needed = park.details.as_ref().map_or(0, |details| details.beacons_to_pass as usize);
        Stage { lit: self.lit(park), needed: needed.min(park.goals.len()) }
    }

    fn passed(&self) -> usize {
        stages_passed(self.stages().map(|park| self.standing(park)))
    }

    /// What is to be passed next, if a park is not open yet.
    pub fn barred_by(&self, park: &Entry) -> Option<&'a Entry> {
        let place = self.stages().position(|stage| stage.stage() == park.stage())?;
        let is_shut = place > self.passed() && !self.saves.settings.everything_open;
        self.current().filter(|_| is_shut)
    }

    /// The furthest that the player has earned.
    pub fn current(&self) -> Option<&'a Entry> {
        self.stages().take(self.passed() + 1).last()
    }

    pub fn is_won(&self) -> bool {
        self.passed() == self.stages().count().max(1)
    }

    /// The medals to be won, and the player's best.
    pub fn contest(&self, park: &Entry, contest: Contest) -> (Medals, Option<f64>) {
        let (details, records) = (park.details.clone().unwrap_or_default(), &self.saves.records);
        match contest {
            Contest::Score => {
                (details.run_medals, records.best_score(&park.name).map(|score| score as f64))
            }
            Contest::Time => (details.trial_medals, records.best_time(&park.name)),
        }
    }

    /// For the run, and for the trial.
    pub fn medals(&self, park: &Entry) -> [Option<Medal>; 2] {
        [Contest::Score, Contest::Time].map(|contest| {
            let (medals, best) = self.contest(park, contest);
            medals.won(contest, best)
        })
    }

    /// What the player has toward a price, and what it asks.
    pub fn toward(&self, price: Price) -> [usize; 2] {
        match price {
            Price::Beacons(count) => [self.parks().map(|park| self.lit(park)).sum(), count],
            Price::Golds(count) => {
                let medals = self.parks().flat_map(|park| self.medals(park));
                [medals.filter(|medal| *medal == Some(Medal::Gold)).count(), count]
            }
        }
    }

    pub fn owns(&self, reward: &Reward) -> bool {
        self.saves.settings.everything_open
            || self.toward(reward.price).is_sorted_by(|has, asked| has >= asked)
    }

    /// What is chosen, less anything that is not owned.
    pub fn wear(&self) -> Wear {
        let mut wear = self.saves.settings.wear.clone();
        for slot in Slot::ALL {
            let owned = slot.find(slot.of(&mut wear)).filter(|reward| self.owns(reward));
            *slot.of(&mut wear) = owned.map(|reward| reward.name.to_owned()).unwrap_or_default();
        }
        wear
    }

    /// All that has been won, each as it is announced.
    pub fn prizes(&self) -> Vec<String> {
        let parks = self.stages().filter(|park| self.barred_by(park).is_none());
        let parks = parks.map(|park| format!("{} is open, on the map", park.title));
        let rewards = REWARDS.iter().filter(|reward| self.owns(reward));
        let rewards =
            rewards.map(|reward| format!("Earned: {}, in the wardrobe", reward.in_words()));
        let ending =
            self.is_won().then(|| "The light is back! The ending is on the map.".to_owned());
        parks.chain(ending).chain(rewards).collect()
    }
}
