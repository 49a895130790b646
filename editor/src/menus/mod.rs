//! Our items in the Create menus, and the Driftlight menu with its keys.

mod actions;

use crate::catalogue::{self, Entry};
use crate::templates::TEMPLATES;
use crate::widgets;
use actions::{Action, Switch};
use driftlight_game::skate::DECORATION;
use fyrox::core::{Uuid, color::Color, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::menu::{
    MenuItem, MenuItemBuilder, MenuItemContent, MenuItemMessage, MenuItemPlacement,
};
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::text_box::TextBox;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Thickness, UiNode};
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::world::WorldViewerItemContextMenu;
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Each with its name in the menu.
const KEYS: [(KeyCode, &str); 4] =
    [(KeyCode::KeyJ, "J"), (KeyCode::KeyT, "T"), (KeyCode::KeyO, "O"), (KeyCode::F6, "F6")];
const CREATE_CHILD: &str = "Create Child Node";
const SWITCHED_ON: Color = Color::opaque(0x3d, 0xf0, 0xc8);

struct Item {
    widget: Handle<MenuItem>,
    /// It shows while a switch is on.
    dot: Handle<UiNode>,
    key: Option<KeyCode>,
    action: Action,
}

#[derive(Default)]
pub struct Menus(Vec<Item>);

/// The Driftlight menu's sections. An item has a label, the name of any key, and an action.
fn sections() -> Vec<Vec<(&'static str, &'static str, Action)>> {
    let light = |label, hour| (label, "", Action::Flip(Switch::Light(hour)));
    vec![
        TEMPLATES.iter().map(|template| (template.label, "", Action::New(template))).collect(),
        vec![
            ("Join to nearest", "J", Action::Join),
            ("Turn a quarter", "T", Action::Turn),
            ("Add a point", "", Action::AddPoint),
            ("Snap when dragged", "", Action::Flip(Switch::Snapping)),
            ("Mark as decoration", "", Action::Tag(DECORATION)),
            ("Mark as solid", "", Action::Tag("")),
        ],
        vec![
            ("Check", "", Action::Check),
            ("Survey", "", Action::Survey),
            ("Play from here", "F6", Action::PlayHere),
            ("Show what rides", "O", Action::Flip(Switch::Marks)),
            light("Show the night", 0.0),
            light("Show the dawn", 1.0),
            light("Show the sunrise", 2.0),
        ],
        vec![
            ("Rider preview", "", Action::Preview),
            ("Fit to character", "", Action::FitToCharacter),
            ("Mirror left and right", "", Action::Flip(Switch::Mirroring)),
            ("Mouth anchors", "", Action::Anchors),
        ],
    ]
}

impl EditorPlugin for Menus {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let (create, on_nodes) =
            (editor.menu.create_entity_menu.menu, editor.scene_node_context_menu.borrow().menu());
        let create_child = ui
            .traverse_iter(on_nodes.handle())
            .find(|(_, node)| node.cast::<MenuItem>().and_then(label_of) == Some(CREATE_CHILD))
            .map(|(item, _)| item);
        let context = &mut ui.build_ctx();
        // FyroxEd builds these before it hears of the game's nodes.
        self.add_catalogue(create.to_base(), Action::Create, context);
        create_child
            .into_iter()
            .for_each(|menu| self.add_catalogue(menu, Action::CreateChild, context));

        let mut items = Vec::new();
        for section in sections() {
            let first = items.len();
            items.extend(
                section
                    .into_iter()
                    .map(|(label, key, action)| self.item(label, key, action, context)),
            );
            context[items[first]].set_margin(Thickness::top(if first == 0 { 0.0 } else { 10.0 }));
        }
        let menu = create_root_menu_item("Driftlight", Uuid::new_v4(), items, context);
        ui[menu].placement.set_value_silent(MenuItemPlacement::Bottom);
        ui.send(menu, WidgetMessage::LinkWith(ui.node(create.to_base()).parent()));
        self.show_switches(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        let chosen = if let Some(MenuItemMessage::Click) = message.data() {
            self.0.iter().find(|item| message.destination() == item.widget)
        } else if let Some(WidgetMessage::KeyDown(key)) = message.data() {
            let is_typed =
                message.handled() || ui.try_get_of_type::<TextBox>(message.destination()).is_ok();
            self.0.iter().find(|item| {
                item.key == Some(*key)
                    && !is_typed
                    && ui.keyboard_modifiers().is_none()
                    && editor.mode.is_edit()
            })
        } else {
            None
        };
        if let Some(item) = chosen {
            // A closed menu keeps the focus, and would swallow the next key.
            widgets::focus_the_view(editor);
            item.action.perform(editor).unwrap_or_else(|text| widgets::tell(editor, text));
            self.show_switches(editor);
        }
    }
}

fn label_of(item: &MenuItem) -> Option<&str> {
    match item.content.as_ref()? {
        MenuItemContent::Text { text, .. } => Some(text),
        _ => None,
    }
}

impl Menus {
    fn add_catalogue(
        &mut self,
        menu: Handle<UiNode>,
        action: fn(Entry) -> Action,
        context: &mut BuildContext,
    ) {
        for group in catalogue::entries().chunk_by(|a, b| a.group == b.group) {
            let items = group
                .iter()
                .map(|entry| self.item(&entry.label, "", action(entry.clone()), context))
                .collect();
            let submenu = create_menu_item(group[0].group, Uuid::new_v4(), items, context);
            context.inner().send(menu, MenuItemMessage::AddItem(submenu));
        }
    }

    fn item(
        &mut self,
        label: &str,
        key: &str,
        action: Action,
        context: &mut BuildContext,
    ) -> Handle<MenuItem> {
        let dot = WidgetBuilder::new().with_width(9.0).with_height(9.0).with_visibility(false);
        let dot = BorderBuilder::new(dot.with_background(Brush::Solid(SWITCHED_ON).into()));
        let dot = dot
            .with_corner_radius(4.5.into())
            .with_pad_by_corner_radius(false)
            .build(context)
            .to_base();
        let widget = MenuItemBuilder::new(WidgetBuilder::new().with_min_size([120.0, 22.0].into()))
            .with_content(MenuItemContent::text_with_shortcut_and_icon(label, key, dot))
            .build(context);
        let key = KEYS.iter().find(|(_, name)| *name == key).map(|(code, _)| *code);
        self.0.push(Item { widget, dot, key, action });
        widget
    }

    fn show_switches(&self, editor: &Editor) {
        for item in &self.0 {
            if let Action::Flip(switch) = item.action {
                editor
                    .engine
                    .user_interfaces
                    .first()
                    .send(item.dot, WidgetMessage::Visibility(switch.is_on(editor)));
            }
        }
    }
}
