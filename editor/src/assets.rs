//! Keeps FyroxEd's register of files up to date, and has each instance of a model note its file.

use crate::graph_mut;
use driftlight_game::note_sources;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::path::PathBuf;

#[derive(Default)]
pub struct Assets {
    /// Files that may be new, each with whether to show it. The asset browser leaves out any
    /// that is not registered.
    written: Vec<(PathBuf, bool)>,
    is_edited: bool,
}

impl EditorPlugin for Assets {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::SaveSelectionAsPrefab(path) => self.written.push((path.clone(), true)),
            Message::SaveScene { path, .. } | Message::LoadScene(path) => {
                self.written.push((path.clone(), false))
            }
            Message::DoCommand(command) => self.is_edited |= command.is_significant(),
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let resources = editor.engine.resource_manager.clone();
        for (path, is_shown) in self.written.drain(..) {
            let Ok(path) = fyrox::core::make_relative_path(path) else { continue };
            let is_known = resources.state().resource_registry.lock().is_registered(&path);
            if !is_known && path.is_file() && path.starts_with("data") {
                resources.state().find(&path);
                if is_shown {
                    editor.message_sender.send(Message::ShowInAssetBrowser(path));
                }
            }
        }
        if let (true, Some(graph)) = (std::mem::take(&mut self.is_edited), graph_mut(editor)) {
            note_sources(graph, &resources);
        }
    }
}
