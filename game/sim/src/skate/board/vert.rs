//! An air off a steep lip, which follows the coping and comes back down the same ramp.

use super::air::Landing;
use super::{Board, BoardTuning, RADIUS, Tick};
use crate::TICK;
use crate::motion::angle_about;
use crate::motion::cosine;
use crate::terrain::{Hit, Terrain};
use glam::{DQuat, DVec3};
use std::f64::consts::PI;

/// An ollie from below the lip looks for it in steps up, and this far in, in metres.
const LIP_SEARCH_STEPS: u32 = 30;
const LIP_SEARCH_STEP: f64 = 0.06;
const LIP_SEARCH_REACH: f64 = 1.0;
/// How far under the take-off the wall is felt for, in metres: below any tube of coping.
const UNDER_COPING: f64 = 0.15;
/// The furthest that a coping is looked for outside the wall, in metres.
const MOST_JUT: f64 = 0.12;
/// A ramp is curved if it is this many radians flatter at either of these depths under its lip, in
/// metres, than above. Two are needed where the lip's own normal is that of a coping.
const CURVED_BY: f64 = 0.08;
const CURVED_AT: [f64; 2] = [0.7, 1.1];

#[derive(Clone, Copy, Debug)]
pub(super) struct Vert {
    /// Level, away from the wall.
    pub outward: DVec3,
    /// The height, just under the lip, at which the wall is felt for.
    wall_height: f64,
    /// The distance to keep from the wall there.
    gap: f64,
    /// The yaw still needed to point down the way back, in radians.
    turn: f64,
}

impl Vert {
    /// Sends the velocity straight up the wall, if the board is leaving a vert lip.
    pub fn take_off(board: &mut Board, supported: DVec3, tick: &Tick) -> Option<Self> {
        let contact = supported - board.up * RADIUS;
        if board.velocity.y <= 0.0 || !is_lip(contact, board.up, tick.terrain, tick.tuning) {
            return None;
        }
        let outward = board.up.with_y(0.0).normalize();
        // A fast board may have been last on the top of a tube of coping.
        let (vert, wall) = [1.0, 2.0, 3.0].into_iter().find_map(|depth| {
            let vert = Self {
                outward,
                wall_height: contact.y - depth * UNDER_COPING,
                gap: RADIUS,
                turn: 0.0,
            };
            Some((
                vert,
                vert.wall(tick.terrain, supported)
                    .filter(|wall| wall.normal.dot(board.up) > 0.9)?,
            ))
        })?;

        let gap = (supported - wall.point).dot(vert.outward);
        Some(vert.launch(board, gap.max(RADIUS + vert.jut(tick.terrain, wall.point)), tick))
    }

    /// The same for an ollie from lower down, which would otherwise drift over the coping.
    pub fn pop_below_lip(board: &mut Board, tick: &Tick) -> Option<Self> {
        if !(0.0..cosine(tick.tuning.vert.pop_angle)).contains(&board.up.y)
            || board.velocity.dot(board.up.with_y(0.0)) >= 0.0
        {
            return None;
        }
        let outward = board.up.with_y(0.0).normalize();
        let heights = (1..=LIP_SEARCH_STEPS)
            .map(|step| board.position().y + LIP_SEARCH_STEP * f64::from(step));
        let walls = heights.map_while(|height| {
            tick.terrain.ray(board.center.with_y(height), -outward * LIP_SEARCH_REACH)
        });
        let lip =
            walls.last().filter(|lip| is_lip(lip.point, lip.normal, tick.terrain, tick.tuning))?;
        let vert = Self { outward, wall_height: lip.point.y, gap: RADIUS, turn: 0.0 };
        Some(vert.launch(board, RADIUS, tick))
    }

    fn launch(self, board: &mut Board, gap: f64, tick: &Tick) -> Self {
        let outward = self.outward;
        let along_wall = board.velocity.reject_from_normalized(outward);
        board.velocity = along_wall.normalize() * board.velocity.length();

        // The way down mirrors the way up. The nose goes over the top, as in a carve.
        let slant = angle_about(outward, DVec3::Y, along_wall);
        let over_the_top = if slant < -1e-3 { -PI } else { PI } - 2.0 * slant;
        let has_time = 2.0 * board.velocity.y / tick.tuning.gravity > tick.tuning.vert.time_to_turn;
        let turn = if has_time || slant.abs() > PI / 4.0 { over_the_top } else { -2.0 * slant };
        Self { gap: gap.max(RADIUS) + tick.tuning.vert.clearance, turn, ..self }
    }

    /// One tick of bending the flight to the wall. Where the ramp ends, so does the vert air.
    pub fn follow_coping(mut self, board: &mut Board, tick: &Tick) -> Option<Self> {
        if board.center.y < self.wall_height && board.velocity.y < 0.0 {
            return None;
        }
        let wall = self.wall(tick.terrain, board.center)?;
        let outward = wall.normal.with_y(0.0).normalize();
        let bend = DQuat::from_rotation_y(angle_about(DVec3::Y, self.outward, outward));
        board.velocity = bend * board.velocity;
        (board.up, board.forward) = (bend * board.up, bend * board.forward);
        self.outward = outward;

        let shortfall = self.gap - (board.center - wall.point).dot(outward);
        let drawn = shortfall
            .clamp(-tick.tuning.vert.draw_speed * TICK, tick.tuning.vert.draw_speed * TICK);
        board.advance(tick.terrain, outward * drawn);

        let seconds = self.landing(board, tick.tuning).seconds - 0.14;
        let turn = self.turn * TICK / seconds.max(TICK);
        board.yaw(turn);
        self.turn -= turn;
        Some(self)
    }

    pub fn carried(self, turn: DQuat, rise: f64) -> Self {
        let outward = (turn * self.outward).with_y(0.0).normalize_or(self.outward);
        Self { outward, wall_height: self.wall_height + rise, ..self }
    }

    pub fn lip_height(&self) -> f64 {
        self.wall_height + UNDER_COPING
    }

    /// How far a coping stands out over a point of the wall.
    fn jut(&self, terrain: &Terrain, wall: DVec3) -> f64 {
        let jut_at = |step: u32| {
            let from = wall + DVec3::Y * 0.03 * f64::from(step) + self.outward * MOST_JUT;
            terrain
                .ray(from, -self.outward * MOST_JUT)
                .map_or(0.0, |hit| MOST_JUT * (1.0 - hit.fraction))
        };
        (1..=14).map(jut_at).fold(0.0, f64::max)
    }

    pub fn is_turning(&self) -> bool {
        self.turn.abs() > 1e-3
    }

    pub fn landing(&self, board: &Board, tuning: &BoardTuning) -> Landing {
        let (rise, height) = (board.velocity.y, board.center.y - self.wall_height);
        let fall = (rise * rise + 2.0 * tuning.gravity * height).max(0.0).sqrt();
        let seconds = ((rise + fall) / tuning.gravity).max(0.0);
        Landing { seconds, surface: self.outward, body: board.carrier() }
    }

    fn wall(&self, terrain: &Terrain, center: DVec3) -> Option<Hit> {
        let hit = terrain
            .ray(center.with_y(self.wall_height), -self.outward * (self.gap + LIP_SEARCH_REACH))?;
        (hit.normal.dot(self.outward) > 0.7).then_some(hit)
    }
}

/// Whether a ramp that ends at `point`, with this normal, brings the rider back.
pub(in crate::skate) fn is_lip(
    point: DVec3,
    normal: DVec3,
    terrain: &Terrain,
    tuning: &BoardTuning,
) -> bool {
    let vert = &tuning.vert;
    let is_curved = || {
        let outward = normal.with_y(0.0).normalize();
        let slope_at = |depth: f64| {
            let face = terrain.ray(point + outward * 2.0 - DVec3::Y * depth, -outward * 2.0)?;
            Some(face.normal.y.acos())
        };
        let [upper, lower] = CURVED_AT.map(slope_at);
        let is_flatter =
            |slope: Option<f64>, above: f64| slope.is_some_and(|slope| slope < above - CURVED_BY);
        is_flatter(upper, normal.y.acos()) || upper.is_some_and(|upper| is_flatter(lower, upper))
    };

    normal.y >= cosine(90.0 + vert.overhang)
        && (normal.y < cosine(vert.lip_angle)
            || (normal.y < cosine(vert.curved_lip_angle) && is_curved()))
}
