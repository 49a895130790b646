//! What moves, throws and chases in a level, as a designer edits it.

use super::TILE;
use fyrox_core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*};
use glam::DVec2;
use std::f64::consts::TAU;
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Scenes store the variant's number, so new ones go last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "62c0e9a7-3d14-4b85-9f2e-a7d5408c1b39")]
pub enum Thing {
    MovingHold(MovingHold),
    CrumblingHold(CrumblingHold),
    Crate(Crate),
    Mushroom(Mushroom),
    Wind(Wind),
    /// Its touch hurts.
    Wasp(Route),
    /// The tongue holds it, and it flies on.
    Moth(Route),
    Chaser(Chaser),
}

impl Default for Thing {
    fn default() -> Self {
        Self::Mushroom(Mushroom::default())
    }
}

/// Rightward and upward from the node.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Size {
    /// Tiles across.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
    pub columns: u32,
    /// Tiles up.
    #[reflect(min_value = 1.0, max_value = 200.0, step = 1.0)]
    pub rows: u32,
}

impl Default for Size {
    fn default() -> Self {
        Self { columns: 3, rows: 1 }
    }
}

/// From the node to a far end and back, easing at each.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Route {
    /// Tiles to the right at the far end.
    #[reflect(min_value = -200.0, max_value = 200.0, step = 1.0)]
    pub across: f64,
    /// Tiles up at the far end.
    #[reflect(min_value = -200.0, max_value = 200.0, step = 1.0)]
    pub up: f64,
    /// Seconds to go there and back.
    #[reflect(min_value = 0.5, max_value = 120.0, step = 0.5)]
    pub seconds: f64,
}

impl Default for Route {
    fn default() -> Self {
        Self { across: 6.0, up: 0.0, seconds: 4.0 }
    }
}

/// Solid. It carries a frog that stands on it or holds it, and can crush one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct MovingHold {
    /// How large it is.
    pub size: Size,
    /// Where it goes.
    pub route: Route,
}

/// Solid, until it has been stood on or held.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct CrumblingHold {
    /// How large it is.
    pub size: Size,
    /// Ticks from the first touch until it falls apart.
    #[reflect(min_value = 1.0, max_value = 600.0, step = 5.0)]
    pub lasts: u32,
    /// Ticks until it is back.
    #[reflect(min_value = 10.0, max_value = 3600.0, step = 10.0)]
    pub gone_for: u32,
}

impl Default for CrumblingHold {
    fn default() -> Self {
        Self { size: Size::default(), lasts: 45, gone_for: 150 }
    }
}

/// Solid. The tongue pulls it along its rail instead of pulling the frog, until it is at the end.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Crate {
    /// How large it is.
    pub size: Size,
    /// Tiles to the right at the rail's end.
    #[reflect(min_value = -200.0, max_value = 200.0, step = 1.0)]
    pub across: f64,
    /// Tiles up at the rail's end.
    #[reflect(min_value = -200.0, max_value = 200.0, step = 1.0)]
    pub up: f64,
    /// Pixels/s while it is pulled.
    #[reflect(min_value = 10.0, max_value = 400.0, step = 10.0)]
    pub speed: f64,
}

impl Default for Crate {
    fn default() -> Self {
        Self { size: Size { columns: 2, rows: 2 }, across: -4.0, up: 0.0, speed: 110.0 }
    }
}

/// It stands with the middle of its foot on its node, and throws a frog that touches its cap.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Mushroom {
    /// Pixels/s of the throw. 430 is about seven tiles high.
    #[reflect(min_value = 100.0, max_value = 1500.0, step = 10.0)]
    pub speed: f64,
    /// Degrees to the right of straight up. Upright, it leaves the frog its sideways speed.
    #[reflect(min_value = -60.0, max_value = 60.0, step = 5.0)]
    pub lean: f64,
}

impl Default for Mushroom {
    fn default() -> Self {
        Self { speed: 430.0, lean: 0.0 }
    }
}

/// It blows a frog that is in the air.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Wind {
    /// Where it blows.
    pub size: Size,
    /// Degrees to the right of straight up.
    #[reflect(min_value = -180.0, max_value = 180.0, step = 15.0)]
    pub lean: f64,
    /// Pixels/s² of push. Gravity is 850.
    #[reflect(min_value = 0.0, max_value = 10000.0, step = 50.0)]
    pub push: f64,
    /// Pixels/s at which it stops pushing.
    #[reflect(min_value = 10.0, max_value = 1500.0, step = 10.0)]
    pub speed: f64,
}

impl Default for Wind {
    fn default() -> Self {
        Self { size: Size { columns: 4, rows: 8 }, lean: 0.0, push: 1700.0, speed: 210.0 }
    }
}

/// A wall of night that sweeps rightward from its node. After a fall it is as far behind the
/// checkpoint as it was behind the start.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Chaser {
    /// Pixels/s. The frog runs at 100.
    #[reflect(min_value = 5.0, max_value = 600.0, step = 5.0)]
    pub speed: f64,
    /// Pixels: it hurries to be no further behind than this.
    #[reflect(min_value = 50.0, max_value = 4000.0, step = 10.0)]
    pub leash: f64,
}

impl Default for Chaser {
    fn default() -> Self {
        Self { speed: 75.0, leash: 170.0 }
    }
}

impl Size {
    pub fn in_pixels(self) -> DVec2 {
        DVec2::new(self.columns.into(), self.rows.into()) * TILE
    }
}

impl Route {
    pub(super) fn share_at(self, seconds: f64) -> f64 {
        0.5 - 0.5 * (TAU * seconds / self.seconds).cos()
    }
}

impl Thing {
    /// In pixels, to the far end of its route or its rail.
    pub fn travel(&self) -> DVec2 {
        match *self {
            Self::MovingHold(MovingHold { route, .. }) | Self::Wasp(route) | Self::Moth(route) => {
                DVec2::new(route.across, route.up) * TILE
            }
            Self::Crate(Crate { across, up, .. }) => DVec2::new(across, up) * TILE,
            _ => DVec2::ZERO,
        }
    }

    pub fn is_solid(&self) -> bool {
        matches!(self, Self::MovingHold(_) | Self::CrumblingHold(_) | Self::Crate(_))
    }
}

/// The unit direction that leans so many degrees right of straight up.
pub fn leaning(degrees: f64) -> DVec2 {
    DVec2::Y.rotate(DVec2::from_angle(-degrees.to_radians()))
}
