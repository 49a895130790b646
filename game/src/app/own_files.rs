//! The player's own models and characters: remembering them, and how each is set up.

use super::replays::skating;
use super::screens::Screen;
use super::{App, Session};
use crate::mode::Options;
use crate::saves::ModelStart;
use crate::skate::models::is_model;
use std::path::Path;

impl App {
    /// Of a level that has just begun.
    pub(super) fn remember_files(&mut self, session: &Session) {
        let before = self.saves.settings.clone();
        if let Some(model) = &session.model {
            self.saves.settings.models.entry(model.clone()).or_default().scale =
                session.options.scale;
        }
        session
            .options
            .rider
            .iter()
            .filter(|rider| is_model(rider))
            .for_each(|rider| _ = self.add_character(rider));
        if self.saves.settings != before {
            self.saves.save_settings();
        }
    }

    /// It rides from now on, beginning with whatever is being skated.
    pub(super) fn take_character(&mut self, file: &Path) {
        self.saves.settings.rider = self.add_character(file);
        self.saves.save_settings();
        self.notices
            .answer(format!("{} has joined the riders.", short_name(&self.saves.settings.rider)));
        match self.session().filter(|_| skating(&self.run).is_some()) {
            Some(session) => {
                self.play(session.level.clone(), Options { rider: None, ..session.options.clone() })
            }
            None => {
                self.go_to_title();
                self.load_backdrop();
            }
        }
    }

    fn add_character(&mut self, file: &Path) -> String {
        let (path, known) = (full_path(file), &mut self.saves.settings.characters);
        known.extend((!known.contains(&path)).then(|| path.clone()));
        path
    }

    pub(super) fn rescale(&mut self, scale: f64) {
        let Some(session) = self.session() else { return };
        // A start that was given in metres would now be somewhere else.
        let options = Options { scale: Some(scale), spawn: None, ..session.options.clone() };
        self.play(session.level.clone(), options);
    }

    /// With `is_here` false, it is found afresh.
    pub(super) fn move_start(&mut self, is_here: bool) {
        let Some((session, mode)) = self.session().zip(skating(&self.run)) else { return };
        let start = mode
            .start_here()
            .map(|start| ModelStart::of(start, session.options.scale.unwrap_or(1.0)));
        if is_here && start.is_none() {
            return self.notices.answer("Roll onto ground that you can stand on first.".to_owned());
        }
        let (level, model) = (session.level.clone(), session.model.clone().unwrap_or_default());
        let options = Options { spawn: None, heading: None, ..session.options.clone() };
        self.saves.settings.models.entry(model).or_default().start = start.filter(|_| is_here);
        self.saves.save_settings();
        self.play(level, options);
    }

    /// Its records stay, for if it is opened again.
    pub(super) fn forget(&mut self, path: &str) {
        let settings = &mut self.saves.settings;
        settings.models.remove(path);
        settings.characters.retain(|known| known != path);
        if settings.rider == path {
            settings.rider = settings.rider_among(&[]);
        }
        self.saves.save_settings();
        self.open(Screen::OwnFiles);
    }
}

/// What settings and records know a file by.
pub(super) fn full_path(file: &Path) -> String {
    file.canonicalize().unwrap_or_else(|_| file.to_owned()).display().to_string()
}

/// A file's name or a shipped one, as a menu shows it.
pub(super) fn short_name(path: &str) -> String {
    let stem = Path::new(path).file_stem().unwrap_or_default().to_string_lossy();
    let mut letters = stem.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
