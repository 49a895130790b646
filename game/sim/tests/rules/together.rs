//! Several skaters in one world.

use crate::course::Course;
use driftlight_sim::Rules;
use driftlight_sim::skate::feature::{Beacon, Feature, Gate, Goal, Placed};
use driftlight_sim::skate::outing::{Outing, Way};
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::{Event, Input, Ride, Start};
use glam::DVec3;

fn push() -> Input {
    Input { push: true, ..Input::default() }
}

/// The second starts `behind` metres back. The features are along their line.
fn pair(behind: f64, features: Vec<(f64, Feature)>) -> (Course, Ride) {
    let place = |(z, feature): (f64, Feature)| {
        let position = DVec3::new(0.0, f64::from(feature.is_treasure()), z);
        Placed { feature, name: String::new(), position, heading: 0.0 }
    };
    let course = Course { features: features.into_iter().map(place).collect(), ..Course::flat() };
    let start = Start { position: DVec3::NEG_Z * behind, ..Start::default() };
    let second =
        Skater::new(&course.terrain(), course.rest.clone(), course.tuning.clone(), start, 0);
    let ride = course.begin().joined_by(second);
    (course, ride)
}

#[test]
fn riders_pass_through_one_another_and_each_rides_as_it_would_alone() {
    let (course, mut ride) = pair(4.0, Vec::new());
    let mut alone = course.at([0.0, 0.0, -4.0]).begin();
    for _ in 0..120 {
        ride.step_each([Input::default(), push()]);
        alone.step(&push());
    }
    assert_eq!(ride.board().position(), DVec3::ZERO);
    assert!(ride.skaters()[1].pose() == alone.pose() && alone.board().position().z > 4.0);
}

#[test]
fn a_pick_up_goes_to_whoever_comes_first_and_a_prop_to_whoever_hits_it() {
    let beacon = Feature::Beacon(Beacon { goal: Goal::Collectables, ..Beacon::default() });
    let features = vec![(-6.0, Feature::Cone), (5.0, Feature::Collectable), (50.0, beacon)];
    let mut outing = Outing::new(pair(10.0, features).1, Way::Free);
    let mut events = [Vec::new(), Vec::new()];
    for _ in 0..200 {
        outing.step_each(&[push(); 2]);
        (0..2).for_each(|rider| {
            events[rider].extend(outing.ride().skaters()[rider].events().to_vec())
        });
    }
    assert_eq!(events[0], [Event::Collect { feature: 1 }, Event::Goal { feature: 2 }]);
    assert!(
        !events[1].is_empty()
            && events[1].iter().all(|event| *event == Event::Knock { feature: 0 })
    );
    assert_eq!(Vec::from_iter(outing.outcome(1).lit), [&2]);
}

#[test]
fn each_rider_takes_the_gates_and_has_an_outcome_of_its_own() {
    let gate = Feature::Gate(Gate::default());
    let mut outing = Outing::new(pair(10.0, vec![(5.0, gate)]).1, Way::Trial);
    (0..100).for_each(|_| outing.step_each(&[push(); 2]));
    assert_eq!([0, 1].map(|rider| outing.outcome(rider).is_finished), [true, false]);
    assert!(!outing.is_finished() && outing.ride().feature_frame(0).is_some());

    (0..100).for_each(|_| outing.step_each(&[push(); 2]));
    assert!(outing.is_finished() && outing.ride().feature_frame(0).is_none());
    assert!(outing.outcome(0).seconds + 0.5 < outing.outcome(1).seconds);
}
