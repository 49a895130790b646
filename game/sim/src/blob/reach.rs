//! How far it is to everywhere, going round the walls. It finds tiles that cannot be painted.

use super::{Block, Layout};
use glam::{DVec2, IVec2};
use std::collections::VecDeque;

/// The side of a cell, in pixels.
const CELL: f64 = 4.0;

pub struct Distances {
    cells: IVec2,
    steps: Vec<Option<u32>>,
}

impl Distances {
    /// For a disc that starts at `from`.
    pub fn new(layout: &Layout, from: DVec2, radius: f64) -> Self {
        let cells = (layout.size / CELL).ceil().as_ivec2() + 1;
        let mut distances = Self { cells, steps: vec![None; cells.element_product() as usize] };
        let mut frontier = VecDeque::from([(cell_of(from), 0)]);

        while let Some((cell, steps)) = frontier.pop_front() {
            let Some(index) =
                distances.index(cell).filter(|index| distances.steps[*index].is_none())
            else {
                continue;
            };
            if steps == 0 || fits(layout, cell.as_dvec2() * CELL, radius) {
                distances.steps[index] = Some(steps);
                frontier.extend(
                    [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y]
                        .map(|way| (cell + way, steps + 1)),
                );
            }
        }
        distances
    }

    /// In pixels along the grid. `None` where the disc cannot go.
    pub fn to(&self, point: DVec2) -> Option<f64> {
        self.steps[self.index(cell_of(point))?].map(|steps| f64::from(steps) * CELL)
    }

    /// Whether the disc's centre can come within `reach` of a block.
    pub fn can_near(&self, block: &Block, reach: f64) -> bool {
        let span = ((block.half.length() + reach) / CELL).ceil() as i32;
        let offsets = (-span..=span)
            .flat_map(|x| (-span..=span).map(move |y| IVec2::new(x, y).as_dvec2() * CELL));
        offsets
            .map(|offset| block.center + offset)
            .any(|point| block.distance(point) < reach && self.to(point).is_some())
    }

    fn index(&self, cell: IVec2) -> Option<usize> {
        (cell.cmpge(IVec2::ZERO).all() && cell.cmplt(self.cells).all())
            .then(|| (cell.y * self.cells.x + cell.x) as usize)
    }
}

/// Somewhere in the cell: a gap that the disc only just fits may not have the cell's middle in it.
fn fits(layout: &Layout, middle: DVec2, radius: f64) -> bool {
    let radius = (radius - 1e-3).max(CELL / 2.0);
    let shifts =
        (-4..=4).flat_map(|step| DVec2::AXES.map(|axis| axis * CELL * f64::from(step) / 8.0));
    let mut places = [DVec2::ZERO].into_iter().chain(shifts).map(|shift| middle + shift);
    layout.is_clear(middle, (radius - CELL / 2.0).max(CELL / 2.0))
        && places.any(|place| layout.is_clear(place, radius))
}

fn cell_of(point: DVec2) -> IVec2 {
    (point / CELL).round().as_ivec2()
}
