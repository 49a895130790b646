//! Starts a new level or rider as a copy of a template.

use driftlight_game::skate::DEFAULT_RIDER;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub struct Template {
    pub label: &'static str,
    /// Under the checkout.
    source: &'static str,
    /// Under the checkout, less any number and the extension.
    copy: &'static str,
}

pub const TEMPLATES: [Template; 4] = [
    Template { label: "New park", source: "data/templates/park.rgs", copy: "data/scenes/my-park" },
    Template {
        label: "New Blob room",
        source: "data/templates/blob.rgs",
        copy: "data/scenes/my-room",
    },
    Template {
        label: "New Tongue level",
        source: "data/templates/tongue.rgs",
        copy: "data/scenes/my-climb",
    },
    Template { label: "New rider", source: DEFAULT_RIDER, copy: "data/riders/my-rider" },
];

impl Template {
    /// Returns the copy's path under `checkout`. No file is overwritten.
    pub fn copy(&self, checkout: &Path) -> Result<PathBuf, String> {
        let bytes = fs::read(checkout.join(self.source))
            .map_err(|cause| format!("{}: {cause}", self.source))?;
        let mut path = PathBuf::from(format!("{}.rgs", self.copy));
        for number in 2_u32.. {
            match OpenOptions::new()
                .write(true)
                .create_new(true)
                .open(checkout.join(&path))
                .and_then(|mut file| file.write_all(&bytes))
            {
                Ok(()) => break,
                Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                    path = format!("{}-{number}.rgs", self.copy).into()
                }
                Err(cause) => return Err(format!("{}: {cause}", path.display())),
            }
        }
        Ok(path)
    }
}
