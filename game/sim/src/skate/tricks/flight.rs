//! The tricks of one air. They are scored when it ends, because its spin multiplies them all.

use super::requests::Requests;
use super::worth::{Done, Setting, Side};
use super::{Stance, Trick, Verdict};
use crate::TICK;
use crate::skate::board::{Air, Board, Crossing, RADIUS};
use crate::terrain::Terrain;

use fyrox_core::arrayvec::ArrayVec;
use glam::DVec3;
use std::f64::consts::PI;

/// Seconds that a grab lasts however short the press, so that the hand gets there.
const SHORTEST_GRAB: f64 = 0.2;
/// A flip this far round is caught, with a wobble.
const NEARLY_CAUGHT: f64 = 0.72;
/// Ground within this many metres of the take-off's height, and with a normal this high, is bare floor.
const SAME_HEIGHT: f64 = 0.2;
const LEVEL: f64 = 0.97;
/// Seconds for which the way of taking off shows in the pose.
const TAKE_OFF_TIME: f64 = 0.14;

#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub take_off: DVec3,
    pub stance: Stance,
    pub spun: f64,
    /// The flip or grab under way, and for how many seconds.
    pub doing: Option<(Trick, f64)>,
    done: ArrayVec<(Trick, f64), 6>,
    /// How it left the ground or a wall, if that is a trick.
    pub opening: Option<Trick>,
    crossing: Option<Crossing>,
    is_transferring: bool,
    /// The sign of a frontside spin.
    frontside: f64,
    seconds: f64,
    /// The speed at take-off, the greatest height, and the place now.
    speed: f64,
    top: f64,
    place: DVec3,
    is_over_bare_floor: bool,
}

impl Flight {
    pub fn new(board: &Board, stance: Stance, opening: Option<Trick>, frontside: f64) -> Self {
        let (place, speed) = (board.position(), board.velocity());
        let is_level = board.up().y > LEVEL;
        Self {
            take_off: place,
            spun: 0.0,
            doing: None,
            done: ArrayVec::new(),
            crossing: None,
            is_transferring: false,
            seconds: 0.0,
            speed: if is_level { speed.with_y(0.0) } else { speed }.length(),
            top: place.y,
            is_over_bare_floor: is_level,
            stance,
            opening,
            frontside,
            place,
        }
    }

    /// Notes what the board is over. It is also called as it lands.
    pub fn survey(&mut self, board: &Board, terrain: &Terrain) {
        (self.place, self.top) = (board.position(), self.top.max(board.position().y));
        let is_floor = || {
            let down = self.take_off.y - SAME_HEIGHT - board.center().y;
            let below = terrain.sweep(board.center(), DVec3::Y * down.min(0.0), 0.5 * RADIUS);
            below.is_some_and(|below| {
                below.normal.y > LEVEL && (below.point.y - self.take_off.y).abs() < SAME_HEIGHT
            })
        };
        self.is_over_bare_floor = self.is_over_bare_floor && is_floor();
    }

    /// It began or ends on an edge or a wall.
    pub fn touch_feature(&mut self) {
        self.is_over_bare_floor = false;
    }

    /// The trick to pose for, when no flip or grab is under way.
    pub fn showing(&self) -> Option<Trick> {
        let opening = self.opening.filter(|_| self.seconds < TAKE_OFF_TIME);
        opening.or(self.crossing.filter(|_| self.is_transferring).map(Trick::Transfer))
    }

    pub fn step(&mut self, air: &Air, requests: &mut Requests, grab_held: bool) {
        (self.spun, self.seconds) = (air.spun(), self.seconds + TICK);
        (self.crossing, self.is_transferring) = (air.crossing(), air.is_transferring());
        if let Some((Trick::Flip(flip), _)) = &mut self.doing
            && let Some(longer) = flip.once_more().filter(|_| requests.is_flip_repeated)
        {
            *flip = longer;
            requests.flip.take();
        }

        if let Some((trick, seconds)) = &mut self.doing {
            *seconds += TICK;
            let is_over = match trick {
                Trick::Flip(flip) => *seconds >= flip.seconds(),
                _ => *seconds >= SHORTEST_GRAB && !grab_held,
            };
            if is_over {
                self.finish();
            }
        }
        if self.doing.is_none() && !self.done.is_full() {
            let has_time = air.seconds_to_land().is_none_or(|left| left > SHORTEST_GRAB);
            let grab = |requests: &mut Requests| {
                has_time.then(|| requests.grab.take()).flatten().map(Trick::Grab)
            };
            self.doing = requests
                .flip
                .take()
                .map(Trick::Flip)
                .or_else(|| grab(requests))
                .map(|trick| (trick, 0.0));
        }
    }

    /// How a landing would go now, as far as the tricks decide it.
    pub fn readiness(&self, grab_held: bool) -> Verdict {
        match self.doing {
            None => Verdict::Clean,
            Some((Trick::Flip(flip), seconds)) if seconds > NEARLY_CAUGHT * flip.seconds() => {
                Verdict::Wobble
            }
            Some((Trick::Grab(_), _)) if !grab_held => Verdict::Wobble,
            Some(_) => Verdict::Bail,
        }
    }

    pub fn half_turns(&self) -> u32 {
        (self.spun.abs() / PI).round() as u32
    }

    /// Everything so far, the trick under way included.
    pub fn tricks(&self) -> impl Iterator<Item = Done> + Clone {
        let (stance, half_turns) = (self.stance, self.half_turns());
        let setting = if self.is_over_bare_floor {
            Setting::BareFloor(self.speed)
        } else {
            let (height, distance) = (
                self.top - self.take_off.y.min(self.place.y),
                (self.place - self.take_off).with_y(0.0).length(),
            );
            Setting::Air { speed: self.speed, height, distance }
        };
        let own = self.done.iter().copied().chain(self.doing);
        // A nollie is part of the name of the flip that it starts.
        let is_from_nollie = self.opening == Some(Trick::Nollie)
            && matches!(own.clone().next(), Some((Trick::Flip(_), _)));
        let is_bare_spin = half_turns > 0 && own.clone().next().is_none();
        let side = (half_turns > 0).then(|| Side::of(self.spun * self.frontside > 0.0));
        let spun = own.chain(is_bare_spin.then_some((Trick::Spin, 0.0))).enumerate().map(
            move |(index, (trick, seconds))| Done {
                trick,
                stance,
                seconds,
                half_turns,
                side,
                is_from_nollie: is_from_nollie && index == 0,
                setting,
            },
        );
        let plain = move |trick| Done::new(trick, Stance::Regular, setting);
        let crossed = self.crossing.filter(|_| !self.is_transferring).map(Trick::Transfer);
        self.opening
            .filter(|_| !is_from_nollie)
            .map(plain)
            .into_iter()
            .chain(spun)
            .chain(crossed.map(plain))
    }

    fn finish(&mut self) {
        self.done.extend(self.doing.take());
    }
}
