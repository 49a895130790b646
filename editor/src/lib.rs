//! Driftlight's tools for FyroxEd. They are a library only so that tests can reach them.

#![doc(hidden)]

mod anchors;
mod assets;
pub mod catalogue;
pub mod check;
pub mod commands;
pub mod fitting;
pub mod follow_ups;
mod framing;
pub mod gap_list;
pub mod guides;
mod menus;
pub mod numbers;
mod own_tiles;
mod placing;
pub mod play_here;
mod preview;
mod quirks;
mod survey;
pub mod templates;
mod tile_panel;
mod widgets;

use driftlight_game::convert::to_point;
use driftlight_game::{Data, GamePlugin, Library};
use driftlight_sim::skate::camera::View;
use fyrox::core::pool::Handle;
use fyrox::scene::{Scene, graph::Graph, node::Node};
use fyroxed_base::{Editor, scene::GameScene};
use std::path::{Path, PathBuf};

pub fn install(editor: &mut Editor) {
    editor.add_game_plugin(GamePlugin::default());
    numbers::register(&editor.property_editors);
    let gaps = gap_list::GapList::register(&editor.property_editors);
    editor
        .plugins
        .add(menus::Menus::default())
        .add(framing::Framing::default())
        .add(follow_ups::FollowUps::default())
        .add(guides::Guides::default())
        .add(survey::SurveyWindow::default())
        .add(play_here::PlayHere)
        .add(gaps)
        .add(quirks::Quirks)
        .add(assets::Assets::default())
        .add(preview::Preview::default())
        .add(anchors::Anchors::default())
        .add(tile_panel::TilePanel::default())
        .add(own_tiles::OwnTiles);
}

/// The scene being edited.
struct Open<'a> {
    scene: &'a GameScene,
    graph: &'a Graph,
    /// For messages.
    path: &'a Path,
    selected: &'a [Handle<Node>],
}

impl<'a> Open<'a> {
    fn in_editor(editor: &'a Editor) -> Option<Self> {
        let entry = editor.scenes.current_scene_entry_ref();
        let scene = entry.controller.downcast_ref::<GameScene>()?;
        let path = entry.path.as_deref().unwrap_or(Path::new("the unsaved scene"));
        let selected = entry.selection.as_graph().map_or(&[][..], |selection| selection.nodes());
        Some(Self { scene, graph: &editor.engine.scenes[scene.scene].graph, path, selected })
    }

    /// Its target is a metre ahead.
    fn view(&self) -> View {
        let camera = &self.graph[self.scene.camera_controller.camera];
        let position = to_point(camera.global_position());
        View {
            position,
            target: position + to_point(camera.look_vector()).normalize(),
            field_of_view: 1.0,
        }
    }
}

fn graph_mut(editor: &mut Editor) -> Option<&mut Graph> {
    let scene = Open::in_editor(editor)?.scene.scene;
    Some(&mut editor.engine.scenes[scene].graph)
}

/// The open scene as it would be saved, with its handles kept, and its path.
fn snapshot(editor: &mut Editor) -> Option<(PathBuf, Scene)> {
    let path = Open::in_editor(editor)?.path.to_owned();
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    let mut scene = open.make_purified_scene(&mut editor.engine);
    scene.graph.update_hierarchical_data();
    Some((path, scene))
}

/// The working directory is the checkout.
fn library() -> Library {
    Library::new(Data::Folder("data".into()))
}
