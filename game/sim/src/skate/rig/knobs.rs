//! The few numbers that say what the rider is doing. Each eases, so that no pose ever snaps.

use super::mood::Mood;
use super::pop::{Pop, STRIKE, popping_way};
use super::posture::{Eased, Flipping, Mirror};
use super::stride::Stride;
use super::{Cue, Frame, RestPose, RigTuning};
use crate::TICK;
use crate::motion::{Spring, smoothstep};
use crate::skate::Event;
use crate::skate::board::{Board, State};
use crate::skate::tricks::{Hand, Posture, Trick};
use crate::terrain::Hit;
use glam::DVec3;
use rand::Rng;
use std::f64::consts::TAU;

/// How fast the arms sway, in rad/s.
const SWAY_RATE: f64 = 4.5;
/// The seconds in which the squat of a landing is let go.
const ABSORB_TIME: f64 = 0.26;
/// How many seconds ahead the rider sees a ramp, and sinks to pump it.
const PUMP_LOOKAHEAD: f64 = 0.45;
/// And a wall that it means to plant on.
const PLANT_LOOKAHEAD: f64 = 0.25;

#[derive(Default)]
pub(super) struct Knobs {
    /// 1 when the nose leads, -1 when the tail does.
    pub lead: Spring,
    /// From 0 at a standstill to 1 at speed.
    pub pace: Spring,
    /// The stick, from -1 to 1; positive is right.
    pub steer: Spring,
    /// The lean into a turn, from -1 to 1; positive is toward the board's right.
    pub carve: Spring,
    /// The stick, from -1 to 1; positive is toward the leading end.
    pub lean: Spring,
    pub crouch: Spring,
    /// From 1, coiled for a transition, to below 0, stretched through it.
    pump: Spring,
    pub airborne: Spring,
    /// How far the knees are drawn up in the air.
    tuck: Spring,
    pub vert: Spring,
    pub on_wall: Spring,
    /// The nose's lift in the air, in radians, and how far the deck is below the controller.
    pub pitch: Spring,
    pub lag: f64,
    pub pop: Option<Pop>,
    /// In a take-off from one foot, the way from where that foot would be to where it was put down.
    pub stamp: DVec3,
    /// 1 when the tail is the end to pop, -1 when the nose is.
    pub popping_way: Spring,
    /// From 0 to 1: how far the feet are set for a pop, and spread as they are after it.
    pub set_up: Spring,
    pub spread: Spring,
    /// From 0 to 1: the arms' upward swing in a pop.
    pub throw: Spring,
    pub stride: Stride,
    pub mood: Mood,
    /// The phase of the arms' restless balancing.
    pub sway: f64,
    pub posture: Eased,
    /// From 0 to 1: how much of the posture is a balance to be kept.
    pub balancing: Spring,
    pub flip: Option<Flipping>,
    /// Whether shove-its have left the board end for end.
    pub reversed: bool,
    /// Where each hand last held the deck, and from 0 to 1 how firmly it does now.
    pub grips: [(DVec3, Spring); 2],
    /// The balance meter's tilt, to the right in a grind and ahead in a manual.
    pub tilt: [Spring; 2],
    /// From 1 at a near miss, fading.
    pub wobble: Spring,
    /// The extra squat that soaks up a landing, as a share of a leg's length, and its seconds left.
    absorb: (f64, f64),
    /// The end that led when the trick under way began.
    trick_way: f64,
}

impl Knobs {
    pub fn new(board: &Board) -> Self {
        Self {
            lead: Spring::at(lead_of(board)),
            popping_way: Spring::at(1.0),
            trick_way: 1.0,
            ..Self::default()
        }
    }

    /// `before` is the board a tick ago, and `ground` the frame that the rider stands in.
    pub fn step(
        &mut self,
        cue: &Cue,
        rest: &RestPose,
        before: &Board,
        ground: &Frame,
        random: &mut impl Rng,
    ) {
        let (board, input) = (cue.board, cue.intent);
        let grounded = f64::from(matches!(board.state(), State::Ground(_)));
        let pace = smoothstep(0.0, 7.0, board.velocity().length());
        self.lead.ease(lead_of(board), 10.0);
        self.pace.ease(pace, 6.0);
        self.steer.ease(input.steer, 16.0);
        // The lean that balances a turn grows with the stick and the speed, and levels off.
        let carve = (input.steer * (0.15 + 0.35 * board.velocity().length())).tanh();
        self.carve.ease(carve * lead_of(board) * grounded, 11.0);
        self.lean.ease(input.lean, 9.0);
        self.crouch.ease(board.crouch().sqrt(), 30.0);
        self.pump.ease(grounded * coil(cue) * (0.4 + 0.6 * input.lean.max(0.0)), 24.0);
        self.airborne.ease(f64::from(matches!(board.state(), State::Air(_))), 18.0);
        self.sway = (self.sway + SWAY_RATE * TICK) % TAU;
        self.react(cue, before);
        self.jump(cue, rest, board.center() - before.center());
        self.perform(cue, rest);
        self.fly(board, &cue.tuning.rig);
        self.stride.step(cue, rest, ground);
        self.mood.step(cue, random);
    }

    /// How far the pelvis should be below its rest height, as a share of a leg's length.
    pub fn squat(&self, tuning: &RigTuning) -> f64 {
        let riding =
            0.1 * self.pace.value + 0.07 * self.carve.value.abs() + 0.05 * self.lean.value.abs();
        let riding = (riding + tuning.pump_depth * self.pump.value
            - 0.14 * self.mood.fists[0].value)
            * (1.0 - self.stride.down());
        // The legs reach for the ground.
        let riding = riding * (1.0 - self.airborne.value) - 0.04 * self.airborne.value;
        let jumping = tuning.crouch_depth * self.crouch.value.max(self.tuck.value);
        let deepest = jumping.max(-self.posture.now.hips.y);
        // A stretch counts only while nothing calls for a crouch.
        deepest.max(riding)
            + riding.min(0.0) * smoothstep(0.1, 0.0, deepest)
            + self.absorb.0 * smoothstep(0.0, ABSORB_TIME, self.absorb.1)
    }

    fn react(&mut self, cue: &Cue, before: &Board) {
        self.absorb.1 -= TICK;
        self.wobble.ease(0.0, 5.0);
        for event in cue.events {
            match event {
                Event::Wobble => self.wobble.velocity = 13.0 * (1.0 - self.wobble.value),
                Event::Ollie => {
                    let surface = [before.up(), before.world_velocity() - before.velocity()];
                    self.pop = Some(Pop::new(cue, self.crouch.value, before.state(), surface));
                }
                Event::Land { impact } => {
                    self.absorb = (0.28 * smoothstep(0.5, 7.5, *impact), ABSORB_TIME)
                }
                _ => {}
            }
        }
    }

    fn jump(&mut self, cue: &Cue, rest: &RestPose, moved: DVec3) {
        let is_in_air = matches!(cue.board.state(), State::Air(_));
        self.pop = self.pop.filter(|_| is_in_air);
        self.pop.iter_mut().for_each(|pop| pop.step(cue, rest, moved));
        self.lag = self.pop.map_or(0.6 * self.lag, |pop| pop.lag);
        self.popping_way.ease(popping_way(cue), 18.0);

        let drag = self.pop.map(|pop| pop.drag());
        let is_ready = cue.board.crouch() > 0.0 && !is_in_air;
        self.set_up.ease(
            drag.map_or(f64::from(is_ready), |drag| 1.0 - drag),
            if is_in_air { 60.0 } else { 22.0 },
        );
        self.spread.ease(drag.unwrap_or(0.0), if is_in_air { 60.0 } else { 9.0 });
        self.throw.ease(self.pop.map_or(0.0, |pop| pop.throw()), 45.0);
    }

    fn perform(&mut self, cue: &Cue, rest: &RestPose) {
        let doing = cue.tricks.doing();
        let showing = is_about_to_plant(cue).then_some(Trick::Wallplant).or(cue.tricks.showing());
        let stamping =
            self.pop.filter(|_| matches!(showing, Some(Trick::NoComply | Trick::Boneless)));
        self.stamp = stamping.map_or(0.8 * self.stamp, |pop| pop.stamp(rest));
        match (showing, doing) {
            (Some(Trick::Flip(_) | Trick::NoComply | Trick::Boneless), _) => {
                self.trick_way = popping_way(cue)
            }
            (Some(Trick::Grab(_)), Some((_, 0.0))) => self.trick_way = lead_of(cue.board),
            (Some(Trick::Grab(_)) | None, _) => {}
            _ => self.trick_way = lead_of(cue.board),
        }
        let (mirror, posture) = (
            Mirror::new(rest, self.trick_way),
            showing.map_or(Posture::RIDING, |trick| trick.row().posture),
        );
        self.posture.step(posture, mirror, cue.tricks.is_backside());
        let on_wall = matches!(cue.board.state(), State::Wall(wall) if !wall.is_plant());
        self.on_wall.ease(f64::from(on_wall), 20.0);

        if let (Some(flipping), Some((Trick::Flip(flip), TICK..))) = (&mut self.flip, doing) {
            flipping.extend_to(flip);
        }

        let begun = if let Some((Trick::Flip(flip), 0.0)) = doing { Some(flip) } else { None };
        if let Some(ended) = self.flip.take_if(|flip| !flip.step() || begun.is_some()) {
            self.reversed ^= ended.reverses();
        }
        self.flip = begun
            .map(|flip| Flipping::new(flip, mirror, self.pop.map(|pop| pop.seconds)))
            .or(self.flip);

        for (hand, (place, firmness)) in
            mirror.by_side([Hand::Leading, Hand::Trailing]).into_iter().zip(&mut self.grips)
        {
            let held =
                posture.grip.filter(|grip| grip.hand == hand).map(|grip| grip.place * mirror.axes);
            *place = held.map_or(*place, |held| held.lerp(*place, 0.8 * firmness.value));
            firmness.ease(f64::from(held.is_some()), 26.0);
        }

        let (tilt, axis) = (cue.tricks.balance(), usize::from(cue.tricks.is_in_manual()));
        self.balancing.ease(f64::from(tilt.is_some()), 16.0);
        self.tilt[axis].ease(tilt.unwrap_or(0.0), 16.0);
        self.tilt[1 - axis].ease(0.0, 16.0);
    }

    fn fly(&mut self, board: &Board, tuning: &RigTuning) {
        let (mut tuck, mut pitch, mut vert) = (0.0, 0.0, 0.0);
        if let State::Air(air) = board.state() {
            // The knees come up after the pop, and reach down again for the ground.
            let (to_land, is_vert) = (air.seconds_to_land().unwrap_or(1.0), air.is_vert());
            vert = f64::from(is_vert)
                * smoothstep(0.05, 0.6, to_land)
                * smoothstep(0.0, 0.4, air.seconds());
            tuck = smoothstep(0.1, 0.32, to_land)
                * match self.pop {
                    Some(pop) => 0.7 + 0.2 * pop.strength,
                    None if is_vert => smoothstep(0.0, 0.09, air.seconds()),
                    None => {
                        0.7 * smoothstep(0.0, 0.09, air.seconds())
                            * smoothstep(-2.0, 1.0, board.velocity().y)
                    }
                };

            let rise = board.velocity().dot(board.up());
            let lift = if self.pop.is_some() {
                0.0
            } else {
                0.3 * tuning.rising_pitch * smoothstep(0.5, 4.5, rise)
            };
            let dip = tuning.falling_pitch
                * smoothstep(0.0, -3.0, rise)
                * smoothstep(0.0, 0.15, to_land).max(0.4);
            pitch = (lift - dip).to_radians() * self.lead.value;
        }
        // A flip needs the deck level under the feet, and a grab sets its tilt itself.
        let held = (self.grips[0].1.value + self.grips[1].1.value).min(1.0);
        let free = (1.0 - held)
            * self.flip.map_or(1.0, |flip| 1.0 - 0.7 * smoothstep(0.0, 0.4, flip.share()));
        match self.pop {
            Some(pop) if pop.seconds < STRIKE + TICK / 2.0 => {
                // Out of a manual or a grind, the deck has some of that pitch already.
                let wanted = pop.pitch * self.popping_way.value;
                self.pitch = Spring::at(wanted - self.posture.now.turn.x * pop.seconds / STRIKE);
            }
            Some(pop) => self.pitch.ease((pitch + pop.pitch * self.popping_way.value) * free, 90.0),
            None => self.pitch.ease(pitch * free, 38.0),
        }
        self.tuck.ease(tuck, 28.0);
        self.vert.ease(vert, 14.0);
    }
}

/// A rider who pumps is low where a transition begins, at its foot or its top, and tall as it ends.
fn coil(cue: &Cue) -> f64 {
    let (board, velocity) = (cue.board, cue.board.velocity());
    let slope = board.up().y.clamp(-1.0, 1.0).acos().to_degrees();
    let coil = if slope < 3.0 {
        let ahead = cue.terrain.ray(board.position() + board.up() * 0.1, velocity * PUMP_LOOKAHEAD);
        f64::from(ahead.is_some_and(|ramp| (0.5..0.99).contains(&ramp.surface.y)))
    } else if velocity.y > 0.0 {
        1.0 - 1.7 * smoothstep(5.0, 40.0, slope)
    } else {
        // A gentle hill is not a transition.
        (1.0 - 1.7 * smoothstep(60.0, 30.0, slope)) * smoothstep(3.0, 12.0, slope)
    };
    coil * smoothstep(1.0, 4.0, velocity.length())
}

/// The foot goes out before the wall is reached.
fn is_about_to_plant(cue: &Cue) -> bool {
    let (board, level) = (cue.board, cue.board.velocity().with_y(0.0));
    let is_square = |wall: Hit| wall.surface.dot(level.normalize_or_zero()) < -0.6;
    cue.intent.wallplant
        && matches!(board.state(), State::Air(_))
        && cue.terrain.ray(board.body_center(), level * PLANT_LOOKAHEAD).is_some_and(is_square)
}

fn lead_of(board: &Board) -> f64 {
    if board.is_fakie() { -1.0 } else { 1.0 }
}
