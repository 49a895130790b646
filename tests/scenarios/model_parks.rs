//! What is done to make a park of a model: its start, its ground, its scale and its goals.

use crate::player::Home;
use crate::{advance, vector};
use driftlight_game::input::{Devices, KeyCode::*};
use driftlight_game::{Level, Options, Way};
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::terrain::shape::{HalfPipe, Island, Rim, Shape, Stairs};
use driftlight_tests::{gltf::Gltf, library};
use glam::{DVec3, Vec3};

fn corners(shape: Shape, scale: f32, place: Vec3) -> Vec<[f32; 3]> {
    shape.surface().corners().flatten().map(|corner| (corner * scale + place).to_array()).collect()
}

fn plane(half: f32) -> Vec<[f32; 3]> {
    [[-1, -1], [-1, 1], [1, 1], [-1, -1], [1, 1], [1, -1]]
        .map(|[x, z]| [x as f32 * half, 0.0, z as f32 * half])
        .into()
}

fn half_pipe(scale: f32) -> Vec<[f32; 3]> {
    corners(Shape::HalfPipe(HalfPipe::default()), scale, Vec3::ZERO)
}

fn open(corners: &[[f32; 3]], options: &Options) -> Level {
    let home = Home::new();
    home.write("park.glb", Gltf::of(corners).glb());
    Level::open_with(&library(), &home.path("park.glb"), options, &Default::default())
        .expect("it opens")
}

#[test]
fn a_walled_park_in_a_sea_starts_in_the_park() {
    for rim in [Rim::Walled, Rim::Banked] {
        let island = Shape::Island(Island { width: 26.0, length: 30.0, rim, ..Island::default() });
        let model = [plane(150.0), corners(island, 1.0, Vec3::new(-70.0, 2.0, 35.0))].concat();
        let mut run =
            open(&model, &Options::default()).start(&Options::default()).expect("it starts");
        let start = vector(&advance(&mut run, &mut Devices::default(), 1)["pos"]);
        assert!(
            (start - DVec3::new(-70.0, 2.0, 35.0)).abs().cmplt(DVec3::new(13.0, 0.1, 15.0)).all(),
            "{start}"
        );
    }
}

#[test]
fn a_model_with_no_wide_floor_gets_40_m_of_ground_unless_a_start_is_given() {
    let reach = |model: &[[f32; 3]], spawn: Option<Vec<f64>>| {
        let (_, park) = open(model, &Options { spawn, ..Options::default() })
            .into_park()
            .expect("it is a park");
        let own = model.iter().map(|corner| corner[0]).fold(0.0, f32::max);
        park.terrain().bounds().map(|(_, high)| (high.x - f64::from(own)).round())
    };
    assert_eq!([reach(&half_pipe(1.0), None), reach(&plane(4.5), None)], [Some(40.0); 2]);
    assert_eq!(
        [reach(&half_pipe(1.0), Some(vec![0.0; 3])), reach(&plane(5.5), None)],
        [Some(0.0); 2]
    );
}

#[test]
fn the_size_is_judged_by_ramps_and_steps_and_not_by_the_ground_round_them() {
    let stairs = |scale| corners(Shape::Stairs(Stairs::default()), scale, Vec3::Y * 0.01);
    let hint = |model: Vec<[f32; 3]>| open(&model, &Options::default()).warnings().concat();
    assert_eq!(hint([plane(3000.0), half_pipe(1.0)].concat()), "");
    assert_eq!(hint([plane(3000.0), stairs(1.0)].concat()), "");
    assert_eq!(hint([plane(30.0), half_pipe(0.01)].concat()), "");
    for (model, subject, scale) in [
        (half_pipe(14.0), "ramps", "0.1"),
        (half_pipe(0.01), "ramps", "100"),
        (stairs(100.0), "steps", "0.01"),
    ] {
        let hint = hint(model);
        assert!(
            hint.contains(&format!("its {subject} are"))
                && hint.ends_with(&format!("--scale {scale}")),
            "{hint}"
        );
    }
}

#[test]
fn a_run_in_a_model_has_letters_where_the_board_can_go_and_free_skate_has_none() {
    let walled =
        Shape::Island(Island { width: 40.0, length: 40.0, rim: Rim::Walled, ..Island::default() });
    let model = [
        plane(200.0),
        corners(walled, 1.0, Vec3::Y * 5.0),
        corners(Shape::HalfPipe(HalfPipe::default()), 1.0, Vec3::Y * 5.0),
    ]
    .concat();
    let features = |way| {
        let options = Options { way, ..Options::default() };
        let (_, park) = open(&model, &options).into_park().expect("it is a park");
        park.ride(&options).expect("it rides").features().to_vec()
    };
    assert!(features(Way::Free).is_empty());
    let (letters, beacons): (Vec<_>, Vec<_>) = features(Way::Run)
        .into_iter()
        .partition(|placed| matches!(placed.feature, Feature::Letter(_)));
    assert_eq!((letters.len(), beacons.len()), (5, 4));
    for (index, letter) in letters.iter().enumerate() {
        assert!(
            letter.position.y > 5.5 && letter.position.abs().max_element() < 20.0,
            "{letter:?}"
        );
        assert!(
            letters[..index].iter().all(|other| other.position.distance(letter.position) > 8.0)
        );
    }
}

#[test]
fn the_scale_and_the_start_are_changed_from_the_pause_menu_and_remembered_for_the_file() {
    let home = Home::new();
    home.write("plaza.glb", Gltf::floor(30.0, 4.0).glb());
    let mut player = home.play(home.path("plaza.glb"), Way::Free);
    let found = vector(&player.wait(1)["pos"]);
    let there = vector(&player.hold(KeyW, 90)["pos"]);
    assert!(
        vector(&player.tap(Escape).choose("Start from here").wait(1)["pos"]).distance(there) < 0.01
    );
    assert!(
        vector(&player.tap(Escape).choose("Scale > 2").wait(1)["pos"]).distance(2.0 * there) < 0.01
    );

    let mut player = home.play("park", Way::Free);
    player.tap(Escape).choose("Map > Your models > Plaza > Free skate");
    assert!(vector(&player.wait(1)["pos"]).distance(2.0 * there) < 0.01);
    player.tap(Escape).choose("Scale > 1").tap(Escape).choose("Find a start");
    assert!(vector(&player.wait(1)["pos"]).distance(found) < 0.01 && found.distance(there) > 3.0);
}

#[test]
fn an_opened_model_stays_in_the_menu_with_its_record_until_it_is_taken_off() {
    let home = Home::new();
    home.write("plaza.glb", Gltf::floor(30.0, 0.0).glb());
    let mut player = home.play(home.path("plaza.glb"), Way::Run);
    player.hold(Space, 20);
    player.wait(3);
    player.tap(KeyJ).wait(150);
    let points = player.tap(Escape).choose("End run").choice()[0].replace(" points", "");
    assert_ne!(points, "0");

    let mut player = home.play("park", Way::Free);
    player.tap(Escape).choose("Map > Your models > Plaza");
    assert_eq!(player.select("Two-minute run").choice()[2], format!("0 / 4 goals  ·  {points}"));
    assert_eq!(player.choose("Take off the list").choice()[..2], ["Your models", "Open a file"]);
    assert_eq!(home.json("settings.json")["models"], serde_json::json!({}));
}
