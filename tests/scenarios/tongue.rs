use crate::{advance, edit};
use driftlight_game::input::{Axis, Button, DeviceEvent, Devices, KeyCode};
use driftlight_game::tongue::{Frog, LoadedClimb, TongueLevel};
use driftlight_game::{Level, Options};
use driftlight_sim::tongue::Tile;
use driftlight_tests::{library, shipped_scene};
use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::scene::Scene;
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};
use glam::{DVec2, IVec2};
use std::path::Path;

/// Moves a node to a place in tiles.
fn put(scene: &mut Scene, name: &str, x: f32, y: f32) {
    edit(scene, name, |node| _ = node.local_transform_mut().set_position(Vector3::new(-x, y, 0.0)));
}

fn plan(path: &Path, scene: &Scene) -> LoadedClimb {
    LoadedClimb::from_scene(&library(), path, &scene.graph)
        .expect("the frog loads")
        .expect("it is a level")
}

#[test]
fn a_tile_painted_on_a_moved_map_is_there_in_the_rules() {
    let (path, mut scene) = shipped_scene(&library(), "tongue-sandbox");
    put(&mut scene, "Back wall", 2.0, 1.0);
    edit(&mut scene, "Back wall", |node| {
        let map = node.cast_mut::<TileMap>().expect("it is a tile map");
        map.insert_tile(Vector2::new(5, 5), TileDefinitionHandle::new(0, 0, 4, -1));
        map.insert_tile(Vector2::new(6, 5), TileDefinitionHandle::new(0, 0, 2, -2));
    });
    let climb = plan(&path, &scene).climb(&Options::default()).expect("it is playable");
    let tiles = [7, 8, 9].map(|x| climb.layout().grid.tile(IVec2::new(x, 6)));
    assert_eq!(tiles, [Some(Tile::Slick), Some(Tile::Spikes(IVec2::NEG_X)), None]);
}

#[test]
fn the_tongue_hangs_from_the_anchor_in_the_prefab() {
    let (library, prefab_path) = (library(), Path::new("data/frogs/frog.rgs"));
    let mut prefab = library.scene(prefab_path).expect("the frog loads");
    edit(&mut prefab, "Frog", |node| {
        node.cast_mut::<Frog>().expect("it is the frog").anchors[0].y = 9.0
    });
    let (path, scene) = shipped_scene(&library, "tongue-sandbox");
    let climb = plan(&path, &scene)
        .with_frog(prefab_path, &prefab.graph)
        .climb(&Options::default())
        .expect("it is playable");
    assert_eq!(climb.tongue().mouth() - climb.frog().position, DVec2::new(10.5, 9.0));
}

#[test]
fn keys_and_a_gamepad_aim_and_shoot() {
    let key = |code| DeviceEvent::Key { code, down: true };
    let pad = [
        DeviceEvent::PadAxis { pad: 0, axis: Axis::RightStickY, value: 1.0 },
        DeviceEvent::PadButton { pad: 0, button: Button::RightTrigger2, value: 1.0 },
    ];
    for events in [[key(KeyCode::ArrowUp), key(KeyCode::ShiftLeft)], pad] {
        let level = Level::open(&library(), Path::new("tongue-sandbox")).expect("it loads");
        let (mut run, mut devices) =
            (level.start(&Options::default()).expect("it starts"), Devices::default());
        events.into_iter().for_each(|event| _ = devices.handle(event));
        assert_eq!(
            advance(&mut run, &mut devices, 30)["grapple"],
            serde_json::json!([236.5, 192.0])
        );
    }
}

#[test]
fn check_names_what_makes_a_level_unplayable() {
    type Change = fn(&mut Scene);
    let cases: [(Change, &str); 8] = [
        (|scene| edit(scene, "Start", |node| _ = node.set_enabled(false)), "there is no start"),
        (
            |scene| edit(scene, "Exit", |node| _ = node.set_enabled(false)),
            "node `Level`: there is no exit",
        ),
        (|scene| put(scene, "Start", 5.0, 1.0), "node `Start`: it is inside a wall"),
        (|scene| put(scene, "Start", 19.0, 8.0), "node `Start`: it is over the void"),
        (|scene| put(scene, "Firefly", -9.0, 8.0), "node `Firefly`: it is outside the level"),
        (
            |scene| put(scene, "Back wall", 0.5, 0.0),
            "node `Back wall`: a tile map may be moved by whole tiles",
        ),
        (
            |scene| {
                edit(scene, "Back wall", |node| {
                    node.cast_mut::<TileMap>().expect("it is a map").set_tile_set(None)
                })
            },
            "node `Back wall`: it has no tile set",
        ),
        (
            |scene| {
                edit(scene, "Level", |node| {
                    let level = node.cast_mut::<TongueLevel>().expect("it is the level");
                    level.backdrop = level.props.clone();
                })
            },
            "node `Level`: the picture in Backdrop must be at least 512 by 1024",
        ),
    ];
    for (change, message) in cases {
        crate::assert_only_fault("tongue-4", change, message);
    }
}

#[test]
fn check_names_a_thing_that_is_out_of_place() {
    type Change = fn(&mut Scene);
    let cases: [(&str, Change, &str); 4] = [
        (
            "tongue-6",
            |scene| put(scene, "Mushroom", 5.0, 0.0),
            "node `Mushroom`: it is inside a wall",
        ),
        (
            "tongue-6",
            |scene| put(scene, "Mushroom", -90.0, 0.0),
            "node `Mushroom`: it is outside the level",
        ),
        (
            "tongue-9",
            |scene| put(scene, "Wasp", 4.5, 3.3),
            "node `Wasp`: it is on top of the start",
        ),
        (
            "tongue-14",
            |scene| put(scene, "Chaser", 20.0, 7.0),
            "node `Chaser`: it must begin to the left",
        ),
    ];
    for (level, change, message) in cases {
        crate::assert_only_fault(level, change, message);
    }
}
