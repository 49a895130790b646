//! The small solvers that stand in for animation clips.

pub mod curve;
pub mod fabrik;
mod spring;
pub mod verlet;

pub use spring::Spring;

use glam::{DVec2, DVec3};

/// Rises smoothly from 0 at `from` to 1 at `to`, which may be the smaller of the two.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The turn about +Y, in radians, that takes +Z toward `way`.
#[doc(hidden)]
pub fn heading_toward(way: DVec3) -> f64 {
    way.x.atan2(way.z)
}

/// The share of a gap that closes in one tick, when it closes at `rate` per second.
pub(crate) fn closing(rate: f64) -> f64 {
    1.0 - (-rate * crate::TICK).exp()
}

/// The turn about the unit `axis`, from -π to π, that takes `from` toward `to`.
pub(crate) fn angle_about(axis: DVec3, from: DVec3, to: DVec3) -> f64 {
    let cosine = from.dot(to) - from.dot(axis) * to.dot(axis);
    from.cross(to).dot(axis).atan2(cosine)
}

pub(crate) fn nearest_on_path(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let path = to - from;
    from + path * ((point - from).dot(path) / path.length_squared().max(1e-12)).clamp(0.0, 1.0)
}

/// Eases from each `(time, value)` to the next, and rests on the first and the last.
pub(crate) fn through(time: f64, stops: &[(f64, f64)]) -> f64 {
    let steps = stops
        .windows(2)
        .map(|pair| (pair[1].1 - pair[0].1) * smoothstep(pair[0].0, pair[1].0, time));
    stops[0].1 + steps.sum::<f64>()
}

/// From 0 up to 1 and back, as `share` runs from 0 to 1.
pub(crate) fn hump(share: f64) -> f64 {
    4.0 * share.clamp(0.0, 1.0) * (1.0 - share.clamp(0.0, 1.0))
}

/// The share of the way along a segment at which it is nearest to a point.
pub(crate) fn share_nearest([from, to]: [DVec3; 2], point: DVec3) -> f64 {
    ((point - from).dot(to - from) / from.distance_squared(to).max(1e-12)).clamp(0.0, 1.0)
}

pub(crate) fn cosine(degrees: f64) -> f64 {
    degrees.to_radians().cos()
}
