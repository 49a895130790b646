//! Hold to crouch, release to pop; forgiving of a release just before landing or just past an edge.

use super::air::Steering;
use super::{Air, Board, BoardTuning, Intent, State, Tick};
use crate::TICK;
use crate::motion::smoothstep;
use crate::skate::Event;
use glam::DVec3;

/// `charge` runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Ollie {
    #[default]
    Standing,
    Crouching {
        charge: f64,
    },
    /// Waiting for ground to pop from.
    Released {
        charge: f64,
        seconds: f64,
    },
}

impl Ollie {
    pub fn listen(&mut self, input: &Intent, tuning: &BoardTuning) {
        *self = match *self {
            // A remembered pop outlives the next press, or quick ollies in a row would be dropped.
            Self::Released { charge, seconds } if seconds < tuning.buffer_time => {
                Self::Released { charge, seconds: seconds + TICK }
            }
            _ if input.pop => Self::Released { charge: self.charge(), seconds: 0.0 },
            _ if input.crouch => {
                Self::Crouching { charge: (self.charge() + TICK / tuning.crouch_time).min(1.0) }
            }
            _ => Self::Standing,
        };
    }

    pub fn charge(&self) -> f64 {
        if let Self::Crouching { charge } = *self { charge } else { 0.0 }
    }
}

impl Board {
    pub(super) fn pop_if_asked(&mut self, tick: &mut Tick) {
        let (Ollie::Released { charge, .. }, tuning) = (self.ollie, tick.tuning) else {
            return;
        };
        let rise = match self.state {
            State::Ground(_) | State::Grind(_) => self.velocity.y,
            State::Wall(wall) if !wall.is_plant() => self.velocity.y.max(0.0),
            State::Lip(perch) if perch.has_settled(tuning) => 0.0,
            State::Lip(_) | State::Wall(_) | State::Bail(_) => return,
            State::Air(air) => match air.rise_at_edge(tuning) {
                Some(rise) => rise,
                None => return,
            },
        };
        let height = tuning.tap_height + (tuning.ollie_height - tuning.tap_height) * charge;
        let pop = (2.0 * tuning.gravity * height * (1.0 + tick.input.extra_pop)).sqrt();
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
            State::Air(air) => air.popped(),
            State::Grind(perch) => {
                self.velocity +=
                    perch.way_off(tick.input.hop, tick.terrain) * tuning.grind.hop_speed;
                Air::off_edge(None)
            }
            State::Lip(perch) => {
                let back_in = self.return_from(perch.edge.point, perch.edge.drop, tick);
                self.velocity += perch.edge.drop * 0.5 * tuning.grind.tip_off_speed;
                let mut air = Air::off_edge(None);
                air.steering = back_in.map_or(air.steering, Steering::To);
                air
            }
            State::Wall(wall) => {
                self.velocity += wall.normal * tuning.wall.hop_speed;
                Air::off_wall(wall.normal)
            }
            _ => Air::popping(self, tick),
        });
        self.ollie = Ollie::Standing;
        tick.events.push(Event::Ollie);
    }
}
