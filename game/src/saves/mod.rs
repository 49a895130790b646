//! The player's settings, records and ghosts, in the platform's user folders.

pub(crate) mod file;
mod ghost;
mod records;
mod settings;

pub(crate) use records::Records;

pub(crate) use ghost::{GhostRace, LARGEST_NUMBER, Track};
pub(crate) use settings::Settings;

use file::{ReadError, Stored};
use std::collections::HashSet;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

/// Without folders, as by default, nothing is read and nothing outlasts the game.
#[derive(Default)]
pub struct Saves {
    folders: Option<Folders>,
    pub(crate) settings: Settings,
    pub(crate) records: Records,
    /// Files that must not be written: from a newer version, or that could not be read or set aside.
    protected: HashSet<PathBuf>,
    /// For the player, not yet shown.
    notices: Vec<String>,
}

#[derive(Clone)]
struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl Saves {
    pub fn of_player() -> Self {
        let folders = directories::ProjectDirs::from("", "", "Driftlight");
        folders.map_or_else(Self::default, |folders| {
            Self::in_folders(folders.config_dir(), folders.data_dir())
        })
    }

    pub fn in_folders(settings: &Path, data: &Path) -> Self {
        let mut saves = Self {
            folders: Some(Folders { settings: settings.to_owned(), data: data.to_owned() }),
            ..Self::default()
        };
        saves.settings =
            saves.load::<Settings>(saves.settings_path()).unwrap_or_default().within_limits();
        saves.records = saves.load(saves.data_path("records.json")).unwrap_or_default();
        saves
    }

    /// `file`, or if there is none, a saved replay of that name.
    pub fn find_replay(&self, file: PathBuf) -> PathBuf {
        let saved = self.replay_folder().map(|folder| folder.join(&file));
        saved.filter(|saved| !file.exists() && saved.exists()).unwrap_or(file)
    }

    pub(crate) fn replay_folder(&self) -> Option<PathBuf> {
        self.data_path("replays")
    }

    pub(crate) fn data_path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.data.join(name))
    }

    pub(crate) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    pub(crate) fn save_settings(&mut self) {
        let path = self.settings_path();
        // It may have been damaged, or replaced by a newer version, since it was read.
        self.load::<Settings>(path.clone());
        self.store(path, &self.settings.clone());
    }

    /// Another copy of the game may have saved records meanwhile, so they are read again and kept.
    pub(crate) fn save_records(&mut self) {
        let path = self.data_path("records.json");
        if let Some(stored) = self.load(path.clone()) {
            self.records.merge(stored);
        }
        self.store(path, &self.records.clone());
    }

    pub(crate) fn ghost(&mut self, level: &str) -> Option<Track> {
        self.load(self.ghost_path(level))
    }

    pub(crate) fn save_ghost(&mut self, level: &str, ghost: &Track) {
        self.ghost(level);
        self.store(self.ghost_path(level), ghost);
    }

    fn settings_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.settings.join("settings.json"))
    }

    /// A level that is not shipped is named by its path, which cannot be a file's name.
    fn ghost_path(&self, level: &str) -> Option<PathBuf> {
        let mut hash = fnv::FnvHasher::default();
        hash.write(level.as_bytes());
        let is_plain = level.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        self.data_path(&if is_plain {
            format!("ghosts/{level}.json")
        } else {
            format!("ghosts/{:016x}.json", hash.finish())
        })
    }

    fn load<Value: Stored>(&mut self, path: Option<PathBuf>) -> Option<Value> {
        let path = path.filter(|path| !self.protected.contains(path))?;
        let error = match file::read(&path) {
            Ok(value) => return Some(value),
            Err(ReadError::Missing) => return None,
            Err(error) => error,
        };
        let aside = matches!(error, ReadError::Damaged(_) | ReadError::Foreign(_))
            .then(|| file::set_aside(&path).ok())
            .flatten();
        self.notices.push(match aside {
            Some(aside) => format!(
                "{}: {error}. It has been kept as {}.",
                path.display(),
                aside.file_name().unwrap_or_default().display()
            ),
            None => {
                self.protected.insert(path.clone());
                format!(
                    "{}: {error}. It is left alone, and changes will not be saved.",
                    path.display()
                )
            }
        });
        None
    }

    fn store(&mut self, path: Option<PathBuf>, value: &impl Stored) {
        if let Some(path) = path.filter(|path| !self.protected.contains(path))
            && let Err(cause) = file::write(&path, value)
        {
            self.notices.push(format!("{}: it could not be saved: {cause}", path.display()));
        }
    }
}
