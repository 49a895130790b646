//! Our items in the Create menu, and the Driftlight menu.

use crate::anchors::Anchors;
use crate::catalogue::{self, Entry};
use crate::commands::{Create, Tag};
use crate::preview::Preview;
use crate::templates::{TEMPLATES, Template};
use crate::{Open, check, placing};
use driftlight_game::skate::DECORATION;
use driftlight_game::{Data, Library};
use fyrox::core::algebra::Vector3;
use fyrox::core::{Uuid, pool::Handle};
use fyrox::graph::SceneGraph;
use fyrox::gui::menu::{MenuItem, MenuItemMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::messagebox::MessageBoxMessage;
use fyrox::gui::widget::WidgetMessage;
use fyroxed_base::menu::{create_menu_item, create_root_menu_item};
use fyroxed_base::scene::commands::ChangeSelectionCommand;
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::world::selection::GraphSelection;
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::path::Path;

enum Action {
    Create(Entry),
    New(&'static Template),
    Check,
    Tag(&'static str),
    Preview,
    Anchors,
    ExtendRail,
}

#[derive(Default)]
pub struct Menus(Vec<(Handle<MenuItem>, Action)>);

impl EditorPlugin for Menus {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut item = |label: &str, action, context: &mut _| {
            let item = create_menu_item(label, Uuid::new_v4(), Vec::new(), context);
            self.0.push((item, action));
            item
        };
        // FyroxEd builds its Create menu before it hears of the game's nodes.
        for group in catalogue::entries().chunk_by(|a, b| a.group == b.group) {
            let items = group
                .iter()
                .map(|entry| item(&entry.label, Action::Create(entry.clone()), context))
                .collect();
            let submenu = create_menu_item(group[0].group, Uuid::new_v4(), items, context);
            context
                .inner()
                .send(editor.menu.create_entity_menu.menu, MenuItemMessage::AddItem(submenu));
        }
        let templates = TEMPLATES.iter().map(|template| (template.label, Action::New(template)));
        let tools = [
            ("Check", Action::Check),
            ("Mark as decoration", Action::Tag(DECORATION)),
            ("Mark as solid", Action::Tag("")),
            ("Rider preview", Action::Preview),
            ("Mouth anchors", Action::Anchors),
            ("Extend rail", Action::ExtendRail),
        ];
        let items =
            templates.chain(tools).map(|(label, action)| item(label, action, context)).collect();
        let menu = create_root_menu_item("Driftlight", Uuid::new_v4(), items, context);
        ui[menu].placement.set_value_silent(fyrox::gui::menu::MenuItemPlacement::Bottom);
        let bar = ui.node(editor.menu.create_entity_menu.menu.to_base()).parent();
        ui.send(menu, WidgetMessage::LinkWith(bar));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(MenuItemMessage::Click) = message.data() else { return };
        if let Some((_, action)) = self.0.iter().find(|(item, _)| message.destination() == *item)
            && let Err(text) = act(action, editor)
        {
            tell(editor, text);
        }
    }
}

fn act(action: &Action, editor: &mut Editor) -> Result<(), String> {
    let sender = editor.message_sender.clone();
    let selected = editor.scenes.current_scene_entry_ref().selection.as_graph();
    let selected = selected.map(GraphSelection::nodes).filter(|nodes| !nodes.is_empty());
    match action {
        Action::Create(entry) => {
            let ground = placing::place_in_view(&Open::in_editor(editor).ok_or(NO_SCENE)?);
            sender.do_command(Create::new(entry.clone(), ground + Vector3::y() * entry.height()));
        }
        Action::New(template) => sender.send(Message::LoadScene(template.copy(Path::new(""))?)),
        Action::Check => run_check(editor)?,
        Action::Tag(tag) => {
            sender.do_command(Tag::new(
                selected.ok_or("Select a mesh, a model or a piece first.")?,
                tag,
            ));
        }
        Action::ExtendRail => {
            let graph = Open::in_editor(editor).ok_or(NO_SCENE)?.graph;
            sender.do_command(
                selected
                    .and_then(|nodes| Create::rail_point(graph, nodes[0]))
                    .ok_or("Select a rail first.")?,
            );
        }
        Action::Preview => editor.plugins.get_mut::<Preview>().is_wanted = true,
        Action::Anchors => editor.plugins.get_mut::<Anchors>().is_wanted = true,
    }
    Ok(())
}

const NO_SCENE: &str = "Open a scene first.";

fn run_check(editor: &mut Editor) -> Result<(), String> {
    let path = Open::in_editor(editor).ok_or(NO_SCENE)?.path.to_owned();
    let scene =
        editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>().ok_or(NO_SCENE)?;
    let library = Library::new(Data::Folder("data".into()));
    let report = check::check(&library, &path, scene.make_purified_scene(&mut editor.engine));
    if !report.nodes.is_empty() {
        let selection = Selection::new(GraphSelection::from_list(report.nodes));
        editor.message_sender.do_command(ChangeSelectionCommand::new(selection));
    }
    tell(editor, report.text);
    Ok(())
}

fn tell(editor: &Editor, text: String) {
    let ui = editor.engine.user_interfaces.first();
    ui.send(
        editor.validation_message_box,
        WidgetMessage::Height(120.0 + 48.0 * text.lines().count().min(8) as f32),
    );
    let message =
        MessageBoxMessage::Open { title: Some("Driftlight".to_owned()), text: Some(text) };
    ui.send(editor.validation_message_box, message);
}
