use crate::workbench::{PARK_TEMPLATE, Workbench, play, shipped_files};
use driftlight_editor::catalogue::entries;
use driftlight_editor::commands::{Create, SetAnchor};
use driftlight_editor::templates::TEMPLATES;
use driftlight_game::tongue::Frog;
use driftlight_game::{Level, Options};
use driftlight_sim::tongue::Frame;
use driftlight_tests::{checkout, library};
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::tilemap::TileMap;
use glam::DVec2;
use std::path::Path;

fn outline(scene: &Scene) -> Vec<String> {
    let nodes = scene.graph.pair_iter();
    nodes
        .map(|(handle, node)| {
            format!(
                "{handle} {} {} under {} at {:?}",
                node.id(),
                node.name(),
                node.parent(),
                **node.local_transform().position()
            )
        })
        .collect()
}

#[test]
fn everything_in_the_create_menu_is_added_selected_undone_and_redone() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    for entry in entries() {
        let (before, selected) = (outline(&bench.scene), bench.selection.clone());
        bench.run(Create::new(entry.clone(), [1.0, 2.0, 3.0].into()));
        let made =
            &bench.scene.graph[bench.selection.as_graph().expect("a node is selected").nodes()[0]];
        assert!(
            made.name().starts_with(&entry.label) && made.global_position().z == 3.0,
            "{entry:?}"
        );
        let after = outline(&bench.scene);
        bench.undo();
        assert!(outline(&bench.scene) == before && bench.selection == selected, "{entry:?}");
        bench.redo();
        assert_eq!(outline(&bench.scene), after);
    }
    assert_eq!(bench.node("Rail").children().len(), 2);
}

#[test]
fn a_child_is_created_on_its_parent_and_undone() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    let cone =
        entries().into_iter().find(|entry| entry.label == "Cone").expect("it is in the menu");
    let start = bench.node("Start").handle();
    bench.undoably(|bench| bench.run(Create::new(cone, Default::default()).under(start)));
    assert_eq!(
        (bench.node("Cone").parent(), bench.position("Cone")),
        (start, bench.position("Start"))
    );
}

#[test]
fn an_anchor_is_saved_cleared_and_undone_and_the_game_hangs_the_tongue_from_it() {
    let mut bench = Workbench::open("data/frogs/frog.rgs");
    let anchor = |bench: &Workbench| {
        bench.node("Frog").cast::<Frog>().and_then(|frog| frog.anchor(Frame::Idle as usize))
    };
    let set = |bench: &mut Workbench, place| {
        bench.run(SetAnchor::new(bench.node("Frog").cast().expect("it is a frog"), 0, place))
    };
    let (shipped, clicked) = (anchor(&bench), Some(DVec2::new(2.5, 9.5)));
    set(&mut bench, clicked);
    let tick = &bench.play(&Options::default(), 5).ticks[4];
    assert_eq!(
        [0, 1].map(|axis| Some(tick["mouth"][axis].as_f64()? - tick["pos"][axis].as_f64()?)),
        [Some(2.5), Some(9.5)]
    );
    set(&mut bench, None);
    for expected in [None, clicked] {
        assert_eq!(anchor(&bench), expected);
        bench.undo();
    }
    assert!(shipped.is_some() && anchor(&bench) == shipped);
}

#[test]
fn each_template_is_playable_and_a_second_copy_leaves_the_first_alone() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    crate::window::copy_folder(&checkout().join("data"), &folder.path().join("data"));
    let modes = TEMPLATES.each_ref().map(|template| {
        let first = folder.path().join(template.copy(folder.path()).expect("it is copied"));
        std::fs::write(&first, "edited").expect("it is written");
        let second = folder.path().join(template.copy(folder.path()).expect("it is copied again"));
        assert_eq!(std::fs::read(first).ok(), Some(b"edited".to_vec()));
        let level = Level::open(&library(), &second).expect("it loads");
        assert_eq!(level.faults(), []);
        level.mode()
    });
    assert_eq!(modes, ["skate", "blob", "tongue", "skate"]);
}

#[test]
fn every_shipped_scene_saved_as_the_editor_saves_it_keeps_its_nodes_and_plays_the_same() {
    for path in shipped_files() {
        let bench = Workbench::open(&path);
        let name =
            Path::new(&path).file_stem().and_then(|name| name.to_str()).expect("it has a name");
        let scripts =
            ["", "-lap"].map(|end| checkout().join(format!("data/scripts/{name}{end}.txt")));
        let script = scripts.into_iter().find(|script| script.exists());
        let options = Options { script, ..Options::default() };
        assert_eq!(
            bench.play(&options, 400).hash,
            play(&bench.library, &checkout().join(&path), &options, 400).hash,
            "{path}"
        );

        let folder = tempfile::tempdir().expect("there is a temporary folder");
        bench.save(&folder.path().join("saved.rgs"));
        let [shipped, saved] = [checkout().join(&path), folder.path().join("saved.rgs")]
            .map(|path| outline(&bench.library.scene(&path).expect("it loads")));
        assert_eq!(shipped, saved, "{path}");
    }
}

#[test]
fn a_level_saved_under_a_new_name_has_tiles_of_its_own() {
    let (bench, folder) = (
        Workbench::open("data/templates/tongue.rgs"),
        tempfile::tempdir().expect("there is a temporary folder"),
    );
    bench.save(&folder.path().join("original.rgs"));
    let tiles =
        bench.node("Tiles").cast::<TileMap>().and_then(TileMap::tiles).expect("it has tiles");
    tiles.data_ref().remove([4, 2].into());
    bench.save(&folder.path().join("dug.rgs"));
    let library = library();
    let [original, dug] = ["original.rgs", "dug.rgs"].map(|name| {
        play(&library, &folder.path().join(name), &Options::default(), 30).ticks[29]["pos"][1]
            .as_f64()
    });
    assert_eq!((original, dug), (Some(48.0), Some(32.0)));
}
