//! How far it is round the walls that stay put.

use driftlight_sim::blob::{Layout, Room};
use glam::{DVec2, IVec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// In pixels.
const CELL: f64 = 8.0;
const FAR: f64 = 1e5;

pub struct Map {
    pub stage: u32,
    walls: Layout,
    cells: IVec2,
    is_open: Vec<bool>,
}

/// From one place to every cell, in tenths of a cell.
pub struct Field<'a>(&'a Map, Vec<u32>);

impl Map {
    pub fn new(room: &Room, radius: f64) -> Self {
        let (stage, cells) = (room.devices().stage, (room.layout().size / CELL).as_ivec2() + 1);
        let walls = room.layout().with_lasting_walls(Some(stage));
        let is_open = |index: i32| {
            walls.is_clear(IVec2::new(index % cells.x, index / cells.x).as_dvec2() * CELL, radius)
        };
        Self { is_open: (0..cells.element_product()).map(is_open).collect(), stage, walls, cells }
    }

    pub fn is_in_sight(&self, from: DVec2, to: DVec2) -> bool {
        let steps = (from.distance(to) / CELL) as u32;
        (1..steps).all(|step| {
            self.walls.is_clear(from.move_towards(to, f64::from(step) * CELL), CELL / 2.0)
        })
    }

    pub fn field(&self, from: DVec2) -> Field<'_> {
        let (mut costs, mut waiting) = (
            vec![u32::MAX; self.is_open.len()],
            BinaryHeap::from([Reverse((0, cell_of(from).to_array()))]),
        );
        while let Some(Reverse((cost, cell))) = waiting.pop() {
            for way in (0..9).map(|way| IVec2::new(way % 3, way / 3) - 1) {
                let (next, cost) =
                    (IVec2::from(cell) + way, cost + [0, 10, 14][way.length_squared() as usize]);
                if let Some(index) = self.index(next).filter(|index| cost < costs[*index]) {
                    costs[index] = cost;
                    // The first steps may be out of a cell that is too near a wall.
                    waiting.extend(
                        (self.is_open[index] || cost < 15)
                            .then_some(Reverse((cost, next.to_array()))),
                    );
                }
            }
        }
        Field(self, costs)
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.min_element() >= 0 && cell.cmplt(self.cells).all())
            .then(|| (cell.y * self.cells.x + cell.x) as usize)
    }
}

impl Field<'_> {
    /// In pixels.
    pub fn to(&self, place: DVec2) -> f64 {
        self.0
            .index(cell_of(place))
            .map_or(FAR, |index| FAR.min(f64::from(self.1[index]) * CELL / 10.0))
    }
}

fn cell_of(place: DVec2) -> IVec2 {
    (place / CELL).round().as_ivec2()
}
