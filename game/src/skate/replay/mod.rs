//! A ride as it was seen, to watch again or to save.

mod columns;
mod nodes;
mod playhead;
mod recorder;
mod source;
mod version_1;
mod viewer;

pub(super) use recorder::Recorder;
pub(super) use source::Source;
pub(crate) use viewer::Viewer;

use crate::error::Error;
use crate::saves::Track;
use crate::saves::file::{self, Stored};
use driftlight_sim::skate::{Snapshot, party::MOST_RIDERS};
use nodes::NodeTrack;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// Of each of several riders, in a row.
const SEAT_NUMBERS: usize = Snapshot::NUMBERS + 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Replay {
    #[serde(flatten)]
    source: Source,
    /// The row at which each beacon came alight, by its name.
    lit: BTreeMap<String, usize>,
    /// As an input script. Watching does not use it.
    inputs: String,
    /// Those of any riders after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    more_inputs: Vec<String>,
    /// A snapshot for each tick. In one of version 1, frames of the features follow each. Among
    /// friends there is one for each rider, followed by 1 if it is in the park.
    #[serde(with = "columns")]
    path: Track,
    /// Those that moved, came or went.
    nodes: Vec<NodeTrack>,
    /// In Graffiti: each row at which a piece changed hands, that piece, and the rider who then had it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    paint: Vec<(usize, usize, Option<usize>)>,
    /// For whoever watches it.
    #[serde(skip)]
    warnings: Vec<String>,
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

impl Replay {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut replay: Self = file::read(path).map_err(|cause| Error::file(path, cause))?;
        replay.source.file = path.to_owned();
        let riders = replay.source.seats().len();
        if riders > MOST_RIDERS
            || replay.path.width < (riders * SEAT_NUMBERS).max(Snapshot::NUMBERS)
            || replay.path.ticks() == 0
        {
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

    fn level_name(&self) -> String {
        self.source.level.file_stem().unwrap_or_default().display().to_string()
    }

    /// Under the next free name in a folder, which is returned.
    pub(crate) fn save_in(&self, folder: &Path) -> Result<PathBuf, Error> {
        let path =
            file::unused(|number| folder.join(format!("{}-{number}.replay", self.level_name())));
        file::write::<Self>(&path, self)
            .map_err(|cause| Error::file(&path, format!("it could not be saved: {cause}")))?;
        Ok(path)
    }
}
