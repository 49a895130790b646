//! Faults that people report against other kinematic controllers, each over angles and speeds.

use crate::course::{Course, GRAVITY, Tick, last, longest_step, transition};
use driftlight_sim::skate::board::{RADIUS, State};
use driftlight_sim::terrain::shape::{QuarterPipe, Shape};
use glam::{DVec3, Vec3};

fn each(angles: &[f64], speeds: &[f64], mut test: impl FnMut(f64, f64, &str)) {
    for (angle, speed) in
        angles.iter().flat_map(|angle| speeds.iter().map(move |speed| (*angle, *speed)))
    {
        test(angle, speed, &format!("at {angle}° and {speed} m/s"));
    }
}

fn stays_down(ticks: &[Tick]) -> bool {
    ticks.iter().all(|tick| matches!(tick.board.state(), State::Ground(_)))
}

fn slope(degrees: f64) -> Course {
    let (sin, cos) = (degrees.to_radians() as f32).sin_cos();
    Course::default().strip(&[(-90.0 * cos, -90.0 * sin), (90.0 * cos, 90.0 * sin)])
}

fn rolls_straight_on(floor: &Course, tolerance: f64) {
    each(
        &[0.0, 0.3, 17.0, 45.0, 89.0, 90.0, 135.0],
        &[0.3, 3.0, 11.0, 21.0],
        |angle, speed, case| {
            let ticks = floor.clone().frictionless().moving(speed, angle).ride("", 30);
            let way = DVec3::new(angle.to_radians().sin(), 0.0, angle.to_radians().cos());
            assert!(
                stays_down(&ticks)
                    && last(&ticks).position().distance(way * speed / 2.0) < tolerance,
                "{case}: {}",
                last(&ticks).position()
            );
            assert!(last(&ticks).board.velocity().distance(way * speed) < tolerance, "{case}");
        },
    );
}

#[test]
fn seams_between_flush_boxes_neither_snag_nor_turn_the_board() {
    // Flush, with hairline gaps, and sunk into one another.
    for gap in [0.0, 0.002, -0.2] {
        let cells = (-12..12).flat_map(|x| (-12..12).map(move |z| (x as f32, z as f32)));
        rolls_straight_on(
            &cells.fold(Course::default(), |course, (x, z)| {
                course.block([x, -1.0, z], [x + 1.0 - gap, 0.0, z + 1.0 - gap])
            }),
            2e-3,
        );
    }
}

#[test]
fn t_junctions_and_doubled_flipped_and_empty_triangles_change_nothing() {
    let mut floor = Course::default();
    for (row, width) in (-24..24).zip([0.37, 1.0, 2.9].into_iter().cycle()) {
        for column in -40..40 {
            let corner = |x: i32, z: i32| {
                Vec3::new((column + x) as f32 * width, 0.0, (row + z) as f32 / 2.0)
            };
            let [a, b, c, d] = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)];
            floor.triangles.extend([
                [a, b, c],
                [c, b, a],
                [a, d, c],
                [a, a, c],
                [a, a.midpoint(b), b],
            ]);
        }
    }
    rolls_straight_on(&floor, 1e-6);
}

#[test]
fn a_floor_kilometres_wide_is_ridden_the_whole_way() {
    rolls_straight_on(
        &Course::default().block([-2500.0, -1.0, -2500.0], [2500.0, 0.0, 2500.0]),
        1e-6,
    );
}

#[test]
fn a_wall_of_flush_boxes_met_at_a_shallow_angle_is_slid_along() {
    let wall = (-5..60).fold(Course::flat(), |course, z| {
        course.block([0.32, 0.0, z as f32], [1.0, 2.0, z as f32 + 1.0])
    });
    for turn in [0.0, 31.0] {
        each(&[0.2, 1.0, 3.0, 10.0], &[1.0, 6.0, 18.0], |angle, speed, case| {
            let ticks = wall.clone().frictionless().moving(speed, angle).turned(turn).ride("", 120);
            assert!(
                last(&ticks).speed() > 0.995 * speed * angle.to_radians().cos(),
                "{case}: {}",
                last(&ticks).speed()
            );
        });
    }
}

#[test]
fn no_exact_direction_tunnels_through_a_face_an_edge_or_a_corner() {
    let terrain = Course::default()
        .block([-4.0, -1.0, -4.0], [0.0; 3])
        .block([0.0, -1.0, 0.0], [4.0, 0.0, 4.0])
        .terrain();
    for target in [
        DVec3::ZERO,
        DVec3::new(2.0, 0.0, 2.0),
        DVec3::new(-4.0, 0.0, -1.0),
        DVec3::new(1.0, 0.0, 3.0),
    ] {
        for (x, z) in (-2..=2).flat_map(|x| (-2..=2).map(move |z| (x, z))) {
            for (drop, length) in [(-5.0, 1.0), (-1.0, 1.0), (-1.0, 1000.0)] {
                let way = DVec3::new(x.into(), drop, z.into());
                let hit = terrain
                    .sweep(target - way, way * 2.0 * length, RADIUS)
                    .unwrap_or_else(|| panic!("{way} misses {target}"));
                assert!(
                    (target - way + way * 2.0 * length * hit.fraction).y > 0.0,
                    "{way} passes {target}"
                );
            }
        }
    }
}

#[test]
fn rolling_into_a_corner_comes_to_rest_without_jitter_and_pushing_gets_out() {
    each(&[10.0, 20.0, 45.0, 70.0, 90.0], &[0.0, 3.0, 6.0], |angle, speed, case| {
        let mut corner = Course::flat();
        for side in [-1.0, 1.0] {
            let wall = Course::default()
                .strip(&[(0.0, 0.0), (0.0, 3.0)])
                .turned(side * (90.0 - angle / 2.0));
            corner.triangles.extend(wall.triangles);
        }
        let mut corner = corner.at([0.1, 0.0, -4.0]).moving(speed, 0.0);
        assert!(last(&corner.ride("0 push=1", 360)).position().z < -8.0, "{case}");
        // With no turning away, only a slope or a body would press it in; a coast stands in for them.
        (corner.tuning.board.knock.slowest, corner.tuning.board.rolling_resistance) = (50.0, 0.0);
        let ticks = corner.ride("", 600);
        assert!(
            longest_step(&ticks[540..]) < 1e-6 && stays_down(&ticks[540..]),
            "{case}: {}",
            longest_step(&ticks[540..])
        );
    });
}

#[test]
fn a_roof_that_slopes_to_the_floor_turns_the_board_away() {
    each(&[4.0, 10.0, 30.0, 60.0], &[0.0, 4.0, 12.0], |angle, speed, case| {
        let roof =
            Course::flat().strip(&[(-20.0, 20.0 * angle.to_radians().tan() as f32), (0.0, 0.0)]);
        let ticks = roof.at([0.0, 0.0, -19.0]).moving(speed, 0.0).ride("0 push=1", 680);
        let furthest = ticks.iter().map(|tick| tick.position().z).fold(f64::MIN, f64::max);
        assert!(furthest < -0.9 / angle.to_radians().tan(), "{case}: {furthest}");
        assert!(ticks[200..].iter().any(|tick| tick.board.velocity().z < -1.0), "{case}");
    });
}

fn trough(degrees: f64) -> Course {
    let (sin, cos) = (degrees.to_radians() as f32).sin_cos();
    Course::default().strip(&[(-6.0 * cos, 6.0 * sin), (0.0, 0.0), (6.0 * cos, 6.0 * sin)])
}

#[test]
fn a_board_dropped_between_steep_faces_can_be_pushed_out_along_them() {
    each(&[50.0, 65.0, 75.0, 84.0], &[0.0, 2.0], |angle, speed, case| {
        let ticks = trough(angle)
            .at([-30.0, 4.0, 0.05])
            .moving(speed, 90.0)
            .ride(if speed == 0.0 { "200 push=1 steer=0.4" } else { "200 push=1" }, 480);
        assert!(ticks[199].board.up().y > 0.99, "{case}: it stands upright across the two");
        assert!((last(&ticks).position().x - ticks[200].position().x).abs() > 8.0, "{case}");
    });
}

#[test]
fn a_v_shaped_trough_costs_no_speed_along_it() {
    each(&[3.0, 15.0, 30.0, 45.0, 60.0, 75.0], &[1.0, 6.0, 15.0], |angle, speed, case| {
        let resting = RADIUS / angle.to_radians().cos() - RADIUS;
        let ticks = trough(angle)
            .frictionless()
            .at([-60.0, resting, 0.0])
            .moving(speed, 90.0)
            .ride("", 300);
        assert!(
            last(&ticks).board.velocity().x > 0.98 * speed,
            "{case}: {}",
            last(&ticks).board.velocity()
        );
    });
}

#[test]
fn the_brake_holds_on_a_slope_at_any_heading() {
    for heading in [0.0, 50.0, 90.0, 180.0] {
        each(&[1.0, 10.0, 25.0, 35.0], &[0.0, 2.0], |angle, speed, case| {
            let ticks = slope(angle).moving(speed, heading).ride("0 brake=1", 400);
            assert_eq!(longest_step(&ticks[300..]), 0.0, "{case}, heading {heading}");
        });
    }
}

#[test]
fn a_board_over_the_very_edge_of_a_ledge_falls_off() {
    let ledge = Course::flat().block([-50.0, 0.0, -50.0], [50.0, 1.0, 0.0]);
    for overhang in [0.03, 0.1, 0.2, 0.29] {
        each(&[0.0, 45.0, 90.0], &[0.0, 0.2, 3.0], |angle, speed, case| {
            let ticks = ledge.clone().at([0.0, 1.1, overhang]).moving(speed, angle).ride("", 240);
            assert!(last(&ticks).position().y < 1e-6, "{case}, {overhang} m over");
        });
    }
}

#[test]
fn falling_against_a_box_s_top_edge_never_sinks_in() {
    let course = Course::flat().block([-50.0, 0.0, 0.0], [50.0, 1.0, 50.0]);
    let terrain = course.terrain();
    for short in [-0.05, 0.0, 0.05, 0.15, 0.28] {
        each(&[0.0, 40.0, 80.0], &[0.0, 2.0, 9.0], |angle, speed, case| {
            let run_up = speed * angle.to_radians().cos() * (2.0 / GRAVITY).sqrt();
            let ticks =
                course.clone().at([0.0, 2.0, -run_up - short]).moving(speed, angle).ride("", 120);
            assert!(
                ticks
                    .iter()
                    .all(|tick| terrain.nearest(tick.board.center(), RADIUS - 1e-6).is_none()),
                "{case}"
            );
        });
    }
}

#[test]
fn a_wall_at_the_top_of_a_bank_is_not_taken_for_the_floor() {
    for heading in [0.0, 30.0, 60.0] {
        each(&[10.0, 30.0, 45.0, 55.0], &[7.0, 12.0], |angle, speed, case| {
            let top = (1.0 / angle.to_radians().tan() as f32, 1.0);
            let ticks = Course::flat()
                .strip(&[(0.0, 0.0), top, (top.0, 9.0)])
                .at([0.0, 0.0, -1.0])
                .moving(speed, heading)
                .ride("", 100);
            let steepest = ticks
                .iter()
                .filter(|tick| matches!(tick.board.state(), State::Ground(_)))
                .map(|tick| tick.board.up().y)
                .fold(1.0, f64::min);
            assert!(steepest > angle.to_radians().cos() - 0.01, "{case}, heading {heading}");
        });
    }
}

#[test]
fn a_kerb_is_dropped_off_no_faster_than_gravity() {
    for height in [0.08, 0.15, 0.3] {
        each(&[0.0, 45.0, 75.0], &[2.0, 5.0, 12.0], |angle, speed, case| {
            let kerb = Course::flat().block([-90.0, 0.0, -9.0], [90.0, height, 0.0]);
            let ticks = kerb
                .frictionless()
                .at([0.0, height.into(), -0.2])
                .moving(speed, angle)
                .ride("", 90);
            let fastest = ticks
                .windows(2)
                .map(|pair| pair[0].board.center().y - pair[1].board.center().y)
                .fold(0.0, f64::max);
            assert!(
                60.0 * fastest < 1.05 * (2.0 * GRAVITY * f64::from(height)).sqrt(),
                "{case}, {height} m: {fastest}"
            );
            assert!(
                last(&ticks).position().y < 1e-6 && last(&ticks).speed() > 0.98 * speed,
                "{case}, {height} m"
            );
        });
    }
}

#[test]
fn landing_down_a_steep_bank_keeps_the_speed_along_it() {
    each(&[30.0, 45.0, 60.0, 72.0], &[0.0, 3.0, 7.0], |angle, speed, case| {
        let ticks = slope(-angle)
            .frictionless()
            .at([0.0, 1.5, 0.0])
            .moving(speed.min(200.0 / angle), 0.0)
            .ride("", 150);
        let landing = ticks.iter().position(Tick::landed).expect("it lands");
        let downhill = DVec3::new(0.0, -angle.to_radians().sin(), angle.to_radians().cos());
        assert!(
            ticks[landing].speed() >= ticks[landing - 1].board.velocity().dot(downhill),
            "{case}"
        );
        assert!(stays_down(&ticks[landing..landing + 10]), "{case}");
    });
}

#[test]
fn a_slow_drop_in_rides_away() {
    for height in [1.2, 2.4, 3.2] {
        each(&[0.0, 25.0, 50.0], &[0.6, 1.2, 2.5], |angle, speed, case| {
            let pipe = Shape::QuarterPipe(QuarterPipe {
                transition: transition(2.4, height, 16),
                width: 60.0,
            });
            let lip = (2.4_f64.powi(2) - (2.4 - height).max(0.0).powi(2)).sqrt();
            let ticks = Course::flat()
                .with(pipe, [0.0; 3])
                .at([0.0, height, lip + 0.3])
                .moving(speed, 180.0 + angle)
                .ride("", 220);
            assert!(
                ticks
                    .iter()
                    .all(|tick| matches!(tick.board.state(), State::Ground(_) | State::Air(_))),
                "{case}, {height} m"
            );
            assert!(
                last(&ticks).position().z < 0.0
                    && last(&ticks).speed() > 0.7 * (2.0 * GRAVITY * height).sqrt(),
                "{case}, {height} m: {}",
                last(&ticks).speed()
            );
        });
    }
}

#[test]
fn a_start_inside_a_solid_is_put_outside_it() {
    for (half, height) in [(0.2, 1.0), (1.0, 0.4), (1.5, 3.0), (30.0, 1.0)] {
        each(&[0.0, 60.0], &[0.0, 3.0], |angle, speed, case| {
            let course = Course::flat()
                .block([-half, 0.0, -half], [half, height, half])
                .moving(speed, angle);
            let (terrain, ticks) = (course.terrain(), course.ride("0 push=1", 200));
            assert!(terrain.nearest(ticks[0].board.center(), RADIUS - 1e-6).is_none(), "{case}");
            assert!(
                ticks[0].position().y > f64::from(height) - 0.01
                    || ticks[0].position().length() > half.into(),
                "{case}, {half} m"
            );
            assert!(last(&ticks).position().length() > 4.0, "{case}");
        });
    }
}
