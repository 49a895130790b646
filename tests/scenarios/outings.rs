//! The ways to skate: goals, the run, the trial, the tutorial, the marker and the portals.

use crate::player::Home;
use crate::{assert_only_fault, vector};
use KeyCode::*;
use driftlight_game::input::KeyCode;
use driftlight_game::skate::ParkFeature;
use driftlight_game::skate::routes::{Route, park};
use driftlight_game::{Options, Way};
use driftlight_sim::Rules;
use driftlight_sim::skate::Event;
use driftlight_sim::skate::feature::{Beacon, Feature, Gate, Goal, Letter, Portal};
use driftlight_sim::skate::outing::Outing;
use driftlight_tests::pilots::{Flight, fly};
use driftlight_tests::{edit, library, shipped_park};
use fyrox::scene::node::Node;
use std::collections::BTreeSet;
use std::path::Path;

/// To the end of a route, and two seconds on.
fn follow(route: &Route, way: Way) -> (Outing, Vec<Event>) {
    let route = Route { way, ..*route };
    let flight = fly(&shipped_park(&library()), &route, &Options::default());
    let Flight { mut outing, mut events, .. } = flight.unwrap_or_else(|lost| panic!("{lost}"));
    for _ in 0..120 {
        outing.step(&Default::default());
        events.extend(outing.ride().events());
    }
    (outing, events)
}

fn gates() -> Vec<(f32, Feature)> {
    [(-6.0, 1), (2.0, 2)]
        .map(|(z, order)| (z, Feature::Gate(Gate { order, radius: 3.0, ..Gate::default() })))
        .into()
}

#[test]
fn two_runs_meet_every_goal_between_them() {
    let runs = [&park::RUN, &park::COMBO_RUN].map(|route| follow(route, Way::Run));
    let goal =
        |event: &Event| if let Event::Goal { feature } = event { Some(*feature) } else { None };
    let met: BTreeSet<usize> =
        runs.iter().flat_map(|(_, events)| events).filter_map(goal).collect();
    assert_eq!(met, runs[0].0.goals().map(|goal| goal.feature).collect());
    assert_eq!(met.len(), 10);
    assert!(runs[0].0.is_finished() && runs[0].0.ticks() == 7200);
}

#[test]
fn scores_and_letters_count_only_in_a_run() {
    let (outing, _) = follow(&park::COMBO_RUN, Way::Free);
    assert!(outing.ride().tricks().banked() > 15_000);
    let met = outing.goals().filter(|goal| goal.is_met());
    let names: Vec<_> = met.map(|goal| &outing.ride().features()[goal.feature].name).collect();
    assert_eq!(names, ["Grind 20 metres", "Land a 5-trick combo", "Scatter 6 cones or crates"]);
}

#[test]
fn the_time_trial_and_the_tutorial_can_be_finished() {
    let (trial, events) = follow(&park::TRIAL, Way::Trial);
    assert!(trial.is_finished());
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Gate { .. })).count(), 9);
    let (tutorial, events) = follow(&park::TUTORIAL, Way::Tutorial);
    assert!(tutorial.is_finished() && tutorial.ticks() < 3600);
    assert_eq!(events.iter().filter(|event| **event == Event::Lesson).count(), 8);
}

#[test]
fn the_clock_waits_for_the_rider_and_restart_takes_one_tick() {
    let home = Home::new();
    let mut player = home.play("park", Way::Run);
    let waiting = player.wait(60);
    assert_eq!(waiting["time"], 0.0);
    assert!(player.hold(KeyW, 90)["time"].as_f64() > Some(1.0));
    let again = player.tap(KeyR).wait(1);
    assert!(again["time"] == 0.0 && vector(&again["pos"]).distance(vector(&waiting["pos"])) < 0.01);
}

#[test]
fn nothing_is_banked_after_a_run_has_finished() {
    let home = Home::new();
    // A manual that is held through the whole of the overtime.
    home.write(
        "late.txt",
        "0 push=1\n10 push=0 brake=1\n7100 brake=0 push=1\n7120 push=0 manual=1",
    );
    let tuning = ["tricks.sway", "board.rolling_resistance", "board.air_drag"]
        .map(|name| (name.to_owned(), 0.0));
    let options = Options {
        way: Way::Run,
        tuning: tuning.into(),
        script: Some(home.path("late.txt")),
        spawn: Some(vec![0.0, 0.0, -28.0]),
        ..Options::default()
    };
    let mut player = home.start(Path::new("park"), options);
    let line = player.wait(8090);
    assert!(line["state"] == "manual" && line["finished"] == false, "{line}");
    assert_eq!((player.wait(200)["score"].as_u64(), player.choice()[0]), (Some(0), "0 points"));
}

#[test]
fn restart_returns_to_the_marker_in_free_skate() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    player.hold(KeyW, 90);
    let marked = vector(&player.tap(KeyM).wait(1)["pos"]);
    assert!(vector(&player.wait(90)["pos"]).distance(marked) > 8.0);
    assert!(vector(&player.tap(KeyR).wait(1)["pos"]).distance(marked) < 1.0);
}

#[test]
fn the_portals_lead_to_blob_and_tongue() {
    for (spawn, heading, key) in
        [([18.0, 0.0, -26.0], 90.0, "circles"), ([-33.0, 4.0, 61.0], 0.0, "links")]
    {
        let options = Options {
            spawn: Some(spawn.into()),
            heading: Some(heading),
            speed: Some(6.0),
            ..Options::default()
        };
        assert!(Home::new().start(Path::new("park"), options).wait(90)[key].is_array(), "{key}");
    }
}

#[test]
fn a_goal_met_and_a_best_score_are_kept() {
    let home = Home::new();
    let beacon = Feature::Beacon(Beacon { goal: Goal::Collectables, ..Beacon::default() });
    let park = home.park_with(vec![(-8.0, Feature::Collectable), (15.0, beacon)]);
    let name = park.canonicalize().expect("it is there").display().to_string();
    for keys in [[KeyW, KeyJ], [KeyW, KeyW]] {
        let mut player = home.play(&park, Way::Run);
        player.hold(keys[0], 50);
        player.wait(1);
        player.tap(keys[1]).wait(130);
        player.tap(Escape).choose("End run");
        assert_eq!(player.choice()[1..], ["Again", "Best 45"]);
    }
    assert_eq!(home.json("records.json")["goals"][&name], serde_json::json!(["Beacon 1"]));
}

#[test]
fn only_a_faster_trial_replaces_the_best_time_and_its_ghost() {
    let home = Home::new();
    let park = home.park_with(gates());
    let race = |pushing| {
        let mut player = home.play(&park, Way::Trial);
        player.hold(KeyW, pushing);
        let seconds = player.wait(500)["time"].as_f64().expect("it has a time");
        let ghosts: Vec<_> =
            home.path("ghosts").read_dir().expect("it is there").flatten().collect();
        assert_eq!((ghosts.len(), player.app.notice()), (1, None));
        (seconds, player.choice()[2].to_owned(), ghosts[0].metadata().expect("it is there").len())
    };
    let [first, faster, slower] = [50, 120, 40].map(race);
    assert!(faster.0 < first.0 && faster.2 < first.2);
    assert_eq!(faster.1, format!("Best 0:{:05.2}", faster.0));
    assert_eq!((slower.1, slower.2), (faster.1, faster.2));
}

#[test]
fn gates_count_only_in_their_order() {
    let (home, mut swapped) = (Home::new(), gates());
    (swapped[0].0, swapped[1].0) = (swapped[1].0, swapped[0].0);
    let last = home.play(home.park_with(swapped), Way::Trial).hold(KeyW, 150);
    assert!(vector(&last["pos"]).z > 3.0 && last["finished"] == false);
}

#[test]
fn a_node_too_far_away_is_named() {
    for name in ["Cone", "Point 1"] {
        let far =
            |node: &mut Node| _ = node.local_transform_mut().set_position([1e20, 0.0, 0.0].into());
        assert_only_fault("park", |scene| edit(scene, name, far), "more than 1000 km");
    }
}

#[test]
fn a_feature_that_cannot_work_is_named() {
    let beacon = |goal, amount| {
        Feature::Beacon(Beacon {
            goal,
            amount,
            gap: "Nowhere".into(),
            radius: 9.0,
            ..Beacon::default()
        })
    };
    for (feature, message) in [
        (Feature::Letter(Letter { letter: "42".into() }), "`42` is not one letter"),
        (
            Feature::Portal(Portal { level: "blob-99".into(), ..Portal::default() }),
            "it leads to `blob-99`",
        ),
        (beacon(Goal::Gap, 1), "there is no gap named `Nowhere`"),
        (beacon(Goal::Props, 50), "there are fewer than 50"),
        (Feature::Gate(Gate { order: 77, radius: 0.0, ..Gate::default() }), "`radius` is 0"),
    ] {
        let change = |scene: &mut _| {
            edit(scene, "Gate 3", |node| {
                node.cast_mut::<ParkFeature>().expect("it is one").feature = feature
            })
        };
        assert_only_fault("park", change, &format!("node `Gate 3`: {message}"));
    }
}
