use crate::{assert_near, point, seeded};
use driftlight_sim::TICK;
use driftlight_sim::motion::verlet::{Particle, Stick, relax};
use driftlight_sim::motion::{Spring, fabrik};
use glam::DVec3;
use proptest::prelude::*;

fn assert_bones(joints: &[DVec3], lengths: &[f64]) {
    for (pair, length) in joints.windows(2).zip(lengths) {
        assert_near(pair[0].distance(pair[1]), *length, 1e-9);
    }
}

#[test]
fn the_spring_matches_the_reference_values_under_at_and_over_critical_damping() {
    for (damping, value, velocity) in
        [(0.3, -0.241456, -3.399662), (1.0, 0.287297, -2.052125), (2.0, 0.551353, -1.477107)]
    {
        let mut spring = Spring::at(1.0);
        spring.advance(0.0, 10.0, damping, 0.25);
        assert_near(spring.value, value, 1e-6);
        assert_near(spring.velocity, velocity, 1e-6);
    }
}

#[test]
fn a_spring_with_no_stiffness_coasts_and_a_very_stiff_one_arrives() {
    let mut slack = Spring { value: 1.0, velocity: 2.0 };
    slack.advance(0.0, 0.0, 0.5, 0.5);
    assert_eq!(slack, Spring { value: 2.0, velocity: 2.0 });
    let mut stiff = Spring::at(1.0);
    stiff.advance(3.0, 1e6, 50.0, 10.0);
    assert_near(stiff.value, 3.0, 1e-9);
}

#[test]
fn a_straight_chain_bends_to_a_target_on_its_own_line() {
    for magnet in [None, Some(DVec3::NEG_Y * 0.4), Some(DVec3::X)] {
        let mut joints = [0.0, -0.4, -0.8].map(|y| DVec3::Y * y);
        fabrik::solve(&mut joints, &[0.4, 0.4], DVec3::NEG_Y * 0.5, magnet);
        assert_near(joints[2].distance(DVec3::NEG_Y * 0.5), 0.0, fabrik::TOLERANCE);
        assert_bones(&joints, &[0.4, 0.4]);
    }
}

#[test]
fn a_chain_points_straight_at_what_it_cannot_reach() {
    let mut joints = [DVec3::ZERO; 3];
    fabrik::solve(&mut joints, &[0.25, 0.5], DVec3::Z * 5.0, Some(DVec3::X));
    assert_eq!(joints, [DVec3::ZERO, DVec3::Z * 0.25, DVec3::Z * 0.75]);
}

#[test]
fn bones_of_no_length_and_targets_on_the_root_give_finite_joints() {
    for lengths in [[0.0, 0.0], [0.0, 0.5], [0.5, 0.0], [0.5, 0.5], [0.2, 0.7]] {
        for target in [DVec3::ZERO, DVec3::X * 0.3] {
            let mut joints = [DVec3::ZERO; 3];
            fabrik::solve(&mut joints, &lengths, target, Some(DVec3::ZERO));
            assert_bones(&joints, &lengths);
            let nearest_possible = ((lengths[0] - lengths[1]).abs() - target.length())
                .max(target.length() - lengths[0] - lengths[1]);
            assert_near(joints[2].distance(target), nearest_possible.max(0.0), 1e-3);
        }
    }
}

#[test]
fn a_free_particle_gains_exactly_its_acceleration() {
    let mut particle = Particle::moving(DVec3::ZERO, DVec3::X);
    (0..60).for_each(|_| particle.advance(DVec3::NEG_Y * 10.0, 0.0, DVec3::ZERO));
    assert!(particle.velocity().abs_diff_eq(DVec3::new(1.0, -10.0, 0.0), 1e-9));
}

#[test]
fn damping_spares_the_motion_shared_with_the_carrier() {
    let mut particle = Particle::moving(DVec3::ZERO, DVec3::new(8.0, 1.0, 0.0));
    particle.advance(DVec3::ZERO, 6.0, DVec3::X * 8.0);
    assert!(particle.velocity().abs_diff_eq(DVec3::new(8.0, (-6.0 * TICK).exp(), 0.0), 1e-9));
}

#[test]
fn a_stick_parts_two_particles_in_one_place_and_leaves_its_anchor() {
    let mut particles = [Particle::moving(DVec3::ONE, DVec3::ZERO); 2];
    relax(&mut particles, &[Stick::rigid([0, 1], 0.5, 0.0)], 1);
    assert_eq!(particles[0].position, DVec3::ONE);
    assert_near(particles[1].position.distance(DVec3::ONE), 0.5, 1e-12);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_spring_ends_in_the_same_place_however_time_is_cut(frequency in 0.1..50.0, damping in 0.0..3.0, steps in 1..40u32) {
        let (mut whole, mut cut) = (Spring { value: 1.0, velocity: -2.0 }, Spring { value: 1.0, velocity: -2.0 });
        whole.advance(0.3, frequency, damping, 0.5);
        (0..steps).for_each(|_| cut.advance(0.3, frequency, damping, 0.5 / f64::from(steps)));
        assert_near(cut.value, whole.value, 1e-9);
        assert_near(cut.velocity, whole.velocity, 1e-7);
    }

    #[test]
    fn a_limb_reaches_its_target_and_bends_toward_its_magnet(
        lengths in prop::array::uniform2(0.2..0.6f64), way in point(1.0), share in 0.05..0.98, magnet in point(1.0),
    ) {
        let (folded, axis) = ((lengths[0] - lengths[1]).abs(), way.normalize());
        let target = axis * (folded + share * (lengths[0] + lengths[1] - folded));
        let mut joints = [DVec3::ZERO; 3];
        fabrik::solve(&mut joints, &lengths, target, Some(magnet));
        assert_bones(&joints, &lengths);
        assert_near(joints[2].distance(target), 0.0, fabrik::TOLERANCE);
        prop_assert!(joints[1].reject_from(axis).normalize().dot(magnet.reject_from(axis).normalize()) > 0.999);
    }

    #[test]
    fn a_long_chain_reaches_from_any_pose(pose in prop::array::uniform9(point(1.0)), target in point(4.0)) {
        let mut joints = [DVec3::ZERO; 10];
        for (bone, way) in pose.iter().enumerate() {
            joints[bone + 1] = joints[bone] + way.normalize();
        }
        fabrik::solve(&mut joints, &[1.0; 9], target, None);
        assert_bones(&joints, &[1.0; 9]);
        assert_near(joints[9].distance(target), 0.0, fabrik::TOLERANCE);
    }

    #[test]
    fn sticks_pull_any_three_points_into_their_triangle(places in prop::array::uniform3(point(1.0))) {
        let mut particles = places.map(|place| Particle::moving(place, DVec3::ZERO));
        let sticks = [Stick::rigid([0, 1], 0.3, 0.5), Stick::rigid([1, 2], 0.4, 0.5), Stick::rigid([2, 0], 0.5, 0.5)];
        relax(&mut particles, &sticks, 60);
        for Stick { ends: [a, b], longest, .. } in sticks {
            assert_near(particles[a].position.distance(particles[b].position), longest, 1e-4);
        }
    }
}
