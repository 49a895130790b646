use crate::player::Home;
use crate::vector;
use KeyCode::*;
use driftlight_game::app::Hover;
use driftlight_game::input::{Axis, Button, DeviceEvent, KeyCode};
use driftlight_game::{Options, Way};
use driftlight_sim::script;
use driftlight_tests::gltf::Gltf;
use driftlight_tests::xvfb::wait_for;
use driftlight_tests::{library, pilots, shipped_room};
use std::path::Path;

#[test]
fn the_keyboard_leads_from_the_title_to_a_room_and_back() {
    let home = Home::new();
    let mut player = home.title();
    assert_eq!(player.choose("Blob").choice(), ["Blob", "First strokes", "Par 10"]);
    assert_eq!(
        (player.tap(Enter).wait(1)["unpainted"].as_u64(), player.app.choice()),
        (Some(59), None)
    );
    assert_eq!(player.tap(Escape).choose("Title").choice()[..2], ["Driftlight", "Skate"]);
    assert!(player.tap(ArrowUp).tap(Enter).app.is_quitting());
}

#[test]
fn the_gamepad_s_stick_and_buttons_work_the_menus() {
    let home = Home::new();
    let mut player = home.title();
    for value in [0.0, -0.9, -1.0, -0.8, 0.0] {
        player.app.handle(DeviceEvent::PadAxis { pad: 0, axis: Axis::LeftStickY, value }, None);
    }
    assert_eq!(player.choice()[1], "Blob", "one tilt is one step");
    assert_eq!(player.press(Button::South).press(Button::DPadDown).choice()[1], "Corners");
    let started = player.press(Button::East).press(Button::South).wait(5);
    assert_eq!(started["state"], "ground", "the press that chose the park is not an ollie");
}

#[test]
fn the_mouse_selects_what_it_is_over_and_a_click_elsewhere_does_nothing() {
    let home = Home::new();
    let mut player = home.title();
    assert_eq!(player.click(None).choice()[0], "Driftlight");
    assert_eq!(player.click(Some(Hover { item: 1, across: 0.2 })).choice()[0], "Blob");
}

#[test]
fn a_value_s_arrows_go_their_own_ways_and_volumes_and_the_wheel_stop_at_their_ends() {
    let home = Home::new();
    let mut player = home.title();
    player.choose("Settings");
    let mut click = |across| player.click(Some(Hover { item: 0, across })).choice()[2].to_owned();
    assert_eq!([0.55, 0.55, 0.95].map(&mut click), ["50%", "40%", "50%"]);
    assert_eq!([0.55; 7].map(&mut click)[6], "0%");
    for (is_up, end) in [(false, "Back"), (true, "Music")] {
        (0..20).for_each(|_| _ = player.app.handle(DeviceEvent::Wheel { is_up }, None));
        assert_eq!(player.choice()[1], end);
    }
}

#[test]
fn a_player_who_is_still_riding_when_the_run_ends_does_not_work_the_results() {
    let home = Home::new();
    let mut player = home.play("park", Way::Run);
    player.hold(KeyW, 10);
    player.hold(KeyS, 7100);
    for _ in 0..20 {
        player.tap(KeyW).tap(Space).press(Button::South).wait(20);
    }
    assert_eq!(player.choice()[..2], ["0 points", "Again"]);
    player.wait(40);
    assert_eq!(player.tap(KeyS).choice()[1], "Trick book");
}

#[test]
fn esc_or_losing_the_focus_or_the_gamepad_pauses_and_leaves_nothing_held() {
    let key = DeviceEvent::Key { code: KeyW, down: true };
    let trigger = DeviceEvent::PadButton { pad: 1, button: Button::RightTrigger2, value: 1.0 };
    let escape = [true, false].map(|down| DeviceEvent::Key { code: Escape, down });
    for (push, interruption) in [
        (key, &[escape[0], escape[1], DeviceEvent::Key { code: KeyW, down: false }][..]),
        (key, &[DeviceEvent::FocusLost]),
        (trigger, &[DeviceEvent::PadUnplugged { pad: 1 }]),
    ] {
        let home = Home::new();
        let mut player = home.play("park", Way::Free);
        player.app.handle(push, None);
        let before = player.wait(30);
        interruption.iter().for_each(|event| _ = player.app.handle(*event, None));
        assert_eq!((&player.wait(30), player.choice()[0]), (&before, "Paused"));
        let after = player.tap(Escape).wait(60);
        assert_eq!(after["tick"], 89);
        assert!(vector(&after["vel"]).z < vector(&before["vel"]).z + 0.5, "{interruption:?}");
    }
}

#[test]
fn finishing_a_room_shows_its_time_and_offers_the_next() {
    let home = Home::new();
    home.write(
        "room.txt",
        script::write(
            pilots::blob::finish(shipped_room(&library(), "blob-1"), pilots::Hands::Steady)
                .expect("it is finished")
                .ticks,
        ),
    );
    let script = Some(home.path("room.txt"));
    let mut player = home.start(Path::new("blob-1"), Options { script, ..Options::default() });
    let seconds = player.wait(1000)["time"].as_f64().expect("it has a time");
    assert_eq!(player.choice()[..2], [format!("0:{seconds:05.2}").as_str(), "Next"]);
    assert!(!home.path("records.json").exists(), "a script sets no record");
    assert_eq!(player.tap(Enter).wait(1)["unpainted"], 68);
}

#[test]
fn the_tutorial_comes_first_once_and_can_be_skipped() {
    let home = Home::new();
    assert_eq!(
        home.title().choose("Skate").tap(Escape).choose("Skip the tutorial").choice()[1],
        "Free skate"
    );
    assert_eq!(home.title().choose("Skate").choice()[..2], ["Map", "Lantern Court"]);
}

#[test]
fn a_key_can_be_remapped_and_swaps_with_the_action_that_had_it() {
    let home = Home::new();
    let mut player = home.title();
    assert_eq!(
        player.choose("Settings > Controls > Ollie").tap(KeyW).choice()[1..],
        ["Ollie", "W  ·  South"]
    );
    assert_eq!(player.choose("Ollie").press(Button::LeftThumb).choice()[2], "W  ·  L3");
    assert_eq!(player.choose("Ollie").tap(Escape).choice()[2], "W  ·  L3");
    let robbing = player.choose("Left").press(Button::West);
    assert_eq!(robbing.select("Flip").choice()[2], "J  ·  West", "it has no button to swap");

    let mut player = home.play("park", Way::Free);
    assert!(vector(&player.hold(Space, 40)["vel"]).z > 2.0);
    assert_eq!(player.tap(KeyW).wait(5)["state"], "air");
    player.tap(Escape).choose("Settings > Controls > Reset these");
    assert_eq!(player.select("Ollie").choice()[2], "Space  ·  South");
}

#[test]
fn the_assists_keep_the_balance_and_forgive_a_landing() {
    let states = |assist: Option<&str>, key| {
        let home = Home::new();
        if let Some(assist) = assist {
            home.title().choose("Settings > Assists").choose(assist);
        }
        let mut player = home.play("park", Way::Free);
        player.hold(KeyW, 30);
        player.tap(Space).wait(3);
        player.key(key, true);
        (0..300).map(|_| player.wait(1)["state"].to_string()).collect::<String>()
    };
    for (assist, key) in [("Perfect balance", ShiftLeft), ("No bails", KeyK)] {
        assert!(states(None, key).contains("bail"), "{key:?}");
        assert!(!states(Some(assist), key).contains("bail"), "{assist}");
    }
}

#[test]
fn a_file_dropped_on_the_window_is_played_or_refused_by_name() {
    let home = Home::new();
    home.write("floor.GLB", Gltf::floor(20.0, 7.0).glb());
    home.write("notes.txt", "");
    let mut player = home.title();
    player.app.open_file(home.path("notes.txt"));
    wait_for("a refusal", || {
        (player.wait(1).is_object() && player.app.choice()?[0] == "Cannot play this").then_some(())
    });
    player.app.open_file(home.path("floor.GLB"));
    wait_for("the model to be played", || player.app.step().then_some(()));
    assert!((vector(&player.wait(1)["pos"]).y - 7.0).abs() < 0.02);
}

#[test]
fn the_title_s_backdrop_is_ridden_by_the_pilot_lap_after_lap() {
    let home = Home::new();
    let mut player = home.title();
    // The lap ends in the deep end, and takes under a minute.
    let depths: Vec<f64> = (0..110).map(|_| vector(&player.wait(60)["pos"]).y).collect();
    let visits = depths.chunks(55).filter(|lap| lap.iter().any(|depth| *depth < -1.5)).count();
    assert_eq!(visits, 2, "{depths:?}");
}

#[test]
fn a_level_loads_beside_the_frames_and_can_be_given_up() {
    let home = Home::new();
    let mut player = home.title();
    player.choose("Blob").key(Enter, true).key(Enter, false);
    assert!(player.app.run().graph().is_some(), "the backdrop rides on");
    assert_eq!(player.tap(Escape).choice()[0], "Driftlight");
    assert!(player.wait(5)["joints"].is_object());
}

#[test]
fn a_file_can_be_opened_from_the_title_without_dropping_it() {
    let home = Home::new();
    home.write("parks/Floor.GLB", Gltf::floor(20.0, 7.0).glb());
    home.write("parks/a note.txt", "");
    home.write("replays/.hidden.replay", "");
    let mut player = home.title();
    assert_eq!(
        player.choose("Open a file > Your replays > Up a folder").choice()[1..],
        ["replays", "Folder"]
    );
    assert_eq!(player.choose("parks").tap(ArrowDown).choice()[1..], ["Floor.GLB", "Model"]);
    assert!((vector(&player.tap(Enter).wait(1)["pos"]).y - 7.0).abs() < 0.02);
}

#[test]
fn the_ollie_key_never_dismisses_the_results_and_a_run_that_was_dismissed_can_still_be_watched() {
    let home = Home::new();
    let mut player = home.play("park", Way::Run);
    player.hold(KeyW, 100);
    player.tap(Escape).choose("End run").wait(300);
    assert_eq!(player.tap(Space).choice()[1], "Again");
    player.wait(300);
    assert_eq!(player.press(Button::South).wait(1)["tick"], 0);
    assert_eq!(player.tap(Escape).choose("Watch the run before").wait(1)["last"], 99.0);
    player.tap(Escape).choose("Save replay");
    assert!(home.path("replays/park-1.replay").exists());
}

#[test]
fn going_back_selects_the_way_in_and_the_results_do_not_go_round_to_quit() {
    let home = Home::new();
    assert_eq!(home.title().choose("Settings > Assists").tap(Escape).choice()[1], "Assists");
    let mut player = home.play("park", Way::Run);
    assert_eq!(player.tap(Escape).choose("End run").tap(KeyW).choice()[1], "Again");
}
