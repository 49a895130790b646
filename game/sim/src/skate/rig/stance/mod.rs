//! Turns the knobs into places: the deck and the feet exactly, the shoulders and hands as goals.
//!
//! Bare angles are in radians, and bare distances are shares of a leg's length, so that they suit
//! a rider of any size.

mod arms;
mod board;
mod trunk;

use super::knobs::Knobs;
use super::posture::Held;
use super::room::Room;
use super::{Frame, RestPose, RigTuning};
use crate::motion::smoothstep;
use glam::{DQuat, DVec3};

/// All in world space.
pub(super) struct Stance {
    pub deck: Frame,
    pub wheels: Frame,
    pub truck_turn: f64,
    pub feet: [Frame; 2],
    /// Where the feet would have the knees point.
    pub toes: [DQuat; 2],
    pub pelvis: Frame,
    /// How far the pelvis was kept from the height that its spring asked for, in metres.
    pub held_down: f64,
    pub shoulders: [DVec3; 2],
    pub hands: [DVec3; 2],
    /// From 0 to 1: how firmly each hand is held to its goal.
    pub grips: [f64; 2],
    /// From 0 to 1: how hard the arms are swung, rather than left to follow.
    pub effort: f64,
}

/// What the parts of a stance are worked out from.
pub(super) struct Poser<'a> {
    rest: &'a RestPose,
    knobs: &'a Knobs,
    tuning: &'a RigTuning,
    room: &'a Room,
    /// Turned by the posture's yaw.
    ground: Frame,
    /// Where a handplant's hand goes, and from 0 to 1 how firmly it is there.
    plant: (DVec3, f64),
    /// The way that the board is going.
    travel: DVec3,
    posture: &'a Held,
    leg: f64,
    /// The sign of the yaw that turns the chest from the toe side toward the nose.
    to_nose: f64,
}

impl<'a> Poser<'a> {
    pub fn new(
        rest: &'a RestPose,
        ground: Frame,
        knobs: &'a Knobs,
        room: &'a Room,
        tuning: &'a RigTuning,
    ) -> Self {
        let posture = &knobs.posture.now;
        // In a handplant the pelvis stays over the coping, and the rest turns about it.
        let (edge, hips) = (ground.position, ground.to_world(rest.pelvis * 0.72));
        let cartwheel = DQuat::from_axis_angle(ground.rotation * DVec3::X, posture.inverted);
        let inverted = smoothstep(0.0, 2.4, posture.inverted.abs());
        let lift = ground.rotation
            * DVec3::Y
            * inverted
            * (rest.neck().distance(rest.pelvis) + 0.84 * rest.arms[0].length()
                - 0.72 * rest.pelvis.y);
        let ground = Frame { position: ground.position + lift, ..ground }
            .turned_about(hips + lift, cartwheel);
        let gripping =
            (knobs.grips[0].1.value + knobs.grips[1].1.value).min(1.0) * knobs.airborne.value;
        let recline = ground.rotation
            * rest.facing().cross(DVec3::Y)
            * tuning.grab_recline.to_radians()
            * gripping;
        let ground = if recline == DVec3::ZERO {
            ground
        } else {
            ground.turned_about(ground.to_world(rest.pelvis), DQuat::from_scaled_axis(recline))
        };
        Self {
            plant: (edge, inverted),
            travel: ground.rotation * DVec3::Z * knobs.lead.value,
            ground: ground.child(DVec3::ZERO, DQuat::from_rotation_y(posture.turn.y)),
            leg: rest.leg_length(),
            to_nose: -rest.toe_side(),
            rest,
            knobs,
            tuning,
            room,
            posture,
        }
    }

    /// `bob` is the pelvis spring's height above rest, in metres.
    pub fn stance(&self, bob: f64) -> Stance {
        let (rest, knobs) = (self.rest, self.knobs);
        let [_, underfoot] = self.underfoot();
        let [wheels, deck] = self.board();
        let feet = self.feet(underfoot);
        let (body, folded) = (self.body(), (-bob / self.leg).max(0.0));
        let wanted = self.pelvis(body, bob, folded);
        let pelvis = self.within_reach(self.ducking(wanted), feet);
        let mut grips = knobs.grips.map(|(_, firmness)| (1.03 * firmness.value).min(1.0));
        let mut held = knobs.grips.map(|(place, _)| underfoot.to_world(place));
        let planting = usize::from(self.end_of(1) * self.posture.inverted > 0.0);
        if self.plant.1 > grips[planting] {
            (held[planting], grips[planting]) = (self.plant.0 + DVec3::Y * 0.06, self.plant.1);
        }

        let chest =
            [0, 1].into_iter().fold(self.chest(body, pelvis.position, folded), |chest, side| {
                self.reaching(chest, side, held[side] - pelvis.position, grips[side])
            });
        let shoulders =
            rest.arms.map(|arm| pelvis.position + chest * (arm.root - rest.pelvis) + self.room.shy);
        Stance {
            truck_turn: if knobs.reversed { 0.25 } else { -0.25 } * knobs.carve.value,
            toes: [0, 1].map(|side| {
                // The knees part to let an arm down between them.
                let parting =
                    self.end_of(side) * self.to_nose * 0.7 * (grips[0] + grips[1]).min(1.0);
                self.ground.rotation * DQuat::from_rotation_y(self.foot_yaw(side) + parting)
            }),
            held_down: (wanted.position - pelvis.position).dot(self.up()).max(0.0),
            hands: [0, 1].map(|side| {
                self.grabbing(
                    shoulders[side] + self.arm(side, body),
                    held[side],
                    underfoot,
                    grips[side],
                )
            }),
            effort: knobs
                .throw
                .value
                .max(knobs.mood.fists[0].value)
                .max(0.5 * self.posture.hand_share),
            deck,
            wheels,
            feet,
            pelvis,
            shoulders,
            grips,
        }
    }

    fn up(&self) -> DVec3 {
        self.ground.rotation * DVec3::Y
    }

    /// In the rest pose's axes.
    fn left(&self) -> DVec3 {
        DVec3::Y.cross(self.rest.facing())
    }

    /// 1 for the side at the nose, and -1 for the one at the tail.
    fn end_of(&self, side: usize) -> f64 {
        if side == self.rest.front_side() { 1.0 } else { -1.0 }
    }

    /// From -1 to 1: how far the body has turned to push toward the tail or the nose.
    fn pushing_way(&self) -> f64 {
        self.knobs.stride.down() * self.knobs.stride.way
    }

    /// A near miss shakes each part a little after the one below it.
    fn wobbling(&self, phase: f64) -> f64 {
        self.knobs.wobble.value * (4.0 * self.knobs.sway + 1.5 * phase).sin()
    }

    /// The way that the balance is being lost, and how nearly, from 0 to 1.
    fn falling(&self) -> DVec3 {
        self.travel.cross(self.up()) * self.knobs.tilt[0].value
            + self.travel * self.knobs.tilt[1].value
    }
}
