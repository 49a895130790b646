//! Finds edges to grind. It feels round each candidate with spheres and rays instead of asking which
//! triangles share it, so unwelded, doubled and overlapping meshes need no repair.

use super::{BodyId, Terrain};
use glam::DVec3;

/// The sine of the steepest edge that is ground, 44°.
const STEEPEST: f64 = 0.7;
/// Beside an edge, this far out, there is nothing for this far down, in metres.
const DROP: (f64, f64) = (0.15, 0.13);
/// A sphere that leans this far over the drop must touch only the edge, which a seam near it fails.
const LEAN: f64 = 0.35;
/// The overlap allowed, in metres, so that every tube has an edge that passes.
const SLACK: f64 = 0.008;
/// An edge reaches this far past its ends, in metres, which bridges hairline gaps.
const OVERRUN: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub point: DVec3,
    /// A unit direction. Which of the two is up to the search.
    pub along: DVec3,
    /// Square to it, and as near upright as can be.
    pub up: DVec3,
    /// Level, toward the side that falls away. Zero on a rail, where both do.
    pub drop: DVec3,
}

impl Terrain {
    /// The nearest edge within `reach` that a sphere of `radius` can sit on, and that `suits`.
    /// It points along `heading`, and comes with the body that it is on.
    pub(crate) fn edge_near(
        &self,
        place: DVec3,
        reach: f64,
        radius: f64,
        heading: DVec3,
        suits: impl Fn(&Edge, Option<BodyId>) -> bool,
    ) -> Option<(Edge, Option<BodyId>)> {
        let (mut nearest, mut found) = (reach, None);
        for (body, [a, b, c]) in self.owned_within(place - reach, place + reach) {
            for (from, to) in [(a, b), (b, c), (c, a)] {
                let (along, length) = (to - from).normalize_and_length();
                let travelled = (place - from).dot(along);
                let point = from + along * travelled;
                if along.y.abs() > STEEPEST
                    || !(-OVERRUN..length + OVERRUN).contains(&travelled)
                    || point.distance(place) >= nearest
                {
                    continue;
                }
                let edge = candidate(point, along * along.dot(heading).signum());
                if suits(&edge, body)
                    && let Some(drop) = self.drop_beside(&edge, radius)
                {
                    (nearest, found) =
                        (point.distance(place) - 1e-9, Some((Edge { drop, ..edge }, body)));
                }
            }
        }
        found
    }

    /// Whether `edge_near` would take a triangle's side that runs `along` through `point`.
    pub(crate) fn can_grind(&self, point: DVec3, along: DVec3, radius: f64) -> bool {
        along.y.abs() <= STEEPEST && self.drop_beside(&candidate(point, along), radius).is_some()
    }

    fn drop_beside(&self, &Edge { point, along, up, .. }: &Edge, radius: f64) -> Option<DVec3> {
        let fits = |way: DVec3| !self.touches(point + way.normalize() * radius, radius - SLACK);
        let falls_away =
            |side: &DVec3| !self.blocks(point + *side * DROP.0 + up * DROP.1, -up * 2.0 * DROP.1);
        let sides = [along.cross(up), up.cross(along)].map(|side| Some(side).filter(falls_away));
        let is_crest = sides.iter().flatten().any(|side| fits(up + *side * LEAN));
        (is_crest && fits(up)).then(|| sides.into_iter().flatten().sum())
    }
}

fn candidate(point: DVec3, along: DVec3) -> Edge {
    Edge { point, along, up: DVec3::Y.reject_from_normalized(along).normalize(), drop: DVec3::ZERO }
}
