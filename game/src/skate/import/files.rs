//! The buffers and pictures that a model names: plain files at relative paths, within one limit.

use crate::platform::{LARGEST_FILE, read_plain_file};
use base64::Engine;
use std::cell::Cell;
use std::io::ErrorKind;
use std::path::Path;

pub(super) struct Files<'a> {
    model: &'a Path,
    /// How many more bytes may be read.
    room: Cell<u64>,
}

impl<'a> Files<'a> {
    /// `size` is that of the model's own file.
    pub fn beside(model: &'a Path, size: usize) -> Self {
        Self { model, room: Cell::new(LARGEST_FILE.saturating_sub(size as u64)) }
    }

    /// The bytes at a data URI, or in a file.
    pub fn fetch(&self, uri: &str) -> Result<Vec<u8>, String> {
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
        let read = |name: &str| read_plain_file(&self.model.with_file_name(name), self.room.get());
        let bytes =
            read(&name).or_else(|cause| read(uri).map_err(|_| cause)).map_err(
                |cause| match cause.kind() {
                    ErrorKind::FileTooLarge => format!(
                        "`{name}` takes the model's files over their limit of {} MB",
                        LARGEST_FILE >> 20
                    ),
                    _ => format!("`{name}` cannot be read: {cause}"),
                },
            )?;
        self.room.set(self.room.get() - bytes.len() as u64);
        Ok(bytes)
    }
}
