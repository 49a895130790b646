//! One Verlet system for the upper body. The pelvis is its anchor; forces pull the shoulders and
//! hands toward their goals, so they lag a change of speed and then overshoot.

use super::rest::chest_axes;
use super::stance::Stance;
use super::{RestPose, RigTuning};
use crate::TICK;
use crate::motion::verlet::{Particle, Stick, relax};
use glam::{DQuat, DVec3};

const PELVIS: usize = 0;
const SHOULDERS: [usize; 2] = [1, 2];
const HANDS: [usize; 2] = [3, 4];
const PASSES: usize = 8;
/// What a deliberate swing adds to the hands' pull, in rad/s.
const SWING_FREQUENCY: f64 = 22.0;
/// The furthest that a shoulder and a hand stray from their goals, as shares of the spine and the
/// arm. Without it, hitting a wall would fold the rider in half.
const SHOULDER_LEASH: f64 = 0.4;
const HAND_LEASH: f64 = 0.7;

pub(super) struct Torso {
    particles: [Particle; 5],
    sticks: [Stick; 5],
    leashes: [f64; 5],
}

impl Torso {
    pub fn new(rest: &RestPose) -> Self {
        let [left, right] = rest.arms;
        let flank = |side: usize| {
            Stick::rigid([PELVIS, SHOULDERS[side]], rest.pelvis.distance(rest.arms[side].root), 0.0)
        };
        // An arm is a range, not a length, because the elbow bends. A hand is too light to drag its shoulder.
        let arm = |side: usize| {
            let (arm, ends) = (rest.arms[side], [SHOULDERS[side], HANDS[side]]);
            let longest = 0.98 * arm.length();
            Stick {
                ends,
                shortest: (arm.folded() + 0.4 * arm.length()).min(longest),
                longest,
                give: 0.0,
            }
        };
        let collar = Stick::rigid(SHOULDERS, left.root.distance(right.root), 0.5);
        let shoulder_leash = SHOULDER_LEASH * rest.pelvis.distance(rest.neck());
        Self {
            particles: [rest.pelvis, left.root, right.root, left.end, right.end]
                .map(|place| Particle::moving(place, DVec3::ZERO)),
            sticks: [collar, flank(0), flank(1), arm(0), arm(1)],
            leashes: [
                0.0,
                shoulder_leash,
                shoulder_leash,
                HAND_LEASH * left.length(),
                HAND_LEASH * right.length(),
            ],
        }
    }

    pub fn place(&mut self, stance: &Stance, velocity: DVec3) {
        self.particles = goals(stance).map(|goal| Particle::moving(goal, velocity));
    }

    /// Turns with the board, which the rider does on purpose and does not lag.
    pub fn turn(&mut self, turn: DQuat, velocity: DVec3) {
        let pelvis = self.particles[PELVIS].position;
        for particle in &mut self.particles {
            let position = pelvis + turn * (particle.position - pelvis);
            *particle =
                Particle::moving(position, velocity + turn * (particle.velocity() - velocity));
        }
    }

    pub fn step(&mut self, stance: &Stance, board_velocity: DVec3, tuning: &RigTuning) {
        let pelvis_velocity = (stance.pelvis.position - self.particles[PELVIS].position) / TICK;
        // A swing of the arms is made from the body, and not left behind by its jump.
        let board_velocity = board_velocity.lerp(pelvis_velocity, stance.effort);
        for (index, goal) in goals(stance).into_iter().enumerate() {
            let (frequency, damping) = if HANDS.contains(&index) {
                (
                    tuning.hand_frequency + SWING_FREQUENCY * stance.effort,
                    tuning.hand_damping + 0.4 * stance.effort,
                )
            } else {
                (tuning.shoulder_frequency, tuning.shoulder_damping)
            };
            let particle = &mut self.particles[index];
            // The goal has already moved this tick; the particle is about to.
            let pull = (goal - board_velocity * TICK - particle.position) * frequency * frequency;
            particle.advance(pull, 2.0 * damping * frequency, board_velocity);
            // A hand on the deck is held there, and so is the shoulder that it hangs from.
            let slack = 1.0 - stance.grips[(index + 1) % 2];
            particle.position =
                goal + (particle.position - goal).clamp_length_max(self.leashes[index] * slack);
        }
        relax(&mut self.particles, &self.sticks, PASSES);
    }

    /// Moves the shoulders, as far as the spine lets them go.
    pub fn push_shoulders(&mut self, by: DVec3) {
        for index in SHOULDERS {
            let particle = &mut self.particles[index];
            *particle = Particle::moving(particle.position + by, particle.velocity());
        }
        relax(&mut self.particles, &self.sticks, PASSES);
    }

    /// Keeps a hand where something has stopped it.
    pub fn put_hand(&mut self, side: usize, place: DVec3) {
        let particle = &mut self.particles[HANDS[side]];
        *particle = Particle::moving(place, particle.velocity());
    }

    /// The shoulder and the hand.
    pub fn arm(&self, side: usize) -> (DVec3, DVec3) {
        (self.particles[SHOULDERS[side]].position, self.particles[HANDS[side]].position)
    }

    pub fn head(&self, rest: &RestPose) -> DVec3 {
        self.particles[PELVIS].position + self.chest(rest) * (rest.head - rest.pelvis)
    }

    /// The chest's turn from the rest pose.
    pub fn chest(&self, rest: &RestPose) -> DQuat {
        let shoulders = SHOULDERS.map(|index| self.particles[index].position);
        chest_axes(self.particles[PELVIS].position, shoulders) * rest.chest().inverse()
    }
}

fn goals(stance: &Stance) -> [DVec3; 5] {
    let ([left_shoulder, right_shoulder], [left_hand, right_hand]) =
        (stance.shoulders, stance.hands);
    [stance.pelvis.position, left_shoulder, right_shoulder, left_hand, right_hand]
}
