//! A ride on each kind of piece, against what physics predicts.

use crate::assert_near;
use crate::course::{Course, GRAVITY, Tick, peak, transition};
use driftlight_sim::skate::board::RADIUS;
use driftlight_sim::terrain::shape::*;

fn half_pipe(height: f64, facets: u32) -> Course {
    let shape = HalfPipe { transition: transition(3.0, height, facets), width: 80.0, flat: 4.0 };
    Course::default().with(Shape::HalfPipe(shape), [0.0; 3])
}

/// The first tick back on the flat after an air.
fn back_on_the_flat(ticks: &[Tick]) -> &Tick {
    let after = ticks.iter().skip_while(|tick| !tick.landed());
    after
        .into_iter()
        .find(|tick| tick.position().y.abs() < 1e-6 && tick.board.up().y > 0.99999)
        .expect("it comes back")
}

#[test]
fn a_half_pipe_keeps_its_energy_whatever_the_number_of_facets() {
    for facets in [3, 4, 8, 16, 128] {
        let ticks = half_pipe(3.3, facets).frictionless().moving(7.0, 0.0).ride("", 1200);
        for tick in &ticks {
            let energy = tick.speed().powi(2) + 2.0 * GRAVITY * (tick.board.center().y - RADIUS);
            assert_near(energy.sqrt(), 7.0, 0.05);
        }
        assert!(ticks[900..].iter().any(|tick| tick.position().z < -3.0), "{facets} facets");
    }
}

#[test]
fn vert_returns_the_rider_down_the_same_ramp_nose_first_at_the_same_speed() {
    for (height, facets) in [(3.3, 16), (3.0, 8), (2.8, 16)] {
        for degrees in [0.0, 10.0, -25.0, 35.0] {
            let ticks =
                half_pipe(height, facets).frictionless().moving(14.0, degrees).ride("", 240);
            let back = back_on_the_flat(&ticks);
            assert!(peak(&ticks) > height + 1.0);
            assert!(
                back.board.velocity().z < -5.0 && !back.board.is_fakie(),
                "{height} m at {degrees} degrees"
            );
            assert_near(back.speed(), 14.0, 0.05);
        }
    }
}

#[test]
fn an_ollie_at_the_lip_flies_higher_and_still_comes_back() {
    let course = half_pipe(3.3, 16).frictionless().moving(11.0, 0.0);
    let plain = course.ride("", 200);
    let lip = plain.iter().position(Tick::in_air).expect("it flies");
    for release in lip - 3..lip + 5 {
        let popped = course.ride(&format!("0 ollie=1\n{release} ollie=0"), 200);
        assert!(peak(&popped) > peak(&plain) + 0.7);
        assert!(back_on_the_flat(&popped).board.velocity().z < -11.0, "released at {release}");
    }
}

#[test]
fn an_air_in_a_round_bowl_follows_the_coping() {
    let shape = Bowl {
        transition: transition(2.4, 2.6, 16),
        width: 8.0,
        length: 8.0,
        corner_radius: 4.0,
        opening: 0.0,
    };
    for across in [0.0, 1.5, -2.5, 3.2] {
        let course =
            Course::default().with(Shape::Bowl(shape.clone()), [0.0; 3]).at([across, 0.0, 0.0]);
        let ticks = course.frictionless().moving(13.0, 0.0).ride("", 240);
        for tick in ticks.iter().filter(|tick| tick.in_air() && tick.board.center().y > 2.6) {
            assert_near(tick.board.center().with_y(0.0).length(), 6.4 - RADIUS, 0.1);
        }
        assert_near(back_on_the_flat(&ticks).speed(), 13.0, 0.1);
    }
}

#[test]
fn a_quarter_pipe_and_a_bowl_corner_send_the_rider_back() {
    for (shape, degrees) in [
        (Shape::QuarterPipe(QuarterPipe::default()), 0.0),
        (Shape::BowlCorner(BowlCorner::default()), 45.0),
    ] {
        let ticks = Course::flat()
            .with(shape, [0.0, 0.0, 0.0])
            .at([-1.0, 0.0, -1.0])
            .frictionless()
            .moving(11.0, degrees)
            .ride("", 200);
        assert!(back_on_the_flat(&ticks).board.velocity().z < -6.0);
    }
}

#[test]
fn pumping_takes_a_slow_rider_over_the_coping_and_coasting_does_not() {
    let course = half_pipe(3.3, 16).moving(6.0, 0.0);
    assert!(peak(&course.ride("0 lean=1", 900)) > 4.0);
    assert!(peak(&course.ride("", 900)) < 1.5);
}

#[test]
fn a_kicker_throws_the_rider_forward_along_its_lip() {
    let ticks = Course::flat()
        .with(Shape::Kicker(Kicker::default()), [0.0, 0.0, 2.0])
        .frictionless()
        .moving(10.0, 0.0)
        .ride("", 120);
    // The last of six facets is a twelfth short of the arc's full turn.
    let lip = 2.0 * 0.7_f64.atan2(2.6) * 11.0 / 12.0;
    let speed = (100.0 - 2.0 * GRAVITY * 0.7_f64).sqrt();
    assert_near(peak(&ticks), 0.7 + (speed * lip.sin()).powi(2) / (2.0 * GRAVITY), 0.06);
    assert_near(ticks[119].board.velocity().z, speed * lip.cos(), 0.1);
}

#[test]
fn a_bank_and_a_funbox_are_climbed_slowly_without_a_jump_and_flown_fast() {
    for (shape, at, height) in
        [(Shape::Bank(Bank::default()), 1.0, 1.2), (Shape::Funbox(Funbox::default()), 5.0, 0.8)]
    {
        let course = Course::flat().with(shape, [0.0, 0.0, at]).frictionless();
        let slow = course.clone().moving((2.0 * GRAVITY * height + 4.0).sqrt(), 0.0).ride("", 100);
        assert!(!slow.iter().any(Tick::in_air));
        assert_near(slow[99].position().y, height, 1e-6);
        assert_near(slow[99].speed(), 2.0, 1e-3);
        assert!(peak(&course.moving(11.0, 0.0).ride("", 100)) > height + 0.25);
    }
}

#[test]
fn stairs_stop_a_rider_going_up_and_are_cleared_going_down() {
    let course = Course::flat().with(Shape::Stairs(Stairs::default()), [0.0, 0.0, 2.0]);
    assert!(
        course
            .clone()
            .moving(6.0, 0.0)
            .ride("0 push=1", 90)
            .iter()
            .all(|tick| tick.position().z < 2.0)
    );
    for speed in [1.5, 3.0, 7.0] {
        let last =
            course.clone().at([0.0, 1.2, 4.5]).moving(speed, 180.0).ride("", 200).remove(199);
        assert!(last.position().z < 1.0 && !last.in_air(), "at {speed} m/s");
    }
}

#[test]
fn a_ledge_and_a_rail_block_a_rolling_board_and_not_an_ollie() {
    for shape in [Shape::Ledge(Ledge::default()), Shape::Rail(Rail::default())] {
        let course = Course::flat().with(shape, [5.0, 0.0, 0.0]).moving(6.0, 90.0);
        assert!(course.ride("", 120)[119].position().x < 5.0);
        assert!(course.ride("0 ollie=1\n28 ollie=0", 120)[119].position().x > 8.0);
    }
}

#[test]
fn rolling_slowly_off_the_deck_drops_in_without_leaving_the_ramp() {
    for speed in [0.5, 1.5, 2.5] {
        let ticks =
            half_pipe(3.3, 16).frictionless().at([0.0, 3.3, -5.5]).moving(speed, 0.0).ride("", 200);
        let bottom =
            ticks.iter().position(|tick| tick.position().z > 0.0).expect("it reaches the flat");
        assert!(!ticks[..bottom].iter().any(Tick::in_air));
        assert_near(ticks[bottom].speed(), (speed * speed + 2.0 * GRAVITY * 3.3).sqrt(), 0.02);
    }
}

#[test]
fn an_ollie_from_below_a_vert_lip_comes_back_instead_of_drifting_onto_the_deck() {
    for (height, facets) in [(2.75, 16), (3.0, 8), (3.0, 12)] {
        let course = half_pipe(height, facets).frictionless().moving(10.0, 0.0);
        let climb = course.ride("", 100);
        for release in (1..100).filter(|tick| {
            !climb[tick - 1].in_air()
                && climb[tick - 1].board.up().y < 0.5
                && climb[*tick].board.velocity().y > 0.0
        }) {
            let ticks = course.ride(&format!("0 ollie=1\n{release} ollie=0"), 220);
            assert!(
                back_on_the_flat(&ticks).board.velocity().z < -10.0,
                "{height} m, released at {release}"
            );
        }
    }
}

#[test]
fn an_ollie_on_the_way_down_a_slope_costs_no_speed() {
    for fall in [10.0, 40.0, 90.0] {
        let course = Course::default()
            .strip(&[(-40.0, fall), (40.0, -fall)])
            .frictionless()
            .moving(5.0, 0.0);
        let (plain, popped) = (course.ride("", 60), course.ride("0 ollie=1\n5 ollie=0", 60));
        assert!(popped[8].in_air() && popped[59].speed() > plain[59].speed() - 0.1);
    }
}

#[test]
fn a_tube_of_coping_does_not_throw_the_rider_off_the_ramp() {
    for (radius, sides) in [(0.03, 8), (0.04, 8), (0.04, 12)] {
        let round =
            (0..=sides).map(|side| (std::f32::consts::TAU * side as f32 / sides as f32).sin_cos());
        let tube: Vec<_> =
            round.map(|(sin, cos)| (5.0 + radius * cos, 3.3 + radius * sin)).collect();
        for tenths in 110..140 {
            let speed = f64::from(tenths) / 10.0;
            let ticks =
                half_pipe(3.3, 16).strip(&tube).frictionless().moving(speed, 0.0).ride("", 220);
            assert_near(back_on_the_flat(&ticks).board.velocity().z, -speed, 0.3);
        }
    }
}

#[test]
fn a_steep_bank_with_a_sharp_toe_is_ridden_up_and_back() {
    for height in [10.0, 13.0, 17.0] {
        let course = Course::default().strip(&[(-40.0, 0.0), (2.0, 0.0), (12.0, height)]);
        assert_near(
            course.frictionless().moving(8.0, 0.0).ride("", 150)[149].board.velocity().z,
            -8.0,
            0.05,
        );
    }
}
