//! Riding on a body that moves. While one carries the board, the board's velocity is measured over
//! that body, so the other states need not know that it moves.

use super::{Board, RADIUS, State};
use crate::terrain::{Among, BodyId, Edge, Terrain};
use glam::{DAffine3, DQuat, DVec3};

/// How far under the sphere its support is looked for, in metres.
const SUPPORT_REACH: f64 = 0.02;

#[derive(Clone, Copy, Debug)]
pub(super) struct Carrier {
    body: BodyId,
    /// Where the board is.
    velocity: DVec3,
    /// Its move in the last tick.
    shift: DAffine3,
}

impl Board {
    /// Through the world: its velocity, and that of whatever carries it.
    #[doc(hidden)]
    pub fn world_velocity(&self) -> DVec3 {
        self.carrier.map_or(self.velocity, |carrier| self.velocity + carrier.velocity)
    }

    /// How a body under it moved in the last tick, from world to world.
    pub(in crate::skate) fn carried_by(&self) -> Option<DAffine3> {
        self.carrier.map(|carrier| carrier.shift)
    }

    pub(super) fn carrier(&self) -> Option<BodyId> {
        self.carrier.map(|carrier| carrier.body)
    }

    /// Its velocity as something on another body, or on still ground, would see it.
    pub(super) fn velocity_over(&self, body: Option<BodyId>, terrain: &Terrain) -> DVec3 {
        if body == self.carrier() {
            self.velocity
        } else {
            self.world_velocity() - terrain.velocity_of(body, self.center)
        }
    }

    pub(super) fn change_carrier(&mut self, body: Option<BodyId>, terrain: &Terrain) {
        self.velocity = self.velocity_over(body, terrain);
        self.stand_on(body, terrain);
    }

    /// Leaves the velocity as it is, so a board that is put on a body moves with it.
    pub(super) fn stand_on(&mut self, body: Option<BodyId>, terrain: &Terrain) {
        let shift = self.carried_by().unwrap_or(DAffine3::IDENTITY);
        let velocity = terrain.velocity_of(body, self.center);
        self.carrier = body.map(|body| Carrier { body, velocity, shift });
    }

    /// The body that holds the board up now.
    pub(super) fn support(&self, terrain: &Terrain) -> Option<BodyId> {
        let under = |up: DVec3| terrain.sweep(self.center, -up * SUPPORT_REACH, RADIUS)?.body;
        match self.state {
            _ if terrain.bodies().len() == 0 => None,
            State::Ground(_) => under(self.up),
            State::Bail(_) => under(DVec3::Y),
            State::Grind(perch) | State::Lip(perch) => perch.body,
            State::Wall(wall) => wall.body,
            // A vert air comes back to its ramp, wherever that has gone.
            State::Air(air) => air.vert_outward().and(self.carrier()),
        }
    }

    /// At the end of a tick. A board that has left a body keeps that body's velocity.
    pub(super) fn follow_support(&mut self, terrain: &Terrain) {
        let (body, before) = (self.support(terrain), self.carrier());
        self.stand_on(before, terrain);
        if body != before {
            self.change_carrier(body, terrain);
            self.velocity = match self.state {
                State::Ground(_) => self.velocity.reject_from_normalized(self.up),
                State::Grind(perch) => self.velocity.project_onto_normalized(perch.edge.along),
                _ => self.velocity,
            };
        }
    }

    /// Makes this tick's move with the carrier, as far as what is still allows.
    pub(super) fn be_carried(&mut self, terrain: &Terrain) {
        let Some(carrier) = &mut self.carrier else { return };
        let Some(shift) = terrain.body(carrier.body).and_then(|body| body.shift(self.center))
        else {
            return self.change_carrier(None, terrain);
        };
        let (body, turn) = (carrier.body, shift.to_scale_rotation_translation().1.normalize());
        let travel = shift.transform_point3(self.center) - self.center;
        carrier.shift = shift;
        self.glide_among(Among::Unmoved, terrain, travel);
        self.stand_on(Some(body), terrain);
        self.velocity = turn * self.velocity;
        self.up = (turn * self.up).normalize();
        self.forward = (turn * self.forward).reject_from_normalized(self.up).normalize();
        match &mut self.state {
            State::Grind(perch) | State::Lip(perch) => {
                perch.edge = carried(perch.edge, shift, turn)
            }
            State::Air(air) => air.be_carried(turn, travel.y),
            State::Wall(wall) => wall.normal = turn * wall.normal,
            State::Ground(_) | State::Bail(_) => {}
        }
    }
}

fn carried(edge: Edge, shift: DAffine3, turn: DQuat) -> Edge {
    Edge {
        point: shift.transform_point3(edge.point),
        along: turn * edge.along,
        up: turn * edge.up,
        drop: turn * edge.drop,
    }
}
