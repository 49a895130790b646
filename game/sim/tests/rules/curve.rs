use driftlight_sim::motion::curve::{Cubic, ease_out_elastic, evenly_spaced, sliced, tessellated};
use glam::DVec2;

const FOUR_DEGREES: f64 = 4.0 * std::f64::consts::PI / 180.0;

fn gaps(points: &[DVec2]) -> Vec<f64> {
    points.windows(2).map(|pair| pair[0].distance(pair[1])).collect()
}

#[test]
fn the_elastic_ease_has_godot_s_values() {
    for (share, value) in [(0.0, 0.0), (0.1, 1.25), (0.3, 0.875), (0.5, 1.015625), (1.0, 1.0)] {
        assert!((ease_out_elastic(share) - value).abs() < 1e-12, "at {share}");
    }
}

#[test]
fn a_bowed_curve_peaks_at_three_quarters_of_its_handles_on_the_left() {
    let cubic = Cubic::bowed(DVec2::ZERO, DVec2::X * 40.0, 8.0);
    assert_eq!(cubic.at(0.5), DVec2::new(20.0, 6.0));
}

#[test]
fn tessellation_leaves_a_line_as_its_ends_and_puts_its_points_in_the_bends() {
    let chain = |bow| [Cubic::bowed(DVec2::ZERO, DVec2::X * 40.0, bow)];
    assert_eq!(tessellated(&chain(0.0), 5, FOUR_DEGREES), [DVec2::ZERO, DVec2::X * 40.0]);
    let points = tessellated(&chain(12.0), 5, FOUR_DEGREES);
    let gaps = gaps(&points);
    assert!(gaps[gaps.len() / 2] < 0.5 * gaps[0], "{gaps:?}");
    assert!(points.is_sorted_by_key(|point| point.x));
    // A point is left out only where the curve turns by under 4°, so no chord strays far.
    for point in (0..=200).map(|step| chain(12.0)[0].at(f64::from(step) / 200.0)) {
        let chord = points.windows(2).find(|pair| pair[1].x >= point.x).expect("they span it");
        let along = chord[1] - chord[0];
        let stray = along.normalize().perp_dot(point - chord[0]).abs();
        assert!(stray <= along.length() * (FOUR_DEGREES / 2.0).tan(), "{stray} at {point}");
    }
}

#[test]
fn tessellation_goes_to_full_depth_so_a_symmetric_s_is_not_flat() {
    let s = Cubic([[0.0, 0.0], [20.0, 30.0], [20.0, -30.0], [40.0, 0.0]].map(DVec2::from));
    assert!(tessellated(&[s], 5, FOUR_DEGREES).iter().any(|point| point.y > 8.0));
    // With no tolerance, the first halving and five more leave 64 pieces.
    let arc = Cubic::bowed(DVec2::ZERO, DVec2::X * 40.0, 12.0);
    assert_eq!(tessellated(&[arc], 5, 0.0).len(), 65);
}

#[test]
fn evenly_spaced_points_are_five_pixels_apart_across_the_joints() {
    let corners = [0.0, 7.0, 9.0, 50.0].map(|x| DVec2::X * x);
    let chain: Vec<Cubic> =
        corners.windows(2).map(|pair| Cubic::bowed(pair[0], pair[1], 0.0)).collect();
    let gaps = gaps(&evenly_spaced(&chain, 5.0 + 1e-9));
    assert!(gaps.len() == 10 && gaps.iter().all(|gap| (gap - 5.0).abs() < 1e-9), "{gaps:?}");
    assert_eq!(evenly_spaced(&[Cubic([DVec2::ONE; 4])], 5.0), [DVec2::ONE; 2]);
}

#[test]
fn a_slice_keeps_that_share_of_the_points() {
    let points = || [0.0, 1.0, 2.0, 10.0, 20.0].map(DVec2::splat).to_vec();
    let ends = [0.0, 0.5, 0.625, 1.0].map(|share| sliced(points(), share).last().map(|end| end.x));
    assert_eq!(ends, [0.0, 2.0, 6.0, 20.0].map(Some));
}
