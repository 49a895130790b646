//! A scene open as FyroxEd holds it, with its undo stack but no window.

use driftlight_editor::catalogue::entries;
use driftlight_editor::commands::Create;
use driftlight_editor::follow_ups::{Habits, as_they_stand, follow_up, merge_last_two};
use driftlight_game::skate::Piece;
use driftlight_game::{Level, Library, Options};
use driftlight_tests::{checkout, edit, library};
use fyrox::asset::{io::FsResourceIo, manager::ResourceManager};
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::engine::{Engine, EngineInitParams};
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::{Node, NodeTrait};
use fyrox::scene::{Scene, pivot::PivotBuilder};
use fyroxed_base::command::{Command, CommandContext, CommandGroup, CommandStack, CommandTrait};
use fyroxed_base::message::MessageSender;
use fyroxed_base::scene::commands::{GameSceneContext, PasteCommand, graph::MoveNodeCommand};
use fyroxed_base::scene::{Selection, clipboard::Clipboard};
use fyroxed_base::world::selection::GraphSelection;
use glam::Vec3;
use serde_json::Value;
use std::path::Path;
use std::sync::Arc;

pub const PARK_TEMPLATE: &str = "data/templates/park.rgs";
pub const RIDER: &str = driftlight_game::skate::DEFAULT_RIDER;

pub struct Workbench {
    pub library: Library,
    pub scene: Scene,
    pub selection: Selection,
    root: Handle<Node>,
    stack: CommandStack,
    clipboard: Clipboard,
}

impl Workbench {
    pub fn open(path: &str) -> Self {
        let library = library();
        let mut scene = library.scene(Path::new(path)).expect("it loads");
        let root = scene.graph.get_root();
        // The editor puts a root of its own above the scene's.
        scene.graph.change_root_node(PivotBuilder::new(BaseBuilder::new()).build_node());
        Self {
            library,
            scene,
            selection: Selection::new_empty(),
            root,
            stack: CommandStack::new(false, 100),
            clipboard: Clipboard::default(),
        }
    }

    pub fn run(&mut self, command: impl CommandTrait) {
        self.with_context(|stack, context| stack.do_command(Command::new(command), context));
    }

    pub fn undo(&mut self) {
        self.with_context(CommandStack::undo);
    }

    pub fn redo(&mut self) {
        self.with_context(CommandStack::redo);
    }

    pub fn create(&mut self, label: &str, position: [f32; 3]) {
        let entry =
            entries().into_iter().find(|entry| entry.label == label).expect("it is in the menu");
        self.run(Create::new(entry, position.into()));
    }

    /// Does a command of FyroxEd's own to the selection, and what follows it in the editor.
    pub fn run_and_follow(&mut self, command: impl CommandTrait, habits: Habits) {
        let selected = |bench: &Self| {
            let nodes = bench.selection.as_graph().map(GraphSelection::nodes);
            as_they_stand(&bench.scene.graph, nodes.unwrap_or_default())
        };
        let (before, mut name) = (selected(self), String::new());
        self.run(command);
        self.with_context(|stack, context| {
            name = stack.commands.last_mut().expect("it is kept").name(context)
        });
        let selected = if name == "Paste" { selected(self) } else { before };
        if let Some(command) = follow_up(&self.scene.graph, &name, &selected, habits) {
            self.run(command);
            merge_last_two(&mut self.stack, "Both");
        }
    }

    pub fn select(&mut self, names: &[&str]) {
        let nodes = names.iter().map(|name| self.node(name).handle()).collect();
        self.selection = Selection::new(GraphSelection::from_list(nodes));
    }

    /// As the move tool does.
    pub fn drag(&mut self, name: &str, to: [f32; 3], habits: Habits) {
        self.select(&[name]);
        let node = self.node(name);
        let command =
            MoveNodeCommand::new(node.handle(), **node.local_transform().position(), to.into());
        self.run_and_follow(CommandGroup::from(vec![Command::new(command)]), habits);
    }

    pub fn copy(&mut self, names: &[&str]) {
        self.select(names);
        let mut engine = new_engine();
        let scene = engine.scenes.add(self.scene.clone_one_to_one().0);
        self.clipboard.fill_from_selection(
            self.selection.as_graph().expect("nodes are selected"),
            scene,
            &engine,
        );
    }

    pub fn paste(&mut self) {
        self.run_and_follow(PasteCommand::new(self.root), Habits::default());
    }

    /// Each node's name, place and any shape.
    pub fn state(&self) -> Vec<String> {
        let state = |node: &Node| {
            let shape = node.cast::<Piece>().map(|piece| &*piece.shape);
            format!("{} {:?} {shape:?}", node.name(), node.global_transform())
        };
        self.scene.graph.linear_iter().map(state).collect()
    }

    /// Does something, and asserts that one undo takes it all back and one redo brings it again.
    #[track_caller]
    pub fn undoably(&mut self, action: impl FnOnce(&mut Self)) {
        let before = self.state();
        action(self);
        let after = self.state();
        assert_ne!(before, after);
        self.undo();
        assert_eq!(self.state(), before);
        self.redo();
        assert_eq!(self.state(), after);
    }

    pub fn position(&self, name: &str) -> Vec3 {
        Vec3::from_slice(self.node(name).global_position().as_slice())
    }

    pub fn node(&self, name: &str) -> &Node {
        self.scene
            .graph
            .find_by_name_from_root(name)
            .unwrap_or_else(|| panic!("no node `{name}`"))
            .1
    }

    pub fn change<Kind: NodeTrait>(&mut self, name: &str, change: impl FnOnce(&mut Kind)) {
        edit(&mut self.scene, name, |node| change(node.cast_mut().expect("it is of that kind")));
    }

    pub fn place(&mut self, name: &str, position: [f32; 3]) {
        edit(&mut self.scene, name, |node| {
            _ = node.local_transform_mut().set_position(position.into())
        });
    }

    pub fn scale(&mut self, name: &str, scale: [f32; 3]) {
        edit(&mut self.scene, name, |node| _ = node.local_transform_mut().set_scale(scale.into()));
    }

    /// What the editor checks and saves.
    pub fn purified(&self) -> Scene {
        self.scene.clone_ex(self.root, true, &mut |_, _| true, &mut |_, _| {}, &mut |_, _, _| {}).0
    }

    pub fn save(&self, path: &Path) {
        let mut visitor = Visitor::new();
        self.purified().save("Scene", &mut visitor).expect("it is visited");
        visitor.save_ascii_to_file(path).expect("it is written");
    }

    /// Saves it and plays the file, as the Play button does.
    pub fn play(&self, options: &Options, ticks: u64) -> Played {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        self.save(&folder.path().join("edited.rgs"));
        play(&self.library, &folder.path().join("edited.rgs"), options, ticks)
    }

    fn with_context(&mut self, call: impl FnOnce(&mut CommandStack, &mut dyn CommandContext)) {
        let (sender, _receiver) = std::sync::mpsc::channel();
        let resources = self.library.resources().clone();
        GameSceneContext::exec(
            &mut self.selection,
            &mut self.scene,
            &mut self.root,
            &mut self.clipboard,
            MessageSender(sender),
            resources,
            Default::default(),
            |context| call(&mut self.stack, context),
        );
        self.scene.graph.update_hierarchical_data();
    }
}

/// The clipboard reads a scene only from an engine.
fn new_engine() -> Engine {
    Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        serialization_context: Default::default(),
        widget_constructors: Default::default(),
        dyn_type_constructors: Default::default(),
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), Default::default()),
        task_pool: Default::default(),
    })
    .expect("it opens no device")
}

impl Drop for Workbench {
    /// An undone command holds nodes that must be given back.
    fn drop(&mut self) {
        self.with_context(CommandStack::clear);
    }
}

pub struct Played {
    pub hash: String,
    pub ticks: Vec<Value>,
}

impl Played {
    pub fn most(&self, key: &str, axis: usize) -> f64 {
        self.ticks.iter().filter_map(|tick| tick[key][axis].as_f64()).fold(f64::MIN, f64::max)
    }
}

pub fn play(library: &Library, level: &Path, options: &Options, ticks: u64) -> Played {
    let mut run = Level::open_with(library, level, options, &Default::default())
        .and_then(|level| level.start(options))
        .expect("it is playable");
    let mut trace = Vec::new();
    let hash = run.simulate(ticks, &mut trace).expect("memory takes the trace").hash;
    Played {
        hash,
        ticks: serde_json::Deserializer::from_slice(&trace).into_iter().flatten().collect(),
    }
}

/// Every scene, prefab and template, by its path under the checkout.
pub fn shipped_files() -> Vec<String> {
    let in_folder = |folder: &'static str| {
        let names =
            checkout().join("data").join(folder).read_dir().expect("it is a folder").flatten();
        names.map(move |entry| format!("data/{folder}/{}", entry.file_name().to_string_lossy()))
    };
    ["scenes", "riders", "frogs", "templates"]
        .into_iter()
        .flat_map(in_folder)
        .filter(|path| path.ends_with(".rgs"))
        .collect()
}
