//! A level being played: its controls, and its picture between any two ticks.

use super::bindings::{self, Bindings};
use super::effects::Effects;
use super::ribbon::Ribbon;
use super::scarf::Scarf;
use super::things::{self, Sight};
use super::tiles::Painted;
use super::view::{Focus, View};
use super::{Frog, TongueLevel, backdrop, frog, props, sounds};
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
use driftlight_sim::tongue::{Climb, Event, FROG_SIZE, Input, Part, Stirring, thing::Thing};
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

    /// From the back. `position` is where to draw the frog.
    fn meshes(
        &self,
        view: &View,
        position: DVec2,
        tongue: Mesh<Ink>,
        Framing { overlay, share, .. }: Framing,
    ) -> Vec<Mesh<Ink>> {
        let (climb, grid) = (&self.climb, &self.climb.layout().grid);
        let filled = |fill: &dyn Fn(&mut Mesh<Ink>)| {
            let mut mesh = Mesh::default();
            fill(&mut mesh);
            mesh
        };
        let mut meshes = vec![filled(&|mesh| backdrop::add(mesh, view.bounds, grid.bounds()))];
        let sights: Vec<Sight> = self.sights(share).collect();
        let near = view.bounds.grown(32.0);
        let seen = || sights.iter().filter(|sight| sight.placed.range().overlaps(&near));
        meshes.push(filled(&|mesh| {
            seen().for_each(|sight| things::add_behind(mesh, sight));
            if climb.is_in_play() {
                things::GLOW.stretch(
                    mesh,
                    (position + FROG_SIZE / 2.0).round().as_vec2() - 32.0,
                    glam::Vec2::splat(64.0),
                );
            }
        }));
        for painted in &self.painted {
            meshes.push(filled(&|mesh| {
                view.bounds.cells().for_each(|cell| painted.add(mesh, grid, cell))
            }));
        }
        meshes.push(filled(&|mesh| seen().for_each(|sight| things::add(mesh, sight))));
        meshes.push(filled(&|mesh| {
            view.bounds.cells().for_each(|cell| props::edges(mesh, grid, cell));
            self.add_parts(mesh);
            // Behind the frog, whose face it would hide beside a wall.
            self.add_marker(mesh);
            if climb.is_in_play() {
                self.scarf.add(mesh, position);
            }
        }));
        meshes.push(filled(&|mesh| {
            if let Some(&[x, y, frame, facing]) = self.ghosts.row(climb.progress().ticks) {
                frog::add_ghost(
                    mesh,
                    (frame as u16).min(self.frames - 1),
                    facing < 0.0,
                    DVec2::new(x.into(), y.into()),
                );
            }
            if climb.is_in_play() {
                frog::add(mesh, climb.sprite(), position);
            }
        }));
        meshes.push(tongue);
        meshes.push(filled(&|mesh| {
            let chasers =
                sights.iter().filter(|sight| matches!(sight.placed.thing, Thing::Chaser(_)));
            chasers.filter_map(|sight| sight.bounds).for_each(|front| {
                things::add_night(mesh, front.low.x, view.bounds, position.y, self.ticks)
            });
        }));
        meshes.push(filled(&|mesh| {
            self.effects.add(mesh);
            if overlay {
                props::workings(mesh, climb);
            }
        }));
        meshes
    }

    fn sights(&self, share: f64) -> impl Iterator<Item = Sight<'_>> {
        let (things, stirring) = (&self.climb.layout().things, self.climb.stirring());
        things.iter().enumerate().map(move |(index, placed)| {
            let bounds = stirring.bounds(things, index);
            let moved = bounds
                .zip(self.things_before.bounds(things, index))
                .map_or(DVec2::ZERO, |(now, before)| now.low - before.low);
            let bounds = bounds.map(|now| now.moved_by(moved * (share - 1.0)));
            Sight {
                placed,
                bounds,
                progress: stirring.progress(index),
                ticks: self.ticks,
                facing: moved.x.signum(),
            }
        })
    }

    fn add_parts(&self, mesh: &mut Mesh<Ink>) {
        let (layout, progress) = (self.climb.layout(), self.climb.progress());
        for (index, place) in layout.checkpoints.iter().enumerate() {
            props::part(mesh, Part::Checkpoint, *place, progress.checkpoint == Some(index));
        }
        layout
            .exits
            .iter()
            .for_each(|place| props::part(mesh, Part::Exit, *place, self.ticks % 40 < 20));
        for (place, _) in
            layout.fireflies.iter().zip(&progress.caught).filter(|(_, caught)| !**caught)
        {
            let phase = 0.05 * f64::from(self.ticks) + place.x;
            let drift = DVec2::new(2.0 * (0.6 * phase).cos(), 1.6 * phase.sin());
            props::part(mesh, Part::Firefly, *place + drift, self.ticks % 10 < 5);
        }
    }

    fn add_marker(&self, mesh: &mut Mesh<Ink>) {
        let (climb, tongue) = (&self.climb, self.climb.tongue());
        if climb.is_in_play() && tongue.shot().is_none() {
            let aim = climb.aim();
            props::marker(mesh, tongue.mouth(), aim);
            for index in climb.progress().fireflies_along(climb.layout(), tongue.mouth(), aim.pos) {
                props::mark_prey(mesh, climb.layout().fireflies[index]);
            }
        }
    }

    fn is_tongue_trailing(&self) -> bool {
        let tongue = self.climb.tongue();
        let way = tongue.links()[2].end - tongue.mouth();
        way.x * self.climb.sprite().facing < -3.0 || way.y > 3.0
    }

    /// Its root follows the frog as drawn, between ticks and squashed; its tip stays where it is.
    fn ribbon(&self, position: DVec2) -> Ribbon {
        let (climb, tongue) = (&self.climb, self.climb.tongue());
        let mut curve = if climb.is_in_play() { tongue.curve(climb.tuning()) } else { Vec::new() };
        let shift =
            frog::drawn_at(climb.sprite(), position, tongue.mouth() - climb.frog().position)
                - tongue.mouth();
        let last = curve.len().max(2) as f64 - 1.0;
        for (index, point) in curve.iter_mut().enumerate() {
            *point += shift * (1.0 - index as f64 / last);
        }
        Ribbon::along(&curve, tongue.hold().map_or(0.0, |_| 1.0 / (1.0 + tongue.amplitude().abs())))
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
