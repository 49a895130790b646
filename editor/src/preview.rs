//! The rider preview: the open prefab, riding in a scene of its own that is never saved.

use crate::{Open, widgets};
use driftlight_game::skate::{DEFAULT_RIDER, RiderPreview};
use driftlight_game::window::Clock;
use driftlight_game::{Error, SceneKind};
use driftlight_sim::motion::heading_toward;
use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::{color::Color, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::Orientation;
use fyrox::gui::button::{Button, ButtonMessage};
use fyrox::gui::image::ImageBuilder;
use fyrox::gui::message::UiMessage;
use fyrox::gui::scroll_bar::{ScrollBar, ScrollBarBuilder, ScrollBarMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::widget::WidgetMessage;
use fyrox::gui::window::Window;
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::camera::{Camera, CameraBuilder};
use fyrox::scene::{Scene, base::BaseBuilder, node::Node};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::f32::consts::FRAC_PI_4;
use std::time::Instant;

const PICTURE: [f32; 2] = [340.0, 320.0];
/// The shares of real time that the Speed button goes through.
const SPEEDS: [f32; 3] = [1.0, 0.25, 0.1];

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
    pause: Handle<Button>,
    scrubber: Handle<ScrollBar>,
    scene: Handle<Scene>,
    camera: Handle<Camera>,
    stage: Handle<Node>,
    /// Or why there is none.
    preview: Result<RiderPreview, String>,
    /// The camera's heading from the board's, in radians.
    yaw: f32,
    speed: usize,
    is_paused: bool,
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
        } else if let Some(ButtonMessage::Click) = message.data_from(panel.pause) {
            panel.is_paused = !panel.is_paused;
        } else if let (Some(ScrollBarMessage::Value(tick)), Ok(preview)) =
            (message.data_from(panel.scrubber), &mut panel.preview)
        {
            preview.seek(tick.round() as u32);
            panel.is_paused = true;
        } else if widgets::closes(message, panel.window) {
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
        let caption = widgets::caption(52.0, context);
        let buttons @ [pause, slow, turn] =
            ["Play/pause", "Speed", "Turn"].map(|label| widgets::button(label, context));
        let buttons = widgets::stack(
            Orientation::Horizontal,
            buttons.map(|button| button.to_base()),
            context,
        );
        let scrubber = ScrollBarBuilder::new(widgets::padded().with_height(20.0))
            .with_max((RiderPreview::length() - 1) as f32)
            .with_step(1.0)
            .build(context);
        let size = [PICTURE[0] + 12.0, PICTURE[1] + 150.0];
        Self {
            window: widgets::open_window(
                editor,
                "Rider preview",
                size,
                vec![picture.to_base(), scrubber.to_base(), buttons, caption.to_base()],
            ),
            scene: editor.engine.scenes.add(scene),
            preview: Err("Open a rider's prefab from data/riders.".to_owned()),
            yaw: 2.1,
            speed: 0,
            is_paused: false,
            pause,
            scrubber,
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
                let speed = if self.is_paused { 0.0 } else { SPEEDS[self.speed] };
                (0..self.clock.advance(elapsed.mul_f32(speed))).for_each(|_| preview.step());
                if !self.is_paused {
                    let ui = editor.engine.user_interfaces.first();
                    ui.send_sync(self.scrubber, ScrollBarMessage::Value(preview.tick() as f32));
                }
                preview.show(&mut graph[self.stage]);
                let (board, head) =
                    (preview.ride().board(), preview.ride().pose().head.position.y as f32);
                let heading = heading_toward(board.forward()) as f32 + self.yaw;
                let turn = UnitQuaternion::from_euler_angles(0.0, heading, 0.0)
                    * UnitQuaternion::from_euler_angles(0.15, 0.0, 0.0);
                let eye = Vector3::y() * (0.3 + 0.4 * head) - turn * Vector3::z() * 2.3;
                graph[self.camera].local_transform_mut().set_position(eye).set_rotation(turn);
                let pace = match self.is_paused {
                    true => format!("Paused at tick {}", preview.tick()),
                    false => format!("Playing at {:.0}% speed", 100.0 * speed),
                };
                format!("{}, at {:.1} m/s. {pace}.", preview.move_name(), board.velocity().length())
            }
            Err(why) => why.clone(),
        };
        editor.engine.user_interfaces.first().send(self.caption, TextMessage::Text(text));
    }
}
