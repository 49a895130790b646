//! What the frog has done in a level, which a fall does not undo.

use super::layout::standing;
use super::{Bounds, Event, Layout};
use crate::motion::nearest_on_path;
use glam::DVec2;

/// A firefly this near the tongue's line is caught.
const CATCH_RADIUS: f64 = 9.0;
/// Tall, so that flying over one counts.
const CHECKPOINT_SIZE: DVec2 = DVec2::new(24.0, 72.0);
const EXIT_SIZE: DVec2 = DVec2::new(14.0, 26.0);

#[derive(Clone, Debug)]
pub struct Progress {
    /// For each of the layout's fireflies.
    pub caught: Vec<bool>,
    /// The last one touched.
    pub checkpoint: Option<usize>,
    /// It stops at the exit.
    pub ticks: u64,
    pub finished: bool,
}

impl Progress {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            caught: vec![false; layout.fireflies.len()],
            checkpoint: None,
            ticks: 0,
            finished: false,
        }
    }

    /// The fireflies still free that a tongue between two points touches.
    pub fn fireflies_along(&self, layout: &Layout, mouth: DVec2, tip: DVec2) -> Vec<usize> {
        let is_near =
            |place: DVec2| nearest_on_path(mouth, tip, place).distance(place) < CATCH_RADIUS;
        (0..self.caught.len())
            .filter(|index| !self.caught[*index] && is_near(layout.fireflies[*index]))
            .collect()
    }

    pub(super) fn lick(
        &mut self,
        layout: &Layout,
        mouth: DVec2,
        tip: DVec2,
        events: &mut Vec<Event>,
    ) {
        for index in self.fireflies_along(layout, mouth, tip) {
            self.caught[index] = true;
            events.push(Event::Firefly { pos: layout.fireflies[index] });
        }
    }

    /// `path` holds the frog's box for the whole of a tick.
    pub(super) fn touch(&mut self, layout: &Layout, path: &Bounds, events: &mut Vec<Event>) {
        let touched = |places: &[DVec2], size| {
            places.iter().position(|place| standing(*place, size).overlaps(path))
        };
        if let Some(index) = touched(&layout.checkpoints, CHECKPOINT_SIZE)
            && self.checkpoint.replace(index) != Some(index)
        {
            events.push(Event::Checkpoint { pos: layout.checkpoints[index] });
        }
        if touched(&layout.exits, EXIT_SIZE).is_some() {
            self.finished = true;
            events.push(Event::Finish);
        }
    }
}
