//! What the player has done. Levels go by their shipped names, or else by their full paths.

use super::file::Stored;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Finished or skipped.
    pub tutorial_seen: bool,
    /// The names of the beacons lit.
    pub goals: BTreeMap<String, BTreeSet<String>>,
    pub best_scores: BTreeMap<String, u64>,
    /// In seconds.
    pub best_times: BTreeMap<String, f64>,
}

impl Stored for Records {
    const FORMAT: &'static str = "driftlight-records";
    const VERSION: u32 = 1;
}

impl Records {
    /// Returns whether any is new.
    pub fn add_goals(&mut self, level: &str, names: &[String]) -> bool {
        let is_known =
            |name: &String| self.goals.get(level).is_some_and(|known| known.contains(name));
        let has_news = !names.iter().all(is_known);
        if has_news {
            self.goals.entry(level.to_owned()).or_default().extend(names.iter().cloned());
        }
        has_news
    }

    /// Returns whether it is the best.
    pub fn offer_score(&mut self, level: &str, score: u64) -> bool {
        let is_best = score > self.best_scores.get(level).copied().unwrap_or(0);
        self.best_scores.extend(is_best.then(|| (level.to_owned(), score)));
        is_best
    }

    /// Returns whether it is the best.
    pub fn offer_time(&mut self, level: &str, seconds: f64) -> bool {
        let is_best = self.best_times.get(level).is_none_or(|best| seconds < *best);
        self.best_times.extend(is_best.then(|| (level.to_owned(), seconds)));
        is_best
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.tutorial_seen |= other.tutorial_seen;
        other
            .goals
            .into_iter()
            .for_each(|(level, names)| self.goals.entry(level).or_default().extend(names));
        other.best_scores.iter().for_each(|(level, score)| _ = self.offer_score(level, *score));
        other.best_times.iter().for_each(|(level, seconds)| _ = self.offer_time(level, *seconds));
    }
}
