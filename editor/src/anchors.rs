//! The mouth anchor tool: step through the frog's frames, and click where the tongue hangs from.

use crate::catalogue::in_words;
use crate::commands::SetAnchor;
use crate::{Open, widgets};
use driftlight_game::tongue::{BOX_IN_FRAME, FRAME_SIDE, FROG_PREFAB, Frog};
use driftlight_sim::tongue::FROG_SIZE;
use fyrox::core::algebra::Vector2;
use fyrox::core::{color::Color, math::Rect, pool::Handle};
use fyrox::engine::ApplicationLoopController;
use fyrox::graph::SceneGraph;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::canvas::CanvasBuilder;
use fyrox::gui::image::{ImageBuilder, ImageMessage};
use fyrox::gui::message::{MouseButton, UiMessage};
use fyrox::gui::text::{Text, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::Window;
use fyrox::gui::{BuildContext, Orientation, Thickness, UiNode};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use glam::DVec2;

/// Pixels on the screen for each of the sprite's.
const ZOOM: f64 = 16.0;
const SIDE: f64 = ZOOM * FRAME_SIDE as f64;
const MARKER: f64 = 22.0;
const PLACED: Color = Color::opaque(0x35, 0xc0, 0x88);
const MISSING: Color = Color::opaque(0xff, 0x48, 0x48);

#[derive(Default)]
pub struct Anchors {
    /// Set by the menu.
    pub is_wanted: bool,
    panel: Option<Panel>,
}

struct Panel {
    window: Handle<Window>,
    picture: Handle<UiNode>,
    marker: Handle<UiNode>,
    caption: Handle<Text>,
    /// Previous, next and clear.
    buttons: [Handle<Button>; 3],
    thumbnails: Vec<Thumbnail>,
    frame: usize,
}

struct Thumbnail {
    button: Handle<Button>,
    picture: Handle<UiNode>,
    /// Its colour says whether the frame has an anchor.
    bar: Handle<UiNode>,
}

fn frog(editor: &Editor) -> Option<&Frog> {
    Open::in_editor(editor)?.graph.linear_iter().find_map(|node| node.cast())
}

impl EditorPlugin for Anchors {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.is_wanted) {
            if frog(editor).is_none() {
                editor.message_sender.send(Message::LoadScene(FROG_PREFAB.into()));
            }
            self.panel.get_or_insert_with(|| Panel::open(editor)).show(editor);
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        self.panel.iter().for_each(|panel| panel.show(editor));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(panel) = &mut self.panel else { return };
        let ui = editor.engine.user_interfaces.first();
        if widgets::closes(message, panel.window) {
            ui.send(panel.window, WidgetMessage::Remove);
            self.panel = None;
        } else if let Some(WidgetMessage::MouseDown { pos, button: MouseButton::Left }) =
            message.data_from(panel.picture)
        {
            let bounds = ui.node(panel.picture).screen_bounds();
            let share = (pos - bounds.position).component_div(&bounds.size);
            let pixel = (DVec2::new(share.x.into(), 1.0 - f64::from(share.y))
                * f64::from(FRAME_SIDE))
            .floor();
            panel.save(
                editor,
                Some(
                    pixel.clamp(DVec2::ZERO, DVec2::splat(f64::from(FRAME_SIDE - 1))) + 0.5
                        - BOX_IN_FRAME,
                ),
            );
        } else if let Some(ButtonMessage::Click) = message.data() {
            let (count, is_clicked) = (Frog::frame_names().len(), |button: &Handle<Button>| {
                message.destination() == *button
            });
            let thumbnail =
                panel.thumbnails.iter().position(|thumbnail| is_clicked(&thumbnail.button));
            match (panel.buttons.iter().position(is_clicked), thumbnail) {
                (Some(0), _) => panel.frame = (panel.frame + count - 1) % count,
                (Some(1), _) => panel.frame = (panel.frame + 1) % count,
                (Some(_), _) => panel.save(editor, None),
                (None, Some(frame)) => panel.frame = frame,
                (None, None) => return,
            }
            panel.show(editor);
        }
    }
}

impl Panel {
    fn open(editor: &mut Editor) -> Self {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let picture = ImageBuilder::new(sized(DVec2::splat(SIDE)))
            .with_keep_aspect_ratio(false)
            .build(context)
            .to_base();
        let corner = on_screen(DVec2::Y * FROG_SIZE);
        let collision_box = outline(
            sized(FROG_SIZE * ZOOM).with_desired_position(corner),
            Color::from_rgba(255, 255, 255, 110),
            1.0,
            context,
        );
        let marker =
            outline(sized(DVec2::splat(MARKER)), Color::opaque(0xff, 0x2f, 0xd0), 4.0, context);
        let canvas = CanvasBuilder::new(sized(DVec2::splat(SIDE)).with_children([
            picture,
            collision_box,
            marker,
        ]))
        .build(context);
        let backing = widgets::padded()
            .with_background(Brush::Solid(Color::opaque(0x3a, 0x2c, 0x70)).into())
            .with_child(canvas);
        let backing = BorderBuilder::new(backing.with_width(SIDE as f32))
            .with_stroke_thickness(Thickness::zero().into())
            .build(context);

        let thumbnails: Vec<_> =
            Frog::frame_names().iter().map(|_| Thumbnail::new(context)).collect();
        let strip = |row: &[Thumbnail]| {
            widgets::stack(
                Orientation::Horizontal,
                row.iter().map(|thumbnail| thumbnail.button.to_base()),
                context,
            )
        };
        let strips: Vec<_> = thumbnails.chunks(thumbnails.len().div_ceil(2)).map(strip).collect();
        let strip = widgets::stack(Orientation::Vertical, strips, context);
        let buttons = ["Previous", "Next", "Clear"].map(|label| widgets::button(label, context));
        let row = widgets::stack(
            Orientation::Horizontal,
            buttons.map(|button| button.to_base()),
            context,
        );
        let caption = widgets::caption(54.0, context);
        let window = widgets::open_window(
            editor,
            "Mouth anchors",
            [450.0, 610.0],
            vec![backing.to_base(), strip, row, caption.to_base()],
        );
        Self { window, picture, marker, caption, buttons, thumbnails, frame: 0 }
    }

    fn save(&self, editor: &Editor, place: Option<DVec2>) {
        if let Some(frog) = frog(editor) {
            editor.message_sender.do_command(SetAnchor::new(frog, self.frame as u32, place));
        }
    }

    fn show(&self, editor: &Editor) {
        let (ui, frog) = (editor.engine.user_interfaces.first(), frog(editor));
        let anchor = |frame: usize| frog.and_then(|frog| frog.anchor(frame));
        let sheet = frog.and_then(|frog| frog.sheet.clone()).filter(|sheet| sheet.is_ok());
        let size = sheet
            .as_ref()
            .and_then(|sheet| sheet.data_ref().kind().rectangle_size())
            .unwrap_or(Vector2::repeat(1));
        let cell = Vector2::repeat(f32::from(FRAME_SIDE)).component_div(&size.cast());
        let pictures = self.thumbnails.iter().map(|thumbnail| thumbnail.picture).enumerate();
        for (frame, picture) in pictures.chain([(self.frame, self.picture)]) {
            ui.send(picture, ImageMessage::Texture(sheet.clone()));
            ui.send(
                picture,
                ImageMessage::UvRect(Rect::new(cell.x * frame as f32, 0.0, cell.x, cell.y)),
            );
            ui.send(
                picture,
                WidgetMessage::Visibility(
                    sheet.is_some() && frog.is_some_and(|frog| frame < frog.frames()),
                ),
            );
        }
        for (frame, thumbnail) in self.thumbnails.iter().enumerate() {
            ui.send(
                thumbnail.bar,
                WidgetMessage::Background(
                    Brush::Solid(anchor(frame).map_or(MISSING, |_| PLACED)).into(),
                ),
            );
            ui.send(
                thumbnail.bar,
                WidgetMessage::Height(if frame == self.frame { 10.0 } else { 3.0 }),
            );
        }
        let saved = anchor(self.frame);
        ui.send(self.marker, WidgetMessage::Visibility(saved.is_some()));
        let corner = saved.unwrap_or_default() + DVec2::new(-0.5, 0.5) * MARKER / ZOOM;
        ui.send(self.marker, WidgetMessage::DesiredPosition(on_screen(corner)));

        let name = |frame: usize| in_words(Frog::frame_names()[frame]);
        let missing: Vec<String> = (0..frog.map_or(0, Frog::frames))
            .filter(|frame| anchor(*frame).is_none())
            .map(name)
            .collect();
        let here = saved
            .map_or("no anchor".to_owned(), |place| format!("anchor at {}, {}", place.x, place.y));
        let text = match (frog, missing.is_empty()) {
            (None, _) => format!("Open {FROG_PREFAB}."),
            (_, true) => format!(
                "{}: {here}. Click the mouth. The box is what collides.\nEvery frame has an anchor.",
                name(self.frame)
            ),
            (_, false) => format!(
                "{}: {here}. Click the mouth. The box is what collides.\nFrames with no anchor, in red: {}.",
                name(self.frame),
                missing.join(", ")
            ),
        };
        ui.send(self.caption, TextMessage::Text(text));
    }
}

impl Thumbnail {
    fn new(context: &mut BuildContext) -> Self {
        let picture = ImageBuilder::new(sized(DVec2::splat(36.0)))
            .with_keep_aspect_ratio(false)
            .build(context)
            .to_base();
        let bar = BorderBuilder::new(WidgetBuilder::new())
            .with_stroke_thickness(Thickness::zero().into())
            .build(context)
            .to_base();
        let content = widgets::stack(Orientation::Vertical, [picture, bar], context);
        Self {
            button: ButtonBuilder::new(sized(DVec2::new(40.0, 52.0)))
                .with_content(content)
                .build(context),
            picture,
            bar,
        }
    }
}

/// From pixels of the sprite about the collision box's corner, to the zoomed picture's.
fn on_screen(offset: DVec2) -> Vector2<f32> {
    let place = (offset + BOX_IN_FRAME) * ZOOM;
    Vector2::new(place.x as f32, (SIDE - place.y) as f32)
}

fn sized(size: DVec2) -> WidgetBuilder {
    WidgetBuilder::new().with_width(size.x as f32).with_height(size.y as f32)
}

/// Clicks go through it to the picture.
fn outline(
    widget: WidgetBuilder,
    color: Color,
    width: f32,
    context: &mut BuildContext,
) -> Handle<UiNode> {
    let widget = widget
        .with_background(Brush::Solid(Color::TRANSPARENT).into())
        .with_foreground(Brush::Solid(color).into());
    BorderBuilder::new(widget.with_hit_test_visibility(false))
        .with_stroke_thickness(Thickness::uniform(width).into())
        .build(context)
        .to_base()
}
