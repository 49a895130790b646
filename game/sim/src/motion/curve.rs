//! Cubic Béziers, two ways to turn a chain of them into points, and an elastic ease. They give the
//! same results as Godot's `Curve2D` and tweens, which the tongue was first described in.

use glam::DVec2;
use std::f64::consts::TAU;

/// How finely each curve is measured before it is cut into even steps.
const MEASURING_STEPS: u32 = 16;
const ELASTIC_PERIOD: f64 = 0.3;

/// The start, its handle, the end's handle and the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cubic(pub [DVec2; 4]);

impl Cubic {
    /// Both handles lie at the middle of the chord, `bow` to the left of it.
    pub fn bowed(from: DVec2, to: DVec2, bow: f64) -> Self {
        let handle = from.midpoint(to) + (to - from).normalize_or_zero().perp() * bow;
        Self([from, handle, handle, to])
    }

    pub fn at(&self, share: f64) -> DVec2 {
        let [a, b, c, d] = self.0;
        let [ab, bc, cd] = [a.lerp(b, share), b.lerp(c, share), c.lerp(d, share)];
        ab.lerp(bc, share).lerp(bc.lerp(cd, share), share)
    }

    /// Both halves are searched even where this stretch looks flat, as a symmetric S does.
    fn add_bends(&self, from: f64, to: f64, levels: u32, flat: f64, points: &mut Vec<DVec2>) {
        let half = f64::midpoint(from, to);
        let [start, middle, end] = [from, half, to].map(|share| self.at(share));
        if levels > 0 {
            self.add_bends(from, half, levels - 1, flat, points);
        }
        let (before, after) = (middle - start, end - middle);
        if before.dot(after) < flat * before.length() * after.length() {
            points.push(middle);
        }
        if levels > 0 {
            self.add_bends(half, to, levels - 1, flat, points);
        }
    }
}

/// Every curve's ends, and the points between where it bends by more than `tolerance` radians.
/// Each is halved, and its halves again for `levels` more.
pub fn tessellated(chain: &[Cubic], levels: u32, tolerance: f64) -> Vec<DVec2> {
    let mut points = Vec::from_iter(chain.first().map(|first| first.0[0]));
    for cubic in chain {
        cubic.add_bends(0.0, 1.0, levels, tolerance.cos(), &mut points);
        points.push(cubic.0[3]);
    }
    points
}

/// Points from end to end at equal steps along the chain, none longer than `spacing`.
pub fn evenly_spaced(chain: &[Cubic], spacing: f64) -> Vec<DVec2> {
    let shares = || (0..=MEASURING_STEPS).map(|step| f64::from(step) / f64::from(MEASURING_STEPS));
    let fine: Vec<DVec2> =
        chain.iter().flat_map(|cubic| shares().map(|share| cubic.at(share))).collect();
    let length: f64 = fine.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
    let steps = (length / spacing).ceil().max(1.0);

    let (mut points, mut walked) = (Vec::from_iter(fine.first().copied()), 0.0);
    for pair in fine.windows(2) {
        let piece = pair[0].distance(pair[1]);
        let due = |points: &[DVec2]| points.len() as f64 * length / steps;
        while (points.len() as f64) < steps && due(&points) < walked + piece {
            points.push(pair[0].lerp(pair[1], (due(&points) - walked) / piece));
        }
        walked += piece;
    }
    points.extend(fine.last());
    points
}

/// The first `share` of the points. A part of a step is kept as a shorter one, so the end glides.
pub fn sliced(mut points: Vec<DVec2>, share: f64) -> Vec<DVec2> {
    let place = share * points.len().saturating_sub(1) as f64;
    let whole = place as usize;
    if let Some(next) = points.get(whole + 1) {
        points[whole + 1] = points[whole].lerp(*next, place.fract());
        points.truncate(whole + 2);
    }
    points
}

/// From 0 to 1, overshooting and ringing like a plucked string.
pub fn ease_out_elastic(share: f64) -> f64 {
    if share >= 1.0 {
        return 1.0;
    }
    1.0 - (-10.0 * share).exp2() * (TAU * share / ELASTIC_PERIOD).cos()
}
