//! Which ground a hollow opens, and the surface that is left of it.

use super::cutting::{box_round, corners_of, cut};
use super::sunken::Basin;
use super::{Shape, Surface};
use crate::tuning;
use glam::{DVec3, Mat4, Vec2, Vec3, Vec3Swizzles, Vec4Swizzles};

/// A rim this near the ground, in metres, is level with it.
const LEVEL: f32 = 0.03;
/// An island is this many metres thicker than its deepest hollow.
const UNDER_A_FLOOR: f32 = 0.3;

/// A hollow, as the piece that it is sunk into has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Hollow {
    pub shape: Shape,
    /// From its own space to that piece's.
    pub placement: Mat4,
    /// Where two hollows share a floor, one of them must give it up.
    pub takes_ties: bool,
}

/// A level rectangle about a piece's origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    pub height: f32,
    pub half: Vec2,
}

impl Slab {
    /// Whether a point is over it or under it.
    pub fn covers(&self, point: Vec3) -> bool {
        point.xz().abs().cmple(self.half).all()
    }
}

impl Shape {
    #[doc(hidden)]
    pub fn is_hollow(&self) -> bool {
        matches!(self, Self::SunkenBowl(_) | Self::Pool(_) | Self::SnakeRun(_))
    }

    /// What other pieces are stood on.
    #[doc(hidden)]
    pub fn floor(&self) -> Option<Slab> {
        let (height, width, length) = match self {
            Self::Island(island) => (0.0, island.width, island.length),
            Self::Platform(platform) => (platform.height, platform.width, platform.length),
            Self::SunkenBowl(bowl) => (-bowl.depth, bowl.width, bowl.length),
            _ => return None,
        };
        Some(Slab { height: height as f32, half: Vec2::new(width as f32, length as f32) / 2.0 })
    }

    /// Whether a hollow that is placed so, in this piece's space, opens it.
    #[doc(hidden)]
    pub fn is_opened_by(&self, hollow: &Self, placement: Mat4) -> bool {
        let level = match self {
            Self::Platform(platform) => platform.height as f32,
            Self::Island(_) | Self::Paving(_) | Self::Ring(_) | Self::Chevrons(_) => 0.0,
            _ if self.is_hollow() => 0.0,
            _ => return false,
        };
        let is_level = (placement.w_axis.y - level).abs() < LEVEL
            && placement.y_axis.xyz().normalize_or_zero().y > 0.9999;
        is_level && {
            let [low, high] = box_round(
                corners_of(hollow.spread()).map(|at| placement.as_dmat4().transform_point3(at)),
            );
            let [first, last] = self.spread();
            low.xz().cmplt(last.xz()).all() && high.xz().cmpgt(first.xz()).all()
        }
    }

    /// With these sunk into it.
    #[doc(hidden)]
    pub fn surface_around(&self, hollows: &[Hollow]) -> Surface {
        let air = |hollow: &Hollow| {
            let (placement, takes_ties) = (hollow.placement.as_dmat4(), hollow.takes_ties);
            let basin = hollow.shape.basin().filter(|_| tuning::faults(&hollow.shape).is_empty());
            let cells = basin.into_iter().flat_map(|basin| basin.air());
            cells.map(move |cell| cell.transformed(placement).taking_ties(takes_ties))
        };
        let cells: Vec<_> = hollows.iter().flat_map(air).collect();
        let deepest = cells.iter().map(|cell| -cell.bounds[0].y as f32).reduce(f32::max);
        match (self, deepest) {
            (_, None) => self.surface(),
            (Self::Island(island), Some(deepest)) if tuning::faults(self).is_empty() => {
                let mut surface = Surface::default();
                island.build_thicker(&mut surface, deepest + UNDER_A_FLOOR);
                cut(surface, &cells)
            }
            _ => cut(self.surface(), &cells),
        }
    }

    pub(super) fn basin(&self) -> Option<Basin> {
        match self {
            Self::SunkenBowl(bowl) => Some(bowl.basin()),
            Self::Pool(pool) => Some(pool.basin()),
            Self::SnakeRun(run) => Some(run.basin()),
            _ => None,
        }
    }

    /// A level box that it lies within. It is asked for in every frame, so nothing is built.
    fn spread(&self) -> [DVec3; 2] {
        let (width, length, margin) = match self {
            Self::Island(island) => (island.width, island.length, 0.0),
            Self::Platform(platform) => (platform.width, platform.length, 0.0),
            Self::Paving(paving) => (paving.width, paving.length, 0.0),
            Self::Ring(ring) => (0.0, 0.0, ring.radius),
            Self::Chevrons(arrows) => (0.0, 0.0, arrows.width * f64::from(arrows.count + 1)),
            Self::SunkenBowl(bowl) => (bowl.width, bowl.length, bowl.radius + 0.5),
            Self::Pool(pool) => (pool.width, pool.length, pool.shallow_end + 0.5),
            Self::SnakeRun(run) => (run.width, run.width, run.radius + 0.5),
            _ => (0.0, 0.0, 0.0),
        };
        let half = DVec3::new(width, 0.0, length) / 2.0 + margin;
        let [low, high] =
            box_round(self.points().unwrap_or(&[Vec3::ZERO]).iter().map(Vec3::as_dvec3));
        [low - half, high + half]
    }
}
