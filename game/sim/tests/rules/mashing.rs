//! The score rewards skating: no short loop of presses on bare floor beats a real line.

use crate::course::{Course, last, scored, transition};
use driftlight_sim::Rules;
use driftlight_sim::skate::Input;
use driftlight_sim::skate::outing::{Outing, Way};
use driftlight_sim::skate::pilot::{FAST, Leg, Pilot, Style};
use driftlight_sim::terrain::shape::{QuarterPipe, Shape};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

const TICKS: usize = 900;

/// Each input, and the ticks that it is held.
type Pattern = Vec<(Input, usize)>;

fn random_step(random: &mut Random) -> (Input, usize) {
    let [steer, lean] = [(); 2].map(|()| [0.0, 0.0, -1.0, 1.0][random.random_range(0..4)]);
    let [push, brake, ollie, flip, grab, manual, revert] =
        [0.6, 0.1, 0.3, 0.4, 0.2, 0.7, 0.2].map(|chance| random.random_bool(chance));
    (
        Input { steer, lean, push, brake, ollie, flip, grab, manual, revert, ..Input::default() },
        random.random_range(1..30),
    )
}

/// It is let go at the end, so that what it has built is banked.
fn score_of(pattern: &Pattern, floor: &Course) -> u64 {
    let mut ride = floor.begin();
    let inputs =
        pattern.iter().flat_map(|(input, ticks)| std::iter::repeat_n(*input, *ticks)).cycle();
    inputs.take(TICKS).chain([Input::default(); 90]).for_each(|input| ride.step(&input));
    ride.tricks().banked()
}

/// The score of the best pattern that a seeded climb finds.
fn best_mashing(seed: u64) -> u64 {
    let (mut random, floor) =
        (Random::seed_from_u64(seed), Course::flat().at([0.0, 0.0, -80.0]).moving(6.0, 0.0));
    let mut best: (Pattern, u64) = (Vec::new(), 0);
    for attempt in 0..160 {
        let mut pattern = best.0.clone();
        if attempt < 60 || pattern.is_empty() {
            pattern = (0..random.random_range(2..8)).map(|_| random_step(&mut random)).collect();
        } else if random.random_bool(0.3) {
            pattern.insert(random.random_range(0..pattern.len()), random_step(&mut random));
        } else {
            let step = random.random_range(0..pattern.len());
            pattern[step] = random_step(&mut random);
        }
        let score = score_of(&pattern, &floor);
        if score > best.1 {
            best = (pattern, score);
        }
    }
    best.1
}

#[test]
fn no_loop_of_presses_on_bare_floor_beats_the_pilot_s_line_in_the_same_time() {
    let pipe = QuarterPipe { transition: transition(2.4, 2.6, 16), width: 12.0 };
    let park = Course::flat()
        .block([0.3, 0.0, 9.0], [1.3, 0.4, 17.0])
        .block([0.3, 0.0, 29.0], [1.3, 0.4, 37.0]);
    let mut outing = Outing::new(
        park.with(Shape::QuarterPipe(pipe), [0.0, 0.0, 58.0]).moving(6.0, 0.0).begin(),
        Way::Free,
    );
    let line = [
        Leg::Ollie(0.0, 7.5, FAST),
        Leg::Link(0.0, 20.0, Style::Grind(0.0, -1.0)),
        Leg::Manual(0.0, 27.5),
        Leg::Link(0.0, 40.0, Style::Grind(0.0, 1.0)),
        Leg::Carve(0.0, 25),
        Leg::Fly(0.0, 70.0, Style::Flip(1.0, -1.0)),
        Leg::Carve(0.0, 40),
    ];
    Pilot::new(line).fly(&mut outing, |_, _| {}).expect("the pilot gets through");
    let (skated, mashed) = (outing.ride().tricks().banked(), [1, 2].map(best_mashing));
    assert!(outing.ticks() < TICKS as u64);
    assert!(
        mashed.iter().all(|mashed| (200..skated).contains(mashed)),
        "{mashed:?} against {skated}"
    );
}

#[test]
fn a_manual_adds_to_the_multiplier_only_between_a_trick_and_a_feature() {
    let ledges = Course::flat()
        .block([0.3, 0.0, 5.5], [1.3, 0.4, 12.0])
        .block([0.3, 0.0, 21.0], [1.3, 0.4, 27.0])
        .moving(7.5, 0.0);
    let (first, second) = (
        "0 ollie=1\n30 ollie=0\n50 grind=1\n100 manual=1 grind=0\n",
        "130 ollie=1\n160 ollie=0 manual=0\n180 grind=1 lean=-1\n183 lean=0",
    );
    for (rest, tricks, multiplier) in [("135 manual=0", 2, 1), (second, 3, 3)] {
        let ticks = ledges.ride(&format!("{first}{rest}"), 360);
        let sum: u64 = scored(&ticks).iter().map(|(_, points)| u64::from(*points)).sum();
        assert_eq!((scored(&ticks).len(), last(&ticks).banked), (tricks, sum * multiplier));
    }
}

#[test]
fn the_same_flip_pays_more_for_speed_and_more_again_for_height() {
    let points = |course: Course, at: u32| {
        scored(&course.frictionless().ride(&format!("{at} flip=1"), 200))[0].1
    };
    let vert = |speed| {
        Course::flat()
            .with(
                Shape::QuarterPipe(QuarterPipe {
                    transition: transition(2.4, 2.6, 16),
                    width: 9.0,
                }),
                [0.0, 0.0, 1.0],
            )
            .moving(speed, 0.0)
    };
    let paid = [
        points(Course::flat(), 5),
        points(Course::flat().moving(9.0, 0.0), 5),
        points(vert(10.5), 38),
        points(vert(14.0), 30),
    ];
    assert!(paid.windows(2).all(|pair| 10 * pair[1] > 14 * pair[0]), "{paid:?}");
}
