//! Loads scenes through Fyrox, with or without a window, and finds the shipped ones by name.

use crate::error::without_panic;
use crate::{Data, Error, plugin};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::core::log::Log;
use fyrox::core::task::TaskPool;
use fyrox::core::visitor::{Visitor, error::VisitError};
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::scene::{Scene, SceneLoader};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const SCENES: &str = "data/scenes";

#[derive(Clone)]
pub struct Library {
    data: Data,
    resources: ResourceManager,
    constructors: Arc<SerializationContext>,
}

impl Library {
    pub fn new(data: Data) -> Self {
        // Standard output belongs to the commands.
        Log::enable_writing_to_stdout(false);
        // Making an engine is the only way to have its resource loaders installed.
        let engine = new_engine(&data, GraphicsContextParams::default());
        let (resources, constructors) =
            (engine.resource_manager.clone(), engine.serialization_context.clone());
        resources.update_or_load_registry();
        Self { data, resources, constructors }
    }

    pub fn resources(&self) -> &ResourceManager {
        &self.resources
    }

    /// The names of the levels in `data/scenes`.
    pub fn shipped(&self) -> Vec<String> {
        let paths = self.data.list(Path::new(SCENES)).unwrap_or_default();
        let scenes = paths
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "rgs"));
        let mut names: Vec<String> =
            scenes.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect();
        names.sort();
        names
    }

    /// Loads a scene from a path under `data/`, or from an absolute one.
    pub fn scene(&self, path: &Path) -> Result<Scene, Error> {
        self.parse_scene(path, &self.read(path)?)
    }

    pub(crate) fn shipped_path(&self, name: &str) -> Option<PathBuf> {
        let name = self.shipped().into_iter().find(|known| known.eq_ignore_ascii_case(name))?;
        Some(Path::new(SCENES).join(name + ".rgs"))
    }

    pub(crate) fn read(&self, path: &Path) -> Result<Vec<u8>, Error> {
        self.data.read(path).map_err(|cause| Error::file(path, cause))
    }

    pub(crate) fn parse_scene(&self, path: &Path, bytes: &[u8]) -> Result<Scene, Error> {
        let load = || {
            // A text editor may have added a byte order mark.
            let mut visitor =
                Visitor::load_from_memory(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))?;
            let (constructors, resources) = (self.constructors.clone(), self.resources.clone());
            let loader = SceneLoader::load(
                "Scene",
                constructors,
                Arc::default(),
                resources,
                &mut visitor,
                None,
            )?;
            let mut scene = block_on(loader.finish());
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
            Err(cause) => Err(damaged(cause.to_string())),
        }
    }

    /// An engine that reads the same files.
    pub(crate) fn engine(&self, graphics: GraphicsContextParams) -> Engine {
        new_engine(&self.data, graphics)
    }
}

fn new_engine(data: &Data, graphics_context_params: GraphicsContextParams) -> Engine {
    let (task_pool, constructors) = (Arc::new(TaskPool::new()), SerializationContext::new());
    plugin::register_nodes(&constructors);
    Engine::new(EngineInitParams {
        graphics_context_params,
        serialization_context: Arc::new(constructors),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Arc::default(),
        resource_manager: ResourceManager::new(Arc::new(data.clone()), task_pool.clone()),
        task_pool,
    })
    .expect("making an engine opens no device, and has no way to fail")
}
