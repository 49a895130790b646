//! Loads scenes through Fyrox, with or without a window, and finds the shipped ones by name.

use super::{Outline, sidecars};
use crate::error::Error;
use crate::platform::{
    Data, IS_BROWSER, LARGEST_FILE, load_registry, read_plain_file, wait_for, whole_path,
    without_panic,
};
use driftlight_sim::text::find_name;
use fyrox::asset::{manager::ResourceManager, untyped::UntypedResource};
use fyrox::core::log::Log;
use fyrox::core::task::TaskPool;
use fyrox::core::visitor::{Visitor, error::VisitError};
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::scene::{Scene, SceneLoader};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const SCENES: &str = "data/scenes";
const RIDERS: &str = "data/riders";

#[derive(Clone)]
pub struct Library {
    data: Data,
    resources: ResourceManager,
    constructors: Arc<SerializationContext>,
    /// Gives an engine the game's plugin.
    install: fn(&mut Engine),
    #[expect(dead_code, reason = "the engine drops what nothing holds")]
    preloaded: Arc<[UntypedResource]>,
}

impl Library {
    pub(crate) fn with_plugin(data: Data, install: fn(&mut Engine)) -> Self {
        // Standard output belongs to the commands.
        Log::enable_writing_to_stdout(false);
        // Making an engine is the only way to have its resource loaders installed.
        let mut engine = new_engine(&data, GraphicsContextParams::default());
        install(&mut engine);
        let (resources, constructors) =
            (engine.resource_manager.clone(), engine.serialization_context.clone());
        load_registry(&resources);
        Self { data, resources, constructors, install, preloaded: Arc::default() }
    }

    /// With all that the game's scenes use loaded, for a browser, where a scene cannot wait for it.
    #[doc(hidden)]
    pub async fn preloaded(self) -> Self {
        let paths: Vec<PathBuf> =
            self.resources.state().resource_registry.lock().inner().values().cloned().collect();
        let mut preloaded = Vec::new();
        for path in paths
            .iter()
            .filter(|path| !path.starts_with(SCENES) && !path.starts_with("data/templates"))
        {
            // One that is at fault is reported by the scene that uses it.
            preloaded.extend(self.resources.request_untyped(path).await);
        }
        Self { preloaded: preloaded.into(), ..self }
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.resources
    }

    /// The names of the levels in `data/scenes`.
    pub fn shipped(&self) -> Vec<String> {
        self.names_in(SCENES)
    }

    /// The names of the prefabs in `data/riders`.
    pub fn riders(&self) -> Vec<String> {
        self.names_in(RIDERS)
    }

    /// Loads a scene from a path under `data/`, or from an absolute one.
    pub fn scene(&self, path: &Path) -> Result<Scene, Error> {
        self.parse_scene(path, &self.read(path)?)
    }

    pub(crate) fn shipped_path(&self, name: &str) -> Option<PathBuf> {
        self.path_in(SCENES, name)
    }

    /// `rider` is a shipped name or a path. Returns the path for messages, and the prefab.
    pub(crate) fn rider(&self, rider: &Path) -> Result<(PathBuf, Scene), Error> {
        match self.path_in(RIDERS, &rider.to_string_lossy()) {
            Some(path) => self.scene(&path).map(|scene| (path, scene)),
            None if rider.extension().is_some() => {
                Ok((rider.to_owned(), self.players_scene(rider)?))
            }
            None => {
                let (name, known) = (rider.display(), self.riders().join(", "));
                Err(Error::option(
                    "--rider",
                    format!(
                        "there is no rider `{name}`; give the path of a rigged .glb, .gltf or .vrm model or of a .rgs prefab, or one of: {known}"
                    ),
                ))
            }
        }
    }

    /// Loads a scene from a path that the player gave, with the files that lie beside it.
    pub(crate) fn players_scene(&self, path: &Path) -> Result<Scene, Error> {
        let bytes =
            read_plain_file(path, LARGEST_FILE).map_err(|cause| Error::file(path, cause))?;
        let whole = whole_path(path).map_err(|cause| Error::file(path, cause))?;
        if let Some(folder) = whole.parent() {
            sidecars::register_folder(&self.resources, folder);
        }
        self.parse_scene(path, &bytes)
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let paths = self.data.list(Path::new(folder)).unwrap_or_default();
        let scenes = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "rgs"));
        let mut names: Vec<String> =
            scenes.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        names.sort();
        names
    }

    fn path_in(&self, folder: &str, name: &str) -> Option<PathBuf> {
        let names = self.names_in(folder);
        Some(Path::new(folder).join(format!("{}.rgs", find_name(&names, name)?)))
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, Error> {
        self.data.read(path).map_err(|cause| Error::file(path, cause))
    }

    /// `None` if it cannot be read.
    pub(crate) fn outline(&self, path: &Path) -> Option<Outline> {
        let bytes = self.read(path).ok()?;
        without_panic(|| visitor_of(&bytes).map(Outline::of)).ok()?.ok()
    }

    fn parse_scene(&self, path: &Path, bytes: &[u8]) -> Result<Scene, Error> {
        // A scene saved under a new name keeps the ids of its tiles and meshes, and the engine would
        // hand it those of the scene that it was copied from.
        self.resources.state().destroy_unused_resources();
        let load = || {
            let mut visitor = visitor_of(bytes)?;
            let (constructors, resources) = (self.constructors.clone(), self.resources.clone());
            let loader = SceneLoader::load(
                "Scene",
                constructors,
                Arc::default(),
                resources,
                &mut visitor,
                None,
            )?;
            let mut scene = wait_for(loader.finish()).ok_or(VisitError::FileLoadError(
                io::Error::from(io::ErrorKind::Unsupported).into(),
            ))?;
            Outline::of(visitor).mark_lost_scripts(&mut scene.graph);
            scene.graph.update_hierarchical_data();
            Ok(scene)
        };
        let damaged = |cause: String| {
            Error::file(path, format!("the scene is damaged or cut short ({cause})"))
        };
        match without_panic(load).map_err(damaged)? {
            Ok(scene) => Ok(scene),
            Err(VisitError::NotSupportedFormat) => {
                Err(Error::file(path, "it is not a scene saved by FyroxEd"))
            }
            Err(VisitError::FileLoadError(_)) if IS_BROWSER => Err(Error::file(
                path,
                "it uses files of its own, which a browser cannot load into a scene",
            )),
            Err(cause) => Err(damaged(cause.to_string())),
        }
    }

    /// An engine that reads the same files.
    pub(crate) fn bare_engine(&self, graphics: GraphicsContextParams) -> Engine {
        new_engine(&self.data, graphics)
    }

    /// The same with no window, and with the game's plugin.
    pub(crate) fn engine(&self) -> Engine {
        let mut engine = self.bare_engine(GraphicsContextParams::default());
        (self.install)(&mut engine);
        engine
    }
}

fn visitor_of(bytes: &[u8]) -> Result<Visitor, VisitError> {
    // A text editor may have added a byte order mark.
    Visitor::load_from_memory(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
}

fn new_engine(data: &Data, graphics_context_params: GraphicsContextParams) -> Engine {
    let task_pool = Arc::new(TaskPool::new());
    Engine::new(EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(data.clone()), task_pool.clone()),
        task_pool,
    })
    .expect("making an engine opens no device, and has no way to fail")
}
