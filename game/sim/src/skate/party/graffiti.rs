//! The best combo that touches a piece paints it. An equal one leaves it as it is.

use super::Canvas;
use crate::skate::Event;
use crate::skate::board::State;
use crate::skate::skater::Skater;
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tag {
    pub rider: usize,
    pub points: u64,
}

pub(super) struct Graffiti {
    canvas: Arc<Canvas>,
    /// By piece.
    pub tags: Vec<Option<Tag>>,
    /// By rider.
    trails: Vec<Trail>,
}

#[derive(Clone, Default)]
struct Trail {
    /// What it is on, or in the air what it left.
    last: Option<usize>,
    /// In the combo that is under way.
    touched: BTreeSet<usize>,
}

impl Graffiti {
    pub fn new(canvas: Arc<Canvas>, riders: usize) -> Self {
        Self { tags: vec![None; canvas.pieces()], trails: vec![Trail::default(); riders], canvas }
    }

    pub fn step(&mut self, skaters: &[Skater]) {
        for (rider, (skater, trail)) in skaters.iter().zip(&mut self.trails).enumerate() {
            let (left, is_scoring) = (trail.last, skater.tricks().combo().tricks > 0);
            if !matches!(skater.board().state(), State::Air(_)) {
                trail.last = self.canvas.piece_at(skater.board().position());
            }
            for event in skater.events() {
                let Event::Combo { points, .. } = *event else { continue };
                for piece in &trail.touched {
                    let tag = &mut self.tags[*piece];
                    *tag = tag.filter(|tag| tag.points >= points).or(Some(Tag { rider, points }));
                }
                trail.touched.clear();
            }
            // A trick joins its combo as it lands, which is after the ramp that it began on.
            if is_scoring {
                trail.touched.extend(left.into_iter().chain(trail.last));
            } else {
                trail.touched.clear();
            }
        }
    }

    pub fn wash(&mut self, rider: usize) {
        self.tags.iter_mut().for_each(|tag| _ = tag.take_if(|tag| tag.rider == rider));
    }
}
