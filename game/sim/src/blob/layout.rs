//! A room's fixed contents, and moving a disc among its walls.

use super::part::Part;
use super::{DeviceTree, Turret};
use glam::{DAffine2, DVec2};
use std::f64::consts::TAU;

pub const BALL_RADIUS: f64 = 15.0;
pub const GOAL_RADIUS: f64 = 26.0;
pub const TURRET_RADIUS: f64 = 14.0;
const TILE_SIZE: f64 = 22.0;
const TILE_SPACING: f64 = 26.0;

/// Where a node puts its part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub position: DVec2,
    /// In radians, anticlockwise.
    pub angle: f64,
    /// It stretches walls and spreads tiles.
    pub scale: DVec2,
}

/// A turned rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub center: DVec2,
    pub half: DVec2,
    /// The unit direction of its own X.
    pub axis: DVec2,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// Its edges are walls too.
    pub size: DVec2,
    pub start: Option<DVec2>,
    pub walls: Vec<Block>,
    pub tiles: Vec<Block>,
    pub turrets: Vec<Turret>,
    pub balls: Vec<DVec2>,
    pub goals: Vec<DVec2>,
    #[doc(hidden)]
    pub tree: DeviceTree,
}

impl Placement {
    pub fn at(position: DVec2) -> Self {
        Self { position, angle: 0.0, scale: DVec2::ONE }
    }
}

impl Block {
    /// From the outline; negative inside.
    pub fn distance(&self, point: DVec2) -> f64 {
        self.nearest_face(point).0
    }

    /// The distance, and the way out.
    fn nearest_face(&self, point: DVec2) -> (f64, DVec2) {
        let local =
            DVec2::new(self.axis.dot(point - self.center), self.axis.perp_dot(point - self.center));
        let beyond = local.abs() - self.half;
        let outside = beyond.max(DVec2::ZERO);
        let way = outside.normalize_or(if beyond.x > beyond.y { DVec2::X } else { DVec2::Y });
        (outside.length() + beyond.max_element().min(0.0), self.axis.rotate(way * local.signum()))
    }
}

impl Layout {
    pub fn add(&mut self, part: &Part, Placement { position, angle, scale }: Placement) {
        let axis = DVec2::from_angle(angle);
        let tile = |offset: DVec2, turn: DVec2| Block {
            center: position + axis.rotate(offset * scale),
            half: DVec2::splat(TILE_SIZE / 2.0),
            axis: axis.rotate(turn),
        };
        match part {
            Part::Start => self.start = self.start.or(Some(position)),
            Part::Wall(wall) => {
                self.walls.push(Block {
                    center: position,
                    half: DVec2::new(wall.width, wall.height) * scale.abs() / 2.0,
                    axis,
                });
            }
            Part::Tiles(tiles) => {
                let middle = (DVec2::new(tiles.columns.into(), tiles.rows.into()) - 1.0) / 2.0;
                let cells = (0..tiles.rows).flat_map(|row| {
                    (0..tiles.columns).map(move |column| DVec2::new(column.into(), row.into()))
                });
                self.tiles.extend(cells.map(|cell| tile((cell - middle) * TILE_SPACING, DVec2::X)));
            }
            Part::TileRing(ring) => {
                let turns = (0..ring.count)
                    .map(|index| DVec2::from_angle(TAU * f64::from(index) / f64::from(ring.count)));
                self.tiles.extend(turns.map(|turn| tile(turn * ring.radius, turn)));
            }
            Part::Turret(pattern) => {
                self.turrets.push(Turret { position, aim: angle, pattern: *pattern })
            }
            Part::Ball => self.balls.push(position),
            Part::Goal => self.goals.push(position),
        }
    }

    /// Whether a disc is inside the room and touches no wall.
    pub fn is_clear(&self, center: DVec2, radius: f64) -> bool {
        center.min(self.size - center).min_element() >= radius
            && self.walls.iter().all(|wall| wall.distance(center) >= radius)
    }

    /// Where a disc ends up when it moves and slides along what it meets.
    pub(super) fn slide(&self, mut center: DVec2, motion: DVec2, radius: f64) -> DVec2 {
        // A step shorter than the radius cannot carry the centre into a wall, however thin.
        let steps = (2.0 * motion.length() / radius).ceil().max(1.0);
        for _ in 0..steps as u32 {
            let freed = self.push_out(center + motion / steps, radius);
            // A gap narrower than the disc has no free place in it.
            if self.is_clear(freed, radius - 0.01) || !self.is_clear(center, radius - 0.01) {
                center = freed;
            }
        }
        center
    }

    fn push_out(&self, mut center: DVec2, radius: f64) -> DVec2 {
        // Leaving one wall can enter another, so a corner takes a few rounds.
        for _ in 0..4 {
            for wall in &self.walls {
                let (distance, way) = wall.nearest_face(center);
                center += way * (radius - distance).max(0.0);
            }
            center = center.min(self.size - radius).max(DVec2::splat(radius));
        }
        center
    }
}

impl Block {
    pub(super) fn shifted(self, shift: DAffine2) -> Self {
        Self {
            center: shift.transform_point2(self.center),
            axis: shift.transform_vector2(self.axis),
            ..self
        }
    }
}
