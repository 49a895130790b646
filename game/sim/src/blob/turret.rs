//! Turrets and their bullets. They take no notice of the player, so a pattern can be learnt.

use super::{Layout, TURRET_RADIUS, part};
use glam::DVec2;

pub const BULLET_RADIUS: f64 = 5.0;
/// In flight at once. A turret holds back a volley that would make more.
#[doc(hidden)]
pub const MOST_BULLETS: usize = 2000;
/// How much of an attempt is tried, to see whether a room reaches that.
const TRIAL_TICKS: u64 = 3600;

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

impl Layout {
    /// Whether its turrets, left alone, would have to hold back.
    #[doc(hidden)]
    pub fn has_too_many_bullets(&self) -> bool {
        let in_flight = |Turret { pattern, .. }: &Turret| {
            let volleys =
                self.size.length() / pattern.bullet_speed / f64::from(pattern.period.max(1));
            f64::from(pattern.bullets) * volleys.ceil()
        };
        let (mut turrets, mut bullets) = (self.turrets.clone(), Vec::new());
        self.turrets.iter().map(in_flight).sum::<f64>() > MOST_BULLETS as f64
            && (0..TRIAL_TICKS).any(|tick| !fire(&mut turrets, &mut bullets, self, tick))
    }
}

/// Returns whether every volley that was due had room.
pub(super) fn fire(
    turrets: &mut [Turret],
    bullets: &mut Vec<Bullet>,
    layout: &Layout,
    tick: u64,
) -> bool {
    bullets.retain_mut(|bullet| {
        let from = bullet.position;
        bullet.position += bullet.velocity;
        // Looking at the middle of the step too keeps fast bullets from crossing thin walls.
        let reach = bullet.velocity.length() / 4.0;
        [0.25, 0.75].iter().all(|share| layout.is_clear(from.lerp(bullet.position, *share), reach))
    });
    let mut had_room = true;
    for turret in turrets.iter_mut().filter(|turret| turret.ticks_to_fire(tick) == 0) {
        let has_room = bullets.len() + turret.pattern.bullets as usize <= MOST_BULLETS;
        bullets.extend(turret.barrels().take_while(|_| has_room).map(|way| Bullet {
            position: turret.position + way * TURRET_RADIUS,
            velocity: way * turret.pattern.bullet_speed,
        }));
        turret.aim += turret.pattern.spin.to_radians();
        had_room &= has_room;
    }
    had_room
}
