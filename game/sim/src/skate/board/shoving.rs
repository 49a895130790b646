//! Giving way to a body that moves into the board, and getting out from between two things that close.

use super::{Air, BODY_RADIUS, Board, KERB_CONTACT, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::cosine;
use crate::terrain::{Among, Body, BodyId, Hit, Terrain};
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

/// No body further off than this, in metres, can reach the rider in a tick.
const IN_REACH: f64 = 2.5;
/// A shove by one body may be into another.
const PASSES: usize = 3;
/// In metres: an overlap that is only rounding, and one that leaves no time to slip out.
const GRAZING: f64 = 1e-4;
const CRUSHING: f64 = RADIUS / 2.0;
/// The way out is looked for in this many directions, in this many steps of this many metres.
const WAYS: u32 = 16;
const STEPS: u32 = 24;
const STEP: f64 = 0.25;
/// The heights of the normals of what shoves the trunk. A ceiling is slipped out from under.
const SHOVING: std::ops::Range<f64> = -0.9..0.4;
/// In m/s: slower than this, a body neither threatens the rider nor knocks it off an edge.
const CREEPING: f64 = 0.1;

impl Board {
    /// `from` is the sphere's centre before the bodies moved. Returns whether there is room to go on.
    pub(super) fn give_way(&mut self, from: DVec3, tick: &mut Tick) -> bool {
        let terrain = tick.terrain;
        let near = || terrain.bodies().filter(|(_, body)| body.is_near(from, IN_REACH));
        let movers = || near().filter(|(_, body)| body.has_moved());
        if near().next().is_none() {
            return true;
        }
        for _ in 0..PASSES {
            movers().for_each(|(id, body)| self.yield_to(id, body, from, tick));
        }
        movers().for_each(|(id, body)| self.yield_trunk_to(id, body, from, tick));
        !movers().any(|(id, body)| self.is_overrun(id, body, from, terrain)) && self.slip_out(tick)
    }

    /// Seen from the body, it is the sphere that moved, so that move is swept.
    fn yield_to(&mut self, id: BodyId, body: &Body, from: DVec3, tick: &mut Tick) {
        let Some(start) = body.shift(from).map(|shift| shift.transform_point3(from)) else {
            return;
        };
        let motion = self.center - start;
        let Some(hit) = tick.terrain.sweep_among(Among::Only(id), start, motion, RADIUS) else {
            return;
        };
        let depth = -motion.dot(hit.normal) * (1.0 - hit.fraction);
        let is_rolling = matches!(self.state, State::Ground(_));
        // A ramp that slides under the wheels is ridden up. Anything steeper shoves along the ground.
        let is_ramp = is_rolling && self.is_ramp(&hit, tick);
        let level = hit.normal.reject_from_normalized(self.up);
        let way = if is_rolling && !is_ramp && level.length() > 0.3 {
            level / level.length_squared()
        } else {
            hit.normal
        };
        self.glide_among(Among::Unmoved, tick.terrain, way * depth);

        let closing = -self.velocity_over(hit.body, tick.terrain).dot(hit.normal);
        if closing <= 0.0 || is_ramp {
            return;
        }
        match self.state {
            State::Air(air) if self.lands_on(&hit, tick) => {
                return self.touch_down(air, &hit, tick);
            }
            State::Grind(_) | State::Lip(_) | State::Wall(_) if closing < CREEPING => return,
            State::Grind(_) | State::Lip(_) | State::Wall(_) => {
                self.state = State::Air(Air::off_edge(None))
            }
            _ => {}
        }
        let push = way * closing;
        self.velocity += if is_rolling { push.reject_from_normalized(self.up) } else { push };
        self.slam = self.slam.max(closing * hit.normal.with_y(0.0).length());
    }

    /// The same for what passes over the board and is too low to duck. It only shoves sideways.
    fn yield_trunk_to(&mut self, id: BodyId, body: &Body, from: DVec3, tick: &Tick) {
        let (trunk, was) = (self.body_center(), self.body_center() + from - self.center);
        let Some(start) = body.shift(was).map(|shift| shift.transform_point3(was)) else { return };
        let hit = tick.terrain.sweep_among(Among::Only(id), start, trunk - start, BODY_RADIUS);
        let is_free = matches!(self.state, State::Ground(_) | State::Air(_));
        let Some(hit) = hit.filter(|hit| is_free && SHOVING.contains(&hit.normal.dot(self.up)))
        else {
            return;
        };
        let level = hit.normal.reject_from_normalized(self.up);
        let way = level / level.length_squared();
        self.glide(tick.terrain, way * (start - trunk).dot(hit.normal) * (1.0 - hit.fraction));
        let closing = -self.velocity_over(hit.body, tick.terrain).dot(level.normalize());
        self.velocity += level.normalize() * closing.max(0.0);
        self.slam = self.slam.max(closing);
    }

    fn is_ramp(&self, hit: &Hit, tick: &Tick) -> bool {
        let sharpest =
            if hit.on_face() { cosine(tick.tuning.ground.sharpest_crease) } else { KERB_CONTACT };
        hit.normal.dot(self.up) > sharpest
    }

    /// Whether the body has passed through the sphere's centre, or has appeared round it.
    fn is_overrun(&self, id: BodyId, body: &Body, from: DVec3, terrain: &Terrain) -> bool {
        match body.shift(from).map(|shift| shift.transform_point3(from)) {
            Some(start) => terrain.ray_among(Among::Only(id), start, self.center - start).is_some(),
            None => body.is_near(self.center, 0.0) && terrain.enclosure(self.center).is_some(),
        }
    }

    /// Whether a body is, or may soon be, where the board is.
    pub(in crate::skate) fn is_near_a_body(&self, terrain: &Terrain) -> bool {
        terrain.bodies().any(|(_, body)| body.is_near(self.center, IN_REACH))
    }

    /// Returns false if it is too late.
    fn slip_out(&mut self, tick: &Tick) -> bool {
        let terrain = tick.terrain;
        if terrain.nearest(self.center, RADIUS - CRUSHING).is_some() {
            return false;
        }
        let pinched = self.center;
        if is_overlapping(pinched, terrain)
            && (!self.leave_overlaps(terrain) || self.center.distance(pinched) > CRUSHING)
        {
            self.center = pinched;
        }
        if let Some(seconds) = self.seconds_to_pinch(self.center, tick)
            && let Some(way) = self.way_out(tick)
        {
            let speed = (way.length() / seconds.max(TICK))
                .max(tick.tuning.shove.slip_speed)
                .min(tick.tuning.max_speed);
            self.center += way.clamp_length_max(speed * TICK);
        }
        true
    }

    /// `None` where nothing is closing on a rider. A ceiling counts from when it nears the head.
    fn seconds_to_pinch(&self, center: DVec3, tick: &Tick) -> Option<f64> {
        let terrain = tick.terrain;
        if is_overlapping(center, terrain) {
            return Some(0.0);
        }
        let floor = terrain.sweep(center, DVec3::NEG_Y * RADIUS, RADIUS)?;
        let ceiling = terrain.sweep(center, DVec3::Y * tick.tuning.shove.headroom, RADIUS)?;
        let [below, above] = [floor, ceiling].map(|hit| terrain.velocity_of(hit.body, hit.point));
        let closing = (above - below).dot(ceiling.normal);
        (closing > CREEPING && ceiling.on_face() && ceiling.normal.y < -0.7)
            .then(|| ceiling.fraction * tick.tuning.shove.headroom / closing)
    }

    /// The shortest move to where nothing is closing.
    fn way_out(&self, tick: &Tick) -> Option<DVec3> {
        let way = |index: u32| {
            DQuat::from_axis_angle(self.up, TAU * f64::from(index) / f64::from(WAYS)) * self.forward
        };
        let moves = (1..=STEPS).flat_map(|step| {
            (0..WAYS).map(way).chain([self.up]).map(move |way| way * STEP * f64::from(step))
        });
        // The whole sphere would catch on the seams of what it is already pressed into.
        let pressed =
            tick.terrain.nearest(self.center, RADIUS).map(|hit| hit.point.distance(self.center));
        let radius = pressed.unwrap_or(RADIUS) - GRAZING;
        moves
            .filter(|motion| tick.terrain.sweep(self.center, *motion, radius).is_none())
            .find(|motion| self.seconds_to_pinch(self.center + *motion, tick).is_none())
    }
}

fn is_overlapping(center: DVec3, terrain: &Terrain) -> bool {
    terrain.nearest(center, RADIUS - GRAZING).is_some()
}
