//! The career's parks, as the pilot rides them and as someone does who has not learned to.

use driftlight_game::skate::routes::{Route, TOURS, Tour, courtyard};
use driftlight_game::skate::{Details, Park, ParkInfo};
use driftlight_game::{Lit, Options, Way};
use driftlight_sim::skate::board::State;
use driftlight_sim::skate::career::{Contest, Medal};
use driftlight_sim::skate::feature::Feature;
use driftlight_sim::skate::outing::Outing;
use driftlight_sim::skate::pilot::{Leg, Pilot};
use driftlight_sim::skate::survey::{Outcome, Survey};
use driftlight_sim::skate::tricks::Trick;
use driftlight_sim::skate::{Event, Input};
use driftlight_sim::{Rules, TICK};
use driftlight_tests::pilots::{Flight, fly};
use driftlight_tests::{library, park_named, shipped_scene};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeSet;

/// What a ride was made of, tick by tick.
#[derive(Default)]
struct Log {
    /// On level ground, in a manual or not.
    is_flat: Vec<bool>,
    /// The ticks on which a trick ended that was more than a link.
    features: Vec<usize>,
    combos: Vec<u32>,
    places: Vec<glam::DVec3>,
}

fn parks() -> impl Iterator<Item = (Tour, Park)> {
    TOURS.into_iter().map(|tour| {
        let park = park_named(&library(), tour.lap.level);
        (tour, park)
    })
}

fn details(tour: &Tour) -> Details {
    let (_, scene) = shipped_scene(&library(), tour.lap.level);
    let info = scene.graph.linear_iter().find_map(|node| node.cast::<ParkInfo>());
    info.expect("it has one").details.clone()
}

fn flown(park: &Park, route: &Route, lit: Lit) -> Flight {
    fly(park, route, &Options { lit, ..Options::default() }).unwrap_or_else(|lost| panic!("{lost}"))
}

fn log(park: &Park, route: &Route, pilot: Pilot) -> Log {
    let mut log = Log::default();
    let flown = park.fly(pilot, &route.options(), |_, outing, _| {
        let (board, tick) = (outing.ride().board(), log.is_flat.len());
        log.is_flat.push(matches!(board.state(), State::Ground(_)) && board.up().y > 0.995);
        log.places.push(board.position());
        for event in outing.ride().events() {
            match event {
                Event::Trick {
                    trick: Trick::Manual | Trick::NoseManual | Trick::Revert, ..
                } => {}
                Event::Trick { .. } if log.features.last() != Some(&tick) => {
                    log.features.push(tick)
                }
                Event::Combo { multiplier, .. } => log.combos.push(*multiplier),
                Event::Stumble => panic!("{} stumbles at {}", route.name, board.position()),
                _ => {}
            }
        }
    });
    flown.map(|_| log).unwrap_or_else(|lost| panic!("{}: {lost}", route.name))
}

#[test]
fn the_pilot_meets_every_goal_and_clears_every_gap() {
    for (tour, park) in parks() {
        let (mut goals, mut gaps) = (BTreeSet::new(), BTreeSet::new());
        let ride = park.ride(&Options::default()).expect("it is playable");
        for route in tour.lines.iter().chain([tour.run]).chain(tour.errands) {
            for event in flown(&park, route, Lit::Named(goals.clone())).events {
                match event {
                    Event::Goal { feature } => {
                        _ = goals.insert(ride.features()[feature].name.clone())
                    }
                    Event::Trick { trick: Trick::Gap(feature), .. } => {
                        _ = gaps.insert(ride.features()[feature].name.clone())
                    }
                    _ => {}
                }
            }
        }
        let missed = ride.features().iter().filter(|placed| match placed.feature {
            Feature::Beacon(_) => !goals.contains(&placed.name),
            Feature::Gap(_) => !gaps.contains(&placed.name),
            _ => false,
        });
        let missed: Vec<&str> = missed.map(|placed| placed.name.as_str()).collect();
        assert_eq!((missed, goals.len(), gaps.len()), (vec![], 10, 15), "{}", tour.lap.level);
    }
}

#[test]
fn the_pilot_wins_gold_in_each_run_and_each_trial() {
    for (tour, park) in parks() {
        let [run, trial] =
            [tour.run, tour.trial].map(|route| flown(&park, route, Lit::None).outing);
        let (details, run, trial) = (details(&tour), run.outcome(0), trial.outcome(0));
        let medals = [
            details.run_medals.won(Contest::Score, Some(run.score as f64)),
            details.trial_medals.won(Contest::Time, Some(trial.seconds)),
        ];
        assert!(run.is_finished && trial.is_finished);
        assert_eq!(medals, [Some(Medal::Gold); 2], "{}: {run:?} {trial:?}", tour.lap.level);
    }
}

#[test]
fn each_line_is_one_combo_of_five_features_with_no_two_seconds_of_flat_and_crosses_another() {
    for (tour, park) in parks() {
        let logs: Vec<Log> = tour.lines.iter().map(|line| log(&park, line, line.pilot())).collect();
        assert!(logs.len() >= 6);
        for (line, own) in tour.lines.iter().zip(&logs) {
            let (name, features) = (line.name, &own.features);
            assert!(
                features.len() >= 5 && matches!(own.combos[..], [multiplier] if multiplier >= 5),
                "{name}: {features:?} {:?}",
                own.combos
            );
            let between = &own.is_flat[features[0]..features[features.len() - 1]];
            let longest = between.split(|is_flat| !is_flat).map(<[bool]>::len).max().unwrap_or(0);
            assert!(longest as f64 * TICK <= 2.0, "{name}: {longest} ticks");
            let meets = |other: &Log| {
                other
                    .places
                    .iter()
                    .any(|its| own.places.iter().any(|place| place.distance(*its) < 2.0))
            };
            assert!(
                logs.iter().filter(|other| meets(other)).count() > 1,
                "{name} crosses no other"
            );
        }
    }
}

#[test]
fn each_parks_first_line_loops() {
    for (tour, park) in parks() {
        let line = &tour.lines[0];
        let rounds = log(&park, line, Pilot::new(line.parts.concat().repeat(3)));
        assert!(
            rounds.combos.iter().filter(|multiplier| **multiplier >= 5).count() >= 3,
            "{}: {:?}",
            line.name,
            rounds.combos
        );
    }
}

#[test]
fn each_lap_is_off_the_flat_for_most_of_its_time_however_the_park_has_changed() {
    for (tour, park) in parks() {
        let is_flat = log(&park, tour.lap, tour.lap.pilot()).is_flat;
        let share =
            is_flat.iter().filter(|is_flat| **is_flat).count() as f64 / is_flat.len() as f64;
        assert!(share < 0.4 && is_flat.len() > 1800, "{}: {share}", tour.lap.name);
        flown(&park, tour.lap, Lit::All);
    }
}

#[test]
fn the_tutorial_can_be_finished_in_the_first_park() {
    let route = &courtyard::TUTORIAL;
    assert!(flown(&park_named(&library(), route.level), route, Lit::None).outing.is_finished());
}

#[test]
fn holding_push_or_mashing_meets_at_most_two_goals_and_seldom_falls_off() {
    for (tour, park) in parks() {
        for seed in 0..5 {
            let mut outing =
                Outing::new(park.ride(&Options::default()).expect("it is playable"), Way::Run);
            let (mut random, mut falls) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0);
            let mut input = Input { push: true, lean: 1.0, ..Input::default() };
            while !outing.is_finished() {
                // The first only holds push.
                if seed > 0 && random.random_ratio(1, 12) {
                    let [ollie, flip, grab, grind, manual] =
                        [(); 5].map(|()| random.random_ratio(1, 4));
                    let (steer, push) = (
                        [0.0, 0.0, -1.0, 1.0][random.random_range(0..4)],
                        random.random_ratio(3, 4),
                    );
                    input = Input { steer, push, ollie, flip, grab, grind, manual, ..input };
                }
                outing.step(&input);
                falls += u32::from(outing.ride().events().contains(&Event::Respawn));
            }
            let met: Vec<_> = outing
                .outcome(0)
                .lit
                .iter()
                .map(|goal| &outing.ride().features()[*goal].name)
                .collect();
            assert!(
                met.len() <= 2 && falls <= 2,
                "{} with seed {seed}: {met:?}, {falls} falls",
                tour.lap.level
            );
        }
    }
}

#[test]
fn holding_push_from_the_start_hits_nothing_for_half_a_minute() {
    for (tour, park) in parks() {
        let mut ride = park.ride(&Options::default()).expect("it is playable");
        for _ in 0..1800 {
            ride.step(&Input { push: true, lean: 1.0, ..Input::default() });
            let is_upset = ride
                .events()
                .iter()
                .any(|event| matches!(event, Event::Stumble | Event::Bail | Event::Respawn));
            assert!(!is_upset, "{} at {}", tour.lap.level, ride.board().position());
        }
    }
}

#[test]
fn most_lines_flow_and_hardly_any_fall_off() {
    for (tour, park) in parks() {
        let survey = Survey::of(park.terrain(), &park.tuning().expect("it has a rider"), 200, 1);
        let shares = [Outcome::Flows, Outcome::FallsOff].map(|outcome| survey.share(outcome));
        assert!(shares[0] > 0.5 && shares[1] < 0.02, "{}: {shares:?}", tour.lap.level);
    }
}

#[test]
fn a_lit_beacon_starts_what_waits_for_it() {
    let park = park_named(&library(), "rooftops");
    let secrets = TOURS[1]
        .errands
        .iter()
        .find(|route| route.name == "rooftops-secrets")
        .expect("it is there");
    let highest = |lit| {
        let (options, mut legs, mut top) =
            (Options { lit, ..secrets.options() }, secrets.parts.concat(), 0.0);
        let rise =
            legs.iter().position(|leg| matches!(leg, Leg::Rise(_))).expect("it takes the hoist");
        legs.truncate(rise);
        legs.push(Leg::Wait(420, 720));
        let flown = park.fly(Pilot::new(legs), &options, |_, outing, _| {
            top = outing.ride().board().position().y
        });
        flown.map(|_| top).expect("it gets there")
    };
    assert!(highest(Lit::None) < 0.1 && highest(Lit::Named(["bells".to_owned()].into())) > 5.0);
}

#[test]
fn a_rider_on_the_courtyards_rim_is_shed_back_in_and_cannot_fall_through_the_houses() {
    let park = park_named(&library(), "courtyard");
    let ridden = |spawn: [f64; 3], heading: f64, speed: f64| {
        let options = Options {
            spawn: Some(spawn.into()),
            heading: Some(heading),
            speed: Some(speed),
            ..Options::default()
        };
        let mut ride = park.ride(&options).expect("it rides");
        let heights = (0..360).map(|_| {
            ride.step(&Input { push: true, ..Input::default() });
            assert!(!ride.events().contains(&Event::Respawn), "it fell from {spawn:?}");
            ride.board().position().y
        });
        heights.fold(f64::MAX, f64::min)
    };
    assert!(ridden([-6.0, 2.2, -32.2], 90.0, 0.0) < 0.1);
    assert!(ridden([3.0, 3.6, -33.2], 180.0, 5.0) > -4.0);
}
