//! Opens a level of any mode, by name or path, and starts runs of it.

use crate::mode::Mode;
use crate::skate::{self, Park};
use crate::{Error, Fault, Library, Run, blob, tongue};
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use fyrox::scene::Scene;
use glam::DVec2;
use std::path::{Path, PathBuf};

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
}

pub struct Level {
    name: String,
    scene: Scene,
    content: Content,
}

enum Content {
    Skate(Box<Park>),
    Blob(Box<blob::Plan>),
    Tongue(Box<tongue::Plan>),
}

impl Level {
    /// `level` is a shipped name, or the path of a scene or a model.
    pub fn open(library: &Library, level: &Path) -> Result<Self, Error> {
        let name = level.to_string_lossy().into_owned();
        if let Some(path) = library.shipped_path(&name) {
            return Self::from_scene(library, name, &path, library.scene(&path)?);
        }
        let read = || std::fs::read(level).map_err(|cause| Error::file(level, cause));
        match level
            .extension()
            .map(|extension| extension.to_string_lossy().to_lowercase())
            .as_deref()
        {
            Some("rgs") => {
                Self::from_scene(library, name, level, library.parse_scene(level, &read()?)?)
            }
            Some("glb" | "gltf") => {
                let content = Content::Skate(Park::from_model(library, level, &read()?)?.into());
                Ok(Self { name, scene: Scene::default(), content })
            }
            Some(other) => Err(Error::file(
                level,
                format!(
                    "a .{other} file cannot be played; export it as .glb, or give a .gltf model or a .rgs scene"
                ),
            )),
            None => Err(Error::UnknownLevel { name, shipped: library.shipped() }),
        }
    }

    /// `path` is only for messages.
    pub fn from_scene(
        library: &Library,
        name: String,
        path: &Path,
        scene: Scene,
    ) -> Result<Self, Error> {
        let content = if let Some(plan) = blob::Plan::from_scene(path, &scene.graph) {
            Content::Blob(plan.into())
        } else if let Some(plan) = tongue::Plan::from_scene(library, path, &scene.graph)? {
            Content::Tongue(plan.into())
        } else {
            Content::Skate(Park::from_scene(library, path, &scene.graph)?.into())
        };
        Ok(Self { name, scene, content })
    }

    /// The mode's name, as `sim` prints it.
    pub fn mode(&self) -> &'static str {
        match &self.content {
            Content::Skate(_) => skate::Stage::NAME,
            Content::Blob(_) => blob::Stage::NAME,
            Content::Tongue(_) => tongue::Stage::NAME,
        }
    }

    pub(crate) fn title(&self) -> &str {
        match &self.content {
            Content::Skate(_) => &self.name,
            Content::Blob(plan) => plan.title(),
            Content::Tongue(plan) => plan.title(),
        }
    }

    /// What makes the level unplayable. Empty if it can be played.
    pub fn faults(&self) -> Vec<Fault> {
        match &self.content {
            Content::Skate(park) => park.faults(None),
            Content::Blob(plan) => plan.faults(),
            Content::Tongue(plan) => plan.faults(),
        }
    }

    pub fn start(self, options: &Options) -> Result<Run, Error> {
        match self.content {
            Content::Skate(park) => Run::new(self.name, self.scene, park.start(options)?, options),
            // The 2D modes draw everything themselves, so the window gets none of their nodes.
            Content::Blob(plan) => {
                Run::new(self.name, Scene::default(), plan.start(options)?, options)
            }
            Content::Tongue(plan) => {
                Run::new(self.name, Scene::default(), plan.start(options)?, options)
            }
        }
    }
}

impl Options {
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
