//! One skater's own part in an outing: its gates, lessons, marker and finish.

use super::lessons::Tutor;
use super::{OVERTIME, RUN_TICKS, Way};
use crate::skate::feature::{Feature, Portal};
use crate::skate::skater::Skater;
use crate::skate::world::World;
use crate::skate::{Event, Input};
use glam::DVec3;
use std::collections::VecDeque;

/// Metres outside a gate's rim that still count.
const GATE_SLACK: f64 = 0.5;
/// Ticks added for a gate that needs a trick and is not given one.
const PENALTY: u64 = 180;

#[derive(Default)]
pub(super) struct Attempt {
    /// Those still to pass, in order, by their place among the features.
    pub gates: VecDeque<usize>,
    pub tutor: Tutor,
    pub marker: Option<DVec3>,
    /// By the outing's clock.
    pub finished_at: Option<u64>,
    /// It was cut short, and can never finish.
    pub is_closed: bool,
    /// In ticks.
    pub penalty: u64,
    pub last_input: Input,
    /// The board's centre a tick ago.
    pub came_from: DVec3,
}

impl Attempt {
    pub fn new(gates: VecDeque<usize>) -> Self {
        Self { gates, ..Self::default() }
    }

    /// With its penalties. It stands still once the attempt has finished.
    pub fn seconds(&self, ticks: u64) -> f64 {
        (self.finished_at.unwrap_or(ticks) + self.penalty) as f64 * crate::TICK
    }

    pub fn place_marker(&mut self, skater: &mut Skater, input: &Input, way: Way) {
        if input.mark && !self.last_input.mark && !way.is_timed() {
            self.marker = Some(skater.mark().position);
        }
    }

    /// Reports the gates and portals that this tick's move went through, and returns the last gate.
    pub fn pass_through(&mut self, skater: &mut Skater, world: &World, way: Way) -> Option<usize> {
        let (from, to, mut passed) = (self.came_from, skater.board().center(), None);
        if skater.has_respawned() {
            return None;
        }
        let features = world.features().iter().enumerate();
        for (feature, placed) in features.filter(|(feature, _)| world.is_here(*feature)) {
            let is_passed = |radius| placed.is_passed(from, to, radius, world.travel_of(feature));
            match &placed.feature {
                Feature::Gate(gate)
                    if self.gates.front() == Some(&feature)
                        && is_passed(gate.radius + GATE_SLACK) =>
                {
                    passed = self.gates.pop_front();
                    skater.report(Event::Gate { feature });
                    if gate.needs_trick && skater.tricks().combo().tricks == 0 {
                        self.penalty += PENALTY;
                        skater.report(Event::Penalty);
                    }
                }
                Feature::Portal(_) if way == Way::Free && is_passed(Portal::RADIUS) => {
                    skater.report(Event::Portal { feature });
                }
                _ => {}
            }
        }
        passed
    }

    pub fn finish_if_over(&mut self, skater: &mut Skater, way: Way, ticks: u64) {
        let is_over = match way {
            Way::Free => false,
            Way::Tutorial => {
                self.tutor.watch(skater);
                self.tutor.lesson().is_none()
            }
            Way::Run => {
                ticks >= RUN_TICKS + OVERTIME * u64::from(skater.tricks().combo().tricks > 0)
            }
            Way::Trial => self.gates.is_empty(),
        };
        if is_over {
            self.finished_at = Some(ticks);
            skater.report(Event::Finish);
            if way.is_timed() {
                skater.stop_scoring();
            }
        }
    }
}
