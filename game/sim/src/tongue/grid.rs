//! A level's tiles, and moving boxes and rays among them.

use fnv::FnvHashMap;
use glam::{DVec2, IVec2};
use std::collections::HashSet;

/// The side of a tile, in pixels.
pub const TILE: f64 = 16.0;
/// A box this near a tile touches it without being in it.
pub(super) const SKIN: f64 = 1e-6;
/// How far spikes stand out from their base, and how far in from a tile's sides they start.
const SPIKE_HEIGHT: f64 = 6.0;
const SPIKE_INSET: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Rock,
    /// Solid, but the tongue slips off it.
    Slick,
    /// With the way that they point.
    Spikes(IVec2),
}

/// An upright box, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub low: DVec2,
    pub high: DVec2,
}

#[derive(Clone, Debug, Default)]
pub struct Grid {
    tiles: FnvHashMap<IVec2, Tile>,
    /// The corner cells.
    first: IVec2,
    last: IVec2,
}

impl Tile {
    pub fn is_solid(self) -> bool {
        !matches!(self, Self::Spikes(_))
    }
}

impl Bounds {
    pub fn sized(low: DVec2, size: DVec2) -> Self {
        Self { low, high: low + size }
    }

    pub fn center(&self) -> DVec2 {
        self.low.midpoint(self.high)
    }

    #[doc(hidden)]
    pub fn moved_by(&self, offset: DVec2) -> Self {
        Self { low: self.low + offset, high: self.high + offset }
    }

    #[doc(hidden)]
    pub fn grown(&self, margin: f64) -> Self {
        Self { low: self.low - margin, high: self.high + margin }
    }

    pub(super) fn with(&self, other: &Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    #[doc(hidden)]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.low.cmplt(other.high).all() && other.low.cmplt(self.high).all()
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let (first, last) = (cell_at(self.low + SKIN), cell_at(self.high - SKIN));
        (first.y..=last.y).flat_map(move |y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
    }
}

pub fn cell_at(point: DVec2) -> IVec2 {
    (point / TILE).floor().as_ivec2()
}

impl FromIterator<(IVec2, Tile)> for Grid {
    fn from_iter<Tiles: IntoIterator<Item = (IVec2, Tile)>>(tiles: Tiles) -> Self {
        let tiles: FnvHashMap<IVec2, Tile> = tiles.into_iter().collect();
        let corner = |pick| tiles.keys().copied().reduce(pick).unwrap_or_default();
        Self { first: corner(IVec2::min as fn(_, _) -> _), last: corner(IVec2::max), tiles }
    }
}

impl Grid {
    /// The box round every tile.
    pub fn bounds(&self) -> Bounds {
        Bounds { low: self.first.as_dvec2() * TILE, high: (self.last + 1).as_dvec2() * TILE }
    }

    /// The cell itself, or for one beyond the level, the nearest on its border.
    pub fn nearest_cell(&self, cell: IVec2) -> IVec2 {
        cell.clamp(self.first, self.last)
    }

    /// Solid tiles on the sides and the bottom carry on outward. Above the level is open sky.
    pub fn tile(&self, cell: IVec2) -> Option<Tile> {
        let nearest = self.nearest_cell(cell);
        let tile = self.tiles.get(&nearest).copied();
        tile.filter(|tile| nearest == cell || (tile.is_solid() && cell.y <= self.last.y))
    }

    /// Where its sides are open, the level ends at an unseen wall.
    pub fn is_solid(&self, cell: IVec2) -> bool {
        self.nearest_cell(cell).x != cell.x || self.tile(cell).is_some_and(Tile::is_solid)
    }

    pub fn is_clear(&self, bounds: &Bounds) -> bool {
        !bounds.cells().any(|cell| self.is_solid(cell))
    }

    /// The open cells that join on to one by their sides. A frog fits through any of them.
    #[doc(hidden)]
    pub fn cells_joined_to(&self, start: IVec2) -> HashSet<IVec2> {
        // One row of sky stands for all of it.
        let rows = self.first.y..=self.last.y + 1;
        let start = start.with_y(start.y.min(*rows.end()));
        let (mut joined, mut waiting) = (HashSet::from([start]), vec![start]);
        while let Some(cell) = waiting.pop() {
            let beside = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|way| cell + way);
            let open =
                beside.into_iter().filter(|next| rows.contains(&next.y) && !self.is_solid(*next));
            waiting.extend(open.filter(|next| joined.insert(*next)));
        }
        joined
    }

    pub fn has_spikes(&self, bounds: &Bounds) -> bool {
        bounds.cells().any(|cell| {
            let Some(Tile::Spikes(way)) = self.tile(cell) else { return false };
            let (way, middle) = (way.as_dvec2(), (cell.as_dvec2() + 0.5) * TILE);
            let center = middle - way * (TILE - SPIKE_HEIGHT) / 2.0;
            let half =
                way.abs() * SPIKE_HEIGHT / 2.0 + way.perp().abs() * (TILE / 2.0 - SPIKE_INSET);
            bounds.overlaps(&Bounds { low: center - half, high: center + half })
        })
    }

    /// Where a box comes to rest if it falls straight down. `None` if it falls out of the level.
    pub fn dropped(&self, bounds: Bounds) -> Option<Bounds> {
        let depth = self.bounds().low.y - bounds.low.y;
        let fall = self.sweep(&bounds, 1, depth);
        (fall > depth)
            .then(|| Bounds::sized(bounds.low + DVec2::Y * fall, bounds.high - bounds.low))
    }

    /// How much of `distance` a box can move along one axis. Every cell on the way is tried.
    pub(super) fn sweep(&self, bounds: &Bounds, axis: usize, distance: f64) -> f64 {
        let mut path = *bounds;
        let front = if distance > 0.0 { bounds.high[axis] } else { bounds.low[axis] };
        (path.low[axis], path.high[axis]) =
            (front.min(front + distance), front.max(front + distance));
        let gap = |cell: IVec2| {
            let face = f64::from(cell[axis] + i32::from(distance < 0.0)) * TILE;
            ((face - front) * distance.signum()).max(0.0)
        };
        let gaps = path.cells().filter(|cell| self.is_solid(*cell)).map(gap);
        gaps.fold(distance.abs(), f64::min).copysign(distance)
    }

    /// Where a ray along a unit direction first meets a solid tile (Amanatides and Woo, 1987).
    pub(super) fn ray(&self, from: DVec2, direction: DVec2, reach: f64) -> Option<(DVec2, Tile)> {
        let (mut cell, mut travelled) = (cell_at(from), 0.0);
        while travelled <= reach {
            if let Some(tile) = self.tile(cell).filter(|tile| tile.is_solid()) {
                return Some((from + direction * travelled, tile));
            }
            let exit = |axis: usize| {
                let face = f64::from(cell[axis] + i32::from(direction[axis] > 0.0)) * TILE;
                if direction[axis] == 0.0 {
                    f64::INFINITY
                } else {
                    (face - from[axis]) / direction[axis]
                }
            };
            let axis = usize::from(exit(1) < exit(0));
            travelled = exit(axis);
            cell[axis] += direction[axis].signum() as i32;
        }
        None
    }
}
