//! Where one skater has done tricks, for the goals that ask for a place.

use crate::skate::Event;
use crate::skate::board::State;
use crate::skate::feature::{Beacon, Feature, Goal, Placed};
use crate::skate::skater::Skater;
use crate::skate::tricks::Trick;
use crate::skate::world::World;

/// Spots, by their place among the features.
#[derive(Clone, Default)]
pub(super) struct Visits {
    /// Those that the air or the held trick under way has come within.
    in_move: Vec<usize>,
    /// Those of each move of this combo, in order.
    in_combo: Vec<Vec<usize>>,
}

/// Those that a skater is at.
pub(super) fn around<'a>(
    skater: &Skater,
    world: &'a World,
) -> impl Iterator<Item = usize> + use<'a> {
    let (center, features) = (skater.board().center(), world.features());
    (0..features.len()).filter(move |index| match &features[*index] {
        Placed { feature: Feature::Spot(spot), position, .. } => {
            world.is_here(*index) && position.distance(center) < spot.radius
        }
        _ => false,
    })
}

impl Visits {
    /// After each tick. `reached` is the best that each beacon's trick or line has come to.
    pub fn step(&mut self, skater: &Skater, world: &World, reached: &mut [u64]) {
        self.note(skater, world);
        let tricks = || {
            skater.events().iter().filter_map(|event| {
                if let Event::Trick { trick, .. } = event { Some(trick) } else { None }
            })
        };
        // These could be held across the floor from one spot to the next.
        let is_link = |trick: &Trick| {
            matches!(trick, Trick::Manual | Trick::NoseManual | Trick::Revert | Trick::Powerslide)
        };
        if !self.in_move.is_empty() && !tricks().all(is_link) {
            self.in_combo.push(self.in_move.clone());
        }
        for event in skater.events() {
            for (placed, reached) in world.features().iter().zip(&mut *reached) {
                if let Feature::Beacon(beacon) = &placed.feature {
                    *reached = (*reached).max(self.measure(beacon, event, world.features()));
                }
            }
        }
        let is_down = matches!(skater.board().state(), State::Ground(_) | State::Bail(_));
        let is_idle = is_down && skater.tricks().doing().is_none();
        if is_idle
            || tricks().next().is_some()
            || skater.events().contains(&Event::Ollie)
            || skater.has_respawned()
        {
            self.in_move.clear();
        }
        if skater.tricks().combo().tricks == 0 {
            self.in_combo.clear();
        }
    }

    fn note(&mut self, skater: &Skater, world: &World) {
        for spot in around(skater, world) {
            if !self.in_move.contains(&spot) {
                self.in_move.push(spot);
            }
        }
    }

    fn measure(&self, beacon: &Beacon, event: &Event, features: &[Placed]) -> u64 {
        match (beacon.goal, event) {
            (Goal::Trick, Event::Trick { trick, .. }) => {
                let is_there = self.in_move.iter().any(|spot| beacon.asks_for(&features[*spot]));
                u64::from(is_there && trick.row().name.eq_ignore_ascii_case(beacon.trick.trim()))
            }
            (Goal::Line, Event::Combo { .. }) => {
                let mut moves = self.in_combo.iter();
                let is_next = |wanted: &&String| {
                    moves.any(|spots| spots.iter().any(|spot| features[*spot].name == **wanted))
                };
                beacon.spots.iter().take_while(is_next).count() as u64
            }
            _ => 0,
        }
    }
}
