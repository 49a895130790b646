//! Hold to crouch, release to pop; forgiving of a release just before landing or just past an edge.

use super::{Air, Board, BoardTuning, State, Tick};
use crate::TICK;
use crate::motion::smoothstep;
use crate::skate::{Event, Input};
use glam::DVec3;

/// The flick stick crouches below the first and pops above the second.
const FLICK_DOWN: f64 = -0.55;
const FLICK_UP: f64 = 0.35;
/// Seconds that the stick may take from one to the other.
const FLICK_TIME: f64 = 0.25;

/// `charge` runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Ollie {
    #[default]
    Standing,
    Crouching {
        charge: f64,
        by_stick: bool,
    },
    /// The stick has left the bottom, and has not yet reached the top.
    Flicking {
        charge: f64,
        seconds: f64,
    },
    /// Waiting for ground to pop from.
    Released {
        charge: f64,
        seconds: f64,
    },
}

impl Ollie {
    pub fn listen(&mut self, input: &Input, tuning: &BoardTuning) {
        let stick_down = input.flick.y < FLICK_DOWN;
        *self = match *self {
            // A remembered pop outlives the next press, or quick ollies in a row would be dropped.
            Self::Released { charge, seconds } if seconds < tuning.buffer_time => {
                Self::Released { charge, seconds: seconds + TICK }
            }
            _ if input.ollie || stick_down => Self::Crouching {
                charge: (self.charge() + TICK / tuning.crouch_time).min(1.0),
                by_stick: !input.ollie,
            },
            Self::Crouching { charge, by_stick: false } => Self::Released { charge, seconds: 0.0 },
            Self::Crouching { charge, .. } | Self::Flicking { charge, .. }
                if input.flick.y > FLICK_UP =>
            {
                Self::Released { charge, seconds: 0.0 }
            }
            Self::Crouching { charge, .. } => Self::Flicking { charge, seconds: 0.0 },
            Self::Flicking { charge, seconds } if seconds < FLICK_TIME => {
                Self::Flicking { charge, seconds: seconds + TICK }
            }
            _ => Self::Standing,
        };
    }

    pub fn charge(&self) -> f64 {
        match *self {
            Self::Crouching { charge, .. } | Self::Flicking { charge, .. } => charge,
            Self::Standing | Self::Released { .. } => 0.0,
        }
    }
}

impl Board {
    pub(super) fn pop_if_asked(&mut self, tick: &mut Tick) {
        let (Ollie::Released { charge, .. }, tuning) = (self.ollie, tick.tuning) else {
            return;
        };
        let rise = match self.state {
            State::Ground(_) => self.velocity.y,
            State::Air(air) => match air.rise_at_edge(tuning) {
                Some(rise) => rise,
                None => return,
            },
        };
        let height = tuning.tap_height + (tuning.ollie_height - tuning.tap_height) * charge;
        let pop = (2.0 * tuning.gravity * height).sqrt();
        self.velocity.y = rise;
        if rise > 0.0 {
            // Adding speeds would fire the rider out of sight on vert; adding heights would barely
            // leave a bank. This lies between the two, and nearer to heights the steeper the ramp.
            let overlap = 0.25 + self.up.y.max(0.0);
            self.velocity.y = (rise * rise + pop * pop + overlap * rise * pop).sqrt();
        } else {
            // On the way down a ramp, a pop straight up would only be a brake.
            let off_the_ramp = self.up * self.up.y.max(0.2);
            self.velocity += DVec3::Y.lerp(off_the_ramp, smoothstep(0.0, -1.5, rise)) * pop;
        }

        self.state = State::Air(match self.state {
            State::Ground(_) => Air::popping(self, tick),
            State::Air(air) => air.popped(),
        });
        self.ollie = Ollie::Standing;
        tick.events.push(Event::Ollie);
    }
}
