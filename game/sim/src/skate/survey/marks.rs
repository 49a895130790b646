//! What the board would grind, be returned by and ride along, asked with the board's own questions.

use super::{faces, sides};
use crate::skate::board::{BoardTuning, RADIUS, is_lip, is_wall_to_ride};
use crate::terrain::{Hit, Terrain};
use glam::{DMat3, DVec2, DVec3, I64Vec3};
use std::collections::HashSet;

/// In metres: the shortest edge looked at, the longest stretch judged as one, and the pitch of
/// the dashes on a wall.
const SHORTEST: f64 = 0.2;
const STRETCH: f64 = 1.5;
const DASH: f64 = 0.6;
/// A wall is ridden up to this many metres over the ground in front of it.
const HIGHEST_RIDE: f64 = 3.2;
/// No more places than this are tried along one side of a triangle.
const MOST_STEPS: f64 = 400.0;

/// Each is a list of short lines.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    pub grinds: Vec<[DVec3; 2]>,
    pub lips: Vec<[DVec3; 2]>,
    /// Level dashes, wherever a wallride can be.
    pub walls: Vec<[DVec3; 2]>,
}

impl Marks {
    pub fn of(terrain: &Terrain, tuning: &BoardTuning) -> Self {
        let (mut marks, mut marked) = (Self::default(), HashSet::<I64Vec3>::new());
        for (normal, corners) in faces(terrain) {
            for [from, to, across] in sides(corners) {
                let is_top = (from.y - to.y).abs() < 0.02 && across.y < from.y - 1e-3;
                for line in stretches(from, to) {
                    let middle = line[0].midpoint(line[1]);
                    if is_top && returns(terrain, tuning, middle, normal) {
                        marks.lips.push(line);
                    }
                    // A tube has several edges, and every edge has two triangles.
                    if terrain.can_grind(middle, (to - from).normalize(), RADIUS)
                        && marked.insert((middle / 0.15).round().as_i64vec3())
                    {
                        marks.grinds.push(line);
                    }
                }
            }
            marks.walls.extend(dashes(terrain, normal, corners));
        }
        marks
    }
}

fn stretches(from: DVec3, to: DVec3) -> impl Iterator<Item = [DVec3; 2]> {
    let length = from.distance(to);
    let count = if length < SHORTEST { 0.0 } else { (length / STRETCH).ceil().min(MOST_STEPS) };
    (0..count as u32)
        .map(move |step| [step, step + 1].map(|at| from.lerp(to, f64::from(at) / count)))
}

/// Whether a face ends at `top`, is the last of a ramp, and is steep enough to bring a rider back.
fn returns(terrain: &Terrain, tuning: &BoardTuning, top: DVec3, normal: DVec3) -> bool {
    // An upright face may look either way.
    let mut ways = [normal, -normal].into_iter().filter(|way| (-0.2..0.9).contains(&way.y));
    ways.any(|normal| {
        let outward = normal.with_y(0.0).normalize();
        let is_ramp = |below: Hit| below.normal.dot(outward) > 0.3;
        // A kicker's back, seen from inside the kicker, is no ramp.
        terrain.ray(top - DVec3::Y * 0.12 + outward * 0.15, DVec3::Y * 0.3).is_none()
            && terrain.ray(top + DVec3::Y * 0.04 + outward * 0.2, -outward * 0.4).is_none()
            && terrain.ray(top + outward * 0.5, DVec3::NEG_Y * 12.0).is_some_and(is_ramp)
            && is_lip(top, normal, terrain, tuning)
    })
}

/// On a grid that is fixed in the world, so that a wall's triangles share it.
fn dashes(terrain: &Terrain, normal: DVec3, corners: [DVec3; 3]) -> Vec<[DVec3; 2]> {
    let Some(along) = DVec3::Y.cross(normal).try_normalize().filter(|_| normal.y < 0.5) else {
        return Vec::new();
    };
    let flat = corners.map(|corner| DVec2::new(corner.dot(along), corner.y) / DASH);
    let (low, high) = (flat[0].min(flat[1]).min(flat[2]).ceil(), flat[0].max(flat[1]).max(flat[2]));
    let steps = |low: f64, high: f64| {
        (0..(high - low + 1.0).min(MOST_STEPS) as u32).map(move |step| low + f64::from(step))
    };
    let area = (flat[1] - flat[0]).perp_dot(flat[2] - flat[0]);
    let on_face = |point: DVec2| {
        let share = |from: usize, to: usize| (flat[from] - point).perp_dot(flat[to] - point) / area;
        let shares = DVec3::new(share(1, 2), share(2, 0), share(0, 1));
        (shares.min_element() >= 0.0)
            .then(|| DMat3::from_cols(corners[0], corners[1], corners[2]) * shares)
    };
    let places = steps(low.x, high.x)
        .flat_map(|x| steps(low.y, high.y).filter_map(move |y| on_face((x, y).into())));
    let dash = |place: DVec3| {
        let can_ride = |normal: &DVec3| {
            let center = place + *normal * (RADIUS + 0.01);
            let floor = terrain.ray(center, DVec3::NEG_Y * HIGHEST_RIDE);
            floor.is_some_and(|floor| floor.surface.y > 0.8)
                && is_wall_to_ride(terrain, place, *normal)
                && terrain.nearest(center, RADIUS).is_none()
                && terrain.enclosure(center).is_none()
        };
        let middle = place + [normal, -normal].into_iter().find(can_ride)? * 0.03;
        Some([-0.35, 0.35].map(|share| middle + along * share * DASH))
    };
    places.filter_map(dash).collect()
}
