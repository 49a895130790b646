//! A sphere or a ray against one triangle, in closed form: its face, then its edges and corners.

use super::Hit;
use glam::{DVec3, Vec3};

/// A motion that closes on a surface by less than this per metre runs along it.
const GRAZE: f64 = 1e-6;
/// Rounding leaves a resting sphere up to this far into or off what it rests on, in metres.
const RESTING: f64 = 1e-10;

pub(super) struct Triangle {
    corners: [DVec3; 3],
    normal: DVec3,
}

impl Triangle {
    pub fn has_area(corners: &[Vec3; 3]) -> bool {
        let [a, b, c] = corners.map(|corner| corner.as_dvec3());
        let doubled = (b - a).cross(c - a).length();
        doubled.is_finite() && doubled > 1e-12
    }

    pub fn new(corners @ [a, b, c]: [DVec3; 3]) -> Self {
        Self { corners, normal: (b - a).cross(c - a).normalize() }
    }

    pub fn sweep(&self, center: DVec3, motion: DVec3, radius: f64) -> Option<Hit> {
        let (surface, height) = self.side_of(center);
        let descent = -motion.dot(surface);
        if height - descent.max(0.0) > radius - RESTING {
            return None;
        }
        let closes = |hit: &Hit| -motion.dot(hit.normal) > GRAZE * motion.length();

        if height <= radius {
            // Distance to a convex shape has one minimum along a line: what recedes now never returns.
            let nearest = self.nearest(center);
            if nearest.point.distance(center) <= radius + RESTING {
                return Some(nearest).filter(closes);
            }
        } else {
            let fraction = (height - radius) / descent;
            let point = center + motion * fraction - surface * radius;
            if self.covers(point) {
                return Some(self.hit(fraction, point, surface, surface)).filter(closes);
            }
        }

        let on_edges = self.edges().filter_map(|edge| meet_edge(center, motion, radius, edge));
        let on_corners = self
            .corners
            .into_iter()
            .filter_map(|corner| Some((first_within(center - corner, motion, radius)?, corner)));
        let (fraction, point) = on_edges.chain(on_corners).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let normal = (center + motion * fraction - point).normalize_or(surface);
        let surface = surface * surface.dot(normal).signum();
        Some(self.hit(fraction, point, normal, surface)).filter(closes)
    }

    pub fn ray(&self, origin: DVec3, motion: DVec3) -> Option<Hit> {
        let (surface, height) = self.side_of(origin);
        let fraction = height / -motion.dot(surface);
        let point = origin + motion * fraction;
        ((0.0..=1.0).contains(&fraction) && self.covers(point))
            .then(|| self.hit(fraction, point, surface, surface))
    }

    pub fn nearest(&self, to: DVec3) -> Hit {
        let (surface, height) = self.side_of(to);
        let mut hit = self.hit(0.0, to - surface * height, surface, surface);
        if !self.covers(to) {
            let on_edges = self.edges().map(|(start, span)| {
                start + span * ((to - start).dot(span) / span.length_squared()).clamp(0.0, 1.0)
            });
            let nearer = |a: DVec3, b: DVec3| {
                if a.distance_squared(to) <= b.distance_squared(to) { a } else { b }
            };
            hit.point = on_edges.fold(self.corners[0], nearer);
            hit.normal = (to - hit.point).normalize_or(surface);
        }
        hit
    }

    fn hit(&self, fraction: f64, point: DVec3, normal: DVec3, surface: DVec3) -> Hit {
        let from_behind = surface.dot(self.normal) < 0.0;
        Hit { fraction, point, normal, surface, from_behind, body: None }
    }

    /// The normal that faces `point`, and the point's height above the plane.
    fn side_of(&self, point: DVec3) -> (DVec3, f64) {
        let height = (point - self.corners[0]).dot(self.normal);
        (self.normal * height.signum(), height.abs())
    }

    /// Whether `point` is over the face. The slack keeps rays from slipping through shared edges.
    fn covers(&self, point: DVec3) -> bool {
        self.edges().all(|(start, span)| {
            span.cross(point - start).dot(self.normal) >= -RESTING * span.abs().max_element()
        })
    }

    /// Each edge's start and span.
    fn edges(&self) -> impl Iterator<Item = (DVec3, DVec3)> {
        let [a, b, c] = self.corners;
        [(a, b - a), (b, c - b), (c, a - c)].into_iter()
    }
}

fn meet_edge(
    center: DVec3,
    motion: DVec3,
    radius: f64,
    (start, span): (DVec3, DVec3),
) -> Option<(f64, DVec3)> {
    let offset = center - start;
    let fraction = first_within(offset.reject_from(span), motion.reject_from(span), radius)?;
    let along = (offset + motion * fraction).dot(span) / span.length_squared();
    (0.0..=1.0).contains(&along).then(|| (fraction, start + span * along))
}

/// The share of `motion` after which `offset` has shrunk to the length `radius`.
fn first_within(offset: DVec3, motion: DVec3, radius: f64) -> Option<f64> {
    let closing = -offset.dot(motion);
    let clearance = offset.length_squared() - radius * radius;
    let discriminant = closing * closing - motion.length_squared() * clearance;
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    // This form of the smaller root does not cancel when the sphere starts close.
    let fraction = clearance.max(0.0) / (closing + discriminant.sqrt());
    (fraction <= 1.0).then_some(fraction)
}
