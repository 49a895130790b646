//! Several riders, from the command line and in the real window.

use crate::screen::Screen;
use crate::{Desk, json, trace};

#[test]
fn each_input_adds_a_rider_to_the_trace_and_the_first_rides_as_it_would_alone() {
    let desk = Desk::new();
    desk.write("left.txt", "0 push=1 steer=-0.3");
    desk.write("still.txt", "");
    json(&desk.run("sim park --ticks 90 --input left.txt --trace one.jsonl"));
    json(&desk.run("sim park --ticks 90 --input left.txt --input still.txt --input still.txt --trace three.jsonl"));
    let [alone, together] =
        ["one.jsonl", "three.jsonl"].map(|name| trace(&desk.path(name))[89].clone());
    assert_eq!([&together["joints"], &together["riders"][0]["joints"]], [&alone["joints"]; 2]);
    assert!(
        alone["riders"].is_null() && together["riders"][1]["pos"] != together["riders"][2]["pos"]
    );
    assert_eq!(together["riders"][2]["vel"], serde_json::json!([0.0, 0.0, 0.0]));

    for (line, cause) in [
        ("park --input left.txt --input left.txt --input left.txt", "room for 4 riders"),
        ("blob-1", "only skating"),
        ("park --way tutorial", "for one rider"),
    ] {
        let output = desk.run(&format!("sim {line} --input still.txt --input still.txt"));
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && said.contains(cause), "{said}");
    }
}

#[test]
fn two_join_from_the_title_and_ride_apart_with_real_keys() {
    let screen = Screen::new();
    let _game = screen.open_page("--trace trace.jsonl");
    // Friends; the second joins; both are ready; Start.
    screen
        .xdotool("key --delay 150 Down Down Down Return Return space Return Down Down Down Return");
    let start = screen.wait_for("two riders", |tick| tick["riders"][1].is_object());
    let moved = |tick: &serde_json::Value, rider: usize| {
        let across =
            |tick: &serde_json::Value| tick["riders"][rider]["pos"][0].as_f64().unwrap_or_default();
        across(tick) - across(&start)
    };
    screen.xdotool("keydown w keydown a keydown Up keydown Right");
    screen.wait_for("one to go left and the other right", |tick| {
        moved(tick, 0) > 1.5 && moved(tick, 1) < -1.5
    });
}
