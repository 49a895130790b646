use crate::course::taps;
use crate::course::{Course, Tick, last, names, scored, when};
use crate::grinds::ledge;
use crate::tricks::OLLIE;
use driftlight_sim::Rules;
use driftlight_sim::skate::board::State;
use driftlight_sim::skate::feature::{Feature, Gap, Placed};
use driftlight_sim::skate::{Event, Input};
use glam::DVec3;

fn combos(ticks: &[Tick]) -> Vec<(u64, u32)> {
    let events = ticks.iter().flat_map(|tick| &tick.events);
    events
        .filter_map(|event| {
            if let Event::Combo { points, multiplier } = event {
                Some((*points, *multiplier))
            } else {
                None
            }
        })
        .collect()
}

fn rolling() -> Course {
    Course::flat().frictionless().moving(3.0, 0.0)
}

#[test]
fn a_plain_ollie_scores_nothing() {
    let ticks = rolling().ride(OLLIE, 200);
    assert_eq!((scored(&ticks).len(), combos(&ticks).len()), (0, 0));
}

#[test]
fn a_combo_is_the_sum_of_its_tricks_times_the_number_that_count() {
    let ticks =
        ledge().ride(&format!("{OLLIE}32 flip=1\n50 grind=1\n140 manual=1\n200 manual=0"), 300);
    assert_eq!(names(&ticks), ["Kickflip", "Backside 50-50", "Manual"]);
    let total = 2 * scored(&ticks).iter().map(|(_, points)| u64::from(*points)).sum::<u64>();
    assert_eq!(
        (combos(&ticks), ticks[199].banked, last(&ticks).banked),
        (vec![(total, 2)], 0, total)
    );
}

#[test]
fn a_revert_carries_a_combo_on_and_a_plain_ollie_does_not() {
    let ticks = rolling().ride("0 flip=1\n40 revert=1\n70 manual=1\n101 manual=0", 200);
    assert_eq!(
        (scored(&ticks), combos(&ticks)),
        (vec![("Kickflip", 33), ("Revert", 60), ("Switch Manual", 60)], vec![(153, 1)])
    );
    assert_eq!(combos(&rolling().ride(&taps("flip", [0, 42]), 200)), [(33, 1), (25, 1)]);
}

#[test]
fn repeats_pay_less_and_a_trick_that_is_bailed_is_no_repeat() {
    let ticks = rolling().ride(&taps("flip", (0..6).map(|flip| 90 * flip)), 600);
    assert_eq!(
        scored(&ticks).iter().map(|(_, points)| *points).collect::<Vec<_>>(),
        [33, 25, 17, 8, 3, 3]
    );
    let lost = rolling()
        .ride(&format!("10 manual=1\n350 manual=0\n400 push=1\n{}", taps("flip", [0, 450])), 600);
    assert!(when(&lost, Event::Bail).is_some());
    assert!(
        matches!(combos(&lost)[..], [(41..60, 1)]),
        "it is faster, and pays in full: {:?}",
        combos(&lost)
    );
}

#[test]
fn balance_can_be_kept_by_the_stick_and_is_harder_later_in_a_combo() {
    let mut ride = rolling().begin();
    // As a player would: one key or the other, a sixth of a second late.
    let mut seen = [0.0; 10];
    for tick in 0..360 {
        let late: f64 =
            std::mem::replace(&mut seen[tick % 10], ride.tricks().balance().unwrap_or(0.0));
        let trend = late + 25.0 * (seen[(tick + 1) % 10] - late);
        ride.step(&Input {
            manual: true,
            lean: if trend.abs() > 0.2 { -trend.signum() } else { 0.0 },
            ..Input::default()
        });
    }
    assert!(ride.tricks().doing().is_some_and(|(_, seconds)| seconds > 5.9));

    let unattended = |script: &str| {
        let ticks = rolling().ride(script, 900);
        let fall = when(&ticks, Event::Bail).expect("it falls");
        ticks[..fall].iter().rev().take_while(|tick| tick.balance.is_some()).count()
    };
    let (fresh, later) = (
        unattended("0 manual=1"),
        unattended(&format!("0 manual=1\n{}", taps("flip", (1..7).map(|flip| 45 * flip)))),
    );
    assert!(
        (90..240).contains(&fresh) && later < fresh * 4 / 5,
        "{fresh} ticks, and later {later}"
    );
}

fn with(feature: Feature, position: [f64; 3]) -> Course {
    let mut course = Course::flat().moving(8.0, 0.0);
    course.features.push(Placed {
        feature,
        name: "The canal".to_owned(),
        position: position.into(),
        heading: 0.0,
    });
    course
}

#[test]
fn a_gap_scores_under_its_name_when_it_is_cleared_whole() {
    let over = |position, script| with(Feature::Gap(Gap::default()), position).ride(script, 160);
    assert_eq!(scored(&over([0.0, 0.0, 7.0], OLLIE)), [("The canal", 200)]);
    for (position, script) in
        [([0.0, 0.0, 7.0], ""), ([0.0, 0.0, 9.6], OLLIE), ([3.0, 0.0, 7.0], OLLIE)]
    {
        assert_eq!(scored(&over(position, script)), []);
    }
}

#[test]
fn a_cone_and_a_crate_stand_still_until_hit_and_then_scatter_and_settle_without_slowing_the_board()
{
    for feature in [Feature::Cone, Feature::Crate] {
        let place = DVec3::new(0.15, 0.0, 8.0);
        let mut ride = with(feature, place.to_array()).frictionless().begin();
        let mut after = |ticks| {
            (0..ticks).for_each(|_| ride.step(&Input::default()));
            (ride.feature_frame(0).expect("it is there").position, ride.board().velocity().z)
        };
        assert!(after(50).0.distance(place) < 1e-3);
        let ((settled, speed), (later, _)) = (after(550), after(30));
        assert!(
            settled.distance(place) > 2.0
                && (-0.05..0.65).contains(&settled.y)
                && later.distance(settled) < 0.05,
            "{settled} {later}"
        );
        assert!((speed - 8.0).abs() < 1e-9);
    }
}

#[test]
fn tapping_manual_or_revert_on_the_ground_does_not_build_a_combo() {
    for other in ["", "revert"] {
        let manuals: String = (0..30)
            .map(|tap| format!("{} manual=1\n{} manual=0\n", 10 * tap, 10 * tap + 4))
            .collect();
        let others = if other.is_empty() {
            String::new()
        } else {
            taps(other, (0..30).map(|tap| 10 * tap + 6))
        };
        assert_eq!(names(&rolling().ride(&(manuals + &others), 400)), ["Manual"], "{other}");
    }
}

#[test]
fn hopping_from_manual_to_manual_without_balancing_ends_in_a_bail() {
    let hop = |tick: u32| {
        format!("{tick} manual=1\n{} ollie=1\n{} ollie=0 manual=0\n", tick + 3, tick + 4)
    };
    let course = rolling();
    let script: String = (0..80).map(|count| hop(46 * count)).collect();
    let ticks = course.ride(&script, 3600);
    let bail = when(&ticks, Event::Bail).expect("the balance is lost");
    assert!((10..45).contains(&names(&ticks[..bail]).len()), "{:?}", names(&ticks[..bail]));
}

#[test]
fn a_trick_repeated_in_one_air_is_shown_as_it_will_be_paid() {
    let mut ride = rolling().at([0.0, 9.0, 0.0]).begin();
    let (mut shown, mut paid) = ((0, 0), None);
    for tick in 0..400 {
        ride.step(&Input {
            grab: (3..18).contains(&tick) || (28..43).contains(&tick),
            ..Input::default()
        });
        if matches!(ride.board().state(), State::Air(_)) {
            shown = (ride.tricks().combo().tricks, ride.tricks().combo().total());
        }
        paid = paid.or(Some(ride.tricks().banked()).filter(|banked| *banked > 0));
    }
    assert_eq!(Some(shown), paid.map(|paid| (2, paid)));
}
