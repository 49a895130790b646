//! Opens a level of any mode, by name or path, and starts runs of it.

mod captions;
mod catalogue;
mod game;
mod kind;
mod light_order;
mod run;

pub use catalogue::Listing;
pub(crate) use catalogue::{Catalogue, Entry};
pub(crate) use game::Game;
pub use kind::SceneKind;
pub use light_order::LightOrder;
pub use run::{Run, Summary};

use crate::error::{Error, Fault, Review};
use crate::mode::Options;
use crate::platform::Progress;
use crate::scene::Library;
use crate::skate::{
    self, Driver, Park, PartyMode, Replay, SkateMode, Viewer, models, routes::Route,
};
use crate::{blob, tongue};
use driftlight_sim::skate::outing::Way;
use fyrox::scene::Scene;
use std::path::Path;
use std::rc::Rc;

pub struct Level {
    name: String,
    content: Content,
    /// It was opened from a player's prefab, who then plays it whatever the options say.
    has_own_player: bool,
    warnings: Vec<Fault>,
}

enum Content {
    Skate(Box<Park>),
    Blob(Box<blob::LoadedRoom>),
    Tongue(Box<tongue::LoadedClimb>),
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
            (None, _) if models::is_model(level) => {
                let park = Park::from_model(library, level, options, progress)?;
                Self {
                    name,
                    content: Content::Skate(park.into()),
                    has_own_player: false,
                    warnings: Vec::new(),
                }
            }
            (Some(_), _) | (_, Some("rgs")) if options.scale.is_some() => {
                return Err(Error::option("--scale", "it only applies to a .glb or .gltf model"));
            }
            (Some(path), _) => Self::from_scene(library, name, &path, library.scene(&path)?)?,
            (None, Some("rgs")) => {
                Self::from_scene(library, name, level, library.players_scene(level)?)?
            }
            (None, Some(other)) => {
                let cause = models::how_to_convert(level).unwrap_or_else(|| format!(
                    "a .{other} file cannot be played; give a .glb or .gltf model, or a .rgs scene"
                ));
                return Err(Error::file(level, cause));
            }
            (None, None) => return Err(Error::UnknownLevel { name, shipped: library.shipped() }),
        };
        let mut open_rider =
            |rider: &Path, is_optional: bool| match skate::open_rider(library, rider) {
                Err(Error::File { path, cause }) if is_optional => {
                    opened.warnings.push(Fault::in_file(
                        &path,
                        format!("{cause}. Until that is mended, Ember rides"),
                    ));
                    Ok(None)
                }
                prefab => prefab.map(Some),
            };
        if let Some(rider) = options.rider.as_ref().filter(|_| !opened.has_own_player)
            && let Some((path, prefab)) = open_rider(rider, options.is_rider_optional)?
        {
            opened.content = opened.content.played_by(&path, prefab);
        }
        if let Content::Skate(mut park) = opened.content {
            park.light_order = LightOrder::text(level, options);
            for seat in options.party.iter().flat_map(|party| &party.seats) {
                let prefab =
                    seat.rider.as_ref().map_or(Ok(None), |rider| open_rider(rider, true))?;
                *park = park.with_seat(prefab);
            }
            opened.content = Content::Skate(park);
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
                let warnings = captions::warnings(library, path, &scene.graph)?;
                let content = Content::read(library, path, scene)?;
                return Ok(Self { name, content, has_own_player: false, warnings });
            }
        };
        let content = Content::read(library, host, library.scene(host)?)?;
        Ok(Self {
            name,
            content: content.played_by(path, scene),
            has_own_player: true,
            warnings: Vec::new(),
        })
    }

    /// What is amiss but does not stop play, each naming its file and any node.
    pub fn warnings(&self) -> Vec<String> {
        self.lesser_faults().iter().map(Fault::to_string).collect()
    }

    /// The same, for the editor to select their nodes.
    #[doc(hidden)]
    pub fn lesser_faults(&self) -> Vec<Fault> {
        let of_mode = match &self.content {
            Content::Skate(park) => park.warnings(),
            Content::Blob(room) => room.warnings().to_vec(),
            Content::Tongue(climb) => climb.warnings().to_vec(),
        };
        [of_mode, self.warnings.clone()].concat()
    }

    /// The mode's name, as `sim` prints it.
    pub fn mode(&self) -> &'static str {
        match &self.content {
            Content::Skate(_) => skate::ABOUT.name,
            Content::Blob(_) => blob::ABOUT.name,
            Content::Tongue(_) => tongue::ABOUT.name,
        }
    }

    /// What makes the level unplayable. Empty if it can be played.
    pub fn faults(&self) -> Vec<Fault> {
        match &self.content {
            Content::Skate(park) => park.faults(None),
            Content::Blob(room) => room.faults(),
            Content::Tongue(climb) => climb.faults(),
        }
    }

    /// All its faults, and with none that stops play, those that take longer to find. A level
    /// with only the latter still opens, as it did before they were looked for.
    #[doc(hidden)]
    pub fn review(&self) -> Review {
        let faults = self.faults();
        match &self.content {
            _ if !faults.is_empty() => Review { faults, warnings: Vec::new() },
            Content::Skate(park) => park.review(),
            Content::Blob(room) => room.review(),
            Content::Tongue(climb) => climb.review(),
        }
    }

    pub fn start(self, options: &Options) -> Result<Run, Error> {
        if let Some(party) = &options.party {
            let (name, park) = self.into_park().map_err(|_| {
                Error::option("--input", "only skating has room for several riders")
            })?;
            return Ok(Run::new(&name, PartyMode::new(park.into(), &name, options, party)?));
        }
        Ok(match self.content {
            Content::Skate(park) => {
                let driver = options
                    .read_script()?
                    .map_or(Driver::Player(Default::default()), Driver::Script);
                Run::new(&self.name, SkateMode::new(*park, &self.name, options, driver)?)
            }
            _ if options.way != Way::Free => {
                return Err(Error::option("--way", "it only applies to skating"));
            }
            Content::Blob(room) => Run::new(&self.name, room.start(options)?),
            Content::Tongue(climb) => Run::new(&self.name, climb.start(options)?),
        })
    }

    /// Has the pilot ride a route through it, again and again.
    pub(crate) fn start_demo(self, options: &Options, route: &'static Route) -> Result<Run, Error> {
        let (name, park) = self.into_park()?;
        Ok(Run::new(
            &name,
            SkateMode::new(park, &name, options, Driver::Pilot(route, route.pilot()))?,
        ))
    }

    /// Plays a replay that was ridden in it.
    pub(crate) fn start_replay(self, replay: Replay) -> Result<Run, Error> {
        let (name, park) = self.into_park()?;
        Ok(Run::new(&name, Viewer::new(replay, Rc::new(park))?))
    }

    #[doc(hidden)]
    pub fn into_park(self) -> Result<(String, Park), Error> {
        match self.content {
            Content::Skate(park) => Ok((self.name, *park)),
            _ => {
                Err(Error::file(Path::new(&self.name), "it is not a park, so it cannot be skated"))
            }
        }
    }
}

impl Content {
    fn read(library: &Library, path: &Path, scene: Scene) -> Result<Self, Error> {
        if let Some(room) = blob::LoadedRoom::from_scene(path, &scene.graph) {
            Ok(Self::Blob(room.into()))
        } else if let Some(climb) = tongue::LoadedClimb::from_scene(library, path, &scene.graph)? {
            Ok(Self::Tongue(climb.into()))
        } else {
            Ok(Self::Skate(Park::from_scene(library, path, scene)?.into()))
        }
    }

    /// Each mode takes only its own kind of prefab; Blob has none.
    fn played_by(self, path: &Path, prefab: Scene) -> Self {
        match (self, SceneKind::of(&prefab.graph)) {
            (Self::Skate(park), _) => Self::Skate(park.with_rider(path, prefab).into()),
            (Self::Tongue(climb), SceneKind::Frog) => {
                Self::Tongue(climb.with_frog(path, &prefab.graph).into())
            }
            (other, _) => other,
        }
    }
}

impl Replay {
    /// Opens the level that it was ridden in, and plays it there.
    pub fn watch(mut self, library: &Library) -> Result<Run, Error> {
        let (path, options) = self.setting(library)?;
        Level::open_with(library, &path, &options, &Progress::default())?.start_replay(self)
    }
}
