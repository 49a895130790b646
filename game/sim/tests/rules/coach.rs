use crate::course::{Course, transition};
use driftlight_sim::script::Script;
use driftlight_sim::skate::coach::{Coach, Tip};
use driftlight_sim::skate::{Input, Ride};
use driftlight_sim::terrain::shape::{HalfPipe, Shape};

/// Each tip in turn, over two minutes in a half-pipe.
fn offered(speed: f64, control: impl Fn(u64, &Ride) -> Input) -> Vec<Tip> {
    let pipe = HalfPipe { transition: transition(2.6, 2.6, 12), width: 20.0, flat: 4.0 };
    let course = Course::default().with(Shape::HalfPipe(pipe), [0.0; 3]).frictionless();
    let (mut lively, mut coach) = (course.moving(speed, 0.0).begin_lively(), Coach::default());
    let mut tips = Vec::new();
    for tick in 0..7200 {
        lively.step(&control(tick, &lively.ride));
        coach.watch(lively.ride.skater());
        tips.extend(coach.tip());
    }
    tips.dedup();
    tips
}

#[test]
fn tips_suit_the_riding_and_none_comes_twice() {
    let idle = |_, _: &_| Input::default();
    assert_eq!(offered(0.0, idle), []);
    assert_eq!(offered(6.0, idle), [Tip::Pump]);
    assert_eq!(offered(12.0, idle), [Tip::Vert, Tip::Transfer, Tip::Spin]);
}

#[test]
fn a_rider_who_has_shown_a_skill_is_not_told_of_it() {
    let flips = |first: &str| {
        let script = Script::<Input>::parse(first.as_bytes()).expect("it is a script");
        offered(0.0, |tick, _| Input { flip: tick % 90 == 10, ..script.at(tick) })
    };
    assert_eq!(flips(""), [Tip::Directions]);
    assert_eq!(flips("10 steer=1\n11 steer=0"), []);
}
