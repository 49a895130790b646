//! Where the board is, and the feet on it or beside it.

use super::Poser;
use crate::motion::{hump, smoothstep};
use crate::skate::rig::Frame;
use crate::skate::rig::posture::end_for_end;
use crate::skate::rig::skateboard::{AXLE, WHEEL_RADIUS, footing};
use glam::{DQuat, DVec3};
use std::f64::consts::PI;

/// In metres toward the end that is not popped: the foot that pops and the one that drags, before
/// the pop and in the air. A real skater's are 0.77 and 1.07 wheelbases apart.
const SET_UP: [f64; 2] = [-0.345, 0.025];
const ALOFT: [f64; 2] = [-0.26, 0.255];

impl Poser<'_> {
    /// The wheels' frame and the deck's, as they are seen.
    pub fn board(&self) -> [Frame; 2] {
        let frames @ [_, deck] = self.underfoot();
        let (turn, drop) =
            self.knobs.flip.map_or((DQuat::IDENTITY, 0.0), |flip| (flip.turn(), flip.drop()));
        let turn = deck.rotation
            * turn
            * DQuat::from_rotation_z(self.posture.turned_over)
            * end_for_end(self.knobs.reversed)
            * deck.rotation.inverse();
        let middle = deck.to_world(DVec3::NEG_Y * 0.03);
        frames.map(|frame| {
            let turned = frame.turned_about(middle, turn);
            Frame { position: turned.position - self.up() * drop, ..turned }
        })
    }

    /// The same as the feet stand on them, which is without any flip.
    pub(super) fn underfoot(&self) -> [Frame; 2] {
        let (knobs, posture, deck) = (self.knobs, self.posture, self.rest.deck);
        let twist = -knobs.carve.value * knobs.lead.value * self.tuning.deck_twist.to_radians()
            + 0.25 * self.wobbling(0.0);
        let tilt = posture.turn.x - 0.14 * knobs.tilt[1].value * knobs.lead.value;
        // A pop rocks the board on its lower axle.
        let axle = DVec3::new(0.0, WHEEL_RADIUS, -AXLE * knobs.pitch.value.signum());
        let local = Frame::at(DVec3::ZERO)
            .turned_about(axle, DQuat::from_rotation_x(-knobs.pitch.value))
            .turned_about(
                posture.pivot,
                DQuat::from_rotation_x(-tilt) * DQuat::from_rotation_z(posture.turn.z),
            )
            .turned_about(DVec3::ZERO, DQuat::from_rotation_y(twist));
        let offset = deck.with_y(-knobs.lag) + posture.shift;
        let wheels = self.room.seat(self.ground.child(local.position + offset, local.rotation));
        let roll = DQuat::from_rotation_z(knobs.carve.value * self.tuning.deck_roll.to_radians());
        [wheels, wheels.child(DVec3::Y * deck.y, roll)]
    }

    pub(super) fn foot_yaw(&self, side: usize) -> f64 {
        let splay = if side == self.rest.front_side() { 0.3 } else { -0.05 };
        let pushing = self.pushing_way();
        self.to_nose * (splay * (1.0 - pushing.abs()) + 1.5 * pushing)
    }

    /// A foot that has left the deck goes no further from the other than the legs span.
    pub(super) fn feet(&self, deck: Frame) -> [Frame; 2] {
        let feet = [0, 1].map(|side| self.foot(side, deck));
        [0, 1].map(|side| {
            let apart = feet[side].position - feet[1 - side].position;
            let excess = apart - apart.clamp_length_max(1.9 * self.leg);
            let position = feet[side].position - excess * self.posture.off_shares[side];
            Frame { position, ..feet[side] }
        })
    }

    fn foot(&self, side: usize, deck: Frame) -> Frame {
        let (knobs, stride) = (self.knobs, &self.knobs.stride);
        let (place, yaw) = (
            self.rest.legs[side].end - self.rest.deck,
            DQuat::from_rotation_y(self.foot_yaw(side)),
        );
        let (flick, toes) = knobs.flip.map_or((DVec3::ZERO, 0.0), |flip| flip.feet()[side]);
        let flick = flick * DVec3::new(self.tuning.footwork, 1.0, self.tuning.footwork);
        // The standing foot swivels about its middle, which brings the ankle over the board's line.
        let ankle = DVec3::new(place.x * (1.0 - stride.down()), place.y, 0.0);
        let mut sole = footing(self.along_deck(side));
        // A foot that rests on a kick is as high there as its prefab says, and no lower on the flat.
        sole.position += flick - DVec3::Y * footing(place.z).position.y.min(sole.position.y);
        // On an upturned board the feet are on its underside, between the trucks and the tips.
        sole.position.y -= 0.075
            * (self.posture.turned_over / PI).abs()
            * smoothstep(0.27, 0.35, sole.position.z.abs());
        let pointed = |toes: f64| yaw * DQuat::from_axis_angle(self.left(), toes);
        let on_deck = deck.child(sole.to_world(ankle), sole.rotation * pointed(toes));

        let (off, share) = (self.posture.feet_off[side], self.posture.off_shares[side]);
        let kick = DQuat::from_rotation_x(-self.posture.kick);
        let mut off = self.ground.child(off + kick * DVec3::Y * place.y, kick * pointed(0.0));
        off.position += knobs.stamp;
        let on_deck = on_deck.lerp(&off, share);

        let down = if self.end_of(side) == stride.way { 0.0 } else { stride.down() };
        let on_ground = self.ground.child(stride.place + DVec3::Y * place.y, pointed(stride.heel));
        // It steps over the deck's edge, not through it.
        let stepped = on_deck.lerp(&on_ground, down);
        Frame { position: stepped.position + self.up() * 0.13 * self.leg * hump(down), ..stepped }
    }

    /// In metres from the deck's middle toward its nose.
    fn along_deck(&self, side: usize) -> f64 {
        let (knobs, end) = (self.knobs, self.end_of(side));
        let riding = self.rest.legs[side].end.z - self.rest.deck.z + self.posture.steps[side];
        let drags = (end * knobs.popping_way.value).midpoint(1.0);
        let place = |[pops, dragging]: [f64; 2]| end * (-pops + (dragging + pops) * drags);
        // A grab or a flick has its own place for the feet.
        let flicking = knobs.flip.map_or(0.0, |flip| hump(flip.share()));
        let busy = (knobs.grips[0].1.value + knobs.grips[1].1.value + flicking).min(1.0);
        let spread = knobs.spread.value * (1.0 - busy);
        let set_up = knobs.set_up.value * (1.0 - knobs.balancing.value);
        riding
            + (place(SET_UP) - riding) * set_up * self.tuning.footwork
            + (place(ALOFT) - riding) * spread.min(1.0 - set_up) * self.tuning.footwork
    }
}
