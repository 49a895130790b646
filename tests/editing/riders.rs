use crate::workbench::{RIDER, Workbench, play};
use driftlight_editor::commands::Adjust;
use driftlight_game::skate::{Rider, RiderPreview};
use driftlight_game::{Level, Options};
use driftlight_sim::skate::Event;
use driftlight_tests::vector;
use driftlight_tests::{character::Character, library, stock::load_model};
use std::path::Path;

#[test]
fn riders_of_any_size_keep_their_feet_on_the_deck_through_carves_and_ollies() {
    let script = tempfile::NamedTempFile::new().expect("there is a temporary file");
    std::fs::write(&script, "0 steer=1\n30 steer=-1\n60 steer=0 ollie=1\n90 ollie=0")
        .expect("it is written");
    let options =
        Options { speed: Some(6.0), script: Some(script.path().into()), ..Options::default() };
    for size in [0.7, 0.85, 1.0, 1.2, 1.4] {
        let mut bench = Workbench::open(RIDER);
        bench.scale("Rider", [size; 3]);
        let (ride, size) = (bench.play(&options, 180), f64::from(size));
        assert!((vector(&ride.ticks[0]["joints"]["head"]).y - 1.39 * size).abs() < 0.05);
        for (tick, foot) in ride.ticks.iter().flat_map(|tick| [(tick, "foot_l"), (tick, "foot_r")])
        {
            let over_deck = vector(&tick["joints"][foot]) - vector(&tick["deck"]["pos"]);
            let ankle = over_deck.dot(vector(&tick["deck"]["up"]));
            // The kicked tail lifts it by up to 2 cm, and tilts the shoe.
            assert!(
                (-0.006 * size..0.025).contains(&(ankle - 0.075 * size))
                    && over_deck.length() < 0.4,
                "{foot} of size {size} is {over_deck}, {ankle} up, at tick {}",
                tick["tick"]
            );
        }
    }
}

#[test]
fn the_second_rider_is_chosen_by_name_and_is_of_another_build() {
    let [ember, boulder] = [None, Some("Boulder".into())].map(|rider| {
        let joints =
            &play(&library(), Path::new("park"), &Options { rider, ..Options::default() }, 1).ticks
                [0]["joints"];
        vector(&joints["shoulder_l"]).distance(vector(&joints["shoulder_r"]))
            / vector(&joints["pelvis"]).y
    });
    assert!(boulder > 2.0 * ember, "{boulder} against {ember}");
}

#[test]
fn the_preview_pushes_carves_ollies_and_lands_and_leaves_the_prefab_as_it_was() {
    let bench = Workbench::open(RIDER);
    let before = bench.play(&Options::default(), 1).hash;
    let mut preview = RiderPreview::new(Path::new(RIDER), &bench.scene.graph).expect("it can ride");
    let (mut moves, mut events, mut stage) = (Vec::new(), Vec::new(), RiderPreview::stage());
    for _ in 0..400 {
        preview.step();
        preview.show(&mut stage);
        moves.push(preview.move_name());
        events.extend(preview.ride().events().iter().map(|event| (preview.move_name(), *event)));
    }
    moves.dedup();
    assert_eq!(moves, ["Stand", "Push", "Carve", "Crouch", "Ollie", "Land", "Stand"]);
    assert!(
        matches!(events[..], [("Ollie", Event::Ollie), ("Land", Event::Land { .. })]),
        "{events:?}"
    );
    assert_eq!(bench.play(&Options::default(), 1).hash, before);
}

#[test]
fn the_preview_follows_a_moved_node_and_a_changed_value_in_mid_move() {
    let mut bench = Workbench::open(RIDER);
    let mut preview = RiderPreview::new(Path::new(RIDER), &bench.scene.graph).expect("it can ride");
    (0..100).for_each(|_| preview.step());
    let measure = |preview: &RiderPreview| {
        let pose = preview.ride().pose();
        (
            pose.head.position.distance(pose.pelvis.position),
            preview.ride().board().velocity().length(),
        )
    };
    let (spine, speed) = measure(&preview);
    bench.place("Head", [0.0, 0.9, 0.0]);
    bench.change("Rider", |rider: &mut Rider| rider.tuning.board.push_acceleration = 2.0);
    preview.follow(Path::new(RIDER), &bench.scene.graph).expect("it can still ride");
    let after = measure(&preview);
    assert!(
        preview.move_name() == "Push"
            && after.0 > spine + 0.25
            && (1.0..speed / 2.0).contains(&after.1)
    );
}

#[test]
fn the_preview_is_scrubbed_to_the_pose_that_playing_reaches() {
    let bench = Workbench::open(RIDER);
    let mut preview = RiderPreview::new(Path::new(RIDER), &bench.scene.graph).expect("it can ride");
    (0..310).for_each(|_| preview.step());
    let head = preview.ride().pose().head.position;
    preview.seek(20);
    assert_eq!(preview.move_name(), "Stand");
    preview.seek(310);
    assert_eq!((preview.move_name(), preview.ride().pose().head.position), ("Ollie", head));
}

#[test]
fn a_prefab_takes_a_character_and_is_fitted_to_it_in_one_step_that_undoes() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let (model, prefab) = (folder.path().join("hero.glb"), folder.path().join("hero.rgs"));
    let stubby = Character { leg: 0.4, head_radius: 0.3, ..Character::default() };
    std::fs::write(&model, stubby.gltf().glb()).expect("it is written");
    let mut bench = Workbench::open(RIDER);
    assert!(
        Adjust::fit_to_character(&bench.scene.graph).is_err_and(|why| why.contains("Character"))
    );

    let character = load_model(&model, library().resources());
    let meta = format!("(resource_id: \"{}\")", character.resource_uuid());
    std::fs::write(folder.path().join("hero.glb.meta"), meta).expect("it is written");
    bench.change("Rider", |rider: &mut Rider| *rider.character = Some(character));
    let fit = Adjust::fit_to_character(&bench.scene.graph).expect("it has a character");
    // With one side selected, which the other follows in any other command.
    bench.select(&["Shoulder L"]);
    bench.undoably(|bench| bench.run_and_follow(fit, Default::default()));
    bench.save(&prefab);
    let [direct, fitted] = [&model, &prefab].map(|rider| {
        let options = Options { rider: Some(rider.clone()), ..Options::default() };
        play(&library(), Path::new("park"), &options, 30).ticks.remove(29)
    });
    for bone in ["head", "knee_l", "hand_l", "hand_r"] {
        assert!(vector(&direct["bones"][bone]).distance(vector(&fitted["bones"][bone])) < 1e-4);
    }

    std::fs::remove_file(&model).expect("it is removed");
    let faults = Level::open(&library(), &prefab).expect("it opens").faults();
    assert!(faults[0].to_string().contains("its character is missing"), "{faults:?}");
}
