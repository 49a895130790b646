//! The controls, the teaching and the records round the linking moves and the score.

use crate::player::{Home, Player};
use crate::vector;
use driftlight_game::input::KeyCode::{self, *};
use driftlight_game::input::{Button, DeviceEvent};
use driftlight_game::{Options, Way};
use driftlight_sim::skate::feature::{Beacon, Feature, Gate};
use serde_json::{Value, json};
use std::path::Path;

/// The names of the tricks that end in the next two seconds.
fn tricks(player: &mut Player) -> Vec<String> {
    let events = (0..120).flat_map(|_| player.wait(1)["events"].as_array().cloned()).flatten();
    events.filter_map(|event| Some(event["name"].as_str()?.to_owned())).collect()
}

fn ollie(player: &mut Player) {
    player.hold(Space, 25);
    player.wait(2);
}

fn trigger(button: Button, value: f32) -> DeviceEvent {
    DeviceEvent::PadButton { pad: 0, button, value }
}

/// On the way to the park's vert wall.
fn at_the_vert_wall(home: &Home) -> Player {
    let spawn = Some(vec![0.0, 4.0, 78.0]);
    home.start(Path::new("park"), Options { spawn, speed: Some(13.0), ..Options::default() })
}

#[test]
fn holding_push_changes_no_trick_and_a_fresh_tap_means_forward() {
    let cases: [(KeyCode, &str, &str); 3] = [
        (KeyJ, "Kickflip", "Impossible"),
        (KeyK, "Indy", "Nose Grab"),
        (ShiftLeft, "Manual", "Nose Manual"),
    ];
    for (button, plain, forward) in cases {
        // Whether it is tapped afresh, and whether it is down as the button is pressed.
        for (is_fresh, is_down) in [(false, true), (true, true), (true, false)] {
            let home = Home::new();
            let mut player = home.play("park", Way::Free);
            player.key(KeyW, true).wait(40);
            if button != ShiftLeft {
                ollie(&mut player);
            }
            if is_fresh {
                player.key(KeyW, false).wait(1);
                player.key(KeyW, true).wait(2);
            }
            player.key(KeyW, is_down).wait(1);
            player.hold(button, 16);
            assert_eq!(tricks(&mut player), [if is_fresh { forward } else { plain }]);
        }
    }
}

#[test]
fn a_push_key_that_stays_down_does_not_tip_a_manual() {
    let [kept, let_go] = [true, false].map(|is_down| {
        let home = Home::new();
        let mut player = home.play("park", Way::Free);
        player.key(KeyW, true).wait(60);
        player.key(ShiftLeft, true).wait(1);
        player.key(KeyW, is_down).wait(40)["balance"].as_f64().expect("it is in a manual")
    });
    assert_eq!(kept, let_go);
}

#[test]
fn a_gamepads_brake_transfers_only_if_it_goes_down_in_the_air() {
    let ends_on_the_deck = |press: fn(&mut Player), wanted: fn(&Value) -> bool| {
        let home = Home::new();
        let mut player = at_the_vert_wall(&home);
        assert!((0..200).any(|_| wanted(&player.wait(1))));
        press(&mut player);
        let furthest = (0..90).map(|_| vector(&player.wait(1)["pos"]).z).fold(0.0, f64::max);
        furthest > 87.2
    };
    let brake = |player: &mut Player| _ = player.send(trigger(Button::LeftTrigger2, 1.0));
    let in_air = |tick: &Value| tick["state"] == "air";
    assert!(ends_on_the_deck(|player| _ = player.key(KeyU, true), in_air));
    assert!(ends_on_the_deck(brake, in_air));
    assert!(!ends_on_the_deck(|player| _ = player.key(KeyS, true), in_air));
    assert!(!ends_on_the_deck(brake, |tick| vector(&tick["pos"]).z > 82.0));
}

#[test]
fn the_trick_book_plays_a_trick_names_its_input_and_ticks_off_what_is_landed() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    player.tap(KeyJ);
    assert_eq!(tricks(&mut player), ["Kickflip"]);
    let left = player.wait(0);

    player.tap(Escape).choose("Trick book").select("Hardflip");
    assert_eq!(tricks(&mut player), ["Hardflip"]);
    assert!(["1 of 48 landed", "Space", "Tap"].iter().all(|words| player.sees(words)));
    player.press(Button::DPadDown);
    assert!(["LB", "Left stick", "Right", "West"].iter().all(|words| player.sees(words)));

    assert_eq!(player.tap(Escape).wait(1), left);
    assert_eq!(player.choice()[..2], ["Paused", "Trick book"]);
    assert_eq!(home.json("records.json")["tricks"], json!(["Kickflip"]));
}

#[test]
fn a_tip_comes_when_it_is_of_use_and_only_once() {
    let home = Home::new();
    for is_first_visit in [true, false] {
        let mut player = home.play("park", Way::Free);
        for flips in 1..=3 {
            player.tap(KeyJ).wait(100);
            assert_eq!(player.sees("Hold a direction"), is_first_visit && flips == 3);
        }
    }
}

#[test]
fn goals_met_by_the_old_scoring_stay_met_and_its_best_is_shown_apart() {
    let home = Home::new();
    let old = json!({"tutorial_seen": true, "best_scores": {"park": 31_000}, "goals": {"park": ["Score 2,000", "Score 25,000"]}});
    home.write("records.json", old.to_string());
    let mut player = home.title();
    player.choose("Skate > Old Islands");
    assert!(player.sees("2 of 10 beacons lit") && player.sees("old scoring: 31,000"));

    player.choose("Two-minute run").tap(KeyJ).wait(120);
    player.tap(Escape).choose("End run");
    assert!(player.sees("Your best yet!"));
    let records = home.json("records.json");
    assert_eq!(records["best_scores"], old["best_scores"]);
    assert!((1..100).contains(&records["scores"]["park"].as_u64().expect("it is kept")));
}

#[test]
fn a_new_beacon_and_a_new_gates_post_are_solid_and_the_parks_are_not() {
    let stumbles = |level: &Path, [x, z]: [f64; 2]| {
        let options =
            Options { spawn: Some(vec![x, 0.0, z]), speed: Some(7.0), ..Options::default() };
        let home = Home::new();
        let mut player = home.start(level, options);
        (0..60).any(|_| player.wait(1)["events"].to_string().contains("stumble"))
    };
    let home = Home::new();
    let beacon = home.park_with(vec![(-6.0, Feature::Beacon(Beacon::default()))]);
    assert!(stumbles(&beacon, [0.0, -10.0]));
    let gate = home
        .park_with(vec![(-6.0, Feature::Gate(Gate { order: 1, radius: 2.0, ..Gate::default() }))]);
    assert!(stumbles(&gate, [2.0, -10.0]) && !stumbles(&gate, [0.0, -10.0]));
    assert!(!stumbles(Path::new("park"), [4.8, -19.0]));
}
