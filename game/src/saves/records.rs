//! What the player has done. Levels go by their shipped names, or else by their full paths.

use super::edited::Edited;
use super::file::Stored;
use driftlight_sim::text::find_name;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The ids of the goals in `park`, each with the names that records have had it by.
const PARK_GOALS: [(&str, &[&str]); 10] = [
    ("low-score", &["Score 2,000", "Score 1,500"]),
    ("middle-score", &["Score 8,000", "Score 6,000"]),
    ("high-score", &["Score 25,000", "Score 15,000"]),
    ("letters", &["Collect D-R-I-F-T"]),
    ("stairs", &["Clear the Terrace Stairs"]),
    ("leap", &["Clear the Last Leap"]),
    ("grind", &["Grind 20 metres"]),
    ("spark", &["Find the hidden spark"]),
    ("combo", &["Land a 5-trick combo"]),
    ("props", &["Scatter 6 cones or crates"]),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Records {
    /// Finished or skipped.
    pub tutorial_seen: bool,
    pub ending_seen: bool,
    /// The ids of the beacons lit.
    goals: BTreeMap<String, BTreeSet<String>>,
    /// The names of the gaps cleared.
    gaps: BTreeMap<String, BTreeSet<String>>,
    /// The best runs.
    scores: BTreeMap<String, u64>,
    /// The best under the first release's scoring, which cannot be compared with those.
    #[serde(rename = "best_scores")]
    old_scores: BTreeMap<String, u64>,
    /// In seconds.
    best_times: BTreeMap<String, f64>,
    /// The names of those in the trick book that have been landed.
    pub tricks: BTreeSet<String>,
    /// Those that have been shown, or are not needed.
    pub tips: BTreeSet<String>,
}

impl Stored for Records {
    const FORMAT: &'static str = "driftlight-records";
    const VERSION: u32 = 1;
}

impl Edited for Records {
    fn fault(&self) -> Option<&'static str> {
        self.best_times.values().any(|seconds| *seconds <= 0.0).then_some("a time is more than 0")
    }
}

impl Records {
    pub fn goals(&self, level: &str) -> BTreeSet<String> {
        let mut met = self.goals.get(key_in(&self.goals, level)).cloned().unwrap_or_default();
        for (id, names) in PARK_GOALS.into_iter().filter(|_| level == "park") {
            if names.iter().any(|name| find_name(&met, name).is_some()) {
                met.insert(id.to_owned());
            }
        }
        met
    }

    pub fn has_gap(&self, level: &str, gap: &str) -> bool {
        self.gaps
            .get(key_in(&self.gaps, level))
            .is_some_and(|found| find_name(found, gap).is_some())
    }

    /// Returns whether it is new.
    pub fn add_gap(&mut self, level: &str, gap: &str) -> bool {
        let key = key_in(&self.gaps, level).to_owned();
        !self.has_gap(level, gap) && self.gaps.entry(key).or_default().insert(gap.to_owned())
    }

    pub fn best_score(&self, level: &str) -> Option<u64> {
        self.scores.get(key_in(&self.scores, level)).copied()
    }

    pub fn old_best_score(&self, level: &str) -> Option<u64> {
        self.old_scores.get(key_in(&self.old_scores, level)).copied()
    }

    pub fn best_time(&self, level: &str) -> Option<f64> {
        self.best_times.get(key_in(&self.best_times, level)).copied()
    }

    /// Returns whether any is new.
    pub fn add_goals(&mut self, level: &str, names: &[String]) -> bool {
        let (key, known) = (key_in(&self.goals, level).to_owned(), self.goals(level));
        let mut new = names.iter().filter(|name| !known.contains(*name)).cloned().peekable();
        let has_news = new.peek().is_some();
        if has_news {
            self.goals.entry(key).or_default().extend(new);
        }
        has_news
    }

    /// Returns whether any is new.
    pub fn add_skills(&mut self, tricks: &[&str], tips: &[&str]) -> bool {
        let mut has_news = false;
        for (known, names) in [(&mut self.tricks, tricks), (&mut self.tips, tips)] {
            for name in names {
                has_news |= find_name(&*known, name).is_none() && known.insert((*name).to_owned());
            }
        }
        has_news
    }

    /// Returns whether it is the best.
    pub fn offer_score(&mut self, level: &str, score: u64) -> bool {
        let is_best = score > self.best_score(level).unwrap_or(0);
        let key = key_in(&self.scores, level).to_owned();
        self.scores.extend(is_best.then_some((key, score)));
        is_best
    }

    /// Returns whether it is the best.
    pub fn offer_time(&mut self, level: &str, seconds: f64) -> bool {
        let is_best = self.best_time(level).is_none_or(|best| seconds < best);
        let key = key_in(&self.best_times, level).to_owned();
        self.best_times.extend(is_best.then_some((key, seconds)));
        is_best
    }

    pub(super) fn merge(&mut self, other: Self) {
        self.tutorial_seen |= other.tutorial_seen;
        self.old_scores.extend(other.old_scores);
        self.tricks.extend(other.tricks);
        self.tips.extend(other.tips);
        self.ending_seen |= other.ending_seen;
        for (own, others) in [(&mut self.goals, other.goals), (&mut self.gaps, other.gaps)] {
            others
                .into_iter()
                .for_each(|(level, names)| own.entry(level).or_default().extend(names));
        }
        other.scores.iter().for_each(|(level, score)| _ = self.offer_score(level, *score));
        other.best_times.iter().for_each(|(level, seconds)| _ = self.offer_time(level, *seconds));
    }
}

/// A shipped name matches in any letter case. A path does not, as two files may differ only so.
fn key_in<'a, Record>(records: &'a BTreeMap<String, Record>, level: &'a str) -> &'a str {
    let is_path = level.contains(std::path::is_separator);
    find_name(records.keys(), level).filter(|_| !is_path).map_or(level, String::as_str)
}
