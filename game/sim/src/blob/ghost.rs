//! The second body, which comes out while its stick is moved and passes through walls.

use super::GhostTuning;
use glam::DVec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ghost {
    /// Inside the body.
    Home,
    Out {
        position: DVec2,
        rested: u32,
    },
    Returning {
        position: DVec2,
        speed: f64,
    },
}

impl Ghost {
    pub fn position(&self) -> Option<DVec2> {
        match *self {
            Self::Home => None,
            Self::Out { position, .. } | Self::Returning { position, .. } => Some(position),
        }
    }

    /// Where it is, while the player is steering it.
    pub(super) fn at_work(&self) -> Option<DVec2> {
        self.position().filter(|_| matches!(self, Self::Out { .. }))
    }

    pub(super) fn step(&mut self, stick: DVec2, body: DVec2, room: DVec2, tuning: &GhostTuning) {
        *self = match *self {
            _ if stick != DVec2::ZERO => {
                // It may go a little outside, to get behind a ball that lies against the edge.
                let margin = DVec2::splat(tuning.radius + 2.0);
                let position = self.position().unwrap_or(body) + stick * tuning.move_speed;
                Self::Out { position: position.clamp(-margin, room + margin), rested: 0 }
            }
            Self::Out { position, rested } if rested < tuning.rest_ticks => {
                Self::Out { position, rested: rested + 1 }
            }
            Self::Out { position, .. } => Self::Returning { position, speed: 0.0 },
            Self::Returning { position, speed } if position.distance(body) > speed => {
                Self::Returning {
                    position: position.move_towards(body, speed),
                    speed: speed + tuning.return_acceleration,
                }
            }
            Self::Returning { .. } | Self::Home => Self::Home,
        };
    }
}
