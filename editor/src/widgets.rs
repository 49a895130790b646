//! What our panels are built from.

use fyrox::core::pool::Handle;
use fyrox::gui::button::{Button, ButtonBuilder};
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::message::UiMessage;
use fyrox::gui::messagebox::MessageBoxMessage;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextBuilder};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{
    BuildContext, HorizontalAlignment, Orientation, Thickness, UiNode, VerticalAlignment,
};
use fyroxed_base::Editor;

pub fn padded() -> WidgetBuilder {
    WidgetBuilder::new().with_margin(Thickness::uniform(3.0))
}

pub fn button(label: &str, context: &mut BuildContext) -> Handle<Button> {
    ButtonBuilder::new(padded().with_width(84.0).with_height(24.0)).with_text(label).build(context)
}

pub fn caption(height: f32, context: &mut BuildContext) -> Handle<Text> {
    TextBuilder::new(padded().with_height(height)).with_wrap(WrapMode::Word).build(context)
}

pub fn stack(
    orientation: Orientation,
    children: impl IntoIterator<Item = Handle<UiNode>>,
    context: &mut BuildContext,
) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_children(children)
        .with_horizontal_alignment(HorizontalAlignment::Center);
    StackPanelBuilder::new(widget).with_orientation(orientation).build(context).to_base()
}

/// Opens a window in the viewport's bottom right corner.
pub fn open_window(
    editor: &mut Editor,
    title: &str,
    size: [f32; 2],
    rows: Vec<Handle<UiNode>>,
) -> Handle<Window> {
    let alignment = WindowAlignment::Relative {
        relative_to: editor.scene_viewer.frame().to_base(),
        horizontal_alignment: HorizontalAlignment::Right,
        vertical_alignment: VerticalAlignment::Bottom,
        margin: Thickness::uniform(4.0),
    };
    open(editor, title, size, rows, alignment)
}

pub fn open_centred(
    editor: &mut Editor,
    title: &str,
    size: [f32; 2],
    rows: Vec<Handle<UiNode>>,
) -> Handle<Window> {
    open(editor, title, size, rows, WindowAlignment::Center)
}

/// A window's own button sends it this message, and it sends none back.
pub fn closes(message: &UiMessage, window: Handle<Window>) -> bool {
    matches!(message.data_for(window), Some(WindowMessage::Close))
}

pub fn focus_the_view(editor: &Editor) {
    editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
}

pub fn tell(editor: &Editor, text: String) {
    let ui = editor.engine.user_interfaces.first();
    ui.send(
        editor.validation_message_box,
        WidgetMessage::Height(120.0 + 48.0 * text.lines().count().min(8) as f32),
    );
    let message =
        MessageBoxMessage::Open { title: Some("Driftlight".to_owned()), text: Some(text) };
    ui.send(editor.validation_message_box, message);
}

fn open(
    editor: &mut Editor,
    title: &str,
    [width, height]: [f32; 2],
    rows: Vec<Handle<UiNode>>,
    alignment: WindowAlignment,
) -> Handle<Window> {
    let ui = editor.engine.user_interfaces.first_mut();
    let content =
        StackPanelBuilder::new(WidgetBuilder::new().with_children(rows)).build(&mut ui.build_ctx());
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(width).with_height(height))
        .with_title(WindowTitle::text(title));
    let window = window
        .with_content(content)
        .can_resize(false)
        .can_maximize(false)
        .open(false)
        .build(&mut ui.build_ctx());
    ui.send(window, WindowMessage::Open { alignment, modal: false, focus_content: false });
    window
}
