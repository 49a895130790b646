use crate::workbench::{PARK_TEMPLATE, RIDER, Workbench, shipped_files};
use driftlight_editor::check::check;
use driftlight_editor::commands::SetAnchor;
use driftlight_game::skate::{ParkFeature, Piece, Point, Rider};
use driftlight_game::tongue::Frog;
use driftlight_game::{Level, Options};
use driftlight_sim::skate::feature::{Beacon, Feature, Gap, Goal};
use driftlight_sim::terrain::shape::{Ledge, Shape};
use fyrox::scene::tilemap::TileMap;
use std::path::Path;

/// `node` is the one that should be selected.
#[track_caller]
fn assert_fault(scene: &str, change: impl FnOnce(&mut Workbench), node: Option<&str>, cause: &str) {
    let mut bench = Workbench::open(scene);
    change(&mut bench);
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("broken.rgs");
    let report = check(&bench.library, &path, bench.purified());
    assert!(report.text.contains(cause) && report.text.lines().count() == 1, "{}", report.text);
    assert_eq!(report.nodes, Vec::from_iter(node.map(|name| bench.node(name).handle())));

    bench.save(&path);
    let refusal =
        Level::open(&bench.library, &path).and_then(|level| level.start(&Options::default())).err();
    assert_eq!(refusal.map(|error| error.to_string()), Some(report.text), "the game says the same");
}

#[test]
fn a_sound_scene_is_called_playable() {
    let bench = Workbench::open(PARK_TEMPLATE);
    assert_eq!(
        check(&bench.library, Path::new("a.rgs"), bench.purified()).text,
        "a.rgs is playable"
    );
}

#[test]
fn a_start_that_is_missing_over_the_void_or_inside_a_solid_is_found() {
    let disable = |bench: &mut Workbench| {
        driftlight_tests::edit(&mut bench.scene, "Start", |node| _ = node.set_enabled(false))
    };
    assert_fault(PARK_TEMPLATE, disable, None, "there is no start");
    assert_fault(
        PARK_TEMPLATE,
        |bench| bench.place("Start", [90.0, 0.0, 0.0]),
        Some("Start"),
        "over the void",
    );
    assert_fault(
        PARK_TEMPLATE,
        |bench| bench.place("Start", [0.0, -2.0, 0.0]),
        Some("Start"),
        "inside a solid",
    );
    for mirror in [1.0, -1.0] {
        let bury = |bench: &mut Workbench| {
            bench.create("Funbox", [0.0, 0.0, -10.0]);
            bench.scale("Funbox", [mirror, 1.0, 1.0]);
        };
        assert_fault(PARK_TEMPLATE, bury, Some("Start"), "inside a solid");
    }
}

#[test]
fn a_zero_scale_and_a_value_out_of_range_select_their_piece() {
    assert_fault(
        PARK_TEMPLATE,
        |bench| bench.scale("Island", [1.0, 0.0, 1.0]),
        Some("Island"),
        "scale is zero",
    );
    let sunken = |bench: &mut Workbench| {
        bench.create("Ledge", [0.0; 3]);
        bench.change("Ledge", |piece: &mut Piece| {
            *piece.shape = Shape::Ledge(Ledge { height: -1.0, ..Ledge::default() })
        });
    };
    assert_fault(
        PARK_TEMPLATE,
        sunken,
        Some("Ledge"),
        "`height` is -1, but must be from 0.02 to 50",
    );
}

#[test]
fn a_rider_that_cannot_ride_selects_the_node_at_fault() {
    assert_fault(
        RIDER,
        |bench| bench.change("Head", |head: &mut Point| head.set_name("Hat")),
        Some("Rider"),
        "node `Head`",
    );
    assert_fault(
        RIDER,
        |bench| bench.place("Foot L", [0.0, 0.3, 0.2]),
        Some("Foot L"),
        "too short to reach the deck",
    );
    assert_fault(
        RIDER,
        |bench| bench.place("Foot R", [0.0, 0.07, -0.7]),
        Some("Foot R"),
        "off the deck",
    );
    assert_fault(RIDER, |bench| bench.scale("Rider", [0.0; 3]), Some("Rider"), "scale is zero");
    let weightless = |bench: &mut Workbench| {
        bench.change("Rider", |rider: &mut Rider| rider.tuning.board.gravity = 0.0)
    };
    assert_fault(RIDER, weightless, Some("Rider"), "`board.gravity` is 0");
}

/// `check` reports the fault, but the level still opens.
#[track_caller]
fn assert_found_but_opens(bench: &Workbench, node: &str, cause: &str) {
    let report = check(&bench.library, Path::new("a.rgs"), bench.purified());
    assert!(report.text.contains(cause) && !report.text.contains("is playable"), "{}", report.text);
    assert_eq!(report.nodes.first(), Some(&bench.node(node).handle()));
    assert_eq!(bench.play(&Options::default(), 2).ticks.len(), 2);
}

#[test]
fn nothing_is_found_in_anything_shipped() {
    for path in shipped_files() {
        let bench = Workbench::open(&path);
        assert_eq!(
            check(&bench.library, Path::new(&path), bench.purified()).text,
            format!("{path} is playable")
        );
    }
}

#[test]
fn a_goal_that_asks_for_a_gap_longer_than_the_island_is_found() {
    let mut bench = Workbench::open(PARK_TEMPLATE);
    bench.create("Gap", [0.0; 3]);
    bench.create("Beacon", [6.0, 0.0, 0.0]);
    bench.change("Gap", |node: &mut ParkFeature| {
        node.feature = Feature::Gap(Gap { length: 150.0, ..Gap::default() })
    });
    let beacon = Beacon { goal: Goal::Gap, gap: "Gap".to_owned(), ..Beacon::default() };
    bench.change("Beacon", |node: &mut ParkFeature| node.feature = Feature::Beacon(beacon));
    assert_found_but_opens(&bench, "Gap", "a goal asks for this gap, but it is 150 m long");
}

#[test]
fn a_ball_a_goal_and_a_turret_on_one_spot_are_found() {
    let mut bench = Workbench::open("data/templates/blob.rgs");
    ["Goal", "Ball", "Turret"].into_iter().for_each(|label| bench.create(label, [-4.0, 4.0, 0.0]));
    assert_found_but_opens(&bench, "Ball", "node `Ball`: it is on top of `Goal`");
    assert_found_but_opens(&bench, "Ball", "node `Turret`: it is on top of `Goal`");
}

#[test]
fn a_frog_that_is_walled_in_is_found() {
    let bench = Workbench::open("data/templates/tongue.rgs");
    let tiles =
        bench.node("Tiles").cast::<TileMap>().and_then(TileMap::tiles).expect("it has tiles");
    let rock = tiles.data_ref().get([4, 2].into()).expect("the start stands on it");
    for cell in [[2, 3], [2, 4], [3, 5], [4, 5], [5, 5], [6, 4], [6, 3]] {
        tiles.data_ref().set(cell.into(), rock);
    }
    assert_found_but_opens(&bench, "Start", "solid tiles wall it off from every exit");
}

#[test]
fn a_mouth_anchor_off_the_sprite_is_found() {
    let mut bench = Workbench::open("data/frogs/frog.rgs");
    let frog = bench.node("Frog").cast::<Frog>().expect("it is a frog");
    bench.run(SetAnchor::new(frog, 0, Some([-4.5, 20.5].into())));
    assert_found_but_opens(
        &bench,
        "Frog",
        "the anchor of frame 0, at -4.5, 20.5, is off the sprite",
    );
}
