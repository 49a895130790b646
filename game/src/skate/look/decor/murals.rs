//! Bold paint for walls and floors: squares of quarter circles, wedges and bars.

use super::{Coat, FESTIVE, Site};
use crate::skate::look::Surfacing;
use fyrox::core::color::Color;
use glam::{Vec2, Vec3};
use std::f32::consts::FRAC_PI_2;

/// In metres.
const SQUARE: f32 = 1.0;
const MOST_SQUARES: f32 = 24.0;
const ARC_STEPS: usize = 6;

impl Site<'_> {
    pub(super) fn mural(&mut self) {
        self.paint_squares(
            Vec3::new(-self.size.x / 2.0, 0.0, 0.01),
            [Vec3::X * self.size.x, Vec3::Y * self.size.y],
        );
    }

    pub(super) fn mosaic(&mut self) {
        let sides = [Vec3::X * self.size.x, Vec3::NEG_Z * self.size.z];
        self.paint_squares(-sides[0].midpoint(sides[1]), sides);
    }

    /// No two shapes overlap, so none can show through another.
    fn paint_squares(&mut self, corner: Vec3, sides: [Vec3; 2]) {
        let counts =
            Vec2::from(sides.map(|side| (side.length() / SQUARE).round().clamp(1.0, MOST_SQUARES)));
        let accent = FESTIVE[1 + self.between(0.0, 2.99) as usize];
        let colors =
            [self.paint, self.palette.ground, self.paint.lerp(self.palette.ground, 0.55), accent];
        for (column, row) in (0..counts.x as u32)
            .flat_map(|column| (0..counts.y as u32).map(move |row| (column, row)))
        {
            // Squares turn toward each other in fours, so that quarters join into rings.
            let flip = Vec2::new((1 - column % 2) as f32, (1 - row % 2) as f32);
            let first = self.between(0.0, 3.99) as usize;
            let pair: [Color; 2] =
                [colors[first], colors[(first + 1 + self.between(0.0, 1.99) as usize * 2) % 4]];
            for (outline, color) in motif(self.between(0.0, 1.0)) {
                let place = |point: &Vec2| {
                    let share =
                        (Vec2::new(column as f32, row as f32) + (flip - *point).abs()) / counts;
                    corner + sides[0] * share.x + sides[1] * share.y
                };
                let coat = Coat::broad(pair[color], Surfacing::Usual).glowing(0.25).lying(1.5);
                self.mesh.face(
                    &outline.iter().map(place).collect::<Vec<_>>(),
                    sides[0].cross(sides[1]),
                    coat,
                );
            }
        }
    }
}

/// Convex outlines that fill a unit square, each in one of two colours.
fn motif(choice: f32) -> Vec<(Vec<Vec2>, usize)> {
    let arc = |radius: f32| {
        (0..=ARC_STEPS)
            .map(move |step| Vec2::from_angle(FRAC_PI_2 * step as f32 / ARC_STEPS as f32) * radius)
    };
    let steps = |radius: f32| arc(radius).zip(arc(radius).skip(1));
    let disc = |radius: f32, color: usize| (arc(radius).chain([Vec2::ZERO]).collect(), color);
    let outside = steps(1.0).map(|(from, to)| (vec![from, Vec2::ONE, to], 1));
    let bar = |index: usize| {
        let [low, high] = [index, index + 1].map(|edge| edge as f32 / 4.0);
        (vec![Vec2::Y * low, Vec2::new(1.0, low), Vec2::new(1.0, high), Vec2::Y * high], index % 2)
    };
    match choice {
        ..0.4 => outside.chain([disc(1.0, 0)]).collect(),
        ..0.7 => {
            let ring = steps(1.0).map(|(from, to)| (vec![from / 2.0, from, to, to / 2.0], 0));
            outside.chain(ring).chain([disc(0.5, 1)]).collect()
        }
        ..0.88 => {
            vec![(vec![Vec2::ZERO, Vec2::X, Vec2::Y], 0), (vec![Vec2::X, Vec2::ONE, Vec2::Y], 1)]
        }
        _ => (0..4).map(bar).collect(),
    }
}
