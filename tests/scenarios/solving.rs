//! Every level of Blob and Tongue, as the solvers play it: exactly, clumsily, and without its idea.

use crate::levels_of;
use crate::player::Home;
use driftlight_game::Options;
use driftlight_game::blob::{BlobDevice, BlobPart, BlobRoom, LoadedRoom};
use driftlight_game::tongue::TongueLevel;
use driftlight_sim::blob::device::{Device, Mover};
use driftlight_sim::script::{Controls, Script};
use driftlight_sim::tongue::thing::{MovingHold, Route, Thing};
use driftlight_sim::tongue::{Climb, Placed};
use driftlight_sim::{Rules, TICK};
use driftlight_tests::pilots::{Hands, blob, tongue};
use driftlight_tests::{checkout, library, shipped_climb, shipped_room, shipped_scene};
use fyrox::graph::SceneGraph;
use serde_json::Value;

/// The tick on which these inputs finish it, if they do so unhurt.
fn finish_of<Game: Rules>(
    mut game: Game,
    inputs: impl IntoIterator<Item = Game::Input>,
) -> Option<usize> {
    let lines = inputs.into_iter().map(|input| {
        game.step(&input);
        serde_json::to_value(game.trace()).expect("it is JSON")
    });
    let is_unhurt = |line: &Value| {
        line["events"]
            .as_array()
            .is_some_and(|events| events.iter().all(|event| event["type"] != "respawn"))
    };
    lines.take_while(is_unhurt).position(|line| line["finished"] == true)
}

/// In seconds.
fn scripted_time<Game: Rules<Input: Controls>>(name: &str, game: Game) -> f64 {
    let text = std::fs::read(checkout().join(format!("data/scripts/{name}.txt"))).expect(name);
    let script = Script::<Game::Input>::parse(&text).expect(name);
    let end = finish_of(game, (0..20_000).map(|tick| script.at(tick)));
    end.unwrap_or_else(|| panic!("the script of {name} does not finish it; record it again")) as f64
        * TICK
}

#[test]
fn the_shipped_scripts_win_gold_in_every_level_and_fill_five_minutes_and_three() {
    let library = library();
    for (mode, fewest, least) in [("blob", 16, 300.0), ("tongue", 12, 180.0)] {
        let timed = |name: String| {
            let (_, scene) = shipped_scene(&library, &name);
            let billing = scene.graph.linear_iter().find_map(|node| {
                node.cast::<BlobRoom>()
                    .map(|room| &room.billing)
                    .or(node.cast::<TongueLevel>().map(|level| &level.billing))
            });
            let seconds = if mode == "blob" {
                scripted_time(&name, shipped_room(&library, &name))
            } else {
                scripted_time(&name, shipped_climb(&library, &name))
            };
            assert!(
                billing.is_some_and(|billing| seconds < billing.par),
                "{name} takes {seconds} s"
            );
            seconds
        };
        let times: Vec<f64> = levels_of(&library, mode).into_iter().map(timed).collect();
        assert!(times.len() >= fewest && times.iter().sum::<f64>() >= least, "{mode}: {times:?}");
    }
}

#[test]
fn every_room_is_finished_with_steady_hands_unhurt_and_with_shaky_ones_too() {
    for name in levels_of(&library(), "blob") {
        let room = shipped_room(&library(), &name);
        let take = blob::finish(room.clone(), Hands::Steady).expect(&name);
        assert!(finish_of(room.clone(), take.ticks).is_some(), "{name}");
        blob::finish(room, Hands::shaky(1)).expect(&name);
    }
}

#[test]
fn every_exit_is_reached_with_steady_hands_unhurt_and_with_shaky_ones_too() {
    for name in levels_of(&library(), "tongue") {
        let climb = shipped_climb(&library(), &name);
        let take = tongue::finish(climb.clone(), Hands::Steady).expect(&name);
        assert!(finish_of(climb.clone(), take.ticks).is_some(), "{name}");
        tongue::finish(climb, Hands::shaky(1)).expect(&name);
    }
}

#[test]
fn no_room_is_finished_by_a_solver_that_overlooks_its_idea() {
    let ideas = [
        ("TileRing", &[1][..]),
        ("Wall", &[2]),
        ("Turret", &[3, 4]),
        ("Hunter", &[8, 18]),
        ("InOrder", &[9, 15]),
        ("Stage", &[10]),
        ("Mover", &[11, 12, 14]),
        ("Fading", &[13]),
    ];
    let with_the_ghost = [5, 6, 7, 16, 17, 19];
    assert_eq!(
        ideas.iter().map(|(_, rooms)| rooms.len()).sum::<usize>() + with_the_ghost.len(),
        levels_of(&library(), "blob").len()
    );
    let mut shut_without_it = Vec::new();
    for (idea, name) in ideas
        .iter()
        .flat_map(|(idea, rooms)| rooms.iter().map(move |room| (*idea, format!("blob-{room}"))))
    {
        let (path, mut scene) = shipped_scene(&library(), &name);
        for node in scene.graph.linear_iter_mut() {
            if let Some(own) =
                node.cast_mut::<BlobDevice>().filter(|own| own.device.as_ref() == idea)
            {
                own.device = Device::Mover(Mover { up: 0.0, ..Mover::default() });
            } else if node.cast::<BlobPart>().is_some_and(|own| own.part.as_ref() == idea) {
                node.set_enabled(false);
            }
        }
        scene.graph.update_hierarchical_data();
        let imagined = LoadedRoom::from_scene(&path, &scene.graph)
            .expect("it is a room")
            .room(&Options::default())
            .expect(&name);
        let Ok(blind) = blob::finish(imagined, Hands::Steady).map(|take| take.ticks) else {
            shut_without_it.push(name);
            continue;
        };
        // Luck may take it past a danger, so it sets out at several moments.
        let is_lucky = |wait: &usize| {
            let inputs =
                std::iter::repeat_n(Default::default(), *wait).chain(blind.iter().copied());
            finish_of(shipped_room(&library(), &name), inputs).is_some()
        };
        let lucky = [0, 13, 26, 39, 52].into_iter().filter(is_lucky).count();
        assert!(
            lucky <= if ["Turret", "Hunter"].contains(&idea) { 2 } else { 0 },
            "{name} has no need of its {idea}: {lucky}"
        );
    }
    assert_eq!(shut_without_it, ["blob-12"], "its sails cover tiles when they stand still");
    for name in with_the_ghost.map(|room| format!("blob-{room}")) {
        assert!(blob::finish_without_the_ghost(shipped_room(&library(), &name)).is_err(), "{name}");
    }
}

/// A crate is only made fast, as it may be in the way.
fn without(climb: &Climb, idea: &str) -> Climb {
    let mut layout = climb.layout().clone();
    layout.things.retain_mut(|Placed { thing, .. }| match *thing {
        Thing::Crate(own) if idea == "Crate" => {
            *thing = Thing::MovingHold(MovingHold {
                size: own.size,
                route: Route { across: 0.0, ..Route::default() },
            });
            true
        }
        _ => thing.as_ref() != idea,
    });
    climb.begun_in(layout)
}

#[test]
fn no_exit_is_reached_without_its_levels_idea() {
    let level = |number: u32| shipped_climb(&library(), &format!("tongue-{number}"));
    for number in 1..=5 {
        assert!(tongue::finish_without_the_tongue(level(number)).is_err(), "{number}");
    }
    for (number, idea) in [
        (6, "Mushroom"),
        (7, "CrumblingHold"),
        (8, "Crate"),
        (10, "MovingHold"),
        (11, "Wind"),
        (12, "Moth"),
        (13, "Wind"),
    ] {
        assert!(
            tongue::finish(without(&level(number), idea), Hands::Steady).is_err(),
            "{number} has no need of its {idea}"
        );
    }
    // These two are dangers, so it is heeding them that is needed.
    let blind = tongue::finish(without(&level(9), "Wasp"), Hands::Steady).expect("it is easier");
    assert_eq!(finish_of(level(9), blind.ticks), None);
    let mut calm = without(&level(14), "Chaser");
    let dawdling = [Default::default(); 200];
    dawdling.iter().for_each(|input| calm.step(input));
    let late =
        [&dawdling[..], &tongue::finish(calm, Hands::Steady).expect("it is easier").ticks].concat();
    assert!(
        finish_of(without(&level(14), "Chaser"), late.clone()).is_some()
            && finish_of(level(14), late).is_none()
    );
}

#[test]
fn the_list_shows_pars_medals_and_each_chapters_progress_and_opens_on_the_next_to_do() {
    let home = Home::new();
    home.write("records.json", r#"{"format": "driftlight-records", "version": 1, "best_times": {"blob-1": 3.5, "blob-2": 500}}"#);
    let mut player = home.title();
    assert_eq!(player.choose("Blob").choice()[1], "Tag");
    assert!(player.select("First strokes").choice()[2].starts_with("0:03.50  ·  Par "));
    let texts: Vec<String> = player.texts([1280, 720]).into_iter().map(|(text, _)| text).collect();
    for words in ["1-3", "1  First coat", "2 / 7 done  ·  1 gold", "3  Two hands"] {
        assert!(texts.iter().any(|text| text == words), "{words}: {texts:?}");
    }
}
