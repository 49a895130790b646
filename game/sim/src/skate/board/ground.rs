//! Rolling: steering, effort, and the move along the surface that keeps the board's energy.

use super::walls::Walls;
use super::{Air, Board, KERB, KERB_CONTACT, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::cosine;
use crate::motion::{angle_about, closing, smoothstep};
use crate::terrain::Hit;
use glam::{DQuat, DVec3};

/// Below this speed, in m/s, the board comes to rest in a valley instead of rocking across it.
const SETTLING_SPEED: f64 = 0.05;
/// High on a ramp, where the board's up is lower than this, a coping that juts 9 cm is ridden over.
const ON_A_WALL: f64 = 0.5;
const COPING_CONTACT: f64 = 1.0 - 0.09 / RADIUS;
/// Enough for a tick at top speed over facets a centimetre long.
const MAX_CONTACTS: usize = 48;

/// What the rider does with the back foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    Coast,
    Push,
    Brake,
    /// A powerslide: braking with the board thrown sideways.
    Slide,
}

/// What running into something means to a rolling board.
enum Obstacle {
    /// The next facet of the surface.
    Ramp,
    /// A low edge.
    Kerb,
    /// Flatter ground at the foot of a face too steep to turn out of.
    Floor,
    Wall,
}

impl Board {
    pub(super) fn ride(&mut self, tick: &Tick) {
        let can_slide = tick.input.steer.abs() > 0.5
            && self.velocity.length() > tick.tuning.ground.powerslide_speed;
        let effort = if tick.input.brake && can_slide {
            Effort::Slide
        } else if tick.input.brake {
            Effort::Brake
        } else if tick.input.push && self.up.y > cosine(tick.tuning.ground.steepest_push) {
            Effort::Push
        } else {
            Effort::Coast
        };
        self.state = State::Ground(effort);
        self.steer(tick);
        self.work(effort, tick);
        let (before, slam) = (self.velocity, self.slam);
        self.mind_the_body(tick.terrain);

        let tuning = tick.tuning;
        let held = effort == Effort::Brake
            && self.velocity == DVec3::ZERO
            && self.downhill(tuning.gravity).length() <= tuning.brake;
        self.roll(TICK, if held { 0.0 } else { tuning.gravity }, tick);
        if self.slam > slam {
            self.bounce_off(before, tick);
        }
    }

    fn steer(&mut self, tick: &Tick) {
        let (tuning, speed) = (tick.tuning, self.velocity.length());
        let pace = smoothstep(0.0, tuning.push_speed, speed);
        let rate = tuning.pivot_rate + (tuning.carve_rate - tuning.pivot_rate) * pace;
        let turn = -tick.input.steer * rate.to_radians() * TICK;

        if self.swerve != 0.0 {
            self.follow_swerve(tick);
            self.yaw(turn);
            self.velocity = DQuat::from_axis_angle(self.up, turn) * self.velocity;
            return;
        }

        // Gravity and walls push the velocity off the board's line. The nose follows it, and the
        // wheels pull it back; both only turn, so neither costs speed.
        let slip = if speed > 1e-6 { self.yaw_to_line_up(self.velocity) } else { 0.0 };
        let followed = slip * closing(tuning.ground.castor * speed);
        let gripped = (slip - followed) * closing(tuning.grip);
        self.yaw(turn + followed);
        self.velocity = DQuat::from_axis_angle(self.up, turn - gripped) * self.velocity;

        if self.velocity.dot(self.lead()) < -tuning.ground.reversing_speed {
            self.fakie = !self.fakie;
        }
    }

    fn work(&mut self, effort: Effort, tick: &Tick) {
        let (tuning, speed) = (tick.tuning, self.velocity.length());
        let fading = |top_speed: f64| {
            (1.0 - (speed / top_speed / (1.0 + tick.input.extra_speed)).powi(2)).max(0.0)
        };
        if effort == Effort::Push {
            let way = DQuat::from_axis_angle(self.up, self.swerve) * self.lead();
            self.velocity += way * tuning.push_acceleration * fading(tuning.push_speed) * TICK;
        }

        let mut gain = -tuning.rolling_resistance - tuning.air_drag * speed * speed;
        if matches!(effort, Effort::Brake | Effort::Slide) {
            gain -= tuning.brake;
        } else {
            // Pumping needs a slope and some speed to work with.
            let purchase = smoothstep(1.0, 0.9, self.up.y) * smoothstep(0.0, 3.0, speed);
            gain += tuning.pump_acceleration
                * tick.input.lean.max(0.0)
                * purchase
                * fading(tuning.pump_speed);
        }
        let speed = (self.velocity.length() + gain * TICK).max(0.0);
        self.velocity = self.velocity.normalize_or_zero() * speed;
    }

    /// Moves along the ground for `seconds`, and leaves it if it falls away.
    pub(super) fn roll(&mut self, seconds: f64, gravity: f64, tick: &Tick) {
        let (from, entry) = (self.center, self.velocity);
        // Half of gravity before the move and half after makes motion on a plane exact.
        self.velocity += self.downhill(gravity) * seconds / 2.0;
        let (walls, lift) = self.slide(seconds, entry, tick);
        let footing = self.find_footing(KERB + lift, tick);
        if let Some(footing) = footing {
            self.center = footing.center;
            self.turn_onto(footing.up);
        }
        self.velocity += self.downhill(gravity) * seconds / 2.0;

        // Facets, kerbs and snapping all change the height a little. Speed pays for it.
        let earned = entry.length_squared() - 2.0 * gravity * (self.center.y - from.y);
        let earned = earned.max(0.0).sqrt();
        self.velocity = match walls {
            Some(walls) => {
                walls.clip(self.velocity).reject_from_normalized(self.up).clamp_length_max(earned)
            }
            None => self.velocity.normalize_or_zero() * earned,
        };
        if footing.is_none() {
            self.state = State::Air(Air::leaving(self, from, tick));
        }
    }

    /// Returns the walls, if anything blocked the way, and the height gained over kerbs.
    fn slide(&mut self, mut seconds: f64, entry: DVec3, tick: &Tick) -> (Option<Walls>, f64) {
        let mut walls: Option<Walls> = None;
        let mut kerb: Option<DVec3> = None;
        let mut lift = 0.0;
        for _ in 0..MAX_CONTACTS {
            let motion = self.velocity * seconds;
            let climb =
                kerb.take().map_or(0.0, |kerb| (-motion.dot(kerb) / kerb.dot(self.up)).max(0.0));
            let hit = self.advance(tick.terrain, motion + self.up * climb);
            lift += climb * hit.map_or(1.0, |hit| hit.fraction);
            let Some(hit) = hit else { break };
            seconds *= 1.0 - hit.fraction;

            match self.classify(&hit, entry, tick) {
                Obstacle::Ramp => {
                    self.turn_onto(hit.normal);
                    walls = walls.map(|_| Walls::default());
                }
                Obstacle::Kerb => kerb = Some(hit.normal),
                Obstacle::Floor => {
                    self.velocity = self.velocity.reject_from_normalized(hit.normal);
                    self.tip_to(hit.normal);
                    walls = Some(Walls::default());
                }
                Obstacle::Wall => self.deflect(hit.normal, walls.get_or_insert_default()),
            }
        }
        (walls, lift)
    }

    fn classify(&self, hit: &Hit, entry: DVec3, tick: &Tick) -> Obstacle {
        let (terrain, ground) = (tick.terrain, &tick.tuning.ground);
        let turn = hit.normal.dot(self.up);
        if !self.is_on_surface(hit, terrain) {
            let kerb = if self.up.y < ON_A_WALL { COPING_CONTACT } else { KERB_CONTACT };
            return if turn > kerb { Obstacle::Kerb } else { Obstacle::Wall };
        }
        if self.straddle(self.center, hit.normal, tick).is_some() {
            return Obstacle::Wall;
        }
        if turn
            < if hit.normal.y < cosine(ground.steep_face) {
                cosine(ground.sharpest_steep_crease)
            } else {
                cosine(ground.sharpest_crease)
            }
        {
            return if hit.normal.y > self.up.y + 0.05 { Obstacle::Floor } else { Obstacle::Wall };
        }
        let toward = -hit.normal.reject_from_normalized(self.up).normalize_or_zero();
        let beyond = toward.reject_from_normalized(hit.normal);
        let valley = toward.y < -1e-3 && beyond.y > 1e-3;
        if valley && entry.dot(toward) < SETTLING_SPEED { Obstacle::Wall } else { Obstacle::Ramp }
    }

    fn deflect(&mut self, normal: DVec3, walls: &mut Walls) {
        let before = self.velocity;
        walls.add(normal.reject_from_normalized(self.up).normalize_or(-before.normalize_or_zero()));
        self.velocity = walls.clip(before);
        self.slam = self.slam.max(before.distance(self.velocity));
        // A glance at speed turns the board with it; a square hit leaves it facing the wall.
        if before.length() > 1.0 && self.velocity.length() > 0.5 * before.length() {
            self.yaw(angle_about(self.up, before, self.velocity));
        }
    }

    fn downhill(&self, gravity: f64) -> DVec3 {
        (DVec3::NEG_Y * gravity).reject_from_normalized(self.up)
    }
}
