//! Settings, records and ghosts on disk, and what may happen to them there.

use crate::player::{Home, Player};
use driftlight_game::Way;
use driftlight_game::input::KeyCode;
use driftlight_tests::checkout;
use driftlight_tests::xvfb::{Running, wait_for};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Given this, a test is the game in another process, and its value is the player's folder.
const AS_GAME: &str = "DRIFTLIGHT_TEST_HOME";

/// The files in `tests/samples` are as released versions wrote them, and are never edited.
pub fn sample(name: &str) -> Vec<u8> {
    std::fs::read(checkout().join("tests/samples").join(name)).expect("the sample is there")
}

fn music(player: &mut Player) -> String {
    player.choose("Settings").select("Music").choice()[2].to_owned()
}

fn notice(player: &mut Player) -> String {
    player.wait(1);
    player.app.notice().unwrap_or_default().to_owned()
}

/// Runs one of these tests as the game, after a line of shell.
fn as_game(test: &str, home: &Home, preparation: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{preparation} exec \"$0\" --exact saves::{test}")]);
    command.arg(std::env::current_exe().expect("the tests are a file"));
    command.env(AS_GAME, home.path("")).stdout(Stdio::piped());
    command
}

#[test]
fn the_samples_of_version_1_open_whole() {
    let home = Home::new();
    for name in ["settings.json", "records.json", "ghosts/park.json"] {
        home.write(name, sample(&format!("1/{name}")));
    }
    let mut player = home.title();
    assert_eq!(player.select("Rider").choice()[2], "Boulder");
    assert_eq!(player.choose("Blob").select("First strokes").choice()[2], "0:14.25  ·  Par 10");
    let page = player.choose("Back > Skate > Old Islands").texts([1280, 720]);
    assert!(page.iter().any(|(text, _)| text == "Best run by the old scoring: 12,500"));
    assert_eq!(notice(player.choose("Time trial")), "", "the ghost is read");
    assert_eq!(
        player.tap(KeyCode::Escape).choose("Settings > Controls").select("Ollie").choice()[2],
        "X  ·  L3"
    );

    // Saving writes back everything that was read.
    player.choose("Back > Stance > Stance > Back > Ways to skate > Tutorial");
    player.tap(KeyCode::Escape).choose("Skip the tutorial");
    for name in ["settings.json", "records.json"] {
        let stored: serde_json::Value =
            serde_json::from_slice(&sample(&format!("1/{name}"))).expect("it is JSON");
        for (key, value) in
            stored.as_object().into_iter().flatten().filter(|(key, _)| *key != "version")
        {
            assert_eq!(&home.json(name)[key], value, "{name}: {key}");
        }
    }
}

#[test]
fn a_file_edited_by_hand_opens_in_any_encoding_and_with_keys_left_out() {
    let text =
        "\u{feff}{\r\n\"version\": 1, \"music\": 20,\r\n\"format\": \"driftlight-settings\"}\r\n";
    for bytes in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let home = Home::new();
        home.write("settings.json", bytes);
        assert_eq!(music(&mut home.title()), "20%");
    }
}

#[test]
fn each_damaged_file_is_set_aside_with_a_message_and_never_overwritten() {
    let home = Home::new();
    let damaged = ["", "{\"format\": \"driftlight-settings\", \"vers", "[1, 2]"];
    let causes = ["damaged", "damaged", "not a driftlight-settings file"];
    for ((number, text), cause) in (1..).zip(damaged).zip(causes) {
        home.write("settings.json", text);
        let mut player = home.title();
        let told = notice(&mut player);
        assert!(
            told.contains(&format!("settings.json: it is {cause}"))
                && told.contains(&format!("damaged-{number}")),
            "{told}"
        );
        player.choose("Settings > Music");
        assert_eq!(home.json("settings.json")["music"], 70);
    }
    assert_eq!(
        [1, 2, 3].map(|number| home.read(&format!("settings.damaged-{number}.json"))),
        damaged
    );

    home.write("ghosts/park.json", &sample("1/ghosts/park.json")[..200]);
    assert!(notice(&mut home.play("park", Way::Trial)).contains("park.json: it is damaged"));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let (home, newer) =
        (Home::new(), r#"{"format": "driftlight-settings", "version": 2, "music": {"left": 1}}"#);
    home.write("settings.json", newer);
    let mut player = home.title();
    assert!(notice(&mut player).contains("from a newer version"));
    assert_eq!(player.choose("Settings > Music").choice()[2], "70%");
    assert_eq!(home.read("settings.json"), newer);
}

#[test]
fn two_copies_of_the_game_keep_each_other_s_records() {
    let home = Home::new();
    let mut earlier = home.title();
    home.write("records.json", sample("1/records.json"));
    earlier.choose("Skate").tap(KeyCode::Escape).choose("Skip the tutorial");
    assert_eq!(home.json("records.json")["best_scores"]["park"], 12_500);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let home = Home::new();
    // Permissions would not stop root.
    home.write("file", "");
    let mut player = Player::at_title(&home.path("file/folder"));
    assert_eq!(player.choose("Settings > Music").choice()[2], "70%");
    assert!(notice(&mut player).contains("settings.json"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_nothing_that_was_saved_before() {
    if let Some(home) = std::env::var_os(AS_GAME) {
        let told = notice(Player::at_title(Path::new(&home)).choose("Settings > Music"));
        return assert!(told.contains("could not be saved"), "{told}");
    }
    let home = Home::new();
    home.title().choose("Settings > Music");
    let before = home.read("settings.json");
    let game = as_game(
        "a_full_disk_loses_nothing_that_was_saved_before",
        &home,
        "trap '' XFSZ; ulimit -f 0;",
    )
    .output();
    let report = String::from_utf8_lossy(&game.expect("it runs").stdout).into_owned();
    assert!(report.contains("1 passed"), "{report}");
    assert_eq!(
        (home.read("settings.json"), home.path("").read_dir().expect("it is there").count()),
        (before, 1)
    );
}

#[cfg(unix)]
#[test]
fn killing_the_game_while_it_saves_leaves_a_whole_file() {
    if let Some(home) = std::env::var_os(AS_GAME) {
        let mut player = Player::at_title(Path::new(&home));
        player.choose("Settings");
        loop {
            player.choose("Music");
        }
    }
    for delay in 0..5 {
        let home = Home::new();
        let game =
            as_game("killing_the_game_while_it_saves_leaves_a_whole_file", &home, "").spawn();
        let game = Running(game.expect("it runs"));
        wait_for("a save", || home.path("settings.json").exists().then_some(()));
        // A kill leaves what a reader would see at that moment.
        (0..2000).for_each(|_| assert!(home.json("settings.json")["music"].is_u64()));
        std::thread::sleep(Duration::from_micros(700 * delay));
        drop(game);
        assert_eq!(notice(&mut home.title()), "");
    }
}
