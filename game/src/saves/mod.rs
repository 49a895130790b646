//! The player's settings, records and ghosts, in the platform's user folders.

mod edited;
pub(crate) mod file;
mod ghost;
mod records;
mod settings;

pub(crate) use records::Records;

pub(crate) use ghost::{GhostRace, LARGEST_NUMBER, Track};
pub(crate) use settings::Settings;
pub use settings::{ModelStart, Wear};

use edited::{Edited, Reading};
use file::{ReadError, Stored};
use std::collections::HashSet;
use std::hash::Hasher;
use std::path::{Path, PathBuf};

const RECORDS: &str = "records.json";

/// Without folders, as by default, nothing is read and nothing outlasts the game.
#[derive(Default)]
pub struct Saves {
    folders: Option<Folders>,
    pub(crate) settings: Settings,
    /// As they were when last read or saved, to tell what the player has changed here.
    saved_settings: Settings,
    pub(crate) records: Records,
    /// Files that must not be written: from a newer version, or that could not be read or set aside.
    protected: HashSet<PathBuf>,
    /// For the player, not yet shown.
    notices: Vec<String>,
    /// A file is read again for each save, and what is wrong with it is said once.
    complaints: HashSet<String>,
}

#[derive(Clone)]
struct Folders {
    settings: PathBuf,
    data: PathBuf,
}

impl Saves {
    pub fn of_player() -> Self {
        crate::platform::user_folders().map_or_else(Self::default, |folders| {
            Self::in_folders(&folders.settings, &folders.data)
        })
    }

    pub fn in_folders(settings: &Path, data: &Path) -> Self {
        let mut saves = Self {
            folders: Some(Folders { settings: settings.to_owned(), data: data.to_owned() }),
            ..Self::default()
        };
        for folder in [settings, data, &data.join("ghosts"), &data.join("replays")] {
            file::remove_leftovers(folder);
        }
        saves.settings = saves.load_edited::<Settings>(saves.settings_path()).content;
        saves
            .settings
            .keep_within_limits()
            .iter()
            .for_each(|cause| saves.complain_of_settings(cause));
        saves.saved_settings = saves.settings.clone();
        saves.refresh_records();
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

    pub(crate) fn complain_of_settings(&mut self, cause: &str) {
        self.settings_path().inspect(|path| self.complain(path, cause));
    }

    pub(crate) fn save_settings(&mut self) {
        let Reading { mut whole, .. } = self.load_edited::<Settings>(self.settings_path());
        edited::update(&mut whole, &self.saved_settings, &self.settings);
        if self.store::<Settings>(self.settings_path(), &whole) {
            self.saved_settings = self.settings.clone();
        }
    }

    /// Takes up what another copy of the game has saved meanwhile.
    pub(crate) fn refresh_records(&mut self) {
        let stored = self.load_edited(self.data_path(RECORDS)).content;
        self.records.merge(stored);
    }

    pub(crate) fn save_records(&mut self) {
        let Reading::<Records> { content, mut whole, .. } =
            self.load_edited(self.data_path(RECORDS));
        self.records.merge(content.clone());
        edited::update(&mut whole, &content, &self.records);
        self.store::<Records>(self.data_path(RECORDS), &whole);
    }

    pub(crate) fn ghost(&mut self, level: &str) -> Option<Track> {
        self.load(self.ghost_path(level), file::read)
    }

    pub(crate) fn save_ghost(&mut self, level: &str, ghost: &Track) {
        // It may have been damaged, or replaced by a newer version, since it was read.
        self.ghost(level);
        self.store::<Track>(self.ghost_path(level), ghost);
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

    fn complain(&mut self, path: &Path, cause: &str) {
        let notice = format!("{}: {cause}.", path.display());
        self.notices.extend(self.complaints.insert(notice.clone()).then_some(notice));
    }

    /// The default, if there is no file to read.
    fn load_edited<Content: Edited>(&mut self, path: Option<PathBuf>) -> Reading<Content> {
        let reading: Reading<Content> = self.load(path.clone(), edited::read).unwrap_or_default();
        for (path, cause) in path.iter().cycle().zip(&reading.complaints) {
            self.complain(path, cause);
        }
        reading
    }

    fn load<Value>(
        &mut self,
        path: Option<PathBuf>,
        read: fn(&Path) -> Result<Value, ReadError>,
    ) -> Option<Value> {
        let path = path.filter(|path| !self.protected.contains(path))?;
        let error = match read(&path) {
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

    /// Returns whether it was saved.
    fn store<Value: Stored>(
        &mut self,
        path: Option<PathBuf>,
        value: &impl serde::Serialize,
    ) -> bool {
        let Some(path) = path.filter(|path| !self.protected.contains(path)) else { return false };
        let failure = file::write::<Value>(&path, value).err();
        self.notices.extend(
            failure
                .iter()
                .map(|cause| format!("{}: it could not be saved: {cause}", path.display())),
        );
        failure.is_none()
    }
}
