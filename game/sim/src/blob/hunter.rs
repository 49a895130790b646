//! Hunters. Walls only slow them, so the body has nowhere to hide.

use super::{GhostTuning, Layout, device};
use glam::DVec2;

pub const HUNTER_RADIUS: f64 = 13.0;
/// The share of its speed that it has in a wall.
const WADING: f64 = 0.5;
/// In pixels: they keep this far apart, so that a pack spreads out.
const ELBOW_ROOM: f64 = 44.0;
/// In pixels a tick, as the ghost's touch throws it back.
const RECOIL: f64 = 5.0;
/// The share of its speed that a sleeping one keeps each tick.
const DRIFT: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hunter {
    /// Its place among the room's devices.
    pub device: usize,
    pub position: DVec2,
    pub velocity: DVec2,
    /// Ticks until it wakes. Until then it is harmless.
    pub sleep: u32,
    settings: device::Hunter,
}

impl Hunter {
    pub(super) fn new(device: usize, settings: device::Hunter, position: DVec2) -> Self {
        Self { device, position, velocity: DVec2::ZERO, sleep: settings.delay, settings }
    }

    /// Returns whether the ghost has stunned it.
    pub(super) fn meet(&mut self, ghost: DVec2, body: DVec2, tuning: &GhostTuning) -> bool {
        let is_stunned = self.sleep == 0
            && self.settings.stun_ticks > 0
            && ghost.distance(self.position) < tuning.radius + HUNTER_RADIUS;
        if is_stunned {
            (self.sleep, self.velocity) =
                (self.settings.stun_ticks, (self.position - body).normalize_or_zero() * RECOIL);
        }
        is_stunned
    }
}

pub(super) fn chase(hunters: &mut [Hunter], body: DVec2, arena: &Layout) {
    for index in 0..hunters.len() {
        let Hunter { position, settings, sleep, .. } = hunters[index];
        let shove = |other: &Hunter| {
            let apart = position - other.position;
            apart.normalize_or_zero() * (1.0 - apart.length() / ELBOW_ROOM).max(0.0)
        };
        let way = ((body - position).normalize_or_zero()
            + 3.0 * hunters.iter().map(shove).sum::<DVec2>())
        .clamp_length_max(1.0);
        let hunter = &mut hunters[index];
        hunter.sleep = sleep.saturating_sub(1);
        hunter.velocity = if sleep > 0 {
            hunter.velocity * DRIFT
        } else {
            hunter.velocity.lerp(way * settings.speed, settings.agility)
        };
        let pace = if arena.is_clear(position, 0.0) { 1.0 } else { WADING };
        hunter.position = (position + hunter.velocity * pace).clamp(DVec2::ZERO, arena.size);
    }
}
