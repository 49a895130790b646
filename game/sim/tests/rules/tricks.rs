//! Flips, grabs, manuals and the rest of what is done on open ground.

use crate::course::{Course, Tick, last, names, scored, when};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::rig::Limb;
use glam::{DQuat, DVec2, DVec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f64::consts::TAU;

/// What bare floor pays for a trick at 6 m/s.
fn on_the_floor(points: u32) -> u32 {
    (f64::from(points) * 0.4768).round() as u32
}

/// Pops a full ollie on tick 30.
pub const OLLIE: &str = "0 ollie=1\n30 ollie=0\n";

fn rolling(script: &str) -> Vec<Tick> {
    Course::flat().frictionless().moving(6.0, 0.0).ride(script, 200)
}

#[track_caller]
fn assert_lands_straight(ticks: &[Tick]) {
    let landing = &ticks[ticks.iter().position(Tick::landed).expect("it lands")];
    assert!(
        when(ticks, Event::Bail).or(when(ticks, Event::Wobble)).is_none(),
        "{:?}",
        names(ticks)
    );
    assert!(
        landing.board.forward().dot(landing.board.velocity().normalize()) > 0.99,
        "{:?}",
        names(ticks)
    );
}

/// The deck's turns about its own length, about the upright and end over end.
fn turns(ticks: &[Tick]) -> DVec3 {
    let steps = ticks.windows(2).map(|pair| {
        let turn = pair[1].pose.deck.rotation * pair[0].pose.deck.rotation.inverse();
        let turn: DQuat = if turn.w < 0.0 { -turn } else { turn };
        let axis = turn.to_scaled_axis();
        DVec3::new(axis.dot(pair[0].deck_axis(DVec3::Z)), axis.y, axis.x)
    });
    steps.sum::<DVec3>() / TAU
}

#[test]
fn each_flip_turns_the_deck_its_own_way_under_lifted_feet_and_is_caught() {
    let flips = [
        ("", "Kickflip", 100, [1.0, 0.0, 0.0]),
        ("steer=-1", "Kickflip", 100, [1.0, 0.0, 0.0]),
        ("steer=1", "Heelflip", 100, [-1.0, 0.0, 0.0]),
        ("lean=-1", "Pop Shove-it", 100, [0.0, 0.5, 0.0]),
        ("lean=1", "Impossible", 200, [0.0, 0.0, 1.0]),
        ("lean=-1 steer=-1", "Varial Kickflip", 200, [1.0, 0.5, 0.0]),
        ("lean=-1 steer=1", "360 Flip", 300, [1.0, 1.0, 0.0]),
    ];
    for (stick, name, points, [roll, yaw, pitch]) in flips {
        // The direction goes down before the button and is held through the landing.
        let ticks = rolling(&format!("{OLLIE}31 {stick}\n36 flip=1\n40 flip=0\n80 steer=0 lean=0"));
        let points = on_the_floor(points);
        assert_eq!((scored(&ticks), last(&ticks).banked), (vec![(name, points)], points.into()));
        assert_lands_straight(&ticks);
        let turned = turns(&ticks[20..150]) * DVec3::new(-1.0, 1.0, 1.0);
        assert!(
            (turned.x - roll).abs() < 0.25 && (turned.y.abs() - yaw).abs() < 0.25,
            "{name}: {turned}"
        );
        assert!(yaw != 0.0 || (turned.z.abs() - pitch).abs() < 0.2, "{name}: {turned}");
        let pose = ticks[47].pose;
        let lifted = pose.legs.iter().filter(|leg| leg.end.y > pose.deck.position.y + 0.1);
        // An impossible wraps round the back foot.
        assert!(lifted.count() >= if pitch == 0.0 { 2 } else { 1 }, "{name}");
        assert!(
            ticks[66]
                .pose
                .legs
                .iter()
                .all(|leg| (ticks[66].on_deck(leg.end).y - 0.075).abs() < 0.005),
            "{name}"
        );
    }
}

#[test]
fn every_flip_and_a_short_grab_fit_in_an_ollie_with_no_crouch() {
    for stick in
        ["", "steer=1", "steer=-1", "lean=1", "lean=-1", "lean=-1 steer=-1", "lean=-1 steer=1"]
    {
        for press in ["10 flip=1", "9 ollie=1\n10 ollie=0\n12 grab=1\n20 grab=0"] {
            let ticks = rolling(&format!("10 {stick}\n{press}\n46 steer=0 lean=0"));
            assert_lands_straight(&ticks);
            assert_eq!(names(&ticks).len(), 1);
        }
    }
}

#[test]
fn each_grab_puts_its_own_hand_on_its_own_part_of_the_deck_and_pays_for_being_held() {
    let grabs = [
        ("", "Indy", 1, [-0.13, 0.0], 100, 300),
        ("steer=-1", "Melon", 0, [0.13, 0.0], 100, 300),
        ("lean=1", "Nose Grab", 0, [0.0, 0.42], 140, 300),
        ("lean=-1", "Tail Grab", 1, [0.0, -0.42], 140, 300),
        ("lean=-1 steer=1", "Method", 0, [0.13, 0.0], 200, 360),
    ];
    for (stick, name, hand, [across, along], base, per_second) in grabs {
        for (size, held) in [(1.0, 24), (1.0, 36), (0.7, 30), (1.4, 30)] {
            let mut course = Course::flat().moving(6.0, 0.0);
            course.rest = course.rest.scaled(size);
            let ticks = course.ride(
                &format!("{OLLIE}31 {stick}\n34 grab=1\n{} grab=0\n80 steer=0 lean=0", 34 + held),
                200,
            );
            assert_eq!(names(&ticks), [name]);
            assert!(scored(&ticks)[0].1.abs_diff(on_the_floor(base + per_second * held / 60)) <= 3);
            assert_lands_straight(&ticks);
            let place = ticks[56].on_deck(ticks[56].pose.arms[hand].end);
            assert!(
                place.distance(DVec3::new(across, 0.03, along)) < 0.09,
                "{name} at size {size}: {place}"
            );
        }
    }
}

#[test]
fn flicks_are_told_apart_however_fast_or_noisy_the_stick() {
    let (down, left, right) = (DVec2::NEG_Y, DVec2::NEG_X, DVec2::X);
    let [up_left, up_right, down_left, down_right] =
        [(-1.0, 1.0), (1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)]
            .map(|way| DVec2::from(way).normalize());
    let gestures: [(&[DVec2], &[&str]); 8] = [
        (&[down, DVec2::Y], &[]),
        (&[down, up_left], &["Kickflip"]),
        (&[down, up_right], &["Heelflip"]),
        (&[down, down_left, left], &["Pop Shove-it"]),
        (&[down, down_right, right], &["Pop Shove-it"]),
        (&[left, down_left, down, up_right], &["360 Flip"]),
        (&[right, down_right, down, up_left], &["Varial Kickflip"]),
        (&[left, down_left, down, DVec2::Y], &["Impossible"]),
    ];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (path, expected) in gestures {
        for (ticks_a_leg, noise) in
            [1, 2, 3, 6].into_iter().flat_map(|ticks| [(ticks, 0.0), (ticks, 0.08), (ticks, 0.08)])
        {
            let mut stick = vec![path[0]; 3];
            for leg in path.windows(2) {
                stick.extend(
                    (1..=ticks_a_leg)
                        .map(|tick| leg[0].lerp(leg[1], f64::from(tick) / f64::from(ticks_a_leg))),
                );
            }
            stick.extend([path[path.len() - 1], path[path.len() - 1], DVec2::ZERO]);
            let mut jitter =
                |value: f64| (value + random.random_range(-noise..=noise)).clamp(-1.0, 1.0);
            let script: String = stick
                .iter()
                .enumerate()
                .map(|(tick, at)| {
                    format!("{tick} flick_x={} flick_y={}\n", jitter(at.x), jitter(at.y))
                })
                .collect();
            let ticks = rolling(&script);
            assert_eq!(names(&ticks), expected, "{ticks_a_leg} ticks a leg, noise {noise}");
            assert_eq!(ticks.iter().filter(|tick| tick.has(Event::Ollie)).count(), 1);
        }
    }
    assert_eq!(
        when(&rolling("0 flick_y=-1\n20 flick_y=0"), Event::Ollie),
        None,
        "a stick let go only stands up"
    );
}

#[test]
fn a_manual_and_a_nose_manual_hold_one_end_up() {
    for (stick, name, points, nose) in
        [("", "Manual", 100, 1.0), ("lean=1", "Nose Manual", 120, -1.0)]
    {
        let ticks = rolling(&format!("10 manual=1 {stick}\n71 manual=0 lean=0"));
        assert_eq!(scored(&ticks), [(name, points)]);
        assert!(ticks[40].deck_axis(DVec3::Z).y * nose > 0.24 && ticks[40].balance.is_some());
    }
}

#[test]
fn a_powerslide_throws_the_board_sideways_and_sheds_speed() {
    let ticks = Course::flat().moving(10.0, 0.0).ride("0 brake=1 steer=1\n31 brake=0 steer=0", 90);
    assert_eq!(scored(&ticks), [("Powerslide", 77)]);
    assert!(
        ticks[25].deck_axis(DVec3::Z).dot(ticks[25].board.lead()).abs() < 0.45
            && ticks[30].speed() < 6.0
    );
}

#[test]
fn a_spin_scores_by_half_turns_and_multiplies_the_tricks_of_its_air() {
    assert_eq!(
        scored(&rolling(&format!("{OLLIE}30 steer=1\n60 steer=0"))),
        [("Backside 180", on_the_floor(60))]
    );
    let with_flip = rolling(&format!("{OLLIE}31 flip=1\n33 steer=1\n63 steer=0"));
    assert_eq!(scored(&with_flip), [("Backside 180 Kickflip", on_the_floor(150))]);
    let high = Course::flat()
        .at([0.0, 9.0, 0.0])
        .moving(5.0, 0.0)
        .ride("0 steer=-1\n20 flip=1\n52 steer=0", 120);
    assert_eq!(names(&high), ["Frontside 360 Kickflip"]);
}

#[test]
fn rolling_back_is_fakie_and_turning_round_is_switch() {
    assert_eq!(
        scored(&Course::flat().frictionless().moving(-6.0, 0.0).ride("10 flip=1", 90)),
        [("Fakie Kickflip", on_the_floor(110))]
    );
    let reverted = rolling("5 revert=1\n30 flip=1");
    assert_eq!(scored(&reverted), [("Switch Kickflip", on_the_floor(125))]);
    assert!(reverted[28].deck_axis(DVec3::Z).z < -0.99 && reverted[28].board.velocity().z == 6.0);
    let spun = rolling(&format!("{OLLIE}30 steer=1\n60 steer=0\n120 flip=1"));
    assert_eq!(names(&spun), ["Backside 180", "Switch Kickflip"]);
}

#[test]
fn the_legs_never_pass_through_each_other_in_switch_or_in_a_spin() {
    let along = |leg: Limb| {
        (0..=16).map(move |step| {
            let share = f64::from(step) / 8.0;
            if share < 1.0 {
                leg.root.lerp(leg.joint, share)
            } else {
                leg.joint.lerp(leg.end, share - 1.0)
            }
        })
    };
    for (start, speed) in [("", 6.0), ("", -6.0), ("0 revert=1\n", 6.0)] {
        for moves in [
            "30 steer=1\n60 steer=0",
            "30 steer=-1\n60 steer=0\n90 push=1",
            "33 flip=1 lean=-1 steer=1",
            "34 grab=1\n36 steer=-1\n66 grab=0 steer=0\n82 revert=0\n84 revert=1",
        ] {
            for (index, tick) in Course::flat()
                .moving(speed, 0.0)
                .ride(&format!("{start}{OLLIE}{moves}"), 200)
                .iter()
                .enumerate()
            {
                let [left, right] = tick.pose.legs;
                let nearest = along(left)
                    .flat_map(|a| along(right).map(move |b| a.distance(b)))
                    .fold(f64::MAX, f64::min);
                assert!(nearest > 0.09, "{nearest} m at tick {index} of {start}{moves}");
            }
        }
    }
}
