//! Settings and records that were edited by hand, or saved by another copy of the game.

use crate::player::{Home, Player};
use driftlight_game::input::KeyCode::{self, *};
use driftlight_game::{Options, Way};
use driftlight_sim::skate::feature::{Beacon, Feature, Gate};
use driftlight_tests::gltf::Gltf;
use serde_json::json;
use std::fs::File;
use std::time::{Duration, SystemTime};

fn home_with(kind: &str, entries: &str) -> Home {
    let home = Home::new();
    let text = format!("{{\n\"format\": \"driftlight-{kind}\",\n\"version\": 1,\n{entries}\n}}");
    home.write(&format!("{kind}.json"), text);
    home
}

fn shown<const COUNT: usize>(player: &mut Player, labels: [&str; COUNT]) -> [String; COUNT] {
    labels.map(|label| player.select(label).choice()[2].to_owned())
}

#[test]
fn names_match_in_any_letter_case() {
    let home = home_with(
        "settings",
        r#""rider": "BOULDER", "Quality": "Low", "goofy": True, "music": "40",
           "Controls": {"keys": {"Skate.Ollie": "keyx"}, "buttons": {"skate.ollie": "padwest", "skate.flip": "PADSOUTH"}}"#,
    );
    let mut player = home.title();
    assert_eq!(
        (player.notices(), shown(&mut player, ["Rider"])),
        (Vec::new(), ["Boulder".to_owned()])
    );
    assert_eq!(
        shown(player.choose("Settings"), ["Quality", "Stance", "Music"]),
        ["Low", "Goofy", "40%"]
    );
    assert_eq!(shown(player.choose("Controls"), ["Ollie"]), ["X  ·  West"]);

    let boulder = Options { rider: Some("boulder".into()), goofy: true, ..Options::default() };
    let expected = Home::new().start("park".as_ref(), boulder).wait(1);
    assert_eq!(home.play("park", Way::Free).wait(1)["joints"], expected["joints"]);
}

#[test]
fn a_level_and_a_goal_match_in_any_letter_case() {
    let home = home_with(
        "records",
        r#""tutorial_seen": true, "scores": {"Park": 3475}, "goals": {"PARK": ["score 2,000"]}"#,
    );
    let mut player = home.title();
    assert_eq!(shown(player.choose("Skate > Old Islands"), ["Two-minute run"]), ["3,475"]);
    let has_one_lit = |player: &Player| {
        player.texts([1280, 720]).iter().any(|(text, _)| text == "1 of 10 beacons lit")
    };
    assert!(has_one_lit(&player) && has_one_lit(player.choose("Free skate").tap(Escape)));
}

#[test]
fn one_bad_setting_costs_only_itself_is_named_and_stays_in_the_file() {
    for (entry, named) in [
        (r#""quality": "ultra""#, "`quality` is \"ultra\""),
        (r#""quality": ultra"#, "`quality` is \"ultra\""),
        (r#""effects": 4o"#, "`effects` is \"4o\""),
        (r#""effects": "#, "`effects` is \"\""),
        (r#""effects": -3"#, "`effects` is -3, and is not used: it should be a whole number"),
        (r#""effects": 12,500"#, "`effects` is \"12,500\""),
        (r#""controls": {"keys": {"skate.flip": "KeyK"}}"#, "`skate.grab` has no key"),
        (r#""controls": {"keys": {"skate.flip": "KeyX", "skate.ollie": "KeyX"}}"#, "the same key"),
        (r#""controls": {"keys": {"skate.ollie": "Escape"}}"#, "cannot have Escape as its key"),
        (r#""controls": {"keys": {"skate.ollie": "PadSouth"}}"#, "cannot have PadSouth as its key"),
        (r#""effects": 300"#, "`effects` is 300"),
        (r#""goofy": [1]"#, "`goofy` is [1]"),
        (r#""rider": "nobody""#, "`rider` is \"nobody\""),
        (r#""controls": {"keys": {"skate.flip": "Banana"}}"#, "`controls.keys.skate.flip`"),
        (r#""controls": {"keys": {"skate.olie": "KeyX"}}"#, "`skate.olie`"),
        (r#""musik": {"left": 1}"#, "`musik`"),
    ] {
        let home = home_with("settings", &format!("\"music\": 20,\n{entry},\n\"no_shake\": true"));
        let mut player = home.title();
        assert_eq!(player.choose("Settings > Music").choice()[2], "30%", "{entry}");
        let told = player.notices();
        assert!(
            told.len() == 1 && told[0].contains("settings.json") && told[0].contains(named),
            "{entry}: {told:?}"
        );
        assert_eq!(home.json("settings.json")["no_shake"], true);
        assert_eq!(home.title().notices(), told, "it is still there to be mended");
    }
}

#[test]
fn deleting_a_record_by_hand_may_leave_a_comma_and_a_bad_one_costs_only_itself() {
    let home = home_with(
        "records",
        r#""best_scores": {"park": 3475, }, // gone
           "best_times": {"blob-1": 9.25, "blob-2": "fast", "blob-3": -1}, "goals": {"park": ["Score 2,000", 7]},
           "medals": {"park": "gold"},"#,
    );
    let mut player = home.title();
    assert_eq!(player.notices().len(), 4);
    assert_eq!(
        shown(player.choose("Blob"), ["First strokes", "Corners"]),
        ["0:09.25  ·  Par 10", "Par 20"]
    );
    player.choose("Back > Skate").tap(Escape).choose("Skip the tutorial");
    let saved = home.json("records.json");
    assert_eq!(
        [
            &saved["tutorial_seen"],
            &saved["best_scores"],
            &saved["medals"],
            &saved["goals"]["park"][0]
        ],
        [&json!(true), &json!({"park": 3475}), &json!({"park": "gold"}), &json!("Score 2,000")]
    );
}

#[test]
fn two_copies_of_the_game_keep_each_other_s_settings() {
    let home = Home::new();
    let (mut first, mut second) = (home.title(), home.title());
    first.choose("Settings > Music > Controls > Ollie").tap(KeyX);
    second.choose("Settings > Sound effects > Controls > Flip").tap(KeyV);
    first.choose("Back > Stance");
    let saved = home.json("settings.json");
    assert_eq!(
        [&saved["music"], &saved["effects"], &saved["goofy"], &saved["controls"]["keys"]],
        [
            &json!(70),
            &json!(90),
            &json!(true),
            &json!({"skate.ollie": "KeyX", "skate.flip": "KeyV"})
        ]
    );
}

#[test]
fn a_slower_finish_in_another_copy_leaves_the_best_ghost() {
    let home = Home::new();
    let level = home.park_with(vec![
        (-2.0, Feature::Gate(Gate::default())),
        (9.0, Feature::Beacon(Beacon::default())),
    ]);
    let (mut quick, mut slow) = (home.play(&level, Way::Trial), home.play(&level, Way::Trial));
    let ghosts = || -> Vec<Vec<u8>> {
        let files = home.path("ghosts").read_dir().expect("a ghost is saved").flatten();
        files.map(|file| std::fs::read(file.path()).expect("it is read")).collect()
    };
    quick.hold(KeyW, 200);
    let best = (ghosts(), home.read("records.json"));
    slow.hold(KeyW, 15);
    slow.wait(60);
    assert_eq!(slow.hold(KeyCode::KeyW, 200)["finished"], true);
    assert!((ghosts(), home.read("records.json")) == best);
}

#[test]
fn a_scaled_model_has_records_of_its_own_and_a_ride_that_has_none_says_so() {
    let home = Home::new();
    home.write("floor.glb", Gltf::floor(20.0, 0.0).glb());
    let options = Options { scale: Some(2.0), way: Way::Run, ..Options::default() };
    let mut player = home.start(&home.path("floor.glb"), options.clone());
    player.hold(KeyW, 30);
    player.tap(KeyJ).wait(150);
    player.tap(Escape).choose("End run");
    let name = home.path("floor.glb at 2");
    assert!(home.json("records.json")["scores"][&*name.to_string_lossy()].as_u64() > Some(0));
    let mut hurried = home.start(&home.path("floor.glb"), Options { speed: Some(1.0), ..options });
    assert_eq!(hurried.notices(), ["A ride with --speed sets no records."]);
}

#[test]
fn what_a_killed_save_left_is_cleared_and_nothing_else_is() {
    let home = Home::new();
    let old = [
        ".settings.json.Ab3dE9",
        "replays/.park-1.replay.000zzz",
        ".notes.txt.Ab3dE9",
        "records.json.backup",
    ];
    for name in old {
        home.write(name, "{");
        let file = File::options().write(true).open(home.path(name)).expect("it opens");
        file.set_modified(SystemTime::now() - Duration::from_secs(60)).expect("it is dated");
    }
    home.write(".records.json.Being1", "{");
    home.title();
    assert_eq!(old.map(|name| home.path(name).exists()), [false, false, true, true]);
    assert!(home.path(".records.json.Being1").exists(), "another copy may be writing it");
}

#[test]
fn a_stray_comma_anywhere_or_a_missing_header_costs_nothing() {
    for text in [r#"{"music": 20,, "rider": "boulder"}"#, r#"{, "music": 20, "rider": "boulder"},"#]
    {
        let home = Home::new();
        home.write("settings.json", text);
        let mut player = home.title();
        assert_eq!(
            (player.notices(), shown(&mut player, ["Rider"])),
            (Vec::new(), ["Boulder".to_owned()]),
            "{text}"
        );
        assert_eq!(shown(player.choose("Settings"), ["Music"]), ["20%"]);
    }
}
