//! What one trick pays, and what it is called. Height, speed, distance and risk pay; standing
//! still and bare floor pay little.

use super::row::Row;
use super::{Name, Stance, Trick};
use crate::motion::smoothstep;

/// The speed at which a held trick pays what its row says, and at which an air pays the most, in m/s.
const STEADY_SPEED: f64 = 6.0;
const FAST: f64 = 10.0;

/// A trick as it was done.
#[derive(Clone, Copy, Debug)]
pub(super) struct Done {
    pub trick: Trick,
    pub stance: Stance,
    pub seconds: f64,
    pub half_turns: u32,
    /// Of its spin, its edge or its wall.
    pub side: Option<Side>,
    pub is_from_nollie: bool,
    pub setting: Setting,
}

/// Frontside has the chest toward the edge, or toward the way ahead as a spin begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Setting {
    /// An air from level ground to the same, over nothing, with its speed in m/s.
    BareFloor(f64),
    /// Any other, with the metres from its top down to its lower end, and between its ends.
    Air { speed: f64, height: f64, distance: f64 },
    /// Along an edge, a wall or the ground, for this many metres.
    Along(f64),
    /// A stall, a plant, or what is over at once.
    Spot,
}

impl Side {
    pub fn of(is_front: bool) -> Self {
        if is_front { Self::Front } else { Self::Back }
    }
}

impl Done {
    pub fn new(trick: Trick, stance: Stance, setting: Setting) -> Self {
        Self {
            trick,
            stance,
            seconds: 0.0,
            half_turns: 0,
            side: None,
            is_from_nollie: false,
            setting,
        }
    }

    pub fn name(&self) -> Name {
        let stance = match self.stance {
            Stance::Regular => "",
            Stance::Fakie => "Fakie ",
            Stance::Switch => "Switch ",
        };
        let side = self
            .side
            .map_or("", |side| if side == Side::Front { "Frontside " } else { "Backside " });
        let nollie = if self.is_from_nollie { "Nollie " } else { "" };
        match (self.trick.row().name, self.half_turns) {
            (name, 0) => Name::new(format_args!("{stance}{side}{nollie}{name}")),
            (name, turns) => {
                Name::new(format_args!("{stance}{side}{} {nollie}{name}", 180 * turns))
            }
        }
    }

    pub fn points(&self) -> u32 {
        let Row { points, points_per_second, .. } = self.trick.row();
        let (base, per_second) = (f64::from(points), f64::from(points_per_second));
        let timed = base + per_second * self.seconds;
        let earned = match self.setting {
            Setting::BareFloor(speed) => timed * (0.25 + 0.35 * smoothstep(0.0, FAST, speed)),
            Setting::Air { speed, height, distance } => {
                let (high, far) =
                    ((height - 1.0).clamp(0.0, 6.0), (distance - 5.0).clamp(0.0, 20.0));
                timed * (1.0 + 0.25 * smoothstep(0.0, FAST, speed) + 0.3 * high + 0.04 * far)
            }
            // It takes two metres to earn all of its own points, so a touch pays less.
            Setting::Along(metres) => {
                base * (0.3 + 0.35 * metres).min(1.0) + per_second * metres / STEADY_SPEED
            }
            Setting::Spot => timed,
        };
        let stance = match self.stance {
            Stance::Regular => 1.0,
            Stance::Fakie => 1.1,
            Stance::Switch => 1.25,
        };
        let risk =
            (1.0 + 0.5 * f64::from(self.half_turns)) * if self.is_from_nollie { 1.25 } else { 1.0 };
        (earned * stance * risk).round() as u32
    }

    pub fn role(&self) -> Role {
        match (self.trick, self.setting) {
            (Trick::Manual | Trick::NoseManual | Trick::Revert, _) => Role::Link,
            (Trick::Powerslide, _) | (_, Setting::BareFloor(_)) => Role::BareFloor,
            _ => Role::Feature,
        }
    }
}

/// What a trick does for a combo's multiplier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    /// It used the park, and adds one.
    Feature,
    /// Only the first of these since the last feature does.
    BareFloor,
    /// Those between two tricks add one between them, once the second is a feature.
    Link,
}
