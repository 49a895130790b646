//! A player's text is shown as it was written, in the room that there is for it.

use crate::player::{Home, Player};
use driftlight_game::blob::BlobRoom;
use driftlight_game::input::{Button, DeviceEvent, KeyCode};
use driftlight_game::skate::ParkFeature;
use driftlight_sim::skate::feature::{Beacon, Feature, Gap, Goal, Portal};
use driftlight_tests::stock::{Draft, at};
use fyrox::graph::SceneGraph;
use fyrox::scene::node::Node;

fn feature(name: &str, feature: Feature) -> Node {
    Node::new(ParkFeature::new(at(name, [8.0, 0.0, 8.0]).build_base(), feature))
}

/// Each is met by one trick.
fn park_of_goals(names: impl IntoIterator<Item = String>) -> Draft {
    let beacon = Feature::Beacon(Beacon { goal: Goal::Combo, amount: 1, ..Beacon::default() });
    names.into_iter().fold(Draft::park(), |draft, name| draft.with(feature(&name, beacon.clone())))
}

fn room(title: &str, advice: &str) -> Draft {
    let mut draft = Draft::of("data/scenes/blob-1.rgs");
    let room = draft.0.graph.linear_iter_mut().find_map(|node| node.cast_mut::<BlobRoom>());
    let room = room.expect("it has a room");
    (room.title, room.advice) = (title.to_owned(), advice.to_owned());
    draft
}

#[track_caller]
fn assert_tidy(player: &Player) {
    for size in [[1280, 720], [640, 360], [720, 1280], [2560, 1080]] {
        let texts = player.texts(size);
        for (index, (text, bounds)) in texts.iter().enumerate() {
            let (low, high) = (bounds.left_top_corner(), bounds.right_bottom_corner());
            let is_on_screen =
                low.min() >= 0.0 && high.x <= size[0] as f32 && high.y <= size[1] as f32;
            assert!(is_on_screen, "at {size:?}, `{text}` is at {bounds:?}");
            let under = texts[..index].iter().find(|(_, other)| other.intersects(*bounds));
            assert!(under.is_none(), "at {size:?}, `{text}` overprints {under:?}");
        }
    }
}

#[test]
fn every_goal_met_at_once_is_announced_exactly_as_it_is_named() {
    let names =
        ["Land {ollie} in {curly} bowl", "[b]Two[/b] {", "Три", "Four", "Five"].map(str::to_owned);
    let mut player = Home::new().start_level(park_of_goals(names.clone()).level());
    player.hold(KeyCode::KeyW, 20);
    player.tap(KeyCode::KeyJ);
    let mut seen = Vec::new();
    for _ in 0..8 {
        player.wait(75);
        seen.extend(player.texts([1280, 720]).into_iter().map(|(text, _)| text));
    }
    for name in names {
        assert!(seen.contains(&format!("Goal met: {name}")), "{name}: {seen:?}");
    }
}

#[test]
fn long_titles_and_advice_end_in_an_ellipsis_and_overprint_nothing() {
    let home = Home::new();
    for (title, advice) in
        [("A long title ".repeat(20), "advice ".repeat(60)), ("W".repeat(300), String::new())]
    {
        let player = home.start_level(room(&title, &advice).level());
        assert_tidy(&player);
        assert!(
            player
                .texts([1280, 720])
                .iter()
                .any(|(text, _)| text.starts_with(&title[..9]) && text.ends_with('…'))
        );
    }
}

#[test]
fn many_long_goals_overprint_nothing_and_those_left_out_are_counted() {
    let home = Home::new();
    let names =
        (0..30).map(|number| format!("Goal {number} {}", "which goes on and on ".repeat(9)));
    let mut player = home.start_level(park_of_goals(names).level());
    assert_tidy(player.tap(KeyCode::Escape));
    assert!(player.texts([1280, 720]).iter().any(|(text, _)| text == "and 18 more"));
    player.tap(KeyCode::Escape).hold(KeyCode::KeyW, 20);
    player.tap(KeyCode::KeyJ).wait(150);
    assert!(player.texts([1280, 720]).iter().any(|(text, _)| text.starts_with("Goal met")));
    assert_tidy(&player);
}

#[test]
fn the_game_s_own_screens_fit_with_nothing_cut_off() {
    let home = Home::new();
    for path in ["Rider", "Settings", "Settings > Assists", "Settings > Controls", "Blob", "Tongue"]
    {
        let mut player = home.title();
        assert_tidy(player.choose(path));
        let texts = player.texts([1280, 720]);
        assert!(texts.iter().all(|(text, _)| !text.contains('…')), "{texts:?}");
    }
    home.write("records.json", r#"{"tutorial_seen": true, "scores": {"machine": 123456}}"#);
    home.write("settings.json", r#"{"everything_open": true}"#);
    for path in [
        "Skate",
        "Skate > Dawn Engine",
        "Skate > Chimney Town > Gaps",
        "Wardrobe",
        "Skate > The ending",
    ] {
        let mut player = home.title();
        assert_tidy(player.choose(path));
        let texts = player.texts([1280, 720]);
        assert!(texts.iter().all(|(text, _)| !text.contains('…')), "{texts:?}");
    }
    for level in driftlight_tests::library().shipped() {
        let mut player = home.play(&level, Default::default());
        for _ in 0..2 {
            assert_tidy(&player);
            let texts = player.texts([1280, 720]);
            assert!(texts.iter().all(|(text, _)| !text.contains('…')), "{texts:?}");
            player.tap(KeyCode::Escape);
        }
    }
}

#[test]
fn check_names_the_letters_that_cannot_be_drawn() {
    assert_eq!(room("Первый Ελλάδα é", "Ünïcödé…").level().warnings(), [""; 0]);
    let portal = Feature::Portal(Portal { level: "blob-1".into(), ..Portal::default() });
    for (draft, parts) in [
        (room("One 日本", ""), ["`Room`", "title", "日 (U+65E5), 本 (U+672C)"]),
        (room("One", "ع"), ["`Room`", "advice", "U+0639"]),
        (park_of_goals(["Bowl 🛹".to_owned()]), ["`Bowl 🛹`", "name", "U+1F6F9"]),
        (Draft::park().with(feature("Blob-2 é", portal)), ["`Blob-2 é`", "sign", ": é (U+00E9)"]),
        (
            Draft::park().with(feature(&"gap".repeat(30), Feature::Gap(Gap::default()))),
            ["`gapgap", "64", "name"],
        ),
    ] {
        let warnings = draft.level().warnings();
        assert!(
            warnings.len() == 1 && parts.iter().all(|part| warnings[0].contains(part)),
            "{warnings:?}"
        );
    }
}

#[test]
fn the_cards_of_friends_fit_a_small_window() {
    let mut player = Home::new().title();
    player.choose("Friends");
    assert_tidy(&player);
    for pad in 0..3 {
        for value in [1.0, 0.0] {
            player.send(DeviceEvent::PadButton { pad, button: Button::North, value });
        }
    }
    assert_eq!(player.reads("Stance"), 4);
    assert_tidy(&player);
}
