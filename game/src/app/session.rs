//! A level that the player chose: how it was started, and keeping what is achieved in it.

use super::own_files::full_path;
use crate::level::Run;
use crate::mode::{Lit, Options, Outcome};
use crate::saves::Saves;
use crate::scene::Library;
use crate::skate::models::is_model;
use driftlight_sim::skate::outing::Way;
use std::path::PathBuf;

/// Ticks between finishing a level and being asked what next.
const RESULTS_DELAY: u32 = 70;

pub(super) struct Session {
    pub level: PathBuf,
    pub options: Options,
    /// What its records go under: its shipped name, or else its full path with any scale.
    pub record_name: String,
    /// Its full path, if it is a model.
    pub model: Option<String>,
    /// Whether a goal or a result has been kept, and not yet looked at for prizes.
    pub has_news: bool,
    ticks_finished: u32,
}

impl Session {
    /// A model has the scale that it had last time, unless a script is to ride it.
    pub fn new(library: &Library, saves: &Saves, level: PathBuf, mut options: Options) -> Self {
        let name = match library.shipped_path(&level.to_string_lossy()) {
            Some(path) => path.file_stem().unwrap_or_default().display().to_string(),
            None => full_path(&level),
        };
        let model = is_model(&level).then(|| name.clone());
        let setup = saves.settings.models.get(&name).filter(|_| options.script.is_none());
        options.scale = options.scale.or(setup.and_then(|setup| setup.scale));
        Self {
            record_name: record_name(&name, options.scale),
            model,
            level,
            options,
            has_news: false,
            ticks_finished: 0,
        }
    }

    pub fn is_scripted(&self) -> bool {
        self.options.script.is_some()
    }

    pub fn has_results(&self) -> bool {
        self.ticks_finished >= RESULTS_DELAY
    }

    /// With the player's rider, stance and beacons. A script is blind, so it gets only what it names.
    pub fn personal_options(&self, library: &Library, saves: &Saves) -> Options {
        let mut options = self.options.clone();
        if !self.is_scripted() {
            let settings = &saves.settings;
            let chosen = settings.rider_among(&settings.riders(library.riders()));
            // Among friends, each has chosen for itself.
            let is_alone = options.party.is_none();
            options.is_rider_optional = options.rider.is_none();
            options.rider = options.rider.or(is_alone.then(|| chosen.into()));
            options.model_start =
                self.model.as_ref().and_then(|model| settings.models.get(model)?.start);
            options.goofy |= is_alone && settings.goofy;
            if options.lit == Lit::None {
                options.lit = Lit::Named(saves.records.goals(&self.record_name));
            }
        }
        options
    }

    /// After each tick. Returns whether the results are now due.
    pub fn follow(&mut self, outcome: &Outcome, run: &mut Run, saves: &mut Saves) -> bool {
        let records = &mut saves.records;
        let has_goals = self.is_fair() && records.add_goals(&self.record_name, &outcome.lit);
        let has_skills = self.is_fair() && records.add_skills(&outcome.tricks, &outcome.tips);
        if has_goals || has_skills {
            saves.save_records();
        }
        self.ticks_finished = if outcome.is_finished { self.ticks_finished + 1 } else { 0 };
        if self.ticks_finished == 1 {
            self.keep_result(run, saves);
        }
        self.has_news |= has_goals || self.ticks_finished == 1;
        self.ticks_finished == RESULTS_DELAY
    }

    pub fn end_early(&mut self, run: &mut Run, saves: &mut Saves) {
        self.keep_result(run, saves);
        self.ticks_finished = RESULTS_DELAY;
    }

    fn keep_result(&self, run: &mut Run, saves: &mut Saves) {
        let (level, outcome) = (&self.record_name, run.mode().outcome());
        saves.refresh_records();
        match self.options.way {
            _ if !self.is_fair() => return,
            Way::Tutorial => saves.records.tutorial_seen = true,
            Way::Run => _ = saves.records.offer_score(level, outcome.score),
            _ if saves.records.offer_time(level, outcome.seconds) => {
                if let Some(ghosts) = run.mode_mut().ghosts() {
                    saves.save_ghost(level, &ghosts.attempt);
                    ghosts.best = ghosts.attempt.clone();
                }
            }
            _ => return,
        }
        saves.save_records();
    }

    pub fn is_fair(&self) -> bool {
        self.unfair_option().is_none() && self.options.party.is_none()
    }

    /// What keeps it from setting records: a script, a retune, another start, or a prefab from
    /// outside the game's data, which has a tuning of its own.
    pub fn unfair_option(&self) -> Option<&'static str> {
        let Options { spawn, heading, speed, tuning, script, lit, rider, .. } = &self.options;
        let options = [
            ("--input", script.is_some()),
            ("--spawn", spawn.is_some()),
            ("--heading", heading.is_some()),
            ("--speed", speed.is_some()),
            ("--set", !tuning.is_empty()),
            (
                "--rider FILE",
                rider.as_ref().is_some_and(|rider| rider.extension().is_some() && !is_model(rider)),
            ),
            ("--lit", *lit != Lit::None),
        ];
        options.into_iter().find_map(|(option, is_given)| is_given.then_some(option))
    }
}

pub(super) fn record_name(level: &str, scale: Option<f64>) -> String {
    scale
        .filter(|scale| *scale != 1.0)
        .map_or(level.to_owned(), |scale| format!("{level} at {scale}"))
}
