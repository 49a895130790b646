use crate::course::{Course, Tick, last, names, when};
use crate::grinds::ledge;
use crate::tricks::OLLIE;
use driftlight_sim::TICK;
use driftlight_sim::skate::Event;
use glam::DVec3;

const RISE_TICKS: usize = 63;

fn rolling() -> Course {
    Course::flat().moving(7.0, 0.0)
}

#[test]
fn each_mistake_drops_a_ragdoll_that_keeps_out_of_the_terrain_and_is_up_again_in_time() {
    let mistakes = [
        ("sideways", rolling(), format!("{OLLIE}59 steer=1\n80 steer=0")),
        ("in mid-flip", rolling(), format!("{OLLIE}68 flip=1")),
        ("in a grab", rolling(), format!("{OLLIE}35 grab=1")),
        ("off balance", rolling(), "0 manual=1".to_owned()),
        ("off a grind", ledge(), format!("{OLLIE}50 grind=1\n75 steer=1\n115 steer=0")),
        (
            "into a wall",
            Course::flat().block([-9.0, 0.0, 3.0], [9.0, 4.0, 3.1]).moving(14.0, 0.0),
            String::new(),
        ),
    ];
    for (mistake, course, script) in mistakes {
        let (terrain, ticks) = (course.terrain(), course.ride(&script, 360));
        let down: Vec<&Tick> = ticks
            .iter()
            .skip_while(|tick| !tick.is_down())
            .take_while(|tick| tick.is_down())
            .collect();
        assert!(
            (90..=150).contains(&down.len()) && last(&ticks).banked == 0,
            "{mistake}: {} ticks",
            down.len()
        );
        let lying = down[down.len() - RISE_TICKS];
        let ledge_height = if mistake == "off a grind" { 0.4 } else { 0.0 };
        assert!(
            lying.pose.head.position.y < 0.6 + ledge_height,
            "{mistake}: {}",
            lying.pose.head.position
        );
        for (since, tick) in down[..down.len() - RISE_TICKS].iter().enumerate() {
            for (index, joint) in tick.pose.joints().into_iter().enumerate() {
                let is_in_sight =
                    terrain.ray(tick.board.center(), joint - tick.board.center()).is_none();
                let is_over_the_ledge = mistake == "off a grind" && joint.y > 0.0;
                assert!(
                    is_in_sight || is_over_the_ledge,
                    "{mistake}: joint {index} at {joint} after {since} ticks"
                );
            }
        }
        assert!(last(&ticks).pose.head.position.y > 1.1, "{mistake}");
    }
}

fn grab_too_long(speed: f64) -> Vec<Tick> {
    let mut ticks =
        Course::flat().moving(speed, 0.0).ride(&format!("{OLLIE}35 grab=1\n90 grab=0"), 260);
    ticks.retain(Tick::is_down);
    ticks
}

#[test]
fn the_board_rolls_away_from_a_bail_and_comes_back_along_the_ground_at_a_rolling_pace() {
    let down = grab_too_long(7.0);
    let away = |tick: &Tick| tick.pose.wheels.position.distance(tick.position());
    assert!(down.iter().any(|tick| away(tick) > 1.5) && away(last(&down)) < 0.01);
    for pair in down[down.len() - RISE_TICKS..].windows(2) {
        let [from, to] = [0, 1].map(|tick| pair[tick].pose.wheels.position);
        assert!(from.distance(to) < 10.0 * TICK && to.y < 0.1, "from {from} to {to}");
    }
}

#[test]
fn a_faster_fall_rolls_further_and_the_hands_go_out_before_the_head_is_down() {
    let [slow, fast] = [3.0, 10.0].map(|speed| {
        let down = grab_too_long(speed);
        let when_down =
            |height: &dyn Fn(&Tick) -> f64| down.iter().position(|tick| height(tick) < 0.22);
        let hands = when_down(&|tick| tick.pose.arms[0].end.y.min(tick.pose.arms[1].end.y));
        assert!(hands.is_some() && hands < when_down(&|tick| tick.pose.head.position.y));
        let turns =
            down[..60].windows(2).map(|pair| pair[1].pose.chest * pair[0].pose.chest.inverse());
        turns.map(|turn| (turn * DVec3::Y).z).sum::<f64>()
    });
    assert!(fast > slow + 3.0, "it rolls {slow} and {fast} radians");
}

#[test]
fn getting_up_pushes_on_a_hand_and_a_knee_and_something_is_planted_for_most_of_it() {
    let down = grab_too_long(5.0);
    let rise = &down[down.len() - RISE_TICKS + 16..];
    let is_planted = |pair: &[Tick], joint: usize| {
        let [from, to] = [0, 1].map(|tick| pair[tick].pose.joints()[joint]);
        to.y < 0.2 && from.distance(to) < 0.01
    };
    let ticks_on = |joints: &[usize]| {
        rise.windows(2).filter(|pair| joints.iter().any(|joint| is_planted(pair, *joint))).count()
    };
    let (knees, feet, hands) = ([3, 6], [4, 7], [10, 13]);
    assert!(ticks_on(&hands) > 4 && ticks_on(&knees) > 2);
    assert!(ticks_on(&[knees, feet, hands].concat()) > rise.len() * 9 / 10);
}

#[test]
fn a_press_gets_the_rider_up_at_once() {
    let ticks = rolling().ride(&format!("{OLLIE}35 grab=1\n100 ollie=1"), 130);
    assert!(ticks[99].is_down() && !ticks[123].is_down());
}

#[test]
fn a_near_miss_lands_and_scores_with_a_wobble_that_shows() {
    for (script, expected) in [("59 flip=1", vec!["Kickflip"]), ("62 steer=1\n80 steer=0", vec![])]
    {
        let ticks = rolling().ride(&format!("{OLLIE}{script}"), 200);
        let wobble = when(&ticks, Event::Wobble).expect(script);
        assert_eq!((names(&ticks), when(&ticks, Event::Bail)), (expected, None));
        let tilts = ticks[wobble + 12..wobble + 45]
            .iter()
            .map(|tick| tick.on_deck(tick.pose.head.position).x);
        assert!(tilts.clone().fold(f64::MIN, f64::max) - tilts.fold(f64::MAX, f64::min) > 0.15);
    }
}

#[test]
fn with_bails_off_a_mistake_only_loses_the_combo() {
    let mut course = rolling();
    course.tuning.tricks.bails = 0;
    let ticks = course.ride(&format!("{OLLIE}35 grab=1"), 200);
    assert!(
        !ticks.iter().any(Tick::is_down)
            && when(&ticks, Event::Wobble).is_some()
            && last(&ticks).banked == 0
    );
}

#[test]
fn the_board_is_knocked_clear_of_the_shins() {
    for speed in [0.0, 3.0, 7.0] {
        let down = grab_too_long(speed);
        let is_in_a_shin = |tick: &&Tick| {
            let shins = tick.pose.legs.map(|leg| tick.on_deck(leg.joint.midpoint(leg.end)).abs());
            shins.iter().any(|shin| shin.cmplt(DVec3::new(0.14, 0.08, 0.42)).all())
        };
        assert_eq!(
            down[..down.len() - RISE_TICKS].iter().filter(is_in_a_shin).count(),
            0,
            "at {speed} m/s"
        );
    }
}
