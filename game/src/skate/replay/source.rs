//! What a replay was ridden in and by whom, and finding them again, on this machine or another.

use super::Replay;
use crate::error::Error;
use crate::mode::{COLORS, Gathering, Options, Seat, Taker};
use crate::platform::{is_file, list_folder, whole_path};
use crate::saves::{ModelStart, Wear};
use crate::scene::Library;
use crate::skate::{models::is_model, open_rider};
use driftlight_sim::skate::outing::Way;
use driftlight_sim::text::find_name;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};

#[derive(Clone, Serialize, Deserialize)]
pub(in crate::skate) struct Source {
    pub(super) level: PathBuf,
    rider: Option<PathBuf>,
    scale: Option<f64>,
    pub goofy: bool,
    #[serde(default)]
    pub wear: Wear,
    /// What a model's ground and goals were made from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fitting: Option<Fitting>,
    /// Empty for a ride alone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    party: Vec<Rider>,
    /// The replay's own, once it has been read from one.
    #[serde(skip)]
    pub(super) file: PathBuf,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Fitting {
    spawn: Option<Vec<f64>>,
    start: Option<ModelStart>,
    is_timed: bool,
}

#[derive(Clone, Serialize, Deserialize)]
struct Rider {
    rider: Option<PathBuf>,
    goofy: bool,
    color: usize,
}

impl Source {
    pub fn new(level: &str, options: &Options) -> Self {
        Self {
            level: whole(level.into()),
            rider: options.rider.clone().map(whole),
            scale: options.scale,
            goofy: options.goofy,
            wear: options.wear.clone(),
            fitting: is_model(level.as_ref()).then(|| Fitting {
                spawn: options.spawn.clone(),
                start: options.model_start,
                is_timed: options.way == Way::Run,
            }),
            party: Vec::new(),
            file: PathBuf::new(),
        }
    }

    pub fn among(self, seats: &[Seat]) -> Self {
        let rider = |seat: &Seat| Rider {
            rider: seat.rider.clone().map(whole),
            goofy: seat.goofy,
            color: seat.color,
        };
        Self { party: seats.iter().map(rider).collect(), ..self }
    }

    pub(super) fn seats(&self) -> Vec<Seat> {
        let seat = |own: &Rider| Seat {
            rider: own.rider.clone(),
            goofy: own.goofy,
            ..Seat::new(Taker::Guest, own.color % COLORS.len())
        };
        self.party.iter().map(seat).collect()
    }

    /// Beside the replay, or else where it was. `shipped` are the names that need no file.
    fn find(&self, stored: &Path, shipped: &[String]) -> Option<PathBuf> {
        if find_name(shipped, &stored.to_string_lossy()).is_some() {
            return Some(stored.to_owned());
        }
        self.beside(stored).or(is_file(stored).then(|| stored.to_owned()))
    }

    fn beside(&self, stored: &Path) -> Option<PathBuf> {
        let folder = whole_path(&self.file).ok()?.with_file_name("");
        let files = list_folder(&folder).ok()?.files;
        let names = files.iter().filter_map(|file| file.file_name()?.to_str());
        Some(folder.join(find_name(names, &file_name(stored))?))
    }
}

impl Replay {
    /// The level that it was ridden in, and how that was opened.
    pub(crate) fn setting(&mut self, library: &Library) -> Result<(PathBuf, Options), Error> {
        let source = &self.source;
        let level = source.find(&source.level, &library.shipped()).ok_or_else(|| {
            let (was, name) = (source.level.display(), file_name(&source.level));
            let cause =
                format!("it was ridden in {was}, which is not here; put {name} beside the replay");
            Error::file(&source.file, cause)
        })?;
        // The poses are all in the path, so any rider can show them if their own is gone.
        let mut find = |stored: &PathBuf| {
            let found = source
                .find(stored, &library.riders())
                .filter(|rider| open_rider(library, rider).is_ok());
            let missing =
                || format!("the replay's rider, {}, is missing, so Ember rides", file_name(stored));
            self.warnings.extend(found.is_none().then(missing));
            found
        };
        let rider = source.rider.as_ref().and_then(&mut find);
        let seats = source
            .seats()
            .into_iter()
            .map(|seat| Seat { rider: seat.rider.as_ref().and_then(&mut find), ..seat });
        let party = Some(Gathering { seats: seats.collect(), ..Gathering::default() });
        let Fitting { spawn, start: model_start, is_timed } =
            source.fitting.clone().unwrap_or_default();
        let (scale, goofy, way) =
            (source.scale, source.goofy, if is_timed { Way::Run } else { Way::Free });
        Ok((
            level,
            Options { rider, scale, goofy, spawn, model_start, way, party, ..Options::default() },
        ))
    }
}

/// A shipped name has no extension, and stays a name.
fn whole(path: PathBuf) -> PathBuf {
    path.extension().and_then(|_| whole_path(&path).ok()).unwrap_or(path)
}

/// The path may have been written on another system. A bare name was a scene in the game's data.
fn file_name(stored: &Path) -> String {
    let stored = stored.to_string_lossy();
    let name = stored.rsplit(['/', '\\']).next().unwrap_or_default();
    if name.contains('.') { name.to_owned() } else { format!("{name}.rgs") }
}
