//! The map, what opens and what is earned, the results, and the goals that ask for a place.

use crate::assert_only_fault;
use crate::player::{Home, Player};
use KeyCode::*;
use driftlight_game::input::KeyCode;
use driftlight_game::skate::{Mover, ParkFeature};
use driftlight_game::{Data, Library, Listing, Way, app::App, saves::Saves};
use driftlight_sim::skate::feature::{Beacon, Feature, Gate, Goal, Spot};
use driftlight_tests::{checkout, edit, library};
use serde_json::{Value, json};

const COURTYARD: [&str; 5] = ["low-score", "high-score", "letters", "fountain", "chimes"];
const ROOFTOPS: [&str; 6] = ["low-score", "high-score", "letters", "kinks", "wall", "bells"];
const MACHINE: [&str; 7] =
    ["low-score", "high-score", "letters", "launch", "handplant", "valves", "channel"];

fn home_with(records: Value) -> Home {
    let (home, mut records) = (Home::new(), records);
    records["tutorial_seen"] = true.into();
    home.write("records.json", records.to_string());
    home
}

/// Down the first park's avenue, over the fountain and the spine.
fn transfer_over_the_spine(player: &mut Player) {
    player.key(KeyW, true).wait(190);
    player.hold(KeyU, 130);
    player.key(KeyW, false).wait(1);
}

#[test]
fn the_levels_are_listed_in_playing_order() {
    let levels = Listing::all(&library());
    let names: Vec<&str> = levels.iter().map(|level| level.name.as_str()).collect();
    assert_eq!(names[..5], ["courtyard", "rooftops", "machine", "park", "blob-1"]);
    assert_eq!(
        (levels[1].title.as_str(), levels[1].mode, levels[4].mode),
        ("Chimney Town", "skate", "blob")
    );
}

#[test]
fn the_fifth_beacon_opens_the_next_park() {
    let home = home_with(json!({"goals": {"courtyard": COURTYARD[..4]}}));
    let mut player = home.title();
    player.choose("Skate > Chimney Town");
    assert_eq!(player.choice(), ["Map", "Chimney Town", "Locked"]);
    assert!(
        player.app.notice().is_some_and(|text| text.contains("Light 5 beacons in Lantern Court"))
    );

    transfer_over_the_spine(player.choose("Lantern Court > Free skate"));
    assert!(player.notices().contains(&"Chimney Town is open, on the map".to_owned()));
    assert!(home.json("records.json")["goals"]["courtyard"].to_string().contains("\"spine\""));
    assert_eq!(player.tap(Escape).choose("Map").choice(), ["Map", "Chimney Town", "0 / 10"]);
    assert_eq!(player.select("Dawn Engine").choice()[2], "Locked");
    assert_eq!(
        player.choose("Chimney Town > Free skate").wait(1)["pos"][1].as_f64().map(f64::round),
        Some(3.0)
    );
}

#[test]
fn a_copy_of_a_park_locks_nothing_again() -> std::io::Result<()> {
    let (home, data) =
        (home_with(json!({"goals": {"courtyard": COURTYARD}})), tempfile::tempdir()?);
    let files = [
        ("scenes/courtyard.rgs", "scenes/a-copy.rgs"),
        ("scenes/courtyard.rgs", "scenes/courtyard.rgs"),
        ("scenes/rooftops.rgs", "scenes/rooftops.rgs"),
        ("riders/ember.rgs", "riders/ember.rgs"),
    ];
    for (from, to) in files {
        std::fs::create_dir_all(data.path().join(to).with_file_name(""))?;
        std::fs::copy(checkout().join("data").join(from), data.path().join(to))?;
    }
    let saves = Saves::in_folders(&home.path(""), &home.path(""));
    let app = App::at_title(&Library::new(Data::Folder(data.path().to_owned())), saves);
    assert_eq!(Player::of(app).choose("Skate").choice(), ["Map", "Chimney Town", "0 / 10"]);
    Ok(())
}

#[test]
fn gaps_are_ticked_off_as_they_are_found() {
    let home = home_with(json!({}));
    transfer_over_the_spine(&mut home.play("courtyard", Way::Free));
    assert_eq!(
        home.json("records.json")["gaps"]["courtyard"],
        json!(["Over the Fountain", "Spine Hop"])
    );
    assert_eq!(home.title().choose("Skate > Lantern Court").select("Gaps").choice()[2], "2 / 15");
}

#[test]
fn each_step_toward_a_goal_is_announced() {
    let home = home_with(json!({}));
    let mut player = home.play("courtyard", Way::Free);
    transfer_over_the_spine(&mut player);
    player.key(KeyW, true);
    assert!(
        (0..20).any(|_| player.wait(20).is_object() && player.sees("to start the mill: 1 of 3"))
    );
}

#[test]
fn a_setting_opens_everything_and_takes_it_back() {
    let home = home_with(json!({}));
    let mut player = home.title();
    player.choose("Settings > Open everything > Back > Wardrobe").select("Colours").tap(ArrowLeft);
    assert_eq!(player.choice()[2], "Champion");
    assert_eq!(player.tap(Escape).choose("Skate > Dawn Engine").choice()[0], "Dawn Engine");

    let mut player = home.title();
    player.choose("Settings > Open everything > Back > Wardrobe").select("Colours");
    assert_eq!(player.choice()[2], "Standard");
}

#[test]
fn old_records_earn_rewards_and_only_those_earned_can_be_worn() {
    let home = home_with(
        json!({"goals": {"park": ["Score 2,000", "Collect D-R-I-F-T", "Grind 20 metres"]}}),
    );
    let mut player = home.title();
    player.choose("Wardrobe");
    assert!(player.sees("Next: Marigold colours, at 3 / 6 beacons"));
    let worn = ["Deck", "Scarf", "Colours"]
        .map(|slot| player.select(slot).tap(ArrowRight).choice()[2].to_owned());
    assert_eq!(worn, ["Sunset", "Blossom", "Standard"]);
    assert_eq!(
        home.json("settings.json")["wear"],
        json!({"deck": "Sunset", "scarf": "Blossom", "colors": ""})
    );
    assert_eq!(player.tap(Escape).choose("Skate").select("Old Islands").choice()[2], "3 / 10");
}

#[test]
fn the_last_park_leads_to_the_ending() {
    for (lit, is_won) in [(6, false), (7, true)] {
        let goals =
            json!({"courtyard": COURTYARD, "rooftops": ROOFTOPS, "machine": MACHINE[..lit]});
        let home = home_with(json!({"goals": goals, "scores": {"machine": 9_000_000}}));
        let mut player = home.title();
        assert_eq!(player.choose("Skate").sees("The ending"), is_won);
        if is_won {
            player.choose("The ending").wait(2);
            assert!(["Sunrise", "18 / 40", "1 / 6"].iter().all(|words| player.sees(words)));
            assert_eq!(home.json("records.json")["ending_seen"], true);
        }
    }
}

#[test]
fn the_results_show_the_highlights_and_what_is_nearest() {
    let home = home_with(json!({}));
    let mut player = home.play("courtyard", Way::Run);
    transfer_over_the_spine(&mut player);
    let score = player.wait(60)["score"].as_u64().expect("it has one");
    player.tap(Escape).choose("End run");
    let texts: Vec<String> = player.texts([1280, 720]).into_iter().map(|(text, _)| text).collect();
    let beside = |label: &str| {
        texts.iter().skip_while(|text| !text.starts_with(label)).nth(1).cloned().unwrap_or_default()
    };
    let metres = |label: &str| beside(label).trim_end_matches(" m").parse::<f64>().expect(label);
    let combo: u64 = beside("Best combo").replace(',', "").parse().expect("it is a number");
    assert!(
        combo > 400
            && combo <= score
            && metres("Highest air") > 1.0
            && metres("Longest grind") == 0.0,
        "{texts:?}"
    );
    assert!(texts.iter().any(|text| text.starts_with("Nearest: ")), "{texts:?}");
}

#[test]
fn a_goal_keeps_its_record_when_it_is_renamed() {
    let (home, beacon) = (
        Home::new(),
        Feature::Beacon(Beacon {
            goal: Goal::Collectables,
            id: "mine".into(),
            ..Beacon::default()
        }),
    );
    let park = home.park_with(vec![(-8.0, Feature::Collectable), (15.0, beacon.clone())]);
    home.play(&park, Way::Free).hold(KeyW, 60);
    // Its name has its place in the list.
    home.park_with(vec![(15.0, beacon), (-8.0, Feature::Collectable)]);
    assert!(home.play(&park, Way::Free).tap(Escape).sees("1 of 1 beacons lit"));
}

/// Rides straight at spots, with a flip begun after each of some ticks. Returns whether the goal was met.
fn meets(beacon: Beacon, spots: &[f32], flips: &[u32], holds_manual: bool) -> bool {
    let (home, spot) = (Home::new(), Feature::Spot(Spot { radius: 2.0 }));
    let mut features: Vec<_> = spots.iter().map(|z| (*z, spot.clone())).collect();
    features.push((17.0, Feature::Beacon(beacon)));
    let mut player = home.play(home.park_with(features), Way::Free);
    player.hold(KeyW, 50);
    (0..190).any(|tick| {
        player
            .key(KeyJ, flips.contains(&tick))
            .key(ShiftLeft, holds_manual && (20..100).contains(&tick));
        player.wait(1)["events"].to_string().contains("\"goal\"")
    })
}

fn asking_for(goal: Goal, trick: &str, spots: &[usize]) -> Beacon {
    let spots = spots.iter().map(|number| format!("Spot {number}")).collect();
    Beacon { goal, trick: trick.to_owned(), spots, ..Beacon::default() }
}

#[test]
fn a_trick_goal_wants_that_trick_at_that_place() {
    let kickflip = || asking_for(Goal::Trick, "kickflip", &[0]);
    assert!(meets(kickflip(), &[-6.0], &[1], false));
    assert!(!meets(kickflip(), &[-6.0], &[70], false));
    assert!(meets(asking_for(Goal::Trick, "Manual", &[0]), &[-3.0], &[], true));
    assert!(!meets(asking_for(Goal::Trick, "Heelflip", &[0]), &[-6.0], &[1], false));
}

#[test]
fn a_line_wants_a_trick_at_each_spot_in_order_and_in_one_combo() {
    let (line, spots) = (|order: &[usize]| asking_for(Goal::Line, "", order), [-6.0, 2.0]);
    assert!(meets(line(&[0, 1]), &spots, &[1, 80], true));
    assert!(!meets(line(&[1, 0]), &spots, &[1, 80], true));
    assert!(!meets(line(&[0, 1]), &spots, &[1, 80], false));
    assert!(!meets(line(&[0, 1]), &spots, &[1], true));
    assert!(!meets(line(&[0, 1]), &[-6.0, -4.0], &[1], false), "one trick is not a line");
}

#[test]
fn a_touch_goal_wants_every_one_of_its_spots() {
    assert!(meets(asking_for(Goal::Touch, "", &[1, 0]), &[-6.0, 2.0], &[], false));
    assert!(!meets(asking_for(Goal::Touch, "", &[0, 1]), &[-6.0, -16.0], &[], false));
}

#[test]
fn a_trick_gate_costs_three_seconds_without_one() {
    let [plain, flipped] = [false, true].map(|flips| {
        let home = Home::new();
        let gate = Feature::Gate(Gate { needs_trick: true, ..Gate::default() });
        let mut player = home.play(home.park_with(vec![(-6.0, gate)]), Way::Trial);
        player.hold(KeyW, 50);
        player.key(KeyJ, flips).wait(90)["time"].as_f64().expect("it has a time")
    });
    assert!((plain - flipped - 3.0).abs() < 0.05, "{plain} {flipped}");
}

#[test]
fn a_goal_or_a_mover_that_names_nothing_is_a_fault() {
    let spots = |name: &str| vec![name.to_owned()];
    for (beacon, message) in [
        (
            Beacon {
                goal: Goal::Trick,
                trick: "Moonwalk".into(),
                spots: spots("1"),
                ..Beacon::default()
            },
            "`Moonwalk` is not a name in the trick book",
        ),
        (
            Beacon { goal: Goal::Line, spots: spots("9"), ..Beacon::default() },
            "there is no spot named `9`",
        ),
        (Beacon { goal: Goal::Touch, ..Beacon::default() }, "needs the name of a spot"),
    ] {
        let change = |scene: &mut _| {
            edit(scene, "Score 4,000", |node| {
                node.cast_mut::<ParkFeature>().expect("it is one").feature = Feature::Beacon(beacon)
            })
        };
        assert_only_fault("courtyard", change, message);
    }
    let waiting = |scene: &mut _| {
        edit(scene, "Table", |node| {
            node.add_script(Mover { after: "Godot".into(), ..Mover::default() })
        })
    };
    assert_only_fault("courtyard", waiting, "node `Table`: its Mover waits for `Godot`");
}
