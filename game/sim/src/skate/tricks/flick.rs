//! Recognises flicks of the right stick. It asks only where the stick has been and where it ends
//! up, so a fast flick may skip any positions between, and each zone is left later than it is entered.

use glam::DVec2;

/// The stick crouches below the first height, and has left the bottom above the second.
const BOTTOM: (f64, f64) = (-0.6, -0.4);
/// It is up above this height, and at a side beyond this width.
const TOP: f64 = 0.35;
const SIDE: f64 = 0.7;
/// At this distance from the centre a flick has shown its direction.
const RIM: f64 = 0.8;
/// Width over height past which a flick up is a diagonal one, 23°.
const DIAGONAL: f64 = 0.42;
/// Ticks for a flick, for a rest at the side that ends a sweep, and for a sweep into the bottom.
const FLICK_TICKS: u32 = 18;
const SIDE_TICKS: u32 = 4;
const WIND_UP_TICKS: u32 = 10;

/// Where the stick goes from the bottom. Each is an ollie, and a flip's row may name it too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::skate) enum Stroke {
    Up,
    UpLeft,
    UpRight,
    /// Round to a side.
    Round,
    /// The first three, after sweeping down from a side.
    WoundUp,
    WoundLeft,
    WoundRight,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Flick {
    /// With the ticks since the stick was last at a side.
    Resting(u32),
    /// `wound` if it was swept down from a side.
    Down {
        wound: bool,
    },
    Moving {
        wound: bool,
        ticks: u32,
        at_side: u32,
        last: DVec2,
    },
}

impl Default for Flick {
    fn default() -> Self {
        Self::Resting(u32::MAX)
    }
}

impl Flick {
    pub fn is_crouching(&self) -> bool {
        !matches!(self, Self::Resting(_))
    }

    pub fn follow(&mut self, stick: DVec2) -> Option<Stroke> {
        let is_at_side = stick.x.abs() > SIDE && (BOTTOM.1..TOP).contains(&stick.y);
        *self = match *self {
            Self::Resting(since) if stick.y < BOTTOM.0 => {
                Self::Down { wound: since < WIND_UP_TICKS }
            }
            Self::Resting(since) => {
                Self::Resting(if is_at_side { 0 } else { since.saturating_add(1) })
            }
            Self::Down { wound } | Self::Moving { wound, .. } if stick.y < BOTTOM.1 => {
                Self::Down { wound }
            }
            Self::Down { wound } => {
                Self::Moving { wound, ticks: 0, at_side: is_at_side.into(), last: DVec2::ZERO }
            }
            Self::Moving { wound, ticks, at_side, last } => Self::Moving {
                wound,
                ticks: ticks + 1,
                at_side: at_side + u32::from(is_at_side),
                last,
            },
        };
        let Self::Moving { wound, ticks, at_side, last } = self else { return None };
        let has_peaked = last.y > TOP && stick.length() <= last.length();
        let stroke = if has_peaked || (stick.y > TOP && stick.length() > RIM) {
            Some(upward(if has_peaked { *last } else { stick }, *wound))
        } else {
            (*at_side >= SIDE_TICKS || (*at_side > 0 && stick.length() < TOP))
                .then_some(Stroke::Round)
        };
        *last = stick;
        if stroke.is_some() || *ticks > FLICK_TICKS {
            *self = Self::default();
        }
        stroke
    }
}

fn upward(stick: DVec2, wound: bool) -> Stroke {
    match (stick.x.abs() > DIAGONAL * stick.y, stick.x < 0.0, wound) {
        (false, _, false) => Stroke::Up,
        (true, true, false) => Stroke::UpLeft,
        (true, false, false) => Stroke::UpRight,
        (false, _, true) => Stroke::WoundUp,
        (true, true, true) => Stroke::WoundLeft,
        (true, false, true) => Stroke::WoundRight,
    }
}
