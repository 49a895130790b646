//! The kinematic controller. A sphere is swept through the terrain, and the board is a frame that
//! hangs under its centre.

mod air;
mod body;
mod carrying;
#[doc(hidden)]
pub mod fine_tuning;
mod footing;
mod grind;
mod ground;
mod knock;
#[doc(hidden)]
pub mod linking_tuning;
mod ollie;
mod placing;
mod ramps;
mod shoving;
mod transfer;
mod tumble;
mod tuning;
mod vert;
mod wallride;
mod walls;

pub use air::Air;
pub(super) use body::BODY_RADIUS;
pub(super) use grind::PERCH_CLEARANCE;
pub use grind::Perch;
pub use ground::Effort;
#[doc(hidden)]
pub use transfer::Crossing;
pub use tumble::Tumble;
pub use tuning::BoardTuning;
pub(super) use vert::is_lip;
#[doc(hidden)]
pub use wallride::OnWall;
pub(super) use wallride::is_wall_to_ride;

use super::{Event, Start};
use crate::terrain::{Among, Hit, Terrain};
use carrying::Carrier;
use fyrox_core::arrayvec::ArrayVec;
use glam::{DMat3, DQuat, DVec3};
use ollie::Ollie;
use walls::Walls;

/// The swept sphere's radius, in metres.
pub const RADIUS: f64 = 0.3;
/// An edge up to this high, in metres, lifts the board without turning it.
const KERB: f64 = 0.045;
/// The cosine between the board's up and the contact normal of an edge `KERB` high.
const KERB_CONTACT: f64 = 1.0 - KERB / RADIUS;
/// A start this near a surface is on it, in metres.
const START_SNAP: f64 = 0.05 + 1e-6;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum State {
    Ground(Effort),
    Air(Air),
    Grind(Perch),
    /// Stalled on the coping.
    Lip(Perch),
    Bail(Tumble),
    /// Riding along a wall, or planted on one.
    #[doc(hidden)]
    Wall(OnWall),
}

/// What the board is asked to do in one tick, once the controls have been given their meaning.
#[derive(Clone, Copy, Debug, Default)]
pub struct Intent {
    pub steer: f64,
    pub lean: f64,
    pub push: bool,
    pub brake: bool,
    pub crouch: bool,
    pub pop: bool,
    /// Catches an edge, and holds a stall.
    pub grind: bool,
    /// The way to hop when popping off an edge; positive is right.
    pub hop: f64,
    /// Rides a wall that is met at a slant, and plants on one that is met squarely.
    pub wallride: bool,
    pub wallplant: bool,
    /// Crosses to another ramp, flies out onto the deck, or drops into a ramp ahead.
    pub transfer: bool,
    /// The shares by which an ollie is higher, and pushing and pumping are faster.
    pub extra_pop: f64,
    pub extra_speed: f64,
}

/// One sweep of the last tick, for the overlay.
#[derive(Clone, Copy, Debug)]
pub struct Sweep {
    pub from: DVec3,
    pub to: DVec3,
    pub hit: Option<Hit>,
}

#[derive(Clone, Debug)]
pub struct Board {
    center: DVec3,
    /// Over its carrier, if it has one.
    velocity: DVec3,
    carrier: Option<Carrier>,
    /// On the ground, the surface normal.
    up: DVec3,
    /// Toward the nose.
    forward: DVec3,
    /// Whether the tail leads. It outlasts a stop, so a push carries on the way the camera faces.
    fakie: bool,
    state: State,
    ollie: Ollie,
    /// The greatest speed into a wall in the last tick, in m/s.
    slam: f64,
    /// The yaw still to come of a turn away from something hit, in radians.
    swerve: f64,
    /// Whether a body left it no room in the last tick.
    is_crushed: bool,
    sweeps: ArrayVec<Sweep, 8>,
}

/// What one tick of the board reads and reports to.
struct Tick<'a> {
    terrain: &'a Terrain,
    tuning: &'a BoardTuning,
    input: &'a Intent,
    events: &'a mut Vec<Event>,
}

impl Board {
    pub fn new(terrain: &Terrain, tuning: &BoardTuning, start: Start) -> Self {
        let mut board = Self {
            center: start.position + DVec3::Y * RADIUS,
            velocity: start.facing() * start.speed.clamp(-tuning.max_speed, tuning.max_speed),
            up: DVec3::Y,
            forward: start.facing(),
            fakie: start.speed < 0.0,
            state: State::Air(Air::dropped()),
            ollie: Ollie::default(),
            slam: 0.0,
            swerve: 0.0,
            is_crushed: false,
            carrier: None,
            sweeps: ArrayVec::new(),
        };
        // Looking from just above picks the floor, not the wall, where the two meet.
        let below =
            terrain.ray(start.position + DVec3::Y * START_SNAP, DVec3::NEG_Y * 2.0 * START_SNAP);
        if let Some(hit) = below.or_else(|| terrain.nearest(start.position, START_SNAP)) {
            // A wall has no upper side. Its riding side is the one with no deck over it.
            let covered =
                |side: DVec3| terrain.ray(hit.point + side * RADIUS, DVec3::Y * 100.0).is_some();
            let wrong_side = if hit.surface.y.abs() < 1e-3 {
                covered(hit.surface) && !covered(-hit.surface)
            } else {
                hit.surface.y < 0.0
            };
            let up = if wrong_side { -hit.surface } else { hit.surface };
            let rolling = board.velocity.dot(board.forward);
            // Standing the board up on the slope keeps its compass heading.
            let across = DVec3::Y.cross(board.forward);
            board.forward = across.cross(up).normalize_or(DVec3::Y);
            board.velocity = board.forward * rolling;
            (board.up, board.center) = (up, hit.point + up * RADIUS);
            board.state = State::Ground(Effort::Coast);
        }
        board.get_clear(terrain);
        board.stand_on(board.support(terrain), terrain);
        board
    }

    /// One tick. What happens in it is added to `events`.
    pub fn step(
        &mut self,
        terrain: &Terrain,
        tuning: &BoardTuning,
        input: &Intent,
        events: &mut Vec<Event>,
    ) {
        let mut tick = Tick { terrain, tuning, input, events };
        self.sweeps.clear();
        self.slam = 0.0;
        let from = self.center;
        self.be_carried(terrain);
        self.is_crushed = !self.give_way(from, &mut tick);
        if self.is_crushed {
            return;
        }

        self.ollie.listen(input, tuning);
        self.pop_if_asked(&mut tick);
        match self.state {
            State::Ground(_) => self.ride(&tick),
            State::Air(air) => {
                if let Some(perch) = self.catch_edge(&air, &tick) {
                    self.begin_perch(perch, &mut tick)
                } else if let Some(wall) = self.catch_wall(&air, &tick) {
                    self.begin_wall(wall, &mut tick)
                } else {
                    self.fly(air, &mut tick)
                }
            }
            State::Wall(wall) => self.ride_wall(wall, &tick),

            State::Grind(perch) => self.grind(perch, &tick),
            State::Lip(perch) => self.stall(perch, &tick),
            State::Bail(tumble) => self.tumble(tumble, &tick),
        }
        if !matches!(self.state, State::Ground(_)) {
            self.swerve = 0.0;
        }
        self.follow_support(terrain);
        self.velocity = self.velocity.clamp_length_max(tuning.max_speed);
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The centre of the swept sphere.
    pub fn center(&self) -> DVec3 {
        self.center
    }

    /// The point on the riding surface between the wheels.
    pub fn position(&self) -> DVec3 {
        self.center - self.up * RADIUS
    }

    /// Over the ground that it rides, which may itself be moving.
    pub fn velocity(&self) -> DVec3 {
        self.velocity
    }

    pub fn up(&self) -> DVec3 {
        self.up
    }

    pub fn forward(&self) -> DVec3 {
        self.forward
    }

    /// Toward whichever end is in front.
    pub fn lead(&self) -> DVec3 {
        if self.fakie { -self.forward } else { self.forward }
    }

    pub fn is_fakie(&self) -> bool {
        self.fakie
    }

    pub fn sweeps(&self) -> &[Sweep] {
        &self.sweeps
    }

    /// From board space (Z to the nose, Y up) to the world.
    pub(super) fn rotation(&self) -> DQuat {
        DQuat::from_mat3(&DMat3::from_cols(self.up.cross(self.forward), self.up, self.forward))
    }

    pub(super) fn slam(&self) -> f64 {
        self.slam
    }

    pub(super) fn is_crushed(&self) -> bool {
        self.is_crushed
    }

    /// Swings the board end for end, and rolls on the same way.
    pub(super) fn revert(&mut self) {
        (self.forward, self.fakie) = (-self.forward, !self.fakie);
    }

    /// How far the rider has crouched for an ollie, from 0 to 1.
    pub(super) fn crouch(&self) -> f64 {
        self.ollie.charge()
    }

    /// Moves until something is in the way.
    fn advance(&mut self, terrain: &Terrain, motion: DVec3) -> Option<Hit> {
        self.advance_among(Among::All, terrain, motion)
    }

    fn advance_among(&mut self, among: Among, terrain: &Terrain, motion: DVec3) -> Option<Hit> {
        let (from, hit) = (self.center, self.probe(among, terrain, motion));
        self.center = from + motion * hit.map_or(1.0, |hit| hit.fraction);
        hit
    }

    /// Moves, sliding along what is in the way. Returns the planes met.
    fn glide(&mut self, terrain: &Terrain, motion: DVec3) -> Walls {
        self.glide_among(Among::All, terrain, motion)
    }

    fn glide_among(&mut self, among: Among, terrain: &Terrain, mut motion: DVec3) -> Walls {
        let mut walls = Walls::default();
        for _ in 0..4 {
            let Some(hit) = self.advance_among(among, terrain, motion) else { break };
            walls.add(hit.normal);
            motion = walls.clip(motion * (1.0 - hit.fraction));
        }
        walls
    }

    /// Tips toward an up by no more than `angle`.
    fn tip_toward(&mut self, up: DVec3, angle: f64) {
        let tip = self.up.angle_between(up).min(angle);
        if tip > 1e-9 {
            let axis = self.up.cross(up).normalize_or(self.forward);
            self.tip_to((DQuat::from_axis_angle(axis, tip) * self.up).normalize());
        }
    }

    fn probe(&mut self, among: Among, terrain: &Terrain, motion: DVec3) -> Option<Hit> {
        let hit = terrain.sweep_among(among, self.center, motion, RADIUS);
        if !self.sweeps.is_full() {
            self.sweeps.push(Sweep { from: self.center, to: self.center + motion, hit });
        }
        hit
    }

    /// Tips the board by the shortest way to a new up.
    fn tip_to(&mut self, up: DVec3) {
        let forward = DQuat::from_rotation_arc(self.up, up) * self.forward;
        self.forward = forward.reject_from_normalized(up).normalize();
        self.up = up;
    }

    /// Tips the velocity too, so that no speed is lost however coarse a ramp's facets are.
    fn turn_onto(&mut self, surface: DVec3) {
        let velocity = DQuat::from_rotation_arc(self.up, surface) * self.velocity;
        self.velocity = velocity.reject_from_normalized(surface);
        self.tip_to(surface);
    }

    /// Turns the nose about the board's up. Positive is left.
    fn yaw(&mut self, angle: f64) {
        self.forward = (DQuat::from_axis_angle(self.up, angle) * self.forward).normalize();
    }

    /// The yaw that would point the nearer end along `direction`.
    fn yaw_to_line_up(&self, direction: DVec3) -> f64 {
        let nearer_end = self.forward * self.forward.dot(direction).signum();
        crate::motion::angle_about(self.up, nearer_end, direction)
    }
}
