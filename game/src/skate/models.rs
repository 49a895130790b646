//! Models as the engine's resources. They come through the game's own importer, in place of the
//! engine's, so that one in a scene is what it would be if it were played.

use super::figure::Figure;
use super::import::{Asset, Files};
use crate::platform::Progress;
use fyrox::asset::io::ResourceIo;
use fyrox::asset::loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader};
use fyrox::asset::{manager::ResourceManager, state::LoadError};
use fyrox::core::dyntype::{DynTypeContainer, DynTypeWrapper};
use fyrox::core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use fyrox::graph::NodeMapping;
use fyrox::resource::gltf::GltfLoader;
use fyrox::resource::model::{Model, ModelResource};
use fyrox::scene::Scene;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) const EXTENSIONS: [&str; 3] = ["glb", "gltf", "vrm"];

/// What was learned of a model, kept with its resource.
#[derive(Clone, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "6a1f0c52-93be-4d07-8c4a-e27b5d90f318")]
#[reflect(hide_all)]
pub(super) struct Findings {
    /// Of its file.
    #[visit(skip)]
    pub name: String,
    /// For when it is a park's, and for when it is a rider.
    #[visit(skip)]
    pub warnings: [Vec<String>; 2],
    /// Or why it cannot ride.
    #[visit(skip)]
    pub figure: Result<Arc<Figure>, String>,
}

struct Loader;

pub(crate) fn is_model(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}

/// What to do with a file from a 3D program that the game does not read.
pub(crate) fn how_to_convert(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    let first = match extension.as_str() {
        "blend" => "open it in Blender".to_owned(),
        "fbx" | "obj" | "stl" | "ply" | "dae" | "usd" | "usdz" => {
            format!("in Blender, bring it in with File > Import > .{extension}")
        }
        _ => return None,
    };
    Some(format!(
        "a .{extension} file is not read; {first}, and save it as a .glb with File > Export > glTF 2.0"
    ))
}

pub(crate) fn register_loader(resources: &ResourceManager) {
    resources.state().loaders.lock().try_replace::<GltfLoader, _>(Loader);
}

impl Findings {
    pub fn new(asset: &Asset, files: &Files) -> Self {
        Self {
            name: files.path().file_name().unwrap_or_default().to_string_lossy().into_owned(),
            warnings: [asset.warnings_as_a_park(), asset.warnings.clone()],
            figure: Figure::of(asset, files).map(Arc::new),
        }
    }

    /// `None` if it has not loaded, or is not glTF.
    pub fn of(model: &ModelResource) -> Option<Self> {
        model.data_ref().as_loaded_ref()?.get_scene().graph.user_data.data_ref().ok().cloned()
    }

    pub fn into_model(self, mut scene: Scene) -> Model {
        scene.graph.user_data = DynTypeContainer(Some(DynTypeWrapper(Box::new(self))));
        Model::new(NodeMapping::UseNames, scene)
    }
}

impl std::fmt::Debug for Findings {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &EXTENSIONS
    }

    fn data_type_uuid(&self) -> Uuid {
        <Model as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, path: PathBuf, source: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async move {
            let files = Files::of_resource(&path, &*source);
            let asset =
                Asset::read(files.clone(), 1.0, &Progress::default()).map_err(LoadError::new)?;
            let findings = Findings::new(&asset, &files);
            let scene = asset.scene(&findings.name);
            Ok(LoaderPayload::new(findings.into_model(scene)))
        })
    }
}
