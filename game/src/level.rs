//! Opens a level of any mode, by name or path, and starts runs of it.

use crate::mode::Mode;
use crate::skate::{self, Park, Replay};
use crate::{Error, Fault, Library, Options, Progress, Run, SceneKind, blob, tongue};
use driftlight_sim::skate::outing::Way;
use fyrox::scene::{Scene, graph::Graph};
use std::path::Path;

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
        let host = match SceneKind::of(&scene.graph) {
            SceneKind::Rider => Path::new("data/scenes/park.rgs"),
            SceneKind::Frog => Path::new("data/scenes/tongue-sandbox.rgs"),
            _ => {
                let content = Content::read(library, path, &scene.graph)?;
                return Ok(Self { name, content, is_audition: false });
            }
        };
        let content = Content::read(library, host, &library.scene(host)?.graph)?;
        Ok(Self { name, content: content.played_by(path, &scene.graph), is_audition: true })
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
    fn read(library: &Library, path: &Path, graph: &Graph) -> Result<Self, Error> {
        if let Some(plan) = blob::Plan::from_scene(path, graph) {
            Ok(Self::Blob(plan.into()))
        } else if let Some(plan) = tongue::Plan::from_scene(library, path, graph)? {
            Ok(Self::Tongue(plan.into()))
        } else {
            Ok(Self::Skate(Park::from_scene(library, path, graph)?.into()))
        }
    }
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

impl Replay {
    /// Opens the level that it was ridden in, and plays it there.
    pub fn watch(self, library: &Library) -> Result<Run, Error> {
        let (path, options) = self.setting(library);
        let level = Level::open_with(library, &path, &options, &Progress::default())?;
        let Content::Skate(park) = level.content else {
            return Err(Error::file(&path, "the replay is of skating, and this is not a park"));
        };
        Run::new(level.name, self.viewer(*park, &options)?, &options)
    }
}
