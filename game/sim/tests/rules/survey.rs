use crate::assert_near;
use crate::course::{Course, peak, transition};
use driftlight_sim::skate::feature::{Feature, Gap, Placed};
use driftlight_sim::skate::survey::{Flight, Marks, Outcome, Slot, Survey, gap_fault};
use driftlight_sim::skate::{Start, Tuning};
use driftlight_sim::terrain::shape::*;
use glam::DVec3;

fn island(side: f64, rim: Rim) -> Course {
    Course::default().with(
        Shape::Island(Island { width: side, length: side, rim, ..Island::default() }),
        [0.0; 3],
    )
}

fn gap(length: f64) -> Placed {
    let feature = Feature::Gap(Gap { length, ..Gap::default() });
    Placed { feature, name: String::new(), position: DVec3::ZERO, heading: 0.0 }
}

#[test]
fn a_survey_tells_falling_hitting_flowing_and_finding_nothing_apart() {
    let cases = [
        (island(20.0, Rim::Open), Outcome::FallsOff),
        (island(20.0, Rim::Walled), Outcome::Hits),
        (island(20.0, Rim::Banked), Outcome::Flows),
        (island(1000.0, Rim::Open), Outcome::FindsNothing),
    ];
    for (course, outcome) in cases {
        let survey = Survey::of(&course.terrain(), &course.tuning, 100, 0);
        assert!(
            survey.lines.len() == 100 && survey.share(outcome) > 0.85,
            "{outcome:?}: {}",
            survey.share(outcome)
        );
    }
}

#[test]
fn a_survey_of_nothing_but_a_wall_has_no_lines() {
    let wall = Course::default().strip(&[(0.0, 0.0), (0.0, 5.0)]);
    assert!(Survey::of(&wall.terrain(), &wall.tuning, 100, 0).lines.is_empty());
}

#[test]
fn a_kicker_s_arcs_are_those_that_a_rider_flies() {
    let course = Course::flat()
        .with(Shape::Kicker(Kicker::default()), [0.0; 3])
        .at([0.0, 0.0, -0.4])
        .moving(10.5, 0.0);
    let flights =
        Flight::from(&course.terrain(), &course.tuning, Start { speed: 0.0, ..course.start });
    let ridden = course.ride("0 push=1", flights[0].path.len() as u64 - 1);
    assert!(
        ridden.iter().zip(&flights[0].path[1..]).all(|(tick, place)| tick.position() == *place)
    );
    let [plain, ollie] = [0, 1].map(|index| flights[index].length_and_height().expect("it flies"));
    assert_near(plain.1 + flights[0].path[flights[0].air.start].y, peak(&ridden), 1e-9);
    assert!(flights[1].has_ollie && ollie.1 > plain.1 + 1.0 && ollie.0 > plain.0 + 2.0);
}

#[test]
fn a_gap_s_arcs_say_which_of_them_clear_it() {
    let cleared = |length: f32| {
        let half = length / 2.0;
        let course = Course::default()
            .strip(&[(-50.0, 0.0), (-half, 0.0)])
            .strip(&[(half, 0.0), (50.0, 0.0)]);
        let flights = Flight::over(&course.terrain(), &course.tuning, &gap(length.into()));
        flights.into_iter().map(|(flight, clears)| (flight.has_ollie, clears)).collect::<Vec<_>>()
    };
    assert_eq!(cleared(6.0), [(false, false), (true, true)].repeat(2));
    assert_eq!(cleared(11.0), [(false, false), (true, false)].repeat(2));
}

#[test]
fn marks_are_on_what_grinds_returns_and_rides_and_on_nothing_else() {
    let course = Course::flat()
        .with(Shape::QuarterPipe(QuarterPipe::default()), [0.0; 3])
        .with(Shape::Kicker(Kicker::default()), [20.0, 0.0, 0.0])
        .with(Shape::Rail(Rail::default()), [40.0, 0.0, 0.0])
        .with(Shape::Wall(Wall::default()), [60.0, 0.0, 0.0])
        .with(Shape::Roller(Roller { height: 0.1, ..Roller::default() }), [80.0, 0.0, 0.0]);
    let marks = Marks::of(&course.terrain(), &course.tuning.board);
    let metres = |lines: &[[DVec3; 2]], x: f64| -> f64 {
        let near = lines.iter().filter(|[from, _]| (from.x - x).abs() < 9.0 && from.z.abs() < 50.0);
        near.map(|[from, to]| from.distance(*to)).sum()
    };
    assert_near(metres(&marks.lips, 0.0), 8.0, 1e-3);
    assert!(
        (6.0..12.1).contains(&metres(&marks.grinds, 40.0)) && metres(&marks.walls, 60.0) > 40.0
    );
    for x in [20.0, 40.0, 60.0, 80.0] {
        assert_eq!(metres(&marks.lips, x), 0.0, "at {x}");
    }
    assert_eq!(
        [metres(&marks.walls, 20.0), metres(&marks.walls, 40.0), metres(&marks.grinds, 80.0)],
        [0.0; 3]
    );
}

#[test]
fn a_slot_is_reported_once_and_only_if_it_stops_a_board() {
    let slots = |width: f32| {
        let course = Course::flat()
            .block([-4.0, 0.0, -5.0], [4.0, 1.0, 0.0])
            .block([-4.0, 0.0, width], [4.0, 1.0, 5.0]);
        Slot::all_in(&course.terrain(), &course.tuning.board)
    };
    assert_eq!([0.0, 0.05, 0.4, 0.8, 2.0].map(|width| slots(width).len()), [0, 0, 1, 1, 0]);
    assert_near(slots(0.4)[0].width(), 0.4, 0.03);

    let pipe = Shape::QuarterPipe(QuarterPipe { transition: transition(2.0, 2.0, 12), width: 6.0 });
    let side_by_side = Course::flat().with(pipe.clone(), [0.0; 3]).with(pipe, [6.45, 0.0, 0.0]);
    assert_eq!(Slot::all_in(&side_by_side.terrain(), &side_by_side.tuning.board).len(), 1);
}

#[test]
fn no_piece_has_a_slot_of_its_own() {
    for name in <Shape as strum::VariantNames>::VARIANTS {
        let course = Course::sunk(&[
            ("Island".parse().expect("it is a shape"), [0.0; 3]),
            (name.parse().expect("it is a shape"), [0.0; 3]),
        ]);
        assert_eq!(Slot::all_in(&course.terrain(), &course.tuning.board), [], "{name}");
    }
}

#[test]
fn a_gap_is_at_fault_only_when_no_flight_could_clear_it() {
    let fault = |side: f64, length: f64| {
        gap_fault(&island(side, Rim::Open).terrain(), &Tuning::default().board, &gap(length))
    };
    assert_eq!(fault(36.0, 8.0), None);
    assert!(fault(36.0, 150.0).is_some_and(|cause| cause.contains("no ground beyond")));
    assert!(fault(400.0, 150.0).is_some_and(|cause| cause.contains("no flight")));
}
