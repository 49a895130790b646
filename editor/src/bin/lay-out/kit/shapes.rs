//! Shapes in a line each. Lengths are in metres and angles in degrees.

use super::*;

pub fn island(width: f64, length: f64, corner_radius: f64, depth: f64, seed: u32) -> Shape {
    Shape::Island(Island { width, length, corner_radius, depth, seed, ..Island::default() })
}

pub fn transition(radius: f64, height: f64) -> Transition {
    Transition { radius, height, ..Transition::default() }
}

pub fn quarter_pipe(radius: f64, height: f64, width: f64) -> Shape {
    Shape::QuarterPipe(QuarterPipe { transition: transition(radius, height), width })
}

pub fn rail(points: &[[f32; 3]]) -> Shape {
    Shape::Rail(Rail {
        points: points.iter().map(|point| (*point).into()).collect(),
        ..Rail::default()
    })
}

pub fn paving(width: f64, length: f64) -> Shape {
    Shape::Paving(Paving { width, length })
}

pub fn ring(radius: f64, thickness: f64) -> Shape {
    Shape::Ring(Ring { radius, thickness })
}

pub fn bank(height: f64, angle: f64, width: f64, deck: f64) -> Shape {
    Shape::Bank(Bank { height, angle, width, deck })
}

pub fn ledge(height: f64, width: f64, length: f64) -> Shape {
    Shape::Ledge(Ledge { height, width, length })
}

pub fn kicker(width: f64) -> Shape {
    Shape::Kicker(Kicker { height: 0.75, length: 2.8, width, facets: 6 })
}

pub fn gap(length: f64, width: f64, points: u32) -> Feature {
    Feature::Gap(driftlight_sim::skate::feature::Gap { length, width, points, marked: false })
}

/// An island that turns a rider back in.
pub fn enclosure(
    [width, length]: [f64; 2],
    corner_radius: f64,
    [rim_height, parapet]: [f64; 2],
) -> Island {
    Island {
        width,
        length,
        corner_radius,
        depth: 30.0,
        seed: 7,
        rim: Rim::Banked,
        rim_height,
        parapet,
    }
}

pub fn ramp(radius: f64, height: f64, width: f64, deck: f64) -> Shape {
    Shape::QuarterPipe(QuarterPipe {
        transition: Transition { radius, height, deck, facets: 12 },
        width,
    })
}

pub fn spine(radius: f64, height: f64, width: f64) -> Shape {
    Shape::Spine(Spine { radius, height, width })
}

pub fn funbox(height: f64, angle: f64, [width, length]: [f64; 2]) -> Shape {
    Shape::Funbox(Funbox { height, angle, width, length })
}

pub fn pyramid(height: f64, angle: f64, top: f64, sides: u32) -> Shape {
    Shape::Pyramid(Pyramid { height, angle, top, sides })
}

pub fn platform(height: f64, [width, length]: [f64; 2]) -> Shape {
    Shape::Platform(Platform { height, width, length })
}

pub fn sunken_bowl(depth: f64, radius: f64, [width, length]: [f64; 2]) -> Shape {
    Shape::SunkenBowl(SunkenBowl { depth, radius, width, length, corner_radius: 1.5 })
}

pub fn launch_ramp(height: f64, length: f64, width: f64) -> Shape {
    Shape::Kicker(Kicker { height, length, width, facets: 10 })
}

/// Along Z, and as high as is easily hopped onto.
pub fn flat_rail(length: f32) -> Shape {
    rail(&[[0.0, 0.42, -length / 2.0], [0.0, 0.42, length / 2.0]])
}
