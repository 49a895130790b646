//! Blob: paint every tile and dodge every bullet, with a body made of circles.
//!
//! Distances are pixels of the room, with the origin at its bottom left and Y up; times are ticks.
//! The movement and the body follow Zeke Virant's account of Soft Body.

mod ball;
#[doc(hidden)]
pub mod device;
mod device_state;
mod device_tree;
mod ghost;
mod hunter;
mod layout;
mod painting;
pub mod part;
mod reach;
mod trace;
mod trail;
mod tuning;
mod turret;

pub use ball::Ball;
pub use ghost::Ghost;
pub use layout::{BALL_RADIUS, Block, GOAL_RADIUS, Layout, Placement, TURRET_RADIUS};
pub use reach::Distances;
pub use trail::{Circle, Trail};
pub use tuning::{BlobTuning, GhostTuning, Tuning};
#[doc(hidden)]
pub use turret::MOST_BULLETS;
pub use turret::{BULLET_RADIUS, Bullet, Turret};
#[doc(hidden)]
pub use {
    device_state::{DeviceState, Happening},
    device_tree::{DeviceTree, Owner, PlacedDevice, TileRule},
    hunter::{HUNTER_RADIUS, Hunter},
};

use crate::Rules;
use crate::motion::nearest_on_path;
use crate::script::{Control, Controls};
use glam::DVec2;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::sync::Arc;

/// A body that walls squeeze to this share of its radius is hit.
const CRUSHED: f64 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub body: DVec2,
    pub ghost: DVec2,
    pub respawn: bool,
}

impl Controls for Input {
    const NAMED: &'static [(&'static str, Control<Self>)] = &[
        ("move_x", Control::Axis(|input| &mut input.body.x)),
        ("move_y", Control::Axis(|input| &mut input.body.y)),
        ("ghost_x", Control::Axis(|input| &mut input.ghost.x)),
        ("ghost_y", Control::Axis(|input| &mut input.ghost.y)),
        ("respawn", Control::Button(|input| &mut input.respawn)),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Paint { tile: usize },
    TurretBroken { pos: DVec2 },
    Goal { pos: DVec2 },
    Hit { pos: DVec2 },
    Respawn,
    Finish,
}

/// Everything that a hit puts back as it was.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub body: DVec2,
    pub ghost: Ghost,
    /// For each of the layout's tiles.
    pub painted: Vec<bool>,
    /// Those still standing.
    pub turrets: Vec<Turret>,
    pub bullets: Vec<Bullet>,
    pub balls: Vec<Ball>,
    /// It stops when the room is finished.
    pub ticks: u64,
    pub finished: bool,
}

/// One room being played.
#[derive(Clone)]
pub struct Room {
    layout: Arc<Layout>,
    tuning: Tuning,
    start: DVec2,
    attempt: Attempt,
    devices: DeviceState,
    /// As the stage began, which is what a hit goes back to. `None` in the first.
    checkpoint: Option<Arc<(Attempt, DeviceState)>>,
    body_trail: Trail,
    ghost_trail: Trail,
    random: Xoshiro256PlusPlus,
    was_asking_to_respawn: bool,
    events: Vec<Event>,
    happenings: Vec<Happening>,
}

impl Attempt {
    fn new(layout: &Layout, body: DVec2) -> Self {
        Self {
            body,
            ghost: Ghost::Home,
            painted: vec![false; layout.tiles.len()],
            turrets: layout.turrets.clone(),
            bullets: Vec::new(),
            balls: layout.balls.iter().copied().map(Ball::at).collect(),
            ticks: 0,
            finished: false,
        }
    }
}

impl Room {
    pub fn new(layout: Arc<Layout>, tuning: Tuning, start: DVec2, seed: u64) -> Self {
        let mut attempt = Attempt::new(&layout, start);
        Self {
            devices: DeviceState::new(&layout, &mut attempt),
            checkpoint: None,
            happenings: Vec::new(),
            attempt,
            body_trail: Trail::default(),
            ghost_trail: Trail::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            was_asking_to_respawn: false,
            events: Vec::new(),
            layout,
            tuning,
            start,
        }
    }

    /// The same moment with another tuning.
    #[doc(hidden)]
    pub fn retuned(&self, tuning: Tuning) -> Self {
        Self { tuning, ..self.clone() }
    }

    #[doc(hidden)]
    pub fn devices(&self) -> &DeviceState {
        &self.devices
    }

    /// What the devices did in the last tick.
    #[doc(hidden)]
    pub fn happenings(&self) -> &[Happening] {
        &self.happenings
    }

    /// As it was laid out, before anything moved.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn body_trail(&self) -> &Trail {
        &self.body_trail
    }

    pub fn ghost_trail(&self) -> &Trail {
        &self.ghost_trail
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Returns whether the body was hit.
    fn play(&mut self, input: &Input) -> bool {
        let Self { layout, tuning, attempt, devices, happenings, .. } = self;
        let (body_from, ghost_from, beat) =
            (attempt.body, attempt.ghost.position(), devices.stage_ticks());
        devices.step(layout, attempt, &tuning.ghost, happenings);
        let motion = input.body.clamp_length_max(1.0) * tuning.blob.move_speed;
        attempt.body = devices.arena.slide(attempt.body, motion, tuning.blob.radius);
        if let (Ghost::Out { rested, .. }, true) = (&mut attempt.ghost, devices.is_on_a_pad()) {
            *rested = 0;
        }
        attempt.ghost.step(
            input.ghost.clamp_length_max(1.0),
            attempt.body,
            layout.size,
            &tuning.ghost,
        );
        self.brush(body_from);
        self.work_ghost(ghost_from);
        if self.attempt.finished {
            return false;
        }
        self.attempt.ticks += 1;
        if self.is_stage_done() {
            self.devices.unfold(&self.layout, &mut self.attempt);
            self.checkpoint = Some((self.attempt.clone(), self.devices.clone()).into());
            self.happenings.push(Happening::Unfold { stage: self.devices.stage });
            return false;
        }

        let Self { attempt, devices, .. } = self;
        turret::fire(&mut attempt.turrets, &mut attempt.bullets, &devices.arena, beat);
        let all_painted = !attempt.painted.is_empty() && !attempt.painted.contains(&false);
        if all_painted && attempt.balls.iter().all(|ball| ball.goal.is_some()) {
            attempt.finished = true;
            attempt.bullets.clear();
            devices.hunters.clear();
            self.events.push(Event::Finish);
            return false;
        }
        self.is_hit(body_from)
    }

    fn work_ghost(&mut self, from: Option<DVec2>) {
        let Self { layout, tuning, attempt, devices, events, .. } = self;
        // On its way home the ghost touches nothing, or it would undo its own work.
        let pusher = attempt.ghost.at_work();
        let is_broken = |turret: &Turret| {
            let touch =
                pusher.map(|ghost| nearest_on_path(from.unwrap_or(ghost), ghost, turret.position));
            !turret.pattern.armoured
                && touch.is_some_and(|touch| {
                    touch.distance(turret.position) < tuning.ghost.radius + TURRET_RADIUS
                })
        };
        while let Some(index) = attempt.turrets.iter().position(is_broken) {
            devices.turrets.remove(index);
            events.push(Event::TurretBroken { pos: attempt.turrets.remove(index).position });
        }
        ball::roll(
            &mut attempt.balls,
            pusher,
            (&devices.arena, &layout.goals),
            &tuning.ghost,
            events,
        );
    }

    fn is_hit(&self, from: DVec2) -> bool {
        let (body, blob) = (self.attempt.body, &self.tuning.blob);
        // Seen from what hits it, the body moves in a straight line, so no speed can skip a hit.
        let meets = |position: DVec2, velocity: DVec2, radius: f64| {
            nearest_on_path(from + velocity, body, position).distance(position)
                < blob.hit_radius + radius
        };
        let is_shot = || {
            self.attempt
                .bullets
                .iter()
                .any(|bullet| meets(bullet.position, bullet.velocity, BULLET_RADIUS))
        };
        let mut awake = self.devices.hunters.iter().filter(|hunter| hunter.sleep == 0);
        let is_crushed = || {
            !self.layout.tree.devices.is_empty()
                && !self.devices.arena.is_clear(body, CRUSHED * blob.radius)
        };
        !self.devices.is_sparing()
            && (is_shot()
                || is_crushed()
                || awake.any(|hunter| meets(hunter.position, hunter.velocity, HUNTER_RADIUS)))
    }

    /// The clock runs on through a stage that is begun again.
    fn go_back(&mut self) {
        if let Some((attempt, devices)) = self.checkpoint.as_deref() {
            (self.attempt, self.devices) =
                (Attempt { ticks: self.attempt.ticks, ..attempt.clone() }, devices.clone());
        } else {
            self.attempt = Attempt::new(&self.layout, self.start);
            self.devices = DeviceState::new(&self.layout, &mut self.attempt);
        }
        self.events.push(Event::Respawn);
    }
}

impl Rules for Room {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.events.clear();
        self.happenings.clear();
        let asked = input.respawn && !self.was_asking_to_respawn;
        self.was_asking_to_respawn = input.respawn;
        let hit = !asked && self.play(input);
        if hit {
            self.events.push(Event::Hit { pos: self.attempt.body });
        }
        if hit || asked {
            self.checkpoint.take_if(|_| asked);
            self.go_back();
        }
        self.body_trail.step(Some(self.attempt.body), &self.tuning.blob, &mut self.random);
        self.ghost_trail.step(self.attempt.ghost.position(), &self.tuning.blob, &mut self.random);
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self)
    }
}
