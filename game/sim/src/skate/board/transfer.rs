//! An air that is steered to another ramp, or onto a deck. Only its level speed is changed, and it
//! goes into a ramp with the energy that it had.

use super::air::Landing;
use super::ramps::Lip;
use super::{Air, Board, RADIUS, Tick};
use crate::TICK;
use crate::motion::smoothstep;
use glam::{DQuat, DVec3};
use std::f64::consts::TAU;

/// Ramps are looked for in this many directions.
const WAYS: u32 = 16;
/// The sphere's centre passes this far outside a lip, in metres.
const OUTSIDE: f64 = RADIUS + 0.05;
/// It is in place this many seconds early, and there must be this many to get there in.
const EARLY: f64 = 0.04;
const SHORTEST: f64 = 0.18;
/// How far in from the lip a deck is landed on, furthest first, in metres.
const ONTO_DECK: [f64; 3] = [1.8, 1.2, 0.6];

/// A ramp in line is felt for this far under the lip that was left, in metres, as it may be lower.
const BELOW_THE_LIP: [f64; 2] = [0.3, 0.9];
/// A deck with no ground this many metres in from its lip is one to stop on.
const RUN_OUT: f64 = 4.5;

/// What has been crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    /// To a ramp that is back to back with the first, round a corner from it, or in line with it.
    Spine,
    Hip,
    Channel,
    /// From level ground.
    AcidDrop,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Transfer {
    /// Where the sphere's centre is to come down, and the surface there.
    target: DVec3,
    surface: DVec3,
    /// It is not steered until its centre is this high, clear of the lip that it left.
    clear: f64,
    /// For each kilogram.
    energy: f64,
    /// Whether there is only the void beyond where it lands.
    stops: bool,
    /// `None` where it scores nothing: onto a deck, or back into the same ramp.
    pub crossing: Option<Crossing>,
}

impl Board {
    /// Where this air can be steered to, if anywhere.
    pub(super) fn find_transfer(&self, air: &Air, tick: &Tick) -> Option<Transfer> {
        let (terrain, tuning, drift) =
            (tick.terrain, &tick.tuning.transfer, self.velocity.with_y(0.0));
        let own = air.own_lip();
        // One who is just setting down has no air to steer, and would only be given a shove.
        let sinking = DVec3::NEG_Y * (tick.tuning.gravity * TICK - self.velocity.y).max(0.0) * TICK;
        if own.is_none()
            && terrain
                .sweep(self.center, sinking, RADIUS)
                .is_some_and(|hit| self.lands_on(&hit, tick))
        {
            return None;
        }
        let clear = own.map_or(f64::MIN, |(height, _)| height + 0.9 * RADIUS);
        let ahead = own.map_or(
            drift.normalize_or(self.lead().with_y(0.0).normalize_or(DVec3::Z)),
            |(_, outward)| -outward,
        );
        let reach = tuning.reach
            + drift.length() * self.seconds_down_to(self.center.y - 1.0, tick).unwrap_or(0.0);

        let from = self.center
            + DVec3::Y * (self.velocity.y.max(0.0).powi(2) / (2.0 * tick.tuning.gravity));
        let ways = (0..WAYS)
            .map(|way| DQuat::from_rotation_y(TAU * f64::from(way) / f64::from(WAYS)) * ahead);
        let is_behind = |lip: &Lip| (self.center - lip.point).dot(lip.outward) < OUTSIDE + 0.1;
        let beyond = ways
            .filter(|way| way.dot(ahead) > if own.is_some() { -0.1 } else { 0.7 })
            .filter_map(|way| Lip::beyond(terrain, from, way, reach))
            .filter(|lip| {
                is_behind(lip) && lip.outward.dot(ahead) > if own.is_some() { -0.7 } else { 0.5 }
            });
        let in_line = own.zip(drift.try_normalize()).and_then(|((height, outward), way)| {
            let at = |below: f64| {
                Lip::after_a_break(
                    terrain,
                    self.center.with_y(height - below),
                    [way, outward],
                    reach,
                )
            };
            BELOW_THE_LIP.into_iter().find_map(at)
        });
        let steered = beyond.chain(in_line).filter_map(|lip| {
            let seconds = self.seconds_down_to(lip.point.y + RADIUS, tick)?;
            let lip = lip.slid_toward(terrain, self.center + drift * seconds);
            let transfer = Transfer {
                clear,
                crossing: Some(air.crossing_to(lip.outward)),
                ..self.transfer_into(lip, tick)
            };
            let change = self.steering_needed(&transfer, tick)? - drift;
            // It may be slowed by any amount.
            let slowing = (-change.dot(drift.normalize_or_zero())).clamp(0.0, drift.length());
            let added = change + drift.normalize_or_zero() * slowing;
            let (onward, aside) = (added.dot(ahead), added.reject_from_normalized(ahead).length());
            let is_near = onward < tuning.most_onward && aside < tuning.most_aside + 0.3 * slowing;
            is_near.then_some((transfer, onward.abs() + 2.0 * aside + 0.5 * slowing))
        });
        let nearest = steered.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(transfer, _)| transfer);
        nearest.or_else(|| self.onto_the_deck(own?, clear, tick))
    }

    /// Back into the ramp under a coping that the board has popped from.
    pub(super) fn return_from(
        &self,
        coping: DVec3,
        outward: DVec3,
        tick: &Tick,
    ) -> Option<Transfer> {
        let lip = Lip::beyond(tick.terrain, coping + DVec3::Y * RADIUS, outward, 1.0)?;
        Some(self.transfer_into(lip, tick))
    }

    /// One tick of steering. Returns what it is to land on, or `None` once it is there.
    pub(super) fn steer_to(&mut self, transfer: &Transfer, tick: &Tick) -> Option<Landing> {
        let Transfer { target, surface, .. } = *transfer;
        let seconds = self.seconds_down_to(target.y, tick).unwrap_or(0.0);
        if seconds <= TICK {
            if transfer.stops {
                self.velocity = self.velocity.project_onto_normalized(DVec3::Y);
            }
            self.turn_down_the_ramp(transfer, tick);
            return None;
        }
        if self.center.y > transfer.clear || self.velocity.y < 0.0 {
            let (gap, outward) =
                ((target - self.center).with_y(0.0), surface.with_y(0.0).normalize_or_zero());
            let across = outward * gap.dot(outward);
            let wanted = across / (seconds - EARLY).max(2.0 * TICK) + (gap - across) / seconds;
            let level = self
                .velocity
                .with_y(0.0)
                .move_towards(wanted, tick.tuning.transfer.steering * TICK);
            self.velocity = level.with_y(self.velocity.y);
        }
        // It tips over the top, and not round the side or underneath.
        let is_over = self.up.with_y(0.0).dot(surface.with_y(0.0)) > -0.05;
        let left = if is_over {
            self.up.angle_between(surface)
        } else {
            self.up.angle_between(DVec3::Y) + DVec3::Y.angle_between(surface)
        };
        self.tip_toward(if is_over { surface } else { DVec3::Y }, left * TICK / seconds);
        Some(Landing { seconds: seconds + 0.1, surface, body: None })
    }

    fn turn_down_the_ramp(
        &mut self,
        &Transfer { target, surface, energy, .. }: &Transfer,
        tick: &Tick,
    ) {
        let Some(downhill) = DVec3::NEG_Y
            .reject_from_normalized(surface)
            .try_normalize()
            .filter(|_| surface.y < 0.9)
        else {
            return;
        };
        if self.center.distance(target) < 2.0 * RADIUS {
            let across = self.velocity.project_onto_normalized(surface.cross(downhill));
            let speed_squared = 2.0 * (energy - tick.tuning.gravity * self.center.y);
            // Straight down meets a steep ramp sooner, and so at a shallower angle.
            let downhill = DVec3::NEG_Y.lerp(downhill, smoothstep(0.3, 0.9, surface.y)).normalize();
            self.velocity =
                across + downhill * (speed_squared - across.length_squared()).max(1.0).sqrt();
        }
    }

    fn transfer_into(&self, lip: Lip, tick: &Tick) -> Transfer {
        Transfer {
            target: lip.point + lip.outward * OUTSIDE + DVec3::Y * RADIUS,
            surface: lip.surface,
            clear: f64::MIN,
            stops: false,
            energy: self.velocity.length_squared() / 2.0 + tick.tuning.gravity * self.center.y,
            crossing: None,
        }
    }

    fn onto_the_deck(
        &self,
        (height, outward): (f64, DVec3),
        clear: f64,
        tick: &Tick,
    ) -> Option<Transfer> {
        let seconds = self.seconds_down_to(height + RADIUS, tick)?;
        let lip = (self.center + self.velocity * seconds - outward * OUTSIDE).with_y(height);
        ONTO_DECK.into_iter().find_map(|inward| {
            let deck = tick
                .terrain
                .ray(lip - outward * inward + DVec3::Y * 0.5, DVec3::NEG_Y * 1.5)
                .filter(|deck| deck.normal.y > 0.9)?;
            let transfer = Transfer {
                target: deck.point + deck.normal * RADIUS,
                surface: deck.normal,
                clear,
                energy: 0.0,
                stops: tick
                    .terrain
                    .ray(lip - outward * RUN_OUT + DVec3::Y * 0.5, DVec3::NEG_Y * 20.0)
                    .is_none(),
                crossing: None,
            };
            let speed = -self.steering_needed(&transfer, tick)?.dot(outward);
            (speed < 0.6 * tick.tuning.transfer.most_onward).then_some(transfer)
        })
    }

    /// The level velocity that would get there. `None` if there is not the height or the time.
    fn steering_needed(&self, transfer: &Transfer, tick: &Tick) -> Option<DVec3> {
        let (rise, gravity) = (self.velocity.y, tick.tuning.gravity);
        let to_clear = (transfer.clear - self.center.y).max(0.0);
        let waiting = (rise - (rise * rise - 2.0 * gravity * to_clear).sqrt()).max(0.0) / gravity;
        let seconds = self.seconds_down_to(transfer.target.y, tick)? - waiting;
        let has_height = to_clear == 0.0 || rise.max(0.0).powi(2) > 2.0 * gravity * to_clear;
        (has_height && seconds > SHORTEST).then(|| {
            (transfer.target - self.center - self.velocity * waiting).with_y(0.0) / seconds
        })
    }

    /// Until its centre falls to a height. `None` if it never gets that high.
    fn seconds_down_to(&self, height: f64, tick: &Tick) -> Option<f64> {
        let (rise, gravity) = (self.velocity.y, tick.tuning.gravity);
        let squared = rise * rise + 2.0 * gravity * (self.center.y - height);
        (squared > 0.0).then(|| (rise + squared.sqrt()) / gravity)
    }
}
