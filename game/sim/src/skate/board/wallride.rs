//! Riding along a wall, and planting on one.

use super::{Air, Board, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::angle_about;
use crate::motion::cosine;
use crate::skate::Event;
use crate::terrain::{BodyId, Terrain};
use glam::{DQuat, DVec3};

/// The height of the normal of the least upright wall.
const UPRIGHT: f64 = 0.3;
/// A wall goes on for this far above the sphere's centre, and this far ahead for a ride, in metres.
const TALL: f64 = 0.55;
const LONG: f64 = 0.8;
/// The wheels are this many metres off the ground before a ride begins.
const LOWEST_RIDE: f64 = 0.2;
/// It is followed this far round a bend, in metres, and through this cosine of a turn, in a tick.
const CLING: f64 = 0.25;
const SHARPEST_BEND: f64 = 0.8;
/// The board leaves it this many seconds before the floor, to be upright in time, at this many m/s.
const DISMOUNT: f64 = 0.2;
const PUSH_OFF: f64 = 0.7;
/// In rad/s.
const TURN_RATE: f64 = 13.0;

#[derive(Clone, Copy, Debug)]
pub struct OnWall {
    pub(in crate::skate) normal: DVec3,
    pub(super) body: Option<BodyId>,
    seconds: f64,
    /// In a plant, the speed at which it came in.
    plant: Option<f64>,
}

impl OnWall {
    pub fn is_plant(&self) -> bool {
        self.plant.is_some()
    }
}

impl Board {
    /// The wall to take to, if one is asked for and in reach.
    pub(super) fn catch_wall(&self, air: &Air, tick: &Tick) -> Option<OnWall> {
        let (input, terrain, tuning) = (tick.input, tick.terrain, &tick.tuning.wall);
        if !(input.wallride || input.wallplant) || air.is_guided() || self.up.y < 0.5 {
            return None;
        }
        let wall = terrain.nearest(self.center, RADIUS + 0.05 + self.velocity.length() * TICK)?;
        let (normal, velocity) = (wall.normal, self.velocity_over(wall.body, terrain).with_y(0.0));
        let is_there = |offset: DVec3| goes_on(terrain, wall.point + offset, normal);
        let is_too_soon = air
            .off_wall
            .is_some_and(|last| last.dot(normal) > 0.5 && air.seconds() < tuning.rest_time);
        if normal.y.abs() > UPRIGHT || !wall.on_face() || is_too_soon || !is_there(DVec3::Y * TALL)
        {
            return None;
        }
        let (along, closing) = (velocity.reject_from_normalized(normal), -velocity.dot(normal));
        let is_slanting = along.length() > cosine(tuning.widest_approach) * velocity.length();
        let is_above = |height: f64| is_above_ground(terrain, self.center, height);
        let can_ride = is_slanting
            && along.length() > tuning.slowest
            && closing > -0.5
            && is_there(along.normalize() * LONG)
            && is_above(LOWEST_RIDE);
        let can_plant = !is_slanting && closing > tuning.slowest && is_above(tuning.lowest_plant);
        let plant = (input.wallplant && can_plant).then_some(closing);
        (plant.is_some() || (input.wallride && can_ride)).then_some(OnWall {
            normal,
            body: wall.body,
            seconds: 0.0,
            plant,
        })
    }

    pub(super) fn begin_wall(&mut self, wall: OnWall, tick: &mut Tick) {
        tick.events.push(Event::Wall);
        self.change_carrier(wall.body, tick.terrain);
        // As on an edge, half of the speed into it is turned along it.
        let level = self.velocity.with_y(0.0);
        let along = level.reject_from_normalized(wall.normal);
        let rise = DVec3::Y.reject_from_normalized(wall.normal)
            * self.velocity.y.max(tick.tuning.wall.lift);
        self.velocity = along.normalize_or_zero() * along.length().midpoint(level.length()) + rise;
        self.fakie = self.forward.dot(if wall.is_plant() { -wall.normal } else { along }) < 0.0;
        self.ride_wall(wall, tick);
    }

    pub(super) fn ride_wall(&mut self, mut wall: OnWall, tick: &Tick) {
        wall.seconds += TICK;
        if let Some(closing) = wall.plant {
            return self.hold_plant(wall, closing, tick);
        }
        let fall = DVec3::NEG_Y.reject_from_normalized(wall.normal)
            * tick.tuning.gravity
            * tick.tuning.wall.gravity
            * TICK;
        self.mind_the_body(tick.terrain);
        let walls = self.glide(tick.terrain, (self.velocity + fall / 2.0) * TICK);
        let free = self.velocity + fall;
        self.velocity = walls.clip(free);
        self.slam = self.slam.max((free - self.velocity).with_y(0.0).length());

        let reach =
            -wall.normal * (CLING + self.velocity.length() * TICK * f64::from(wall.seconds < 0.1));
        let under = tick.terrain.sweep(self.center, reach, RADIUS).filter(|under| {
            under.normal.y.abs() < UPRIGHT
                && under.normal.dot(wall.normal) > SHARPEST_BEND
                && under.normal.dot(under.surface) > 0.98
        });
        let ahead = DVec3::Y * (self.velocity.y * DISMOUNT - 0.1);
        let is_low = self.velocity.y < 0.0
            && tick
                .terrain
                .sweep(self.center, ahead, 0.9 * RADIUS)
                .is_some_and(|floor| floor.normal.y > UPRIGHT);
        let is_slow = self.velocity.with_y(0.0).length() < 0.5 * tick.tuning.wall.slowest;
        let Some(under) = under.filter(|_| !is_low && !is_slow) else {
            self.velocity += wall.normal * PUSH_OFF;
            self.state = State::Air(Air::off_wall(wall.normal));
            return;
        };
        self.center +=
            (reach * under.fraction).clamp_length_max(tick.tuning.grind.draw_speed * TICK);
        let speed = self.velocity.length();
        self.velocity = (DQuat::from_rotation_arc(wall.normal, under.normal) * self.velocity)
            .reject_from_normalized(under.normal)
            .normalize_or_zero()
            * speed;
        self.tip_toward(under.normal, TURN_RATE * TICK);
        self.turn_lead_toward(self.velocity);
        self.state = State::Wall(OnWall { normal: under.normal, body: under.body, ..wall });
    }

    fn hold_plant(&mut self, wall: OnWall, closing: f64, tick: &Tick) {
        let tuning = &tick.tuning.wall;
        self.advance(tick.terrain, -wall.normal * closing * TICK * f64::from(wall.seconds < 0.05));
        self.turn_lead_toward(-wall.normal);
        (self.velocity, self.state, self.ollie) =
            (DVec3::ZERO, State::Wall(wall), Default::default());
        if wall.seconds >= tuning.plant_time {
            let rise = (2.0 * tick.tuning.gravity * tick.tuning.tap_height).sqrt();
            self.velocity = wall.normal * (tuning.plant_rebound * closing).max(tuning.hop_speed)
                + DVec3::Y * rise;
            self.state = State::Air(Air::off_wall(wall.normal));
        }
    }

    fn turn_lead_toward(&mut self, way: DVec3) {
        self.yaw(angle_about(self.up, self.lead(), way).clamp(-TURN_RATE * TICK, TURN_RATE * TICK));
    }
}

/// Whether a board that flies along a face could take to it here, going one way or the other.
pub(in crate::skate) fn is_wall_to_ride(terrain: &Terrain, point: DVec3, normal: DVec3) -> bool {
    let is_there = |offset: DVec3| goes_on(terrain, point + offset, normal);
    let along = DVec3::Y.cross(normal).normalize_or_zero() * LONG;
    normal.y.abs() <= UPRIGHT
        && is_there(DVec3::Y * TALL)
        && (is_there(along) || is_there(-along))
        && is_above_ground(terrain, point + normal * RADIUS, LOWEST_RIDE)
}

fn goes_on(terrain: &Terrain, place: DVec3, normal: DVec3) -> bool {
    terrain.ray(place + normal * RADIUS, -normal * 2.0 * RADIUS).is_some()
}

fn is_above_ground(terrain: &Terrain, center: DVec3, height: f64) -> bool {
    terrain.ray(center, DVec3::NEG_Y * (RADIUS + height)).is_none()
}
