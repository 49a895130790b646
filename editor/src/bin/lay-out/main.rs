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
use driftlight_game::{Billing, Data, Library};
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
/// Of a 2D game: its title, and its levels in playing order, each with its name and its par.
type Chapter = (&'static str, &'static [(&'static str, f64, Layout)]);

/// A scene being laid out.
struct Workshop {
    graph: Graph,
    resources: ResourceManager,
    billing: Billing,
}

/// Each scene's path under `data/`, and what fills it.
const SCENES: &[(&str, Layout)] = &[
    ("scenes/courtyard.rgs", |shop| courtyard::lay_out(&mut shop.graph)),
    ("scenes/rooftops.rgs", |shop| rooftops::lay_out(&mut shop.graph)),
    ("scenes/machine.rgs", |shop| machine::lay_out(&mut shop.graph)),
    ("scenes/park.rgs", |shop| park::lay_out(&mut shop.graph)),
    ("scenes/blob-sandbox.rgs", blob::sandbox),
    ("scenes/tongue-sandbox.rgs", tongue::sandbox),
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
    for place in tongue::PLACES {
        let tile_set = checkout.join(place.tile_set());
        write(&tile_set, &|| tongue::tile_set::build(&resources(), place.tiles).save(&tile_set))?;
    }
    let others = SCENES.iter().map(|(name, fill)| (name.to_string(), *fill, Billing::default()));
    for (name, fill, billing) in
        others.chain(billed(blob::CHAPTERS)).chain(billed(tongue::CHAPTERS))
    {
        let path = data.join(name);
        write(&path, &|| {
            save(&path, &mut lay_out(fill, resources(), billing.clone()))?;
            // Loading rounds each rotation afresh. This way, FyroxEd's first save changes none.
            save(&path, &mut library().scene(&path)?)
        })?;
    }
    Ok(())
}

fn billed(chapters: [Chapter; 3]) -> impl Iterator<Item = (String, Layout, Billing)> {
    let levels = chapters
        .into_iter()
        .flat_map(|(title, levels)| levels.iter().map(move |level| (title, level)));
    (1..).zip(levels).map(|(number, (title, (name, par, fill)))| {
        (
            format!("scenes/{name}.rgs"),
            *fill,
            Billing { chapter: title.to_owned(), number, par: *par },
        )
    })
}

fn lay_out(fill: Layout, resources: ResourceManager, billing: Billing) -> Scene {
    let mut shop = Workshop { graph: Graph::new(), resources, billing };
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
