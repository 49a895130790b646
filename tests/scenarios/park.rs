use crate::edit;
use driftlight_game::skate::Piece;
use driftlight_game::{Level, Options};
use driftlight_sim::Rules;

use driftlight_sim::script;
use driftlight_sim::skate::board::State;
use driftlight_sim::terrain::Terrain;
use driftlight_sim::terrain::shape::Shape;
use driftlight_tests::pilots::lap;
use driftlight_tests::{PARK, checkout, library, shipped_park, shipped_scene};
use fyrox::core::algebra::Vector3;
use fyrox::core::visitor::Visitor;
use fyrox::scene::Scene;
use glam::Mat4;
use std::collections::BTreeSet;
use std::path::Path;
use std::sync::LazyLock;

fn edited_park(change: impl FnOnce(&mut Scene)) -> Level {
    let library = library();
    let mut scene = library.scene(Path::new(PARK)).expect("the park loads");
    change(&mut scene);
    Level::from_scene(&library, "edited".into(), Path::new("edited.rgs"), scene)
        .expect("the rider loads")
}

fn lap_hash(level: Level) -> String {
    static LAP: LazyLock<String> = LazyLock::new(|| script::write(lap(&shipped_park(&library()))));
    let file = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    std::fs::write(&file, &*LAP).expect("it is written");
    let options = Options { script: Some(file.path().to_owned()), ..Options::default() };
    let mut run = level.start(&options).expect("it is playable");
    run.simulate(4800, &mut std::io::sink()).expect("nothing is written").hash
}

fn reshape_vert_wall(scene: &mut Scene, radius: f64) {
    edit(scene, "Vert wall", |node| {
        match &mut *node.cast_mut::<Piece>().expect("it is a piece").shape {
            Shape::QuarterPipe(pipe) => pipe.transition.radius = radius,
            other => panic!("it is {other:?}"),
        }
    });
}

#[test]
fn every_shipped_level_is_playable() {
    let library = library();
    assert!(library.shipped().contains(&"park".to_owned()));
    for name in library.shipped() {
        assert_eq!(Level::open(&library, Path::new(&name)).expect("it opens").faults(), []);
    }
}

#[test]
fn saving_a_shipped_level_unchanged_changes_no_line() {
    let library = library();
    // The engine writes a tile map's chunks in any order.
    for name in library.shipped().into_iter().filter(|name| !name.starts_with("tongue")) {
        let ((path, mut scene), mut visitor) = (shipped_scene(&library, &name), Visitor::new());
        scene.save("Scene", &mut visitor).expect("it saves");
        let stored = std::fs::read_to_string(checkout().join(path)).expect("it is there");
        let saved = visitor.save_ascii_to_string();
        let changed = stored.lines().zip(saved.lines()).find(|(before, after)| before != after);
        assert_eq!((changed, saved.lines().count()), (None, stored.lines().count()), "{name}");
    }
}

#[test]
fn the_lap_rides_every_kind_of_ramp_on_all_three_islands_with_no_respawn() {
    let library = library();
    let scene = library.scene(Path::new(PARK)).expect("the park loads");
    let pieces: Vec<(&str, Terrain)> =
        (scene.graph.linear_iter().filter_map(|node| node.cast::<Piece>()))
            .map(|piece| {
                let place = Mat4::from_cols_slice(piece.global_transform().as_slice());
                let surface = piece.shape.surface();
                let triangles = surface
                    .corners()
                    .map(|corners| corners.map(|corner| place.transform_point3(corner)));
                ((*piece.shape).as_ref(), Terrain::new(triangles))
            })
            .collect();

    let park = shipped_park(&library);
    let mut ride = park.ride(&Options::default()).expect("it is playable");
    let (mut ridden, mut over_the_gap, mut in_garden) = (BTreeSet::new(), false, false);
    for input in lap(&park) {
        ride.step(&input);
        let wheels = ride.board().position();
        in_garden |= wheels.z > 80.0;
        over_the_gap |=
            ride.terrain().ray(ride.board().center(), glam::DVec3::NEG_Y * 50.0).is_none();
        if matches!(ride.board().state(), State::Ground(_)) && wheels.y > 0.25 {
            ridden.extend(
                pieces
                    .iter()
                    .filter(|(_, piece)| piece.nearest(wheels, 0.02).is_some())
                    .map(|(kind, _)| *kind),
            );
        }
    }
    let ramps =
        ["Bank", "Bowl", "BowlCorner", "Funbox", "HalfPipe", "Kicker", "QuarterPipe", "Stairs"];
    assert!(ridden.is_superset(&ramps.into()), "{ridden:?}");
    assert!(in_garden && over_the_gap && ride.board().position().length() < 20.0);
}

#[test]
fn a_changed_radius_changes_the_ride() {
    assert_ne!(
        lap_hash(edited_park(|scene| reshape_vert_wall(scene, 2.0))),
        lap_hash(edited_park(|_| {}))
    );
}

#[test]
fn a_copy_saved_anywhere_in_any_form_plays_the_same_and_leaves_its_folder_alone() {
    let (library, folder) = (library(), tempfile::tempdir().expect("there is a temporary folder"));
    let mut visitor = Visitor::new();
    library
        .scene(Path::new(PARK))
        .expect("the park loads")
        .save("Scene", &mut visitor)
        .expect("it saves");
    let text = visitor.save_ascii_to_string();
    let forms = [
        ("My Park é.RGS", text.clone().into_bytes()),
        ("windows.rgs", format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes()),
        ("binary.rgs", visitor.save_binary_to_vec().expect("it saves")),
    ];
    for (name, bytes) in &forms {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).expect("it is written");
        assert_eq!(
            lap_hash(Level::open(&library, &path).expect(name)),
            lap_hash(edited_park(|_| {}))
        );
    }
    assert_eq!(folder.path().read_dir().expect("it is there").count(), forms.len());
}

#[test]
fn a_scene_cut_short_anywhere_is_an_error_that_names_it() {
    let (library, folder) = (library(), tempfile::tempdir().expect("there is a temporary folder"));
    let whole = std::fs::read(checkout().join(PARK)).expect("the park is there");
    let path = folder.path().join("cut.rgs");
    for length in [0, 3, 7, 200, whole.len() / 2, whole.len() - 20] {
        std::fs::write(&path, &whole[..length]).expect("it is written");
        let error = Level::open(&library, &path).err().expect("it is refused");
        assert!(error.to_string().contains("cut.rgs"), "{error}");
    }
}

#[test]
fn what_makes_a_park_unplayable_is_named_by_node_and_refused() {
    type Change = fn(&mut Scene);
    let cases: [(Change, &str); 4] = [
        (
            |scene| edit(scene, "Start", |node| _ = node.set_enabled(false)),
            "edited.rgs: there is no start",
        ),
        (
            |scene| {
                edit(scene, "Start", |node| {
                    _ = node.local_transform_mut().set_position(Vector3::new(500.0, 0.0, 0.0))
                })
            },
            "node `Start`: it is over the void",
        ),
        (
            |scene| {
                edit(scene, "Funbox", |node| {
                    _ = node.local_transform_mut().set_scale(Vector3::new(1.0, 0.0, 1.0))
                })
            },
            "node `Funbox`: its scale is zero",
        ),
        (|scene| reshape_vert_wall(scene, 0.0), "node `Vert wall`: `transition.radius` is 0"),
    ];
    for (change, message) in cases {
        let level = edited_park(change);
        assert_eq!(level.faults().len(), 1);
        let refusal = level.start(&Options::default()).err().expect("it is refused").to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
}
