//! Wallrides, wallies and wallplants, and knocks.

use crate::course::{Course, Tick, clean_and, grid, last, names, sweep, when};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::board::State;

/// Its face is at X = 2 or -2. The rider gets there 0.6 s after starting, at an angle in degrees.
fn beside_a_wall(side: f32, degrees: f64, speed: f64) -> Course {
    let gap = 0.3 + 0.6 * speed * degrees.to_radians().sin();
    let (near, far) = (2.0 * side, 3.0 * side);
    let course = Course::flat()
        .frictionless()
        .block([near.min(far), 0.0, -20.0], [near.max(far), 6.0, 60.0]);
    course.at([f64::from(side) * (2.0 - gap), 0.0, 0.0]).moving(speed, f64::from(side) * degrees)
}

fn on_the_wall(ticks: &[Tick]) -> usize {
    ticks.iter().filter(|tick| matches!(tick.board.state(), State::Wall(_))).count()
}

#[test]
fn a_wall_is_ridden_at_any_slant_speed_and_timing_and_the_rider_rolls_away() {
    for (side, name) in [(1.0, "Backside Wallride"), (-1.0, "Frontside Wallride")] {
        sweep(
            grid(&[8.0, 20.0, 40.0, 55.0], &[4.0, 8.0, 12.0], &[10, 20, 29]),
            |&(degrees, speed, pop)| {
                // A tap of the button is enough.
                let script = format!("0 ollie=1\n{pop} ollie=0\n30 grind=1\n33 grind=0");
                let ticks = beside_a_wall(side, degrees, speed).ride(&script, 170);
                let rolls_away =
                    last(&ticks).board.up().y > 0.99 && last(&ticks).speed() > 0.7 * speed;
                clean_and(
                    names(&ticks) == [name] && on_the_wall(&ticks) >= 18 && rolls_away,
                    &ticks,
                )
            },
        );
    }
}

#[test]
fn a_wall_is_not_ridden_unasked_nor_a_ledge_s_side_nor_a_post() {
    let unasked = beside_a_wall(1.0, 20.0, 8.0).ride("0 ollie=1\n20 ollie=0", 120);
    let post = Course::flat().block([0.2, 0.0, 4.0], [0.4, 6.0, 4.2]).moving(7.0, 0.0);
    let ledge = Course::flat().block([1.0, 0.0, -9.0], [2.0, 1.0, 30.0]).moving(7.0, 15.0);
    assert_eq!(on_the_wall(&unasked), 0);
    for course in [post, ledge] {
        assert_eq!(on_the_wall(&course.ride("0 ollie=1\n15 ollie=0 grind=1", 120)), 0);
    }
}

#[test]
fn a_wallie_goes_up_and_out_from_anywhere_in_the_ride() {
    sweep(grid(&[15.0, 45.0], &[5.0, 11.0], &[41, 50, 62]), |&(degrees, speed, wallie)| {
        let script =
            format!("0 ollie=1\n20 ollie=0 grind=1\n{} ollie=1\n{wallie} ollie=0", wallie - 3);
        let ticks = beside_a_wall(1.0, degrees, speed).ride(&script, 200);
        let is_up_and_out = ticks[wallie + 8].position().y > ticks[wallie].position().y + 0.2
            && last(&ticks).position().x < 0.0;
        clean_and(names(&ticks) == ["Backside Wallride", "Wallie"] && is_up_and_out, &ticks)
    });
}

#[test]
fn a_wallplant_springs_back_from_a_wall_met_squarely() {
    sweep(
        grid(&[68.0, 80.0, 90.0], &[3.0, 8.0, 13.0], &[24, 29, 33]),
        |&(degrees, speed, press)| {
            let script = format!("0 ollie=1\n18 ollie=0\n{press} ollie=1\n{} ollie=0", press + 2);
            let ticks = beside_a_wall(1.0, degrees, speed).ride(&script, 150);
            clean_and(
                names(&ticks) == ["Wallplant"] && last(&ticks).board.velocity().x < -0.6 * speed,
                &ticks,
            )
        },
    );
}

fn obstacles() -> [Course; 4] {
    [
        ([-2.0, 0.0, 8.0], [2.0, 0.22, 14.0]),
        ([-99.0, 0.0, 8.0], [99.0, 5.0, 9.0]),
        ([-0.1, 0.0, 8.0], [0.1, 3.0, 8.2]),
        ([-9.0, 0.7, 8.0], [9.0, 1.1, 8.3]),
    ]
    .map(|(low, high)| Course::flat().block(low, high))
}

#[test]
fn a_rider_who_only_pushes_is_turned_away_and_falls_only_from_a_really_hard_hit() {
    sweep(
        grid(&[0, 1, 2, 3], &[0.0, 1.0, -10.0], &[0.0, 6.0, 10.0, 15.0]),
        |&(obstacle, degrees, speed)| {
            let ticks = obstacles()[obstacle].clone().moving(speed, degrees).ride("0 push=1", 420);
            let stuck =
                ticks.split(|tick| tick.is_down() || tick.speed() > 0.5).map(<[Tick]>::len).max();
            let has_fallen = when(&ticks, Event::Bail).is_some();
            let is_right =
                stuck < Some(15) && (speed > 12.0 || !has_fallen) && last(&ticks).speed() > 8.0;
            is_right.then_some(()).ok_or(format!("stuck for {stuck:?}, fallen {has_fallen}"))
        },
    );
}

#[test]
fn a_stumble_loses_the_combo_and_a_bail_gets_up_facing_open_ground() {
    let [_, wall, ..] = obstacles();
    let knocked = wall.clone().moving(8.0, 0.0).ride("0 flip=1\n20 manual=1\n70 manual=0", 200);
    assert!(when(&knocked, Event::Stumble).is_some() && last(&knocked).banked == 0);
    let felled = wall.moving(15.0, 0.0).ride("", 200);
    assert!(when(&felled, Event::Bail).is_some() && last(&felled).board.lead().z < 0.0);
}

#[test]
fn a_wall_that_is_met_too_squarely_is_a_stumble_and_no_wallride() {
    let ticks = beside_a_wall(1.0, 66.0, 7.0).ride("0 ollie=1\n20 ollie=0\n25 grind=1", 90);
    assert!(when(&ticks, Event::Stumble).is_some() && on_the_wall(&ticks) == 0);
}
