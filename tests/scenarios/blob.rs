use crate::{edit, levels_of};
use driftlight_game::blob::{BlobPart, BlobRoom};
use driftlight_sim::Rules;
use driftlight_sim::blob::{Event, Input, Room};
use driftlight_tests::pilots::blob::finish;
use driftlight_tests::{library, shipped_room, shipped_scene};
use fyrox::core::algebra::Vector3;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use glam::DVec2;

fn finishes_unhurt(mut room: Room, ticks: impl IntoIterator<Item = Input>) -> bool {
    let unhurt = ticks.into_iter().all(|input| {
        room.step(&input);
        !room.events().contains(&Event::Respawn)
    });
    unhurt && room.attempt().finished
}

/// Moves a node to a place in the room's pixels.
fn put(scene: &mut Scene, name: &str, x: f32, y: f32) {
    edit(scene, name, |node| {
        _ = node.local_transform_mut().set_position(Vector3::new(-x, y, 0.0) / 30.0)
    });
}

#[test]
fn every_room_can_be_finished_and_those_about_the_ghost_only_with_it() {
    let library = library();
    let rooms = levels_of(&library, "blob");
    assert!(rooms.len() >= 6);
    for name in rooms {
        let room = shipped_room(&library, &name);
        let ticks = finish(room.clone()).expect(&name);
        assert!(finishes_unhurt(room.clone(), ticks.clone()), "{name}");
        if ["blob-5", "blob-6", "blob-7"].contains(&name.as_str()) {
            let without = ticks.into_iter().map(|input| Input { ghost: DVec2::ZERO, ..input });
            assert!(!finishes_unhurt(room, without), "{name}");
        }
    }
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
