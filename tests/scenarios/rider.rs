use crate::edit;
use driftlight_game::skate::Rider;
use driftlight_game::{Error, Options};
use driftlight_sim::Rules;
use driftlight_sim::skate::{Input, Ride};
use driftlight_tests::{library, shipped_park};
use fyrox::core::algebra::Vector3;
use fyrox::scene::Scene;
use glam::DVec3;
use std::path::Path;

const PREFAB: &str = driftlight_game::skate::DEFAULT_RIDER;

/// A second of standing still in the park, with an edited rider.
fn stand(change: impl FnOnce(&mut Scene)) -> Result<Ride, Error> {
    let library = library();
    let mut prefab = library.scene(Path::new(PREFAB))?;
    change(&mut prefab);
    let mut ride =
        shipped_park(&library).with_rider(Path::new(PREFAB), prefab).ride(&Options::default())?;
    (0..60).for_each(|_| ride.step(&Input::default()));
    Ok(ride)
}

fn nudge(prefab: &mut Scene, name: &str, by: [f32; 3]) {
    edit(prefab, name, |node| _ = node.local_transform_mut().offset(Vector3::from(by)));
}

#[test]
fn moving_a_foot_node_moves_that_foot_and_no_other() -> Result<(), Error> {
    let before = *stand(|_| {})?.pose();
    let after = *stand(|prefab| nudge(prefab, "Foot L", [0.0, 0.0, 0.08]))?.pose();
    assert!((after.legs[0].end - before.legs[0].end).abs_diff_eq(DVec3::Z * 0.08, 0.01));
    assert!(after.legs[1].end.abs_diff_eq(before.legs[1].end, 1e-3));
    Ok(())
}

#[test]
fn moving_a_knee_magnet_behind_the_leg_bends_the_knee_backward() -> Result<(), Error> {
    let bend = |ride: Ride| {
        let leg = ride.pose().legs[1];
        leg.joint.x - leg.root.midpoint(leg.end).x
    };
    assert!(bend(stand(|_| {})?) < -0.1);
    assert!(bend(stand(|prefab| nudge(prefab, "Knee Magnet R", [0.4, 0.0, 0.0]))?) > 0.1);
    Ok(())
}

#[test]
fn the_feet_are_parented_to_the_board() -> Result<(), Error> {
    let before = *stand(|_| {})?.pose();
    let after = *stand(|prefab| nudge(prefab, "Board", [0.0, 0.05, 0.0]))?.pose();
    assert!((0..2).all(|side| {
        (after.legs[side].end - before.legs[side].end).abs_diff_eq(DVec3::Y * 0.05, 1e-3)
    }));
    Ok(())
}

#[test]
fn the_prefab_s_tuning_is_the_ride_s() -> Result<(), Error> {
    let ride = stand(|prefab| {
        edit(prefab, "Rider", |node| {
            node.cast_mut::<Rider>().expect("a rider").tuning.board.gravity = 9.0
        })
    })?;
    assert_eq!(ride.tuning().board.gravity, 9.0);
    Ok(())
}

#[test]
fn a_missing_position_node_is_named() {
    let error = stand(|prefab| edit(prefab, "Hand R", |node| node.set_name("Paw")))
        .err()
        .expect("it is refused");
    assert!(error.to_string().starts_with("data/riders/ember.rgs: node `Hand R`"), "{error}");
}

#[test]
fn a_rider_that_wears_a_piece_is_still_a_rider() {
    let hat = fyrox::scene::node::Node::new(driftlight_game::skate::Piece::default());
    let level =
        driftlight_tests::stock::Draft::of("data/riders/ember.rgs").with_under("Head", hat).level();
    assert!(level.faults().is_empty(), "{:?}", level.faults());
}
