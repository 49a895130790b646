//! The rider's shadow. It falls straight down, not away from the sun, so it shows where an air
//! will land. The terrain under it is cut out and drawn again, darkened by a few capsules.

use crate::render::material::{SHADOW_CAPSULES, with_alpha};
use crate::render::{Ink, Vertex};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::rig::{Pose, RestPose};
use driftlight_sim::terrain::Terrain;
use fyrox::core::algebra::Vector4;
use fyrox::core::color::Color;
use fyrox::material::MaterialResource;
use glam::{DQuat, DVec2, DVec3};
use std::f64::consts::TAU;

/// The furthest that it falls, and how much further than its middle its edges may, in metres.
const LONGEST_FALL: f64 = 40.0;
const SPREAD: f64 = 3.5;
/// The body's shadow fades between these many metres below the board's, or it would run down a ramp.
const FADING: [f64; 2] = [0.3, 1.4];
/// How far the blur reaches beyond the board and beyond the body, in metres.
const BLUR: [f64; 2] = [0.065, 0.18];
/// The patch has this many sides, and fits closely, because each of its pixels meets every capsule.
const SIDES: u8 = 8;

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

    let mut capsules =
        capsules(pose, rest).map(|(a, b, radius)| ([a, b].map(to_light), radius + BLUR[1]));
    capsules[0].1 += BLUR[0] - BLUR[1];
    let rows = capsules.iter().flat_map(|([a, b], radius)| {
        [[a.x, a.y, b.x - a.x, b.y - a.y], [*radius, a.z.max(b.z), 0.0, 0.0]]
    });
    let rows: Vec<_> = rows.map(|row| Vector4::from(row.map(|part| part as f32))).collect();
    material.data_ref().set_property("rows", rows);

    let furthest = |way: DVec3| {
        let of = |([a, b], radius): &([DVec3; 2], f64)| a.dot(way).max(b.dot(way)) + radius;
        capsules.iter().map(of).fold(f64::MIN, f64::max)
    };
    let [low, high] =
        [-1.0, 1.0].map(|sign| DVec3::from(DVec3::AXES.map(|axis| sign * furthest(sign * axis))));
    let fall = terrain
        .ray(origin, from_light * DVec3::NEG_Z * LONGEST_FALL)
        .map_or(0.0, |hit| hit.fraction);
    let low = low.with_z(-fall * LONGEST_FALL - SPREAD);
    let sides = (0..SIDES)
        .map(|side| DVec2::from_angle(TAU * f64::from(side) / f64::from(SIDES)).extend(0.0));
    let mut limits: Vec<(DVec3, f64)> = sides.map(|way| (way, furthest(way))).collect();
    limits.extend([(DVec3::Z, high.z), (DVec3::NEG_Z, -low.z)]);

    let middle = origin + from_light * low.midpoint(high);
    let reach = glam::DMat3::from_quat(from_light).abs() * (high - low) / 2.0;
    let mut mesh = Mesh::default();
    for corners in terrain.within(middle - reach, middle + reach) {
        let corners @ [a, b, c] = corners.map(|corner| to_light(corner.as_dvec3()));
        // A wall would smear it into a stripe.
        if (b - a).cross(c - a).normalize().z.abs() < 0.08 {
            continue;
        }
        let outline = limits
            .iter()
            .fold(corners.to_vec(), |outline, (way, limit)| clip(&outline, *way, *limit));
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
            let strength = smoothstep(FADING[1], FADING[0], -place.z - fall * LONGEST_FALL);
            Vertex::new(
                (origin - anchor + from_light * place).as_vec3(),
                place.as_vec3(),
                with_alpha(Color::WHITE, strength as f32).into(),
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
