//! What part of the level the canvas shows, and how large its pixels are.

use crate::render::Pixels;
use driftlight_sim::TICK;
use driftlight_sim::motion::{Spring, smoothstep};
use driftlight_sim::tongue::{Bounds, Climb, Event, Layout, TILE};
use glam::{DVec2, UVec2};

/// The canvas is never smaller than this, unless the window is.
const LEAST_CANVAS: UVec2 = UVec2::new(320, 216);
/// The camera looks this far ahead of the frog, and above it, where the holds are.
const LEAD_SECONDS: DVec2 = DVec2::new(0.42, 0.2);
const LIFT: f64 = 30.0;
/// In pixels: it looks this much lower where the floor this far ahead is between these depths, or deeper.
const STOOP: f64 = 42.0;
const SCOUTING: f64 = 40.0;
const DROPS: [f64; 2] = [56.0, 120.0];
/// Over the highest thing, so that the HUD does not hide it.
const HEADROOM: f64 = 3.0 * TILE;
const FREQUENCY: f64 = 6.0;

/// The point that the camera would centre on, were there no edges to the level.
#[derive(Clone, Copy)]
pub struct Focus([Spring; 2]);

#[derive(Clone, Copy)]
pub struct View {
    /// In whole pixels of the level.
    pub bounds: Bounds,
    pub zoom: u32,
    window: UVec2,
}

impl Focus {
    pub fn on(climb: &Climb) -> Self {
        Self(Self::target(climb).to_array().map(Spring::at))
    }

    pub fn point(&self) -> DVec2 {
        self.0.map(|spring| spring.value).into()
    }

    pub fn follow(&mut self, climb: &Climb) {
        if climb.events().contains(&Event::Respawn) {
            *self = Self::on(climb);
        }
        for (spring, target) in self.0.iter_mut().zip(Self::target(climb).to_array()) {
            spring.advance(target, FREQUENCY, 1.0, TICK);
        }
    }

    fn target(climb: &Climb) -> DVec2 {
        let velocity = if climb.is_in_play() { climb.frog().velocity } else { DVec2::ZERO };
        let ahead = climb.frog().bounds().moved_by(DVec2::X * climb.sprite().facing * SCOUTING);
        let drop =
            climb.layout().grid.dropped(ahead).map_or(0.0, |floor| ahead.low.y - floor.low.y);
        let lift = LIFT
            - STOOP
                * smoothstep(DROPS[0], DROPS[1], drop)
                * f64::from(climb.tongue().hold().is_none());
        climb.frog().bounds().center() + velocity * LEAD_SECONDS + DVec2::Y * lift
    }
}

impl View {
    pub fn new(focus: DVec2, layout: &Layout, window: UVec2) -> Self {
        let mut level = layout.grid.bounds();
        level.high.y = layout
            .things
            .iter()
            .map(|placed| placed.range().high.y + HEADROOM)
            .fold(level.high.y, f64::max);
        let zoom = (window / LEAST_CANVAS).min_element().max(1);
        let size = Pixels::canvas_size(window, zoom).as_dvec2();
        // Sky is shown above the level, but nothing beside or below it if that can be helped.
        let (least, most) = (level.low, level.high - size + DVec2::Y * 2.0 * TILE);
        // What a tall window has to spare goes mostly to the sky.
        let low = (focus - size / 2.0)
            .min(most)
            .max(least.min(least + (most - least) * DVec2::new(0.5, 0.25)));
        Self { bounds: Bounds::sized(low.round(), size), zoom, window }
    }

    /// The place in the level under a pixel of the window, counted from its top left.
    pub fn place_at(&self, cursor: DVec2) -> DVec2 {
        self.bounds.low
            + DVec2::new(cursor.x, f64::from(self.window.y) - cursor.y) / f64::from(self.zoom)
    }
}
