use crate::{assert_near, seeded};
use driftlight_sim::Rules;
use driftlight_sim::blob::part::{Part, Tiles, Turret, Wall};
use driftlight_sim::blob::{Event, Ghost, Input, Layout, Placement, Room, Tuning};
use glam::DVec2;
use proptest::prelude::*;
use std::sync::Arc;

const START: DVec2 = DVec2::new(200.0, 200.0);

/// Each part with its X, Y and turn in degrees.
fn tuned_room(parts: &[(Part, [f64; 3])], tuning: Tuning) -> Room {
    let mut layout = Layout { size: DVec2::new(2000.0, 1000.0), ..Layout::default() };
    for (part, [x, y, degrees]) in parts {
        layout.add(
            part,
            Placement { angle: degrees.to_radians(), ..Placement::at(DVec2::new(*x, *y)) },
        );
    }
    Room::new(Arc::new(layout), tuning, START, 1)
}

fn room(parts: &[(Part, [f64; 3])]) -> Room {
    tuned_room(parts, Tuning::default())
}

fn hold(room: &mut Room, body: [f64; 2], ghost: [f64; 2], ticks: u32) -> Vec<Event> {
    let input = Input { body: body.into(), ghost: ghost.into(), respawn: false };
    let step = |_| {
        room.step(&input);
        room.events().to_vec()
    };
    (0..ticks).flat_map(step).collect()
}

fn wall(width: f64, height: f64) -> Part {
    Part::Wall(Wall { width, height })
}

fn tiles(columns: u32) -> Part {
    Part::Tiles(Tiles { columns, rows: 1 })
}

#[test]
fn the_body_moves_one_to_one_no_faster_on_a_diagonal_and_stops_dead() {
    let mut room = room(&[]);
    hold(&mut room, [0.5, 0.0], [0.0; 2], 10);
    assert_eq!(room.attempt().body, START + DVec2::X * 20.0);
    hold(&mut room, [1.0, 1.0], [0.0; 2], 10);
    hold(&mut room, [0.0; 2], [0.0; 2], 10);
    assert_near(room.attempt().body.distance(START + DVec2::X * 20.0), 40.0, 1e-9);
}

#[test]
fn a_circle_grows_for_ten_ticks_then_shrinks_away_and_only_wobblers_move() {
    let mut room = room(&[]);
    let (mut first, mut calm, mut startled) = (Vec::new(), 0, 0);
    for tick in 0..2000 {
        let before = room.body_trail().circles().to_vec();
        hold(&mut room, [0.1, 0.0], [0.0; 2], 1);
        let circles = room.body_trail().circles();
        first.extend(circles.iter().filter(|circle| circle.id == 0).map(|circle| circle.radius));
        assert!(tick < 40 || (30..=40).contains(&circles.len()));
        for (old, new) in before
            .iter()
            .filter_map(|old| Some((old, circles.iter().find(|new| new.id == old.id)?)))
        {
            assert!(
                (new.pos - old.pos).abs().max_element() <= if new.wobbling { 0.5 } else { 0.0 }
            );
            calm += u32::from(!old.wobbling);
            startled += u32::from(!old.wobbling && new.wobbling);
        }
    }
    assert!(
        first[..=10].is_sorted()
            && first[10..].iter().rev().is_sorted()
            && first[first.len() - 1] < 0.6
    );
    assert_near(f64::from(startled) / f64::from(calm), 0.04, 0.004);
}

#[test]
fn the_body_slides_along_a_wall_without_losing_the_speed_along_it() {
    let mut room = room(&[(wall(2.0, 2000.0), [220.0, 500.0, 0.0])]);
    hold(&mut room, [0.6, 0.8], [0.0; 2], 50);
    assert!(room.attempt().body.abs_diff_eq(DVec2::new(209.0, 360.0), 1e-9));
}

#[test]
fn a_bullet_restarts_the_room_at_once_and_a_wall_shields_from_it() {
    let gun = (Part::Turret(Turret::default()), [400.0, 200.0, 180.0]);
    let parts = [gun.clone(), (tiles(1), [240.0, 200.0, 0.0]), (tiles(1), [900.0, 900.0, 0.0])];
    let mut exposed = room(&parts);
    assert_eq!(hold(&mut exposed, [1.0, 0.0], [0.0; 2], 10), [Event::Paint { tile: 0 }]);
    let events = (0..200)
        .map(|_| hold(&mut exposed, [0.0; 2], [0.0; 2], 1))
        .find(|events| !events.is_empty());
    assert_eq!(events, Some(vec![Event::Hit { pos: DVec2::new(240.0, 200.0) }, Event::Respawn]));
    let attempt = exposed.attempt();
    assert!(
        attempt.body == START
            && attempt.painted == [false; 2]
            && attempt.bullets.is_empty()
            && attempt.ticks == 0
    );

    assert_eq!(
        hold(&mut room(&[gun, (wall(1.0, 60.0), [300.0, 200.0, 0.0])]), [0.0; 2], [0.0; 2], 400),
        []
    );
}

#[test]
fn a_body_too_fast_to_land_on_a_bullet_or_a_tile_still_meets_them() {
    let mut fast = Tuning::default();
    fast.blob.move_speed = 100.0;
    let mut room = tuned_room(
        &[
            (Part::Turret(Turret::default()), [464.0, 200.0, 180.0]),
            (tiles(2), [250.0, 200.0, 0.0]),
            (tiles(1), [9.0, 9.0, 0.0]),
        ],
        fast,
    );
    let events = hold(&mut room, [1.0, 0.0], [0.0; 2], 3);
    assert!(
        matches!(
            events[..],
            [Event::Paint { .. }, Event::Paint { .. }, Event::Hit { .. }, Event::Respawn]
        ),
        "{events:?}"
    );
}

#[test]
fn the_ghost_passes_walls_breaks_only_unarmoured_turrets_paints_nothing_and_flows_back() {
    let gun = |armoured| Part::Turret(Turret { armoured, ..Turret::default() });
    let mut room = room(&[
        (wall(30.0, 2000.0), [260.0, 500.0, 0.0]),
        (tiles(3), [330.0, 200.0, 0.0]),
        (gun(true), [400.0, 200.0, 90.0]),
        (gun(false), [500.0, 200.0, 90.0]),
    ]);
    assert_eq!(
        hold(&mut room, [0.0; 2], [1.0, 0.0], 80),
        [Event::TurretBroken { pos: DVec2::new(500.0, 200.0) }]
    );
    hold(&mut room, [0.0; 2], [0.0; 2], 45);
    assert!(room.attempt().ghost.position().is_some_and(|ghost| (300.0..550.0).contains(&ghost.x)));
    hold(&mut room, [0.0; 2], [0.0; 2], 80);
    assert!(room.attempt().ghost == Ghost::Home && room.ghost_trail().circles().is_empty());
}

#[test]
fn a_room_is_finished_by_its_tiles_and_its_ball_together_and_then_the_clock_stops() {
    let mut room = room(&[
        (tiles(1), [300.0, 200.0, 0.0]),
        (Part::Ball, [250.0, 200.0, 0.0]),
        (Part::Goal, [600.0, 200.0, 0.0]),
    ]);
    assert_eq!(hold(&mut room, [1.0, 0.0], [0.0; 2], 30), [Event::Paint { tile: 0 }]);
    assert_eq!(room.attempt().balls[0].position.x, 250.0, "the body does not push it");
    hold(&mut room, [-1.0, 0.0], [0.0; 2], 30);
    assert_eq!(
        hold(&mut room, [0.0; 2], [1.0, 0.0], 100),
        [Event::Goal { pos: DVec2::new(600.0, 200.0) }, Event::Finish]
    );
    assert!(room.attempt().finished && room.attempt().ticks < 150);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn thin_walls_and_sharp_corners_hold_at_any_speed(
        speed in prop_oneof![Just(4.0), Just(100.0), 1.0..100.0], turn in 3.0..80.0f64, heading in -0.4..0.4f64,
    ) {
        let mut tuning = Tuning::default();
        tuning.blob.move_speed = speed;
        // Two walls that cross ahead of the start.
        let mut room = tuned_room(&[turn, -turn].map(|turn| (wall(3000.0, 1.0), [500.0, 200.0, turn])), tuning);
        for _ in 0..200 {
            hold(&mut room, DVec2::from_angle(heading).into(), [0.0; 2], 1);
            let from_crossing = room.attempt().body - DVec2::new(500.0, 200.0);
            prop_assert!(from_crossing.angle_to(DVec2::NEG_X).abs() < turn.to_radians());
            prop_assert!(room.layout().is_clear(room.attempt().body, 9.9));
        }
    }
}

#[test]
fn a_gap_is_a_way_through_only_if_the_body_fits_it() {
    use driftlight_sim::blob::{Block, Distances};
    for (gap, middle) in [18.0, 19.5, 20.0, 22.0]
        .into_iter()
        .flat_map(|gap| [100.0, 101.0, 102.5].map(|middle| (gap, middle)))
    {
        let wall = |side: f64| Block {
            center: DVec2::new(100.0, middle + side * (100.0 + gap / 2.0)),
            half: DVec2::new(10.0, 100.0),
            axis: DVec2::X,
        };
        let layout = Layout {
            size: DVec2::splat(200.0),
            walls: vec![wall(-1.0), wall(1.0)],
            ..Layout::default()
        };
        let beyond = Distances::new(&layout, DVec2::splat(40.0), 10.0).to(DVec2::splat(160.0));
        assert_eq!(beyond.is_some(), gap >= 20.0, "{gap} px at {middle}");
    }
}
