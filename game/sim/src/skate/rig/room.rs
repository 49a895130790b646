//! The room that the terrain leaves the rider: a roof to duck, a wall to lean away from, and the
//! ground or the ledge that the board rests on.

use super::skateboard::{WHEEL_RADIUS, hubs, undersides};
use super::{Cue, Frame, RestPose};
use crate::TICK;
use crate::motion::{Spring, closing};
use crate::skate::board::{BODY_RADIUS, Board, PERCH_CLEARANCE, RADIUS, State};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};

/// The shipped riders', in metres.
pub(super) const HEAD_RADIUS: f64 = 0.17;
/// The gap that a rider likes to leave over its head.
const MARGIN: f64 = 0.07;
/// How many seconds ahead it sees what to duck, and what to lean away from.
const DUCK_LOOKAHEAD: f64 = 0.4;
const SHY_LOOKAHEAD: f64 = 0.12;
/// A point of the board deeper than this is beyond something thin, not in it, in metres.
const DEEPEST: f64 = 0.3;
/// The most that the board tips on a ledge, in radians.
const STEEPEST_SEAT: f64 = 0.5;
/// A board is left this deep in something, in metres.
const UNSEEN: f64 = 0.02;
/// In radians a tick: how fast a wedged board turns to fit, and how fast it turns back.
const TWIST: f64 = 0.15;
const UNTWIST: f64 = 0.06;
const TWIST_STEPS: u32 = 11;

pub(super) struct Room {
    /// Metres over the wheels that the head must stay under.
    pub ceiling: Spring,
    /// How far the shoulders are drawn back from a wall.
    pub shy: DVec3,
    /// The board's tip about a ledge's edge, as a scaled axis, and a point on that edge.
    tip: (DVec3, DVec3),
    /// How far the board is moved to be out of the terrain.
    nudge: DVec3,
    /// The board's up, and its turn about that to fit in a corner.
    twist: (DVec3, f64),
}

impl Room {
    pub fn new(rest: &RestPose) -> Self {
        let (shy, tip, nudge, twist) = Default::default();
        Self { ceiling: Spring::at(open_sky(rest)), shy, tip, nudge, twist }
    }

    /// `head` is where the head was a tick ago, from the controller's centre.
    pub fn look_ahead(&mut self, cue: &Cue, rest: &RestPose, head: DVec3) {
        let (board, terrain) = (cue.board, cue.terrain);
        let (now, soon) = (
            ceiling_over(terrain, board, board.body_center(), rest),
            ceiling_ahead(terrain, board, rest),
        );
        let rising = board.velocity().dot(board.up()).max(0.0) * 0.12;
        let wanted = (now - rising * f64::from(now < open_sky(rest))).min(soon) - MARGIN;
        self.ceiling.ease(wanted, if wanted < self.ceiling.value { 26.0 } else { 9.0 });
        self.ceiling.confine(0.0, now.max(self.ceiling.value - 6.0 * TICK));

        // Where the head would be with no wall, seen from a little further on.
        let ahead = board.velocity() * SHY_LOOKAHEAD;
        let from = board.body_center()
            + ahead
                * terrain
                    .sweep(board.body_center(), ahead, BODY_RADIUS)
                    .map_or(1.0, |hit| hit.fraction);
        let lean = board.center() + head - self.shy - board.body_center();
        let wanted = [board.body_center(), from]
            .map(|from| overlap(terrain, from, from + lean, cue.tuning.rig.head_radius + 0.02));
        let wanted = wanted.map(|push| push.reject_from_normalized(board.up()) * 0.7);
        let wanted = if wanted[0].length() > wanted[1].length() { wanted[0] } else { wanted[1] };
        self.shy = self
            .shy
            .lerp(wanted, closing(if wanted.length() > self.shy.length() { 30.0 } else { 8.0 }));
    }

    /// Puts the wheels' frame where `settle` last found room for it.
    pub fn seat(&self, wheels: Frame) -> Frame {
        let turn = [self.tip.0, self.twist.0 * self.twist.1].map(DQuat::from_scaled_axis);
        let tipped = wheels.turned_about(self.tip.1, turn[0] * turn[1]);
        Frame { position: tipped.position + self.nudge, ..tipped }
    }

    /// Finds room for the board, which `board` places with what has been found so far.
    pub fn settle(&mut self, cue: &Cue, board: impl Fn(&Self) -> [Frame; 2]) {
        let (center, up) = (cue.board.center(), cue.board.up());
        let (tip, nudge) = (self.tip.0, self.nudge);
        (self.tip, self.nudge) = ((DVec3::ZERO, center - up * RADIUS), DVec3::ZERO);
        self.tip.0 = tip.lerp(tip_on_ledge(cue.board, &board(self)[0]), closing(30.0));

        // It is let down gently from an edge that it has passed.
        let (nudge, twist) = (nudge.move_towards(DVec3::ZERO, 2.5 * TICK), self.twist.1);
        let mut fits = |twist: f64, nudge: DVec3, passes: usize| {
            (self.twist, self.nudge) = ((up, twist), nudge);
            self.nudge_clear(cue, &board, passes)
        };
        let straighter = twist - twist.clamp(-UNTWIST, UNTWIST);
        if fits(straighter, nudge, 2) || fits(twist, nudge, 4) {
            return;
        }
        // The deck is longer than the controller's sphere, so in a corner it must turn to fit.
        let mut turns =
            (0..=TWIST_STEPS).flat_map(|step| [1.0, -1.0].map(|way| way * f64::from(step)));
        let turn = turns.find(|turn| fits(twist + turn * TWIST, DVec3::ZERO, 4)).unwrap_or(0.0);
        fits(twist + turn.clamp(-1.0, 1.0) * TWIST, DVec3::ZERO, 4);
    }

    /// Returns whether the board is then out of the terrain.
    fn nudge_clear(
        &mut self,
        cue: &Cue,
        board: impl Fn(&Self) -> [Frame; 2],
        passes: usize,
    ) -> bool {
        let (center, up) = (cue.board.center(), cue.board.up());
        let depth_of = |point: DVec3| {
            let hit = cue.terrain.ray(center, point - center)?;
            Some(hit.surface * (hit.point - point).dot(hit.surface))
                .filter(|depth| depth.length() < DEEPEST)
        };
        for pass in 0..=passes {
            let [wheels, deck] = board(self);
            let depths = undersides(&wheels, &deck, up).into_iter().filter_map(depth_of);
            match depths.max_by(|a, b| a.length().total_cmp(&b.length())) {
                Some(depth) if pass == passes => return depth.length() < UNSEEN,
                Some(depth) if depth.length() > 1e-6 => self.nudge += depth,
                _ => break,
            }
        }
        true
    }
}

/// How far a sphere that has gone from a free place to `to` must move to be out of what it met.
pub(super) fn overlap(terrain: &Terrain, from: DVec3, to: DVec3, radius: f64) -> DVec3 {
    let hit = terrain.sweep(from, to - from, radius);
    hit.map_or(DVec3::ZERO, |hit| hit.normal * (from - to).dot(hit.normal) * (1.0 - hit.fraction))
}

/// A ceiling this high is no concern of the rider's.
fn open_sky(rest: &RestPose) -> f64 {
    rest.head.y + HEAD_RADIUS + 0.8
}

/// From the level of the wheels up to whatever is over a place at the body's height.
fn ceiling_over(terrain: &Terrain, board: &Board, place: DVec3, rest: &RestPose) -> f64 {
    let (up, sky) = (board.up(), open_sky(rest));
    let height = |point: DVec3| (point - board.position()).dot(up);
    let roof = terrain.sweep(place, up * (sky - height(place)), BODY_RADIUS - 0.02);
    roof.filter(|roof| roof.normal.dot(up) < -0.3).map_or(sky, |roof| height(roof.point).min(sky))
}

/// The lowest that the rider is about to pass under. A wall or a ramp stops the whole body, and
/// is not ducked.
fn ceiling_ahead(terrain: &Terrain, board: &Board, rest: &RestPose) -> f64 {
    let (body, up) = (board.body_center(), board.up());
    let ahead = board.velocity().reject_from_normalized(up) * DUCK_LOOKAHEAD;
    let ahead = ahead + ahead.normalize_or_zero() * 0.4;
    let head = board.position() + up * (rest.head.y + MARGIN);
    let under = |from: DVec3| {
        let hit = terrain.sweep(from, ahead, BODY_RADIUS).filter(|hit| hit.normal.y < 0.3)?;
        let below = (hit.point - body).project_onto(ahead) + ahead.normalize() * 0.05;
        terrain
            .sweep(body, below, BODY_RADIUS - 0.02)
            .is_none()
            .then(|| ceiling_over(terrain, board, body + below, rest))
    };
    [body.midpoint(head), head].into_iter().filter_map(under).fold(open_sky(rest), f64::min)
}

/// On a ledge, the wheels that are over its top ride on it, which tips the board toward the drop.
fn tip_on_ledge(board: &Board, wheels: &Frame) -> DVec3 {
    let (State::Grind(perch) | State::Lip(perch)) = board.state() else { return DVec3::ZERO };
    let (edge, on_edge) = (perch.edge, board.position() - board.up() * PERCH_CLEARANCE);
    let needed = |hub: DVec3| {
        let (inward, height) = ((on_edge - hub).dot(edge.drop), (hub - on_edge).dot(edge.up));
        let clearing = (WHEEL_RADIUS / inward.hypot(height)).min(1.0).asin() - height.atan2(inward);
        if inward > WHEEL_RADIUS { clearing } else { 0.0 }
    };
    edge.up.cross(edge.drop)
        * hubs(wheels).into_iter().map(needed).fold(0.0, f64::max).min(STEEPEST_SEAT)
}
