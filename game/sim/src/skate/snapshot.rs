//! One tick of a ride as it is seen, and the same as a row of numbers. Replays and ghosts are
//! rows of these, so they play the same however the handling is retuned.

use super::board::{Effort, State};
use super::camera::View;
use super::rig::{Frame, Pose, RestPose};
use super::skater::Skater;
use super::{Event, Ride};
use glam::{DQuat, DVec3};

/// Rows store the number, so new ones go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Touch {
    Air,
    Wheels,
    Sliding,
    Edge,
    Body,
    /// Still down, with the board on its way back.
    #[doc(hidden)]
    Recall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub pose: Pose,
    pub view: View,
    pub velocity: DVec3,
    pub touch: Touch,
    /// The speed of a landing or a fall in this tick, in m/s.
    pub impact: f64,
    /// Whether the rider was put here, and did not travel.
    pub is_cut: bool,
    pub score: u64,
}

impl Snapshot {
    /// The length of a row. It and the order in `each_number` are a stored format.
    pub const NUMBERS: usize = 121;

    pub fn of(ride: &Ride) -> Self {
        Self::of_skater(ride.skater())
    }

    #[doc(hidden)]
    pub fn of_skater(skater: &Skater) -> Self {
        let (board, events) = (skater.board(), skater.events());
        let impact = |event: &Event| match event {
            Event::Land { impact } => *impact,
            Event::Bail => 9.0,
            _ => 0.0,
        };
        Self {
            pose: *skater.pose(),
            view: skater.view(),
            velocity: board.velocity(),
            touch: match board.state() {
                State::Air(_) | State::Lip(_) => Touch::Air,
                State::Ground(Effort::Slide) => Touch::Sliding,
                State::Ground(_) | State::Wall(_) => Touch::Wheels,
                State::Grind(_) => Touch::Edge,
                State::Bail(_) if skater.is_recalling_board() => Touch::Recall,
                State::Bail(_) => Touch::Body,
            },
            impact: events.iter().map(impact).fold(0.0, f64::max),
            is_cut: events.contains(&Event::Respawn),
            score: skater.tricks().banked(),
        }
    }

    pub fn lerp(&self, to: &Self, share: f64) -> Self {
        if to.is_cut {
            *to
        } else {
            Self {
                pose: self.pose.lerp(&to.pose, share),
                view: self.view.lerp(&to.view, share),
                ..*to
            }
        }
    }

    pub fn write(mut self, row: &mut Vec<f32>) {
        self.each_number(&mut |number| row.push(*number as f32));
    }

    /// Numbers that the row lacks are 0.
    pub fn read(row: &[f32]) -> Self {
        let view = View { position: DVec3::ZERO, target: DVec3::Z, field_of_view: 1.0 };
        let mut read = Self {
            pose: Pose::at_rest(&RestPose::default()),
            view,
            velocity: DVec3::ZERO,
            touch: Touch::Air,
            impact: 0.0,
            is_cut: false,
            score: 0,
        };
        let mut numbers = row.iter();
        read.each_number(&mut |number| {
            *number = numbers.next().map_or(0.0, |stored| f64::from(*stored))
        });
        read
    }

    fn each_number(&mut self, visit: &mut dyn FnMut(&mut f64)) {
        let Self { pose, view, .. } = self;
        let frames: [&mut Frame; 4] =
            [&mut pose.deck, &mut pose.wheels, &mut pose.pelvis, &mut pose.head];
        let (mut places, mut turns): (Vec<&mut DVec3>, Vec<&mut DQuat>) =
            frames.into_iter().map(|frame| (&mut frame.position, &mut frame.rotation)).unzip();
        places.extend(
            pose.legs
                .iter_mut()
                .chain(&mut pose.arms)
                .flat_map(|limb| [&mut limb.root, &mut limb.joint, &mut limb.end]),
        );
        places.extend(pose.scarf.iter_mut().chain([
            &mut pose.up,
            &mut view.position,
            &mut view.target,
            &mut self.velocity,
        ]));
        turns.extend(pose.feet.iter_mut().chain([&mut pose.chest]));
        places.into_iter().flat_map(|place| place.as_mut()).for_each(&mut *visit);
        for turn in turns {
            let mut parts = glam::DVec4::from(*turn);
            parts.as_mut().iter_mut().for_each(&mut *visit);
            *turn = DQuat::from_vec4(parts.normalize_or(glam::DVec4::W));
        }
        let [touch, is_cut, score] =
            &mut [f64::from(self.touch as u8), f64::from(self.is_cut), self.score as f64];
        [
            &mut pose.truck_turn,
            &mut pose.wheel_angle,
            &mut pose.glance,
            &mut pose.eyes_open,
            &mut view.field_of_view,
            &mut self.impact,
            touch,
            is_cut,
            score,
        ]
        .into_iter()
        .for_each(visit);
        let touches =
            [Touch::Air, Touch::Wheels, Touch::Sliding, Touch::Edge, Touch::Body, Touch::Recall];
        (self.touch, self.is_cut, self.score) = (
            touches.get(*touch as usize).copied().unwrap_or(Touch::Air),
            *is_cut != 0.0,
            *score as u64,
        );
    }
}
