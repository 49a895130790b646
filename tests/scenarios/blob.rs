use crate::edit;
use driftlight_game::blob::{BlobDevice, BlobPart, BlobRoom};
use driftlight_sim::blob::device::{Device, Fading, Stage};
use driftlight_tests::{library, shipped_scene};
use fyrox::core::algebra::Vector3;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use glam::DVec2;

/// Moves a node to a place in the room's pixels.
fn put(scene: &mut Scene, name: &str, x: f32, y: f32) {
    edit(scene, name, |node| {
        _ = node.local_transform_mut().set_position(Vector3::new(-x, y, 0.0) / 30.0)
    });
}

#[test]
fn a_node_s_place_turn_and_scale_are_the_wall_s() {
    let library = library();
    let (path, mut scene) = shipped_scene(&library, "blob-2");
    put(&mut scene, "Wall 3", 500.0, 260.0);
    edit(&mut scene, "Wall 3", |node| {
        _ = node.local_transform_mut().set_scale(Vector3::new(0.5, 0.25, 1.0))
    });
    let plan =
        driftlight_game::blob::LoadedRoom::from_scene(&path, &scene.graph).expect("it is a room");
    let wall = plan.room(&Default::default()).expect("it is playable").layout().walls[2];
    assert!(
        wall.center.abs_diff_eq(DVec2::new(500.0, 260.0), 1e-3)
            && wall.half.abs_diff_eq(DVec2::new(47.5, 23.75), 1e-3)
    );
    assert!(wall.axis.abs_diff_eq(DVec2::ONE.normalize(), 1e-5));
}

#[test]
fn check_names_what_makes_a_room_unplayable() {
    type Change = fn(&mut Scene);
    let cases: [(Change, &str); 8] = [
        (|scene| edit(scene, "Start", |node| _ = node.set_enabled(false)), "there is no start"),
        (|scene| put(scene, "Start", 480.0, 110.0), "node `Start`: the start is inside a wall"),
        (|scene| put(scene, "Start", -50.0, 110.0), "node `Start`: it is outside the room"),
        (
            |scene| {
                let tiles = scene.graph.linear_iter_mut().filter(|node| {
                    node.cast::<BlobPart>().is_some() && node.name().starts_with("Tiles")
                });
                tiles.for_each(|node| _ = node.set_enabled(false));
                scene.graph.update_hierarchical_data();
            },
            "node `Room`: there is nothing to paint",
        ),
        (|scene| put(scene, "Tiles 3", 480.0, 250.0), "node `Tiles 3`: the body cannot reach"),
        (|scene| put(scene, "Goal", 900.0, 40.0), "node `Ball`: the ball cannot roll to any goal"),
        (
            |scene| edit(scene, "Goal", |node| _ = node.set_enabled(false)),
            "node `Ball`: there are more balls than goals",
        ),
        (
            |scene| {
                edit(scene, "Room", |node| {
                    node.cast_mut::<BlobRoom>().expect("it is the room").tuning.blob.shrinkage = 0.0
                })
            },
            "node `Room`: `tuning.blob.shrinkage` is 0",
        ),
    ];
    for (change, message) in cases {
        crate::assert_only_fault("blob-6", change, message);
    }
}

fn set_device(scene: &mut Scene, name: &str, device: Device) {
    edit(scene, name, |node| {
        node.cast_mut::<BlobDevice>().expect("it is a device").device = device
    });
}

#[test]
fn check_names_a_device_that_would_keep_a_room_from_being_finished() {
    type Change = fn(&mut Scene);
    let cases: [(&str, Change, &str); 5] = [
        (
            "blob-8",
            |scene| put(scene, "Hunter", -90.0, 20.0),
            "node `Hunter`: it is outside the room",
        ),
        (
            "blob-13",
            |scene| set_device(scene, "Fading 2", Device::Fading(Fading { ticks: 60 })),
            "node `Fading 2`: its paint fades before",
        ),
        (
            "blob-13",
            |scene| set_device(scene, "Fading", Device::Fading(Fading { ticks: 0 })),
            "node `Fading`: `ticks` is 0",
        ),
        (
            "blob-10",
            |scene| set_device(scene, "Stage 2", Device::Stage(Stage { first: 3, last: 2 })),
            "node `Stage 2`: its things would be gone",
        ),
        (
            "blob-10",
            |scene| {
                set_device(
                    scene,
                    "Stage 2",
                    Device::Switch(driftlight_sim::blob::device::Switch::default()),
                )
            },
            "node `Stage 2`: its pad is outside",
        ),
    ];
    for (room, change, message) in cases {
        crate::assert_only_fault(room, change, message);
    }
}

#[test]
fn a_device_with_nothing_under_it_is_warned_of() {
    let (path, mut scene) = shipped_scene(&library(), "blob-8");
    set_device(&mut scene, "Hunter", Device::InOrder);
    let level = driftlight_game::Level::from_scene(&library(), String::new(), &path, scene)
        .expect("it opens");
    assert!(level.warnings().concat().contains("node `Hunter`: it has no tiles; drag"));
}

#[test]
fn a_device_under_another_of_its_kind_is_warned_of() {
    let (path, mut scene) = shipped_scene(&library(), "blob-13");
    let [inner, outer] = ["Fading 2", "Fading"]
        .map(|name| scene.graph.find_by_name_from_root(name).expect("it is there").0);
    scene.graph.link_nodes(inner, outer);
    let level = driftlight_game::Level::from_scene(&library(), String::new(), &path, scene)
        .expect("it opens");
    assert!(level.warnings().concat().contains("node `Fading 2`: it is under another of its kind"));
}
