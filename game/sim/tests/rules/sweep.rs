use crate::course::Course;
use crate::{assert_near, point, seeded};
use driftlight_sim::terrain::Terrain;
use glam::{DVec3, Vec3};
use proptest::prelude::*;
use rapier3d::parry::query::PointQuery;
use rapier3d::parry::shape::Triangle;

/// By parry's own point query on every triangle, so it shares nothing with the sweep.
fn distance(triangles: &[[Vec3; 3]], to: DVec3) -> f64 {
    let distances = triangles
        .iter()
        .map(|&[a, b, c]| Triangle::new(a, b, c).distance_to_local_point(to.as_vec3(), true));
    distances.fold(f32::MAX, f32::min).into()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_sweep_stops_where_tiny_steps_first_touch(
        soup in prop::collection::vec(prop::array::uniform3(point(2.0)), 1..8),
        from in point(3.0), to in point(2.0), radius in 0.05..0.5,
    ) {
        const STEPS: u32 = 1000;
        let triangles: Vec<_> = soup.iter().map(|corners| corners.map(|corner| corner.as_vec3())).collect();
        prop_assume!(distance(&triangles, from) > radius + 1e-3);
        let hit = Terrain::new(triangles.clone()).sweep(from, to - from, radius);
        let stop = from.lerp(to, hit.map_or(1.0, |hit| hit.fraction));
        for step in 0..=STEPS {
            let on_the_way = from.lerp(stop, f64::from(step) / f64::from(STEPS));
            prop_assert!(distance(&triangles, on_the_way) > radius - 1e-4, "it passed into a triangle");
        }
        if let Some(hit) = hit {
            assert_near(distance(&triangles, stop), radius, 1e-4);
            assert_near(distance(&triangles, hit.point), 0.0, 1e-4);
            assert_near((hit.point + hit.normal * radius).distance(stop), 0.0, 1e-9);
        }
    }
}

#[test]
fn a_floor_is_solid_from_above_and_below() {
    let floor = Course::flat().terrain();
    for side in [1.0, -1.0] {
        let hit = floor
            .sweep(DVec3::Y * side, DVec3::new(1.0, -5.0 * side, -1.0), 0.25)
            .expect("it hits");
        assert_near(hit.fraction, 0.15, 1e-12);
        assert_eq!(hit.normal, DVec3::Y * side);
    }
}

#[test]
fn a_resting_sphere_slides_over_seams_and_an_overlapping_one_can_leave() {
    let floor =
        Course::default().strip(&[(-5.0, 0.0), (0.1, 0.0), (0.2, 0.0), (5.0, 0.0)]).terrain();
    assert!(floor.sweep(DVec3::Y * 0.25, DVec3::new(0.3, 0.0, 1.0), 0.25).is_none());
    assert!(floor.sweep(DVec3::Y * 0.1, DVec3::Y, 0.25).is_none());
    assert_eq!(floor.sweep(DVec3::Y * 0.1, DVec3::NEG_Y, 0.25).map(|hit| hit.fraction), Some(0.0));
}

#[test]
fn an_edge_gives_a_contact_normal_apart_from_its_surface_normal() {
    let kerb = Course::default().strip(&[(1.0, 0.0), (1.0, 0.05), (3.0, 0.05)]).terrain();
    let hit = kerb.sweep(DVec3::Y * 0.25, DVec3::Z, 0.25).expect("it hits");
    assert!(hit.normal.abs_diff_eq(DVec3::new(0.0, 0.8, -0.6), 1e-6));
    assert_eq!(hit.surface, DVec3::Y);
}

#[test]
fn triangles_with_no_area_or_no_place_are_not_there() {
    let terrain =
        Terrain::new([[Vec3::ZERO, Vec3::X, Vec3::X * 2.0], [Vec3::NAN, Vec3::X, Vec3::Z]]);
    assert!(terrain.sweep(DVec3::Y, DVec3::NEG_Y * 2.0, 0.3).is_none());
    assert!(terrain.bounds().is_none());
}

#[test]
fn a_sphere_resting_exactly_on_a_slope_always_feels_it() {
    let slope = Course::default().strip(&[(-9.0, -3.3), (9.0, 3.3)]).terrain();
    for step in 0..2000 {
        let above = DVec3::new(0.037, 0.0, 0.0031) * f64::from(step) + DVec3::Y * 5.0;
        let rest = slope.sweep(above, DVec3::NEG_Y * 9.0, 0.3).expect("it lands");
        let center = above + DVec3::NEG_Y * 9.0 * rest.fraction;
        assert!(
            slope.sweep(center, -rest.normal * 0.04, 0.3).is_some(),
            "it falls through at {center}"
        );
    }
}

#[test]
fn copies_of_a_triangle_are_kept_once_from_whichever_corner_they_start() {
    let [a, b, c] = [glam::Vec3::ZERO, glam::Vec3::X, glam::Vec3::Z];
    let other = [b, c, b + c];
    let terrain = Terrain::new([[a, b, c], other, [b, c, a], [c, a, b], [a, c, b]].repeat(1000));
    assert_eq!(terrain.triangles(), [[a, b, c], other, [a, c, b]]);
}
