//! Keeps FyroxEd's tile panel off the level, and closes it when tiles are no longer being painted.

use crate::Open;
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::button::ButtonMessage;
use fyrox::gui::window::{Window, WindowMessage};
use fyrox::gui::{UiNode, UserInterface, message::UiMessage, text::Text, widget::WidgetMessage};
use fyrox::scene::tilemap::TileMap;
use fyroxed_base::plugins::inspector::InspectorPlugin;
use fyroxed_base::{Editor, plugin::EditorPlugin};

const TITLE: &str = "Tile Map Control Panel";
const BRUSH_TIP: &str = "Draw with active brush.";

#[derive(Default)]
pub struct TilePanel {
    /// While it is open over a level.
    window: Option<Handle<UiNode>>,
    /// FyroxEd places it as it opens, so this waits until that is done.
    is_to_arrange: bool,
}

fn has_tiles_selected(editor: &Editor) -> bool {
    Open::in_editor(editor).is_some_and(|open| {
        open.selected.iter().any(|node| open.graph.try_get_of_type::<TileMap>(*node).is_ok())
    })
}

impl EditorPlugin for TilePanel {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let (ui, window) = (editor.engine.user_interfaces.first(), message.destination());
        let has_the_title = |panel: &Window| says(ui, panel.header, TITLE);
        match message.data() {
            Some(WindowMessage::Close) if self.window == Some(window) => self.window = None,
            Some(WindowMessage::Open { .. })
                if ui.try_get_of_type(window).is_ok_and(has_the_title)
                    && has_tiles_selected(editor) =>
            {
                self.is_to_arrange = true;
                self.window = Some(window);
            }
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let (true, Some(window)) = (std::mem::take(&mut self.is_to_arrange), self.window) {
            cover_the_inspector(window, editor);
            choose_the_brush(window, editor.engine.user_interfaces.first());
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        if !has_tiles_selected(editor) {
            self.on_scene_changed(editor);
        }
    }

    fn on_scene_changed(&mut self, editor: &mut Editor) {
        if let Some(window) = self.window.take() {
            editor.engine.user_interfaces.first().send(window, WindowMessage::Close);
        }
    }
}

fn says(ui: &UserInterface, widget: Handle<UiNode>, words: &str) -> bool {
    ui.traverse_iter(widget)
        .any(|(_, node)| node.cast::<Text>().is_some_and(|text| text.text() == words))
}

/// Painting needs the level, and not the inspector.
fn cover_the_inspector(window: Handle<UiNode>, editor: &Editor) -> Option<()> {
    let ui = editor.engine.user_interfaces.first();
    let footer = editor.plugins.get::<InspectorPlugin>().footer.to_base::<UiNode>();
    let inspector =
        ui.find_up(footer, &mut |node| node.cast::<Window>().is_some())?.1.screen_bounds();
    let corner = ui.node(ui.root()).screen_to_local(inspector.position);
    let size = ui.node(ui.root()).screen_to_local(inspector.right_bottom_corner()) - corner;
    ui.send_many(
        window,
        [
            WidgetMessage::Width(size.x),
            WidgetMessage::Height(size.y),
            WidgetMessage::DesiredPosition(corner),
        ],
    );
    Some(())
}

/// It opens with the eyedropper, which paints nothing.
fn choose_the_brush(window: Handle<UiNode>, ui: &UserInterface) {
    let is_brush =
        |node: &UiNode| node.tooltip().is_some_and(|tip| says(ui, tip.handle(), BRUSH_TIP));
    if let Some((brush, _)) = ui.traverse_iter(window).find(|(_, node)| is_brush(node)) {
        ui.post(brush, ButtonMessage::Click);
    }
}
