//! Flight: an exact arc, spin, lining up with the ground ahead, and landing.

use super::transfer::{Crossing, Transfer};
use super::vert::Vert;
use super::walls::Walls;
use super::{Board, BoardTuning, Effort, KERB_CONTACT, RADIUS, State, Tick};
use crate::TICK;
use crate::motion::cosine;
use crate::motion::{closing, smoothstep};
use crate::skate::Event;
use crate::terrain::{BodyId, Hit};
use glam::{DQuat, DVec3};

/// A shorter flight is a bump, with no landing to report, in seconds.
const BUMP: f64 = 0.06;
/// The landing is looked for along this many chords of the arc, each this many seconds long.
const FORECAST_CHORDS: u32 = 10;
const CHORD_TIME: f64 = 0.15;
/// The height of the normal below which a contact in the air is with a wall, and not a clipped edge.
const UPRIGHT_WALL: f64 = 0.3;
const MAX_CONTACTS: usize = 8;
/// While a transfer is asked for and none is found, it is looked for this often, in seconds.
const SEARCH_PERIOD: f64 = 0.06;

#[derive(Clone, Copy, Debug)]
pub struct Air {
    seconds: f64,
    /// The upward speed at the edge, until an ollie uses the ground up.
    edge_rise: Option<f64>,
    /// Seconds that the stick has been held to one side.
    stick_seconds: f64,
    /// In rad/s; positive is left.
    spin: f64,
    /// How far the stick has spun the board, in radians.
    spun: f64,
    /// Whether it left an edge, which it must not catch again at once.
    pub(super) off_edge: bool,
    /// The normal of the wall that it left, likewise.
    pub(super) off_wall: Option<DVec3>,
    /// The board's up as it took off.
    from: DVec3,
    vert: Option<Vert>,
    pub(super) steering: Steering,
    landing: Option<Landing>,
}

/// An air has one transfer.
#[derive(Clone, Copy, Debug)]
pub(super) enum Steering {
    /// With the second of the air at which one may next be looked for.
    Unused(f64),
    To(Transfer),
    Done(Option<Crossing>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Landing {
    pub seconds: f64,
    pub surface: DVec3,
    pub body: Option<BodyId>,
}

impl Air {
    pub(super) fn dropped() -> Self {
        Self {
            seconds: 0.0,
            edge_rise: None,
            stick_seconds: 0.0,
            spin: 0.0,
            spun: 0.0,
            off_edge: false,
            off_wall: None,
            from: DVec3::Y,
            steering: Steering::Unused(0.0),
            vert: None,
            landing: None,
        }
    }

    /// `supported` is the sphere's centre when it last touched the ground.
    pub(super) fn leaving(board: &mut Board, supported: DVec3, tick: &Tick) -> Self {
        let vert = Vert::take_off(board, supported, tick);
        Self { edge_rise: Some(board.velocity.y), from: board.up, vert, ..Self::dropped() }
    }

    pub(super) fn popping(board: &mut Board, tick: &Tick) -> Self {
        let vert =
            Vert::take_off(board, board.center, tick).or_else(|| Vert::pop_below_lip(board, tick));
        Self { from: board.up, vert, ..Self::dropped() }
    }

    pub(super) fn off_edge(rise: Option<f64>) -> Self {
        Self { edge_rise: rise, off_edge: true, ..Self::dropped() }
    }

    pub(in crate::skate) fn is_vert(&self) -> bool {
        self.vert.is_some()
    }

    pub(super) fn off_wall(normal: DVec3) -> Self {
        Self { off_wall: Some(normal), ..Self::dropped() }
    }

    /// Whether it is following a coping, or being steered to a ramp.
    pub(super) fn is_guided(&self) -> bool {
        self.vert.is_some() || self.is_transferring()
    }

    #[doc(hidden)]
    pub fn is_transferring(&self) -> bool {
        matches!(self.steering, Steering::To(_))
    }

    /// What it is crossing, or has crossed.
    pub(crate) fn crossing(&self) -> Option<Crossing> {
        match self.steering {
            Steering::Unused(_) => None,
            Steering::To(transfer) => transfer.crossing,
            Steering::Done(crossing) => crossing,
        }
    }

    /// What it would be to come down a ramp that faces `outward`.
    pub(super) fn crossing_to(&self, outward: DVec3) -> Crossing {
        let left = self.vert_outward().unwrap_or(self.from.with_y(0.0).normalize_or_zero());
        match left.dot(outward) {
            _ if self.from.y > 0.95 => Crossing::AcidDrop,
            ..-0.8 => Crossing::Spine,
            0.8.. => Crossing::Channel,
            _ => Crossing::Hip,
        }
    }

    /// In a vert air, the height of the lip and the level direction away from it.
    pub(super) fn own_lip(&self) -> Option<(f64, DVec3)> {
        self.vert.map(|vert| (vert.lip_height(), vert.outward))
    }

    pub(super) fn be_carried(&mut self, turn: DQuat, rise: f64) {
        self.vert = self.vert.map(|vert| vert.carried(turn, rise));
    }

    pub(crate) fn spun(&self) -> f64 {
        self.spun
    }

    pub(super) fn popped(self) -> Self {
        Self { edge_rise: None, ..self }
    }

    /// The upward speed that an ollie adds to, while coyote time lasts.
    pub(super) fn rise_at_edge(&self, tuning: &BoardTuning) -> Option<f64> {
        self.edge_rise.filter(|_| self.seconds < tuning.coyote_time)
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds
    }

    pub(crate) fn seconds_to_land(&self) -> Option<f64> {
        self.landing.map(|landing| landing.seconds)
    }

    /// In a vert air, the level direction away from the ramp's wall.
    pub(crate) fn vert_outward(&self) -> Option<DVec3> {
        self.vert.map(|vert| vert.outward)
    }
}

impl Board {
    pub(super) fn fly(&mut self, mut air: Air, tick: &mut Tick) {
        air.seconds += TICK;
        let steered = self.transfer(&mut air, tick);
        air.vert = air.vert.and_then(|vert| vert.follow_coping(self, tick));
        air.landing = match air.vert {
            Some(vert) => Some(vert.landing(self, tick.tuning)),
            None => steered.or_else(|| self.forecast(tick)),
        };

        self.spin(&mut air, tick);
        self.line_up(&air, tick);
        self.velocity /= 1.0 + tick.tuning.air_drag * self.velocity.length() * TICK;
        self.state = State::Air(air);
        self.mind_the_body(tick.terrain);

        if let Some((ground, seconds_left)) = self.fall(tick) {
            self.touch_down(air, &ground, tick);
            self.roll(seconds_left, tick.tuning.gravity, tick);
        }
    }

    /// Begins one if it is asked for, and steers it. Returns where it is going.
    fn transfer(&mut self, air: &mut Air, tick: &Tick) -> Option<Landing> {
        if matches!(air.steering, Steering::Unused(next) if tick.input.transfer && air.seconds >= next)
        {
            let found = self.find_transfer(air, tick);
            air.steering =
                found.map_or(Steering::Unused(air.seconds + SEARCH_PERIOD), Steering::To);
            air.vert = air.vert.filter(|_| found.is_none());
        }
        let Steering::To(transfer) = air.steering else { return None };
        let landing = self.steer_to(&transfer, tick);
        if landing.is_none() {
            air.steering = Steering::Done(transfer.crossing);
        }
        landing
    }

    pub(super) fn touch_down(&mut self, air: Air, ground: &Hit, tick: &mut Tick) {
        self.change_carrier(ground.body, tick.terrain);
        let impact = self.land(ground.surface);
        if air.seconds > BUMP {
            tick.events.push(Event::Land { impact });
        }
    }

    fn forecast(&self, tick: &Tick) -> Option<Landing> {
        // Just inside the sphere, the first chord never starts behind a surface.
        let wheels = self.center - DVec3::Y * 0.95 * RADIUS;
        let at = |time: f64| {
            wheels + (self.velocity - DVec3::Y * tick.tuning.gravity * time / 2.0) * time
        };
        let ahead = (0..FORECAST_CHORDS).find_map(|chord| {
            let time = f64::from(chord) * CHORD_TIME;
            let hit = tick.terrain.ray(at(time), at(time + CHORD_TIME) - at(time))?;
            let seconds = time + hit.fraction * CHORD_TIME;
            Some(Landing { seconds, surface: hit.surface, body: hit.body })
        });
        ahead.filter(|landing| self.can_land_on(landing.surface, tick))
    }

    fn can_land_on(&self, face: DVec3, tick: &Tick) -> bool {
        let air = &tick.tuning.air;
        // One who has left a wall is still tipped as if to land on it.
        let is_off_wall = matches!(self.state, State::Air(air) if air.off_wall.is_some());
        face.y > cosine(air.steepest_landing)
            || (!is_off_wall
                && face.y > -0.1
                && face.dot(self.up) > cosine(air.steep_landing_slack))
    }

    fn spin(&mut self, air: &mut Air, tick: &Tick) {
        let steer = tick.input.steer;
        air.stick_seconds = if steer == 0.0 { 0.0 } else { air.stick_seconds + TICK };
        let rate =
            if air.stick_seconds > tick.tuning.spin_delay { tick.tuning.spin_rate } else { 0.0 };
        air.spin +=
            (-steer * rate.to_radians() - air.spin) * closing(tick.tuning.air.spin_response);
        air.spun += air.spin * TICK;
        self.yaw(air.spin * TICK);
    }

    fn line_up(&mut self, air: &Air, tick: &Tick) {
        let Landing { seconds, surface, body } =
            air.landing.unwrap_or(Landing { seconds: 0.8, surface: DVec3::Y, body: None });
        let tip_rate = tick.tuning.air.tip_rate.to_radians();
        // Aiming to be done a little early leaves nothing for the landing to snap.
        let share = TICK / (0.6 * seconds).max(TICK);
        if !air.is_transferring() {
            let hurry = if air.off_wall.is_some() { 1.6 } else { 1.0 };
            self.tip_toward(
                surface,
                (self.up.angle_between(surface) * share).min(hurry * tip_rate * TICK),
            );
        }

        let touchdown =
            self.velocity_over(body, tick.terrain) - DVec3::Y * tick.tuning.gravity * seconds;
        let onward = touchdown.reject_from_normalized(surface);
        // In a transfer the board has still to tip onto that surface.
        let onward = if air.is_transferring() {
            DQuat::from_rotation_arc(surface, self.up) * onward
        } else {
            onward
        };
        let turning_on_vert = air.vert.is_some_and(|vert| vert.is_turning());
        if seconds < tick.tuning.air.straighten_time
            && air.stick_seconds == 0.0
            && !turning_on_vert
            && onward.length() > 1.0
        {
            self.yaw(
                (self.yaw_to_line_up(onward) * share).clamp(-tip_rate * TICK, tip_rate * TICK),
            );
        }
    }

    /// Moves along the arc. Returns what was landed on and the seconds of the tick left over.
    fn fall(&mut self, tick: &Tick) -> Option<(Hit, f64)> {
        let gravity = DVec3::NEG_Y * tick.tuning.gravity;
        let mut walls = Walls::default();
        let (mut seconds, mut flattest) = (TICK, None::<Hit>);
        for _ in 0..MAX_CONTACTS {
            let motion = walls.clip(self.velocity + gravity * seconds / 2.0) * seconds;
            let hit = self.advance(tick.terrain, motion);
            let spent = seconds * hit.map_or(1.0, |hit| hit.fraction);
            self.velocity = walls.clip(self.velocity + gravity * spent);
            seconds -= spent;
            let Some(hit) = hit else { break };
            if self.lands_on(&hit, tick) {
                return Some((hit, seconds));
            }
            if hit.normal.y.abs() < UPRIGHT_WALL {
                let closing = -self.velocity_over(hit.body, tick.terrain).dot(hit.normal);
                self.slam = self.slam.max(closing);
            }
            flattest = flattest.filter(|flattest| flattest.normal.y > hit.normal.y).or(Some(hit));
            walls.add(hit.normal);
            self.velocity = walls.clip(self.velocity);
        }

        // Whatever stops the fall is ground, however steep or sharp, so that no pit is a trap.
        let (ground, support) =
            flattest.map(|hit| (Hit { surface: hit.normal, ..hit }, hit.normal))?;
        let sinking = walls.clip(gravity).length() / gravity.length();
        (support.y > 0.0
            && sinking < 0.3
            && self.velocity.dot(support).abs() < 1e-6
            && self.velocity.y.abs() < 0.5)
            .then_some((ground, 0.0))
    }

    pub(super) fn lands_on(&self, hit: &Hit, tick: &Tick) -> bool {
        // Clipping an edge by a few centimetres, on the way onto its face, counts as making it.
        let onto_face = self.velocity.reject_from_normalized(hit.surface).dot(hit.normal) < 0.0;
        let made_it = hit.on_face() || (onto_face && hit.normal.dot(hit.surface) > KERB_CONTACT);
        made_it && self.can_land_on(hit.surface, tick)
    }

    /// Returns the speed into the surface.
    fn land(&mut self, surface: DVec3) -> f64 {
        let (speed, impact) = (self.velocity.length(), -self.velocity.dot(surface));
        let along = self.velocity.reject_from_normalized(surface);
        // A shallow landing on a steep ramp keeps all its speed. On the flat that would be a boost.
        let shallow = smoothstep(0.7, 0.94, along.length() / speed.max(1e-9));
        let kept = shallow * smoothstep(0.94, 0.4, surface.y);
        self.velocity = along.lerp(along.normalize_or_zero() * speed, kept);
        self.tip_to(surface);
        if along.length() > 0.5 {
            self.fakie = along.dot(self.forward) < 0.0;
        }
        self.state = State::Ground(Effort::Coast);
        impact.max(0.0)
    }
}
