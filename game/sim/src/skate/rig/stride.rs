//! A foot that leaves the deck: to push, to drag as a brake, or to stand on. While it pushes it is
//! a point of the world, which the board rolls past.

use super::{Cue, Frame, RestPose};
use crate::TICK;
use crate::motion::{Spring, hump, smoothstep};
use crate::skate::board::{Effort, State};
use glam::DVec3;

/// The cosine of the steepest slope on which a foot goes down, 25°.
const FOOT_DOWN_SLOPE: f64 = 0.9;
/// How far from the board's middle line it goes down, in metres.
const BESIDE_DECK: f64 = 0.23;
/// In legs' lengths ahead of the board's middle: where it is planted, where it leaves the ground,
/// the ends of its swing, and where it drags.
const PLANT: f64 = 0.5;
const LEAVE: f64 = -0.42;
const SWING: [f64; 2] = [-0.62, 0.58];
const DRAG: f64 = -0.14;
/// A planted foot is lifted when the board has turned or climbed this far from it, in metres.
const STRAY: f64 = 0.11;
/// The longest that it is planted, and the quickest swing, in seconds.
const LONGEST_PLANT: f64 = 0.55;
const QUICKEST_SWING: f64 = 0.42;
/// Seconds to step down, to step back up, and to do so when the foot is needed.
const STEP_DOWN: f64 = 0.16;
const STEP_UP: f64 = 0.24;
const HURRY: f64 = 0.12;
/// Slower than this, in m/s, the board has stopped.
const STOPPED: f64 = 0.25;

#[derive(Clone, Copy)]
enum Phase {
    /// From where it left the ground, with the share of the swing done and the seconds that it takes.
    Swinging {
        from: DVec3,
        share: f64,
        seconds: f64,
    },
    Planted {
        at: DVec3,
        seconds: f64,
    },
    Dragging,
}

pub(super) struct Stride {
    /// 1 if the board is pushed toward its nose, by the foot at the tail, and -1 for the other way.
    pub way: f64,
    /// The sole, in the ground's frame.
    pub place: DVec3,
    /// How far the toes point down, in radians.
    pub heel: f64,
    /// From -1 behind the board to 1 ahead of it, eased. The arms swing against it.
    pub swing: Spring,
    /// From 0 standing tall to 1 low enough to reach the ground.
    pub dip: Spring,
    /// 1 while it pushes, and 0 while it drags.
    pub effort: Spring,
    /// From 0 on the deck to 1 off it.
    stepped: f64,
    phase: Phase,
    /// Only a rider who has rolled to a stop puts a foot down.
    has_rolled: bool,
}

impl Default for Stride {
    fn default() -> Self {
        let (swing, dip, effort) = Default::default();
        Self {
            way: 1.0,
            place: DVec3::ZERO,
            heel: 0.0,
            swing,
            dip,
            effort,
            stepped: 0.0,
            phase: Phase::Dragging,
            has_rolled: false,
        }
    }
}

impl Stride {
    /// From 0 on the deck to 1 off it.
    pub fn down(&self) -> f64 {
        smoothstep(0.0, 1.0, self.stepped)
    }

    pub fn step(&mut self, cue: &Cue, rest: &RestPose, ground: &Frame) {
        let (board, leg) = (cue.board, rest.leg_length());
        let (way, beside) =
            (if board.is_fakie() { -1.0 } else { 1.0 }, BESIDE_DECK * rest.toe_side());
        let is_free = matches!(board.state(), State::Ground(_))
            && board.crouch() == 0.0
            && cue.tricks.doing().is_none();
        let wanted = self.wanted(cue).filter(|_| is_free && has_footing(cue, ground, beside));
        if self.stepped == 0.0 {
            let from = DVec3::new(beside, 0.0, way * DRAG * leg);
            (self.way, self.place, self.heel) = (way, from, 0.0);
            self.phase = Phase::Swinging { from, share: 0.55, seconds: QUICKEST_SWING };
        }
        // A stroke that has begun is finished, unless the foot is needed on the deck.
        let is_mid_stroke =
            is_free && wanted.is_none() && matches!(self.phase, Phase::Planted { .. });
        let wanted = wanted.or(is_mid_stroke.then_some(Effort::Push)).filter(|_| way == self.way);
        let rate = match wanted {
            Some(_) => 1.0 / STEP_DOWN,
            None => -1.0 / if is_free { STEP_UP } else { HURRY },
        };
        self.stepped = (self.stepped + rate * TICK).clamp(0.0, 1.0);
        match wanted {
            Some(Effort::Push) => self.push(cue, ground, leg, beside),
            Some(_) => self.drag(DVec3::new(beside, 0.0, self.way * DRAG * leg)),
            None => self.phase = Phase::Dragging,
        }

        let dip = match self.phase {
            Phase::Swinging { share, .. } => {
                smoothstep(0.35, 0.05, share).max(smoothstep(0.55, 0.85, share))
            }
            Phase::Planted { .. } => 1.0,
            Phase::Dragging => 0.6,
        };
        self.dip.ease(dip, 26.0);
        self.swing.ease(self.place.z * self.way / (PLANT * leg), 22.0);
        self.effort.ease(f64::from(wanted == Some(Effort::Push)), 14.0);
    }

    /// Pushing, or else dragging, if the foot is to be down.
    fn wanted(&mut self, cue: &Cue) -> Option<Effort> {
        let (board, steer, speed) =
            (cue.board, cue.intent.steer.abs(), cue.board.velocity().length());
        self.has_rolled |= speed > 4.0 * STOPPED;
        let State::Ground(effort) = *board.state() else { return None };
        let is_turning =
            if speed > 3.0 { steer > 0.6 } else { steer > 0.1 && effort != Effort::Push };
        match effort {
            _ if is_turning || board.up().y < FOOT_DOWN_SLOPE => None,
            // Faster than this, the ground would only snatch the foot away.
            Effort::Push => (speed < 1.1 * cue.tuning.board.push_speed).then_some(Effort::Push),
            Effort::Brake => Some(Effort::Brake),
            _ => (self.has_rolled && speed < STOPPED).then_some(Effort::Brake),
        }
    }

    fn drag(&mut self, place: DVec3) {
        self.phase = Phase::Dragging;
        self.place = self.place.move_towards(place, 2.5 * TICK);
        self.heel *= 0.8;
    }

    fn push(&mut self, cue: &Cue, ground: &Frame, leg: f64, beside: f64) {
        let (way, speed) = (self.way, cue.board.velocity().length());
        // A longer glide between strokes comes with speed.
        let cycle = (1.0 + 0.9 * smoothstep(2.0, 9.0, speed)) / cue.tuning.rig.push_rate;
        match self.phase {
            Phase::Dragging => {
                self.phase =
                    Phase::Swinging { from: self.place, share: 0.0, seconds: QUICKEST_SWING }
            }
            Phase::Planted { at, seconds } => {
                let at = cue.board.carried_by().map_or(at, |shift| shift.transform_point3(at));
                let place = ground.rotation.inverse() * (at - ground.position);
                let is_astray = (place.x - beside).abs().max(place.y.abs()) > STRAY
                    || place.z * way > SWING[1] * leg;
                self.phase = Phase::Planted { at, seconds: seconds + TICK };
                if place.z * way < LEAVE * leg || is_astray || seconds > LONGEST_PLANT {
                    let seconds = (cycle - seconds).max(QUICKEST_SWING);
                    self.phase = Phase::Swinging { from: self.place, share: 0.0, seconds };
                } else {
                    self.place = place;
                }
            }
            Phase::Swinging { .. } => {}
        }
        let Phase::Swinging { from, share, seconds } = self.phase else { return };
        let share = share + TICK / seconds;
        if share >= 1.0 && self.stepped == 1.0 {
            let place = DVec3::new(beside, 0.0, way * PLANT * leg);
            let up = ground.rotation * DVec3::Y;
            let floor = cue.terrain.ray(ground.to_world(place) + up * STRAY, -up * 2.0 * STRAY);
            let at = floor.map_or(ground.to_world(place), |floor| floor.point);
            (self.place, self.heel) = (ground.rotation.inverse() * (at - ground.position), 0.0);
            self.phase = Phase::Planted { at, seconds: 0.0 };
            return;
        }
        self.phase = Phase::Swinging { from, share, seconds };
        // It hovers until the step down is over.
        let share = share.min(0.99);
        // The foot is flung back as fast as the ground took it, and is brought forward at leisure.
        let follow_through = smoothstep(0.0, 6.0, speed);
        let flung = 1.0 - (1.0 - (share * seconds / 0.16).min(1.0)).powi(3);
        let behind =
            from.z * way + (SWING[0] * leg - from.z * way).min(0.0) * follow_through * flung;
        let ahead = SWING[1] + (PLANT - SWING[1]) * smoothstep(0.88, 1.0, share);
        let along = behind + (ahead * leg - behind) * smoothstep(0.15, 0.88, share);
        let kick = follow_through * flung * smoothstep(0.6, 0.12, share);
        let height =
            leg * (0.11 * hump(share).powf(0.35) + 0.3 * kick + 0.06 * hump((share - 0.6) / 0.4));
        self.place = DVec3::new(
            from.x + (beside - from.x) * flung,
            height + from.y * (1.0 - flung),
            way * along,
        );
        self.heel = 1.25 * kick + 0.3 * flung * smoothstep(0.7, 0.3, share);
    }
}

/// Whether the ground beside the deck is level with it.
fn has_footing(cue: &Cue, ground: &Frame, beside: f64) -> bool {
    let (above, up) =
        (ground.to_world(DVec3::new(beside, 2.0 * STRAY, 0.0)), ground.rotation * DVec3::Y);
    cue.terrain.ray(above, -up * 3.0 * STRAY).is_some_and(|floor| floor.fraction > 1.0 / 3.0)
}
