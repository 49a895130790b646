//! How a run starts.

use super::Gathering;
use crate::error::Error;
use crate::platform::read_file_or_pipe;
use crate::saves::{ModelStart, Wear};
use driftlight_sim::script::{Controls, Script};
use driftlight_sim::skate::camera::Vantage;
use driftlight_sim::skate::outing::Way;
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use glam::DVec2;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// In bytes: hours of play, even with a stick that changes every tick.
const LONGEST_SCRIPT: u64 = 64 << 20;

/// How a run starts, where it differs from what the level says.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// X, Y and Z in a park; X and Y in the 2D modes.
    pub spawn: Option<Vec<f64>>,
    /// In degrees.
    pub heading: Option<f64>,
    pub speed: Option<f64>,
    pub seed: u64,
    pub tuning: Vec<(String, f64)>,
    /// An input script to play by, instead of the player's devices.
    pub script: Option<PathBuf>,
    /// A shipped rider's name, or the path of a prefab or a rigged character.
    pub rider: Option<PathBuf>,
    /// Whether the rider is only the player's usual one, so that the level's may stand in for it.
    #[doc(hidden)]
    pub is_rider_optional: bool,
    /// Metres in each of a model's units.
    pub scale: Option<f64>,
    pub way: Way,
    /// Right foot forward.
    pub goofy: bool,
    pub lit: Lit,
    /// Takes the place of the chase camera in pictures.
    #[doc(hidden)]
    pub vantage: Option<Vantage>,
    #[doc(hidden)]
    pub wear: Wear,
    /// Takes the place of the start that would be found in a model.
    #[doc(hidden)]
    pub model_start: Option<ModelStart>,
    /// Several riders, in place of one.
    #[doc(hidden)]
    pub party: Option<Gathering>,
}

/// Which of a park's beacons are alight from the start.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Lit {
    #[default]
    None,
    Named(BTreeSet<String>),
    All,
}

impl Options {
    pub(crate) fn read_script<Input: Controls>(&self) -> Result<Option<Script<Input>>, Error> {
        self.script.as_deref().map(read_script).transpose()
    }

    pub(crate) fn tune(&self, values: &mut dyn Reflect) -> Result<(), Error> {
        let set = |(name, value): &(String, f64)| tuning::set(values, name, *value);
        self.tuning.iter().try_for_each(set).map_err(|cause| Error::option("--set", cause))
    }

    /// The start in a 2D mode, which has no heading or speed to set.
    pub(crate) fn flat_spawn(&self) -> Result<Option<DVec2>, Error> {
        for (option, value) in [("--heading", self.heading), ("--speed", self.speed)] {
            if value.is_some_and(|value| value != 0.0) {
                return Err(Error::option(option, "it only applies to skating"));
            }
        }
        if self.vantage.is_some() {
            return Err(Error::option("--camera", "it only applies to skating"));
        }
        Ok(self.spawn("X,Y")?.map(DVec2::from))
    }

    /// `form` names the numbers that this mode takes.
    pub(crate) fn spawn<const AXES: usize>(
        &self,
        form: &str,
    ) -> Result<Option<[f64; AXES]>, Error> {
        let sized = |numbers: &Vec<f64>| {
            let wrong = || {
                Error::option(
                    "--spawn",
                    format!("this level takes {form}, not {} numbers", numbers.len()),
                )
            };
            numbers.as_slice().try_into().map_err(|_| wrong())
        };
        self.spawn.as_ref().map(sized).transpose()
    }
}

pub(crate) fn read_script<Input: Controls>(path: &Path) -> Result<Script<Input>, Error> {
    let text = read_file_or_pipe(path, LONGEST_SCRIPT).map_err(|cause| Error::file(path, cause))?;
    Script::parse(&text).map_err(|cause| Error::file(path, cause))
}
