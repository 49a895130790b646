use crate::assert_near;
use crate::course::{Course, GRAVITY, peak};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::board::RADIUS;
use glam::DVec3;

fn cliff() -> Course {
    Course::default()
        .strip(&[(-20.0, 0.0), (3.0, 0.0), (3.0, -5.0), (60.0, -5.0)])
        .frictionless()
        .moving(6.0, 0.0)
}

#[test]
fn pushing_nears_the_pushing_speed_and_braking_stops_dead() {
    let ticks = Course::flat().ride("0 push=1\n300 push=0 brake=1", 400);
    assert_near(ticks[299].speed(), 10.0, 0.5);
    assert_eq!(ticks[399].speed(), 0.0);
}

#[test]
fn a_carve_turns_the_way_it_is_steered_and_costs_no_speed() {
    for speed in [6.0, -6.0] {
        let last =
            Course::flat().frictionless().moving(speed, 0.0).ride("0 steer=1", 30).remove(29);
        assert!(last.position().x * speed.signum() < -1.0, "right of the way of travel");
        assert_near(last.speed(), 6.0, 1e-9);
    }
}

#[test]
fn the_board_turns_on_the_spot() {
    let course = Course::flat();
    let last = course.ride("0 steer=-1", 20).remove(19);
    assert_eq!(last.position(), DVec3::ZERO);
    assert_near(
        last.board.forward().x,
        (course.tuning.board.pivot_rate / 3.0).to_radians().sin(),
        1e-9,
    );
}

#[test]
fn a_slope_accelerates_the_board_by_its_sine_and_it_rolls_back_fakie() {
    let last = Course::default()
        .strip(&[(-40.0, -30.0), (40.0, 30.0)])
        .frictionless()
        .moving(2.0, 0.0)
        .ride("", 60)
        .remove(59);
    assert_near(last.board.velocity().dot(last.board.forward()), 2.0 - GRAVITY * 0.6, 1e-6);
    assert!(last.board.is_fakie());
}

#[test]
fn pushing_while_fakie_speeds_up_the_way_of_travel() {
    assert!(Course::flat().moving(-2.0, 0.0).ride("0 push=1", 60)[59].board.velocity().z < -6.0);
}

#[test]
fn an_ollie_rises_to_its_tuned_height_by_button_or_by_flick() {
    for script in ["0 ollie=1\n40 ollie=0", "0 flick_y=-1\n40 flick_y=0\n43 flick_y=1"] {
        let course = Course::flat().frictionless();
        assert_near(peak(&course.ride(script, 120)), course.tuning.board.ollie_height, 0.005);
    }
    assert_near(peak(&Course::flat().ride("0 ollie=1\n1 ollie=0", 60)), 0.62, 0.02);
    assert_eq!(
        peak(&Course::flat().ride("0 flick_y=-1\n40 flick_y=0", 120)),
        0.0,
        "letting the stick go stands up"
    );
}

#[test]
fn an_ollie_works_just_past_an_edge_and_no_later() {
    let leaves =
        cliff().ride("", 60).iter().position(|tick| tick.in_air()).expect("it leaves the edge");
    for (late, pops) in [(5, true), (12, false)] {
        let ticks = cliff().ride(&format!("0 ollie=1\n{} ollie=0", leaves + late), 60);
        assert_eq!(ticks.iter().any(|tick| tick.has(Event::Ollie)), pops, "{late} ticks late");
    }
}

#[test]
fn an_ollie_released_just_before_landing_pops_on_landing_and_no_earlier_one_does() {
    let lands = cliff().ride("", 120).iter().position(|tick| tick.landed()).expect("it lands");
    for (early, pops) in [(5, Some(lands + 1)), (14, None)] {
        let ticks = cliff().ride(&format!("0 ollie=1\n{} ollie=0", lands - early), 120);
        assert_eq!(
            ticks.iter().position(|tick| tick.has(Event::Ollie)),
            pops,
            "{early} ticks early"
        );
    }
}

#[test]
fn there_is_no_second_ollie_in_the_air() {
    let ticks = Course::flat().ride("0 ollie=1\n2 ollie=0\n3 ollie=1\n5 ollie=0", 30);
    assert_eq!(ticks.iter().filter(|tick| tick.has(Event::Ollie)).count(), 1);
}

#[test]
fn a_held_stick_spins_a_half_turn_to_fakie_and_a_tap_does_not_spin() {
    let course = Course::flat().frictionless().moving(6.0, 0.0);
    let spun = course.ride("0 ollie=1\n30 ollie=0 steer=1\n60 steer=0", 110).remove(109);
    assert!(spun.board.is_fakie() && spun.board.forward().z < -0.99);
    assert_near(spun.board.velocity().z, 6.0, 0.05);
    let tapped = course.ride("0 ollie=1\n30 ollie=0\n33 steer=1\n38 steer=0", 110);
    assert!(tapped.iter().all(|tick| tick.board.forward().z > 0.9999));
}

#[test]
fn the_board_is_lined_up_with_a_slope_before_it_lands_there() {
    let ticks =
        Course::default().strip(&[(-40.0, 30.0), (40.0, -30.0)]).at([0.0, 3.0, 0.0]).ride("", 60);
    let lands = ticks.iter().position(|tick| tick.landed()).expect("it lands");
    assert!(ticks[lands - 1].board.up().dot(DVec3::new(0.0, 0.8, 0.6)) > 0.999);
}

#[test]
fn a_wall_keeps_the_speed_along_it_at_a_slant_and_is_never_crossed() {
    for degrees in [0.0, 20.0, 45.0, 70.0, 85.0, 89.0_f64] {
        for speed in [2.0, 12.0, 90.0] {
            let mut course = Course::flat()
                .strip(&[(0.33, 0.0), (0.33, 9.0)])
                .frictionless()
                .moving(speed, degrees);
            (course.tuning.board.max_speed, course.tuning.tricks.bails) = (100.0, 0);
            course.tuning.board.knock.rebound = 0.0;
            let ticks = course.ride("", 60);
            assert!(ticks.iter().all(|tick| tick.board.center().z < 0.33 - RADIUS + 1e-4));
            assert_near(ticks[59].speed(), speed * degrees.to_radians().sin(), 0.02 * speed + 0.15);
        }
    }
}

#[test]
fn the_void_returns_the_rider_to_safe_ground_at_rest_facing_away_from_the_edge() {
    let ticks =
        Course::default().strip(&[(-30.0, 0.0), (12.0, 0.0)]).moving(8.0, 0.0).ride("", 300);
    assert_eq!(ticks.iter().filter(|tick| tick.has(Event::Respawn)).count(), 1);
    let last = &ticks[299];
    assert!(
        (8.0..=10.0).contains(&last.position().z)
            && last.speed() == 0.0
            && last.board.forward().z < -0.99
    );
}

#[test]
fn a_rider_lost_along_a_rim_is_put_back_facing_inward() {
    for side in [-1.0, 1.0] {
        let island = Course::default().block([-20.0, -1.0, -30.0], [20.0, 0.0, 12.0]);
        let ticks = island.at([18.5 * side, 0.0, 0.0]).moving(8.0, 0.0).ride("", 300);
        assert_near(ticks[299].board.forward().x, -side * 0.5_f64.sqrt(), 0.01);
    }
}

#[test]
fn a_long_drop_onto_lower_ground_is_not_the_void() {
    let course =
        Course::default().strip(&[(-9.0, 0.0), (1.0, 0.0)]).strip(&[(15.0, -30.0), (90.0, -30.0)]);
    let ticks = course.moving(10.0, 0.0).ride("", 200);
    assert_near(ticks[199].position().y, -30.0, 1e-6);
}

#[test]
fn holding_respawn_returns_to_the_start_once() {
    let ticks = Course::flat().at([1.0, 0.0, 2.0]).moving(5.0, 0.0).ride("30 respawn=1", 60);
    assert_eq!(ticks.iter().filter(|tick| tick.has(Event::Respawn)).count(), 1);
    assert!(ticks[59].position().abs_diff_eq(DVec3::new(1.0, 0.0, 2.0), 1e-9));
}

#[test]
fn a_ride_repeats_exactly_and_the_seed_moves_only_the_scarf() {
    let ride = |seed| Course { seed, ..Course::crowded() }.mash(3, 600).remove(599).pose;
    assert_eq!(ride(1), ride(1));
    assert_eq!(ride(1).deck, ride(2).deck);
    assert_ne!(ride(1).scarf, ride(2).scarf);
}
