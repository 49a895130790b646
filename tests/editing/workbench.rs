//! A scene open as FyroxEd holds it, with its undo stack but no window.

use driftlight_editor::catalogue::entries;
use driftlight_editor::commands::Create;
use driftlight_game::{Level, Library, Options};
use driftlight_tests::{checkout, edit, library};
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::{Node, NodeTrait};
use fyrox::scene::{Scene, pivot::PivotBuilder};
use fyroxed_base::command::{Command, CommandContext, CommandStack, CommandTrait};
use fyroxed_base::message::MessageSender;
use fyroxed_base::scene::commands::GameSceneContext;
use fyroxed_base::scene::{Selection, clipboard::Clipboard};
use serde_json::Value;
use std::path::Path;

pub const PARK_TEMPLATE: &str = "data/templates/park.rgs";
pub const RIDER: &str = "data/riders/ember.rgs";

pub struct Workbench {
    pub library: Library,
    pub scene: Scene,
    pub selection: Selection,
    root: Handle<Node>,
    stack: CommandStack,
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
        let (resources, mut clipboard) = (self.library.resources().clone(), Clipboard::default());
        GameSceneContext::exec(
            &mut self.selection,
            &mut self.scene,
            &mut self.root,
            &mut clipboard,
            MessageSender(sender),
            resources,
            Default::default(),
            |context| call(&mut self.stack, context),
        );
        self.scene.graph.update_hierarchical_data();
    }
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

pub fn rolling(speed: f64) -> Options {
    Options { speed: Some(speed), ..Options::default() }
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
