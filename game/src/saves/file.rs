//! A stored file: JSON that names its format and version, replaced whole or not at all.

use crate::platform::{read_at_most, read_to_limit};
use atomic_write_file::AtomicWriteFile;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// In bytes.
const LARGEST: u64 = 256 << 20;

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
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize)]
struct Whole<'a, Value> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    value: &'a Value,
}

pub(crate) fn read<Value: Stored>(path: &Path) -> Result<Value, ReadError> {
    let bytes = read_at_most(path, LARGEST).map_err(|cause| {
        if cause.kind() == ErrorKind::NotFound {
            ReadError::Missing
        } else {
            ReadError::Unreadable(cause)
        }
    })?;
    let damaged = |cause: &dyn std::fmt::Display| ReadError::Damaged(cause.to_string());
    let bytes = if Value::IS_COMPRESSED && bytes.starts_with(GZIP_MARK) {
        read_to_limit(GzDecoder::new(&bytes[..]), LARGEST).map_err(|cause| damaged(&cause))?
    } else {
        bytes
    };
    let text = &*driftlight_sim::text::decode(&bytes).map_err(|cause| damaged(&cause))?;
    if text.trim_start().starts_with(|first| first != '{') {
        return Err(ReadError::Foreign(Value::FORMAT));
    }
    match serde_json::from_str(text).map_err(|cause| damaged(&cause))? {
        Header { format, .. } if format != Value::FORMAT => Err(ReadError::Foreign(Value::FORMAT)),
        Header { version, .. } if version > Value::VERSION => Err(ReadError::Newer(version)),
        Header { version, .. } => Value::parse(version, text).map_err(|cause| damaged(&cause)),
    }
}

pub(crate) fn write<Value: Stored>(path: &Path, value: &Value) -> io::Result<()> {
    let whole = Whole {
        header: Header { format: Value::FORMAT.to_owned(), version: Value::VERSION },
        value,
    };
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = AtomicWriteFile::open(path)?;
    if Value::IS_COMPRESSED {
        let mut packer = GzEncoder::new(&mut file, Compression::default());
        packer.write_all(&serde_json::to_vec(&whole)?)?;
        packer.finish()?;
    } else {
        file.write_all(&serde_json::to_vec_pretty(&whole)?)?;
    }
    file.commit()
}

/// `named(1)`, or the next number that gives a path with nothing at it.
pub(crate) fn unused(named: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(named).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

pub(super) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = unused(|number| path.with_extension(format!("damaged-{number}.json")));
    std::fs::rename(path, &aside).map(|()| aside)
}
