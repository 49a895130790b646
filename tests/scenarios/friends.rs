//! Playing with friends, from the title: joining, steering apart, pads that drop out, and the pilot.

use crate::player::{Home, Player};
use crate::{advance, vector};
use driftlight_game::input::{Button, DeviceEvent, Devices, KeyCode::*};
use driftlight_game::{Gathering, Level, Lit, Options, Run, Seat, Taker};
use driftlight_sim::skate::party::{Game, Skill};
use driftlight_tests::library;
use serde_json::Value;
use std::collections::BTreeSet;

const COUNTDOWN: u32 = 181;

impl Player {
    fn pad(&mut self, pad: usize, button: Button, value: f32) -> &mut Self {
        self.send(DeviceEvent::PadButton { pad, button, value })
    }

    fn press_on(&mut self, pad: usize, button: Button) -> &mut Self {
        self.pad(pad, button, 1.0).pad(pad, button, 0.0).app.finish_loading();
        self
    }

    /// Steps a value on until it is the one wanted.
    #[track_caller]
    fn set(&mut self, label: &str, value: &str) -> &mut Self {
        self.select(label);
        assert!(
            (0..8).any(|_| self.choice()[2] == value || self.tap(ArrowRight).choice()[2] == value),
            "{label} has no {value}"
        );
        self
    }
}

/// At the choice of game.
fn sharing_the_keyboard(home: &Home) -> Player {
    let mut player = home.title();
    player.choose("Friends").tap(Enter).tap(Space).tap(Enter);
    player
}

fn two_pads_joined(home: &Home) -> Player {
    let mut player = home.title();
    player
        .press_on(3, Button::Start)
        .press_on(7, Button::North)
        .press_on(3, Button::South)
        .press_on(7, Button::South);
    player
}

fn on_two_pads(home: &Home) -> Player {
    let mut player = two_pads_joined(home);
    player.choose("Start").wait(COUNTDOWN);
    player
}

fn are_moving(tick: &Value) -> Vec<bool> {
    let riders = tick["riders"].as_array().expect("there are several");
    riders.iter().map(|rider| vector(&rider["vel"]).length() > 1.0).collect()
}

#[test]
fn two_on_one_keyboard_each_move_only_their_own_rider_once_the_countdown_is_over() {
    let home = Home::new();
    for (key, expected) in [(KeyW, [true, false]), (ArrowUp, [false, true])] {
        let mut player = sharing_the_keyboard(&home);
        assert_eq!(are_moving(&player.choose("Start").hold(key, COUNTDOWN - 5)), [false; 2]);
        assert_eq!(are_moving(&player.hold(key, 60)), expected);
    }
}

#[test]
fn each_picks_a_rider_a_stance_and_a_colour_that_nobody_else_has() {
    let home = Home::new();
    let mut player = home.title();
    player.choose("Friends").tap(Enter);
    // The first takes the next rider, the next colour and the other stance.
    for key in [KeyS, KeyD, KeyS, KeyD, KeyS, KeyD] {
        player.tap(key);
    }
    assert_eq!(
        ["Boulder", "Yellow", "Goofy", "Ember", "Blue", "Regular"].map(|words| player.reads(words)),
        [1, 2, 1, 1, 2, 1]
    );
    let tick = player.tap(KeyW).tap(KeyW).tap(KeyW).tap(Space).tap(Enter).choose("Start").wait(1);
    let leads_left = |rider: &Value| {
        (vector(&rider["joints"]["foot_l"]) - vector(&rider["joints"]["foot_r"]))
            .dot(vector(&rider["forward"]))
            > 0.0
    };
    assert_eq!([0, 1].map(|rider| leads_left(&tick["riders"][rider])), [false, true]);
}

#[test]
fn a_fifth_cannot_join() {
    let mut player = Home::new().title();
    player.press_on(0, Button::Start);
    (1..5).for_each(|pad| _ = player.press_on(pad, Button::South));
    assert_eq!([player.reads("Pad 4"), player.reads("Pad 5"), player.reads("Join")], [1, 0, 0]);
}

#[test]
fn a_pad_that_drops_out_pauses_the_game_and_gets_its_rider_back_under_any_number() {
    let home = Home::new();
    for returned in [7, 9] {
        let mut player = on_two_pads(&home);
        let tick = player.send(DeviceEvent::PadUnplugged { pad: 7 }).wait(1);
        assert_eq!(player.press_on(3, Button::Start).choice()[0], "Blue's pad is gone");
        assert_eq!(player.wait(30), tick);
        player.press_on(returned, Button::South).press_on(returned, Button::South);
        assert_eq!(
            are_moving(&player.pad(returned, Button::RightTrigger2, 1.0).wait(60)),
            [false, true]
        );
    }
}

#[test]
fn the_game_goes_on_in_one_view_without_someone_whose_pad_stays_out() {
    let home = Home::new();
    let mut player = on_two_pads(&home);
    player.send(DeviceEvent::PadUnplugged { pad: 3 }).choose("Go on without Red").choose("Resume");
    assert_eq!(are_moving(&player.pad(7, Button::RightTrigger2, 1.0).wait(60)), [false, true]);
    assert_eq!([player.reads("Red"), player.reads("Blue")], [0, 1]);
}

#[test]
fn the_last_rider_left_in_horse_is_asked_for_another_game_and_not_given_a_rematch() {
    let home = Home::new();
    let mut player = two_pads_joined(&home);
    player.set("Game", "HORSE").choose("Start").wait(COUNTDOWN);
    player.send(DeviceEvent::PadUnplugged { pad: 3 }).choose("Go on without Red").choose("Resume");
    player.wait(200);
    assert_eq!(player.choose("Rematch").choice()[0], "What shall we play?");
}

#[test]
fn a_pad_switched_off_at_the_results_leaves_them_be_and_holds_up_the_rematch() {
    let home = Home::new();
    let mut player = two_pads_joined(&home);
    player.set("Game", "Trick Attack").choose("Start").wait(7600);
    assert_eq!(player.send(DeviceEvent::PadUnplugged { pad: 7 }).choice()[0], "A tie");
    assert_eq!(player.choose("Rematch").choice()[0], "Blue's pad is gone");
}

#[test]
fn a_view_too_narrow_for_a_combo_s_tricks_beside_the_rider_shows_only_its_sum() {
    let home = Home::new();
    let mut player = sharing_the_keyboard(&home);
    player.choose("Start").wait(COUNTDOWN);
    player.hold(KeyM, 20);
    player.wait(3);
    player.tap(KeyJ).wait(25);
    let shown = |size: [u32; 2]| {
        ["Kickflip", "×"]
            .map(|words| player.texts(size).iter().any(|(text, _)| text.contains(words)))
    };
    assert_eq!([shown([1280, 720]), shown([400, 225])], [[true, true], [false, true]]);
}

#[test]
fn a_game_ends_in_results_and_a_rematch_and_leaves_the_records_alone() {
    let home = Home::new();
    let mut player = sharing_the_keyboard(&home);
    player.set("Game", "Trick Attack").choose("Start").wait(COUNTDOWN);
    player.hold(KeyM, 20);
    player.wait(3);
    let tick = player.tap(KeyJ).wait(7400);
    assert!(tick["riders"][1]["score"].as_u64() > Some(0));
    assert_eq!(player.choice()[..2], ["Blue wins", "Rematch"]);
    assert_eq!(player.tap(Enter).wait(1)["riders"][1]["score"], 0);
    assert_eq!(player.reads("The most points"), 2);
    player.wait(7600);
    assert_eq!(player.choice()[0], "A tie");
    assert!(!home.path("records.json").exists());
}

#[test]
fn horse_is_played_with_one_pad_passed_round() {
    let home = Home::new();
    let mut player = home.title();
    player.press_on(0, Button::Start).press_on(0, Button::South).set("Game", "HORSE");
    assert_eq!(player.choose("Start").choice()[0], "What shall we play?");
    player.set("Pass the pad to", "1").choose("Start").wait(COUNTDOWN);
    for (name, expected) in [("Red's turn", [true, false]), ("Blue's turn", [false, true])] {
        assert_eq!(player.reads(name), 1);
        assert_eq!(are_moving(&player.pad(0, Button::RightTrigger2, 1.0).wait(30)), expected);
        player.pad(0, Button::RightTrigger2, 0.0).pad(0, Button::LeftTrigger2, 1.0).wait(1100);
        player.pad(0, Button::LeftTrigger2, 0.0);
    }
}

#[test]
fn in_horse_each_keeps_their_own_keys_and_rolling_over_a_gap_is_no_combo() {
    let home = Home::new();
    let mut player = sharing_the_keyboard(&home);
    player.set("Game", "HORSE").choose("Start").wait(COUNTDOWN);
    assert_eq!(are_moving(&player.hold(ArrowUp, 30)), [false; 2]);
    let has_banked = player.hold(KeyW, 240)["score"].as_u64() > Some(0);
    assert_eq!((has_banked, player.reads("Set a combo"), player.reads("to beat")), (true, 1, 0));
}

#[test]
fn pilots_in_horse_do_not_all_ride_the_same_turn() {
    let mut run = among_pilots("rooftops", Game::Horse, &[Skill::Amateur; 3]);
    let lines = (0..100).map(|_| advance(&mut run, &mut Devices::default(), 60));
    let scores: BTreeSet<u64> = lines
        .flat_map(|line| [0, 1, 2].map(|rider| line["riders"][rider]["score"].as_u64()))
        .flatten()
        .collect();
    assert!(scores.len() > 5, "{scores:?}");
}

#[test]
fn backing_out_of_the_lobby_returns_to_the_game_and_rejoining_keeps_the_keyboards_sides() {
    let home = Home::new();
    let mut player = sharing_the_keyboard(&home);
    player.choose("Start").wait(COUNTDOWN);
    assert_eq!(
        player.tap(Escape).choose("Change players").tap(Escape).choice()[..2],
        ["Free skate", "Resume"]
    );
    assert_eq!(player.choose("Red leaves").choice()[1], "Resume");
    player
        .choose("Change players")
        .tap(Space)
        .tap(Space)
        .tap(Enter)
        .choose("Start")
        .wait(COUNTDOWN);
    assert_eq!(are_moving(&player.hold(KeyW, 60)), [true, false]);
}

#[test]
fn a_saved_replay_holds_every_rider_and_follows_any_of_them() {
    let home = Home::new();
    let mut player = sharing_the_keyboard(&home);
    player.choose("Start").wait(COUNTDOWN);
    player.hold(ArrowUp, 100);
    player.tap(Escape).choose("Watch replay").tap(Escape).choose("Save replay");

    let mut player = home.title();
    player.drop_file(&home.path("replays/courtyard-1.replay")).wait(90);
    for (rider, has_moved) in [(0, false), (1, true), (0, false)] {
        let seen = player.wait(2);
        assert_eq!(
            (&seen["following"], vector(&seen["vel"]).length() > 3.0),
            (&rider.into(), has_moved)
        );
        player.tap(KeyK);
    }
}

/// Pilots of these skills start side by side.
fn among_pilots(level: &str, game: Game, skills: &[Skill]) -> Run {
    let seats =
        skills.iter().enumerate().map(|(color, skill)| Seat::new(Taker::Pilot(*skill), color));
    let options = Options {
        party: Some(Gathering { game, seats: seats.collect() }),
        lit: Lit::All,
        ..Options::default()
    };
    let level = Level::open_with(&library(), level.as_ref(), &options, &Default::default());
    level.and_then(|level| level.start(&options)).expect("it starts")
}

#[test]
fn a_more_skilled_pilot_scores_more_and_races_faster_in_every_shipped_park() {
    use Skill::*;
    for level in ["courtyard", "rooftops", "machine", "park"] {
        for skills in
            [[Pro, Rookie, Amateur, Pro], [Pro, Pro, Rookie, Amateur], [Pro, Amateur, Pro, Rookie]]
        {
            let by_skill = |game: Game, key: &str| {
                let ticks = if game == Game::Race { 3600 } else { 7700 };
                let riders = &advance(
                    &mut among_pilots(level, game, &skills),
                    &mut Devices::default(),
                    ticks,
                )["riders"];
                let own = |skill| {
                    &riders[skills.iter().rposition(|own| *own == skill).expect("it rides")]
                };
                Skill::ALL.map(|skill| {
                    own(skill)[key].as_f64().filter(|_| own(skill)["finished"] == true)
                })
            };
            let (scores, times) =
                (by_skill(Game::TrickAttack, "score"), by_skill(Game::Race, "time"));
            assert!(scores[0] > Some(0.0) && scores.is_sorted(), "{level}: {scores:?}");
            assert!(times[2].is_some() && times.iter().rev().is_sorted(), "{level}: {times:?}");
        }
    }
}
