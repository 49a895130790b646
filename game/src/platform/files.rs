//! What reading a player's files is like on any system. They may be anything, and of any size.

use std::io::{self, Read};
use std::path::PathBuf;

/// Of a scene or one of its resources, or of a model with all its files, in bytes.
pub(crate) const LARGEST_FILE: u64 = 1 << 30;

pub(crate) struct UserFolders {
    pub settings: PathBuf,
    pub data: PathBuf,
    pub cache: PathBuf,
}

/// A folder's contents by name, without what is hidden.
#[derive(Default)]
pub(crate) struct Listing {
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
}

pub(crate) fn read_to_limit(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

impl Listing {
    pub(super) fn of(paths: impl Iterator<Item = PathBuf>) -> Self {
        let is_shown = |path: &PathBuf| {
            !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
        };
        let mut paths: Vec<PathBuf> = paths.filter(is_shown).collect();
        paths.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        let (folders, files) = paths.into_iter().partition(|path| super::is_folder(path));
        Self { folders, files }
    }
}

pub(super) fn too_large(limit: u64) -> io::Error {
    let cause = format!("it is larger than the limit of {} MB", limit >> 20);
    io::Error::new(io::ErrorKind::FileTooLarge, cause)
}
