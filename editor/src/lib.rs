//! Driftlight's tools for FyroxEd. They are a library only so that tests can reach them.

#![doc(hidden)]

mod anchors;
pub mod catalogue;
pub mod check;
pub mod commands;
mod framing;
mod menus;
pub mod numbers;
mod own_tiles;
mod placing;
mod preview;
pub mod templates;
mod widgets;

use driftlight_game::GamePlugin;
use fyrox::scene::graph::Graph;
use fyroxed_base::{Editor, scene::GameScene};
use std::path::Path;

pub fn install(editor: &mut Editor) {
    editor.add_game_plugin(GamePlugin::default());
    numbers::register(&editor.property_editors);
    editor.plugins.add(menus::Menus::default()).add(framing::Framing::default());
    editor
        .plugins
        .add(preview::Preview::default())
        .add(anchors::Anchors::default())
        .add(own_tiles::OwnTiles);
}

/// The scene being edited.
struct Open<'a> {
    scene: &'a GameScene,
    graph: &'a Graph,
    /// For messages.
    path: &'a Path,
}

impl<'a> Open<'a> {
    fn in_editor(editor: &'a Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        let path = entry.path.as_deref().unwrap_or(Path::new("the unsaved scene"));
        Some(Self { scene, graph: &editor.engine.scenes[scene.scene].graph, path })
    }
}
