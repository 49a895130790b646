//! A bail. The sphere carries on as the fallen rider's middle, so the ride resumes where the body lies.

use super::fine_tuning::BailTuning;
use super::{Air, Board, RADIUS, State, Tick};
use crate::TICK;
use glam::DVec3;

#[derive(Clone, Copy, Debug)]
pub struct Tumble {
    seconds: f64,
    /// A press cuts this short, and leaves only `rise_for`.
    down_for: f64,
    rise_for: f64,
}

impl Tumble {
    pub(crate) fn seconds(&self) -> f64 {
        self.seconds
    }

    /// Until the rider is back on the board.
    pub(crate) fn seconds_left(&self) -> f64 {
        self.down_for + self.rise_for - self.seconds
    }
}

impl Board {
    pub(in crate::skate) fn bail(&mut self, tuning: &BailTuning) {
        let (down_for, rise_for) = (tuning.down_time, tuning.rise_time);
        self.state = State::Bail(Tumble { seconds: 0.0, down_for, rise_for });
        // One who is down does not roll away from the wall.
        if std::mem::take(&mut self.swerve) != 0.0 {
            self.velocity *= 0.1;
        }
    }

    /// The board alone, rolling on without its rider.
    pub(in crate::skate) fn let_loose(&self) -> Self {
        let velocity = self.velocity + self.lead() * 1.5;
        Self {
            state: State::Air(Air::dropped()),
            velocity,
            ollie: Default::default(),
            ..self.clone()
        }
    }

    pub(in crate::skate) fn hurry_up(&mut self) {
        if let State::Bail(tumble) = &mut self.state {
            tumble.down_for = tumble.down_for.min(tumble.seconds);
        }
    }

    /// For getting up, where the slide will end. The rider lets go of the board, so it may turn at once.
    fn face_open_ground(&mut self, tick: &Tick) {
        let slide = self.velocity.with_y(0.0);
        let slide = (slide * slide.length() / (2.0 * tick.tuning.bail.friction.max(1.0)))
            .clamp_length_max(20.0);
        let blocked = tick.terrain.sweep(self.center, slide, RADIUS);
        let place = self.center + slide * blocked.map_or(1.0, |hit| hit.fraction);
        if self.up.y > 0.8 {
            self.yaw(self.turn_to_open_ground(place, self.lead(), 1.0, tick.terrain));
        }
    }

    pub(super) fn tumble(&mut self, mut tumble: Tumble, tick: &Tick) {
        if tumble.seconds == 0.0 {
            self.face_open_ground(tick);
        }
        tumble.seconds += TICK;
        // It must come to rest where there is room to get up.
        self.mind_the_body(tick.terrain);
        let fall = DVec3::NEG_Y * tick.tuning.gravity * TICK;
        let height = self.center.y;
        let walls = self.glide(tick.terrain, (self.velocity + fall / 2.0) * TICK);
        // Fine facets can cut the move short, and a fall that was not made gives no speed.
        let earned = 2.0 * tick.tuning.gravity * (height - self.center.y);
        let fastest = (self.velocity.length_squared() + earned.max(0.0)).sqrt();
        self.velocity = walls.clip(self.velocity + fall).clamp_length_max(fastest + 1e-9);
        let support = walls.normals().iter().map(|normal| normal.y).fold(0.0, f64::max);
        self.velocity =
            self.velocity.move_towards(DVec3::ZERO, tick.tuning.bail.friction * support * TICK);
        self.tip_toward(DVec3::Y, 4.0 * TICK);
        self.ollie = Default::default();
        self.state = if tumble.seconds_left() > 0.0 {
            State::Bail(tumble)
        } else {
            State::Air(Air::dropped())
        };
        if tumble.seconds_left() <= 0.0 && self.velocity.with_y(0.0).length() > 1.0 {
            self.yaw(self.yaw_to_line_up(self.velocity));
        }
    }
}
