//! The files that a scene uses. It knows each only by the id in the `.meta` file beside it.

use crate::platform::wait_for;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::{Property, PropertyValue};
use fyrox::scene::{graph::Graph, node::Node};
use std::path::Path;
use walkdir::WalkDir;

/// A park's folder is searched this deep. A scene may lie loose in a home folder, which is not read to the bottom.
const DEEPEST: usize = 3;
/// The property in which FyroxEd notes the file of a model's instance.
const SOURCE: &str = "Source file";

/// Makes known the files in a folder that have ids. Those of the game's own `data` come first.
pub(super) fn register_folder(resources: &ResourceManager, folder: &Path) {
    let (io, registry) = (resources.resource_io(), resources.state().resource_registry.clone());
    let entries = WalkDir::new(folder).max_depth(DEEPEST).sort_by_file_name().into_iter().flatten();
    let metas = entries.filter(|entry| {
        entry.path().extension().is_some_and(|own| own == ResourceMetadata::EXTENSION)
    });
    for meta in metas {
        // One that cannot be read leaves its model missing, which is then reported.
        let Some(Ok(read)) = wait_for(ResourceMetadata::load_from_file_async(meta.path(), &*io))
        else {
            continue;
        };
        let mut registry = registry.lock();
        if registry.uuid_to_path(read.resource_id).is_none_or(Path::is_absolute) {
            registry.modify().register(read.resource_id, meta.path().with_extension(""));
        }
    }
}

/// Has each instance of a model carry its file's name, to be told if the file is ever lost.
pub fn note_sources(graph: &mut Graph, resources: &ResourceManager) {
    for node in graph.linear_iter_mut().filter(|node| node.is_resource_instance_root()) {
        let path = node.resource().and_then(|model| resources.resource_path(&model));
        let Some(name) = path.as_deref().and_then(Path::file_name) else { continue };
        let note = Property {
            name: SOURCE.to_owned(),
            value: PropertyValue::String(name.to_string_lossy().into_owned()),
        };
        if node.find_first_property_ref(SOURCE) != Some(&note) {
            let others = node.properties.iter().filter(|property| property.name != SOURCE).cloned();
            let properties = others.chain([note]).collect();
            node.set_properties(properties);
        }
    }
}

/// What is wrong, if the node is an instance of a model or a prefab that did not load.
pub(crate) fn missing_source(resources: &ResourceManager, node: &Node) -> Option<String> {
    let model =
        node.resource().filter(|model| node.is_resource_instance_root() && !model.is_ok())?;
    let noted = node.find_first_property_ref(SOURCE).map(|property| &property.value);
    Some(match (resources.resource_path(&model), noted) {
        (Some(path), _) => {
            format!("it was made from {}, which is missing or cannot be loaded", path.display())
        }
        (None, Some(PropertyValue::String(name))) => {
            format!(
                "it was made from {name}, which is missing; put that file and {name}.meta beside the scene"
            )
        }
        (None, _) => format!(
            "the model or prefab that it was made from is missing; put it beside the scene, with the .meta file that holds the id {}",
            model.resource_uuid()
        ),
    })
}
