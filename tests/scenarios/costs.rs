//! What a level costs grows no faster than the level. These count work, and time nothing.

use crate::player::Home;
use crate::{advance, vector};
use driftlight_game::blob::BlobPart;
use driftlight_game::input::{Devices, KeyCode};
use driftlight_game::{Error, Level, Options};
use driftlight_sim::blob::part::{Part, Turret};
use driftlight_tests::gltf::Gltf;
use driftlight_tests::library;
use driftlight_tests::stock::Draft;
use fyrox::graph::SceneGraph;
use serde_json::{Value, json};

fn floor(far_edge_height: f32) -> Gltf {
    let corners = [
        [-20.0, 0.0, -20.0],
        [-20.0, far_edge_height, 20.0],
        [20.0, far_edge_height, 20.0],
        [20.0, 0.0, -20.0],
    ];
    Gltf::of(&corners).indexed(&[0, 1, 2, 0, 2, 3])
}

/// As a `.gltf`, whose first buffer is in `floor.bin`.
fn open(home: &Home, model: Gltf, more_buffers: &[&str]) -> Result<Level, Error> {
    home.write("floor.bin", &model.buffer);
    let mut model = model.with("/buffers/0/uri", "floor.bin".into());
    more_buffers
        .iter()
        .for_each(|uri| _ = model.push("/buffers", json!({"uri": uri, "byteLength": 1})));
    home.write("park.gltf", model.json.to_string());
    Level::open(&library(), &home.path("park.gltf"))
}

/// A primitive and a texture for each picture, which are numbered among `images`.
fn textured(images: Value, pictures: impl Iterator<Item = usize>) -> Gltf {
    let mut model = floor(0.0)
        .with("/images", images)
        .with("/textures", json!([]))
        .with("/materials", json!([]));
    for picture in pictures {
        let texture = model.push("/textures", json!({"source": picture}));
        let mut primitive = model.primitive().clone();
        primitive["material"] = model
            .push(
                "/materials",
                json!({"pbrMetallicRoughness": {"baseColorTexture": {"index": texture}}}),
            )
            .into();
        model.push("/meshes/0/primitives", primitive);
    }
    model
}

fn save_picture(home: &Home, name: &str) {
    image::GrayImage::new(1024, 1024).save(home.path(name)).expect("it is saved");
}

#[test]
fn a_picture_is_decoded_once_however_many_textures_show_it() {
    let home = Home::new();
    save_picture(&home, "atlas.png");
    let allocated = |textures: usize| {
        let model = textured(
            vec![json!({"uri": "atlas.png"}); 2].into(),
            (0..textures).map(|texture| texture % 2),
        );
        allocation_counter::measure(|| {
            assert!(open(&home, model, &[]).is_ok_and(|level| level.warnings().is_empty()))
        })
        .bytes_total
    };
    let (one, hundred) = (allocated(1), allocated(100));
    assert!(hundred < one + (4 << 20), "{one} bytes for one, {hundred} for a hundred");
}

#[test]
fn pictures_past_the_budget_are_shrunk_with_one_warning() {
    let home = Home::new();
    save_picture(&home, "0.png");
    let copy = |number| {
        std::fs::copy(home.path("0.png"), home.path(&format!("{number}.png")))
            .expect("it is copied");
        json!({"uri": format!("{number}.png")})
    };
    let warnings = open(&home, textured((1..=66).map(copy).collect(), 0..66), &[])
        .expect("it opens")
        .warnings();
    assert!(warnings.len() == 1 && warnings[0].contains("shrunk to 256"), "{warnings:?}");
}

#[cfg(unix)]
#[test]
fn a_model_s_files_are_plain_files_at_relative_paths_within_one_limit() {
    let home = Home::new();
    for name in ["pipe.bin", "pipe.glb", "pipe.rgs", "pipe.png"] {
        assert!(
            std::process::Command::new("mkfifo")
                .arg(home.path(name))
                .status()
                .is_ok_and(|done| done.success())
        );
    }
    // With the model's own bytes it is over the limit. It is sparse, and takes no room.
    std::fs::File::create(home.path("huge.bin"))
        .and_then(|file| file.set_len((1 << 30) - 100))
        .expect("it is made");
    home.write("inner/near.bin", "1");
    let absolute = home.path("inner/near.bin").display().to_string();
    assert!(open(&home, floor(0.0), &["inner/../inner/near.bin"]).is_ok());
    for (uri, cause) in [
        ("pipe.bin", "not a plain file"),
        ("inner", "a folder"),
        (&absolute, "not a relative path"),
        ("C:/near.bin", "not a relative path"),
        ("huge.bin", "limit of 1024 MB"),
    ] {
        let refusal = open(&home, floor(0.0), &[uri]).err().expect(uri).to_string();
        assert!(
            refusal.contains("park.gltf") && refusal.contains(uri) && refusal.contains(cause),
            "{refusal}"
        );
    }
    for name in ["pipe.glb", "pipe.rgs"] {
        assert!(
            Level::open(&library(), &home.path(name))
                .is_err_and(|error| error.to_string().contains("not a plain file"))
        );
    }
    let warnings = open(&home, textured(json!([{"uri": "pipe.png"}]), 0..1), &[])
        .expect("it opens")
        .warnings();
    assert!(warnings[0].contains("`pipe.png`"), "{warnings:?}");
}

#[test]
fn bullets_are_capped_and_check_says_so() {
    let mut draft = Draft::of("data/scenes/blob-3.rgs");
    assert_eq!(Draft::of("data/scenes/blob-7.rgs").level().warnings(), [""; 0]);
    for node in draft.0.graph.linear_iter_mut().filter_map(|node| node.cast_mut::<BlobPart>()) {
        if let Part::Turret(turret) = &mut node.part {
            *turret = Turret { bullets: 64, period: 1, bullet_speed: 0.2, ..Turret::default() };
        }
    }
    let level = draft.level();
    assert!(level.warnings().iter().any(|warning| warning.contains("over 2000 bullets")));
    let last = advance(
        &mut level.start(&Options::default()).expect("it starts"),
        &mut Devices::default(),
        120,
    );
    assert!((1900..=2000).contains(&last["bullets"].as_array().map_or(0, Vec::len)));
}

#[test]
fn a_start_on_a_slope_is_warned_of_and_after_one_fall_waits_for_the_player() {
    let home = Home::new();
    assert_eq!(open(&home, floor(0.0), &[]).expect("it opens").warnings(), [""; 0]);
    assert_eq!(open(&home, floor(20.0), &[]).expect("it opens").warnings(), [""; 0]);
    // Given a start, it gets no ground to roll onto.
    let options =
        Options { spawn: Some(vec![0.0, 10.0, 0.0]), heading: Some(180.0), ..Options::default() };
    let level =
        Level::open_with(&library(), &home.path("park.gltf"), &options, &Default::default());
    let warnings = level.expect("it opens").warnings();
    assert!(warnings.len() == 1 && warnings[0].contains("on a slope"), "{warnings:?}");
    let mut player = home.start(&home.path("park.gltf"), options);
    let falls = (0..1800).filter(|_| player.wait(1)["events"][0]["type"] == "respawn").count();
    assert_eq!((falls, vector(&player.wait(1)["vel"]).length()), (1, 0.0));
    assert!(vector(&player.tap(KeyCode::KeyD).wait(30)["vel"]).length() > 1.0);
}
