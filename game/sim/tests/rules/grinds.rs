//! Grinds and stalls, on edges that nothing has marked.

use crate::course::{Course, GRAVITY, Tick, last, names, scored, transition, when};
use crate::tricks::OLLIE;
use driftlight_sim::skate::Event;
use driftlight_sim::skate::board::State;
use driftlight_sim::skate::rig::{WHEEL_RADIUS, skateboard};
use driftlight_sim::terrain::shape::*;
use glam::{DVec3, Vec3};

/// Its near edge runs along X = 0.3 at a height of 0.4.
pub fn ledge() -> Course {
    Course::flat().block([0.3, 0.0, 4.0], [1.3, 0.4, 14.0]).moving(6.0, 0.0)
}

fn rail(points: impl IntoIterator<Item = [f32; 3]>) -> Course {
    let rail = Rail { points: points.into_iter().map(Vec3::from).collect(), radius: 0.04 };
    Course::flat().with(Shape::Rail(rail), [0.0; 3]).moving(6.0, 0.0)
}

fn quarter_pipe(width: f64) -> Course {
    let pipe = QuarterPipe { transition: transition(2.4, 2.6, 16), width };
    Course::flat().with(Shape::QuarterPipe(pipe), [0.0, 0.0, 1.0])
}

fn grinding(ticks: &[Tick]) -> Vec<&Tick> {
    ticks.iter().filter(|tick| tick.is_grinding()).collect()
}

#[track_caller]
fn assert_smooth_and_upright(ticks: &[Tick]) {
    assert_eq!(when(ticks, Event::Bail), None);
    for pair in ticks.windows(2) {
        assert!(
            pair[0].board.center().distance(pair[1].board.center()) < pair[0].speed() / 60.0 + 0.1
        );
    }
}

#[test]
fn each_grind_has_its_name_its_points_and_its_own_part_of_the_board_on_the_edge() {
    // Each with the nose's lift, how far the deck is across the edge, and what touches, along the deck.
    let grinds = [
        ("", "50-50", 100, 120.0, 0.0, 0.0, 0.24),
        ("lean=-1", "5-0", 140, 120.0, 0.4, 0.0, -0.24),
        ("lean=1", "Nosegrind", 140, 120.0, -0.35, 0.0, 0.24),
        ("steer=1", "Boardslide", 160, 120.0, 0.0, 1.0, 0.0),
        ("lean=-1 steer=1", "Crooked Grind", 200, 150.0, -0.37, 0.53, 0.24),
    ];
    for (stick, name, base, per_second, lift, across, touching) in grinds {
        let bar = rail([[0.3, 0.36, 4.0], [0.3, 0.36, 14.0]]).steady();
        let ticks = bar.ride(&format!("{OLLIE}55 grind=1 {stick}\n58 steer=0 lean=0"), 260);
        let on_edge = grinding(&ticks);
        let metres: f64 = on_edge[1..].iter().map(|tick| tick.speed() / 60.0).sum();
        let held = (per_second * metres / 6.0).round() as u32;
        assert_eq!(scored(&ticks), [(format!("Backside {name}").as_str(), base + held)]);
        assert_smooth_and_upright(&ticks);
        let (tick, nose) = (on_edge[30], on_edge[30].deck_axis(DVec3::Z));
        assert!(
            (nose.y - lift).abs() < 0.05 && (nose.x.abs() - across).abs() < 0.05,
            "{name}: {nose}"
        );
        let contact = tick.pose.deck.to_world(DVec3::new(
            0.0,
            if touching == 0.0 { -0.02 } else { -0.09 },
            touching,
        ));
        assert!(
            (contact.x - 0.3).abs() < 0.04 && (contact.y - 0.4).abs() < 0.04,
            "{name}: {contact}"
        );
    }
}

#[test]
fn a_ledge_of_unwelded_doubled_and_overlapping_boxes_is_one_grind_at_any_heading() {
    for (turn, overlap) in [(0.0, -0.003), (37.0, 0.0), (200.0, 0.3)] {
        let mut course = (4..14).fold(Course::flat(), |course, z| {
            course.block([0.3, 0.0, z as f32], [1.3, 0.4, z as f32 + 1.0 + overlap])
        });
        course.triangles.extend(course.triangles.clone().into_iter().map(|[a, b, c]| [c, b, a]));
        let ticks = course.moving(6.0, 0.0).turned(turn).ride(&format!("{OLLIE}50 grind=1"), 260);
        assert_eq!(names(&ticks), ["Backside 50-50"], "at {turn}°");
        assert!(grinding(&ticks).len() > 70);
    }
}

#[test]
fn seams_and_gentle_crests_are_not_edges_and_a_painted_strip_does_not_hide_one() {
    let funbox = Course::flat()
        .with(Shape::Funbox(Funbox { length: 12.0, ..Funbox::default() }), [1.5, 0.0, 12.0]);
    assert!(grinding(&funbox.moving(6.0, 0.0).ride(&format!("{OLLIE}31 grind=1"), 200)).is_empty());
    let striped = Course::flat()
        .with(Shape::Ledge(Ledge::default()), [0.25, 0.0, 8.0])
        .moving(6.0, 0.0)
        .ride(&format!("{OLLIE}50 grind=1"), 200);
    assert!((grinding(&striped)[20].position().x + 0.2).abs() < 1e-3);
}

#[test]
fn a_curved_rail_is_followed_and_a_sloped_one_speeds_the_board_up() {
    let arc = (0..=8)
        .map(|step| (step as f32 * 0.2).sin_cos())
        .map(|(sin, cos)| [5.0 - 5.0 * cos, 0.4, 6.0 + 5.0 * sin]);
    let round = rail(arc).ride(&format!("{OLLIE}50 grind=1"), 240);
    assert_eq!(names(&round), ["Frontside 50-50"]);
    assert!(
        last(&round).board.velocity().normalize().x > 0.98,
        "{}",
        last(&round).board.velocity()
    );
    assert_smooth_and_upright(&round);

    let handrail = rail([[0.0, 3.4, 5.0], [0.0, 3.4, 8.0], [0.0, 0.5, 14.0]])
        .block([-2.0, 0.0, -2.0], [2.0, 3.0, 5.0])
        .at([0.0, 3.0, 0.0]);
    let down = handrail.ride(&format!("{OLLIE}50 grind=1"), 240);
    assert_eq!(names(&down), ["Frontside 50-50"]);
    assert!(grinding(&down).last().is_some_and(|end| end.speed() > 10.0 && end.position().y < 0.7));
}

#[test]
fn an_ollie_leaves_a_grind_and_the_stick_hops_to_one_side() {
    let ticks = ledge().ride(
        &format!("{OLLIE}50 grind=1\n85 grind=0 ollie=1\n99 steer=-1\n100 ollie=0\n103 steer=0"),
        200,
    );
    assert!(
        ticks[100].has(Event::Ollie)
            && ticks[115].position().y > 1.0
            && ticks[115].position().x > 0.7
    );
    assert_eq!(names(&ticks), ["Backside 50-50"]);
}

#[test]
fn a_slow_hop_on_a_ledge_beside_a_wall_never_reverses_the_grind() {
    for (speed, hop, steer) in [1.5, 2.0, 3.0].into_iter().flat_map(|speed| {
        (80..130).step_by(10).flat_map(move |hop| [-1, 0, 1].map(|steer| (speed, hop, steer)))
    }) {
        let course = Course::flat()
            .block([0.3, 0.0, -5.0], [0.7, 0.4, 30.0])
            .block([0.7, 0.0, -5.0], [2.0, 4.0, 30.0]);
        let script = format!(
            "{OLLIE}50 grind=1\n{} ollie=1 steer={steer}\n{hop} ollie=0\n{} steer=0",
            hop - 2,
            hop + 3
        );
        let ticks = course.steady().at([-0.1, 0.0, 0.0]).moving(speed, 0.0).ride(&script, 300);
        let on_edge = grinding(&ticks);
        assert!(
            !on_edge.is_empty() && on_edge.iter().all(|tick| tick.board.velocity().z > 0.0),
            "{speed} m/s, {script}"
        );
    }
}

#[test]
fn leaving_a_rail_onto_a_ramp_falls_by_gravity_and_lands() {
    for angle in [10.0, 20.0, 35.0] {
        let bank = Shape::Bank(Bank { height: 3.0, angle, ..Bank::default() });
        let ticks = rail([[0.0, 0.5, 5.0], [0.0, 0.5, 9.0]])
            .with(bank, [0.0, 0.0, 8.6])
            .ride(&format!("{OLLIE}50 grind=1"), 150);
        let off = ticks.iter().rposition(Tick::is_grinding).expect("it grinds") + 1;
        let flight: Vec<_> = ticks[off..].iter().take_while(|tick| tick.in_air()).collect();
        assert!(flight.len() < 18 && ticks[off + 20].board.up().y < 0.99, "at {angle}°");
        for pair in flight.windows(2) {
            assert!(
                (pair[0].board.velocity().y - pair[1].board.velocity().y - GRAVITY / 60.0).abs()
                    < 0.01
            );
        }
    }
}

#[test]
fn coping_is_ground_along_a_quarter_pipe_and_round_a_bowl() {
    let along = quarter_pipe(60.0)
        .steady()
        .moving(11.0, 30.0)
        .ride("0 grind=1\n100 ollie=1 grind=0\n110 ollie=0", 260);
    assert_eq!(names(&along), ["Frontside 50-50"]);
    assert!(
        grinding(&along)[20].position().distance(DVec3::new(
            grinding(&along)[20].position().x,
            2.6,
            3.4
        )) < 0.02
    );
    assert!(last(&along).position().z < 1.0, "the ollie goes back into the ramp");
    assert_smooth_and_upright(&along);

    let bowl = Bowl {
        transition: transition(2.0, 2.2, 12),
        width: 6.0,
        length: 6.0,
        corner_radius: 3.0,
        opening: 0.0,
    };
    let round = Course::default()
        .with(Shape::Bowl(bowl), [0.0; 3])
        .steady()
        .at([2.0, 0.0, 0.0])
        .moving(11.0, 0.0)
        .ride("0 grind=1", 200);
    assert!(
        grinding(&round).len() > 120
            && grinding(&round)[15..]
                .iter()
                .all(|tick| (tick.position().with_y(0.0).length() - 5.0).abs() < 0.05)
    );
}

#[test]
fn on_a_ledge_no_wheel_is_buried_in_any_grind_and_each_has_its_own_line_of_arms() {
    let sticks = ["", "lean=-1", "lean=1", "steer=1", "steer=-1", "lean=-1 steer=1"];
    let hands = sticks.map(|stick| {
        let ticks =
            ledge().steady().ride(&format!("{OLLIE}55 grind=1 {stick}\n58 steer=0 lean=0"), 200);
        let on_edge = grinding(&ticks);
        for hub in on_edge.iter().flat_map(|tick| skateboard::hubs(&tick.pose.wheels)) {
            assert!(hub.x < 0.3 || hub.y > 0.4 + WHEEL_RADIUS - 0.005, "{stick}: {hub}");
        }
        on_edge[40].pose.arms.map(|arm| arm.end - on_edge[40].position())
    });
    for (first, second) in [0, 1, 2, 3, 5]
        .into_iter()
        .flat_map(|first| (0..first.min(4)).map(move |second| (first, second)))
    {
        let apart: f64 = (0..2).map(|side| hands[first][side].distance(hands[second][side])).sum();
        assert!(apart > 0.4, "`{}` and `{}`: {apart}", sticks[first], sticks[second]);
    }
}

#[test]
fn the_balance_can_be_read_from_the_body() {
    let [left, right] = [-1.0, 1.0].map(|steer| {
        let script = format!("{OLLIE}55 grind=1\n75 steer={steer}");
        let ticks = rail([[0.0, 0.36, 4.0], [0.0, 0.36, 40.0]]).ride(&script, 200);
        let tick = ticks.iter().find(|tick| tick.balance.is_some_and(|tilt| tilt * steer > 0.85));
        let pose = tick.expect("it nears a fall").pose;
        assert!(pose.arms.iter().any(|arm| arm.end.y > arm.root.y), "an arm is thrown up");
        pose.pelvis.position.x
    });
    assert!(left - right > 0.3, "the hips are at {left} and {right}");
}

#[test]
fn each_stall_stops_on_the_coping_and_drops_back_in() {
    for (stick, name, base, along, lift) in [
        ("", "Axle Stall", 200, 1.0, 0.0),
        ("lean=1", "Nose Stall", 240, 0.0, 0.3),
        ("lean=-1", "Tail Stall", 240, 0.0, 0.3),
    ] {
        let ticks = quarter_pipe(10.0)
            .moving(9.5, 0.0)
            .ride(&format!("20 grind=1 {stick}\n22 lean=0\n100 grind=0"), 220);
        let stalled: Vec<_> =
            ticks.iter().filter(|tick| matches!(tick.board.state(), State::Lip(_))).collect();
        assert_eq!(scored(&ticks), [(name, base + 2 * (stalled.len() as u32 - 1))]);
        let (tick, nose) = (stalled[45], stalled[45].deck_axis(DVec3::Z));
        assert!(tick.position().distance(DVec3::new(0.0, 2.6, 3.4)) < 0.02 && tick.speed() == 0.0);
        assert!(
            (nose.x.abs() - along).abs() < 0.05 && (nose.y.abs() - lift).abs() < 0.05,
            "{name}: {nose}"
        );
        assert!(last(&ticks).board.velocity().z < -6.0 && last(&ticks).banked > 0);
        assert_smooth_and_upright(&ticks);
    }
}

#[test]
fn a_late_lip_trick_is_done_where_the_rider_comes_down() {
    for heading in [3.0, 8.0, 20.0] {
        let ticks = quarter_pipe(60.0).steady().moving(13.0, heading).ride("75 grind=1", 130);
        let take_off = ticks.iter().position(Tick::in_air).expect("it flies");
        let caught = when(&ticks, Event::Catch).expect("it catches the coping");
        assert!(
            caught > take_off + 50
                && ticks[caught + 9].position().x
                    > ticks[take_off].position().x + 0.04 * heading * 4.0
        );
        assert_smooth_and_upright(&ticks);
    }
}

#[test]
fn drifting_past_the_end_of_the_coping_in_mid_flip_is_no_bail() {
    for (heading, flip) in
        [15.0, 25.0, 35.0].into_iter().flat_map(|heading| [30, 38, 46].map(|flip| (heading, flip)))
    {
        let lip = 6.0 * f64::tan(f64::to_radians(heading));
        let ticks = quarter_pipe(8.0)
            .at([3.0 - lip, 0.0, 0.0])
            .moving(13.0, heading)
            .ride(&format!("{flip} flip=1"), 200);
        assert!(
            ticks.iter().find(|tick| tick.landed()).is_some_and(|tick| tick.position().x > 4.0),
            "it does not drift off at {heading}°"
        );
        assert_eq!(
            (names(&ticks), when(&ticks, Event::Bail)),
            (vec!["Kickflip"], None),
            "at {heading}°"
        );
    }
}
