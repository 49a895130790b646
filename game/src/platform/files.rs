//! Reads a player's files, which may be anything, without hanging or running out of memory.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Of a scene or one of its resources, or of a model with all its files, in bytes.
pub(crate) const LARGEST_FILE: u64 = 1 << 30;

/// A folder's contents by name, without what is hidden.
#[derive(Default)]
pub(crate) struct Listing {
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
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

pub(crate) fn read_to_limit(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(crate) fn list_folder(folder: &Path) -> io::Result<Listing> {
    let entries = fs::read_dir(folder)?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
    let (folders, files) = paths.into_iter().partition(|path| path.is_dir());
    Ok(Listing { folders, files })
}

fn too_large(limit: u64) -> io::Error {
    let cause = format!("it is larger than the limit of {} MB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}
