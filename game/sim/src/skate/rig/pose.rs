//! The rig's result: everything needed to draw the rider, in world space.

use super::{RestLimb, RestPose};
use glam::{DQuat, DVec3};
use std::array::from_fn;

pub const SCARF_POINTS: usize = 8;

/// A place, and a turn from the rest pose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub position: DVec3,
    pub rotation: DQuat,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limb {
    pub root: DVec3,
    pub joint: DVec3,
    pub end: DVec3,
    pub magnet: DVec3,
    /// Where the end is wanted. A foot is always there; a hand lags.
    pub goal: DVec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The middle of the deck's top.
    pub deck: Frame,
    /// The ground between the wheels, which do not roll into a turn as the deck does.
    pub wheels: Frame,
    /// Away from the surface ridden, whatever a trick does with the board.
    pub up: DVec3,
    /// The front truck's yaw, in radians. The back one mirrors it.
    pub truck_turn: f64,
    pub wheel_angle: f64,
    pub pelvis: Frame,
    pub chest: DQuat,
    pub head: Frame,
    /// Where the eyes look, from -1 to 1; positive is left.
    pub glance: f64,
    /// 1 is an ordinary look. Less is narrowed, and more is wide.
    pub eyes_open: f64,
    pub legs: [Limb; 2],
    pub feet: [DQuat; 2],
    pub arms: [Limb; 2],
    pub shoulder_goals: [DVec3; 2],
    pub scarf: [DVec3; SCARF_POINTS],
}

impl Frame {
    pub fn at(position: DVec3) -> Self {
        Self { position, rotation: DQuat::IDENTITY }
    }

    pub fn to_world(&self, local: DVec3) -> DVec3 {
        self.position + self.rotation * local
    }

    /// A frame given in this one's space.
    pub fn child(&self, position: DVec3, rotation: DQuat) -> Self {
        Self { position: self.to_world(position), rotation: self.rotation * rotation }
    }

    pub(super) fn turned_about(&self, pivot: DVec3, turn: DQuat) -> Self {
        Self { position: pivot + turn * (self.position - pivot), rotation: turn * self.rotation }
    }

    pub fn lerp(&self, to: &Self, share: f64) -> Self {
        Self {
            position: self.position.lerp(to.position, share),
            rotation: self.rotation.slerp(to.rotation, share),
        }
    }
}

impl Limb {
    fn at_rest(rest: RestLimb) -> Self {
        Self {
            root: rest.root,
            joint: rest.magnet,
            end: rest.end,
            magnet: rest.magnet,
            goal: rest.end,
        }
    }

    fn lerp(&self, to: &Self, share: f64) -> Self {
        Self {
            root: self.root.lerp(to.root, share),
            joint: self.joint.lerp(to.joint, share),
            end: self.end.lerp(to.end, share),
            magnet: self.magnet.lerp(to.magnet, share),
            goal: self.goal.lerp(to.goal, share),
        }
    }
}

impl Pose {
    /// The rider exactly as the prefab's nodes stand.
    pub fn at_rest(rest: &RestPose) -> Self {
        let mut pose = Self {
            deck: Frame::at(rest.deck),
            wheels: Frame::at(rest.deck.with_y(0.0)),
            up: DVec3::Y,
            truck_turn: 0.0,
            wheel_angle: 0.0,
            pelvis: Frame::at(rest.pelvis),
            chest: DQuat::IDENTITY,
            head: Frame::at(rest.head),
            glance: 0.0,
            eyes_open: 1.0,
            legs: rest.legs.map(Limb::at_rest),
            feet: [DQuat::IDENTITY; 2],
            arms: rest.arms.map(Limb::at_rest),
            shoulder_goals: rest.arms.map(|arm| arm.root),
            scarf: [DVec3::ZERO; SCARF_POINTS],
        };
        pose.scarf = super::Scarf::hanging(rest, &pose, DVec3::ZERO).points();
        pose
    }

    /// The pelvis, the head, and then each limb's root, joint and end: the legs, then the arms.
    #[doc(hidden)]
    pub fn joints(&self) -> [DVec3; 14] {
        let limbs = [self.legs[0], self.legs[1], self.arms[0], self.arms[1]];
        let limbs = limbs.map(|limb| [limb.root, limb.joint, limb.end]);
        from_fn(|index| match index {
            0 => self.pelvis.position,
            1 => self.head.position,
            _ => limbs.as_flattened()[index - 2],
        })
    }

    /// The furthest that any joint has moved about the pelvis.
    #[doc(hidden)]
    pub fn largest_jump_from(&self, before: &Self) -> f64 {
        let carried = self.pelvis.position - before.pelvis.position;
        let jumps = self.joints().into_iter().zip(before.joints());
        jumps.map(|(now, before)| now.distance(before + carried)).fold(0.0, f64::max)
    }

    #[doc(hidden)]
    pub fn moved_by(mut self, offset: DVec3) -> Self {
        let frames = [&mut self.deck, &mut self.wheels, &mut self.pelvis, &mut self.head];
        let limbs = self.legs.iter_mut().chain(&mut self.arms);
        let limbs = limbs
            .flat_map(|Limb { root, joint, end, magnet, goal }| [root, joint, end, magnet, goal]);
        let points = frames.map(|frame| &mut frame.position).into_iter().chain(limbs);
        points
            .chain(&mut self.shoulder_goals)
            .chain(&mut self.scarf)
            .for_each(|point| *point += offset);
        self
    }

    /// The pose between two ticks.
    pub fn lerp(&self, to: &Self, share: f64) -> Self {
        let between = |from: f64, to: f64| from + (to - from) * share;
        Self {
            deck: self.deck.lerp(&to.deck, share),
            wheels: self.wheels.lerp(&to.wheels, share),
            up: self.up.lerp(to.up, share).normalize_or(to.up),
            truck_turn: between(self.truck_turn, to.truck_turn),
            wheel_angle: between(self.wheel_angle, to.wheel_angle),
            pelvis: self.pelvis.lerp(&to.pelvis, share),
            chest: self.chest.slerp(to.chest, share),
            head: self.head.lerp(&to.head, share),
            glance: between(self.glance, to.glance),
            eyes_open: between(self.eyes_open, to.eyes_open),
            legs: from_fn(|side| self.legs[side].lerp(&to.legs[side], share)),
            feet: from_fn(|side| self.feet[side].slerp(to.feet[side], share)),
            arms: from_fn(|side| self.arms[side].lerp(&to.arms[side], share)),
            shoulder_goals: from_fn(|side| {
                self.shoulder_goals[side].lerp(to.shoulder_goals[side], share)
            }),
            scarf: from_fn(|point| self.scarf[point].lerp(to.scarf[point], share)),
        }
    }
}
