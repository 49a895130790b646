//! A room being played: its controls, and its picture between any two ticks.

use super::effects::Effects;
use super::fixtures::Fixtures;
use super::{BlobRoom, bindings, device_look, look, sounds};
use crate::input::Devices;
use crate::mode::{About, Mode, Outcome, write_trace_line};
use crate::render::flat;
use crate::render::material::{SHAPES, with_alpha};
use crate::render::{Drawing, Framing, Ink, Layer, Picture, Shape, new_surface, refill};
use crate::saves::GhostRace;
use crate::sound::Cues;
use crate::ui::Status;
use driftlight_sim::blob::{Attempt, Circle, Input, Room, Trail};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::script::Script;
use driftlight_sim::{Rules, TICK};
use fyrox::core::reflect::Reflect;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::DVec2;
use std::io::{self, Write};

/// The least that is shown round the room, in its pixels. The HUD lies on it.
const BORDER: DVec2 = DVec2::new(20.0, 46.0);

pub(crate) const ABOUT: About =
    About { name: "blob", actions: bindings::ACTIONS, hints: bindings::HINTS };

pub(crate) struct BlobMode {
    script: Option<Script<Input>>,
    room: Room,
    before: Room,
    node: BlobRoom,
    effects: Effects,
    ghosts: GhostRace,
    surface: SurfaceResource,
}

impl BlobMode {
    pub(super) fn new(room: Room, node: BlobRoom, script: Option<Script<Input>>) -> Self {
        Self {
            before: room.clone(),
            effects: Effects::new(&room),
            ghosts: GhostRace::default(),
            script,
            surface: new_surface(&Mesh::<Ink>::default()),
            room,
            node,
        }
    }

    fn draw(&self, mesh: &mut Mesh<Ink>, framing: Framing, shown: DVec2) {
        let (layout, attempt, palette) =
            (self.room.layout(), self.room.attempt(), &self.node.palette);
        let (devices, share) = (self.room.devices(), framing.share);
        let face = |mesh: &mut Mesh<Ink>, before: &Trail, after: &Trail| {
            if let Some(newest) = after.circles().last() {
                look::eyes(mesh, between_ticks(newest, before, share).pos, palette);
            }
        };
        let fixtures = Fixtures {
            room: &self.room,
            before: &self.before,
            effects: &self.effects,
            share,
            palette,
        };
        fixtures.add_floor(mesh);
        layout
            .goals
            .iter()
            .for_each(|goal| look::goal(mesh, *goal, self.effects.now(share), palette));
        look::body(
            mesh,
            &between(self.before.body_trail(), self.room.body_trail(), share),
            palette.body,
            framing.overlay,
            palette,
        );
        face(mesh, self.before.body_trail(), self.room.body_trail());
        if devices.is_sparing() {
            let shield = Shape::circle(self.before.attempt().body.lerp(attempt.body, share), 26.0);
            shield.outlined(3.0).add(mesh, with_alpha(palette.body, 0.6));
        }
        if let Some(&[x, y]) = self.ghosts.row(attempt.ticks) {
            Shape::circle(DVec2::new(x.into(), y.into()), 12.0)
                .outlined(2.5)
                .add(mesh, with_alpha(palette.body, 0.55));
        }
        for bullet in &attempt.bullets {
            let place = bullet.position - bullet.velocity * (1.0 - share);
            look::bullet(mesh, place, bullet.velocity.normalize_or(DVec2::X), palette);
        }

        fixtures.add_walls(mesh);
        // Bars round a cleared screen cost far fewer pixels than a floor drawn on one.
        for side in [DVec2::X, DVec2::NEG_X, DVec2::Y, DVec2::NEG_Y] {
            let center = layout.size / 2.0 + side * (layout.size + shown) / 2.0;
            Shape { center, half: shown / 2.0, axis: DVec2::X, radius: 0.0, outline: 0.0 }
                .add(mesh, palette.walls);
        }
        look::body(
            mesh,
            &between(self.before.ghost_trail(), self.room.ghost_trail(), share),
            palette.ghost,
            framing.overlay,
            palette,
        );
        if attempt.ghost.position().is_some() {
            face(mesh, self.before.ghost_trail(), self.room.ghost_trail());
        }
        for turret in &attempt.turrets {
            look::turret(mesh, turret, turret.ticks_to_fire(devices.stage_ticks()) as f64, palette);
        }
        for hunter in &devices.hunters {
            let place = hunter.position - hunter.velocity * (1.0 - share);
            device_look::hunter(
                mesh,
                [place, attempt.body - place],
                hunter.sleep,
                self.effects.now(share),
                palette,
            );
        }
        for (ball, before) in attempt.balls.iter().zip(&self.before.attempt().balls) {
            look::ball(mesh, before.position.lerp(ball.position, share), palette);
        }
        self.effects.add(mesh, share);
    }
}

impl Mode for BlobMode {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn script_end(&self) -> Option<u64> {
        self.script.as_ref()?.last_tick()
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        write_trace_line(tick, self.room.trace(), out)
    }

    fn step(&mut self, tick: u64, devices: &mut Devices) {
        let input = &self
            .script
            .as_ref()
            .map(|script| script.at(tick))
            .unwrap_or_else(|| bindings::read(devices));
        self.before.clone_from(&self.room);
        self.room.step(input);
        self.ghosts.note(self.room.attempt().ticks, &self.room.attempt().body.as_vec2().to_array());
        self.effects.step(&self.room, &self.node.palette);
    }

    fn outcome(&self) -> Outcome {
        let attempt = self.room.attempt();
        Outcome {
            is_finished: attempt.finished && !self.node.sandbox,
            seconds: attempt.ticks as f64 * TICK,
            ..Outcome::default()
        }
    }

    fn tuning(&self) -> &dyn Reflect {
        self.room.tuning()
    }

    fn listen(&self, cues: &mut Cues) {
        sounds::listen(&self.room, cues);
    }

    fn ghosts(&mut self) -> Option<&mut GhostRace> {
        Some(&mut self.ghosts)
    }

    fn status(&self) -> Status {
        let Attempt { painted, ticks, .. } = self.room.attempt();
        let done = painted.iter().filter(|painted| **painted).count();
        let (stage, stages) = (self.room.devices().stage, self.room.layout().tree.stages());
        let tally = Status::tally(done, painted.len(), "tiles");
        Status {
            title: self.node.title.clone(),
            advice: self.node.advice.clone(),
            tally: if stages > 1 { format!("Stage {stage} of {stages}") } else { tally },
            seconds: (!self.node.sandbox).then_some(*ticks as f64 * TICK),

            ..Status::default()
        }
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        let (room, window) = (self.room.layout().size, framing.size.as_dvec2());
        let shown = window * ((room + 2.0 * BORDER) / window).max_element();
        let mut mesh = Mesh::default();
        let backdrop = self.effects.add_flood(&mut mesh, room, framing.share, &self.node.palette);
        self.draw(&mut mesh, framing, shown);
        refill(&self.surface, &mesh);
        let eye = flat::eye(((room - shown) / 2.0).as_vec2(), ((room + shown) / 2.0).as_vec2());
        Picture::flat(eye, backdrop, vec![Drawing::new(&self.surface, &SHAPES, Layer::Overlay)])
    }
}

fn between(before: &Trail, after: &Trail, share: f64) -> Vec<Circle> {
    after.circles().iter().map(|circle| between_ticks(circle, before, share)).collect()
}

/// A circle part of the way through a tick. A new one slides out from the one before it.
fn between_ticks(circle: &Circle, before: &Trail, share: f64) -> Circle {
    let (older, mut circle) = (before.circles(), *circle);
    let near = |newest: &&Circle| newest.pos.distance(circle.pos) < 2.0 * newest.radius;
    if let Some(from) = older.iter().find(|old| old.id == circle.id).or(older.last().filter(near)) {
        circle.pos = from.pos.lerp(circle.pos, share);
        circle.radius = from.radius + (circle.radius - from.radius) * share;
    }
    circle
}
