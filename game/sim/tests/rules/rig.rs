use crate::assert_near;
use crate::course::{Course, Tick};
use driftlight_sim::skate::Event;
use driftlight_sim::skate::rig::RestPose;
use glam::DVec3;

fn landing(height: f64) -> Vec<Tick> {
    let ticks = Course::flat().frictionless().at([0.0, height, 0.0]).moving(4.0, 0.0).ride("", 240);
    ticks.into_iter().skip_while(|tick| !tick.landed()).collect()
}

fn lowest(values: &[f64]) -> (usize, f64) {
    values.iter().copied().enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).expect("there are values")
}

#[test]
fn through_any_riding_bones_keep_their_length_feet_their_place_and_joints_their_side() {
    for rest in [RestPose::default(), RestPose::default().mirrored()] {
        let course = Course { rest, ..Course::crowded() };
        for tick in course.mash(5, 4000) {
            let limbs = tick.pose.legs.iter().chain(&tick.pose.arms);
            for (limb, rest) in limbs.zip(course.rest.legs.iter().chain(&course.rest.arms)) {
                assert_near(limb.root.distance(limb.joint), rest.bones()[0], 1e-9);
                assert_near(limb.joint.distance(limb.end), rest.bones()[1], 1e-9);
                let off_line = |point: DVec3| (point - limb.root).reject_from(limb.end - limb.root);
                assert!(tick.is_down() || off_line(limb.joint).dot(off_line(limb.magnet)) > 0.0);
            }
            assert!(
                tick.is_down()
                    || tick.pose.legs.iter().all(|leg| leg.end.distance(leg.goal) < 1e-3)
            );
            let [left, right] = tick.pose.arms.map(|arm| arm.root);
            assert_near(left.distance(right), 0.38, 1e-3);
        }
    }
}

#[test]
fn no_joint_pops_through_any_riding() {
    for pair in Course::crowded()
        .mash(6, 4000)
        .windows(2)
        .filter(|pair| !pair[1].has(Event::Respawn) && !pair[1].is_down())
    {
        let joints = |tick: &Tick| {
            let limbs = [tick.pose.legs, tick.pose.arms].concat();
            limbs
                .iter()
                .flat_map(|limb| [limb.joint, limb.end])
                .map(|joint| joint - tick.pose.pelvis.position)
                .collect::<Vec<_>>()
        };
        for (before, after) in joints(&pair[0]).into_iter().zip(joints(&pair[1])) {
            assert_near(before.distance(after), 0.0, 0.33);
        }
    }
}

#[test]
fn a_harder_landing_sinks_the_pelvis_further_and_it_rebounds_and_settles() {
    let dips = [0.4, 2.0].map(|height| {
        let heights: Vec<f64> =
            landing(height).iter().map(|tick| tick.pose.pelvis.position.y).collect();
        let (rest, (at, bottom)) = (heights[heights.len() - 1], lowest(&heights));
        assert!(at >= 3 && heights[at..].iter().any(|height| *height > rest + 0.01));
        assert_near(heights[90], rest, 0.005);
        rest - bottom
    });
    assert!(dips[0] > 0.05 && dips[1] > dips[0] + 0.08, "{dips:?}");
}

#[test]
fn hands_lag_a_landing_overshoot_and_do_not_trail_at_speed() {
    let errors: Vec<f64> = landing(1.5)
        .iter()
        .map(|tick| tick.pose.arms[0].end.y - tick.pose.arms[0].goal.y)
        .collect();
    let (at, lag) = lowest(&errors);
    assert!(lag < -0.05 && errors[at..].iter().any(|error| *error > 0.02));
    let fast = Course::flat().frictionless().moving(15.0, 0.0).ride("", 180).remove(179);
    assert!(fast.pose.arms.iter().all(|arm| arm.end.distance(arm.goal) < 1e-3));
}

#[test]
fn the_trailing_foot_steps_down_and_strokes_back_while_the_other_stays_on_the_deck() {
    for (speed, pushing) in [(1.0_f64, 1), (-1.0, 0)] {
        let ticks = Course::flat().moving(speed, 0.0).ride("0 push=1", 120);
        let place = |tick: &Tick, side: usize| tick.pose.legs[side].end - tick.position();
        let planted: Vec<_> = ticks
            .windows(2)
            .filter(|pair| pair.iter().all(|tick| place(tick, pushing).y < 0.08))
            .collect();
        assert!(planted.len() > 15);
        for pair in planted {
            assert!(place(&pair[0], pushing).x.abs() > 0.2, "beside the deck");
            assert!(
                (place(&pair[1], pushing).z - place(&pair[0], pushing).z) * speed < 0.012,
                "backward"
            );
        }
        ticks.iter().for_each(|tick| assert_near(place(tick, 1 - pushing).y, 0.19, 1e-3));
    }
}

#[test]
fn the_deck_the_body_and_the_head_all_go_into_a_turn_regular_or_fakie() {
    for (speed, steer) in [(8.0, 1.0), (8.0, -1.0), (-8.0, 1.0), (-8.0, -1.0)] {
        let course = Course::flat().moving(speed, 0.0);
        let Tick { board, pose, .. } = course.ride(&format!("0 steer={steer}"), 40).remove(39);
        let inward = board.lead().cross(board.up()) * steer;
        assert!((pose.deck.rotation * DVec3::Y).dot(inward) > 0.2);
        assert!((pose.deck.rotation * DVec3::Z * f64::signum(speed)).dot(inward) > 0.03);
        assert!((pose.pelvis.position - board.position()).dot(inward) > 0.15);
        assert!((pose.head.rotation * course.rest.facing()).dot(board.lead()) > 0.6);
    }
}

#[test]
fn an_ollie_crouches_then_lifts_the_nose_and_the_arms_then_dips_the_nose() {
    let ticks = Course::flat().moving(5.0, 0.0).ride("20 ollie=1\n60 ollie=0", 110);
    let pitch = |tick: usize| (ticks[tick].pose.deck.rotation * DVec3::Z).y;
    let hand_drop = |tick: usize| ticks[tick].pose.arms[0].root.y - ticks[tick].pose.arms[0].end.y;
    assert!(ticks[59].pose.pelvis.position.y < ticks[19].pose.pelvis.position.y - 0.2);
    assert!(pitch(68) > 0.4 && pitch(102) < -0.1);
    assert!(hand_drop(85) < hand_drop(19) - 0.1);
}

#[test]
fn a_snapshot_comes_back_from_its_row_of_numbers() {
    use driftlight_sim::skate::Snapshot;
    let numbers: Vec<f32> = (1..=Snapshot::NUMBERS).map(|number| number as f32 / 64.0).collect();
    let (read, mut row, mut again) = (Snapshot::read(&numbers), Vec::new(), Vec::new());
    read.write(&mut row);
    Snapshot::read(&row).write(&mut again);
    assert_eq!((row.len(), &row[..12]), (Snapshot::NUMBERS, &numbers[..12]));
    assert!(row.iter().zip(again).all(|(first, second)| (first - second).abs() < 1e-6));
}
