//! Loads levels beside the frames, and starts each when it is ready.

use super::screens::Screen;
use super::session::Session;
use super::{Activity, App};
use crate::error::Error;
use crate::level::{Level, Run};
use crate::mode::{Lit, Options};
use crate::platform::{Job, Progress, Sendable};
use crate::skate::routes::{self, Route};
use crate::skate::{Replay, is_character, open_rider};
use std::path::PathBuf;

/// The title stands over it, and the tutorial is in it.
pub(super) const FIRST_PARK: &str = routes::courtyard::LAP.level;
/// A load that is over within this many ticks shows no page, which would only flash.
const QUIET_TICKS: u32 = 20;

pub(super) struct Loading {
    file: PathBuf,
    purpose: Purpose,
    progress: Progress,
    job: Job<Result<Loaded, Error>>,
    ticks: u32,
}

enum Loaded {
    Level(Box<Level>),
    Replay(Box<(Level, Replay)>),
    /// The file was no level, but someone who can ride.
    Character,
}

enum Purpose {
    Backdrop(Box<Options>, &'static Route),
    Play(Box<Session>),
    Watch,
}

impl App {
    /// Plays a model, a scene or a replay, or rides as a character.
    pub fn open_file(&mut self, file: PathBuf) {
        let (library, path) = (self.library.clone(), file.clone());
        if !file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay")) {
            let session = Session::new(&library, &self.saves, file.clone(), Options::default());
            let options = session.personal_options(&library, &self.saves);
            return self.load(
                file,
                Purpose::Play(session.into()),
                move |progress| match is_character(&path) {
                    true => open_rider(&library, &path).map(|_| Loaded::Character),
                    false => Ok(Loaded::Level(
                        Level::open_with(&library, &path, &options, progress)?.into(),
                    )),
                },
            );
        }
        self.load(file, Purpose::Watch, move |progress| {
            let mut replay = Replay::open(&path)?;
            let (level, options) = replay.setting(&library)?;
            Ok(Loaded::Replay(
                (Level::open_with(&library, &level, &options, progress)?, replay).into(),
            ))
        });
    }

    /// Waits for any load, and starts what it was of.
    pub fn finish_loading(&mut self) {
        let Some(Loading { file, purpose, job, .. }) = self.loading.take() else { return };
        let loaded =
            job.finish().unwrap_or_else(|| Err(Error::file(&file, "it could not be loaded")));
        let begun = loaded.and_then(|loaded| match (purpose, loaded) {
            (Purpose::Play(session), Loaded::Level(level)) => self.begin(*level, *session),
            (Purpose::Backdrop(options, route), Loaded::Level(level)) => {
                let options = Options { wear: self.career().wear(), ..*options };
                level.start_demo(&options, route).map(|run| self.run = run)
            }
            (_, Loaded::Replay(both)) => {
                both.0.start_replay(both.1).map(|viewer| self.watch(viewer, None))
            }
            (_, Loaded::Character) => {
                self.take_character(&file);
                Ok(())
            }
            (Purpose::Watch, Loaded::Level(_)) => Ok(()),
        });
        match begun {
            // The title is of use even with nothing behind it.
            Err(error) if !self.is_waiting_for_load() => self.notices.add([error.to_string()]),
            Err(error) => self.open(Screen::Refusal(error.to_string())),
            Ok(()) => {}
        }
    }

    pub(super) fn play(&mut self, level: PathBuf, options: Options) {
        let session = Session::new(&self.library, &self.saves, level, options);
        let options = session.personal_options(&self.library, &self.saves);
        self.load_level(session.level.clone(), options, Purpose::Play(session.into()));
    }

    pub(super) fn go_to_title(&mut self) {
        if self.is_in_level() || (self.run.graph().is_none() && self.loading.is_none()) {
            (self.run, self.activity) = (Run::empty(), Activity::Backdrop);
            self.load_backdrop();
        }
        self.open(Screen::Title);
    }

    pub(super) fn load_backdrop(&mut self) {
        self.load_lap(&routes::courtyard::LAP, Lit::None);
    }

    /// It stands over the last park, at sunrise.
    pub(super) fn show_ending(&mut self) {
        self.saves.records.ending_seen |= self.career().is_won();
        self.saves.save_records();
        (self.run, self.activity) = (Run::empty(), Activity::Backdrop);
        self.load_lap(&routes::machine::LAP, Lit::All);
        self.open(Screen::Ending);
    }

    fn load_lap(&mut self, lap: &'static Route, lit: Lit) {
        let options = Session::new(
            &self.library,
            &self.saves,
            lap.level.into(),
            Options { lit, ..Options::default() },
        )
        .personal_options(&self.library, &self.saves);
        self.load_level(lap.level.into(), options.clone(), Purpose::Backdrop(options.into(), lap));
    }

    /// Each tick.
    pub(super) fn follow_loading(&mut self) {
        let Some(loading) = &mut self.loading else { return };
        loading.ticks += 1;
        if loading.job.is_done() {
            self.finish_loading();
        } else if loading.ticks > QUIET_TICKS && !matches!(loading.purpose, Purpose::Backdrop(..)) {
            let text = format!(
                "{}: {}",
                loading.file.file_name().unwrap_or_default().display(),
                loading.progress
            );
            self.open(Screen::Loading(Some(text)));
        }
    }

    pub(super) fn begin(&mut self, level: Level, session: Session) -> Result<(), Error> {
        let warnings = level.warnings();
        let run = level.start(&session.personal_options(&self.library, &self.saves))?;
        self.keep_last_run(&session);
        self.run = run;
        if !session.is_scripted() && session.options.party.is_none() {
            self.remember_files(&session);
            let unfair = session.unfair_option();
            self.notices.add(unfair.map(|option| format!("A ride with {option} sets no records.")));
            self.run.mode_mut().record();
            self.run.mode_mut().adjust(&self.saves.settings);
            let wear = self.career().wear();
            self.run.mode_mut().dress(&wear);
            self.prizes = self.career().prizes();
            self.run.mode_mut().coach(&self.saves.records);
            if let Some(best) = self.saves.ghost(&session.record_name)
                && let Some(ghosts) = self.run.mode_mut().ghosts()
            {
                ghosts.best = best;
            }
        }
        self.notices.add(warnings);
        (self.activity, self.menu) = (Activity::Level(session.into()), None);
        self.wait_for_pads();
        Ok(())
    }

    fn is_waiting_for_load(&self) -> bool {
        matches!(self.menu, Some((Screen::Loading(_), _)))
    }

    fn load_level(&mut self, level: PathBuf, options: Options, purpose: Purpose) {
        let (library, path) = (self.library.clone(), level.clone());
        self.load(level, purpose, move |progress| {
            Ok(Loaded::Level(Level::open_with(&library, &path, &options, progress)?.into()))
        });
    }

    fn load(
        &mut self,
        file: PathBuf,
        purpose: Purpose,
        read: impl FnOnce(&Progress) -> Result<Loaded, Error> + Sendable,
    ) {
        if !matches!(purpose, Purpose::Backdrop(..)) {
            self.open(Screen::Loading(None));
        }
        let progress = Progress::default();
        let reported = progress.clone();
        self.loading = Some(Loading {
            file,
            purpose,
            progress,
            job: Job::start(move || read(&reported)),
            ticks: 0,
        });
    }
}
