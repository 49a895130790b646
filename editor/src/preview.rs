//! The rider preview: the open prefab, riding in a scene of its own that is never saved.

use crate::{Open, widgets};
use driftlight_game::skate::{DEFAULT_RIDER, RiderPreview};
use driftlight_game::window::Clock;
use driftlight_game::{Error, SceneKind};
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::Orientation;
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::image::ImageBuilder;
use fyrox::gui::message::UiMessage;
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::window::{Window, WindowMessage};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::camera::{Camera, CameraBuilder};
use fyrox::scene::{Scene, base::BaseBuilder, node::Node};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::f32::consts::FRAC_PI_4;
use std::time::Instant;

const PICTURE: [f32; 2] = [340.0, 320.0];
/// The shares of real time that the Speed button goes through.
const SPEEDS: [f32; 3] = [1.0, 0.25, 0.0];

#[derive(Default)]
pub struct Preview {
    /// Set by the menu.
    pub is_wanted: bool,
    panel: Option<Panel>,
}

struct Panel {
    window: Handle<Window>,
    caption: Handle<Text>,
    turn: Handle<Button>,
    slow: Handle<Button>,
    scene: Handle<Scene>,
    camera: Handle<Camera>,
    stage: Handle<Node>,
    /// Or why there is none.
    preview: Result<RiderPreview, String>,
    /// The camera's heading from the board's, in radians.
    yaw: f32,
    speed: usize,
    clock: Clock,
    last_update: Instant,
}

impl EditorPlugin for Preview {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(panel) = &mut self.panel else { return };
        if let Some(ButtonMessage::Click) = message.data_from(panel.turn) {
            panel.yaw += FRAC_PI_4;
        } else if let Some(ButtonMessage::Click) = message.data_from(panel.slow) {
            panel.speed = (panel.speed + 1) % SPEEDS.len();
        } else if let Some(WindowMessage::Close) = message.data_from(panel.window) {
            editor.engine.user_interfaces.first().send(panel.window, WidgetMessage::Remove);
            editor.engine.scenes.remove(panel.scene);
            self.panel = None;
        }
    }

    /// FyroxEd stops drawing when nothing is touched, unless it is previewing.
    fn is_in_preview_mode(&self, _: &Editor) -> bool {
        self.panel.is_some()
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.is_wanted) {
            if Open::in_editor(editor)
                .is_none_or(|open| SceneKind::of(open.graph) != SceneKind::Rider)
            {
                editor.message_sender.send(Message::LoadScene(DEFAULT_RIDER.into()));
            }
            self.panel.get_or_insert_with(|| Panel::open(editor));
        }
        if let Some(panel) = &mut self.panel {
            panel.follow(editor);
            panel.play(editor);
        }
    }
}

impl Panel {
    fn open(editor: &mut Editor) -> Self {
        let (mut scene, target) = (
            Scene::new(),
            TextureResource::new_render_target(PICTURE[0] as u32, PICTURE[1] as u32),
        );
        scene.set_skybox(None);
        scene.rendering_options.render_target = Some(target.clone());
        scene.rendering_options.clear_color = Some(Color::opaque(30, 14, 66));
        let camera = CameraBuilder::new(BaseBuilder::new()).with_fov(0.8).build(&mut scene.graph);
        let stage = scene.graph.add_node(RiderPreview::stage());

        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let picture =
            ImageBuilder::new(widgets::padded().with_width(PICTURE[0]).with_height(PICTURE[1]));
        let picture = picture.with_flip(true).with_texture(target).build(context);
        let (caption, turn, slow) = (
            widgets::caption(52.0, context),
            widgets::button("Turn", context),
            widgets::button("Speed", context),
        );
        let buttons =
            widgets::stack(Orientation::Horizontal, [turn.to_base(), slow.to_base()], context);
        let size = [PICTURE[0] + 12.0, PICTURE[1] + 124.0];
        Self {
            window: widgets::open_window(
                editor,
                "Rider preview",
                size,
                vec![picture.to_base(), buttons, caption.to_base()],
            ),
            scene: editor.engine.scenes.add(scene),
            preview: Err("Open a rider's prefab from data/riders.".to_owned()),
            yaw: 2.1,
            speed: 0,
            clock: Clock::default(),
            last_update: Instant::now(),
            caption,
            turn,
            slow,
            camera,
            stage,
        }
    }

    /// While another kind of scene is open, the last rider rides on.
    fn follow(&mut self, editor: &Editor) {
        let Some(open) =
            Open::in_editor(editor).filter(|open| SceneKind::of(open.graph) == SceneKind::Rider)
        else {
            return;
        };
        let followed = match &mut self.preview {
            Ok(preview) => preview.follow(open.path, open.graph),
            Err(_) => {
                RiderPreview::new(open.path, open.graph).map(|preview| self.preview = Ok(preview))
            }
        };
        if let Err(faults) = followed {
            self.preview = Err(Error::Unplayable(faults).to_string());
        }
    }

    fn play(&mut self, editor: &mut Editor) {
        let elapsed = std::mem::replace(&mut self.last_update, Instant::now()).elapsed();
        let graph = &mut editor.engine.scenes[self.scene].graph;
        let text = match &mut self.preview {
            Ok(preview) => {
                (0..self.clock.advance(elapsed.mul_f32(SPEEDS[self.speed])))
                    .for_each(|_| preview.step());
                preview.show(&mut graph[self.stage]);
                let (board, head) =
                    (preview.ride().board(), preview.ride().pose().head.position.y as f32);
                let heading = board.forward().x.atan2(board.forward().z) as f32 + self.yaw;
                let turn = UnitQuaternion::from_euler_angles(0.0, heading, 0.0)
                    * UnitQuaternion::from_euler_angles(0.15, 0.0, 0.0);
                let eye = Vector3::y() * (0.35 + 0.4 * head) - turn * Vector3::z() * 2.7;
                graph[self.camera].local_transform_mut().set_position(eye).set_rotation(turn);
                format!(
                    "{}, at {:.1} m/s. Playing at {}% speed.",
                    preview.move_name(),
                    board.velocity().length(),
                    100.0 * SPEEDS[self.speed]
                )
            }
            Err(why) => why.clone(),
        };
        editor.engine.user_interfaces.first().send(self.caption, TextMessage::Text(text));
    }
}
