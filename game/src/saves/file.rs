//! A stored file: JSON that names its format and version, replaced whole or not at all.

use crate::platform::{is_taken, read_plain_file, read_to_limit, rename, write_whole};
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// In bytes.
const LARGEST: u64 = 256 << 20;

/// A newer temporary file may be that of another copy of the game, which is still saving.
const LONGEST_SAVE: Duration = Duration::from_secs(10);

const GZIP_MARK: &[u8] = &[0x1f, 0x8b];

pub(crate) trait Stored: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    /// The one written. Every earlier one must still be read.
    const VERSION: u32;
    /// With gzip. Its earlier versions may not have been.
    const IS_COMPRESSED: bool = false;

    fn parse(_version: u32, text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("there is no such file")]
    Missing,
    #[error("it cannot be read: {0}")]
    Unreadable(io::Error),
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is not a {0} file")]
    Foreign(&'static str),
    #[error("it is from a newer version of the game (format {0})")]
    Newer(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    format: String,
    version: u32,
}

impl Header {
    /// If it heads a `Value` that this version of the game can read.
    pub fn version_of<Value: Stored>(&self) -> Result<u32, ReadError> {
        if !self.format.eq_ignore_ascii_case(Value::FORMAT) {
            Err(ReadError::Foreign(Value::FORMAT))
        } else if self.version > Value::VERSION {
            Err(ReadError::Newer(self.version))
        } else {
            Ok(self.version)
        }
    }
}

#[derive(Serialize)]
struct Whole<'a, Value> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    value: &'a Value,
}

pub(crate) fn read<Value: Stored>(path: &Path) -> Result<Value, ReadError> {
    let text = read_text::<Value>(path)?;
    if text.trim_start().starts_with(|first| first != '{') {
        return Err(ReadError::Foreign(Value::FORMAT));
    }
    let version = serde_json::from_str::<Header>(&text).map_err(damaged)?.version_of::<Value>()?;
    Value::parse(version, &text).map_err(damaged)
}

pub(super) fn read_text<Value: Stored>(path: &Path) -> Result<String, ReadError> {
    let bytes = read_plain_file(path, LARGEST).map_err(|cause| {
        if cause.kind() == ErrorKind::NotFound {
            ReadError::Missing
        } else {
            ReadError::Unreadable(cause)
        }
    })?;
    let bytes = if Value::IS_COMPRESSED && bytes.starts_with(GZIP_MARK) {
        read_to_limit(GzDecoder::new(&bytes[..]), LARGEST).map_err(damaged)?
    } else {
        bytes
    };
    Ok(driftlight_sim::text::decode(&bytes).map_err(damaged)?.into_owned())
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::Damaged(cause.to_string())
}

/// `value` is a `Value`, or JSON that holds one.
pub(crate) fn write<Value: Stored>(path: &Path, value: &impl Serialize) -> io::Result<()> {
    let whole = Whole {
        header: Header { format: Value::FORMAT.to_owned(), version: Value::VERSION },
        value,
    };
    if !Value::IS_COMPRESSED {
        return write_whole(path, &within_limit(serde_json::to_vec_pretty(&whole)?)?);
    }
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&within_limit(serde_json::to_vec(&whole)?)?)?;
    write_whole(path, &packer.finish()?)
}

/// What could not be read again is not written.
fn within_limit(bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    read_to_limit(&bytes[..], LARGEST)
}

/// Removes the files that a save was being written to when the game was killed.
pub(super) fn remove_leftovers(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        // They are named as `.records.json.Ab3dE9`.
        let is_temporary = name
            .strip_prefix('.')
            .and_then(|name| name.rsplit_once('.'))
            .is_some_and(|(of, tag)| {
                let is_ours = of.ends_with(".json") || of.ends_with(".replay");
                is_ours
                    && tag.len() == 6
                    && tag.chars().all(|letter| letter.is_ascii_alphanumeric())
            });
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_temporary && age() > Some(LONGEST_SAVE) {
            _ = std::fs::remove_file(entry.path());
        }
    }
}

/// `named(1)`, or the next number that gives a path with nothing at it.
pub(crate) fn unused(named: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(named).find(|path| !is_taken(path)).unwrap_or_default()
}

pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused(|number| path.with_extension(format!("damaged-{number}.json")));
    rename(path, &aside).map(|()| aside)
}
