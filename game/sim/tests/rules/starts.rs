use crate::course::{Course, peak};
use driftlight_sim::skate::Start;
use driftlight_sim::terrain::shape::{Funbox, HalfPipe, Shape};

fn park() -> Course {
    Course::default()
        .block([-20.0, -3.0, -20.0], [20.0, 0.0, 20.0])
        .with(Shape::Funbox(Funbox::default()), [0.0; 3])
}

#[track_caller]
fn assert_starts_on_the_park_s_floor(course: Course) {
    let start = Start::find(&course.terrain()).expect("there is a start");
    assert!(
        start.position.y.abs() < 1e-6 && (5.0..22.0).contains(&start.position.length()),
        "{start:?}"
    );
    let ticks = Course { start, ..course }.ride("0 push=1", 100);
    assert!(ticks[99].position().distance(start.position) > 7.0 && ticks[99].position().y > -0.01);
}

#[test]
fn the_start_is_on_open_ground_and_not_on_a_roof_or_a_plane_far_below() {
    assert_starts_on_the_park_s_floor(park());
    assert_starts_on_the_park_s_floor(park().block([-25.0, 6.0, -25.0], [25.0, 6.5, 25.0]));
    assert_starts_on_the_park_s_floor(park().strip(&[(-100.0, -30.0), (100.0, -30.0)]));
    assert_starts_on_the_park_s_floor(park().block([900.0, 0.0, 900.0], [901.0, 1.0, 901.0]));
}

#[test]
fn walls_alone_have_no_start() {
    assert_eq!(Start::find(&Course::default().strip(&[(0.0, 0.0), (0.0, 5.0)]).terrain()), None);
}

#[test]
fn a_bare_floor_is_begun_in_its_middle_and_a_half_pipe_facing_a_wall() {
    let find = |course: Course| Start::find(&course.terrain()).expect("there is a start");
    let bare = find(Course::default().block([-80.0, -1.0, -80.0], [80.0, 0.0, 80.0]));
    assert!(bare.position.length() < 2.0, "{bare:?}");

    let pipe = Course::default()
        .with(Shape::HalfPipe(HalfPipe { width: 20.0, ..HalfPipe::default() }), [0.0; 3]);
    let ticks = Course { start: find(pipe.clone()), ..pipe }.ride("0 push=1", 600);
    assert!(peak(&ticks) > 0.5 && ticks.iter().all(|tick| tick.position().y > -0.1));
}
