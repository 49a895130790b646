//! What makes Blob's rooms move.

use driftlight_sim::Rules;
use driftlight_sim::blob::device::{Device, Fading, Hunter, Mover, Stage, Switch};
use driftlight_sim::blob::part::{Part, Tiles, Turret, Wall};
use driftlight_sim::blob::{Event, Input, Layout, Placement, Room, Tuning};
use glam::DVec2;

const START: DVec2 = DVec2::new(200.0, 200.0);
const TILE: Part = Part::Tiles(Tiles { columns: 1, rows: 1 });
const POST: Part = Part::Wall(Wall { width: 20.0, height: 300.0 });

/// A device and its X, and the parts under it with theirs.
type Group<'a> = (Device, f64, &'a [(Part, f64)]);

/// Everything is level with the start. There is one more tile far off.
fn room(devices: &[Group]) -> Room {
    let (mut layout, at) =
        (Layout { size: DVec2::new(1000.0, 400.0), ..Layout::default() }, |x: f64| START.with_x(x));
    for (device, x, parts) in devices {
        let owner = layout.fit(*device, at(*x), None);
        parts
            .iter()
            .for_each(|(part, x)| layout.add_under(Some(owner), part, Placement::at(at(*x))));
    }
    let last = layout.fit(Device::Stage(Stage { first: 9, last: 0 }), START, None);
    layout.add_under(Some(last), &TILE, Placement::at(DVec2::new(990.0, 390.0)));
    Room::new(layout.into(), Tuning::default(), START, 1)
}

/// The body and the ghost go right at these paces. Returns how often the body is hit.
fn hold(room: &mut Room, [body, ghost]: [f64; 2], ticks: u32) -> usize {
    let is_hit = |_: &u32| {
        room.step(&Input { body: DVec2::X * body, ghost: DVec2::X * ghost, respawn: false });
        room.events().iter().any(|event| matches!(event, Event::Hit { .. }))
    };
    (0..ticks).filter(is_hit).count()
}

fn painted(room: &Room) -> &[bool] {
    room.attempt().painted.split_last().map_or(&[], |(_, own)| own)
}

const STILL: Device =
    Device::Mover(Mover { across: 0.0, up: 0.0, period: 100, delay: 0, turn: 0.0 });

#[test]
fn a_hunter_wakes_comes_through_a_wall_and_is_stunned_by_the_ghost() {
    let hunted = || {
        room(&[
            (Device::Hunter(Hunter::default()), 400.0, &[]),
            (STILL, 0.0, &[(POST, 300.0), (TILE, 900.0)]),
        ])
    };
    let mut idle = hunted();
    assert_eq!((hold(&mut idle, [0.0; 2], 90), idle.devices().hunters[0].position.x), (0, 400.0));
    assert_eq!(hold(&mut idle, [0.0; 2], 160), 1);

    let mut guarded = hunted();
    assert_eq!(
        hold(&mut guarded, [0.0; 2], 100)
            + hold(&mut guarded, [0.0, 1.0], 40)
            + hold(&mut guarded, [0.0; 2], 200),
        0
    );
    assert_eq!(hold(&mut guarded, [0.0; 2], 150), 1);
}

#[test]
fn a_moving_wall_pushes_the_body_and_crushes_it_against_the_edge() {
    let piston = |across| {
        room(&[(
            Device::Mover(Mover { across, up: 0.0, ..Mover::default() }),
            300.0,
            &[(POST, 300.0), (TILE, 900.0)],
        )])
    };
    let mut pushed = piston(-200.0);
    assert_eq!(hold(&mut pushed, [0.0; 2], 240), 0);
    crate::assert_near(pushed.attempt().body.x, 80.0, 0.01);
    assert_eq!(hold(&mut piston(-290.0), [0.0; 2], 130), 1);
}

#[test]
fn a_mover_turns_a_turret_and_its_aim_about_its_node() {
    let turning = Device::Mover(Mover { up: 0.0, turn: 90.0, ..Mover::default() });
    let mut room =
        room(&[(turning, 600.0, &[(Part::Turret(Turret::default()), 700.0), (TILE, 650.0)])]);
    hold(&mut room, [0.0; 2], 60);
    let turret = room.attempt().turrets[0];
    assert!(turret.position.abs_diff_eq(DVec2::new(600.0, 300.0), 1e-6));
    crate::assert_near(turret.aim.to_degrees(), 90.0, 1e-6);
}

#[test]
fn paint_fades_until_its_whole_set_is_wet_and_then_stays() {
    let mut room =
        room(&[(Device::Fading(Fading { ticks: 80 }), 0.0, &[(TILE, 250.0), (TILE, 450.0)])]);
    hold(&mut room, [1.0, 0.0], 25);
    assert_eq!(painted(&room), [true, false]);
    hold(&mut room, [0.0; 2], 70);
    assert_eq!(painted(&room), [false, false]);
    hold(&mut room, [-1.0, 0.0], 10);
    hold(&mut room, [1.0, 0.0], 200);
    assert_eq!(painted(&room), [true, true]);
}

#[test]
fn a_tile_takes_paint_only_after_the_one_before_it() {
    let mut room = room(&[(Device::InOrder, 0.0, &[(TILE, 400.0), (TILE, 300.0), (TILE, 500.0)])]);
    hold(&mut room, [1.0, 0.0], 90);
    assert_eq!(painted(&room), [true, false, false]);
    hold(&mut room, [-1.0, 0.0], 90);
    assert_eq!(painted(&room), [true, true, false]);
}

#[test]
fn a_stage_appears_when_the_last_is_painted_and_a_hit_goes_back_only_to_its_beginning() {
    let (first, second) =
        (Device::Stage(Stage { first: 1, last: 1 }), Device::Stage(Stage::default()));
    let gun = Part::Turret(Turret { period: 5, bullet_speed: 2.0, ..Turret::default() });
    let mut room = room(&[
        (first, 0.0, &[(TILE, 300.0), (POST, 350.0)]),
        (second, 0.0, &[(TILE, 230.0), (gun, 100.0)]),
    ]);
    assert!(room.attempt().turrets.is_empty());
    hold(&mut room, [1.0, 0.0], 50);
    assert_eq!(
        (painted(&room), room.devices().stage, room.attempt().body.x),
        (&[true, false][..], 2, 400.0)
    );
    assert_eq!(hold(&mut room, [0.0; 2], 130), 1);
    assert_eq!((painted(&room), room.attempt().ticks), (&[true, false][..], 180));
    room.step(&Input { respawn: true, ..Input::default() });
    assert_eq!(
        (painted(&room), room.devices().stage, room.attempt().ticks),
        (&[false; 2][..], 1, 0)
    );
}

#[test]
fn a_door_opens_and_a_tile_takes_paint_only_while_the_ghost_rests_on_the_pad() {
    let mut room =
        room(&[(Device::Switch(Switch::default()), 600.0, &[(TILE, 250.0), (POST, 300.0)])]);
    hold(&mut room, [1.0, 0.0], 60);
    assert_eq!((painted(&room), room.attempt().body.x), (&[false][..], 280.0));
    hold(&mut room, [0.0, 1.0], 70);
    hold(&mut room, [0.0; 2], 200);
    hold(&mut room, [-1.0, 0.0], 5);
    hold(&mut room, [1.0, 0.0], 30);
    assert_eq!((painted(&room), room.attempt().body.x), (&[true][..], 380.0));
}

#[test]
fn a_turret_that_appears_on_a_mover_is_at_once_where_the_mover_has_taken_it() {
    let mut layout = Layout { size: DVec2::new(1000.0, 400.0), ..Layout::default() };
    let at = |x: f64| Placement::at(START.with_x(x));
    layout.add_under(None, &TILE, at(300.0));
    let stage = layout.fit(Device::Stage(Stage::default()), START, None);
    layout.add_under(Some(stage), &TILE, at(900.0));
    let lift = Device::Mover(Mover { across: 0.0, up: 150.0, period: 60, delay: 0, turn: 0.0 });
    let lift = layout.fit(lift, START, Some(stage));
    layout.add_under(Some(lift), &Part::Turret(Turret::default()), at(700.0));
    let mut room = Room::new(layout.into(), Tuning::default(), START, 1);
    let places = (0..60).filter_map(|_| {
        hold(&mut room, [1.0, 0.0], 1);
        Some(room.attempt().turrets.first()?.position)
    });
    let places: Vec<DVec2> = places.take(2).collect();
    assert!(places[0].y > START.y + 30.0 && places[0].distance(places[1]) < 10.0, "{places:?}");
}
