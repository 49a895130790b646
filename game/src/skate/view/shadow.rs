//! The rider's shadow. It falls straight down, not away from the sun, so it shows where an air
//! will land. The terrain under it is cut out and drawn again, darkened by a few capsules.

use crate::render::material::SHADOW_CAPSULES;
use crate::render::{Ink, Vertex};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::rig::{Pose, RestPose};
use driftlight_sim::terrain::Terrain;
use fyrox::core::algebra::Vector4;
use fyrox::core::color::Color;
use fyrox::material::MaterialResource;
use glam::{DQuat, DVec3};

/// The furthest that it falls, and how much further than its middle its edges may, in metres.
const LONGEST_FALL: f64 = 40.0;
const SPREAD: f64 = 3.5;
/// Room round the capsules for their girth and blur, in metres.
const MARGIN: f64 = 0.4;

/// Returns the patch of terrain to darken, measured from `anchor`, and tells its `material` where the capsules are.
pub(super) fn cast(
    terrain: &Terrain,
    pose: &Pose,
    rest: &RestPose,
    anchor: DVec3,
    material: &MaterialResource,
) -> Mesh<Ink> {
    let (origin, up) = (pose.deck.position, pose.up);
    // On a ramp it stays under the wheels, where it shows that they touch.
    let touching =
        terrain.ray(origin, -up * 0.6).map_or(0.0, |hit| smoothstep(1.0, 0.4, hit.fraction));
    let from_light =
        DQuat::from_rotation_arc(DVec3::Z, DVec3::Y.lerp(up, touching).normalize_or(DVec3::Y));
    let to_light = |point: DVec3| from_light.inverse() * (point - origin);

    let ends =
        capsules(pose, rest).map(|(a, b, radius)| [a, b].map(|end| to_light(end).extend(radius)));
    let packed = ends.as_flattened().iter().map(|end| Vector4::from(end.as_vec4().to_array()));
    material.data_ref().set_property("ends", packed.collect::<Vec<_>>());

    let points = ends.as_flattened().iter().map(|end| end.truncate());
    let (low, high) = points
        .fold((DVec3::MAX, DVec3::MIN), |(low, high), point| (low.min(point), high.max(point)));
    let fall = terrain
        .ray(origin, from_light * DVec3::NEG_Z * LONGEST_FALL)
        .map_or(0.0, |hit| hit.fraction);
    let (low, high) = ((low - MARGIN).with_z(-fall * LONGEST_FALL - SPREAD), high + MARGIN);

    let middle = origin + from_light * low.midpoint(high);
    let reach = glam::DMat3::from_quat(from_light).abs() * (high - low) / 2.0;
    let mut mesh = Mesh::default();
    for corners in terrain.within(middle - reach, middle + reach) {
        let corners @ [a, b, c] = corners.map(|corner| to_light(corner.as_dvec3()));
        // A wall would smear it into a stripe.
        if (b - a).cross(c - a).normalize().z.abs() < 0.08 {
            continue;
        }
        let mut outline = corners.to_vec();
        for axis in DVec3::AXES {
            outline = clip(&clip(&outline, axis, high.dot(axis)), -axis, -low.dot(axis));
        }
        // The ground under a platform is already in the platform's shadow.
        let is_covered = |place: &DVec3| {
            let upward = from_light * DVec3::Z * (-place.z - 0.05);
            place.z < -fall * LONGEST_FALL - 0.3
                && terrain.ray(origin + from_light * (*place + DVec3::Z * 0.05), upward).is_some()
        };
        if outline.iter().all(is_covered) {
            continue;
        }
        mesh.polygon(outline.into_iter().map(|place| {
            Vertex::new(
                (origin - anchor + from_light * place).as_vec3(),
                place.as_vec3(),
                Color::WHITE.into(),
            )
        }));
    }
    mesh
}

fn capsules(pose: &Pose, rest: &RestPose) -> [(DVec3, DVec3, f64); SHADOW_CAPSULES] {
    let ([left_leg, right_leg], [left_arm, right_arm]) = (pose.legs, pose.arms);
    let girth = rest.arms[0].root.distance(rest.arms[1].root) * 0.4;
    [
        // Short of the tail: a chase camera sees under that, and a blot there reads as hovering.
        (pose.deck.to_world(DVec3::Z * 0.2), pose.deck.to_world(DVec3::NEG_Z * 0.2), 0.15),
        (pose.pelvis.position, left_arm.root.midpoint(right_arm.root), girth),
        (left_arm.root, right_arm.root, 0.7 * girth),
        (pose.head.position, pose.head.position, girth),
        (left_leg.root, left_leg.joint, 0.45 * girth),
        (left_leg.joint, left_leg.end, 0.45 * girth),
        (right_leg.root, right_leg.joint, 0.45 * girth),
        (right_leg.joint, right_leg.end, 0.45 * girth),
        (left_arm.root, left_arm.joint, 0.3 * girth),
        (left_arm.joint, left_arm.end, 0.35 * girth),
        (right_arm.root, right_arm.joint, 0.3 * girth),
        (right_arm.joint, right_arm.end, 0.35 * girth),
        (left_leg.root, right_leg.root, 0.6 * girth),
    ]
}

/// The part of a convex outline that is no further than `limit` along `normal`.
fn clip(outline: &[DVec3], normal: DVec3, limit: f64) -> Vec<DVec3> {
    let mut kept = Vec::with_capacity(outline.len() + 1);
    for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let (from_over, to_over) = (from.dot(normal) - limit, to.dot(normal) - limit);
        if from_over <= 0.0 {
            kept.push(*from);
        }
        if from_over * to_over < 0.0 {
            kept.push(from.lerp(*to, from_over / (from_over - to_over)));
        }
    }
    kept
}
