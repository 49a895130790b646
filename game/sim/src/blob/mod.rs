//! Blob: paint every tile and dodge every bullet, with a body made of circles.
//!
//! Distances are pixels of the room, with the origin at its bottom left and Y up; times are ticks.
//! The movement and the body follow Zeke Virant's account of Soft Body.

mod ball;
mod ghost;
mod layout;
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

use crate::Rules;
use crate::motion::nearest_on_path;
use crate::script::{Control, Controls};
use glam::DVec2;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use std::sync::Arc;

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
    body_trail: Trail,
    ghost_trail: Trail,
    random: Xoshiro256PlusPlus,
    was_asking_to_respawn: bool,
    events: Vec<Event>,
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
        Self {
            attempt: Attempt::new(&layout, start),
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

    /// Returns whether a bullet hit the body.
    fn play(&mut self, input: &Input) -> bool {
        let Self { layout, tuning, attempt, events, .. } = self;
        let (body_from, ghost_from) = (attempt.body, attempt.ghost.position());
        let motion = input.body.clamp_length_max(1.0) * tuning.blob.move_speed;
        attempt.body = layout.slide(attempt.body, motion, tuning.blob.radius);
        attempt.ghost.step(
            input.ghost.clamp_length_max(1.0),
            attempt.body,
            layout.size,
            &tuning.ghost,
        );

        for (tile, painted) in attempt.painted.iter_mut().enumerate() {
            let brush = nearest_on_path(body_from, attempt.body, layout.tiles[tile].center);
            if !*painted && layout.tiles[tile].distance(brush) < tuning.blob.brush_radius {
                *painted = true;
                events.push(Event::Paint { tile });
            }
        }

        // On its way home the ghost touches nothing, or it would undo its own work.
        let pusher = attempt.ghost.at_work();
        if let Some(ghost) = pusher {
            attempt.turrets.retain(|turret| {
                let touch = nearest_on_path(ghost_from.unwrap_or(ghost), ghost, turret.position);
                let broken = !turret.pattern.armoured
                    && touch.distance(turret.position) < tuning.ghost.radius + TURRET_RADIUS;
                events.extend(broken.then_some(Event::TurretBroken { pos: turret.position }));
                !broken
            });
        }
        ball::roll(&mut attempt.balls, pusher, layout, &tuning.ghost, events);
        if attempt.finished {
            return false;
        }

        turret::fire(&mut attempt.turrets, &mut attempt.bullets, layout, attempt.ticks);
        attempt.ticks += 1;
        let all_painted = !attempt.painted.is_empty() && !attempt.painted.contains(&false);
        if all_painted && attempt.balls.iter().all(|ball| ball.goal.is_some()) {
            attempt.finished = true;
            attempt.bullets.clear();
            events.push(Event::Finish);
        }
        attempt.bullets.iter().any(|bullet| {
            // Seen from the bullet, the body moves in a straight line, so no speed can skip a hit.
            let nearest =
                nearest_on_path(body_from + bullet.velocity, attempt.body, bullet.position);
            nearest.distance(bullet.position) < tuning.blob.hit_radius + BULLET_RADIUS
        })
    }
}

impl Rules for Room {
    type Input = Input;

    fn step(&mut self, input: &Input) {
        self.events.clear();
        let asked = input.respawn && !self.was_asking_to_respawn;
        self.was_asking_to_respawn = input.respawn;
        let hit = !asked && self.play(input);
        if hit {
            self.events.push(Event::Hit { pos: self.attempt.body });
        }
        if hit || asked {
            self.attempt = Attempt::new(&self.layout, self.start);
            self.events.push(Event::Respawn);
        }
        self.body_trail.step(Some(self.attempt.body), &self.tuning.blob, &mut self.random);
        self.ghost_trail.step(self.attempt.ghost.position(), &self.tuning.blob, &mut self.random);
    }

    fn trace(&self) -> impl serde::Serialize {
        trace::Line::of(self)
    }
}
