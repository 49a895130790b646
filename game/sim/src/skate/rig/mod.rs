//! The rider, posed afresh every tick from the board's state. In order:
//!
//! 1. `knobs` ease toward what the board and the stick are doing, and toward a trick's `posture`;
//! 2. `stance` turns them into places for the deck, the feet and the upper body;
//! 3. a spring sets the pelvis height;
//! 4. `torso` lets the shoulders and hands lag their goals;
//! 5. FABRIK bends the four limbs;
//! 6. in a bail, the `ragdoll` takes over, and hands back as the rider gets up.
//!
//! Pairs are always left, then right.

mod knobs;
mod pose;
mod posture;
mod ragdoll;
mod rest;
mod scarf;
mod stance;
mod torso;
mod tuning;

pub use pose::{Frame, Limb, Pose, SCARF_POINTS};
pub use rest::{RestLimb, RestPose};
pub use tuning::RigTuning;

use super::board::{Board, Intent, RADIUS, State};
use super::tricks::Tricks;
use super::{Event, Tuning};
use crate::TICK;
use crate::motion::{Spring, closing};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use knobs::Knobs;
use ragdoll::Ragdoll;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use scarf::Scarf;
use stance::Stance;
use torso::Torso;

/// How fast the drawn board catches up with the controller, per second, and its top rate in rad/s.
const FRAME_CATCH_UP: f64 = 38.0;
const FRAME_TOP_RATE: f64 = 16.0;
/// The lowest and highest that the pelvis spring goes, as shares of a leg's length.
const DEEPEST_SQUAT: f64 = -0.52;
const TALLEST_STRETCH: f64 = 0.14;
/// The legs' push on the pelvis at the pop of an ollie, in m/s.
const POP_KICK: f64 = 1.6;
/// Over the coping the rider tips this far back toward upright, in radians, and shows the board's underside.
const VERT_TIP: f64 = 0.45;
pub const WHEEL_RADIUS: f64 = 0.036;

/// What the rig reads in one tick.
pub(super) struct Cue<'a> {
    pub board: &'a Board,
    pub intent: &'a Intent,
    pub tricks: &'a Tricks,
    pub events: &'a [Event],
    pub terrain: &'a Terrain,
    pub tuning: &'a Tuning,
}

pub(super) struct Rig {
    rest: RestPose,
    /// The controller's rotation, with its jumps from facet to facet smoothed out.
    rotation: DQuat,
    knobs: Knobs,
    /// The pelvis above its rest height, in metres.
    bob: Spring,
    torso: Torso,
    ragdoll: Ragdoll,
    /// The board's, a tick ago.
    velocity: DVec3,
    scarf: Scarf,
    breeze: Xoshiro256PlusPlus,
    pose: Pose,
}

impl Rig {
    pub fn new(rest: RestPose, board: &Board, tuning: &RigTuning, seed: u64) -> Self {
        let mut rig = Self {
            rotation: board.rotation(),
            knobs: Knobs::new(board),
            bob: Spring::default(),
            torso: Torso::new(&rest),
            ragdoll: Ragdoll::new(&rest, board),
            velocity: board.velocity(),
            scarf: Scarf::default(),
            breeze: Xoshiro256PlusPlus::seed_from_u64(seed),
            pose: Pose::at_rest(&rest),
            rest,
        };
        rig.reset(board, tuning);
        rig
    }

    /// Stands the rider on the board, moving with it.
    pub fn reset(&mut self, board: &Board, tuning: &RigTuning) {
        (self.rotation, self.knobs, self.bob) =
            (board.rotation(), Knobs::new(board), Spring::default());
        let stance = self.stance(board, tuning);
        self.torso.place(&stance, board.world_velocity());
        self.assemble(&stance);
        self.scarf = Scarf::hanging(&self.rest, &self.pose, board.world_velocity());
        self.pose.scarf = self.scarf.points();
    }

    pub fn step(&mut self, cue: &Cue) {
        let (board, events, tuning) = (cue.board, cue.events, &cue.tuning.rig);
        if events.contains(&Event::Bail) {
            self.ragdoll.drop_from(&self.pose, self.velocity, cue);
        }
        self.velocity = board.velocity();
        let target = board.rotation();
        let gap = self.rotation.angle_between(target).max(1e-9);
        let share = closing(FRAME_CATCH_UP).min(FRAME_TOP_RATE * TICK / gap);
        self.rotation = self.rotation.slerp(target, share).normalize();
        self.knobs.step(cue);
        self.spring_pelvis(events, tuning);

        let before = self.pose.wheels.position;
        let before = board.carried_by().map_or(before, |shift| shift.transform_point3(before));
        let stance = self.stance(board, tuning);
        self.torso.step(&stance, board.world_velocity(), tuning);
        self.assemble(&stance);
        if let State::Bail(tumble) = board.state() {
            self.pose =
                self.ragdoll.step(&self.rest, &self.pose, cue).lerp(&self.pose, tumble.risen());
            ragdoll::mend(&mut self.pose, &self.rest, cue.terrain);
        }
        self.scarf.step(&self.rest, &self.pose, &mut self.breeze);
        self.pose.scarf = self.scarf.points();
        if matches!(board.state(), State::Ground(_)) {
            self.pose.wheel_angle +=
                (self.pose.wheels.position - before).dot(board.forward()) / WHEEL_RADIUS;
        }
    }

    pub fn rest(&self) -> &RestPose {
        &self.rest
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    fn spring_pelvis(&mut self, events: &[Event], tuning: &RigTuning) {
        for event in events {
            match event {
                Event::Land { impact } => self.bob.velocity -= impact * tuning.landing_give,
                Event::Ollie => self.bob.velocity += POP_KICK,
                Event::Catch => self.bob.velocity -= POP_KICK,
                _ => {}
            }
        }
        let leg = self.rest.leg_length();
        let root = -self.knobs.squat(tuning) * leg;
        self.bob.advance(root, tuning.pelvis_frequency, tuning.pelvis_damping, TICK);
        self.bob.confine(DEEPEST_SQUAT * leg, TALLEST_STRETCH * leg);
    }

    fn stance(&self, board: &Board, tuning: &RigTuning) -> Stance {
        let tip = (self.rotation * DVec3::Y).cross(DVec3::Y) * VERT_TIP * self.knobs.vert.value;
        let rotation = DQuat::from_scaled_axis(tip) * self.rotation;
        let ground = Frame { position: board.center() - rotation * DVec3::Y * RADIUS, rotation };
        Stance::new(&self.rest, ground, &self.knobs, self.bob.value, tuning)
    }

    fn assemble(&mut self, stance: &Stance) {
        let (rest, pelvis) = (&self.rest, stance.pelvis);
        let chest = self.torso.chest(rest);
        self.pose = Pose {
            deck: stance.deck,
            wheels: stance.wheels,
            up: self.rotation * DVec3::Y,
            truck_turn: stance.truck_turn,
            pelvis,
            chest,
            head: Frame {
                position: pelvis.position + chest * (rest.head - rest.pelvis),
                rotation: stance.gaze.slerp(chest, 0.15),
            },
            glance: -self.knobs.steer.value,
            eyes_open: 1.0 + 0.3 * self.knobs.airborne.value.max(2.0 * self.knobs.wobble)
                - 0.6 * self.knobs.crouch.value,
            legs: [0, 1].map(|side| {
                let (leg, foot) = (&rest.legs[side], stance.feet[side]);
                let hip = pelvis.to_world(leg.root - rest.pelvis);
                // A knee points between where the hips face and where its toes do.
                leg.reach(
                    hip,
                    foot.position,
                    foot.position,
                    pelvis.rotation.slerp(stance.toes[side], 0.5),
                )
            }),
            feet: stance.feet.map(|foot| foot.rotation),
            arms: [0, 1].map(|side| {
                let (shoulder, hand) = self.torso.arm(side);
                rest.arms[side].reach(shoulder, hand, stance.hands[side], chest)
            }),
            shoulder_goals: stance.shoulders,
            ..self.pose
        };
    }
}
