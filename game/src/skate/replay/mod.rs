//! A ride as it was seen, to watch again or to save.

mod viewer;

use super::Park;
use crate::saves::Track;
use crate::saves::file::{self, Stored};
use crate::{Error, Library, Lit, Options};
use driftlight_sim::script;
use driftlight_sim::skate::feature::Placed;
use driftlight_sim::skate::rig::Frame;
use driftlight_sim::skate::{Input, Ride, Snapshot};
use glam::{Quat, Vec3, Vec4};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use viewer::Viewer;

/// Only the last three minutes are kept.
const MOST_TICKS: usize = 10_800;
/// A place and a turn. A turn of all zeros is a feature that is not shown.
const FRAME_NUMBERS: usize = 7;

#[derive(Clone, Serialize, Deserialize)]
pub struct Replay {
    #[serde(flatten)]
    source: Source,
    lit: BTreeSet<String>,
    /// As an input script. Watching does not use it.
    inputs: String,
    /// Each row is a snapshot, then a frame for each feature that can move or go.
    path: Track,
}

/// What was ridden, and by whom.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Source {
    level: PathBuf,
    rider: Option<PathBuf>,
    scale: Option<f64>,
    goofy: bool,
}

#[derive(Default)]
pub(super) struct Recorder {
    inputs: VecDeque<Input>,
    numbers: VecDeque<f32>,
    row: Vec<f32>,
}

impl Stored for Replay {
    const FORMAT: &'static str = "driftlight-replay";
    const VERSION: u32 = 1;
}

impl Source {
    pub fn new(level: String, options: &Options) -> Self {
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
        Ok(replay)
    }

    /// The level that it was ridden in, and how that was started.
    pub(crate) fn setting(&self, library: &Library) -> (PathBuf, Options) {
        let Source { level, rider, scale, goofy } = self.source.clone();
        // The poses are all in the path, so any rider can show them if their own is gone.
        let rider = rider.filter(|rider| library.rider(rider).is_ok());
        (
            level,
            Options {
                rider,
                scale,
                goofy,
                lit: Lit::Named(self.lit.clone()),
                ..Options::default()
            },
        )
    }

    pub(crate) fn viewer(self, park: Park, options: &Options) -> Result<Viewer, Error> {
        park.furnish(options).map(|(ride, scenery)| Viewer::new(self.path, ride, scenery))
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

impl Recorder {
    pub fn clear(&mut self) {
        self.inputs.clear();
        self.numbers.clear();
    }

    pub fn note(&mut self, input: Input, snapshot: Snapshot, ride: &Ride) {
        self.row.clear();
        snapshot.write(&mut self.row);
        for frame in changing(ride.features()).map(|feature| ride.feature_frame(feature)) {
            self.row.extend(frame.map_or(Vec3::ZERO, |frame| frame.position.as_vec3()).to_array());
            self.row.extend(frame.map_or([0.0; 4], |frame| frame.rotation.as_quat().to_array()));
        }
        if self.inputs.len() == MOST_TICKS {
            self.inputs.pop_front();
            self.numbers.drain(..self.row.len());
        }
        // All at once, or doubling would leave it holding up to twice as much.
        self.numbers.reserve_exact(MOST_TICKS * self.row.len() - self.numbers.len());
        self.inputs.push_back(input);
        self.numbers.extend(&self.row);
    }

    pub fn replay(&self, source: Source, lit: BTreeSet<String>) -> Option<Replay> {
        let path = Track { width: self.row.len(), numbers: self.numbers.iter().copied().collect() };
        (path.ticks() > 0).then(|| Replay {
            source,
            lit,
            inputs: script::write(self.inputs.iter().copied()),
            path,
        })
    }
}

/// The features that a row has a frame for.
fn changing(features: &[Placed]) -> impl Iterator<Item = usize> {
    features
        .iter()
        .enumerate()
        .filter(|(_, placed)| placed.feature.is_prop() || placed.feature.is_treasure())
        .map(|(index, _)| index)
}

fn read_frame(&[x, y, z, ref turn @ ..]: &[f32; FRAME_NUMBERS]) -> Option<Frame> {
    Some(Frame {
        position: Vec3::new(x, y, z).as_dvec3(),
        rotation: Quat::from_vec4(Vec4::from(*turn).try_normalize()?).as_dquat(),
    })
}
