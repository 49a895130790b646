//! Lays out the first version of a shipped scene. From then on the scene file is the source, and
//! is edited in FyroxEd.

mod blob;
mod courtyard;
mod kit;
mod machine;
mod park;
mod riders;
mod rooftops;
mod tongue;

use clap::Parser;
use driftlight_game::{Data, Library};
use fyrox::asset::ResourceData;
use fyrox::asset::io::FsResourceIo;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::core::append_extension;
use fyrox::core::color::Color;
use fyrox::core::visitor::Visitor;
use fyrox::scene::graph::Graph;
use fyrox::scene::{EnvironmentLightingSource, Scene};
use std::error::Error;
use std::path::Path;

type Layout = fn(&mut Workshop);

/// A scene being laid out.
struct Workshop {
    graph: Graph,
    resources: ResourceManager,
}

/// Each scene's path under `data/`, and what fills it.
const SCENES: &[(&str, Layout)] = &[
    ("scenes/courtyard.rgs", |shop| courtyard::lay_out(&mut shop.graph)),
    ("scenes/rooftops.rgs", |shop| rooftops::lay_out(&mut shop.graph)),
    ("scenes/machine.rgs", |shop| machine::lay_out(&mut shop.graph)),
    ("scenes/park.rgs", |shop| park::lay_out(&mut shop.graph)),
    ("scenes/blob-sandbox.rgs", blob::sandbox),
    ("scenes/blob-1.rgs", blob::first_strokes),
    ("scenes/blob-2.rgs", blob::corners),
    ("scenes/blob-3.rgs", blob::drizzle),
    ("scenes/blob-4.rgs", blob::carousel),
    ("scenes/blob-5.rgs", blob::other_half),
    ("scenes/blob-6.rgs", blob::errand),
    ("scenes/blob-7.rgs", blob::all_together),
    ("scenes/tongue-sandbox.rgs", tongue::sandbox),
    ("scenes/tongue-1.rgs", tongue::first_lick),
    ("scenes/tongue-2.rgs", tongue::thorn_bridge),
    ("scenes/tongue-3.rgs", tongue::ice_well),
    ("scenes/tongue-4.rgs", tongue::slingshot),
    ("scenes/tongue-5.rgs", tongue::last_light),
    ("riders/ember.rgs", riders::ember),
    ("riders/boulder.rgs", riders::boulder),
    ("templates/park.rgs", |shop| park::template(&mut shop.graph)),
    ("templates/blob.rgs", blob::template),
    ("templates/tongue.rgs", tongue::template),
    ("frogs/frog.rgs", tongue::frog),
];

/// Writes the shipped scenes that are missing from data/.
#[derive(Parser)]
struct Arguments {
    /// Also overwrites the scenes whose paths contain this text, losing any edits to them
    #[arg(long, value_name = "TEXT")]
    replace: Option<String>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let checkout = Data::checkout().ok_or("run it from inside a checkout of Driftlight")?;
    let data = checkout.join("data");
    let library = || Library::new(Data::Folder(data.clone()));
    let resources = || library().resources().clone();
    let write = |path: &Path, save: &dyn Fn() -> Result<(), Box<dyn Error>>| {
        let is_named = |text: &String| {
            path.strip_prefix(&data).unwrap_or(path).to_string_lossy().contains(text)
        };
        if !path.exists() || arguments.replace.as_ref().is_some_and(is_named) {
            std::fs::create_dir_all(path.parent().unwrap_or(path))?;
            save()
                .and_then(|()| give_id(path))
                .map_err(|cause| format!("{}: {cause}", path.display()))?;
            println!("wrote {}", path.display());
        }
        Ok::<(), Box<dyn Error>>(())
    };
    let tile_set = checkout.join(tongue::tile_set::PATH);
    write(&tile_set, &|| tongue::tile_set::build(&resources()).save(&tile_set))?;
    for (name, fill) in SCENES {
        let path = data.join(name);
        write(&path, &|| {
            save(&path, &mut lay_out(*fill, resources()))?;
            // Loading rounds each rotation afresh. This way, FyroxEd's first save changes none.
            save(&path, &mut library().scene(&path)?)
        })?;
    }
    Ok(())
}

fn lay_out(fill: Layout, resources: ResourceManager) -> Scene {
    let mut shop = Workshop { graph: Graph::new(), resources };
    fill(&mut shop);
    let mut scene = Scene::new();
    scene.graph = shop.graph;
    // The game draws its own sky and light. These are for FyroxEd.
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(Color::opaque(14, 8, 36));
    scene.rendering_options.ambient_lighting_color = Color::opaque(215, 215, 215);

    scene.rendering_options.environment_lighting_source = EnvironmentLightingSource::AmbientColor;
    scene
}

fn save(path: &Path, scene: &mut Scene) -> Result<(), Box<dyn Error>> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    Ok(visitor.save_ascii_to_file(path)?)
}

/// Scenes refer to a file by the id in the `.meta` file beside it.
fn give_id(path: &Path) -> Result<(), Box<dyn Error>> {
    let meta = append_extension(path, ResourceMetadata::EXTENSION);
    if !meta.exists() {
        ResourceMetadata::new_with_random_id()
            .save_sync(&meta, &FsResourceIo)
            .map_err(|cause| cause.to_string())?;
    }
    Ok(())
}
