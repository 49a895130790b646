//! A system that has a disk and threads. `browser.rs` has the same items.

use super::files::{Listing, UserFolders, read_to_limit, too_large};
use atomic_write_file::AtomicWriteFile;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::log::Log;
use fyrox::event::KeyEvent;
use fyrox::keyboard::{Key, KeyCode, PhysicalKey};
use fyrox::platform::{
    modifier_supplement::KeyEventExtModifierSupplement, scancode::PhysicalKeyExtScancode,
};
use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

pub(crate) const IS_BROWSER: bool = false;

/// What a `Job` can be given.
pub(crate) trait Sendable: Send + 'static {}

impl<Any: Send + 'static> Sendable for Any {}

/// Work that goes on beside the frames. Dropping it leaves the work to finish unheeded.
pub(crate) struct Job<Output>(JoinHandle<Output>);

impl<Output: Sendable> Job<Output> {
    pub fn start(work: impl FnOnce() -> Output + Sendable) -> Self {
        Self(std::thread::spawn(work))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits if it is not done. `None` if the work panicked.
    pub fn finish(self) -> Option<Output> {
        self.0.join().ok()
    }
}

/// Refuses a pipe or a device, which could be waited on for ever, and a file over `limit` bytes.
pub(crate) fn read_plain_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let kind = fs::metadata(path)?.file_type();
    if kind.is_dir() {
        return Err(io::Error::other("it is a folder, not a file"));
    }
    if !kind.is_file() {
        return Err(io::Error::other("it is a pipe or a device, not a plain file"));
    }
    read_file_or_pipe(path, limit)
}

/// For what another program may be writing, as a script.
pub(crate) fn read_file_or_pipe(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large(limit));
    }
    // A pipe or a device gives no size, and may never end.
    read_to_limit(file, limit)
}

pub(crate) fn list_folder(folder: &Path) -> io::Result<Listing> {
    Ok(Listing::of(fs::read_dir(folder)?.flatten().map(|entry| entry.path())))
}

pub(crate) fn is_file(path: &Path) -> bool {
    path.is_file()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// By anything, even a broken link.
pub(crate) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub(crate) fn whole_path(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

/// Replaces the file whole or not at all, and makes its folder.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// Notes that a file in a cache is in use, and removes those beside it that were used longest ago.
pub(crate) fn keep_among_latest(path: &Path, most: usize) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(SystemTime::now())?;
    let mut files = list_folder(&path.with_file_name(""))?.files;
    files.sort_by_cached_key(|file| {
        Reverse(file.metadata().and_then(|about| about.modified()).ok())
    });
    files.iter().skip(most).try_for_each(fs::remove_file)
}

pub(crate) fn user_folders() -> Option<UserFolders> {
    let folders = directories::ProjectDirs::from("", "", "Driftlight")?;
    let [settings, data, cache] =
        [folders.config_dir(), folders.data_dir(), folders.cache_dir()].map(Path::to_owned);
    Some(UserFolders { settings, data, cache })
}

/// Tells a player where to find what they have saved.
pub(crate) fn saved_as(path: &Path) -> String {
    format!("Saved as {}", path.display())
}

/// Where to look for a player's files: where the game was started, unless a launcher started it at the root.
pub(crate) fn first_folder() -> PathBuf {
    let here = std::env::current_dir().ok().filter(|here| here.parent().is_some());
    here.or_else(std::env::home_dir).unwrap_or_else(|| PathBuf::from("/"))
}

pub(crate) fn log_to(file: PathBuf) {
    if fs::create_dir_all(file.with_file_name("")).is_ok() {
        Log::set_file_name(file);
    }
}

/// `None` where it would never end.
pub(crate) fn wait_for<Output>(future: impl Future<Output = Output>) -> Option<Output> {
    Some(fyrox::core::futures::executor::block_on(future))
}

pub(crate) fn rest(duration: Duration) {
    std::thread::sleep(duration);
}

/// Has the engine find the files that have ids.
pub(crate) fn load_registry(resources: &ResourceManager) {
    resources.update_or_load_registry();
}

/// The window's library has no list of its keys, but every ordinary one has a scan code.
pub(crate) fn ordinary_keys() -> impl Iterator<Item = KeyCode> {
    (0..256).filter_map(|scan| match PhysicalKey::from_scancode(scan) {
        PhysicalKey::Code(code) => Some(code),
        PhysicalKey::Unidentified(_) => None,
    })
}

/// What it would type with no modifier held.
pub(crate) fn bare_key(event: &KeyEvent) -> Key {
    event.key_without_modifiers()
}

/// Only a browser has a page to ask.
pub(crate) mod page {
    use fyrox::window::WindowAttributes;
    use std::path::PathBuf;

    pub fn window_attributes() -> WindowAttributes {
        WindowAttributes::default()
    }

    pub fn renderer_name() -> Option<String> {
        None
    }

    pub fn ask_for_a_file() {}

    pub fn next_given_file() -> Option<PathBuf> {
        None
    }

    pub fn fit_canvas(_: glam::UVec2) {}

    pub fn order_light(_: &str) -> bool {
        false
    }

    pub fn is_baking() -> bool {
        false
    }
}
