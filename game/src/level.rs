//! Opens a level of any mode, by name or path, and starts runs of it.

use crate::mode::Mode;
use crate::skate::{self, Park};
use crate::{Error, Fault, Library, Progress, Run, SceneKind, blob, tongue};
use driftlight_sim::skate::outing::Way;
use driftlight_sim::tuning;
use fyrox::core::reflect::Reflect;
use fyrox::scene::{Scene, graph::Graph};
use glam::DVec2;
use std::collections::BTreeSet;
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
    /// A shipped rider's name, or the path of a prefab.
    pub rider: Option<PathBuf>,
    /// Metres in each of a model's units.
    pub scale: Option<f64>,
    pub way: Way,
    /// Right foot forward.
    pub goofy: bool,
    pub lit: Lit,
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

pub struct Level {
    name: String,
    content: Content,
    /// It was opened from a player's prefab, who then plays it whatever the options say.
    is_audition: bool,
}

enum Content {
    Skate(Box<Park>),
    Blob(Box<blob::Plan>),
    Tongue(Box<tongue::Plan>),
}

impl Level {
    /// `level` is a shipped name, or the path of a scene or a model.
    pub fn open(library: &Library, level: &Path) -> Result<Self, Error> {
        Self::open_with(library, level, &Options::default(), &Progress::default())
    }

    /// The same, with the scale and the rider that `options` give.
    pub fn open_with(
        library: &Library,
        level: &Path,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let name = level.to_string_lossy().into_owned();
        let extension =
            level.extension().map(|extension| extension.to_string_lossy().to_lowercase());
        let mut opened = match (library.shipped_path(&name), extension.as_deref()) {
            (None, Some("glb" | "gltf")) => {
                let park =
                    Park::from_model(library, level, options.scale.unwrap_or(1.0), progress)?;
                Self { name, content: Content::Skate(park.into()), is_audition: false }
            }
            (Some(_), _) | (_, Some("rgs")) if options.scale.is_some() => {
                return Err(Error::option("--scale", "it only applies to a .glb or .gltf model"));
            }
            (Some(path), _) => Self::from_scene(library, name, &path, library.scene(&path)?)?,
            (None, Some("rgs")) => {
                Self::from_scene(library, name, level, library.players_scene(level)?)?
            }
            (None, Some(other)) => {
                let cause = format!(
                    "a .{other} file cannot be played; export it as .glb, or give a .gltf model or a .rgs scene"
                );
                return Err(Error::file(level, cause));
            }
            (None, None) => return Err(Error::UnknownLevel { name, shipped: library.shipped() }),
        };
        if let Some(rider) = options.rider.as_ref().filter(|_| !opened.is_audition) {
            let (path, prefab) = library.rider(rider)?;
            opened.content = opened.content.played_by(&path, &prefab.graph);
        }
        Ok(opened)
    }

    /// A player's prefab opens as its mode's default level, played by it. `path` is only for messages.
    pub fn from_scene(
        library: &Library,
        name: String,
        path: &Path,
        scene: Scene,
    ) -> Result<Self, Error> {
        let content = match SceneKind::of(&scene.graph) {
            SceneKind::Blob => {
                blob::Plan::from_scene(path, &scene.graph).map(|plan| Content::Blob(plan.into()))
            }
            SceneKind::Tongue => tongue::Plan::from_scene(library, path, &scene.graph)?
                .map(|plan| Content::Tongue(plan.into())),
            SceneKind::Park => None,
            kind @ (SceneKind::Rider | SceneKind::Frog) => {
                let level = Self::open(
                    library,
                    Path::new(if kind == SceneKind::Rider { "park" } else { "tongue-sandbox" }),
                )?;
                return Ok(Self {
                    name,

                    content: level.content.played_by(path, &scene.graph),
                    is_audition: true,
                });
            }
        };
        let content = content.map_or_else(
            || {
                Park::from_scene(library, path, &scene.graph)
                    .map(|park| Content::Skate(park.into()))
            },
            Ok,
        )?;
        Ok(Self { name, content, is_audition: false })
    }

    /// What is amiss but does not stop play, each naming the level.
    pub fn warnings(&self) -> Vec<String> {
        let Content::Skate(park) = &self.content else { return Vec::new() };
        park.warnings().iter().map(|warning| format!("{}: {warning}", self.name)).collect()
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
            Content::Skate(park) => {
                Run::new(self.name.clone(), park.start(self.name, options)?, options)
            }
            _ if options.way != Way::Free => {
                Err(Error::option("--way", "it only applies to skating"))
            }
            Content::Blob(plan) => Run::new(self.name, plan.start(options)?, options),
            Content::Tongue(plan) => Run::new(self.name, plan.start(options)?, options),
        }
    }

    pub(crate) fn into_park(self) -> Option<Park> {
        if let Content::Skate(park) = self.content { Some(*park) } else { None }
    }

    /// The ways in which it can be skated. Empty for the 2D modes.
    pub(crate) fn ways(&self) -> Vec<Way> {
        if let Content::Skate(park) = &self.content { park.ways() } else { Vec::new() }
    }

    /// The names of its goals.
    pub(crate) fn goals(&self) -> Vec<String> {
        if let Content::Skate(park) = &self.content { park.goals() } else { Vec::new() }
    }
}

impl Content {
    /// Each mode takes only its own kind of prefab; Blob has none.
    fn played_by(self, path: &Path, prefab: &Graph) -> Self {
        match (self, SceneKind::of(prefab)) {
            (Self::Skate(park), _) => Self::Skate(park.with_rider(path, prefab).into()),
            (Self::Tongue(plan), SceneKind::Frog) => {
                Self::Tongue(plan.with_frog(path, prefab).into())
            }
            (other, _) => other,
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
