//! Turns the knobs into places: the deck and the feet exactly, the shoulders and hands as goals.
//!
//! Bare angles are in radians, and bare distances are shares of a leg's length, so that they suit
//! a rider of any size.

mod tricks;

use super::knobs::Knobs;
use super::posture::FootFlick;
use super::{Frame, RestPose, RigTuning};
use crate::skate::tricks::Posture;
use glam::{DQuat, DVec3};

/// The legs never straighten past this share of their length, where a knee would snap.
const LEG_REACH: f64 = 0.96;
/// From the middle of the board to an axle and to a tip, in metres.
const AXLE: f64 = 0.24;
const TIP: f64 = 0.42;
/// How far from the board's middle line a foot goes down, in metres.
const BESIDE_DECK: f64 = 0.24;

/// All in world space.
pub(super) struct Stance {
    pub deck: Frame,
    pub wheels: Frame,
    pub truck_turn: f64,
    pub feet: [Frame; 2],
    /// The feet's turn about the board's up alone.
    pub toes: [DQuat; 2],
    pub pelvis: Frame,
    pub shoulders: [DVec3; 2],
    pub hands: [DVec3; 2],
    /// From 0 to 1: how firmly each hand is held to its goal.
    pub grips: [f64; 2],
    pub gaze: DQuat,
}

/// What the parts of a stance are worked out from.
struct Poser<'a> {
    rest: &'a RestPose,
    knobs: &'a Knobs,
    tuning: &'a RigTuning,
    ground: Frame,
    posture: Posture,
    flick: Option<FootFlick>,
    leg: f64,
    /// The sign of the yaw that turns the chest from the toe side toward the nose.
    to_nose: f64,
}

impl Stance {
    /// `bob` is the pelvis spring's height above rest, in metres.
    pub fn new(
        rest: &RestPose,
        ground: Frame,
        knobs: &Knobs,
        bob: f64,
        tuning: &RigTuning,
    ) -> Self {
        let to_nose = -rest.facing().x.signum();
        let (posture, flick) =
            (knobs.posture.now(), knobs.flip.map(|(flip, share)| FootFlick::of(flip, share)));
        let ground = ground
            .child(DVec3::ZERO, DQuat::from_rotation_y(posture.yaw * to_nose * knobs.lead.value));
        let poser =
            Poser { rest, knobs, tuning, ground, posture, flick, leg: rest.leg_length(), to_nose };
        let (wheels, deck) = poser.board();
        let feet = [0, 1].map(|side| poser.foot(side, deck));
        let body = poser.body();
        let folded = (-bob / poser.leg).max(0.0);
        let pelvis = poser.within_reach(poser.pelvis(body, bob, folded), feet);
        let upright_chest = body * DQuat::from_rotation_y(poser.twist());
        let chest = upright_chest * DQuat::from_axis_angle(poser.left(), poser.bow(folded));
        let (grips, held) = (poser.grips(), deck.to_world(poser.to_board(knobs.grip.0.place)));
        let chest = poser.reaching(chest, pelvis.position, held);
        let shoulders = rest.arms.map(|arm| pelvis.position + chest * (arm.root - rest.pelvis));
        let [wheels, deck] = poser.flipped([wheels, deck]);
        Self {
            deck,
            wheels,
            truck_turn: if knobs.reversed { 0.25 } else { -0.25 } * knobs.carve.value,
            feet,
            toes: [0, 1].map(|side| ground.rotation * DQuat::from_rotation_y(poser.foot_yaw(side))),
            pelvis,
            shoulders,
            hands: [0, 1].map(|side| {
                (shoulders[side] + upright_chest * poser.arm(side)).lerp(held, grips[side])
            }),
            grips,
            gaze: poser.gaze(body),
        }
    }
}

impl Poser<'_> {
    /// The wheels' frame and the deck's, as the feet stand on them.
    fn board(&self) -> (Frame, Frame) {
        let (knobs, deck, posture) = (self.knobs, self.rest.deck, &self.posture);
        let pitch =
            (knobs.pitch.value + posture.pitch - 0.12 * knobs.tilt[1].value) * knobs.lead.value;
        let twist = -knobs.carve.value * knobs.lead.value * self.tuning.deck_twist.to_radians()
            + 0.3 * self.wobbling(0.0);
        // The board rocks on its lower axle, then on its tip, and never through the ground.
        let rock = pitch.sin().abs();
        let lift = (AXLE * rock).max(TIP * rock - deck.y);
        let turn = DQuat::from_rotation_y(twist)
            * DQuat::from_rotation_x(-pitch)
            * DQuat::from_rotation_z(-self.to_nose * posture.roll);
        let wheels = self.ground.child(deck.with_y(lift) + self.to_board(posture.shift), turn);
        let roll = DQuat::from_rotation_z(knobs.carve.value * self.tuning.deck_roll.to_radians());
        (wheels, wheels.child(DVec3::Y * deck.y, roll))
    }

    /// How far this foot has stepped down, and the sign of Z in the way it pushes the board.
    fn step_of(&self, side: usize) -> (f64, f64) {
        let at_nose = side == self.rest.front_side();
        let down = self.knobs.foot_down[usize::from(at_nose)].value.clamp(0.0, 1.0);
        (down, if at_nose { -1.0 } else { 1.0 })
    }

    /// From -1 to 1: how far the body has turned to push toward the tail or the nose.
    fn pushing_way(&self) -> f64 {
        self.knobs.foot_down[0].value - self.knobs.foot_down[1].value
    }

    fn foot_yaw(&self, side: usize) -> f64 {
        let splay = if side == self.rest.front_side() { 0.3 } else { -0.05 };
        let pushing = self.pushing_way();
        self.to_nose * (splay * (1.0 - pushing.abs()) + 1.5 * pushing)
    }

    fn foot(&self, side: usize, deck: Frame) -> Frame {
        let (rest, knobs) = (self.rest, self.knobs);
        let yaw = DQuat::from_rotation_y(self.foot_yaw(side));
        let place = rest.legs[side].end - rest.deck;
        // The standing foot swivels about its middle, which brings the ankle over the board's line.
        let on_deck =
            deck.child(place.with_x(place.x * (1.0 - knobs.stepping())) + self.flicked(side), yaw);

        let (down, way) = self.step_of(side);
        let (sin, cos) = knobs.stride.sin_cos();
        let stroke = knobs.stroke.value;
        // The follow-through peaks just after the foot has left the ground.
        let heel_up = stroke * (-(knobs.stride - 0.55).cos()).max(0.0).powi(2);
        let along = self.leg * (stroke * (0.6 * cos - 0.06) - 0.12);
        let raised = self.leg * (stroke * 0.2 * (-sin).max(0.0) + 0.3 * heel_up);
        let beside = DVec3::new(-self.to_nose * BESIDE_DECK, place.y + raised, way * along);
        let on_ground =
            self.ground.child(beside, DQuat::from_rotation_x(way * 1.1 * heel_up) * yaw);

        // It steps over the deck's edge, not through it.
        let arc = self.ground.rotation * DVec3::Y * (0.45 * self.leg * down * (1.0 - down));
        Frame {
            position: on_deck.position.lerp(on_ground.position, down) + arc,
            rotation: on_deck.rotation.slerp(on_ground.rotation, down),
        }
    }

    /// The whole body's lean, about the ground between the wheels.
    fn body(&self) -> DQuat {
        let up = self.ground.rotation * DVec3::Y;
        // On a bank the rider stands nearer upright than the board does. On vert there is no such thing.
        let balance = DQuat::from_scaled_axis(up.cross(DVec3::Y) * 0.45 * up.y.max(0.0));
        let carve = self.knobs.carve.value
            * self.tuning.carve_lean.to_radians()
            * (1.0 - self.posture.arms);
        balance * self.teeter() * self.ground.rotation * DQuat::from_rotation_z(carve)
    }

    fn pelvis(&self, body: DQuat, bob: f64, folded: f64) -> Frame {
        let (rest, knobs) = (self.rest, self.knobs);
        let pushing = self.pushing_way();
        let weight = self.posture.weight * knobs.lead.value
            + 0.14 * pushing
            + 0.07 * knobs.lean.value * knobs.lead.value * (1.0 - pushing.abs());
        // Hips go back as the chest comes forward, which keeps the weight over the deck.
        let toeward = 0.19 * knobs.stepping() - 0.3 * folded * (1.0 - knobs.stepping());
        let place =
            rest.pelvis + DVec3::Y * bob + (DVec3::Z * weight + rest.facing() * toeward) * self.leg;
        let turn = 0.4 * self.twist() + 0.92 * self.to_nose * pushing;
        Frame {
            position: self.ground.position + body * place,
            rotation: body * DQuat::from_rotation_y(turn),
        }
    }

    /// Moves the pelvis as little as lets both feet be reached.
    fn within_reach(&self, mut pelvis: Frame, feet: [Frame; 2]) -> Frame {
        for _ in 0..8 {
            for (leg, foot) in self.rest.legs.iter().zip(feet) {
                let span = pelvis.to_world(leg.root - self.rest.pelvis) - foot.position;
                let longest = LEG_REACH * leg.length();
                let shortest = (leg.folded() + 0.2 * leg.length()).min(longest);
                let length = span.length();
                pelvis.position +=
                    span.normalize_or_zero() * (length.clamp(shortest, longest) - length);
            }
        }
        pelvis
    }

    /// The chest's yaw: open to the way ahead, square to it in a push, and leading every turn.
    fn twist(&self) -> f64 {
        let knobs = self.knobs;
        let open = (0.2 + 0.3 * knobs.pace.value) * knobs.lead.value * (1.0 - knobs.stepping());
        let turning = knobs.steer.value * self.tuning.carve_twist.to_radians();
        self.to_nose * (open + 1.4 * self.pushing_way()) - turning
    }

    /// How far the chest folds forward.
    fn bow(&self, folded: f64) -> f64 {
        let knobs = self.knobs;
        // In a heel-side carve the rider sits back, and reaches forward to make up for it.
        let sitting = (-knobs.carve.value * self.to_nose).max(0.0);
        let driving = knobs.stepping() * knobs.stroke.value * (0.34 - 0.16 * knobs.stride.cos());
        (1.5 * folded + 0.15 * sitting + driving).min(0.85)
    }

    /// From a shoulder to its hand's goal.
    fn arm(&self, side: usize) -> DVec3 {
        let (knobs, arm) = (self.knobs, &self.rest.arms[side]);
        let outward = if side == 0 { 1.0 } else { -1.0 };
        let leading = knobs.lead.value * if side == self.rest.front_side() { 1.0 } else { -1.0 };
        let toe_side = knobs.carve.value * self.to_nose;

        let flying = knobs.airborne.value * (self.tuning.arm_lift.to_radians() - 0.3 * leading);
        // Over the coping the back hand drops toward the board and the front one goes up.
        let styled = knobs.vert.value * (1.1 * leading - 0.2);
        let balancing = knobs.carve.value.abs() * (0.5 - 0.35 * leading) + 0.15 * knobs.pace.value;
        let busy = knobs.airborne.value.max(knobs.carve.value.abs()).max(self.posture.arms);
        let sway = 0.16 * busy * (knobs.sway + 2.0 * leading).sin();
        let grounded = 1.0 - knobs.airborne.value;
        let raise = flying
            + styled
            + sway
            + self.flailing(leading)
            + grounded * (balancing - 0.3 * knobs.stepping() - 0.25 * knobs.crouch.value);

        // Each arm swings against the leg on its side, as in walking.
        let striding = knobs.stepping() * knobs.stroke.value * knobs.stride.cos() * leading;
        let swing = 0.75 * striding + 0.45 * toe_side * leading.min(0.0) + 0.35 * busy
            - 0.25 * knobs.crouch.value * leading;
        // Straight arms held out look like wings. The one that reaches for the board stays long.
        let reach = 1.0 - 0.2 * busy * (1.0 + knobs.vert.value * leading.min(0.0));

        DQuat::from_axis_angle(self.left(), -swing)
            * DQuat::from_axis_angle(self.rest.facing(), outward * raise)
            * (arm.end - arm.root)
            * reach
    }

    /// The head looks the way the board is going and into the turn, and down for a landing.
    fn gaze(&self, body: DQuat) -> DQuat {
        let knobs = self.knobs;
        let ahead = (0.95 + 0.35 * knobs.pace.value.max(knobs.stepping())
            - self.posture.yaw.clamp(0.0, 1.3))
            * knobs.lead.value;
        let yaw = self.to_nose * ahead - 0.5 * knobs.steer.value;
        let nod = 0.2 * self.posture.arms + 0.35 * knobs.airborne.value + 0.15 * knobs.crouch.value;
        body.slerp(self.ground.rotation, 0.5)
            * DQuat::from_rotation_y(yaw)
            * DQuat::from_axis_angle(self.left(), nod)
    }

    fn left(&self) -> DVec3 {
        DVec3::Y.cross(self.rest.facing())
    }
}
