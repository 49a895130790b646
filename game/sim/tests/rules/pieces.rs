//! Each piece, ridden as it is meant to be.

use crate::assert_near;
use crate::course::GRAVITY;
use crate::course::{Course, Tick, clean_and, grid, last, names, peak, sweep, when};
use driftlight_sim::skate::Event;
use driftlight_sim::terrain::shape::*;
use glam::{DVec3, Vec3Swizzles};

fn ground() -> (Shape, [f32; 3]) {
    (Shape::Island(Island { width: 80.0, length: 80.0, ..Island::default() }), [0.0; 3])
}

fn lowest(ticks: &[Tick]) -> f64 {
    ticks.iter().map(|tick| tick.position().y).fold(f64::MAX, f64::min)
}

fn has_trick(ticks: &[Tick], word: &str) -> bool {
    names(ticks).iter().any(|name| name.contains(word))
}

/// With no friction, any seam that the board feels shows as lost energy.
fn energy_kept(ticks: &[Tick]) -> f64 {
    let floor = lowest(ticks);
    let energy =
        |tick: &Tick| tick.speed().powi(2) / 2.0 + GRAVITY * (tick.board.center().y - floor);
    energy(last(ticks)) / energy(&ticks[0])
}

fn hollows() -> [(Shape, f64); 3] {
    [
        (Shape::SunkenBowl(SunkenBowl::default()), 2.0),
        (Shape::Pool(Pool::default()), 2.5),
        (Shape::SnakeRun(SnakeRun::default()), 2.0),
    ]
}

#[test]
fn a_rider_rolls_off_the_ground_into_each_hollow() {
    for (hollow, depth) in hollows() {
        let course = Course::sunk(&[ground(), (hollow.clone(), [0.0; 3])]);
        sweep([-1.0, 0.0, 1.0], |z| {
            let ticks = course.clone().at([-9.0, 0.0, *z]).moving(2.5, 90.0).ride("", 260);
            clean_and(lowest(&ticks) < 0.25 - depth, &ticks)
                .map_err(|cause| format!("{}: {cause}", hollow.as_ref()))
        });
    }
}

#[test]
fn each_hollow_brings_an_air_back_into_it() {
    for (hollow, depth) in hollows() {
        let (mut floor, mut headings) =
            ([0.0, -depth, 0.0], (0..12).map(|step| 30.0 * f64::from(step) + 4.0).collect());
        // The inside of a snake run's bend is a hip, which throws a slanting rider out.
        if let (Shape::SnakeRun(_), ways) = (&hollow, hollow.approaches()) {
            floor = ways[0].0.as_dvec3().into();
            headings =
                Vec::from_iter(ways.iter().map(|(_, way)| way.x.atan2(way.z).to_degrees().into()));
        }
        let course = Course::sunk(&[ground(), (hollow.clone(), [0.0; 3])]).at(floor);
        sweep(headings, |heading: &f64| {
            let ticks = course.clone().moving(10.5, *heading).ride("0 lean=1", 240);
            let is_on_the_deck = |tick: &Tick| {
                !tick.in_air() && tick.position().y > -1e-3 && tick.board.up().y > 0.99
            };
            clean_and(!ticks.iter().any(is_on_the_deck), &ticks)
                .map_err(|cause| format!("{}: {cause}", hollow.as_ref()))
        });
    }
}

#[test]
fn ground_with_hollows_that_run_together_has_one_surface_everywhere() {
    let deep = SunkenBowl { depth: 3.0, ..SunkenBowl::default() };
    let hairpin = SnakeRun {
        points: [(0.0, 0.0), (9.0, 0.0), (9.0, 3.0), (0.0, 3.0)]
            .map(|(x, z)| (x, 0.0, z).into())
            .into(),
        ..SnakeRun::default()
    };
    let terrain = Course::sunk(&[
        ground(),
        (Shape::SunkenBowl(SunkenBowl::default()), [2.0, 0.0, 13.0]),
        (Shape::SnakeRun(SnakeRun::default()), [0.0; 3]),
        (Shape::SunkenBowl(deep), [8.0, 0.0, 16.0]),
        (Shape::Pool(Pool::default()), [-6.0, 0.0, -13.0]),
        (Shape::SnakeRun(hairpin), [5.0, 0.0, -9.0]),
    ])
    .terrain();
    for step in 0..200 * 200 {
        let column = DVec3::new(
            f64::from(step % 200) * 0.203 - 18.0,
            1.0,
            f64::from(step / 200) * 0.251 - 25.0,
        );
        let top =
            terrain.ray(column, DVec3::NEG_Y * 4.3).unwrap_or_else(|| panic!("a hole at {column}"));
        let below =
            terrain.ray(top.point - DVec3::Y * 0.05, DVec3::NEG_Y * (3.2 + top.point.y).max(0.0));
        assert!(below.is_none_or(|below| below.surface.y < 0.2), "a lid at {}", top.point);
    }
}

#[test]
fn a_snake_run_leads_into_a_bowl_with_no_seam() {
    let channel = SnakeRun {
        points: vec![(0.0, 0.0, -14.0).into(), (0.0, 0.0, 0.0).into()],
        ..SnakeRun::default()
    };
    let course = Course::sunk(&[
        ground(),
        (Shape::SunkenBowl(SunkenBowl::default()), [0.0; 3]),
        (Shape::SnakeRun(channel), [0.0; 3]),
    ]);
    sweep([-0.7, 0.0, 0.7], |x| {
        let ticks =
            course.clone().frictionless().at([*x, -2.0, -13.0]).moving(6.0, 0.0).ride("", 160);
        clean_and(
            last(&ticks).position().z > 2.5 && energy_kept(&ticks) > 0.999 && peak(&ticks) < -1.99,
            &ticks,
        )
    });
}

#[test]
fn a_hollow_opens_only_ground_that_its_rim_is_level_with() {
    let roof = Platform { height: 4.0, width: 20.0, length: 20.0 };
    let height_at_the_middle = |rim: f32| {
        let course = Course::sunk(&[
            ground(),
            (Shape::Platform(roof.clone()), [0.0; 3]),
            (Shape::SunkenBowl(SunkenBowl::default()), [0.0, rim, 0.0]),
        ]);
        course
            .terrain()
            .ray(DVec3::new(0.1, 9.0, 0.2), DVec3::NEG_Y * 20.0)
            .expect("there is ground")
            .point
            .y
    };
    assert_near(height_at_the_middle(4.0), 2.0, 1e-5);
    assert_near(height_at_the_middle(3.5), 4.0, 1e-5);
}

#[test]
fn a_banked_or_a_walled_rim_keeps_a_rider_on_the_island() {
    sweep(
        grid(&[Rim::Banked, Rim::Walled], &[0.0, 20.0, 45.0, 80.0], &[()]),
        |(rim, heading, ())| {
            let island = Shape::Island(Island { rim: *rim, ..Island::default() });
            let ticks = Course::default()
                .with(island, [0.0; 3])
                .moving(0.0, *heading)
                .ride("0 push=1", 1200);
            let furthest = ticks
                .iter()
                .map(|tick| tick.position().xz().abs().max_element())
                .fold(0.0, f64::max);
            let is_kept =
                when(&ticks, Event::Respawn).is_none() && (14.0..17.3).contains(&furthest);
            match rim {
                Rim::Banked => clean_and(is_kept, &ticks),
                _ => is_kept.then_some(()).ok_or(format!("to {furthest}")),
            }
        },
    );
}

#[test]
fn a_spine_returns_an_air_and_is_crossed_by_a_transfer() {
    let course = Course::flat().with(Shape::Spine(Spine::default()), [0.0; 3]).at([0.0, 0.0, -5.0]);
    sweep([9.5, 11.0], |speed| {
        let back = course.clone().moving(*speed, 0.0).ride("", 170);
        clean_and(peak(&back) > 2.5 && last(&back).position().z < -3.0, &back)?;
        let over = course.clone().moving(*speed, 0.0).ride("0 transfer=1\n60 transfer=0", 170);
        clean_and(has_trick(&over, "Spine Transfer") && last(&over).position().z > 3.0, &over)
    });
}

#[test]
fn a_hip_is_flown_from_one_wall_to_the_other() {
    let course = Course::flat().with(Shape::Hip(Hip::default()), [0.0; 3]);
    sweep([1.0, -1.0], |side| {
        let ticks = course
            .clone()
            .at([6.2 * side, 0.0, -1.6])
            .moving(10.5, -66.0 * side)
            .ride("0 transfer=1\n60 transfer=0", 170);
        clean_and(has_trick(&ticks, "Transfer") && last(&ticks).position().x * side < -2.0, &ticks)
    });
}

#[test]
fn a_pyramid_of_any_number_of_sides_is_flown_over() {
    sweep([3, 4, 6, 8], |sides| {
        let pyramid = Shape::Pyramid(Pyramid { sides: *sides, ..Pyramid::default() });
        let ticks = Course::flat()
            .with(pyramid, [0.0; 3])
            .at([0.0, 0.0, -6.0])
            .moving(9.5, 0.0)
            .ride("", 100);
        clean_and(peak(&ticks) > 1.3 && last(&ticks).position().z > 5.0, &ticks)
    });
}

#[test]
fn rollers_are_rolled_slowly_and_flown_from_fast() {
    let course = Course::flat()
        .with(Shape::Roller(Roller { count: 2, ..Roller::default() }), [0.0; 3])
        .at([0.0, 0.0, -1.0])
        .frictionless();
    let slow = course.clone().moving(5.5, 0.0).ride("", 200);
    assert_eq!(
        clean_and(last(&slow).position().z > 12.0 && !slow.iter().any(Tick::in_air), &slow),
        Ok(())
    );
    assert!(energy_kept(&slow) > 0.999 && (peak(&slow) - 0.55).abs() < 0.01);
    let fast = course.moving(12.0, 0.0).ride("0 ollie=1\n14 ollie=0", 110);
    assert_eq!(clean_and(peak(&fast) > 1.5, &fast), Ok(()));
}

#[test]
fn a_roll_in_turns_its_height_into_speed_without_an_air() {
    sweep([1.0, 2.8, 7.0], |height| {
        let slope = Shape::RollIn(RollIn { height: *height, ..RollIn::default() });
        let deck = slope.joints().last().expect("it has a deck").middle();
        let course = Course::flat().with(slope, [0.0; 3]).frictionless();
        let ticks = course.at([0.0, *height, deck.z.into()]).moving(2.0, 180.0).ride("", 260);
        let expected = (4.0 + 2.0 * GRAVITY * height).sqrt();
        clean_and(
            (last(&ticks).speed() - expected).abs() < 0.1 && !ticks.iter().any(Tick::in_air),
            &ticks,
        )
    });
}

#[test]
fn a_handrail_and_a_hubba_are_ground_from_the_deck_to_the_bottom() {
    let stairs = Stairs { steps: 10, deck: 12.0, ..Stairs::default() };
    let hubba = Shape::Hubba(Hubba::default())
        .matched_to(&Shape::Stairs(Stairs { deck: 1.0, ..stairs.clone() }));
    let with_rails = |handrails| {
        Course::flat().with(Shape::Stairs(Stairs { handrails, ..stairs.clone() }), [0.0; 3])
    };
    let courses = [
        (with_rails(1), 0.1),
        (with_rails(2), 2.6),
        (with_rails(0).with(hubba, [3.35, 0.0, 0.0]), 2.8),
    ];
    sweep(grid(&[0, 1, 2], &[24, 30], &[()]), |(index, pop, ())| {
        let (course, x) = courses[*index].clone();
        let ticks = course
            .at([x, 2.0, 9.0])
            .moving(6.0, 180.0)
            .ride(&format!("{} ollie=1\n{pop} ollie=0 grind=1", pop - 4), 170);
        let grinds_low = ticks.iter().any(|tick| tick.is_grinding() && tick.position().z < 0.4);
        clean_and(grinds_low && last(&ticks).position().z < -3.0, &ticks)
    });
}

#[test]
fn a_wall_is_ridden_on_both_faces() {
    sweep([1.0, -1.0], |side| {
        let course =
            Course::flat().with(Shape::Wall(Wall::default()), [0.0; 3]).at([2.2 * side, 0.0, -8.0]);
        let ticks = course.moving(9.0, -20.0 * side).ride("0 ollie=1\n20 ollie=0 grind=1", 140);
        clean_and(has_trick(&ticks, "Wallride"), &ticks)
    });
}

#[test]
fn a_full_pipe_is_ridden_through_and_looped() {
    let course = Course::flat().with(Shape::FullPipe(FullPipe::default()), [0.0; 3]);
    let through = course.clone().at([0.8, 0.0, -9.0]).moving(8.0, 0.0).ride("", 150);
    assert_eq!(clean_and(last(&through).position().z > 7.0, &through), Ok(()));
    let round = course.moving(16.0, 90.0).ride("", 100);
    assert_eq!(
        clean_and(round.iter().any(|tick| !tick.in_air() && tick.board.up().y < -0.99), &round),
        Ok(())
    );
}

#[test]
fn a_curved_ramp_carries_a_carve_round_its_bend_and_returns_an_air() {
    let course = Course::flat().with(Shape::CurvedRamp(CurvedRamp::default()), [0.0; 3]);
    let carve = course.clone().frictionless().at([-6.5, 0.0, -5.5]).moving(8.0, 35.0).ride("", 100);
    assert_eq!(
        clean_and(last(&carve).position().x > 0.0 && energy_kept(&carve) > 0.99, &carve),
        Ok(())
    );
    let air = course.at([0.0, 0.0, -5.0]).moving(11.0, 0.0).ride("", 170);
    assert_eq!(clean_and(peak(&air) > 3.3 && last(&air).position().z < -2.0, &air), Ok(()));
}

#[test]
fn a_bank_raised_to_a_platform_is_ridden_onto_it() {
    let bank = Shape::Bank(Bank::default()).raised_to(2.0).expect("a bank has a height");
    let back = bank
        .joints()
        .into_iter()
        .find(|joint| joint.kind == JointKind::Top)
        .expect("it has a deck")
        .middle();
    let platform = Shape::Platform(Platform { height: 2.0, width: 8.0, length: 20.0 });
    let course = Course::flat().with(bank, [0.0; 3]).with(platform, [0.0, 0.0, back.z + 10.0]);
    let ticks = course.at([0.0, 0.0, -1.0]).moving(8.5, 0.0).ride("", 200);
    assert_eq!(clean_and(last(&ticks).position().z > f64::from(back.z) + 1.0, &ticks), Ok(()));
    assert_near(last(&ticks).position().y, 2.0, 1e-5);
}
