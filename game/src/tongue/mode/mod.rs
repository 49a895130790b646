//! A level being played: its controls, and its picture between any two ticks.

mod layers;

use super::bindings::{self, Bindings};
use super::effects::Effects;
use super::scarf::Scarf;
use super::things::{self};
use super::tiles::Painted;
use super::view::{Focus, View};
use super::{Frog, TongueLevel, sounds};
use crate::input::Devices;
use crate::mode::{About, Mode, Outcome, write_trace_line};
use crate::render::flat;
use crate::render::material::{self, OVERLAY, TONGUE};
use crate::render::{Drawing, Framing, Ink, Layer, Picture, Pixels, new_surface, refill, rgb};
use crate::saves::GhostRace;
use crate::sound::Cues;
use crate::ui::Status;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::script::Script;
use driftlight_sim::tongue::{Climb, Event, Input, Stirring};
use driftlight_sim::{Rules, TICK};
use fyrox::core::reflect::Reflect;
use fyrox::material::MaterialResource;
use glam::DVec2;
use std::io::{self, Write};

pub(crate) const ABOUT: About =
    About { name: "tongue", actions: bindings::ACTIONS, hints: bindings::HINTS };

pub(crate) struct TongueMode {
    script: Option<Script<Input>>,
    climb: Climb,
    level: TongueLevel,
    painted: Vec<Painted>,
    bindings: Bindings,
    effects: Effects,
    scarf: Scarf,
    /// As they were a tick ago.
    things_before: Stirring,
    ghosts: GhostRace,
    focus: Focus,
    /// The frog's position and the focus, a tick ago.
    before: [DVec2; 2],
    /// As last drawn, which is what the mouse points into.
    view: Option<View>,
    ticks: u32,
    /// On the frog's sheet. The best attempt may have been made with a frog that had more.
    frames: u16,
    /// In the order of `meshes`.
    drawings: Vec<Drawing>,
    tongue_shape: Drawing,
}

impl TongueMode {
    pub(super) fn new(
        climb: Climb,
        level: TongueLevel,
        frog: &Frog,
        painted: Vec<Painted>,
        script: Option<Script<Input>>,
    ) -> Self {
        let drawing = |material: &MaterialResource, depth: usize| {
            let layer = Layer::Flat(depth.try_into().unwrap_or(u8::MAX));
            Drawing::new(&new_surface(&Mesh::<Ink>::default()), material, layer)
        };
        let sprites =
            |sheet: &Option<_>| sheet.as_ref().map_or_else(|| OVERLAY.clone(), material::sprites);
        let mut materials = vec![sprites(&level.backdrop), things::MATERIAL.clone()];
        materials.extend(painted.iter().map(|painted| material::sprites(&painted.sheet)));
        materials.extend([
            things::MATERIAL.clone(),
            sprites(&level.props),
            sprites(&frog.sheet),
            TONGUE.clone(),
            things::MATERIAL.clone(),
            sprites(&level.props),
        ]);
        let focus = Focus::on(&climb);
        Self {
            drawings: materials
                .iter()
                .enumerate()
                .map(|(depth, material)| drawing(material, depth))
                .collect(),
            tongue_shape: drawing(&OVERLAY, 0),
            before: [climb.frog().position, focus.point()],
            bindings: Bindings::default(),
            effects: Effects::default(),
            scarf: Scarf::default(),
            things_before: climb.stirring().clone(),
            ghosts: GhostRace::default(),
            script,
            view: None,
            ticks: 0,
            frames: frog.frames() as u16,
            climb,
            level,
            painted,
            focus,
        }
    }

    fn read(&mut self, devices: &mut Devices) -> Input {
        let (view, mouth) = (self.view, self.climb.tongue().mouth());
        self.bindings
            .read(devices, |cursor| view.map_or(DVec2::ZERO, |view| view.place_at(cursor) - mouth))
    }
}

impl Mode for TongueMode {
    fn about(&self) -> &'static About {
        &ABOUT
    }

    fn script_end(&self) -> Option<u64> {
        self.script.as_ref()?.last_tick()
    }

    fn write_trace(&self, tick: u64, out: &mut dyn Write) -> io::Result<()> {
        write_trace_line(tick, self.climb.trace(), out)
    }

    fn step(&mut self, tick: u64, devices: &mut Devices) {
        let input = &self
            .script
            .as_ref()
            .map(|script| script.at(tick))
            .unwrap_or_else(|| self.read(devices));
        self.before = [self.climb.frog().position, self.focus.point()];
        self.things_before.clone_from(self.climb.stirring());
        self.climb.step(input);
        self.scarf.step(&self.climb, self.ticks);
        let (place, sprite) = (self.climb.frog().position.as_vec2(), self.climb.sprite());
        self.ghosts.note(
            self.climb.progress().ticks,
            &[place.x, place.y, sprite.number() as f32, sprite.facing as f32],
        );
        self.focus.follow(&self.climb);
        self.effects.step(&self.climb);
        self.ticks = self.ticks.wrapping_add(1);
        if self.climb.events().contains(&Event::Respawn) {
            self.things_before.clone_from(self.climb.stirring());
            self.before = [self.climb.frog().position, self.focus.point()];
        }
    }

    fn outcome(&self) -> Outcome {
        let attempt = self.climb.progress();
        Outcome {
            is_finished: attempt.finished && !self.level.sandbox,
            seconds: attempt.ticks as f64 * TICK,
            ..Outcome::default()
        }
    }

    fn tuning(&self) -> &dyn Reflect {
        self.climb.tuning()
    }

    fn listen(&self, cues: &mut Cues) {
        sounds::listen(&self.climb, self.level.music, cues);
    }

    fn ghosts(&mut self) -> Option<&mut GhostRace> {
        Some(&mut self.ghosts)
    }

    fn status(&self) -> Status {
        let progress = self.climb.progress();
        let caught = progress.caught.iter().filter(|caught| **caught).count();
        Status {
            title: self.level.title.clone(),
            advice: self.level.advice.clone(),
            tally: Status::tally(caught, progress.caught.len(), "fireflies"),
            seconds: (!self.level.sandbox).then_some(progress.ticks as f64 * TICK),

            ..Status::default()
        }
    }

    fn picture(&mut self, framing: Framing) -> Picture {
        let position = self.before[0].lerp(self.climb.frog().position, framing.share);
        // Rounding the focus as an offset from the frog keeps a running frog from jittering.
        let focus = position.round()
            + (self.before[1].lerp(self.focus.point(), framing.share) - position).round();
        let view = *self.view.insert(View::new(focus, self.climb.layout(), framing.size));
        let ribbon = self.ribbon(position.round());
        refill(&self.tongue_shape.surface, &ribbon.shape);
        let meshes = self.meshes(&view, position.round(), ribbon.overlay, framing);
        self.drawings
            .iter()
            .zip(&meshes)
            .for_each(|(drawing, mesh)| refill(&drawing.surface, mesh));

        let mut drawings = self.drawings.clone();
        // A tongue that trails behind would otherwise cut across the face.
        if let [.., frog, tongue, _, _] = &mut drawings[..]
            && self.is_tongue_trailing()
        {
            std::mem::swap(&mut frog.layer, &mut tongue.layer);
        }
        let eye = flat::eye(view.bounds.low.as_vec2(), view.bounds.high.as_vec2());
        let pixels = Pixels {
            zoom: view.zoom,
            layer: vec![self.tongue_shape.clone()],
            layer_eye: ribbon.eye,
        };
        Picture { pixels: Some(pixels), ..Picture::flat(eye, rgb(0x160f3c), drawings) }
    }
}
