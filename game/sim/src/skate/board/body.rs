//! The rider's body, as small as it can duck: a second sphere over the board's. What it meets stops
//! the board. What is higher is for the rig to duck.

use super::walls::Walls;
use super::{Board, RADIUS, State};
use crate::TICK;
use crate::terrain::{Hit, Terrain};
use glam::DVec3;

/// In metres. It is narrower than the board's sphere, so a plain wall never meets it.
pub(in crate::skate) const BODY_RADIUS: f64 = 0.24;
/// From the wheels to the top of a rider who is ducking, in metres.
const DUCKED_HEIGHT: f64 = 0.94;
/// A body that is deeper than this in something was put there, and may leave any way, in metres.
const CAUGHT: f64 = 0.03;
/// The speed at which a slight overlap is undone, in m/s. It outruns a push or a slope.
const EASING_OUT: f64 = 0.18;
/// The height of the normal above which a surface is ground, which only the board rides.
const GROUND: f64 = 0.5;

impl Board {
    pub(in crate::skate) fn body_center(&self) -> DVec3 {
        self.center + self.up * (DUCKED_HEIGHT - BODY_RADIUS - RADIUS)
    }

    /// Before a move: takes from the velocity whatever would carry the body into something.
    pub(super) fn mind_the_body(&mut self, terrain: &Terrain) {
        let (body, mut walls) = (self.body_center(), Walls::default());
        // Looking a little further than the move leaves room for what gravity adds to it.
        let ahead = |velocity: DVec3| velocity * TICK + velocity.normalize_or_zero() * 0.005;
        let Some(first) = terrain.sweep(body, ahead(self.velocity), BODY_RADIUS) else { return };
        if terrain.nearest(body, BODY_RADIUS - CAUGHT).is_some() {
            return;
        }
        let (before, is_rolling) = (self.velocity, !matches!(self.state, State::Air(_)));
        let mut next = Some(first);
        for _ in 0..3 {
            let Some(hit) = next.filter(stops_a_body) else { break };
            // On the ground, a roof that comes down is a wall.
            let level = hit
                .normal
                .reject_from_normalized(self.up)
                .normalize_or(-before.normalize_or_zero());
            let normal = if is_rolling { level } else { hit.normal };
            walls.add(normal);
            self.velocity = walls.clip(before);
            if hit.point.distance(body) < BODY_RADIUS && hit.fraction == 0.0 {
                // It turns the board aside, and adds no speed to one that has any.
                self.velocity = (self.velocity + normal * EASING_OUT)
                    .clamp_length_max(before.length().max(EASING_OUT));
            }
            // Bumping a ceiling only ends the jump.
            if is_rolling || hit.normal.y > -GROUND {
                self.slam = self.slam.max(-before.dot(normal));
            }
            next = terrain.sweep(body, ahead(self.velocity), BODY_RADIUS);
        }
    }
}

/// A face that leans back, however steep, meets the board first, and is left to it.
fn stops_a_body(hit: &Hit) -> bool {
    hit.normal.y < if hit.on_face() { 0.05 } else { GROUND }
}
