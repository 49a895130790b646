//! Random riding over generated parks. `SOAK_TICKS` sets how long; each park is ridden for a minute,
//! and every other one has moving ground.

use crate::body_faults::BodyFaults;
use crate::course::{Course, GRAVITY, transition};
use driftlight_sim::TICK;
use driftlight_sim::skate::board::{Board, RADIUS, State};
use driftlight_sim::skate::{Event, Input, Ride};
use driftlight_sim::terrain::Terrain;
use driftlight_sim::terrain::shape::*;
use glam::{Affine3A, DAffine3, DVec2, DVec3, EulerRot, Quat, Vec3};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

const PARK_TICKS: u64 = 3600;
/// A rider who is trying, and has not left a circle this wide in this many ticks, is stuck.
const STUCK: (f64, u64) = (0.25, 900);

/// Pieces tilted, stretched and sunk into one another, and stray triangles, in a bowl.
fn park(random: &mut Random) -> Course {
    let mut curve = || {
        transition(
            random.random_range(1.0..3.5),
            random.random_range(0.6..3.6),
            random.random_range(4..24),
        )
    };
    let shapes = [
        Shape::QuarterPipe(QuarterPipe { transition: curve(), width: 5.0 }),
        Shape::BowlCorner(BowlCorner { transition: curve(), ..BowlCorner::default() }),
        Shape::Bank(Bank::default()),
        Shape::Kicker(Kicker::default()),
        Shape::Funbox(Funbox::default()),
        Shape::Stairs(Stairs::default()),
        Shape::Ledge(Ledge::default()),
        Shape::Rail(Rail::default()),
        Shape::Lamp(Lamp::default()),
    ];
    let bowl =
        Bowl { transition: curve(), width: 36.0, length: 36.0, corner_radius: 5.0, opening: 0.0 };
    let mut course = Course::default().with(Shape::Bowl(bowl), [0.0; 3]);
    let vector = |random: &mut Random, low: [f32; 3], high: [f32; 3]| {
        Vec3::from([0, 1, 2].map(|axis| random.random_range(low[axis]..=high[axis])))
    };
    for _ in 0..14 {
        let place = vector(random, [-17.0, -0.3, -17.0], [17.0, 0.1, 17.0]);
        let place = if random.random_bool(0.5) { place.with_y(0.0) } else { place };
        let tilt = vector(random, [-0.3, -3.2, -0.3], [0.3, 3.2, 0.3])
            * if place.y == 0.0 { Vec3::Y } else { Vec3::ONE };
        let turn = Quat::from_euler(EulerRot::YXZ, tilt.y, tilt.x, tilt.z);
        let transform = Affine3A::from_scale_rotation_translation(
            vector(random, [0.6; 3], [1.5; 3]),
            turn,
            place,
        );
        let triangles = match shapes.get(random.random_range(0..shapes.len() + 3)) {
            Some(shape) => shape.surface().corners().collect(),
            None if random.random_bool(0.6) => {
                Course::default()
                    .block([-1.0, 0.0, -2.0], [1.0, random.random_range(0.02..2.0), 2.0])
                    .triangles
            }
            None => vec![[(); 3].map(|()| vector(random, [-3.0, 0.0, -3.0], [3.0, 2.0, 3.0]))],
        };
        course.triangles.extend(
            triangles
                .iter()
                .map(|corners| corners.map(|corner| transform.transform_point3(corner))),
        );
    }
    course.at([0.0, 4.0, 0.0])
}

/// The same, with lifts, sliders, turntables and sweeping arms that pass through the rest.
fn moving_park(random: &mut Random) -> Course {
    let mut course = park(random);
    for _ in 0..10 {
        let mut number = |range: std::ops::Range<f64>| random.random_range(range);
        let half = DVec3::new(number(0.1..4.0), number(0.05..1.0), number(0.5..4.0)).as_vec3();
        let home = DVec3::new(number(-14.0..14.0), number(-0.5..0.5), number(-14.0..14.0));
        let (kind, speed, period) = (number(0.0..5.0) as u32, number(0.3..5.0), number(1.0..3.0));
        let body = match number(0.0..4.0) as u32 {
            0 => Course::default().with(Shape::Funbox(Funbox::default()), [0.0; 3]),
            1 => Course::default().with(Shape::Rail(Rail::default()), [0.0; 3]),
            _ => Course::default().block((-half).into(), half.into()),
        };
        course = course.with_body(body, move |seconds| {
            let out = speed * (period - (seconds % (2.0 * period) - period).abs());
            DAffine3::from_translation(home)
                * match kind {
                    0 | 1 => DAffine3::from_translation(DVec3::Y * out / 2.0),
                    2 => DAffine3::from_translation(DVec3::X * out),
                    3 => DAffine3::from_rotation_y(speed * seconds / 3.0),
                    _ => DAffine3::from_rotation_x(speed * seconds / 5.0),
                }
        });
    }
    course
}

fn restless(random: &mut Random) -> Input {
    let [push, lean, ollie, brake] = [0.6, 0.3, 0.3, 0.05].map(|chance| random.random_bool(chance));
    let steer = [0.0, 0.0, 0.0, -1.0, 1.0, 0.4, -0.4][random.random_range(0..7)];
    let [flip, grab, grind, manual, revert, transfer] =
        [0.1, 0.08, 0.4, 0.15, 0.12, 0.3].map(|chance| random.random_bool(chance));
    let lean = if lean { [1.0, 1.0, -1.0][random.random_range(0..3)] } else { 0.0 };
    let flick = if random.random_bool(0.15) {
        DVec2::from_angle(random.random_range(0.0..6.3))
    } else {
        DVec2::ZERO
    };
    Input {
        steer,
        lean,
        flick,
        push,
        ollie,
        brake,
        flip,
        grab,
        grind,
        manual,
        revert,
        transfer,
        ..Input::default()
    }
}

fn energy(board: &Board) -> f64 {
    board.velocity().length_squared() / 2.0 + GRAVITY * board.center().y
}

/// `was` is the terrain a tick ago, and `still` the same without its bodies.
fn check(
    ride: &Ride,
    before: &Board,
    [was, still]: [&Terrain; 2],
    input: &Input,
) -> Result<(), String> {
    let (board, pose, terrain) = (ride.board(), ride.pose(), ride.terrain());
    let step = board.center() - before.center();
    let limbs =
        pose.legs.iter().chain(&pose.arms).flat_map(|limb| [limb.root, limb.joint, limb.end]);
    let others = [
        board.center(),
        board.velocity(),
        board.up(),
        board.forward(),
        ride.view().position,
        pose.deck.position,
    ];
    // Being drawn onto an edge or a wall, leaving it, and steering a transfer are the rider's own work.
    let is_perched = [before, board].iter().any(|board| match board.state() {
        State::Air(air) => air.is_transferring(),
        state => matches!(state, State::Grind(_) | State::Lip(_) | State::Wall(_)),
    });
    let is_working = is_perched
        || ride.events().contains(&Event::Catch)
        || input.push
        || input.lean > 0.0
        || ride.events().contains(&Event::Ollie);
    let gained = energy(board) - energy(before);
    // Near a body the board may be given energy, outrun its top speed, and be pinched for a moment.
    let is_shoved = [(was, before), (terrain, board)].iter().any(|(terrain, board)| {
        let near =
            |terrain: &Terrain| terrain.within(board.center() - 1.5, board.center() + 1.5).count();
        near(terrain) > near(still)
    });
    let (slack, boost) = if is_shoved { (RADIUS / 2.0 + 0.01, 2.5) } else { (1e-3, 1.0) };
    let faults = [
        (!limbs.chain(others).chain(pose.scarf).all(|point| point.is_finite()), "turns non-finite"),
        (still.ray(before.center(), step).is_some(), "passes through a triangle"),
        (terrain.nearest(board.center(), RADIUS - slack).is_some(), "sinks in"),
        (step.length() > boost * ride.tuning().board.max_speed * TICK + 0.1, "jumps"),
        (!is_working && !is_shoved && gained > 0.02, "gains energy from nowhere"),
    ];
    faults.iter().find(|(found, _)| *found).map_or(Ok(()), |(_, fault)| {
        Err(format!(
            "{fault} ({gained:.3} J/kg) from {:?} to {:?} at {:.2}",
            before.state(),
            board.state(),
            board.center()
        ))
    })
}

fn soak(seed: u64) -> Result<(), String> {
    let mut random = Random::seed_from_u64(seed);
    let course = if seed.is_multiple_of(2) { park(&mut random) } else { moving_park(&mut random) };
    let (mut lively, still, mut input) =
        (course.begin_lively(), course.terrain(), Input::default());
    let (mut banked, mut body_faults) = (0, BodyFaults::default());
    let mut last_moved = (lively.ride.board().center(), 0);
    for tick in 0..PARK_TICKS {
        if random.random_bool(0.04) {
            input = restless(&mut random);
        }
        let (before, was) = (lively.ride.board().clone(), lively.ride.terrain().clone());
        let posed = *lively.ride.pose();
        lively.step(&input);
        let ride = &lively.ride;
        if !ride.events().contains(&Event::Respawn) {
            if let Some(fault) = body_faults.watch(ride, &posed) {
                let (state, speed) = (ride.board().state(), ride.board().velocity().length());
                return Err(format!(
                    "park {seed}, tick {tick}: {fault} at {speed:.1} m/s in {state:?}"
                ));
            }

            check(ride, &before, [&was, &still], &input)
                .and(if lively.has_passed_through_a_body(before.center()) {
                    Err("passes through a body".to_owned())
                } else {
                    Ok(())
                })
                .map_err(|fault| format!("park {seed}, tick {tick}: {fault}"))?;
        }
        banked += ride
            .events()
            .iter()
            .map(|event| if let Event::Combo { points, .. } = event { *points } else { 0 })
            .sum::<u64>();
        if banked != ride.tricks().banked() {
            return Err(format!(
                "park {seed}, tick {tick}: the score is not the sum of its combos"
            ));
        }
        if ride.board().center().distance(last_moved.0) > STUCK.0 {
            last_moved = (ride.board().center(), tick);
        } else if tick - last_moved.1 > STUCK.1 {
            return Err(format!(
                "park {seed}, tick {tick}: is stuck in {:?} at {:.2}",
                ride.board().state(),
                last_moved.0
            ));
        }
    }
    Ok(())
}

#[test]
fn soak_of_random_riding_over_generated_parks() {
    let ticks: u64 = std::env::var("SOAK_TICKS")
        .map_or(100_000, |ticks| ticks.parse().expect("SOAK_TICKS is a whole number"));
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |first: usize| {
        (first as u64..ticks.div_ceil(PARK_TICKS))
            .step_by(threads)
            .filter_map(|seed| soak(seed).err())
            .collect::<Vec<_>>()
    };
    let faults: Vec<String> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("it does not panic")).collect()
    });
    assert!(faults.is_empty(), "{} parks failed:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn parks_with_tight_spots_are_ridden_without_fault() {
    // Wedged decks, low roofs, hands at walls, falls down fine facets, and getting up by a lip.
    let seeds = [250, 568, 961, 1391, 579, 1398, 2407, 189, 309, 2361, 965, 1966, 2433, 2031];
    let faults: Vec<String> = seeds.into_iter().filter_map(|seed| soak(seed).err()).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_tick_allocates_nothing() {
    let mut random = Random::seed_from_u64(1);
    let mut ride = moving_park(&mut random).begin_lively();
    let counted = allocation_counter::measure(|| {
        for _ in 0..300 {
            let input = restless(&mut random);
            (0..20).for_each(|_| ride.step(&input));
        }
    });
    assert_eq!(counted.count_total, 0);
}
