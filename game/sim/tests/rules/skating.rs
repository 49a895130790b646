//! The rider against how people skate.

use crate::body_faults::arms_to_legs;
use crate::course::{Course, Tick, last, transition, when};
use crate::grinds::ledge;
use crate::tricks::OLLIE;
use driftlight_sim::skate::rig::{Limb, RestPose, skateboard};
use driftlight_sim::skate::rig_test::{Move, RigTest};
use driftlight_sim::skate::{Event, Tuning};
use driftlight_sim::terrain::shape::{QuarterPipe, Shape};
use glam::DVec3;

fn bend(leg: &Limb) -> f64 {
    (leg.joint - leg.root).angle_between(leg.end - leg.joint).to_degrees()
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::MAX, f64::min)
}

/// The ticks from the last pop.
fn from_the_pop(ticks: &[Tick]) -> &[Tick] {
    &ticks[ticks.iter().rposition(|tick| tick.has(Event::Ollie)).expect("it pops")..]
}

#[test]
fn the_ollie_and_the_push_are_near_real_skaters_in_either_stance() {
    for rest in [RestPose::default(), RestPose::default().mirrored()] {
        let test = RigTest::of(&rest, &Tuning::default());
        assert_eq!(test.faults, [""; 0]);
        for found in &test.references {
            let (value, [least, most]) = (found.value.expect(found.measure), found.reference);
            let slack = 0.25 * most.abs() + 0.01;
            assert!((least - slack..most + slack).contains(&value), "{}: {value}", found.measure);
        }
    }
}

#[test]
fn a_rider_of_any_size_is_sound_and_one_whose_legs_cannot_span_the_deck_is_broken() {
    for scale in [0.75, 1.3] {
        let test = RigTest::of(&RestPose::default().scaled(scale), &Tuning::default());
        assert_eq!(test.faults, [""; 0], "at {scale}");
    }
    let tiny = RigTest::of(&RestPose::default().scaled(0.2), &Tuning::default());
    assert!(
        tiny.faults.iter().any(|fault| fault.starts_with("ollie: a foot misses")),
        "{:?}",
        tiny.faults
    );
    assert!(tiny.moves[Move::Ollie as usize].ik_error > 0.01);
}

#[test]
fn a_tip_strikes_from_a_tap_or_a_crouch_and_regular_fakie_or_on_a_bank() {
    let bank = Course::default().strip(&[(-50.0, -15.0), (50.0, 15.0)]);
    let cases = [(Course::flat(), 5.0), (Course::flat(), -5.0), (Course::flat(), 0.0), (bank, 8.0)];
    for ((course, speed), script) in
        cases.iter().flat_map(|case| [OLLIE, "28 ollie=1\n30 ollie=0"].map(|script| (case, script)))
    {
        let ticks = course.clone().moving(*speed, 0.0).ride(script, 60);
        let (up, popped) = (ticks[0].board.up(), &from_the_pop(&ticks)[..8]);
        let tail = least(popped.iter().map(|tick| skateboard::tips(&tick.pose.deck)[0].dot(up)));
        assert!(tail.abs() < 0.025, "{script} at {speed} m/s: the tail gets to {tail}");
        assert!(
            least(popped.iter().map(|tick| bend(&tick.pose.legs[1]))) < 45.0,
            "{script} at {speed} m/s"
        );
        assert!(popped[0].in_air(), "the controller leaves at once");
    }
}

#[test]
fn an_ollie_off_a_ledge_rocks_the_deck_too() {
    let ticks = ledge().ride(&format!("{OLLIE}55 grind=1\n80 grind=0 ollie=1\n100 ollie=0"), 130);
    assert!(ticks[99].is_grinding());
    assert!(ticks[103].deck_axis(DVec3::Z).y > 0.6);
}

#[test]
fn each_flip_has_footwork_of_its_own() {
    let sticks = ["", "steer=1", "lean=-1", "lean=1", "lean=-1 steer=-1", "lean=-1 steer=1"];
    let feet = sticks.map(|stick| {
        let tick = Course::flat()
            .moving(5.0, 0.0)
            .ride(&format!("{OLLIE}36 flip=1 {stick}"), 46)
            .remove(45);
        tick.pose.legs.map(|leg| leg.end - tick.position())
    });
    for (first, second) in (0..6).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let apart: f64 = (0..2).map(|side| feet[first][side].distance(feet[second][side])).sum();
        assert!(apart > 0.25, "`{}` and `{}`: {apart}", sticks[first], sticks[second]);
    }
}

#[test]
fn a_pushing_foot_stays_where_it_is_put_at_any_speed_and_either_way_round() {
    for (speed, pushing) in [(0.0, 1), (5.0, 1), (9.0, 1), (-1.0, 0), (-7.0, 0)] {
        let ticks = Course::flat().moving(speed, 0.0).ride("0 push=1", 300);
        let feet: Vec<DVec3> = ticks.iter().map(|tick| tick.pose.legs[pushing].end).collect();
        let planted: Vec<_> =
            feet.windows(2).filter(|pair| pair[0].y.max(pair[1].y) < 0.08).collect();
        assert!(planted.len() > 6, "at {speed} m/s");
        assert!(planted.iter().all(|pair| pair[0].distance(pair[1]) < 0.005), "at {speed} m/s");
        assert!(ticks.iter().all(|tick| (tick.pose.legs[1 - pushing].end.y - 0.19).abs() < 1e-3));
    }
}

#[test]
fn braking_drags_a_foot_and_stopping_leaves_it_down() {
    let ticks = Course::flat().moving(8.0, 0.0).ride("0 brake=1\n120 brake=0", 240);
    assert!(ticks[25].speed() > 1.0 && last(&ticks).speed() == 0.0);
    assert!(ticks[25..].iter().all(|tick| tick.pose.legs[1].end.y < 0.08));
}

#[test]
fn the_head_and_shoulders_lead_a_spin() {
    for steer in [1.0, -1.0] {
        let [plain, spun] = [0.0, steer].map(|steer| {
            let tick = Course::flat()
                .at([0.0, 14.0, 0.0])
                .ride(&format!("0 steer={steer}"), 25)
                .remove(24);
            [tick.pose.chest, tick.pose.head.rotation].map(|part| {
                let facing = tick.pose.deck.rotation.inverse() * part * DVec3::NEG_X;
                facing.z.atan2(-facing.x).to_degrees()
            })
        });
        assert!(
            (plain[0] - spun[0]) * steer > 35.0 && (spun[0] - spun[1]) * steer > 30.0,
            "{spun:?}"
        );
    }
}

#[test]
fn a_pumping_rider_is_low_at_the_foot_of_a_transition_and_tall_through_it() {
    let pipe = QuarterPipe { transition: transition(3.0, 3.0, 24), width: 9.0 };
    let ticks = Course::flat()
        .with(Shape::QuarterPipe(pipe), [0.0, 0.0, 8.0])
        .moving(8.0, 0.0)
        .ride("0 lean=1", 120);
    let [foot, through] = [0.995, 0.55].map(|height| {
        let tick = ticks.iter().find(|tick| tick.board.up().y < height).expect("it climbs");
        tick.pose.pelvis.position.distance(tick.position())
    });
    assert!(through > foot + 0.12, "{foot} and {through}");
}

#[test]
fn a_standing_rider_keeps_moving_on_a_board_that_does_not() {
    let ticks = Course::flat().ride("", 600);
    let strays = |part: &dyn Fn(&Tick) -> DVec3| {
        ticks[120..].iter().map(|tick| part(tick).distance(part(&ticks[120]))).fold(0.0, f64::max)
    };
    assert!(strays(&|tick| tick.pose.pelvis.position) > 0.04);
    assert!(strays(&|tick| tick.pose.head.rotation * DVec3::X) > 0.3);
    assert_eq!(strays(&|tick| tick.pose.deck.position), 0.0);
}

#[test]
fn only_a_big_combo_raises_a_fist() {
    let flips = "0 flip=1\n2 flip=0\n26 flip=1 steer=1 lean=-1\n28 flip=0 steer=0 lean=0\n58 flip=1 steer=1\n60 steer=0";
    for (script, is_cheered) in [("10 flip=1", false), (flips, true)] {
        let mut course = Course::flat().at([0.0, 2.0, 0.0]).moving(3.0, 0.0);
        course.tuning.board.gravity = 2.0;
        let ticks = course.ride(script, 260);

        let banked = ticks.iter().position(|tick| tick.banked > 0).expect(script);
        let is_raised =
            |tick: &Tick| tick.pose.arms.iter().any(|arm| arm.end.y > tick.pose.head.position.y);
        assert_eq!(ticks[banked..].iter().any(is_raised), is_cheered, "{}", last(&ticks).banked);
    }
}

#[test]
fn a_grabbing_hand_reaches_the_deck_without_passing_through_a_leg() {
    for stick in ["", "steer=-1", "lean=1", "lean=-1", "steer=-1 lean=-1"] {
        let ticks = Course::flat()
            .at([0.0, 16.0, 0.0])
            .ride(&format!("10 grab=1 {stick}\n14 steer=0 lean=0\n50 grab=0"), 75);
        assert!(least(ticks.iter().map(|tick| arms_to_legs(&tick.pose))) > 0.06, "{stick}");
        assert!(
            least(ticks[45].pose.arms.iter().map(|arm| arm.end.distance(arm.goal))) < 0.06,
            "{stick}"
        );
    }
}

#[test]
fn the_body_ducks_what_it_can_and_is_stopped_by_what_it_cannot() {
    for (underside, gets_past) in
        [(0.7, false), (0.9, false), (1.0, true), (1.3, true), (1.5, true)]
    {
        for speed in [2.0, 6.0, 12.0] {
            let course =
                Course::flat().frictionless().block([-9.0, underside, 5.0], [9.0, 1.9, 5.6]);
            let (terrain, ticks) = (course.terrain(), course.moving(speed, 0.0).ride("", 240));
            assert_eq!(last(&ticks).position().z > 6.0, gets_past, "{underside} m at {speed} m/s");
            let is_clear = |tick: &Tick| terrain.nearest(tick.pose.head.position, 0.1).is_none();
            assert!(ticks.iter().all(is_clear), "{underside} m at {speed} m/s");
        }
    }
}

#[test]
fn an_ollie_keeps_the_head_under_a_ceiling() {
    for height in [1.5, 2.0, 2.4] {
        let ticks = Course::flat()
            .block([-9.0, height, -5.0], [9.0, 3.0, 40.0])
            .moving(4.0, 0.0)
            .ride(OLLIE, 140);
        assert!(
            ticks[10..].iter().all(|tick| tick.pose.head.position.y < f64::from(height) - 0.1),
            "{height}"
        );
        assert_eq!(when(&ticks, Event::Bail), None);
    }
}
