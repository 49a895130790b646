//! The game's files. Paths under `data/` come from a checkout or from the copy in the binary;
//! absolute paths come from the disk. Nothing is ever written.

use super::{LARGEST_FILE, is_file, read_plain_file};
use fyrox::asset::io::{ResourceIo, ResourceIoFuture};
use fyrox::core::io::FileError;
use include_dir::Dir;
use std::ffi::OsStr;
use std::future::ready;
use std::path::{Component, Path, PathBuf};
use std::{env, fs, io};

const DATA: &str = "data";
/// Names the `data` folder to use, wherever the game is started from.
const DATA_VARIABLE: &str = "DRIFTLIGHT_DATA";

#[derive(Clone, Debug)]
pub enum Data {
    Folder(PathBuf),
    Embedded(&'static Dir<'static>),
}

/// The engine's own name for it is not `Send` in a browser, though its trait asks for that.
type PathIter = Box<dyn Iterator<Item = PathBuf> + Send>;

/// Where a path leads.
enum Place<'a> {
    Disk(PathBuf),
    Embedded(&'static Dir<'static>, &'a Path),
    Nowhere,
}

impl Data {
    /// The folder that `DRIFTLIGHT_DATA` names, else a checkout's, else `embedded`.
    pub fn find(embedded: &'static Dir<'static>) -> Self {
        let named =
            env::var_os(DATA_VARIABLE).filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = named.or_else(|| Some(Self::checkout()?.join(DATA)));
        folder.map_or(Self::Embedded(embedded), Self::Folder)
    }

    /// The checkout that holds the working directory, or else the running binary.
    pub fn checkout() -> Option<PathBuf> {
        let is_checkout = |folder: &&Path| {
            folder.join("game/sim/Cargo.toml").is_file() && folder.join(DATA).is_dir()
        };
        let starts = [env::current_dir(), env::current_exe()].into_iter().flatten();
        starts.filter_map(|start| start.ancestors().find(is_checkout).map(Path::to_owned)).next()
    }

    pub(crate) fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let embedded = match self.locate(path) {
            Place::Disk(path) => return read_plain_file(&path, LARGEST_FILE),
            Place::Embedded(root, path) => root.get_file(path),
            Place::Nowhere => None,
        };
        embedded.map(|file| file.contents().to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// The paths in a folder, in order. `None` if it is not a folder.
    pub(crate) fn list(&self, folder: &Path) -> Option<Vec<PathBuf>> {
        let mut paths: Vec<PathBuf> = match self.locate(folder) {
            Place::Disk(path) => fs::read_dir(path)
                .ok()?
                .flatten()
                .map(|entry| folder.join(entry.file_name()))
                .collect(),
            Place::Embedded(root, path) => {
                let inside = if path.as_os_str().is_empty() { root } else { root.get_dir(path)? };
                inside.entries().iter().map(|entry| Path::new(DATA).join(entry.path())).collect()
            }
            Place::Nowhere => return None,
        };
        paths.sort();
        Some(paths)
    }

    fn has_file(&self, path: &Path) -> bool {
        match self.locate(path) {
            Place::Disk(path) => is_file(&path),
            Place::Embedded(root, path) => root.get_file(path).is_some(),
            Place::Nowhere => false,
        }
    }

    fn locate<'a>(&self, path: &'a Path) -> Place<'a> {
        match (path.strip_prefix(DATA), self) {
            (Ok(inner), Self::Folder(folder)) => Place::Disk(folder.join(inner)),
            (Ok(inner), Self::Embedded(root)) => Place::Embedded(root, inner),
            _ if path.has_root() => Place::Disk(path.to_owned()),
            _ => Place::Nowhere,
        }
    }
}

fn refuse<T>() -> Result<T, FileError> {
    Err(FileError::Io(io::ErrorKind::ReadOnlyFilesystem.into()))
}

impl ResourceIo for Data {
    // The engine never marks its registry as loaded unless it believes that it can save it, so the
    // writes that it makes at start-up are accepted and dropped.
    fn can_write(&self) -> bool {
        true
    }

    fn write_file<'a>(
        &'a self,
        _: &'a Path,
        _: Vec<u8>,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        Box::pin(ready(Ok(())))
    }

    fn write_file_sync(&self, _: &Path, _: &[u8]) -> Result<(), FileError> {
        Ok(())
    }

    fn create_dir_all_sync(&self, _: &Path) -> Result<(), FileError> {
        Ok(())
    }

    fn move_file<'a>(
        &'a self,
        _: &'a Path,
        _: &'a Path,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        Box::pin(ready(refuse()))
    }

    fn copy_file<'a>(
        &'a self,
        _: &'a Path,
        _: &'a Path,
    ) -> ResourceIoFuture<'a, Result<(), FileError>> {
        Box::pin(ready(refuse()))
    }

    fn delete_file<'a>(&'a self, _: &'a Path) -> ResourceIoFuture<'a, Result<(), FileError>> {
        Box::pin(ready(refuse()))
    }

    fn delete_file_sync(&self, _: &Path) -> Result<(), FileError> {
        refuse()
    }

    fn is_valid_file_name(&self, _: &OsStr) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, Result<Vec<u8>, FileError>> {
        Box::pin(ready(self.read(path).map_err(FileError::Io)))
    }

    /// Unlike the engine's own, this takes any path without panicking.
    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        Ok(path.components().filter(|part| *part != Component::CurDir).collect())
    }

    fn read_directory<'a>(
        &'a self,
        path: &'a Path,
    ) -> ResourceIoFuture<'a, Result<PathIter, FileError>> {
        let paths = self.list(path).map(|paths| Box::new(paths.into_iter()) as PathIter);
        Box::pin(ready(paths.ok_or(FileError::Io(io::ErrorKind::NotFound.into()))))
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.has_file(path) || self.list(path).is_some()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.has_file(path)))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.list(path).is_some()))
    }
}
