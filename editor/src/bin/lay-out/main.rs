//! Lays out the first version of a shipped scene. From then on the scene file is the source, and
//! is edited in FyroxEd.

mod blob;
mod park;

use clap::Parser;
use driftlight_game::Data;
use driftlight_game::skate::Rider;
use driftlight_sim::skate::rig::RestPose;
use fyrox::asset::io::FsResourceIo;
use fyrox::asset::metadata::ResourceMetadata;
use fyrox::core::append_extension;
use fyrox::core::color::Color;
use fyrox::core::visitor::Visitor;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use std::error::Error;
use std::path::Path;

type Layout = fn(&mut Graph);

/// Each scene's path under `data/`, and what fills it.
const SCENES: &[(&str, Layout)] = &[
    ("scenes/park.rgs", park::lay_out),
    ("scenes/blob-sandbox.rgs", blob::sandbox),
    ("scenes/blob-1.rgs", blob::first_strokes),
    ("scenes/blob-2.rgs", blob::corners),
    ("scenes/blob-3.rgs", blob::drizzle),
    ("scenes/blob-4.rgs", blob::carousel),
    ("scenes/blob-5.rgs", blob::other_half),
    ("scenes/blob-6.rgs", blob::errand),
    ("scenes/blob-7.rgs", blob::all_together),
    ("riders/rider.rgs", |graph| Rider::spawn(graph, &RestPose::default())),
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
    let data = Data::checkout().ok_or("run it from inside a checkout of Driftlight")?.join("data");
    for (name, fill) in SCENES {
        let path = data.join(name);
        if !path.exists() || arguments.replace.as_ref().is_some_and(|text| name.contains(text)) {
            save(&path, *fill).map_err(|cause| format!("{}: {cause}", path.display()))?;
            println!("wrote {}", path.display());
        }
    }
    Ok(())
}

fn save(path: &Path, fill: Layout) -> Result<(), Box<dyn Error>> {
    let mut scene = Scene::new();
    // The game draws its own sky. This is the backdrop in FyroxEd.
    scene.set_skybox(None);
    scene.rendering_options.clear_color = Some(Color::opaque(14, 8, 36));
    fill(&mut scene.graph);

    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor)?;
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    visitor.save_ascii_to_file(path)?;

    let meta = append_extension(path, ResourceMetadata::EXTENSION);
    if !meta.exists() {
        ResourceMetadata::new_with_random_id()
            .save_sync(&meta, &FsResourceIo)
            .map_err(|cause| cause.to_string())?;
    }
    Ok(())
}
