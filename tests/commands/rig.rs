//! `rig`, and the camera that `shot` can place.

use crate::screen::Screen;
use crate::{Desk, json};
use driftlight_tests::stock::Draft;
use fyrox::graph::SceneGraph;
use image::Rgb;

#[test]
fn both_shipped_riders_pass_in_either_stance_with_no_display() {
    let desk = Desk::new();
    for rider in ["ember", "boulder", "ember --goofy", "boulder --goofy"] {
        let test = json(&desk.run(&format!("rig --json --rider {rider}")));
        assert_eq!(test["faults"], serde_json::json!([]), "{rider}");
        assert_eq!(test["moves"][3]["move"], "ollie");
        assert!(test["moves"][3]["tail_clearance"].as_f64().is_some_and(|gap| gap.abs() < 0.01));
    }
    assert_eq!(desk.files(), 0);
}

#[test]
fn the_table_and_the_plot_follow_a_retune() {
    let desk = Desk::new();
    let [usual, flat] = ["", "--set rig.rising_pitch=10"].map(|retune| {
        let output = desk.run(&format!("rig --plot Plot.SVG {retune}"));
        let table = String::from_utf8_lossy(&output.stdout).into_owned();
        let strike = table.lines().find(|line| line.contains("tail clearance at the strike"));
        (
            strike.expect(&table).to_owned(),
            std::fs::read_to_string(desk.path("Plot.SVG")).expect("it is saved"),
        )
    });
    assert!(!usual.0.contains("(high)") && flat.0.contains("(high)"), "{}\n{}", usual.0, flat.0);
    assert!(usual.1.starts_with("<svg") && usual.1.contains("Deck pitch") && usual.1 != flat.1);
}

#[test]
fn a_broken_rig_exits_1_and_a_mistake_exits_2() {
    let desk = Desk::new();
    let mut tiny = Draft::of("data/riders/ember.rgs");
    let rider = tiny.find("Rider");
    tiny.0.graph[rider].local_transform_mut().set_scale([0.2; 3].into());
    tiny.save(&desk.path("tiny.rgs"));
    let mut headless = Draft::of("data/riders/ember.rgs");
    let head = headless.find("Head");
    headless.0.graph.remove_node(head);
    headless.save(&desk.path("headless.rgs"));
    for (line, code, words) in [
        ("rig --rider tiny.rgs --plot tiny.svg", 1, "broken: ollie: a foot misses its place"),
        ("rig --rider headless.rgs", 1, "`Head`"),
        ("rig --rider nobody", 2, "boulder, ember"),
        ("rig --plot plot.png", 2, ".svg"),
        ("shot park --camera 0,91 --out shot.png", 2, "-90 to 90"),
        ("shot blob-1 --camera 90 --out shot.png", 2, "only applies to skating"),
    ] {
        let output = desk.run(line);
        let said = String::from_utf8_lossy(if code == 1 { &output.stdout } else { &output.stderr });
        assert!(output.status.code() == Some(code) && said.contains(words), "{line}: {said}");
    }
}

#[test]
fn a_placed_camera_sees_the_chest_from_the_right_and_the_rider_smaller_from_afar() {
    let screen = Screen::new();
    let coral = |camera: &str| {
        let picture = screen
            .picture(&format!("park --lit --no-hud --ticks 1 --size 240x240 --camera={camera}"));
        let is_coral =
            |Rgb([red, green, blue]): &&Rgb<u8>| *red > 160 && *green < 125 && *blue < 110;
        picture.pixels().filter(is_coral).count()
    };
    // From the left, the backpack hides much of the shell.
    let [right, left, far] = ["90", "-90", "90,5,9"].map(coral);
    assert!(right > left + 100 && (3 * far..6 * far).contains(&right), "{right}, {left}, {far}");
}
