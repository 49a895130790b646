//! What moves, throws and chases in Tongue.

use crate::assert_near;
use crate::tongue::{first, peak, plain_room, play, start};
use driftlight_sim::tongue::thing::{
    Chaser, Crate, CrumblingHold, MovingHold, Mushroom, Route, Size, Thing, Wind,
};
use driftlight_sim::tongue::{Anchors, Climb, Event, Flourish, Frame, Layout, Placed, Tuning};
use glam::DVec2;

/// The state after each tick, in a room with one thing.
fn with(thing: Thing, place: [f64; 2], frog: [f64; 2], script: &str, ticks: u64) -> Vec<Climb> {
    let layout = Layout {
        things: vec![Placed { thing, place: place.into() }],
        start: Some(frog.into()),
        ..plain_room()
    };
    play(start(layout, frog, Tuning::default()), script, ticks)
}

fn ferry(across: f64, up: f64) -> Thing {
    Thing::MovingHold(MovingHold {
        route: Route { across, up, seconds: 4.0 },
        ..MovingHold::default()
    })
}

fn hurt(ticks: &[Climb]) -> Option<usize> {
    first(ticks, |event| matches!(event, Event::Hurt { .. }))
}

fn place(ticks: &[Climb], tick: usize) -> DVec2 {
    ticks[tick].frog().position
}

const LICK_UP: &str = "0 aim_y=1 grapple=1";

#[test]
fn a_moving_hold_carries_a_frog_on_it_there_and_back_and_one_that_hangs_from_it() {
    let ticks = with(ferry(5.0, 3.0), [-20.0, 30.0], [0.0, 46.0], "", 240);
    assert!(place(&ticks, 119).abs_diff_eq(DVec2::new(80.0, 94.0), 0.1), "{}", place(&ticks, 119));
    assert!(place(&ticks, 239).abs_diff_eq(DVec2::new(0.0, 46.0), 0.1));
    let ticks = with(ferry(5.0, 0.0), [-20.0, 90.0], [0.0; 2], LICK_UP, 130);
    assert!(place(&ticks, 129).abs_diff_eq(DVec2::new(80.0, 70.0), 12.0), "{}", place(&ticks, 129));
}

#[test]
fn a_moving_hold_shoves_a_frog_and_crushes_one_that_has_no_room() {
    let ticks = with(ferry(4.0, 0.0), [-60.0, 0.0], [0.0; 2], "", 240);
    assert_near(place(&ticks, 239).x, 52.0, 0.01);
    assert!(
        hurt(&ticks).is_none()
            && hurt(&with(ferry(0.0, -3.0), [-20.0, 48.0], [0.0; 2], "", 120)).is_some()
    );
}

#[test]
fn clay_gives_way_under_the_frog_or_its_tongue_and_comes_back() {
    let clay = Thing::CrumblingHold(CrumblingHold::default());
    let ticks = with(clay, [-20.0, 30.0], [0.0, 46.0], "", 220);
    assert_eq!([place(&ticks, 44).y, place(&ticks, 150).y.round()], [46.0, 0.0]);
    assert_eq!(
        [150, 219]
            .map(|tick| ticks[tick].stirring().bounds(&ticks[0].layout().things, 0).is_some()),
        [false, true]
    );
    let ticks = with(clay, [-20.0, 90.0], [0.0; 2], LICK_UP, 70);
    assert_eq!([45, 69].map(|tick| ticks[tick].tongue().hold().is_some()), [true, false]);
}

#[test]
fn a_crate_comes_to_the_frog_and_only_at_its_rails_end_pulls_the_frog_to_it() {
    let ticks =
        with(Thing::Crate(Crate::default()), [120.0, 0.0], [0.0; 2], "5 aim_x=1 grapple=1", 120);
    assert_eq!((place(&ticks, 40).x, ticks[119].stirring().progress(0)), (0.0, 1.0));
    assert!((30.0..=44.0).contains(&place(&ticks, 119).x));
}

#[test]
fn a_mushroom_throws_the_way_that_it_leans() {
    let thrown = |lean| {
        with(
            Thing::Mushroom(Mushroom { lean, ..Mushroom::default() }),
            [6.0, 0.0],
            [0.0, 20.0],
            "",
            40,
        )
    };
    assert_near(peak(&thrown(0.0)), 14.0 + 430.0 * 430.0 / 1700.0, 3.0);
    assert_eq!(
        [0.0, 30.0, -30.0].map(|lean| thrown(lean)[39].frog().velocity.x.round()),
        [0.0, 215.0, -215.0]
    );
}

#[test]
fn wind_lifts_a_frog_that_jumps_and_leaves_one_that_stands() {
    let wind = Thing::Wind(Wind { size: Size { columns: 4, rows: 6 }, ..Wind::default() });
    assert_eq!(peak(&with(wind, [-20.0, 0.0], [0.0; 2], "", 60)), 0.0);
    assert!(peak(&with(wind, [-20.0, 0.0], [0.0; 2], "5 jump=1\n8 jump=0", 90)) > 96.0);
}

#[test]
fn a_wasp_stings_and_a_moth_is_passed_through_and_ridden() {
    assert!(hurt(&with(Thing::Wasp(Route::default()), [-50.0, 5.0], [0.0; 2], "", 120)).is_some());
    assert!(
        with(Thing::Moth(Route::default()), [-50.0, 5.0], [0.0; 2], "", 120)
            .iter()
            .all(|tick| tick.frog().position == DVec2::ZERO && tick.is_in_play())
    );
    let ticks = with(Thing::Moth(Route::default()), [10.0, 100.0], [0.0; 2], LICK_UP, 130);
    assert!(place(&ticks, 129).abs_diff_eq(DVec2::new(96.0, 76.0), 12.0), "{}", place(&ticks, 129));
}

#[test]
fn the_night_catches_a_frog_that_waits_and_is_as_far_off_again_afterwards() {
    let ticks = with(Thing::Chaser(Chaser::default()), [-144.0, 0.0], [0.0; 2], "", 300);
    let falls = ticks
        .iter()
        .enumerate()
        .filter(|(_, tick)| tick.events().iter().any(|event| matches!(event, Event::Hurt { .. })));
    assert_eq!(Vec::from_iter(falls.map(|(tick, _)| tick)), [120, 265]);
}

#[test]
fn flourishes_are_shown_with_their_own_anchors_and_change_nothing_of_how_the_frog_moves() {
    let script = "0 move_x=1\n20 jump=1\n38 aim_x=1 aim_y=1 grapple=1\n60 grapple=0 jump=0\n85 aim_x=-1 grapple=1 move_x=-1\n110 grapple=0\n200 move_x=1";
    let [plain, rich] = [0, Flourish::ALL.len()].map(|more| {
        let anchors =
            (0..Frame::ALL.len() + more).map(|frame| Some(DVec2::new(10.0, frame as f64 / 2.0)));
        play(
            Climb::new(
                plain_room().into(),
                Anchors(anchors.collect()).into(),
                Tuning::default(),
                DVec2::ZERO,
            ),
            script,
            260,
        )
    });
    assert!(
        plain.iter().zip(&rich).all(|(plain, rich)| plain.frog().position == rich.frog().position)
    );
    assert!(rich.iter().all(|tick| {
        (tick.tongue().mouth().y - tick.frog().position.y - tick.sprite().number() as f64 / 2.0)
            .abs()
            < 1e-9
    }));
    let flourishes = |ticks: &[Climb]| {
        ticks
            .iter()
            .map(|tick| tick.sprite().number())
            .filter(|frame| *frame >= Frame::ALL.len())
            .collect::<std::collections::BTreeSet<_>>()
            .len()
    };
    assert!(flourishes(&plain) == 0 && flourishes(&rich) >= 4);
}

#[test]
fn a_slanting_wind_stops_a_fall_without_blowing_faster_than_it_goes() {
    let wind = Wind { size: Size { columns: 20, rows: 5 }, lean: 45.0, push: 3600.0, speed: 200.0 };
    let ticks = with(Thing::Wind(wind), [-160.0, 0.0], [-150.0, 130.0], "", 60);
    assert!(
        ticks.iter().all(|tick| tick.frog().velocity.x < 142.0 && tick.frog().position.y > 30.0)
    );
}
