//! Turrets and their bullets. They take no notice of the player, so a pattern can be learnt.

use super::{Layout, TURRET_RADIUS, part};
use glam::DVec2;

pub const BULLET_RADIUS: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turret {
    pub position: DVec2,
    /// The middle of its next volley, in radians anticlockwise from +X.
    pub aim: f64,
    pub pattern: part::Turret,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub position: DVec2,
    pub velocity: DVec2,
}

impl Turret {
    /// The direction of each bullet of the next volley.
    pub fn barrels(&self) -> impl Iterator<Item = DVec2> {
        let (middle, spread) = (
            f64::from(self.pattern.bullets.saturating_sub(1)) / 2.0,
            self.pattern.spread.to_radians(),
        );
        (0..self.pattern.bullets)
            .map(move |barrel| DVec2::from_angle(self.aim + (f64::from(barrel) - middle) * spread))
    }

    /// How long until it fires, seen from `tick` of an attempt.
    pub fn ticks_to_fire(&self, tick: u64) -> u64 {
        let (delay, period) =
            (u64::from(self.pattern.delay), u64::from(self.pattern.period.max(1)));
        tick.checked_sub(delay)
            .map_or_else(|| delay - tick, |since| (period - since % period) % period)
    }
}

pub(super) fn fire(turrets: &mut [Turret], bullets: &mut Vec<Bullet>, layout: &Layout, tick: u64) {
    bullets.retain_mut(|bullet| {
        let from = bullet.position;
        bullet.position += bullet.velocity;
        // Looking at the middle of the step too keeps fast bullets from crossing thin walls.
        let reach = bullet.velocity.length() / 4.0;
        [0.25, 0.75].iter().all(|share| layout.is_clear(from.lerp(bullet.position, *share), reach))
    });
    for turret in turrets.iter_mut().filter(|turret| turret.ticks_to_fire(tick) == 0) {
        bullets.extend(turret.barrels().map(|way| Bullet {
            position: turret.position + way * TURRET_RADIUS,
            velocity: way * turret.pattern.bullet_speed,
        }));
        turret.aim += turret.pattern.spin.to_radians();
    }
}
