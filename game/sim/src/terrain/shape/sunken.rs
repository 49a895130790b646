//! Hollows: pieces that are sunk into the ground. Each has its origin level with its rim.

use super::cutting::{self, Cell, box_round, plane};
use super::path::{self, CORNER_STEP};
use super::profile::{COPING, Profile, Station, rounded_rectangle};
use super::{Finish, Surface, Transition};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use glam::{DMat4, DVec3, Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};

/// Its origin is over the middle of its floor.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct SunkenBowl {
    /// Metres from the rim down to the floor.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub depth: f64,
    /// Metres, of the wall's curve. Any depth beyond it is vertical.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Metres of floor along X.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Metres of floor along Z.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub length: f64,
    /// Metres, at the floor.
    #[reflect(min_value = 0.0, max_value = 100.0, step = 0.1)]
    pub corner_radius: f64,
}

impl Default for SunkenBowl {
    fn default() -> Self {
        Self { depth: 2.0, radius: 2.6, width: 6.0, length: 7.0, corner_radius: 2.0 }
    }
}

/// A swimming pool, whose floor slopes down toward +Z.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Pool {
    /// Metres down at the shallow end. The walls curve through nearly all of it.
    #[reflect(min_value = 0.8, max_value = 20.0, step = 0.1)]
    pub shallow_end: f64,
    /// Metres further down at the deep end.
    #[reflect(min_value = 0.0, max_value = 10.0, step = 0.1)]
    pub fall: f64,
    /// Metres of floor along X.
    #[reflect(min_value = 0.5, max_value = 200.0, step = 0.1)]
    pub width: f64,
    /// Metres of floor along Z.
    #[reflect(min_value = 4.0, max_value = 200.0, step = 0.1)]
    pub length: f64,
}

impl Default for Pool {
    fn default() -> Self {
        Self { shallow_end: 1.9, fall: 1.2, width: 5.0, length: 11.0 }
    }
}

/// A winding channel through its points, with round ends.
#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct SnakeRun {
    /// Its middle, in metres from the origin. A scene holds them as child nodes.
    #[reflect(hidden)]
    #[visit(skip)]
    pub points: Vec<Vec3>,
    /// Metres from the rim down to the floor.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub depth: f64,
    /// Metres, of the walls' curve. Any depth beyond it is vertical.
    #[reflect(min_value = 0.3, max_value = 50.0, step = 0.1)]
    pub radius: f64,
    /// Metres of floor from side to side.
    #[reflect(min_value = 0.2, max_value = 50.0, step = 0.1)]
    pub width: f64,
}

impl Default for SnakeRun {
    fn default() -> Self {
        let points = [(-2.5, -11.0), (2.5, -4.0), (-2.5, 4.0), (2.5, 11.0)];
        let points = points.map(|(x, z)| Vec3::new(x, 0.0, z)).into();
        Self { points, depth: 2.0, radius: 2.6, width: 2.0 }
    }
}

/// The painted band round a hollow, coping included, in metres.
pub(super) const RIM: f32 = 0.45;
/// A hollow's air reaches this far over its rim, in metres, to take in ground that is nearly level with it.
const HEADROOM: f32 = 0.05;
/// What is vertical at a pool's shallow end, in metres.
const POOL_TILES: f32 = 0.2;
const FACETS: u32 = 12;
const CORNER_STRIPS: u32 = (FRAC_PI_2 / CORNER_STEP + 0.5) as u32;

/// What every hollow comes down to: a wall swept round a floor.
pub(super) struct Basin {
    wall: Profile,
    floor: Floor,
    /// The floor falls this many metres at the origin, and this many more for each along Z.
    tilt: Vec2,
}

enum Floor {
    /// A convex outline.
    Round(Vec<Station>),
    /// A middle line, and half the width.
    Winding(Vec<Station>, f32),
}

fn wall(radius: f64, depth: f64) -> Profile {
    Transition { radius, height: depth, deck: 1.0, facets: FACETS }.face()
}

impl SunkenBowl {
    pub(super) fn basin(&self) -> Basin {
        let half = Vec2::new(self.width as f32, self.length as f32) / 2.0;
        let outline = rounded_rectangle(half, self.corner_radius as f32, CORNER_STRIPS);
        Basin {
            wall: wall(self.radius, self.depth),
            floor: Floor::Round(outline),
            tilt: Vec2::ZERO,
        }
    }
}

impl Pool {
    pub(super) fn basin(&self) -> Basin {
        let half = Vec2::new(self.width as f32, self.length as f32) / 2.0;
        let (radius, fall) = (self.shallow_end as f32 - POOL_TILES, self.fall as f32);
        let mut wall = Profile::default();
        wall.arc(radius, FRAC_PI_2, FACETS);
        wall.line_to(wall.end() + Vec2::Y * POOL_TILES, Finish::Stripe);
        Basin {
            wall,
            floor: Floor::Round(rounded_rectangle(half, 0.9 * half.min_element(), CORNER_STRIPS)),
            tilt: Vec2::new(fall / 2.0, fall / 2.0 / (half.y + radius)),
        }
    }
}

impl SnakeRun {
    pub(super) fn basin(&self) -> Basin {
        let floor = Floor::Winding(path::through(&self.points), self.width as f32 / 2.0);
        Basin { wall: wall(self.radius, self.depth), floor, tilt: Vec2::ZERO }
    }
}

impl Basin {
    /// Metres from the floor's edge out to the lip.
    pub fn run(&self) -> f32 {
        self.wall.end().x
    }

    pub fn build(&self, surface: &mut Surface) {
        let (mut wall, lip) = (self.wall.clone(), self.wall.end());
        wall.repaint_last(COPING, Finish::Coping);
        wall.line_to(lip + Vec2::X * COPING, Finish::Coping);
        wall.line_to(lip + Vec2::X * RIM, Finish::Deck);
        match &self.floor {
            Floor::Round(outline) => {
                wall.sweep(surface, outline, false);
                pave(surface, outline);
            }
            Floor::Winding(middle, half) => {
                let [right, far_end, left, near_end] = round_a_channel(middle, *half);
                for (right, left) in right.windows(2).zip(left.windows(2).rev()) {
                    pave(surface, &[right, left].concat());
                }
                [&far_end, &near_end].into_iter().for_each(|end| pave(surface, end));
                let outline = path::measured([right, far_end, left, near_end].concat());
                wall.sweep(surface, &outline, false);
            }
        }
        let tilting = self.tilting().as_mat4();
        for vertex in &mut surface.vertices {
            let is_tilted = vertex.position.y < lip.y - 0.99 * POOL_TILES;
            vertex.position.y -= lip.y;
            if is_tilted {
                vertex.position = tilting.transform_point3(vertex.position);
                vertex.normal.z += self.tilt.y * vertex.normal.y;
                vertex.normal = vertex.normal.normalize();
            }
        }
        // A channel's walls run into each other on the inside of a tight bend.
        if let Floor::Winding(..) = self.floor {
            let cells: Vec<_> =
                self.air().into_iter().map(|cell| cell.taking_ties(false)).collect();
            *surface = cutting::cut(std::mem::take(surface), &cells);
        }
    }

    /// The open space inside it.
    pub fn air(&self) -> Vec<Cell> {
        let across = |from: &Station, to: &Station| {
            plane(from.position.into(), (to.position - from.position).cross(Vec3::Y).into())
        };
        match &self.floor {
            Floor::Round(outline) => vec![self.cell(&[outline], Vec::new())],
            Floor::Winding(middle, half) => {
                let [right, far_end, left, near_end] = round_a_channel(middle, *half);
                let ends = [far_end, near_end]
                    .map(|end| self.cell(&[&end], vec![across(&end[end.len() - 1], &end[0])]));
                let lengths = right.windows(2).zip(left.windows(2).rev()).map(|(right, left)| {
                    let joins = vec![across(&right[1], &left[0]), across(&left[1], &right[0])];
                    self.cell(&[right, left], joins)
                });
                lengths.chain(ends).collect()
            }
        }
    }

    fn cell(&self, sides: &[&[Station]], joins: Vec<glam::DVec4>) -> Cell {
        let depth = f64::from(self.wall.end().y);
        let strips = sides.iter().flat_map(|side| side.windows(2));
        let walls = strips.flat_map(|strip| self.wall.planes(strip[0], strip[1]));
        let rim = sides.iter().copied().flatten().flat_map(|station| {
            [station.position, station.position + station.outward * self.run() + Vec3::Y]
        });
        let [low, high] = box_round(rim.map(DVec3::from));
        let walls = [plane(DVec3::ZERO, DVec3::NEG_Y)].into_iter().chain(walls).collect();
        let mut cell = Cell { walls, joins, bounds: [low, high] }
            .transformed(self.tilting() * DMat4::from_translation(DVec3::NEG_Y * depth));
        cell.bounds[1].y = HEADROOM.into();
        cell.walls.push(plane(DVec3::Y * cell.bounds[1].y, DVec3::Y));
        cell
    }

    /// A shear, which leaves what is vertical as it is.
    fn tilting(&self) -> DMat4 {
        let mut tilting = DMat4::from_translation(DVec3::NEG_Y * f64::from(self.tilt.x));
        tilting.z_axis.y = -f64::from(self.tilt.y);
        tilting
    }
}

fn pave(surface: &mut Surface, outline: &[Station]) {
    let corners: Vec<Vec3> = outline.iter().map(|station| station.position).collect();
    surface.face(&corners, Vec3::Y, Finish::Face);
}

/// The floor's edge: along the right, round the far end, back along the left, and round the near end.
fn round_a_channel(middle: &[Station], half: f32) -> [Vec<Station>; 4] {
    let beside = |station: &Station, turn: f32| {
        let outward = Quat::from_rotation_y(turn) * station.outward;
        Station { position: station.position + outward * half, outward, along: 0.0 }
    };
    let end = |station: &Station, from: f32| {
        let strips = 2 * CORNER_STRIPS;
        (0..=strips)
            .map(|strip| beside(station, from + PI * strip as f32 / strips as f32))
            .collect()
    };
    [
        middle.iter().map(|station| beside(station, 0.0)).collect(),
        end(&middle[middle.len() - 1], 0.0),
        middle.iter().rev().map(|station| beside(station, PI)).collect(),
        end(&middle[0], PI),
    ]
}
