//! Flips that go round again, other take-offs, changing grind, popping from a stall, and the special meter.

use crate::course::taps;
use crate::course::{Course, clean_and, grid, last, names, peak, scored, sweep, transition, when};
use crate::grinds::ledge;
use crate::tricks::OLLIE;
use driftlight_sim::skate::Event;
use driftlight_sim::terrain::shape::{QuarterPipe, Shape};

#[test]
fn each_quick_press_sends_a_kickflip_or_a_heelflip_round_once_more() {
    sweep(
        grid(
            &[("0", "Kickflip"), ("1", "Heelflip")],
            &[(2, "Double"), (3, "Triple")],
            &[4, 10, 17],
        ),
        |&((steer, flip), (count, word), gap)| {
            let presses: Vec<u32> = (0..count).map(|press| 5 + gap * press).collect();
            let script =
                format!("5 steer={steer}\n6 steer=0\n{}", taps("flip", presses.iter().copied()));
            let ticks = Course::flat().at([0.0, 9.0, 0.0]).moving(4.0, 0.0).ride(&script, 150);
            let is_over = |tick: &crate::course::Tick| tick.deck_axis(glam::DVec3::Y).y < 0.0;
            let rolls =
                ticks.windows(2).filter(|pair| is_over(&pair[1]) && !is_over(&pair[0])).count();
            clean_and(
                names(&ticks) == [format!("{word} {flip}")] && rolls == count as usize,
                &ticks,
            )
        },
    );
    let slow = Course::flat().at([0.0, 9.0, 0.0]).ride(&taps("flip", [5, 26]), 150);
    assert_eq!(names(&slow), ["Kickflip", "Kickflip"]);
}

#[test]
fn a_tap_or_a_grab_in_the_crouch_changes_the_take_off_and_a_held_stick_does_not() {
    let take_offs = [
        ("lean=1", "lean=0", vec!["Nollie"]),
        ("lean=-1", "lean=0", vec!["No Comply"]),
        ("grab=1", "", vec!["Boneless"]),
        ("lean=1", "", vec![]),
    ];
    for (down, up, expected) in take_offs {
        sweep(grid(&[0.0, 4.0, -4.0, 10.0], &[3, 15], &[2, 12]), |&(speed, at, held)| {
            let script =
                format!("0 ollie=1\n{at} {down}\n{} {up} push=0\n30 ollie=0\n31 grab=0", at + held);
            let ticks = Course::flat().moving(speed, 0.0).ride(&script, 140);
            clean_and(
                names(&ticks) == expected && (peak(&ticks) > 1.3) == (down == "grab=1"),
                &ticks,
            )
        });
    }
    let nollie = Course::flat()
        .moving(5.0, 0.0)
        .ride("0 ollie=1\n5 lean=1\n9 lean=0\n30 ollie=0\n33 flip=1", 140);
    assert_eq!(names(&nollie), ["Nollie Kickflip"]);
    assert!(nollie[32].deck_axis(glam::DVec3::Z).y < -0.6, "it is the nose that strikes");
}

#[test]
fn revert_held_in_the_air_picks_the_second_tricks_and_does_not_revert() {
    let grinds = [
        ("", "Lipslide"),
        ("lean=1", "Noseslide"),
        ("lean=-1", "Tailslide"),
        ("steer=-1", "Smith Grind"),
        ("steer=1", "Feeble Grind"),
    ];
    sweep(grid(&grinds, &[5.0, 8.0], &[40, 52]), |&((stick, name), speed, press)| {
        let script = format!(
            "{OLLIE}{} revert=1\n{press} grind=1 {stick}\n{} steer=0 lean=0 revert=0",
            press - 3,
            press + 2
        );
        let course = ledge().moving(speed, 0.0).steady();
        let ticks = course.ride(&script, 260);
        clean_and(
            names(&ticks) == [format!("Backside {name}")] && when(&ticks, Event::Revert).is_none(),
            &ticks,
        )
    });
    sweep(
        grid(&[("0", "Hardflip"), ("1", "Inward Heelflip")], &[0.0, 9.0], &[33, 45]),
        |&((steer, name), speed, press)| {
            let ticks = Course::flat()
                .moving(speed, 0.0)
                .ride(&format!("{OLLIE}32 revert=1\n{press} flip=1 steer={steer}"), 100);
            clean_and(names(&ticks) == [name], &ticks)
        },
    );
}

#[test]
fn a_new_press_on_the_edge_changes_the_grind_and_a_hasty_one_only_corrects_it() {
    for (again, expected) in [
        (75, vec!["Backside Nosegrind"]),
        (95, vec!["Backside 50-50", "Backside Nosegrind"]),
        (120, vec!["Backside 50-50", "Backside Nosegrind"]),
    ] {
        let ticks = ledge().ride(
            &format!("{OLLIE}55 grind=1\n73 grind=0\n{again} grind=1 lean=1\n{} lean=0", again + 2),
            260,
        );
        assert_eq!(
            (names(&ticks), ticks.iter().filter(|tick| tick.has(Event::Catch)).count()),
            (expected, 1)
        );
    }
}

#[test]
fn a_stall_or_a_handplant_is_popped_out_of_and_back_into_its_ramp() {
    let pipe = QuarterPipe { transition: transition(2.4, 2.6, 16), width: 30.0 };
    sweep(
        grid(&[(0, "Axle Stall"), (1, "Handplant")], &[(9.3, 0.0), (10.5, 8.0)], &[92, 110]),
        |&((second, name), (speed, degrees), pop)| {
            let course = Course::flat()
                .with(Shape::QuarterPipe(pipe.clone()), [0.0, 0.0, 1.0])
                .moving(speed, degrees);
            let lip = course
                .ride("", 60)
                .iter()
                .position(|tick| tick.in_air())
                .ok_or("it does not fly")?;
            let ticks = course.ride(
                &format!("{} grind=1 revert={second}\n70 ollie=1 grind=0\n{pop} ollie=0", lip + 1),
                230,
            );
            let is_inverted = ticks[69].pose.head.position.y < ticks[69].pose.pelvis.position.y;
            let is_back = peak(&ticks[pop..]) > 3.2 && last(&ticks).board.velocity().z < -7.0;
            clean_and(names(&ticks) == [name] && is_back && is_inverted == (second == 1), &ticks)
        },
    );
}

#[test]
fn a_handplant_s_buttons_can_be_held_from_the_flat_in_either_order() {
    let pipe = QuarterPipe { transition: transition(2.4, 2.6, 16), width: 30.0 };
    let course = Course::flat().with(Shape::QuarterPipe(pipe), [0.0, 0.0, 4.0]).moving(9.5, 0.0);
    sweep(["2 grind=1 revert=1", "2 revert=1\n6 grind=1", "2 grind=1\n6 revert=1"], |held| {
        let ticks = course.ride(&format!("{held}\n95 grind=0 revert=0"), 200);
        clean_and(names(&ticks) == ["Handplant"], &ticks)
    });
}

#[test]
fn stalls_on_one_spot_soon_stop_adding_to_the_multiplier() {
    let pipe = QuarterPipe { transition: transition(2.4, 2.6, 16), width: 30.0 };
    let course =
        Course::flat().with(Shape::QuarterPipe(pipe), [0.0, 0.0, 1.0]).moving(9.3, 0.0).steady();
    let picks = ["lean=1", "lean=-1", "revert=1"];
    let again = (0..).zip(picks).map(|(round, pick)| {
        let [crouch, pop, grind, free] = [0, 8, 30, 34].map(|tick| 70 + 56 * round + tick);
        format!("{crouch} ollie=1 grind=0 revert=0\n{pop} ollie=0\n{grind} grind=1 {pick}\n{free} lean=0\n")
    });
    let ticks = course.ride(&format!("0 grind=1\n{}240 grind=0", String::from_iter(again)), 330);
    assert_eq!(scored(&ticks).len(), 4, "{:?}", names(&ticks));
    let points: u32 = scored(&ticks).iter().map(|(_, points)| points).sum();
    assert_eq!(last(&ticks).banked, 2 * u64::from(points));
}

#[test]
fn the_special_meter_fills_on_the_park_not_the_floor_and_opens_showpieces_speed_and_air() {
    let mut course = ledge();
    course.tuning.tricks.special_points = 200.0;
    assert_eq!(
        when(
            &course.clone().at([-5.0, 0.0, 0.0]).ride(&taps("flip", [0, 60, 120, 180]), 300),
            Event::Special
        ),
        None
    );

    let after = "170 push=1\n400 ollie=1\n430 ollie=0\n431 revert=1\n432 flip=1 lean=1\n433 lean=0";
    let [plain, special] = ["", "55 grind=1"].map(|grind| {
        course
            .clone()
            .at([if grind.is_empty() { -5.0 } else { 0.0 }, 0.0, 0.0])
            .ride(&format!("{OLLIE}{grind}\n{after}"), 520)
    });
    assert!(when(&special, Event::Special).is_some());
    assert_eq!((names(&plain), names(&special)[1]), (vec!["Impossible"], "720 Flip"));
    assert!(
        special[429].speed() > plain[429].speed() + 0.5
            && peak(&special[430..]) > peak(&plain[430..]) + 0.15
    );
    assert!(scored(&special)[1].1 > 5 * scored(&plain)[0].1);
}

#[test]
fn a_foot_that_takes_off_is_held_over_the_ground_and_then_stamps_it_in_one_place() {
    for hold in ["5 grab=1", "5 lean=-1\n9 lean=0"] {
        let ticks = Course::flat()
            .moving(5.0, 0.0)
            .ride(&format!("0 ollie=1\n{hold}\n40 ollie=0\n41 grab=0"), 60);
        let foot = |tick: usize| {
            let [left, right] = ticks[tick].pose.legs.map(|leg| leg.end);
            if left.x.abs() > right.x.abs() { left } else { right }
        };
        assert!(foot(38).y > foot(41).y + 0.1, "{hold}: {} and {}", foot(38), foot(41));
        assert!(
            (foot(41) - foot(42)).with_y(0.0).length() < 0.02,
            "{hold}: {} and {}",
            foot(41),
            foot(42)
        );
    }
}
