//! Ground that moves.

use crate::assert_near;
use crate::course::{Course, GRAVITY, Tick, last, names, peak, transition, when};
use driftlight_sim::TICK;
use driftlight_sim::skate::Event;
use driftlight_sim::skate::board::RADIUS;
use driftlight_sim::skate::feature::{Feature, Placed};
use driftlight_sim::terrain::shape::{HalfPipe, Rail, Shape};
use glam::{DAffine3, DVec3};

fn slab(half: f32) -> Course {
    Course::default().block([-half, -0.3, -half], [half, 0.0, half])
}

fn steadily(velocity: [f64; 3]) -> impl Fn(f64) -> DAffine3 {
    move |seconds| DAffine3::from_translation(DVec3::from(velocity) * seconds)
}

/// Out for a second and back for a second, with no easing.
fn to_and_fro(velocity: DVec3) -> impl Fn(f64) -> DAffine3 {
    move |seconds| DAffine3::from_translation(velocity * (1.0 - (seconds % 2.0 - 1.0).abs()))
}

fn is_unharmed(ticks: &[Tick]) -> bool {
    when(ticks, Event::Bail).is_none() && when(ticks, Event::Respawn).is_none()
}

#[test]
fn the_board_stays_put_on_a_lift_that_suddenly_reverses() {
    for speed in [0.3, 1.5, 8.0] {
        for way in [DVec3::Y, DVec3::NEG_Y, DVec3::X, DVec3::Z, DVec3::ONE.normalize()] {
            let path = to_and_fro(way * speed);
            let ticks =
                Course::default().with_body(slab(1.0), to_and_fro(way * speed)).ride("", 300);
            for (number, tick) in (1..).zip(&ticks) {
                let lift = path(f64::from(number) * TICK).translation;
                assert!(
                    !tick.in_air() && tick.position().distance(lift) < 1e-6,
                    "{way} at {speed}"
                );
                assert!(tick.pose.wheel_angle.abs() < 1e-3, "the wheels turn");
            }
            assert!(ticks[30].board.world_velocity().abs_diff_eq(way * speed, 1e-6));
        }
    }
}

#[test]
fn a_turntable_turns_the_board_with_it() {
    let course = Course::default().with_body(slab(4.0), DAffine3::from_rotation_y);
    let ticks = course.at([2.0, 0.0, 0.0]).ride("", 90);
    let turn = DAffine3::from_rotation_y(1.5);
    assert!(last(&ticks).position().abs_diff_eq(turn.transform_point3(DVec3::X * 2.0), 1e-6));
    assert!(last(&ticks).board.forward().abs_diff_eq(turn.transform_vector3(DVec3::Z), 1e-6));
}

#[test]
fn a_board_that_leaves_a_body_takes_its_velocity() {
    let course = Course::default().with_body(slab(1.0), steadily([3.0, 2.0, 0.0]));
    let ticks = course.frictionless().moving(5.0, 0.0).ride("", 30);
    let off = ticks.iter().find(|tick| tick.in_air()).expect("it rolls off");
    assert!(
        off.board.velocity().abs_diff_eq(DVec3::new(3.0, 2.0, 5.0), 0.3),
        "{}",
        off.board.velocity()
    );
}

#[test]
fn an_ollie_on_a_moving_platform_is_the_same_ollie_and_lands_straight() {
    let script = "0 ollie=1\n30 ollie=0\n34 flip=1";
    let ride = |velocity| {
        let course = Course::default().with_body(slab(12.0), steadily(velocity));
        course.frictionless().moving(4.0, 0.0).ride(script, 120)
    };
    let still = ride([0.0; 3]);
    for velocity in [[6.0, 0.0, 0.0], [0.0, 0.0, -7.0], [0.0, 3.0, 0.0], [2.0, -2.0, 0.0]] {
        let ticks = ride(velocity);
        let on_platform = last(&ticks).position() - DVec3::from(velocity) * 2.0;
        assert!(on_platform.distance(last(&still).position()) < 0.2, "{velocity:?}: {on_platform}");
        assert!(
            last(&ticks).board.forward().z > 0.999 && names(&ticks) == ["Kickflip"],
            "{velocity:?}"
        );
    }
}

#[test]
fn a_rail_that_moves_and_turns_is_ground_to_its_end() {
    let points = vec![[0.0, 0.4, 4.0].into(), [0.0, 0.4, 12.0].into()];
    let body = slab(16.0).with(Shape::Rail(Rail { points, ..Rail::default() }), [0.0; 3]);
    let path = |seconds: f64| {
        steadily([2.0, 0.5, -8.0])(seconds) * DAffine3::from_rotation_y(0.05 * seconds)
    };
    let course = Course::default().with_body(body, path).moving(6.0, 0.0).steady();
    let ticks = course.ride("0 ollie=1\n14 ollie=0 grind=1\n90 grind=0", 170);
    assert!(ticks.iter().filter(|tick| tick.is_grinding()).count() > 60);
    assert!(names(&ticks) == ["Backside 50-50"] && is_unharmed(&ticks), "{:?}", names(&ticks));
}

#[test]
fn a_vert_air_comes_back_to_a_ramp_that_has_moved_on() {
    let pipe = HalfPipe { transition: transition(2.4, 2.8, 16), ..HalfPipe::default() };
    let body = slab(20.0).with(Shape::HalfPipe(pipe), [0.0; 3]);
    let course = Course::default().with_body(body, steadily([0.0, 0.0, -3.0]));
    let ticks = course.frictionless().moving(11.0, 0.0).ride("", 150);
    assert_near(peak(&ticks), 121.0 / (2.0 * GRAVITY), 0.4);
    assert!(is_unharmed(&ticks) && ticks.iter().any(|tick| tick.board.velocity().z < -10.5));
}

#[test]
fn a_wall_pushes_a_rider_ahead_of_it_at_any_speed() {
    for speed in [0.5, 3.0, 7.0, 20.0, 50.0] {
        let wall = Course::default().block([-5.0, 0.0, -1.02], [5.0, 3.0, -1.0]);
        let ticks = Course::flat().with_body(wall, steadily([0.0, 0.0, speed])).ride("", 100);
        for (number, tick) in (1..).zip(&ticks) {
            let face = -1.0 + speed * f64::from(number) * TICK;
            assert!(tick.board.center().z > face + RADIUS - 1e-3, "at {speed} m/s, tick {number}");
        }
        assert_eq!(when(&ticks, Event::Bail).is_some(), speed > 10.0, "at {speed} m/s");
    }
}

#[test]
fn a_rider_slips_out_from_under_a_lift_and_from_between_two_walls() {
    let lift = Course::default().block([-2.0, 2.0, -2.0], [2.0, 2.3, 2.0]);
    let falling = |seconds: f64| steadily([0.0, -1.5, 0.0])(seconds.min(2.0 / 1.5));
    let pusher = Course::default().block([-1.0, 0.0, -2.0], [1.0, 2.0, -1.0]);
    let closing = |seconds: f64| steadily([0.0, 0.0, 1.5])(seconds.min(2.0));
    let ceiling = Course::flat().block([-2.0, 3.0, -2.0], [2.0, 3.3, 2.0]);
    let rising = |seconds: f64| steadily([0.0, 1.5, 0.0])(seconds.min(2.0));
    for course in [
        Course::flat().with_body(lift, falling),
        Course::flat().block([-9.0, 0.0, 2.0], [9.0, 2.0, 3.0]).with_body(pusher, closing),
        ceiling.with_body(slab(1.5), rising).at([0.0, 0.01, 0.0]),
    ] {
        let ticks = course.ride("", 200);
        let end = last(&ticks).position();
        assert!(when(&ticks, Event::Respawn).is_none() && end.y.abs() < 1e-3, "{end}");
        assert!(end.with_y(0.0).length() > 1.2, "{end}");
    }
}

#[test]
fn a_rider_with_no_way_out_is_put_back_and_never_passes_through() {
    let press = Course::default().block([-30.0, 2.0, -30.0], [30.0, 2.3, 30.0]);
    let path = |seconds: f64| steadily([0.0, -2.0, 0.0])(seconds.min(1.0));
    let ticks = Course::flat().with_body(press, path).ride("", 120);
    let crushed = when(&ticks, Event::Respawn).expect("it is put back");
    assert!(ticks[..crushed].iter().all(|tick| tick.position().y.abs() < 1e-3));
    assert_near(last(&ticks).position().y, 0.3, 1e-3);
}

#[test]
fn a_body_that_leaps_takes_nobody_with_it() {
    let path = |seconds: f64| DAffine3::from_translation(DVec3::X * 20.0 * seconds.floor());
    let floor = Course::default().strip(&[(-50.0, -1.0), (50.0, -1.0)]);
    let ticks = floor.with_body(slab(1.0), path).ride("", 110);
    assert!(last(&ticks).position().abs_diff_eq(DVec3::NEG_Y, 1e-6) && is_unharmed(&ticks));
}

#[test]
fn a_fallen_rider_and_a_crate_ride_a_lift_too() {
    let mut course = Course::default().with_body(slab(9.0), steadily([0.0, 2.0, 0.0]));
    let position = DVec3::new(5.0, 0.0, 0.0);
    course.features =
        vec![Placed { feature: Feature::Crate, name: String::new(), position, heading: 0.0 }];
    let ticks = course.ride("0 ollie=1\n5 ollie=0\n8 grab=1", 100);
    assert!(last(&ticks).is_down());
    assert!((0.0..0.5).contains(&(last(&ticks).pose.head.position.y - 100.0 * TICK * 2.0)));

    let mut lively = course.begin_lively();
    for _ in 0..120 {
        lively.step(&Default::default());
        assert_eq!(lively.ride.events(), []);
    }
    assert_near(lively.ride.feature_frame(0).expect("it is there").position.y, 4.0, 0.1);
}

#[test]
fn an_arm_that_sweeps_over_the_board_shoves_the_rider_unless_it_can_be_ducked() {
    for (height, is_shoved) in [(0.65, true), (0.85, true), (1.2, false)] {
        let arm = Course::default().block([-5.0, height, -2.1], [5.0, height + 0.05, -2.0]);
        let ticks = Course::flat().with_body(arm, steadily([0.0, 0.0, 2.0])).ride("", 150);
        assert_eq!(last(&ticks).position().z > 3.0, is_shoved, "at {height} m");
        assert!(is_unharmed(&ticks));
    }
}
