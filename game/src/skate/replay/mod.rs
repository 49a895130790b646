//! A ride as it was seen, to watch again or to save.

mod columns;
mod nodes;
mod recorder;
mod version_1;
mod viewer;

pub(super) use recorder::Recorder;
pub(crate) use viewer::Viewer;

use crate::error::Error;
use crate::mode::Options;
use crate::saves::Track;
use crate::saves::file::{self, Stored};
use crate::scene::Library;
use driftlight_sim::skate::Snapshot;
use nodes::NodeTrack;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Clone, Serialize, Deserialize)]
pub struct Replay {
    #[serde(flatten)]
    source: Source,
    /// The row at which each beacon came alight, by its name.
    lit: BTreeMap<String, usize>,
    /// As an input script. Watching does not use it.
    inputs: String,
    /// A snapshot for each tick. In one of version 1, frames of the features follow each.
    #[serde(with = "columns")]
    path: Track,
    /// Those that moved, came or went.
    nodes: Vec<NodeTrack>,
}

/// What was ridden, and by whom.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Source {
    level: PathBuf,
    rider: Option<PathBuf>,
    scale: Option<f64>,
    goofy: bool,
}

impl Stored for Replay {
    const FORMAT: &'static str = "driftlight-replay";
    const VERSION: u32 = 2;
    const IS_COMPRESSED: bool = true;

    fn parse(version: u32, text: &str) -> serde_json::Result<Self> {
        if version < 2 {
            serde_json::from_str::<version_1::Replay>(text).map(Self::from)
        } else {
            serde_json::from_str(text)
        }
    }
}

impl Source {
    pub fn new(level: &str, options: &Options) -> Self {
        // A shipped name has no extension, and stays a name.
        let whole = |path: PathBuf| {
            path.extension().and_then(|_| std::path::absolute(&path).ok()).unwrap_or(path)
        };
        Self {
            level: whole(level.into()),
            rider: options.rider.clone().map(whole),
            scale: options.scale,
            goofy: options.goofy,
        }
    }

    pub fn is_goofy(&self) -> bool {
        self.goofy
    }
}

impl Replay {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let replay: Self = file::read(path).map_err(|cause| Error::file(path, cause))?;
        if replay.path.width < Snapshot::NUMBERS || replay.path.ticks() == 0 {
            return Err(Error::file(
                path,
                "it is damaged (its path is empty or its rows are too short)",
            ));
        }
        if !replay.nodes.iter().all(NodeTrack::is_whole) {
            return Err(Error::file(
                path,
                "it is damaged (a node's changes do not match their ticks)",
            ));
        }
        Ok(replay)
    }

    /// As an input script.
    pub fn inputs(&self) -> &str {
        &self.inputs
    }

    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot> {
        (0..).map_while(|tick| self.path.row(tick)).map(Snapshot::read)
    }

    /// The level that it was ridden in, and how that was opened.
    pub(crate) fn setting(&self, library: &Library) -> (PathBuf, Options) {
        let Source { level, rider, scale, goofy } = self.source.clone();
        // The poses are all in the path, so any rider can show them if their own is gone.
        let rider = rider.filter(|rider| library.rider(rider).is_ok());
        (level, Options { rider, scale, goofy, ..Options::default() })
    }

    /// Under the next free name in a folder, which is returned.
    pub(crate) fn save_in(&self, folder: &Path) -> Result<PathBuf, Error> {
        let level = self.source.level.file_stem().unwrap_or_default().display();
        let path = file::unused(|number| folder.join(format!("{level}-{number}.replay")));
        file::write(&path, self)
            .map_err(|cause| Error::file(&path, format!("it could not be saved: {cause}")))?;
        Ok(path)
    }
}
