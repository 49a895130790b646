//! The meshes that a picture of the level is made of.

use super::TongueMode;
use crate::render::{Framing, Ink};
use crate::tongue::ribbon::Ribbon;
use crate::tongue::things::{self, ThingPose};
use crate::tongue::view::View;
use crate::tongue::{backdrop, frog, props};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{FROG_SIZE, Part, thing::Thing};
use glam::DVec2;

impl TongueMode {
    /// From the back. `position` is where to draw the frog.
    pub(super) fn meshes(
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
        let sights: Vec<ThingPose> = self.sights(share).collect();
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

    fn sights(&self, share: f64) -> impl Iterator<Item = ThingPose<'_>> {
        let (things, stirring) = (&self.climb.layout().things, self.climb.stirring());
        things.iter().enumerate().map(move |(index, placed)| {
            let bounds = stirring.bounds(things, index);
            let moved = bounds
                .zip(self.things_before.bounds(things, index))
                .map_or(DVec2::ZERO, |(now, before)| now.low - before.low);
            let bounds = bounds.map(|now| now.moved_by(moved * (share - 1.0)));
            ThingPose {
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

    pub(super) fn is_tongue_trailing(&self) -> bool {
        let tongue = self.climb.tongue();
        let way = tongue.links()[2].end - tongue.mouth();
        way.x * self.climb.sprite().facing < -3.0 || way.y > 3.0
    }

    /// Its root follows the frog as drawn, between ticks and squashed; its tip stays where it is.
    pub(super) fn ribbon(&self, position: DVec2) -> Ribbon {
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
