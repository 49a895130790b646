//! The frog's body: running, jumping, being pulled and bouncing.

use super::solids::Solids;
use super::{Bounds, Event, FrogTuning, GrappleTuning, Input};
use crate::TICK;
use glam::DVec2;

/// The collision box, in pixels.
pub const FROG_SIZE: DVec2 = DVec2::new(12.0, 11.0);
/// The axes are swept in turn, so a move is cut into steps this short to keep to its line.
const LONGEST_STEP: f64 = 3.0;
/// A corner clipped by no more pixels than this is slipped round.
const CORNER_SLIP: u8 = 4;
/// The share of gravity that acts under a full pull, so that a level shot does not sag.
const PULLED_GRAVITY: f64 = 0.55;
/// In 1/s: how fast motion dies when dangling from a hold, and across the pull when far from it.
const HANG_DAMPING: f64 = 9.0;
const SWING_DAMPING: f64 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Footing {
    Ground,
    Falling {
        ticks_off_ledge: u32,
    },
    /// Rising with the button still held.
    Jumping,
    /// Thrown by the tongue or a bounce. Only steering against it takes its speed away.
    Flung,
}

#[derive(Clone, Debug)]
pub struct Frog {
    /// The bottom left corner of the collision box.
    pub position: DVec2,
    pub velocity: DVec2,
    pub footing: Footing,
    /// Ticks for which a press of jump is still waiting.
    jump_wanted: u32,
}

/// The tongue's hold on the frog.
#[derive(Clone, Copy)]
pub(super) struct Pull {
    /// From the mouth to the hold.
    pub offset: DVec2,
    /// From 0 as the tongue leaves the mouth to 1 when it lands.
    pub strength: f64,
}

impl Frog {
    pub(super) fn at(position: DVec2) -> Self {
        let footing = Footing::Falling { ticks_off_ledge: u32::MAX };
        Self { position, velocity: DVec2::ZERO, footing, jump_wanted: 0 }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::sized(self.position, FROG_SIZE)
    }

    /// Returns whether it jumped. A frog that is `hanging` by its tongue can jump off it.
    pub(super) fn jump(
        &mut self,
        pressed: bool,
        held: bool,
        hanging: bool,
        tuning: &FrogTuning,
    ) -> bool {
        self.jump_wanted =
            if pressed { tuning.buffer_ticks + 1 } else { self.jump_wanted.saturating_sub(1) };
        let footed = match self.footing {
            Footing::Ground => true,
            Footing::Falling { ticks_off_ledge } => ticks_off_ledge < tuning.coyote_ticks,
            Footing::Jumping | Footing::Flung => false,
        };
        let jumps = self.jump_wanted > 0 && (footed || (hanging && pressed));
        if jumps {
            self.velocity.y =
                self.velocity.y.max((2.0 * tuning.gravity * tuning.jump_height).sqrt());
            self.footing = if hanging { Footing::Flung } else { Footing::Jumping };
            self.jump_wanted = 0;
        }
        if self.footing == Footing::Jumping && (!held || self.velocity.y <= 0.0) {
            self.velocity.y = self.velocity.y.min(self.velocity.y * tuning.short_jump);
            self.footing = Footing::Falling { ticks_off_ledge: u32::MAX };
        }
        jumps
    }

    pub(super) fn steer(&mut self, input: &Input, tuning: &FrogTuning) {
        let wanted = input.run * tuning.run_speed;
        let keeps_speed = self.footing == Footing::Flung
            && (input.run == 0.0 || (self.velocity.x - wanted) * wanted > 0.0);
        if !keeps_speed {
            let grounded = self.footing == Footing::Ground;
            let change =
                TICK * if grounded { tuning.ground_acceleration } else { tuning.air_acceleration };
            self.velocity.x += (wanted - self.velocity.x).clamp(-change, change);
        }
    }

    pub(super) fn pull(&mut self, Pull { offset, strength }: Pull, tuning: &GrappleTuning) {
        let (way, stretch) =
            (offset.normalize_or_zero(), (offset.length() / tuning.hang_length).min(1.0));
        let room = (tuning.pull_speed - self.velocity.dot(way)).max(0.0);
        self.velocity += way * (tuning.pull * strength * stretch * TICK).min(room);
        let swing = self.velocity.reject_from_normalized(way);
        self.velocity -= swing * SWING_DAMPING * TICK;
        if stretch < 1.0 {
            self.velocity *= 1.0 - HANG_DAMPING * strength * TICK;
        }
        self.footing = Footing::Flung;
    }

    /// Falls and moves. `pulled` is the pull's strength. Returns whether spikes were touched.
    pub(super) fn travel(
        &mut self,
        pulled: f64,
        solids: Solids,
        tuning: &FrogTuning,
        events: &mut Vec<Event>,
    ) -> bool {
        let gravity = tuning.gravity * (1.0 - pulled * (1.0 - PULLED_GRAVITY));
        let gained = (gravity * TICK).min((self.velocity.y + tuning.fall_speed).max(0.0));
        // Half before and half after makes a jump exactly as high as it is tuned.
        let mut motion = (self.velocity - DVec2::Y * gained / 2.0) * TICK;
        self.velocity.y -= gained;
        let was_grounded = self.footing == Footing::Ground;
        self.footing = match self.footing {
            Footing::Ground => Footing::Falling { ticks_off_ledge: 0 },
            Footing::Falling { ticks_off_ledge } => {
                Footing::Falling { ticks_off_ledge: ticks_off_ledge.saturating_add(1) }
            }
            other => other,
        };

        let steps = (motion.abs().max_element() / LONGEST_STEP).ceil().max(1.0);
        motion /= steps;
        for _ in 0..steps as u32 {
            for axis in [0, 1] {
                if motion[axis] != 0.0 && !self.advance(axis, motion[axis], solids) {
                    self.hit(axis, motion[axis], was_grounded || pulled > 0.0, tuning, events);
                    motion[axis] = 0.0;
                }
            }
            if solids.grid.has_spikes(&self.bounds()) {
                return true;
            }
        }
        false
    }

    /// Returns whether it went the whole way.
    fn advance(&mut self, axis: usize, distance: f64, solids: Solids) -> bool {
        let free = |position| solids.sweep(&Bounds::sized(position, FROG_SIZE), axis, distance);
        if free(self.position) != distance {
            // Up over a ledge's lip, or to either side of a ceiling's corner. Never off a floor's.
            let ways: &[DVec2] = match axis {
                0 => &[DVec2::Y],
                _ if distance > 0.0 => &[DVec2::X, DVec2::NEG_X],
                _ => &[],
            };
            let slipped = (1..=CORNER_SLIP)
                .flat_map(|pixels| ways.iter().map(move |way| way * f64::from(pixels)))
                .map(|slip| self.position + slip)
                .find(|place| {
                    solids.is_clear(&Bounds::sized(*place, FROG_SIZE)) && free(*place) == distance
                });
            self.position = slipped.unwrap_or(self.position);
        }
        let moved = free(self.position);
        self.position[axis] += moved;
        moved == distance
    }

    /// `resting` is true where meeting the floor is no landing.
    fn hit(
        &mut self,
        axis: usize,
        motion: f64,
        resting: bool,
        tuning: &FrogTuning,
        events: &mut Vec<Event>,
    ) {
        let (speed, normal) = (self.velocity[axis].abs(), DVec2::AXES[axis] * -motion.signum());
        let pos = self.bounds().center() - normal * FROG_SIZE / 2.0;
        if speed > tuning.bounce_speed {
            self.velocity[axis] *= -tuning.bounciness;
            self.footing = Footing::Flung;
            return events.push(Event::Bounce { pos, normal, speed });
        }
        self.velocity[axis] = 0.0;
        if normal.y > 0.0 {
            self.footing = Footing::Ground;
            events.extend((!resting).then_some(Event::Land { pos, speed }));
        }
    }
}
