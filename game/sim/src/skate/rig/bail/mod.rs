//! A bail, from the fall to standing on the board again. The rules say how long it lasts; all
//! that happens in that time is the rig's.

mod ragdoll;
mod rise;

use super::limbs::{mend, nearest_between};
use super::skateboard::{DECK_HEIGHT, tips, undersides};
use super::{Cue, Frame, Pose, RestPose};
use crate::TICK;
use crate::motion::{closing, hump, smoothstep};
use crate::skate::Event;
use crate::skate::board::{Board, Intent, RADIUS, Tumble};
use glam::{DQuat, DVec3};
use ragdoll::Ragdoll;
use rise::Rise;

/// The seconds that getting up takes, when there is no hurry.
const RISE_TIME: f64 = 1.05;
/// The shares of that between which the board comes back.
const RECALL: [f64; 2] = [0.02, 0.62];
/// The board brakes once it is this far from its rider, in metres.
const LEASH: f64 = 0.9;
/// How far beside the board's place the rider comes to rest, in metres.
const ASIDE: f64 = 0.42;
/// The side is that on which the head is after this many seconds.
const SETTLING: f64 = 0.25;
/// Between the middle lines of a limb and the deck that touch, in metres, and the m/s that it is knocked off at.
const BONE_TO_DECK: f64 = 0.24;
const KNOCK_SPEED: f64 = 5.0;

pub(super) struct Bail {
    ragdoll: Ragdoll,
    rise: Option<Rise>,
    /// From 0, lying, to 1, on the board.
    risen: f64,
    /// 1 if the rider falls to the board's +X side, and -1 for the other.
    side: f64,
    loose_board: Board,
    /// Where the drawn wheels are in the loose board's frame. It dies away.
    deck_offset: Frame,
    /// How far the falling body has knocked it aside.
    knocked: DVec3,
    events: Vec<Event>,
}

impl Bail {
    pub fn new(rest: &RestPose, board: &Board) -> Self {
        Self {
            ragdoll: Ragdoll::new(rest),
            rise: None,
            risen: 0.0,
            side: 1.0,
            loose_board: board.clone(),
            deck_offset: Frame::at(DVec3::ZERO),
            knocked: DVec3::ZERO,
            events: Vec::with_capacity(8),
        }
    }

    /// Lets go of the pose of a tick ago, when the board was `before`.
    pub fn begin(&mut self, pose: &Pose, before: &Board, cue: &Cue) {
        let board = cue.board;
        let leaning = (board.rotation().inverse() * (pose.head.position - before.center())).x;
        (self.rise, self.risen, self.side) = (None, 0.0, leaning.signum());
        let aside = board.rotation() * DVec3::X * self.side;
        self.ragdoll.drop_from(
            &pose.moved_by(board.center() - before.center()),
            before.velocity(),
            aside,
            cue,
        );
        (self.loose_board, self.knocked) = (board.let_loose(), DVec3::ZERO);
        let to_board = before.rotation().inverse();
        self.deck_offset = Frame {
            position: to_board * (pose.wheels.position - before.position()),
            rotation: to_board * pose.wheels.rotation,
        };
    }

    /// Whether the board is on its way back.
    pub fn is_recalling(&self) -> bool {
        (RECALL[0]..RECALL[1]).contains(&self.risen)
    }

    /// Whether the loose board is nearer to being end for end. `None` once it is on its way back.
    pub fn is_board_reversed(&self, board: &Board) -> Option<bool> {
        (self.risen == 0.0).then(|| self.loose_board.forward().dot(board.forward()) < 0.0)
    }

    /// `upright` is the rider as it would stand on the board now, in the frame `ground`.
    pub fn step(
        &mut self,
        rest: &RestPose,
        upright: &Pose,
        ground: &Frame,
        tumble: &Tumble,
        cue: &Cue,
    ) -> Pose {
        // A press leaves less time, and the same moves are hurried into it.
        if tumble.seconds_left() < RISE_TIME {
            self.risen += (1.0 - self.risen) * (TICK / tumble.seconds_left().max(TICK));
        }
        let center = cue.board.center();
        if tumble.seconds() < SETTLING && self.risen == 0.0 {
            // The board's place may have been turned to face open ground.
            self.side =
                (self.ragdoll.head() - center).dot(cue.board.rotation() * DVec3::X).signum();
        }
        let aside = ground.rotation * DVec3::X * self.side * ASIDE;
        let aside =
            aside * cue.terrain.sweep(center, aside, 0.9 * RADIUS).map_or(1.0, |hit| hit.fraction);
        let lying = self.ragdoll.step(rest, upright, center + aside, tumble.seconds(), cue);
        let mut pose = if self.risen > 0.0 {
            let rise = self.rise.get_or_insert_with(|| Rise::new(rest, &lying, ground));
            rise.pose(rest, [&lying, upright], ground, aside, self.risen, cue.terrain)
        } else {
            lying
        };
        mend(&mut pose, rest);
        pose.wheels = self.step_board(upright.wheels, cue);
        if self.risen == 0.0 {
            self.knock_board_clear(&pose, -aside, cue);
        }
        pose.deck = pose.wheels.child(DVec3::Y * rest.deck.y, DQuat::IDENTITY);
        pose.wheel_angle = upright.wheel_angle;
        pose
    }

    /// A leg or the trunk that comes down on the board sends it skidding, mostly `away`.
    fn knock_board_clear(&mut self, pose: &Pose, away: DVec3, cue: &Cue) {
        let deck = tips(&pose.wheels.child(DVec3::Y * DECK_HEIGHT, DQuat::IDENTITY));
        let legs = pose.legs.iter().flat_map(|leg| [[leg.root, leg.joint], [leg.joint, leg.end]]);
        let push = |bone: [DVec3; 2]| {
            let apart = nearest_between(deck, bone).1;
            (apart + 0.1 * away).with_y(0.0).normalize_or_zero()
                * (BONE_TO_DECK - apart.length()).max(0.0)
        };
        let push: DVec3 = legs.chain([[pose.pelvis.position, pose.head.position]]).map(push).sum();
        let wanted = self.knocked + push.clamp_length_max(KNOCK_SPEED * TICK);
        let blocked = cue.terrain.sweep(self.loose_board.center(), wanted, 0.9 * RADIUS);
        self.knocked = wanted * blocked.map_or(1.0, |hit| hit.fraction);
    }

    /// It rolls on a little and stops. Then it is called back, and rolls home to `home`.
    fn step_board(&mut self, home: Frame, cue: &Cue) -> Frame {
        let intent = Intent {
            brake: self.loose_board.center().distance(cue.board.center()) > LEASH,
            ..Intent::default()
        };
        self.events.clear();
        // One that has gone over an edge hangs there, or it would be out of sight.
        if self.loose_board.center().y > cue.board.center().y - 3.0 {
            self.loose_board.step(cue.terrain, &cue.tuning.board, &intent, &mut self.events);
        }
        self.deck_offset = self.deck_offset.lerp(&Frame::at(DVec3::ZERO), closing(10.0));
        let loose =
            Frame { position: self.loose_board.position(), rotation: self.loose_board.rotation() };
        let loose = loose.child(self.deck_offset.position, self.deck_offset.rotation);
        let loose = Frame { position: loose.position + self.knocked, ..loose };

        let share = smoothstep(RECALL[0], RECALL[1], self.risen);
        let mut wheels = loose.lerp(&home, share);
        // It rears up on its back wheels as it is pulled, and keeps to the ground between.
        let pull = (home.position - loose.position).clamp_length_max(1.0);
        wheels.rotation =
            DQuat::from_scaled_axis(pull.cross(DVec3::Y) * 0.3 * hump(share)) * wheels.rotation;
        let floor = cue.terrain.ray(wheels.position + DVec3::Y * 0.6, DVec3::NEG_Y * 1.2);
        let on_floor = floor.map_or(0.0, |floor| floor.point.y - wheels.position.y);
        wheels.position.y +=
            on_floor * (4.0 * hump(share)).min(1.0) + 0.075 * pull.length() * hump(share);
        let floor = cue
            .terrain
            .ray(self.loose_board.center(), DVec3::NEG_Y * 2.0 * RADIUS)
            .filter(|_| share == 0.0);
        if let Some(floor) = floor {
            let deck = wheels.child(DVec3::Y * DECK_HEIGHT, DQuat::IDENTITY);
            let depths = undersides(&wheels, &deck, floor.surface)
                .map(|point| (floor.point - point).dot(floor.surface));
            wheels.position += floor.surface * depths.into_iter().fold(0.0, f64::max);
        }
        wheels
    }
}
