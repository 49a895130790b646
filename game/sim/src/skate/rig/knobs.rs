//! The few numbers that say what the rider is doing. Each eases, so that no pose ever snaps.

use super::posture::{Eased, FootFlick};
use super::{Cue, RigTuning};
use crate::TICK;
use crate::motion::{Spring, closing, smoothstep};
use crate::skate::Event;
use crate::skate::board::{Board, Effort, Intent, State};
use crate::skate::tricks::{Flip, Grip, Posture, Trick};
use std::f64::consts::TAU;

/// A push begins with the foot in the air beside its place on the deck, swinging forward.
const STRIDE_START: f64 = -1.9;
/// The cosine of the steepest slope on which a foot goes down, 25°.
const FOOT_DOWN_SLOPE: f64 = 0.9;

/// How fast the tail is struck down at a pop, and how fast the arms sway, in rad/s.
const TAIL_SNAP: f64 = 24.0;
const SWAY_RATE: f64 = 4.5;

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
    pub airborne: Spring,
    /// How far the knees are drawn up in the air.
    pub tuck: Spring,
    pub vert: Spring,
    /// The leading end's lift, in radians.
    pub pitch: Spring,
    /// How far the foot at the tail, then the one at the nose, has stepped off the deck.
    pub foot_down: [Spring; 2],
    /// 1 while that foot pushes, 0 while it drags.
    pub stroke: Spring,
    /// The push's phase: the foot is on the ground from 0 to π.
    pub stride: f64,
    /// The phase of the arms' restless balancing.
    pub sway: f64,
    pub posture: Eased,
    /// The flip under way, and the share of it done.
    pub flip: Option<(Flip, f64)>,
    /// Whether shove-its have left the board end for end.
    pub reversed: bool,
    /// Where the hand last held the deck, and from 0 to 1 how firmly it does now.
    pub grip: (Grip, Spring),
    /// The balance meter's tilt, to the right in a grind and ahead in a manual.
    pub tilt: [Spring; 2],
    /// From 1 at a near miss, fading.
    pub wobble: f64,
    /// The extra squat that soaks up a landing, as a share of a leg's length. It fades.
    absorb: f64,
    /// Whether this air began with an ollie.
    popped: bool,
}

impl Knobs {
    pub fn new(board: &Board) -> Self {
        Self { lead: Spring::at(lead_of(board)), stride: STRIDE_START, ..Self::default() }
    }

    pub fn step(&mut self, cue: &Cue) {
        let (board, input, tuning) = (cue.board, cue.intent, &cue.tuning.rig);
        let speed = board.velocity().length();
        let grounded = f64::from(matches!(board.state(), State::Ground(_)));
        let pace = smoothstep(0.0, 7.0, speed);
        self.lead.ease(lead_of(board), 10.0);
        self.pace.ease(pace, 6.0);
        self.steer.ease(input.steer, 14.0);
        self.carve.ease(input.steer * lead_of(board) * (0.15 + 0.85 * pace) * grounded, 11.0);
        self.lean.ease(input.lean, 9.0);
        self.crouch.ease(board.crouch().sqrt(), 30.0);
        self.airborne.ease(f64::from(matches!(board.state(), State::Air(_))), 18.0);
        self.sway = (self.sway + SWAY_RATE * TICK) % TAU;
        self.react(cue.events);
        self.perform(cue);
        self.fly(board, tuning);
        self.push(board, input, cue.tricks.doing().is_some(), tuning);
    }

    fn perform(&mut self, cue: &Cue) {
        let doing = cue.tricks.doing();
        self.posture.step(doing.map_or(Posture::RIDING, |(trick, _)| trick.row().posture));
        // A flip that is landed early spins on to its end under the feet.
        self.flip = match (doing, self.flip) {
            (Some((Trick::Flip(flip), 0.0)), old) => {
                self.reversed ^= old.is_some_and(|(old, _)| FootFlick::reverses(old));
                Some((flip, 0.0))
            }
            (_, Some((flip, share))) if share < 1.0 => {
                Some((flip, (share + TICK / flip.seconds()).min(1.0)))
            }
            (_, old) => {
                self.reversed ^= old.is_some_and(|(old, _)| FootFlick::reverses(old));
                None
            }
        };
        let grab =
            if let Some((Trick::Grab(grab), _)) = doing { Some(grab.row().motion) } else { None };
        self.grip.0 = grab.unwrap_or(self.grip.0);
        self.grip.1.ease(f64::from(grab.is_some()), 30.0);
        let (tilt, axis) =
            (cue.tricks.balance().unwrap_or(0.0), usize::from(cue.tricks.is_in_manual()));
        self.tilt[axis].ease(tilt, 16.0);
        self.tilt[1 - axis].ease(0.0, 16.0);
    }

    /// How far the pelvis should be below its rest height, as a share of a leg's length.
    pub fn squat(&self, tuning: &RigTuning) -> f64 {
        let planted = self.stroke.value * self.stride.sin().max(0.0);
        let pushing = self.stepping() * (0.02 + 0.1 * planted);
        let riding =
            (0.1 * self.pace.value + 0.07 * self.carve.value.abs() + 0.05 * self.lean.value.abs())
                * (1.0 - self.stepping());
        let jumping = tuning.crouch_depth * self.crouch.value.max(self.tuck.value);
        jumping.max(pushing + riding).max(self.posture.now().squat) + self.absorb
    }

    /// How far either foot is off the deck.
    pub fn stepping(&self) -> f64 {
        (self.foot_down[0].value + self.foot_down[1].value).min(1.0)
    }

    fn react(&mut self, events: &[Event]) {
        self.absorb *= 1.0 - closing(7.0);
        self.wobble *= 1.0 - closing(2.6);
        for event in events {
            match event {
                Event::Wobble => self.wobble = 1.0,
                Event::Ollie => (self.popped, self.pitch.velocity) = (true, TAIL_SNAP),
                Event::Land { impact } => self.absorb = 0.3 * smoothstep(2.0, 6.5, *impact),
                _ => {}
            }
        }
    }

    fn fly(&mut self, board: &Board, tuning: &RigTuning) {
        let (mut tuck, mut pitch, mut vert) = (0.0, 0.0, 0.0);
        match board.state() {
            State::Air(air) => {
                // The knees come up after the pop, and reach down again for the ground.
                let to_land = air.seconds_to_land().unwrap_or(1.0);
                tuck = smoothstep(0.0, 0.09, air.seconds()) * smoothstep(0.08, 0.3, to_land);
                vert = f64::from(air.off_the_wall().is_some())
                    * smoothstep(0.05, 0.6, to_land)
                    * smoothstep(0.0, 0.4, air.seconds());
                tuck *= if self.popped || air.off_the_wall().is_some() {
                    1.1
                } else {
                    0.7 * smoothstep(-2.0, 1.0, board.velocity().y)
                };

                let rise = board.velocity().dot(board.up());
                let lift = if self.popped { 1.0 } else { 0.3 };
                pitch = tuning.rising_pitch * lift * smoothstep(0.5, 4.5, rise)
                    - tuning.falling_pitch * smoothstep(0.0, -3.0, rise);
                // A flip needs room under the feet, and a grab sets the board's tilt itself.
                tuck *= if self.flip.is_some() { 0.5 } else { 1.0 };
                pitch *= if self.flip.is_some() { 0.5 } else { 1.0 - self.grip.1.value };
            }
            _ => self.popped = false,
        }
        self.tuck.ease(tuck, 28.0);
        self.vert.ease(vert, 14.0);
        self.pitch.ease(pitch.to_radians(), 38.0);
    }

    fn push(&mut self, board: &Board, input: &Intent, is_busy: bool, tuning: &RigTuning) {
        let speed = board.velocity().length();
        let settled = board.up().y > FOOT_DOWN_SLOPE && board.crouch() == 0.0 && !is_busy;
        let carving = input.steer.abs() > 0.6 && speed > 3.0;
        let effort = match board.state() {
            State::Ground(effort) if settled && !carving => *effort,
            _ => Effort::Coast,
        };
        // A stroke that has begun is finished, unless the foot is needed on the deck.
        let mid_stroke =
            self.stride.sin() > 0.0 && self.stroke.value > 0.5 && self.stepping() > 0.5;
        let pushing =
            effort == Effort::Push || (mid_stroke && settled && self.airborne.value < 0.1);
        let trailing = usize::from(board.is_fakie());
        for (end, foot) in self.foot_down.iter_mut().enumerate() {
            foot.ease(f64::from(end == trailing && (pushing || effort == Effort::Brake)), 20.0);
        }

        if self.stepping() < 0.05 {
            self.stride = STRIDE_START;
            self.stroke = Spring::at(f64::from(effort != Effort::Brake));
        } else {
            self.stroke.ease(f64::from(effort != Effort::Brake), 14.0);
            // At speed the stroke on the ground is quick, and the swing back unhurried.
            let snap = 1.0 + 0.55 * self.pace.value * self.stride.sin();
            self.stride = (self.stride + TAU * tuning.push_rate * snap * TICK) % TAU;
        }
    }
}

fn lead_of(board: &Board) -> f64 {
    if board.is_fakie() { -1.0 } else { 1.0 }
}
