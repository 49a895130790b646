//! A falling rider: every joint a Verlet particle that collides with the terrain. Muscles draw the
//! hands out to meet the ground, curl the body while it rolls, and stir it where it lies.

use crate::TICK;
use crate::motion::smoothstep;
use crate::motion::verlet::{Particle, Stick, relax};
use crate::skate::rig::rest::chest_axes;
use crate::skate::rig::room::HEAD_RADIUS;
use crate::skate::rig::room::overlap;
use crate::skate::rig::{Cue, Frame, Limb, Pose, RestPose};
use crate::terrain::Terrain;
use fyrox_core::arrayvec::ArrayVec;
use glam::{DQuat, DVec3};

/// In the order of `Pose::joints`.
const PELVIS: usize = 0;
const HEAD: usize = 1;
const LIMBS: [[usize; 3]; 4] = [[2, 3, 4], [5, 6, 7], [8, 9, 10], [11, 12, 13]];
/// In metres.
const RADII: [f64; 14] =
    [0.13, 0.16, 0.09, 0.07, 0.08, 0.09, 0.07, 0.08, 0.12, 0.06, 0.06, 0.12, 0.06, 0.06];
/// The pelvis stays this near the place where the rider will get up, in metres: in the fall, and at rest.
const TETHER: [f64; 2] = [0.8, 0.3];
/// The share of its slide that a joint on the ground loses in a tick.
const FRICTION: f64 = 0.12;
/// The speed with which the upper body is thrown on and over, in m/s.
const TOPPLE: f64 = 2.6;
/// The radius on which a curled body rolls, in metres, and its top rate in rad/s.
const ROLLING_RADIUS: f64 = 0.2;
const TOP_ROLL: f64 = 13.0;
/// How fast it turns across its path, in rad/s.
const SWING_ACROSS: f64 = 8.0;
/// The share of the way to where its muscle wants it that a joint is drawn in a tick.
const MUSCLE: f64 = 0.22;

pub(super) struct Ragdoll {
    particles: [Particle; 14],
    sticks: ArrayVec<Stick, 32>,
    /// The way that the hands go out.
    fall: DVec3,
    /// From 0 to 1, each eased: how far the hands are out, and the body is curled.
    bracing: f64,
    curled: f64,
}

impl Ragdoll {
    pub fn new(rest: &RestPose) -> Self {
        let places = Pose::at_rest(rest).joints();
        let length = |[a, b]: [usize; 2]| places[a].distance(places[b]);
        let trunk = [PELVIS, LIMBS[0][0], LIMBS[1][0], LIMBS[2][0], LIMBS[3][0]];
        let braces =
            (0..5).flat_map(|first| (0..first).map(move |second| [trunk[first], trunk[second]]));
        let neck = [PELVIS, LIMBS[2][0], LIMBS[3][0]].map(|other| [HEAD, other]);
        let bones = LIMBS.into_iter().flat_map(|[root, joint, end]| [[root, joint], [joint, end]]);
        let rigid =
            braces.chain(neck).chain(bones).map(|ends| Stick::rigid(ends, length(ends), 0.5));
        // Limbs neither fold flat nor lock straight, and the legs keep apart.
        let bent = LIMBS.map(|[root, _, end]| ([root, end], 0.45, 1.05));
        let spread = [1, 2].map(|part| ([LIMBS[0][part], LIMBS[1][part]], 0.5, 3.0));
        let apart = bent.into_iter().chain(spread).map(|(ends, least, most)| Stick {
            ends,
            shortest: least * length(ends),
            longest: most * length(ends),
            give: 0.5,
        });
        Self {
            particles: places.map(|place| Particle::moving(place, DVec3::ZERO)),
            sticks: rigid.chain(apart).collect(),
            fall: DVec3::Z,
            bracing: 0.0,
            curled: 0.0,
        }
    }

    /// Lets go of a pose that was moving at `velocity`, and tips it toward `aside`.
    pub fn drop_from(&mut self, pose: &Pose, velocity: DVec3, aside: DVec3, cue: &Cue) {
        let (board, center) = (cue.board, cue.board.center());
        // A wall throws the rider back the way that it came.
        let is_stopped = board.velocity().length() < 0.4 * velocity.with_y(0.0).length();
        let onward =
            velocity.with_y(0.0).clamp_length_max(3.0) / 3.0 * if is_stopped { -1.0 } else { 1.0 };
        self.fall = (onward + aside * 0.55).normalize_or(board.lead());
        for ((particle, place), radius) in
            self.particles.iter_mut().zip(pose.joints()).zip(radii(cue))
        {
            // A joint may have been in a wall, and must start on the right side of it.
            let place = place + overlap(cue.terrain, center, place, radius);
            let height = (place - center).dot(board.up()) - 0.3;
            *particle = Particle::moving(place, board.velocity() + self.fall * TOPPLE * height);
        }
        (self.bracing, self.curled) = (1.0, 0.0);
    }

    pub fn head(&self) -> DVec3 {
        self.particles[HEAD].position
    }

    /// `upright` gives whatever a fall does not change. The body comes to rest near `anchor`.
    pub fn step(
        &mut self,
        rest: &RestPose,
        upright: &Pose,
        anchor: DVec3,
        seconds: f64,
        cue: &Cue,
    ) -> Pose {
        if let Some(shift) = cue.board.carried_by() {
            self.particles.iter_mut().for_each(|particle| particle.be_carried(shift));
        }
        let (before, velocity) =
            (self.particles.map(|particle| particle.position), cue.board.velocity());
        let floor =
            cue.terrain.ray(cue.board.center(), DVec3::NEG_Y * 0.6).map(|floor| floor.surface);
        let is_down = floor.is_some() && before[HEAD].y < cue.board.center().y + 0.35;
        self.bracing *= if is_down { 0.8 } else { 1.0 };
        self.curled +=
            0.3 * (smoothstep(0.2, 1.2, velocity.length()) * (1.0 - self.bracing) - self.curled);
        floor.into_iter().for_each(|up| self.roll(up, velocity));
        for particle in &mut self.particles {
            particle.advance(DVec3::NEG_Y * cue.tuning.board.gravity, 1.5, velocity);
        }
        self.flex(rest, seconds);

        let tether = TETHER[0] + (TETHER[1] - TETHER[0]) * smoothstep(0.3, 0.9, seconds);
        let strayed = self.particles[PELVIS].position - anchor;
        let back = (strayed.clamp_length_max(tether) - strayed).clamp_length_max(30.0 * TICK);
        self.particles.iter_mut().for_each(|particle| particle.position += back * 0.5);
        for friction in [FRICTION, 0.0] {
            relax(&mut self.particles, &self.sticks, 4);
            for ((particle, from), radius) in self.particles.iter_mut().zip(before).zip(radii(cue))
            {
                particle.position = slide(cue.terrain, from, particle.position, radius, friction);
            }
        }
        self.pose(rest, upright)
    }

    /// Draws the joints' velocities toward those of a log that rolls along with the controller. The
    /// spine is swung across the way ahead, so that the roll goes over a shoulder and not the head.
    fn roll(&mut self, up: DVec3, velocity: DVec3) {
        let middle = self.particles.iter().map(|particle| particle.position).sum::<DVec3>() / 14.0;
        let spine =
            (self.particles[HEAD].position - self.particles[PELVIS].position).normalize_or(up);
        let across = up.cross(velocity).normalize_or_zero();
        let swing = spine.cross(across * across.dot(spine).signum()) * SWING_ACROSS;
        let spin = (up.cross(velocity) / ROLLING_RADIUS).clamp_length_max(TOP_ROLL) + swing;
        for particle in &mut self.particles {
            let rolling = velocity + spin.cross(particle.position - middle);
            let drawn = particle.velocity().lerp(rolling, 0.6 * self.curled);
            *particle = Particle::moving(particle.position, drawn);
        }
    }

    fn flex(&mut self, rest: &RestPose, seconds: f64) {
        let chest = self.chest(rest);
        let (front, spine) = (chest * rest.facing(), chest * DVec3::Y);
        let stirring = (1.0 - self.bracing) * (1.0 - self.curled);
        for (limb, [root, joint, end]) in LIMBS.into_iter().enumerate() {
            let (is_arm, side) = (limb >= 2, limb % 2);
            let (own, out) = (
                if is_arm { &rest.arms[side] } else { &rest.legs[side] },
                spine.cross(front) * (1.0 - 2.0 * side as f64),
            );
            let stir = (5.0 * seconds + 2.5 * limb as f64).sin();
            let [braced, curled, lying] = if is_arm {
                [
                    (self.fall + DVec3::NEG_Y * 0.7).normalize() * 0.85 + out * 0.25,
                    front * 0.42 + spine * 0.2 - out * 0.2,
                    front * 0.35 + out * 0.55 + spine * (0.15 + 0.2 * stir),
                ]
            } else {
                [
                    spine * -0.8 + out * 0.2,
                    front * 0.1 - spine * 0.62,
                    front * 0.1 + out * 0.15 - spine * (0.72 + 0.16 * stir)
                        + DVec3::Y * 0.2 * side as f64,
                ]
            };
            let reach = (braced * self.bracing
                + curled * self.curled.min(1.0 - self.bracing)
                + lying * stirring)
                * own.length();
            // Knees bend forward, and elbows out and back.
            let bend = if is_arm {
                out - front * 0.4 - spine * 0.5
            } else {
                front + spine * 0.5 + out * 0.25
            };
            let root = self.particles[root].position;
            let wanted = own.bend(root, root + reach, root + reach / 2.0 + bend * own.length());
            let strength =
                MUSCLE * if is_arm { 1.0 - 0.7 * stirring } else { 0.25 + 0.6 * self.curled };
            for (index, place) in [(joint, wanted.joint), (end, wanted.end)] {
                let particle = &mut self.particles[index];
                // A muscle moves a limb, but gives it no speed with which to drag the body off.
                *particle =
                    Particle::moving(particle.position.lerp(place, strength), particle.velocity());
            }
        }
    }

    fn chest(&self, rest: &RestPose) -> DQuat {
        let at = |index: usize| self.particles[index].position;
        chest_axes(at(PELVIS), [at(LIMBS[2][0]), at(LIMBS[3][0])]) * rest.chest().inverse()
    }

    fn pose(&self, rest: &RestPose, upright: &Pose) -> Pose {
        let (at, chest) = (|index: usize| self.particles[index].position, self.chest(rest));
        let limb = |[root, joint, end]: [usize; 3]| {
            // It is well clear of the limb's line, however the limb is then mended.
            let magnet =
                at(joint) + (at(joint) - at(root).midpoint(at(end))).normalize_or_zero() * 0.2;
            Limb { root: at(root), joint: at(joint), end: at(end), magnet, goal: at(end) }
        };
        let legs = [limb(LIMBS[0]), limb(LIMBS[1])];
        let shin = |leg: Limb| (leg.end - leg.joint).normalize_or(DVec3::NEG_Y);
        Pose {
            pelvis: Frame { position: at(PELVIS), rotation: chest },
            head: Frame { position: at(HEAD), rotation: chest },
            feet: legs.map(|leg| DQuat::from_rotation_arc(chest * DVec3::NEG_Y, shin(leg)) * chest),
            arms: [limb(LIMBS[2]), limb(LIMBS[3])],
            shoulder_goals: [at(LIMBS[2][0]), at(LIMBS[3][0])],
            eyes_open: 0.2 + 1.4 * self.bracing,
            chest,
            legs,
            ..*upright
        }
    }
}

fn slide(terrain: &Terrain, mut from: DVec3, to: DVec3, radius: f64, friction: f64) -> DVec3 {
    let mut motion = to - from;
    for _ in 0..3 {
        let Some(hit) = terrain.sweep(from, motion, radius) else { return from + motion };
        from += motion * hit.fraction;
        motion =
            (motion * (1.0 - hit.fraction)).reject_from_normalized(hit.normal) * (1.0 - friction);
    }
    from
}

fn radii(cue: &Cue) -> [f64; 14] {
    let mut radii = RADII;
    radii[HEAD] *= cue.tuning.rig.head_radius / HEAD_RADIUS;
    radii
}
