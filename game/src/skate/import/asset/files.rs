//! A model's file, and those that it names: plain files at relative paths, within one limit.

use crate::platform::{LARGEST_FILE, read_plain_file};
use base64::Engine;
use fyrox::asset::io::ResourceIo;
use fyrox::core::{futures::FutureExt, io::FileError};
use std::cell::Cell;
use std::io::{self, ErrorKind};
use std::path::Path;

#[derive(Clone)]
pub(in crate::skate) struct Files<'a> {
    model: &'a Path,
    /// The engine's, for a model that is in a scene. It may be among the game's own data.
    source: Option<&'a dyn ResourceIo>,
    /// How many more bytes may be read or unpacked.
    room: Cell<u64>,
}

impl<'a> Files<'a> {
    pub fn on_disk(model: &'a Path) -> Self {
        Self { model, source: None, room: Cell::new(LARGEST_FILE) }
    }

    pub fn of_resource(model: &'a Path, source: &'a dyn ResourceIo) -> Self {
        Self { source: Some(source), ..Self::on_disk(model) }
    }

    pub fn path(&self) -> &'a Path {
        self.model
    }

    pub(super) fn model(&self) -> Result<Vec<u8>, String> {
        self.read(self.model).map_err(|cause| cause.to_string())
    }

    pub fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let bytes = match self.source.map(|source| source.load_file(path).now_or_never()) {
            None => read_plain_file(path, self.room())?,
            Some(Some(Ok(bytes))) => bytes,
            Some(Some(Err(FileError::Io(cause)))) => return Err(cause),
            Some(_) => return Err(ErrorKind::Unsupported.into()),
        };
        self.take_room(bytes.len())
            .map_err(|cause| io::Error::new(ErrorKind::FileTooLarge, cause))?;
        Ok(bytes)
    }

    pub(super) fn room(&self) -> u64 {
        self.room.get()
    }

    pub(super) fn take_room(&self, bytes: usize) -> Result<(), String> {
        let left = self.room().checked_sub(bytes as u64);
        self.room.set(left.ok_or_else(|| format!("it {}", over_the_limit()))?);
        Ok(())
    }

    /// The bytes at a data URI, or in a file.
    pub(super) fn fetch(&self, uri: &str) -> Result<Vec<u8>, String> {
        if let Some((_, encoded)) =
            uri.strip_prefix("data:").and_then(|data| data.split_once(";base64,"))
        {
            let decoded = base64::engine::general_purpose::STANDARD_NO_PAD
                .decode(encoded.trim_end_matches('='));
            return decoded.map_err(|cause| format!("is not base64: {cause}"));
        }
        // Some exporters leave a name unescaped, or write it the Windows way.
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/");
        // As `/home`, `C:/` or `https://`.
        if name.starts_with('/') || name.contains(":/") {
            return Err(format!(
                "`{name}` is not a relative path; put the file beside the model, and name it so"
            ));
        }
        let read = |name: &str| self.read(&self.model.with_file_name(name));
        read(&name).or_else(|cause| read(uri).map_err(|_| cause)).map_err(|cause| {
            match cause.kind() {
                ErrorKind::FileTooLarge => format!("`{name}` {}", over_the_limit()),
                _ => format!("`{name}` cannot be read: {cause}"),
            }
        })
    }
}

fn over_the_limit() -> String {
    format!("takes the model's files over their limit of {} MB", LARGEST_FILE >> 20)
}
