//! Keeps FyroxEd's register of files up to date, and has each instance of a model note its file.

use crate::graph_mut;
use driftlight_game::note_sources;
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::path::PathBuf;

#[derive(Default)]
pub struct Assets {
    /// Files that may be new. The asset browser leaves out any that is not registered.
    written: Vec<PathBuf>,
    is_edited: bool,
}

impl EditorPlugin for Assets {
    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::SaveSelectionAsPrefab(path)
            | Message::SaveScene { path, .. }
            | Message::LoadScene(path) => self.written.push(path.clone()),
            Message::DoCommand(command) => self.is_edited |= command.is_significant(),
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let resources = editor.engine.resource_manager.clone();
        for path in
            self.written.drain(..).filter_map(|path| fyrox::core::make_relative_path(path).ok())
        {
            let is_known = resources.state().resource_registry.lock().is_registered(&path);
            if !is_known && path.is_file() && path.starts_with("data") {
                resources.state().find(&path);
                editor.message_sender.send(Message::ShowInAssetBrowser(path));
            }
        }
        if let (true, Some(graph)) = (std::mem::take(&mut self.is_edited), graph_mut(editor)) {
            note_sources(graph, &resources);
        }
    }
}
