//! Ways round two habits of FyroxEd's that lose a drag or a key.

use fyrox::engine::ApplicationLoopController;
use fyrox::gui::message::UiMessage;
use fyrox::gui::messagebox::MessageBoxMessage;
use fyroxed_base::camera::PickingOptions;
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};

pub(crate) struct Quirks;

impl EditorPlugin for Quirks {
    /// A message box keeps the focus after it has closed, and swallows Ctrl+S.
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(MessageBoxMessage::Close(_)) = message.data_from(editor.validation_message_box)
        {
            crate::widgets::focus_the_view(editor);
        }
    }

    /// A second press on the same part of a gizmo takes whatever is behind it. A pick that finds
    /// nothing makes each press a first one.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()
        else {
            return;
        };
        let nothing = PickingOptions {
            cursor_pos: Default::default(),
            editor_only: true,
            filter: Some(&mut |_, _| false),
            ignore_back_faces: false,
            use_picking_loop: true,
            method: Default::default(),
            settings: &editor.settings.selection,
        };
        scene.camera_controller.pick(&editor.engine.scenes[scene.scene].graph, nothing);
    }
}
