use crate::assert_near;
use crate::course::{Course, transition};
use driftlight_sim::terrain::shape::*;
use driftlight_sim::tuning;
use glam::DVec3;
use strum::VariantNames;

fn every_shape() -> impl Iterator<Item = Shape> {
    Shape::VARIANTS.iter().map(|name| name.parse().expect("it is a variant"))
}

#[test]
fn every_shape_shows_its_front_faces_from_above_and_from_the_side() {
    for shape in every_shape().filter(|shape| !matches!(shape, Shape::Island(_))) {
        let terrain = Course::default().with(shape.clone(), [0.0; 3]).terrain();
        let mut seen = 0;
        for corners in terrain.triangles() {
            let [a, b, c] = corners.map(|corner| corner.as_dvec3());
            let (middle, normal) = ((a + b + c) / 3.0, (b - a).cross(c - a).normalize());
            for eye in [
                DVec3::new(40.0, 30.0, 11.0),
                DVec3::new(-33.0, 25.0, -41.0),
                DVec3::new(-7.0, 20.0, 50.0),
            ] {
                // What a ground plane would hide does not count.
                if middle.y >= 0.0 && terrain.ray(eye, (middle - eye) * 0.999999).is_none() {
                    assert!(
                        normal.dot(eye - middle) > -1e-6,
                        "{} is inside out at {middle}",
                        shape.as_ref()
                    );
                    seen += 1;
                }
            }
        }
        assert!(seen > 0);
    }
}

#[test]
fn every_shape_builds_at_both_ends_of_every_range() {
    for shape in every_shape() {
        for value in tuning::values(&shape) {
            for end in [*value.range.start(), *value.range.end()] {
                let mut shape = shape.clone();
                tuning::set(&mut shape, &value.name, end).expect("it is in range");
                assert!(
                    tuning::values(&shape)
                        .iter()
                        .any(|set| set.name == value.name && set.value == end)
                );
                let surface = shape.surface();
                let finite = surface
                    .vertices
                    .iter()
                    .all(|vertex| vertex.position.is_finite() && vertex.normal.is_finite());
                assert!(
                    finite && !surface.triangles.is_empty(),
                    "{} with {} = {end}",
                    shape.as_ref(),
                    value.name
                );
            }
        }
    }
}

#[test]
fn a_quarter_pipe_follows_its_radius_and_height() {
    let shape =
        Shape::QuarterPipe(QuarterPipe { transition: transition(2.0, 2.5, 64), width: 4.0 });
    let terrain = Course::default().with(shape, [0.0; 3]).terrain();
    let height_at = |z: f64| {
        terrain.ray(DVec3::new(0.3, 9.0, z), DVec3::NEG_Y * 10.0).expect("it is there").point.y
    };
    assert_near(height_at(1.2), 0.4, 1e-3);
    assert_near(height_at(2.5), 2.5, 1e-6);
}

#[test]
fn a_shape_out_of_range_is_empty_and_says_why() {
    let shape =
        Shape::QuarterPipe(QuarterPipe { transition: transition(-1.0, 2.0, 8), width: 4.0 });
    assert!(shape.surface().triangles.is_empty());
    assert_eq!(
        tuning::faults(&shape)[0].to_string(),
        "`transition.radius` is -1, but must be from 0.3 to 50"
    );
}
