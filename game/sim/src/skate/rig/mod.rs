//! The rider, posed afresh every tick from the board's state. In order:
//!
//! 1. `knobs` ease toward what the board and the stick are doing: a `pop`, a `stride`, a trick's
//!    `posture`, or the rider's `mood`;
//! 2. a spring sets the pelvis height;
//! 3. `stance` turns them into places for the deck, the feet and the upper body, in the `room`
//!    that the terrain leaves;
//! 4. `torso` lets the shoulders and hands lag their goals, and `gaze` turns the head;
//! 5. FABRIK bends the four `limbs`, once the trunk has had to `dodge` whatever is still in its way;
//! 6. in a `bail`, a ragdoll takes over, and hands back as the rider gets up.
//!
//! Pairs are always left, then right.

mod bail;
mod dodge;
mod gaze;
mod knobs;
mod limbs;
mod mood;
mod pop;
mod pose;
mod posture;
mod rest;
mod room;
mod scarf;
#[doc(hidden)]
pub mod skateboard;
mod stance;
mod stride;
mod torso;
mod tuning;

pub use pose::{Frame, Limb, Pose, SCARF_POINTS};
pub(super) use rest::chest_axes;
pub use rest::{RestLimb, RestPose};
pub use tuning::RigTuning;

use super::board::{Board, Intent, RADIUS, State};
use super::tricks::Tricks;
use super::{Event, Tuning};
use crate::TICK;
use crate::motion::{Spring, angle_about, closing};
use crate::terrain::Terrain;
use bail::Bail;
use gaze::Gaze;
use glam::{DQuat, DVec3};
use knobs::Knobs;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use room::{Room, overlap};
use scarf::Scarf;
use stance::{Poser, Stance};
use torso::Torso;

/// How fast the drawn board catches up with the controller, per second, and its top rate in rad/s.
const FRAME_CATCH_UP: f64 = 38.0;
const FRAME_TOP_RATE: f64 = 14.0;
/// The lowest and highest that the pelvis spring goes, as shares of a leg's length.
const DEEPEST_SQUAT: f64 = -0.52;
const TALLEST_STRETCH: f64 = 0.14;
/// The push on the pelvis from the legs at a pop, and from an edge that is caught, in m/s.
const POP_KICK: f64 = 0.5;
const CATCH_KICK: f64 = 1.6;
/// Over the coping the rider tips this far back toward upright, in radians, and shows the board's underside.
const VERT_TIP: f64 = 0.45;
pub const WHEEL_RADIUS: f64 = skateboard::WHEEL_RADIUS;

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
    room: Room,
    torso: Torso,
    gaze: Gaze,
    bail: Bail,
    /// The board a tick ago.
    before: Board,
    scarf: Scarf,
    random: Xoshiro256PlusPlus,
    pose: Pose,
}

impl Rig {
    pub fn new(rest: RestPose, board: &Board, tuning: &RigTuning, seed: u64) -> Self {
        let mut rig = Self {
            rotation: board.rotation(),
            knobs: Knobs::new(board),
            bob: Spring::default(),
            room: Room::new(&rest),
            torso: Torso::new(&rest),
            gaze: Gaze::default(),
            bail: Bail::new(&rest, board),
            before: board.clone(),
            scarf: Scarf::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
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
        (self.room, self.gaze) =
            (Room::new(&self.rest), Gaze::ahead(&self.rest, self.knobs.lead.value));
        let stance =
            Poser::new(&self.rest, self.ground(board), &self.knobs, &self.room, tuning).stance(0.0);
        self.torso.place(&stance, board.world_velocity());
        self.pose = self.assemble(&stance);
        self.scarf = Scarf::hanging(&self.rest, &self.pose, board.world_velocity());
        (self.pose.scarf, self.before) = (self.scarf.points(), board.clone());
    }

    pub fn step(&mut self, cue: &Cue) {
        let (board, before) = (cue.board, self.pose);
        if cue.events.contains(&Event::Bail) {
            self.bail.begin(&before, &self.before, cue);
        }
        self.follow_rotation(board);
        let ground = self.ground(board);
        self.knobs.step(cue, &self.rest, &self.before, &ground, &mut self.random);
        let mut pose = if let State::Bail(tumble) = board.state() {
            self.knobs.flip = None;
            self.knobs.reversed = self.bail.is_board_reversed(board).unwrap_or(self.knobs.reversed);
            let upright = self.ride(cue, ground);
            self.bail.step(&self.rest, &upright, &ground, tumble, cue)
        } else {
            self.ride(cue, ground)
        };
        self.keep_from_jumping(&mut pose, cue);

        self.scarf.step(&self.rest, &pose, &mut self.random);
        if matches!(board.state(), State::Bail(_)) {
            self.scarf.drape_over(cue.terrain, pose.head.position);
        }
        pose.scarf = self.scarf.points();
        if matches!(board.state(), State::Ground(_) | State::Bail(_)) {
            let from = before.wheels.position;
            let from = board.carried_by().map_or(from, |shift| shift.transform_point3(from));
            pose.wheel_angle +=
                (pose.wheels.position - from).dot(pose.wheels.rotation * DVec3::Z) / WHEEL_RADIUS;
        }
        (self.pose, self.before) = (pose, board.clone());
    }

    pub fn rest(&self) -> &RestPose {
        &self.rest
    }

    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// Whether a fallen rider's board is on its way back.
    pub fn is_recalling_board(&self) -> bool {
        matches!(self.before.state(), State::Bail(_)) && self.bail.is_recalling()
    }

    fn follow_rotation(&mut self, board: &Board) {
        let (from, target) = (self.rotation, board.rotation());
        let gap = from.angle_between(target).max(1e-9);
        self.rotation = from
            .slerp(target, closing(FRAME_CATCH_UP).min(FRAME_TOP_RATE * TICK / gap))
            .normalize();
        let up = self.rotation * DVec3::Y;
        let yaw = angle_about(up, from * DVec3::Z, self.rotation * DVec3::Z);
        self.torso.turn(DQuat::from_axis_angle(up, yaw), board.world_velocity());
    }

    /// The frame that the rider stands in.
    fn ground(&self, board: &Board) -> Frame {
        let tip = (self.rotation * DVec3::Y).cross(DVec3::Y) * VERT_TIP * self.knobs.vert.value;
        let rotation = DQuat::from_scaled_axis(tip) * self.rotation;
        Frame { position: board.center() - rotation * DVec3::Y * RADIUS, rotation }
    }

    /// The rider on the board.
    fn ride(&mut self, cue: &Cue, ground: Frame) -> Pose {
        let (board, tuning) = (cue.board, &cue.tuning.rig);
        self.spring_pelvis(cue.events, tuning);
        let (rest, knobs) = (&self.rest, &self.knobs);
        let head = self.torso.head(rest) - self.before.center();
        self.room.look_ahead(cue, rest, head);
        self.room.settle(cue, |room| Poser::new(rest, ground, knobs, room, tuning).board());
        let stance = Poser::new(rest, ground, knobs, &self.room, tuning).stance(self.bob.value);
        if knobs.pop.is_some() && stance.held_down > 0.0 && knobs.lag > 0.0 {
            // Legs that are straight push no further, and the body goes on from where they let it be.
            self.bob = Spring::at(self.bob.value - stance.held_down);
        }

        self.torso.step(&stance, board.world_velocity(), tuning);
        for _ in 0..3 {
            let push = overlap(
                cue.terrain,
                board.body_center(),
                self.torso.head(rest),
                tuning.head_radius,
            );
            if push == DVec3::ZERO {
                break;
            }
            self.torso.push_shoulders(push.clamp_length_max(0.1));
        }
        self.gaze.step(cue, rest, knobs, self.facing(), self.torso.head(rest));
        let mut pose = self.assemble(&stance);
        dodge::clear_trunk(&mut pose, &self.pose, rest, board.center(), cue.terrain);
        for side in 0..2 {
            let arm = &mut pose.arms[side];
            *arm = limbs::clear_arm(
                arm.following(&self.pose.arms[side]),
                &rest.arms[side],
                &pose.legs,
                rest.leg_length(),
                stance.grips[side],
                cue.terrain,
            );
            self.torso.put_hand(side, arm.end);
        }
        pose
    }

    fn keep_from_jumping(&self, pose: &mut Pose, cue: &Cue) {
        let limbs = pose
            .legs
            .iter_mut()
            .zip(&self.pose.legs)
            .chain(pose.arms.iter_mut().zip(&self.pose.arms));
        limbs.for_each(|(limb, before)| *limb = limb.following(before));
        if matches!(cue.board.state(), State::Bail(_)) {
            dodge::clear_trunk(pose, &self.pose, &self.rest, cue.board.center(), cue.terrain);
            limbs::lay_on(pose, &self.rest, cue.terrain);
        }
        let board = (pose.wheels, pose.deck);
        limbs::steady(pose, &self.pose, &self.rest);
        // The deck is where it has to be, and the feet catch up with it.
        (pose.wheels, pose.deck) = board;
    }

    fn spring_pelvis(&mut self, events: &[Event], tuning: &RigTuning) {
        for event in events {
            match event {
                Event::Land { impact } => self.bob.velocity -= impact * tuning.landing_give,
                Event::Ollie => self.bob.velocity = self.bob.velocity.max(0.0) + POP_KICK,
                Event::Catch => self.bob.velocity -= CATCH_KICK,
                _ => {}
            }
        }
        let leg = self.rest.leg_length();
        let root = -self.knobs.squat(tuning) * leg;
        // In the air there is no ground to bounce on.
        let damping = tuning.pelvis_damping.max(0.8 * self.knobs.airborne.value);
        self.bob.advance(
            root,
            tuning.pelvis_frequency * (1.0 + 0.5 * self.knobs.airborne.value),
            damping,
            TICK,
        );
        self.bob.confine(DEEPEST_SQUAT * leg, TALLEST_STRETCH * leg);
    }

    /// The rest pose's turn to stand on the surface, facing as the chest does.
    fn facing(&self) -> DQuat {
        let chest = self.torso.chest(&self.rest);
        let up = (self.rotation * DVec3::Y).lerp(chest * DVec3::Y, 0.25).normalize_or(DVec3::Y);
        DQuat::from_rotation_arc(chest * DVec3::Y, up) * chest
    }

    fn assemble(&self, stance: &Stance) -> Pose {
        let (rest, pelvis, knobs) = (&self.rest, stance.pelvis, &self.knobs);
        let chest = self.torso.chest(rest);
        let alarm = knobs
            .airborne
            .value
            .max(2.0 * knobs.wobble.value)
            .max(2.0 * (knobs.tilt[0].value + knobs.tilt[1].value).abs());
        Pose {
            deck: stance.deck,
            wheels: stance.wheels,
            up: self.rotation * DVec3::Y,
            truck_turn: stance.truck_turn,
            pelvis,
            chest,
            head: Frame {
                position: self.torso.head(rest),
                rotation: self.gaze.head(rest, self.facing()),
            },
            glance: self.gaze.glance,
            eyes_open: (1.0 + 0.3 * alarm - 0.6 * knobs.crouch.value)
                * (1.0 - 0.9 * knobs.mood.squint()),
            legs: [0, 1].map(|side| {
                let (leg, foot) = (&rest.legs[side], stance.feet[side]);
                // A knee points between where the hips face and where its toes do.
                let body = pelvis.rotation.slerp(stance.toes[side], 0.5);
                leg.reach(pelvis.to_world(leg.root - rest.pelvis), foot.position, body)
            }),
            feet: stance.feet.map(|foot| foot.rotation),
            arms: [0, 1].map(|side| {
                let (shoulder, hand) = self.torso.arm(side);
                Limb { goal: stance.hands[side], ..rest.arms[side].reach(shoulder, hand, chest) }
            }),
            shoulder_goals: stance.shoulders,
            ..self.pose
        }
    }
}
