//! Shows `driftlight survey`'s map of the open park, saved or not.

use crate::{library, snapshot, widgets};
use driftlight_game::skate::SurveyMap;
use driftlight_game::{Error, Level};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::{Uuid, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::{image::ImageBuilder, message::UiMessage, widget::WidgetMessage, window::Window};
use fyrox::resource::texture::{
    TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension,
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::thread::JoinHandle;

/// The window's frame and title, and the room left round it, in pixels.
const FRAME: [f32; 2] = [10.0, 34.0];
const ROOM: f32 = 90.0;

#[derive(Default)]
pub struct SurveyWindow {
    /// Set by the menu.
    pub is_wanted: bool,
    riding: Option<JoinHandle<Result<SurveyMap, Error>>>,
    window: Handle<Window>,
}

impl EditorPlugin for SurveyWindow {
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.riding.is_some()
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if widgets::closes(message, self.window) {
            self.close(editor);
        }
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.is_wanted)
            && let Some((path, scene)) = snapshot(editor)
        {
            self.riding = Some(std::thread::spawn(move || {
                let (library, name) = (library(), path.display().to_string());
                let (_, park) = Level::from_scene(&library, name, &path, scene)?.into_park()?;
                SurveyMap::of(&library, &park, SurveyMap::USUAL_LINES, 0)
            }));
        }
        match self.riding.take_if(|riding| riding.is_finished()).map(JoinHandle::join) {
            Some(Ok(Ok(map))) => self.show(editor, map),
            Some(Ok(Err(error))) => widgets::tell(editor, error.to_string()),
            Some(Err(_)) => {
                widgets::tell(editor, "The survey stopped on a fault of its own.".to_owned())
            }
            None => {}
        }
    }
}

impl SurveyWindow {
    fn show(&mut self, editor: &mut Editor, map: SurveyMap) {
        self.close(editor);
        let (ui, (width, height)) =
            (editor.engine.user_interfaces.first_mut(), map.picture.dimensions());
        let scale = ((ui.screen_size().y - ROOM) / height as f32).min(1.0);
        let size = [width, height].map(|side| side as f32 * scale);
        let (shape, bytes) = (TextureKind::Rectangle { width, height }, map.picture.into_raw());
        let texture = TextureResource::from_bytes(
            Uuid::new_v4(),
            shape,
            TexturePixelKind::RGBA8,
            bytes,
            ResourceKind::Embedded,
        );
        let picture = ImageBuilder::new(widgets::padded().with_width(size[0]).with_height(size[1]));
        let picture = picture.with_opt_texture(texture).build(&mut ui.build_ctx()).to_base();
        self.window = widgets::open_centred(
            editor,
            "Survey",
            [size[0] + FRAME[0], size[1] + FRAME[1]],
            vec![picture],
        );
    }

    fn close(&mut self, editor: &Editor) {
        if self.window.is_some() {
            editor
                .engine
                .user_interfaces
                .first()
                .send(std::mem::take(&mut self.window), WidgetMessage::Remove);
        }
    }
}
