//! Keeps a rider rolling after a knock: the board is turned along or away from what it hit.

use super::{BODY_RADIUS, Board, Effort, KERB, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::angle_about;
use crate::terrain::{Hit, Terrain};
use glam::{DQuat, DVec3};
use std::f64::consts::PI;

/// A way is open if it is clear for this many metres.
const OPEN: f64 = 3.0;
/// The ways tried to each side: the first, the step between them in radians, and how many.
const FIRST_TURN: f64 = 0.17;
const TURN_STEP: f64 = 0.26;
const TURNS: u32 = 12;
/// The height of the normal of the steepest ground on which a board is turned. On a ramp, gravity does it.
const STEEPEST: f64 = 0.8;

impl Board {
    /// After a roll that something has blocked. `before` is the velocity that it began with.
    pub(super) fn bounce_off(&mut self, before: DVec3, tick: &Tick) {
        let (State::Ground(effort), knock) = (self.state, &tick.tuning.knock) else { return };
        let is_stopped = self.velocity.length() < 0.5 * before.length();
        let is_trying =
            effort == Effort::Push || (effort == Effort::Coast && before.length() > knock.slowest);
        if !is_stopped || !is_trying || self.swerve != 0.0 || self.up.y < STEEPEST {
            return;
        }
        // The way that it glanced, or else the way that it is steered.
        let ahead = before.normalize_or(self.lead());
        let glance = ahead.cross(self.velocity).dot(self.up);
        let side = if glance.abs() > 0.02 { glance } else { -tick.input.steer }.signum();
        let turn = self.turn_to_open_ground(self.center, ahead, side, tick.terrain);
        if turn != 0.0 {
            let way = DQuat::from_axis_angle(self.up, turn) * ahead;
            let speed = (knock.rebound * before.length()).max(self.velocity.length());
            (self.velocity, self.swerve) = (way * speed, angle_about(self.up, self.lead(), way));
        }
    }

    /// One tick of bringing the nose round to the way that the board now rolls.
    pub(super) fn follow_swerve(&mut self, tick: &Tick) {
        let most = tick.tuning.knock.turn_rate.to_radians() * TICK;
        let turn = self.swerve.clamp(-most, most);
        self.yaw(turn);
        self.swerve -= turn;
    }

    /// The least turn from `ahead`, tried to `side` first, that leaves room to ride from `place`.
    pub(super) fn turn_to_open_ground(
        &self,
        place: DVec3,
        ahead: DVec3,
        side: f64,
        terrain: &Terrain,
    ) -> f64 {
        let turns = (0..TURNS).map(|step| FIRST_TURN + TURN_STEP * f64::from(step));
        let turns = [0.0].into_iter().chain(turns.flat_map(|turn| [turn * side, -turn * side]));
        let way = |turn: f64| DQuat::from_axis_angle(self.up, turn) * ahead * OPEN;
        let is_ramp = |hit: Hit| hit.on_face() && hit.normal.dot(self.up) > 0.5;
        let is_clear = |turn: &f64| {
            let board = terrain.sweep(place + self.up * KERB, way(*turn), RADIUS - 0.005);
            let reach = way(*turn) * board.map_or(1.0, |hit| hit.fraction);
            let body = place + self.body_center() - self.center;
            board.is_none_or(is_ramp) && terrain.sweep(body, reach, BODY_RADIUS - 0.005).is_none()
        };
        let has_ground = |turn: &f64| {
            terrain.ray(place + way(*turn) + DVec3::Y * OPEN, DVec3::NEG_Y * 3.0 * OPEN).is_some()
        };
        let mut clear = turns.filter(is_clear);
        clear.clone().find(has_ground).or(clear.next()).unwrap_or(PI)
    }
}
