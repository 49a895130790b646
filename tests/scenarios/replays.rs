use crate::player::{Home, Player};
use crate::saves::sample;
use crate::vector;
use KeyCode::*;

use driftlight_game::input::KeyCode;
use driftlight_game::saves::Saves;
use driftlight_game::skate::Replay;
use driftlight_game::{Level, Options, Run, Way};
use driftlight_sim::skate::Snapshot;
use driftlight_sim::skate::feature::{Beacon, Feature, Goal};
use driftlight_tests::library;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use std::path::Path;

const SAVED: &str = "replays/park-1.replay";

/// Rides for two seconds, opens the replay and saves it. Returns the ride's last tick too.
fn record(home: &Home, options: Options) -> (Player, Value) {
    let mut player = home.start(Path::new("park"), options);
    player.hold(KeyW, 100);
    let last = player.tap(Space).wait(20);
    player.tap(Escape).choose("Watch replay").tap(Escape).choose("Save replay > Resume");
    (player, last)
}

fn last_snapshot(home: &Home) -> Snapshot {
    Replay::open(&home.path(SAVED)).expect("it opens").snapshots().last().expect("it has ticks")
}

#[test]
fn a_replay_plays_pauses_scrubs_slows_and_orbits_and_the_ride_waits_for_it() {
    let home = Home::new();
    let (mut player, last) = record(&home, Options::default());
    let at = |line: Value| line["at"].as_f64().expect("it is a replay");
    assert_eq!(at(player.wait(50)), 50.0);
    assert!((at(player.tap(KeyJ).wait(10)) - 54.0).abs() < 1e-9);
    assert!((at(player.tap(Space).wait(30)) - 54.0).abs() < 1e-9);
    assert_eq!([KeyA, KeyD].map(|key| at(player.hold(key, 200))), [0.0, 119.0]);
    assert!(player.hold(ArrowRight, 30)["orbit"][0].as_f64() > Some(1.0));
    assert_eq!(player.tap(Escape).choose("Leave replay").wait(1), last);
}

#[test]
fn a_saved_replay_holds_the_inputs_and_a_path_that_outlasts_retuning() {
    let (home, tuning) = (Home::new(), vec![("board.gravity".to_owned(), 5.0)]);
    let (_, last) = record(&home, Options { tuning: tuning.clone(), ..Options::default() });
    let replay = Replay::open(&home.path(SAVED)).expect("it opens");
    assert!(last_snapshot(&home).pose.deck.position.distance(vector(&last["deck"]["pos"])) < 1e-3);
    let mut player = home.title();
    player.app.open_file(home.path(SAVED));
    assert_eq!(player.wait(1)["last"], 119.0);

    home.write("inputs.txt", replay.inputs());
    let again = |tuning| {
        let options =
            Options { script: Some(home.path("inputs.txt")), tuning, ..Options::default() };
        let run =
            Level::open(&library(), Path::new("park")).and_then(|level| level.start(&options));
        crate::advance(&mut run.expect("it starts"), &mut Default::default(), 120)
    };
    assert_eq!(again(tuning), last);
    assert_ne!(again(Vec::new())["pos"], last["pos"]);
}

#[test]
fn a_replay_skips_the_wait_before_the_first_push() {
    let home = Home::new();
    let mut player = home.start(Path::new("park"), Options::default());
    player.wait(300);
    player.hold(KeyW, 100);
    let at = player.tap(Escape).choose("Watch replay").wait(1)["at"].as_f64();
    assert!(Some(250.0) < at && at < Some(300.0), "{at:?}");
}

#[test]
fn a_saved_replay_is_found_by_its_name_alone() {
    let home = Home::new();
    record(&home, Options::default());
    let saves = Saves::in_folders(&home.path(""), &home.path(""));
    assert_eq!(saves.find_replay("park-1.replay".into()), home.path(SAVED));
    assert_eq!(saves.find_replay("park-2.replay".into()), Path::new("park-2.replay"));
}

#[test]
fn saving_again_does_not_overwrite() {
    let home = Home::new();
    record(&home, Options::default()).0.tap(Escape).choose("Save replay");
    let [first, second] =
        [SAVED, "replays/park-2.replay"].map(|name| std::fs::read(home.path(name)).expect(name));
    assert_eq!(first, second);
}

#[test]
fn the_sample_of_version_1_plays_and_its_rows_mean_what_they_did() {
    let home = Home::new();
    home.write(SAVED, sample("1/park-1.replay"));
    let mut viewer = Replay::open(&home.path(SAVED))
        .and_then(|replay| replay.watch(&library()))
        .expect("it plays");
    assert_eq!(crate::advance(&mut viewer, &mut Default::default(), 5)["at"], 5.0);
    let Snapshot { pose, view, velocity, .. } = last_snapshot(&home);
    assert!(pose.deck.position.distance([0.0, 0.1, -21.0].into()) < 0.3, "{}", pose.deck.position);
    assert!((1.2..1.7).contains(&pose.head.position.y) && (5.5..6.0).contains(&velocity.z));
    assert!((0.9..1.4).contains(&view.field_of_view) && view.position.z < -23.0);
}

#[test]
fn a_damaged_replay_is_refused_by_name_or_plays_and_never_panics() {
    let (home, whole, library) = (Home::new(), sample("1/park-1.replay"), library());
    let (mut random, mut refused) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for case in 0..120 {
        let mut bytes = whole.clone();
        let place = random.random_range(0..if case % 8 == 0 { bytes.len() } else { 280 });
        match case % 3 {
            0 => bytes.truncate(place),
            _ => bytes[place] = b"9/\"z-{"[random.random_range(0..6)],
        }
        home.write(SAVED, bytes);
        match Replay::open(&home.path(SAVED)).and_then(|replay| replay.watch(&library)) {
            Ok(mut run) => _ = crate::advance(&mut run, &mut Default::default(), 30),
            Err(error) => {
                assert!(error.to_string().contains("park-1.replay"), "{error}");
                refused += 1;
            }
        }
    }
    assert!(refused > 60, "{refused}");
}

/// Opens the pause menu's replay, and saves it.
fn save(player: &mut Player) {
    player.tap(Escape).choose("Watch replay").tap(Escape).choose("Save replay");
}

fn size_of_file(path: &Path) -> u64 {
    path.metadata().expect("it is saved").len()
}

#[test]
fn three_minutes_of_wild_riding_take_under_two_megabytes() {
    let (home, mut random) = (Home::new(), Xoshiro256PlusPlus::seed_from_u64(2));
    let mut player = home.start(Path::new("park"), Options::default());
    player.key(KeyW, true);
    for _ in 0..11_000 / 20 {
        let key = [KeyA, KeyD, Space, KeyJ, KeyK, KeyL, ShiftLeft][random.random_range(0..7)];
        player.hold(key, 20);
    }
    save(&mut player);
    assert_eq!(Replay::open(&home.path(SAVED)).expect("it opens").snapshots().count(), 10_800);
    assert!(size_of_file(&home.path(SAVED)) < 2_000_000, "{}", size_of_file(&home.path(SAVED)));
}

#[test]
fn collectables_that_are_left_alone_add_nothing_to_a_replay() {
    let size_with = |count: usize| {
        let home = Home::new();
        let mut player =
            home.play(home.park_with(vec![(12.0, Feature::Collectable); count]), Way::Free);
        player.hold(KeyW, 60);
        save(&mut player);
        size_of_file(&home.path("replays/mine-1.replay"))
    };
    assert!(size_with(5000) < size_with(1) + 100);
}

#[test]
fn a_ride_is_saved_after_its_level_is_deleted_and_plays_with_the_level_beside_it() {
    let (home, friend) = (Home::new(), Home::new());
    let level = home.park_with(Vec::new());
    let mut player = home.play(&level, Way::Free);
    player.hold(KeyW, 60);
    let scene = home.read("mine.rgs");
    std::fs::remove_file(level).expect("it is deleted");
    save(&mut player);
    std::fs::rename(home.path("replays/mine-1.replay"), friend.path("sent.replay"))
        .expect("it is sent");

    let watch =
        || Replay::open(&friend.path("sent.replay")).and_then(|replay| replay.watch(&library()));
    let refusal = watch().err().expect("the level is missing").to_string();
    assert!(
        refusal.contains("sent.replay") && refusal.contains("put mine.rgs beside"),
        "{refusal}"
    );
    friend.write("Mine.rgs", scene);
    home.write("mine.rgs", "a later export, which is not what was ridden");
    assert_eq!(
        crate::advance(&mut watch().expect("it plays"), &mut Default::default(), 1)["last"],
        59.0
    );
}

#[test]
fn a_replay_lights_each_beacon_when_it_was_lit() {
    let home = Home::new();
    let beacon = Beacon { goal: Goal::Collectables, ..Beacon::default() };
    let level = home.park_with(vec![(-2.0, Feature::Collectable), (14.0, Feature::Beacon(beacon))]);
    let mut player = home.play(level, Way::Free);
    player.key(KeyW, true);
    let met = (0..200)
        .position(|_| player.wait(1)["events"].to_string().contains("goal"))
        .expect("it is met");
    player.key(KeyW, false).wait(20);
    save(&mut player);
    let mut viewer = home.title();
    viewer.app.open_file(home.path("replays/mine-1.replay"));
    let lit = [met as u32 - 1, 1].map(|ticks| viewer.wait(ticks)["lit"].clone());
    assert_eq!(lit, [0, 1]);
}

#[test]
fn the_sample_of_version_2_plays_with_the_nodes_that_moved() {
    let home = Home::new();
    home.write(SAVED, sample("2/park-1.replay"));
    let replay = Replay::open(&home.path(SAVED)).expect("it opens");
    let Snapshot { pose, velocity, .. } = last_snapshot(&home);
    assert!((1.0..2.5).contains(&pose.head.position.y) && velocity.length() > 2.0);
    let mut viewer = replay.watch(&library()).expect("it plays");
    let places = |run: &Run| {
        run.graph()
            .into_iter()
            .flat_map(|graph| graph.linear_iter())
            .filter(|node| node.name().starts_with("Cone"))
            .map(|node| node.global_position())
            .collect::<Vec<_>>()
    };
    let before = places(&viewer);
    crate::advance(&mut viewer, &mut Default::default(), 100);
    assert_ne!(places(&viewer), before, "a cone was hit");
}
