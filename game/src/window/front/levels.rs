//! Starting things: levels, the title's backdrop, and files dropped on the window.

use super::modes::Game;
use super::pages::Screen;
use super::{Front, Playing, Showing};
use crate::skate::Replay;
use crate::{Error, Level, Lit, Options, Progress, Run};
use driftlight_sim::skate::outing::Way;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

pub const PARK: &str = "park";
/// The title page plays this behind itself.
const BACKDROP_SCRIPT: &str = "data/scripts/park-lap.txt";

/// A shipped level, as the menus list it.
pub struct Entry {
    pub name: String,
    pub title: String,
    pub mode: Game,
    pub ways: Vec<Way>,
    pub goals: Vec<String>,
}

pub struct Loading {
    level: PathBuf,
    options: Options,
    progress: Progress,
    thread: JoinHandle<Result<Level, Error>>,
}

impl Front {
    /// Plays a model, a scene or a replay.
    pub fn drop_file(&mut self, file: PathBuf) {
        if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("replay")) {
            self.watch(Replay::open(&file), false);
        } else {
            self.play(file, Options::default());
        }
    }

    /// A player's file may be huge, so it loads on another thread, with its progress shown.
    pub(super) fn play(&mut self, level: PathBuf, options: Options) {
        let (library, path, progress) = (self.library.clone(), level.clone(), Progress::default());
        let (personal, reported) = (self.personal(&level, options.clone()), progress.clone());
        let open = move || Level::open_with(&library, &path, &personal, &reported);
        if self.library.shipped_path(&level.to_string_lossy()).is_some() {
            let begun = open().and_then(|opened| self.begin(opened, level, options));
            self.refuse(begun);
        } else {
            self.loading =
                Some(Loading { level, options, progress, thread: std::thread::spawn(open) });
            self.open(Screen::Loading(String::new()));
        }
    }

    pub(super) fn finish_loading(&mut self) {
        if let Some(Loading { level, options, thread, .. }) =
            self.loading.take_if(|loading| loading.thread.is_finished())
        {
            let opened = thread
                .join()
                .unwrap_or_else(|_| Err(Error::file(&level, "it could not be loaded")));
            let begun = opened.and_then(|opened| self.begin(opened, level, options));
            self.refuse(begun);
        } else if let Some(loading) = &self.loading {
            let name = loading.level.file_name().unwrap_or_default().display();
            self.open(Screen::Loading(format!("{name}: {}", loading.progress)));
        }
    }

    pub(super) fn begin(
        &mut self,
        opened: Level,
        level: PathBuf,
        options: Options,
    ) -> Result<(), Error> {
        let warnings = opened.warnings();
        self.run = opened.start(&self.personal(&level, options.clone()))?;
        if options.script.is_none() {
            self.run.show().adjust(&self.saves.settings);
            let ghost = self.saves.ghost(&self.record_name(&level));
            if let (Some(rival), Some(ghost)) = (self.run.show().rival(), ghost) {
                rival.best = ghost;
            }
        }
        self.tell(warnings);
        (self.showing, self.menu) =
            (Showing::Level(Box::new(Playing { level, options, ticks_finished: 0 })), None);
        Ok(())
    }

    /// A script is blind, so it always gets the rider and the stance that it names.
    pub(super) fn personal(&self, level: &Path, options: Options) -> Options {
        if options.script.is_some() {
            return options;
        }
        let (settings, goals) =
            (&self.saves.settings, self.saves.records.goals.get(&self.record_name(level)));
        let chosen = self.library.riders().into_iter().find(|rider| *rider == settings.rider);
        let lit = if options.lit == Lit::None {
            Lit::Named(goals.cloned().unwrap_or_default())
        } else {
            options.lit.clone()
        };
        Options {
            rider: options.rider.clone().or(chosen.map(PathBuf::from)),
            goofy: options.goofy || settings.goofy,
            lit,
            ..options
        }
    }

    pub(super) fn record_name(&self, level: &Path) -> String {
        match self.library.shipped_path(&level.to_string_lossy()) {
            Some(path) => path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            None => level
                .canonicalize()
                .unwrap_or_else(|_| level.to_owned())
                .to_string_lossy()
                .into_owned(),
        }
    }

    pub(super) fn show_backdrop(&mut self) {
        let (level, script) = (Path::new(PARK), Path::new(BACKDROP_SCRIPT));
        let options = self.personal(level, Options::default());
        let start = || {
            let mut run = Level::open_with(&self.library, level, &options, &Progress::default())?
                .start(&options)?;
            run.follow(script, &self.library.read(script)?).map(|()| run)
        };
        (self.run, self.showing) = (start().unwrap_or_else(|_| Run::blank()), Showing::Backdrop);
    }

    /// A scene that does not load has no mode, and so is on no list; `check` says why.
    pub(super) fn levels_of(&self, mode: Game) -> impl Iterator<Item = &Entry> {
        let entry = |name: String| {
            let level = Level::open(&self.library, Path::new(&name)).ok()?;
            Some(Entry {
                title: level.title().to_owned(),
                mode: Game::named(level.mode()),
                ways: level.ways(),
                goals: level.goals(),
                name,
            })
        };
        self.shipped
            .get_or_init(|| self.library.shipped().into_iter().filter_map(entry).collect())
            .iter()
            .filter(move |entry| entry.mode == mode)
    }

    pub(super) fn refuse(&mut self, begun: Result<(), Error>) {
        if let Err(error) = begun {
            self.open(Screen::Refusal(error.to_string()));
        }
    }
}
