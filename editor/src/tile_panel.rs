//! Keeps FyroxEd's tile panel off the level, and closes it when tiles are no longer being painted.

use crate::Open;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::gui::window::{Window, WindowMessage};
use fyrox::gui::{UiNode, message::UiMessage, text::Text, widget::WidgetMessage};
use fyrox::scene::tilemap::TileMap;
use fyroxed_base::plugins::inspector::InspectorPlugin;
use fyroxed_base::{Editor, plugin::EditorPlugin};

const TITLE: &str = "Tile Map Control Panel";

/// The panel's window, while it is open over a level.
#[derive(Default)]
pub struct TilePanel(Option<Handle<UiNode>>);

fn has_tiles_selected(editor: &Editor) -> bool {
    Open::in_editor(editor).is_some_and(|open| {
        open.selected.iter().any(|node| open.graph.try_get_of_type::<TileMap>(*node).is_ok())
    })
}

impl EditorPlugin for TilePanel {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (ui, window) = (editor.engine.user_interfaces.first(), message.destination());
        let has_the_title = |panel: &Window| {
            ui.traverse_iter(panel.header)
                .any(|(_, node)| node.cast::<Text>().is_some_and(|text| text.text() == TITLE))
        };
        match message.data() {
            Some(WindowMessage::Close) if self.0 == Some(window) => self.0 = None,
            Some(WindowMessage::Open { .. })
                if ui.try_get_of_type(window).is_ok_and(has_the_title)
                    && has_tiles_selected(editor) =>
            {
                // Painting needs the level, and not the inspector.
                let footer = editor.plugins.get::<InspectorPlugin>().footer.to_base::<UiNode>();
                let Some((_, inspector)) =
                    ui.find_up(footer, &mut |node| node.cast::<Window>().is_some())
                else {
                    return;
                };
                let inspector = inspector.screen_bounds();
                let room = ui.node(ui.root()).screen_to_local(inspector.position);
                let size =
                    ui.node(ui.root()).screen_to_local(inspector.right_bottom_corner()) - room;
                ui.send_many(window, [WidgetMessage::Width(size.x), WidgetMessage::Height(size.y)]);
                ui.send(window, WidgetMessage::DesiredPosition(room));
                self.0 = Some(window);
            }
            _ => {}
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if !has_tiles_selected(editor) {
            self.on_scene_changed(editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        if let Some(window) = self.0.take() {
            editor.engine.user_interfaces.first().send(window, WindowMessage::Close);
        }
    }
}
