use crate::assert_near;
use crate::course::{Course, Tick};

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
fn a_harder_landing_sinks_the_pelvis_further_and_it_rebounds_and_settles() {
    let dips = [0.4, 2.0].map(|height| {
        let heights: Vec<f64> =
            landing(height).iter().map(|tick| tick.pose.pelvis.position.y).collect();
        let (rest, (at, bottom)) = (heights[heights.len() - 1], lowest(&heights));
        assert!(at >= 3 && heights[at..].iter().any(|height| *height > rest + 0.01));
        assert_near(heights[90], rest, 0.005);
        rest - bottom
    });
    assert!(dips[0] > 0.04 && dips[1] > dips[0] + 0.08, "{dips:?}");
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
fn a_snapshot_comes_back_from_its_row_of_numbers() {
    use driftlight_sim::skate::Snapshot;
    let numbers: Vec<f32> = (1..=Snapshot::NUMBERS).map(|number| number as f32 / 64.0).collect();
    let (read, mut row, mut again) = (Snapshot::read(&numbers), Vec::new(), Vec::new());
    read.write(&mut row);
    Snapshot::read(&row).write(&mut again);
    assert_eq!((row.len(), &row[..12]), (Snapshot::NUMBERS, &numbers[..12]));
    assert!(row.iter().zip(again).all(|(first, second)| (first - second).abs() < 1e-6));
}
