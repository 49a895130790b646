//! Runs the checks of `driftlight check` on a scene as it stands in the editor, saved or not.

use driftlight_game::{Error, Level, Library, Review};
use fyrox::core::pool::Handle;
use fyrox::scene::{Scene, node::Node};
use std::collections::HashSet;
use std::path::Path;

pub struct Report {
    /// As `driftlight check` prints it.
    pub text: String,
    /// The nodes of this scene that are at fault, or warned of.
    pub nodes: Vec<Handle<Node>>,
}

/// `scene` is a copy with the editor's own nodes left out and the handles kept.
pub fn check(library: &Library, path: &Path, mut scene: Scene) -> Report {
    scene.graph.update_hierarchical_data();
    let (Review { faults, mut warnings }, lesser) =
        match Level::from_scene(library, String::new(), path, scene) {
            Ok(level) => (level.review(), level.lesser_faults()),
            Err(error) => return Report { text: error.to_string(), nodes: Vec::new() },
        };
    warnings.extend(lesser);
    let here =
        faults.iter().chain(&warnings).filter(|fault| fault.file == path && fault.handle.is_some());
    let mut seen = HashSet::new();
    let nodes = here.map(|fault| fault.handle).filter(|node| seen.insert(*node)).collect();
    let mut text = if faults.is_empty() {
        format!("{} is playable", path.display())
    } else {
        Error::Unplayable(faults).to_string()
    };
    warnings.iter().for_each(|warning| text += &format!("\nwarning: {warning}"));
    Report { text, nodes }
}
