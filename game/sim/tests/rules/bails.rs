use crate::course::{Course, Tick, last, names, when};
use crate::grinds::ledge;
use crate::tricks::OLLIE;
use driftlight_sim::skate::Event;
use glam::DVec3;

fn rolling() -> Course {
    Course::flat().moving(7.0, 0.0)
}

fn joints(tick: &Tick) -> Vec<DVec3> {
    let limbs = tick
        .pose
        .legs
        .iter()
        .chain(&tick.pose.arms)
        .flat_map(|limb| [limb.root, limb.joint, limb.end]);
    limbs.chain([tick.pose.pelvis.position, tick.pose.head.position]).collect()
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
            Course::flat().block([-9.0, 0.0, 3.0], [9.0, 4.0, 3.1]).moving(11.0, 0.0),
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
        let lying = down[down.len() - 25];
        assert!(lying.pose.head.position.y < 0.75, "{mistake}: {}", lying.pose.head.position);
        for (since, tick) in down[..down.len() - 25].iter().enumerate() {
            for (index, joint) in joints(tick).into_iter().enumerate() {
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

#[test]
fn the_board_rolls_away_from_a_bail() {
    let ticks = rolling().ride(&format!("{OLLIE}35 grab=1"), 170);
    assert!(
        last(&ticks).is_down()
            && last(&ticks).pose.deck.position.z > last(&ticks).pose.pelvis.position.z + 4.0
    );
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
