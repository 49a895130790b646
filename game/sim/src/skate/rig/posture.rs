//! Plays a trick's row: eases into its posture, and turns the deck through a flip.
//!
//! A row is for a rider going nose first. Here it is put in the board's own axes before it is
//! eased, so that nothing jumps when the other end comes to lead.

use super::RestPose;
use super::pop::STRIKE;
use crate::TICK;
use crate::motion::{Spring, hump, smoothstep, through};
use crate::skate::tricks::{Flip, FlipMotion, FootMove, Posture};
use glam::{DQuat, DVec3};
use std::array::from_fn;
use std::f64::consts::{PI, TAU};

/// How many a `Held` has.
const NUMBERS: usize = size_of::<Held>() / size_of::<f64>();
/// In radians or metres a second. A faster turn of the whole rider would throw the hands.
const TOP_RATE: f64 = 11.0;
/// The share of a flip by which the deck has come round, and by which the feet have caught it.
const CAME_ROUND: f64 = 0.88;

/// A posture in the board's axes. Pairs are by side, and angles are about those axes.
#[derive(Clone, Copy, Default)]
pub(super) struct Held {
    pub pivot: DVec3,
    /// The nose's lift, the yaw, and the roll.
    pub turn: DVec3,
    pub shift: DVec3,
    pub hips: DVec3,
    /// The chest's fold toward the toes, its lean toward the nose, and its turn to face that.
    pub chest: DVec3,
    pub hands: [DVec3; 2],
    /// How far each foot moves toward the nose, and from 0 to 1 how far `hands` apply.
    pub steps: [f64; 2],
    pub hand_share: f64,
    /// Where each foot is off the deck, and from 0 to 1 how far it has gone there.
    pub feet_off: [DVec3; 2],
    pub off_shares: [f64; 2],
    pub kick: f64,
    pub turned_over: f64,
    /// The cartwheel, toward the nose.
    pub inverted: f64,
}

pub(super) struct Eased {
    pub now: Held,
    rates: [f64; NUMBERS],
}

/// Turns a row's axes into the board's: toward the toes, up, and toward the end that leads.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    pub axes: DVec3,
    /// The side whose foot is at that end.
    pub leading: usize,
}

/// A flip under way.
#[derive(Clone, Copy)]
pub(super) struct Flipping {
    flip: Flip,
    mirror: Mirror,
    seconds: f64,
    /// From 0 at the flick to 1 at the catch.
    share: f64,
    /// The whole turns made about the long axis. A flip that is doubled goes on from them.
    rolled: f64,
    /// It waits for the tail to strike.
    delay: f64,
}

impl Mirror {
    /// `way` is 1 if the nose leads, and -1 if the tail does.
    pub fn new(rest: &RestPose, way: f64) -> Self {
        let leading = if way > 0.0 { rest.front_side() } else { 1 - rest.front_side() };
        Self { axes: DVec3::new(rest.toe_side(), 1.0, way), leading }
    }

    /// From the leading one first, to left and right.
    pub fn by_side<Part: Copy>(&self, pair: [Part; 2]) -> [Part; 2] {
        [pair[self.leading], pair[1 - self.leading]]
    }
}

impl Held {
    fn numbers(&mut self) -> impl Iterator<Item = &mut f64> {
        let Self {
            pivot,
            turn,
            shift,
            hips,
            chest,
            hands,
            steps,
            hand_share,
            feet_off,
            off_shares,
            kick,
            turned_over,
            inverted,
        } = self;
        let vectors = [turn, pivot, shift, hips, chest].into_iter().chain(hands).chain(feet_off);
        vectors.flat_map(|vector| vector.as_mut()).chain(steps).chain(off_shares).chain([
            hand_share,
            kick,
            turned_over,
            inverted,
        ])
    }
}

impl Default for Eased {
    fn default() -> Self {
        Self {
            now: Held { pivot: Posture::RIDING.pivot, ..Held::default() },
            rates: [0.0; NUMBERS],
        }
    }
}

impl Eased {
    pub fn step(&mut self, to: Posture, mirror: Mirror, is_backside: bool) {
        let DVec3 { x: toes, z: way, .. } = mirror.axes;
        let side = if to.is_sided && is_backside { -1.0 } else { 1.0 };
        let feet_off = mirror.by_side(to.feet_off).map(|foot| foot.map(|foot| foot * mirror.axes));
        for ((now, share), wanted) in
            self.now.feet_off.iter_mut().zip(self.now.off_shares).zip(feet_off)
        {
            *now = wanted.filter(|_| share < 0.01).unwrap_or(*now);
        }
        let hands = to.hands.map(|hands| mirror.by_side(hands).map(|hand| hand * mirror.axes));
        if self.now.hand_share < 0.01 {
            self.now.hands = hands.unwrap_or(self.now.hands);
        }
        let mut target = Held {
            pivot: to.pivot * mirror.axes,
            turn: DVec3::new(to.pitch * way, -to.yaw * side * toes * way, to.roll * toes),
            shift: to.shift * mirror.axes,
            hips: to.hips * mirror.axes,
            chest: to.chest * DVec3::new(1.0, way, way * side),
            hands: hands.unwrap_or(self.now.hands),
            steps: mirror.by_side(to.steps).map(|step| step * way),
            hand_share: f64::from(hands.is_some()),
            feet_off: from_fn(|side| feet_off[side].unwrap_or(self.now.feet_off[side])),
            off_shares: feet_off.map(|foot| f64::from(foot.is_some())),
            kick: to.kick * way,
            turned_over: to.turned_over * toes,
            inverted: to.inverted * way,
        };
        for ((value, velocity), target) in
            self.now.numbers().zip(&mut self.rates).zip(target.numbers())
        {
            let mut spring = Spring { value: *value, velocity: *velocity };
            spring.ease_within(*target, 22.0, TOP_RATE);
            (*value, *velocity) = (spring.value, spring.velocity);
        }
    }
}

impl Flipping {
    /// `since_pop` is in seconds, if there was one.
    pub fn new(flip: Flip, mirror: Mirror, since_pop: Option<f64>) -> Self {
        Self {
            flip,
            mirror,
            seconds: 0.0,
            share: 0.0,
            rolled: 0.0,
            delay: since_pop.map_or(0.0, |since| (STRIKE - since).max(0.0)),
        }
    }

    /// Returns whether there is more to do. One that is landed early spins on under the feet.
    pub fn step(&mut self) -> bool {
        self.seconds += TICK;
        let (seconds, rolls) = (self.flip.seconds(), self.flip.row().motion.turns[0]);
        let share = ((self.seconds - self.delay) / (seconds - self.delay)).clamp(0.0, 1.0);
        // The feet of a flip that has been lengthened go back up, and do not jump there.
        self.share = share.max(self.share - 0.07);
        self.rolled = if rolls.abs() > 1.0 {
            self.rolled
                + (rolls - self.rolled) * TICK
                    / (CAME_ROUND * seconds - self.seconds + TICK).max(TICK)
        } else {
            rolls * self.turned() / TAU
        };
        share < 1.0
    }

    /// Goes on as a flip with more turns.
    pub fn extend_to(&mut self, flip: Flip) {
        self.flip = flip;
    }

    /// Whether it leaves the board end for end.
    pub fn reverses(&self) -> bool {
        self.flip.row().motion.turns[1].fract() != 0.0
    }

    /// From 0 at the flick to 1 at the catch.
    pub fn share(&self) -> f64 {
        self.share
    }

    /// The deck's turn, in the board's axes.
    pub fn turn(&self) -> DQuat {
        let (FlipMotion { turns: [_, yaw, pitch], rear, .. }, axes) =
            (self.flip.row().motion, self.mirror.axes);
        let turned = self.turned();
        DQuat::from_rotation_y(yaw * turned * axes.x * axes.z)
            * DQuat::from_rotation_x(-(pitch * turned + rear * hump(turned / TAU)) * axes.z)
            * DQuat::from_rotation_z(TAU * self.rolled * axes.x)
    }

    /// How far the deck is below where it would be under the feet, in metres.
    pub fn drop(&self) -> f64 {
        let [roll, _, pitch] = self.flip.row().motion.turns;
        let room = 0.04 + 0.09 * roll.abs().min(1.0) + 0.05 * pitch;
        room * through(self.share(), &[(0.0, 0.0), (0.25, 1.0), (0.62, 1.0), (0.97, 0.0)])
    }

    /// Each foot's move off the deck, and how far its toes point down.
    pub fn feet(&self) -> [(DVec3, f64); 2] {
        let (FlipMotion { feet, turns, .. }, share) = (self.flip.row().motion, self.share());
        // In an impossible the foot that popped goes round with the deck, on its grip.
        let wrap = DQuat::from_rotation_x(-self.turned()) * DVec3::Y * 0.08 * turns[2];
        self.mirror.by_side(from_fn(|foot| {
            let FootMove { reach, when, toes } = feet[foot];
            let out = through(share, &[(0.0, 0.0), (when, 1.0), (when + 0.15, 1.0), (0.95, 0.0)]);
            // It stays high until the deck has come round, and then stamps it.
            let high = through(share, &[(0.0, 0.0), (0.3, 1.0), (0.75, 1.0), (1.0, 0.0)]);
            let moved = DVec3::from(reach) * DVec3::new(out, high, out) + wrap * out * foot as f64;
            (moved * self.mirror.axes, toes * out)
        }))
    }

    /// In radians for each whole turn. It is flicked into a steady spin, and stopped by the catch.
    fn turned(&self) -> f64 {
        let share = (self.share() / CAME_ROUND).min(1.0);
        TAU * share.midpoint(smoothstep(0.0, 1.0, share)) * smoothstep(-0.05, 0.15, share)
    }
}

/// The deck's turn after an odd number of shove-its.
pub(super) fn end_for_end(is_reversed: bool) -> DQuat {
    DQuat::from_rotation_y(PI * f64::from(is_reversed))
}
