//! The pilot, which is what makes the handling safe to change.

use driftlight_game::skate::routes;
use driftlight_game::{Level, Options};
use driftlight_tests::pilots::fly;
use driftlight_tests::{checkout, library, shipped_park};
use serde_json::Value;
use std::path::Path;

#[test]
fn the_pilot_rides_every_route_after_a_retune() {
    let park = shipped_park(&library());
    let retunes = [
        ("board.gravity", 13.5),
        ("board.gravity", 14.5),
        ("board.push_speed", 11.0),
        ("board.push_acceleration", 8.5),
        ("board.carve_rate", 130.0),
        ("board.carve_rate", 105.0),
        ("board.rolling_resistance", 0.3),
        ("board.ollie_height", 1.25),
        ("board.grip", 9.0),
        ("board.brake", 11.0),
    ];
    let mut lost = Vec::new();
    for (name, value) in retunes {
        let options = Options { tuning: vec![(name.to_owned(), value)], ..Options::default() };
        let causes =
            routes::park::ALL.into_iter().filter_map(|route| fly(&park, route, &options).err());
        lost.extend(causes.map(|cause| format!("with {name}={value}, {cause}")));
    }
    assert!(lost.is_empty(), "{}", lost.join("\n"));
}

#[test]
fn the_shipped_scripts_are_not_stale() {
    let library = library();
    let scripts = checkout().join("data/scripts").read_dir().expect("it is a folder").flatten();
    for path in scripts.map(|entry| entry.path()) {
        let name = path.file_stem().and_then(|name| name.to_str()).expect("it has a name");
        let route = routes::scripted().find(|route| route.name == name);
        let text = std::fs::read_to_string(&path).expect("it is read");
        let last_tick = text.lines().last().and_then(|line| line.split(' ').next()?.parse().ok());
        let way = route.map(|route| route.way).unwrap_or_default();
        let options = Options { script: Some(path.clone()), way, ..Options::default() };
        let level = Level::open(&library, Path::new(route.map_or(name, |route| route.level)));
        let (mut run, mut trace) =
            (level.and_then(|level| level.start(&options)).expect(name), Vec::new());
        run.simulate(last_tick.expect("it has lines"), &mut trace).expect("memory takes it");

        let trace = String::from_utf8(trace).expect("it is text");
        let last: Value =
            serde_json::from_str(trace.lines().last().expect(name)).expect("it is JSON");
        let has_failed = ["\"respawn\"", "\"bail\""].iter().any(|event| trace.contains(event));
        assert!(
            !has_failed && (route.is_some() || last["finished"] == true),
            "{name} is stale; run `cargo run -p driftlight-tests --bin record`"
        );
    }
}
