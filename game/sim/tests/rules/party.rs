//! The games among friends, each played to its end.

use crate::course::Course;
use driftlight_sim::script::Script;
use driftlight_sim::skate::feature::{Beacon, Feature, Gate, Goal, Placed};
use driftlight_sim::skate::party::{Canvas, Game, Mark, Party, Turn, Verdict};
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::{Input, Start};
use driftlight_sim::terrain::shape::{Funbox, Shape};
use glam::DVec3;

const IDLE: &str = "0 push=0";
const PUSH: &str = "0 push=1";
const FLIP: &str = "0 push=1\n30 push=0 ollie=1\n55 ollie=0\n58 flip=1\n62 flip=0";
const DOUBLE_FLIP: &str =
    "0 push=1\n30 push=0 ollie=1\n55 ollie=0\n58 flip=1\n61 flip=0\n63 flip=1\n66 flip=0";
const TWO_MINUTES: u64 = 7200;

/// All start on one spot, so that the same script does as well for each.
fn gathered(course: &Course, game: Game, riders: usize) -> Party {
    let skater = |_| {
        Skater::new(
            &course.terrain(),
            course.rest.clone(),
            course.tuning.clone(),
            course.start,
            course.seed,
        )
    };
    let ride = (1..riders).map(skater).fold(course.begin(), |ride, skater| ride.joined_by(skater));
    // The floor is the one piece.
    Party::new(ride, game, Default::default(), || {
        Canvas::new(vec![course.triangles.clone()], Vec::new()).into()
    })
}

/// Until it is over, or for so many ticks. Returns how many that took.
fn play(party: &mut Party, scripts: &[&str], ticks: u64) -> u64 {
    let scripts: Vec<Script<Input>> = scripts
        .iter()
        .map(|text| Script::parse(text.as_bytes()).expect("it is a script"))
        .collect();
    let is_over_after = |tick: &u64| {
        party.step(&Vec::from_iter(scripts.iter().map(|script| script.at(*tick))));
        party.is_over()
    };
    (0..ticks).find(is_over_after).map_or(ticks, |tick| tick + 1)
}

/// By rider.
fn places(party: &Party) -> Vec<usize> {
    let mut standings = party.standings();
    standings.sort_by_key(|standing| standing.rider);
    standings.iter().map(|standing| standing.place).collect()
}

fn race(riders: usize) -> Party {
    let gate = |z: f64| Placed {
        feature: Feature::Gate(Gate::default()),
        name: String::new(),
        position: DVec3::Z * z,
        heading: 0.0,
    };
    gathered(
        &Course { features: vec![gate(10.0), gate(20.0)], ..Course::flat() },
        Game::Race,
        riders,
    )
}

/// The one whose turn it is rides a script. Returns who that was, and the verdict.
fn take_turn(party: &mut Party, script: &str) -> (usize, Verdict) {
    let script = Script::<Input>::parse(script.as_bytes()).expect("it is a script");
    let (rider, turn) = (party.horse().expect("it is HORSE").rider, |party: &Party| {
        party.horse().expect("it is HORSE").turn
    });
    party.step(&[]);
    for tick in 0..2000 {
        party.step(&[script.at(tick); 4]);
        if let Turn::Judged { verdict, .. } = turn(party) {
            while matches!(turn(party), Turn::Judged { .. }) && !party.is_over() {
                party.step(&[]);
            }
            return (rider, verdict);
        }
    }
    panic!("the turn never ends");
}

/// It sets out, and does nothing.
const NO_COMBO: &str = "0 push=1\n2 push=0";

#[test]
fn nothing_moves_in_the_countdown_and_then_the_clock_waits_for_nobody() {
    let mut party = gathered(&Course::flat(), Game::TrickAttack, 2).among_friends(false);
    play(&mut party, &[PUSH; 2], 180);
    assert_eq!((party.countdown(), party.outing().ride().board().position()), (None, DVec3::ZERO));
    assert_eq!(play(&mut party, &[IDLE; 2], 9000), TWO_MINUTES);
    assert_eq!(places(&party), [1, 1]);
}

#[test]
fn free_skate_never_ends() {
    let mut party = gathered(&Course::flat(), Game::FreeSkate, 2);
    assert_eq!(play(&mut party, &[FLIP, IDLE], 8000), 8000);
}

#[test]
fn trick_attack_goes_to_the_most_points_and_equal_scores_share_a_place() {
    let mut party = gathered(&Course::flat(), Game::TrickAttack, 4);
    play(&mut party, &[FLIP, IDLE, DOUBLE_FLIP, FLIP], 9000);
    assert!(party.is_over());
    assert_eq!(places(&party), [2, 4, 1, 2]);

    let standings = party.standings();
    (0..200).for_each(|tick| party.step(&[Input { flip: tick % 50 == 0, ..Input::default() }; 4]));
    assert_eq!(party.standings(), standings);
}

#[test]
fn a_combo_under_way_at_the_bell_counts_and_one_who_leaves_comes_last() {
    let mut party = gathered(&Course::flat(), Game::TrickAttack, 3);
    let late = "7100 push=1\n7150 push=0 ollie=1\n7180 ollie=0\n7183 flip=1\n7187 flip=0";
    play(&mut party, &[DOUBLE_FLIP, late, IDLE], 300);
    party.leave(0);
    let late = late.replace("71", "68");
    assert!(play(&mut party, &[PUSH, &late, IDLE], 9000) > TWO_MINUTES - 300);
    assert_eq!(places(&party), [3, 1, 2]);
}

#[test]
fn a_piece_goes_to_a_better_combo_stays_on_an_equal_one_and_is_washed_when_its_painter_leaves() {
    let mut party = gathered(&Course::flat(), Game::Graffiti, 3);
    let owner = |party: &Party| party.tags()[0].map(|tag| tag.rider);
    play(&mut party, &[PUSH, IDLE, IDLE], 60);
    assert_eq!(owner(&party), None);
    for (scripts, painter) in
        [([IDLE, FLIP, IDLE], 1), ([IDLE, IDLE, FLIP], 1), ([DOUBLE_FLIP, IDLE, IDLE], 0)]
    {
        play(&mut party, &scripts, 240);
        assert_eq!(owner(&party), Some(painter));
    }
    assert_eq!(places(&party), [1, 2, 2]);
    party.leave(0);
    assert_eq!(owner(&party), None);
    play(&mut party, &[FLIP, IDLE, FLIP], 9000);
    assert!(party.is_over());
    assert_eq!(places(&party), [3, 2, 1]);
}

#[test]
fn a_combo_that_is_bailed_paints_nothing() {
    let mut party = gathered(&Course::flat(), Game::Graffiti, 2);
    play(&mut party, &[&format!("{FLIP}\n90 grab=1\n200 grab=0"), IDLE], 400);
    assert_eq!((party.tags(), party.outing().outcome(0).score), (&[None][..], 0));
}

#[test]
fn the_pieces_of_one_mesh_are_what_stands_on_its_floor() {
    let funbox = || Shape::Funbox(Funbox::default());
    let course = Course::flat().with(funbox(), [0.0, 0.0, 15.0]).with(funbox(), [20.0, 0.0, 15.0]);
    assert_eq!(Canvas::new(Vec::new(), course.triangles).pieces(), 2);
}

#[test]
fn a_race_is_ranked_by_time_and_then_by_gates_and_ends_without_the_stragglers() {
    let mut party = race(4);
    let ticks = play(&mut party, &["30 push=1", PUSH, IDLE, PUSH], 9000);
    assert_eq!(places(&party), [3, 1, 4, 1]);
    let [first, .., last] = party.standings()[..] else { panic!("there are four") };
    let Mark::Seconds(seconds) = first.mark else { panic!("{first:?}") };
    assert!((ticks as f64 / 60.0 - seconds - 45.0).abs() < 0.1);
    assert_eq!(last.mark, Mark::GatesLeft(2));
}

#[test]
fn a_race_does_not_wait_for_one_who_has_left() {
    let mut party = race(2);
    assert_eq!(play(&mut party, &[IDLE, PUSH], 400), 400);
    party.leave(0);
    assert!(party.is_over());
    assert_eq!(places(&party), [2, 1]);
}

#[test]
fn in_horse_a_tie_takes_a_letter_and_failing_to_set_takes_none() {
    let mut party = gathered(&Course::flat(), Game::Horse, 2);
    assert_eq!(take_turn(&mut party, NO_COMBO), (0, Verdict::Passed));
    let (1, Verdict::Set(points)) = take_turn(&mut party, FLIP) else { panic!("it is not set") };
    assert_eq!(take_turn(&mut party, FLIP), (0, Verdict::Letter(points)));
    assert_eq!(
        party.horse().map(|horse| (&horse.letters[..], horse.to_beat)),
        Some((&[1, 0][..], None))
    );
    assert!(matches!(take_turn(&mut party, FLIP), (1, Verdict::Set(_))));
    assert!(matches!(take_turn(&mut party, DOUBLE_FLIP), (0, Verdict::Set(more)) if more > points));
    assert_eq!(take_turn(&mut party, NO_COMBO), (1, Verdict::Letter(0)));
    assert_eq!(places(&party), [1, 1]);
}

#[test]
fn horse_is_won_by_the_last_one_in_and_the_rest_are_placed_as_they_went_out() {
    let mut party = gathered(&Course::flat(), Game::Horse, 3);
    let mut turns = [0; 3];
    while !party.is_over() {
        let rider = party.horse().expect("it is HORSE").rider;
        turns[take_turn(&mut party, if rider == 0 { FLIP } else { NO_COMBO }).0] += 1;
        assert_eq!((0..3).filter(|rider| party.is_riding(*rider)).count(), 1);
    }
    assert_eq!((turns, places(&party)), ([10, 5, 10], vec![1, 3, 2]));
}

#[test]
fn in_horse_the_turn_of_one_who_leaves_passes_on_and_the_last_to_stay_wins() {
    let mut party = gathered(&Course::flat(), Game::Horse, 3);
    party.leave(0);
    assert_eq!([FLIP, NO_COMBO, FLIP].map(|script| take_turn(&mut party, script).0), [1, 2, 1]);
    party.leave(1);
    assert!(party.is_over());
    assert_eq!(places(&party), [2, 2, 1]);
}

#[test]
fn riders_start_abreast_and_on_a_narrow_way_in_file() {
    let places = |course: Course| {
        Vec::from_iter(
            Start::default().abreast(&course.terrain(), 3).iter().map(|start| start.position),
        )
    };
    assert!(
        places(Course::flat())[1..].iter().all(|place| place.z.abs() < 1e-9 && place.x.abs() > 1.0)
    );
    let plank = Course::default().block([-0.5, -1.0, -9.0], [0.5, 0.0, 9.0]);
    assert!(places(plank)[1..].iter().all(|place| place.x.abs() < 1e-9 && place.z < -1.0));
}

#[test]
fn letters_that_are_taken_away_among_friends_light_no_beacon() {
    let beacon = Feature::Beacon(Beacon { goal: Goal::Letters, ..Beacon::default() });
    let features = [Feature::Letter(Default::default()), beacon].map(|feature| Placed {
        feature,
        name: String::new(),
        position: DVec3::X * 30.0,
        heading: 0.0,
    });
    let course = Course { features: features.into(), ..Course::flat() };
    let mut party = gathered(&course, Game::Graffiti, 2).among_friends(false);
    play(&mut party, &["300 ollie=1\n320 ollie=0", IDLE], 400);
    assert!(party.outing().outcome(0).lit.is_empty());
}
