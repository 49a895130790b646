//! The flights that a ramp or a gap gives at pushing speed.

use super::{Probe, heading_toward};
use crate::skate::board::Intent;
use crate::skate::feature::{Feature, Placed};
use crate::skate::{Start, Tuning};
use crate::terrain::Terrain;
use glam::{DQuat, DVec3};
use std::ops::Range;

/// In ticks: the longest run, the shortest air that counts, and the roll shown after a landing.
const LONGEST: usize = 360;
const SHORTEST_AIR: usize = 9;
const RUN_OUT: usize = 15;
/// In metres: the run-up to a gap, how far before it an ollie is popped, and how far up and down
/// its ground is looked for.
const RUN_UP: u32 = 9;
const EARLY: f64 = 0.25;
const STOREY: f64 = 4.0;
/// A board that has rolled this many metres with no air has left a ramp behind.
const PAST_A_RAMP: f64 = 16.0;

#[derive(Clone, Debug)]
pub struct Flight {
    /// Where the wheels are after each tick.
    pub path: Vec<DVec3>,
    /// The part of the path from the take-off to the landing. It is empty if there is no air.
    pub air: Range<usize>,
    pub has_ollie: bool,
    /// Whether it rolls away, and neither hits something nor falls off.
    pub is_clean: bool,
}

impl Flight {
    /// Rolling, and then with a full ollie at the lip. The start's own speed is not used.
    pub fn from(terrain: &Terrain, tuning: &Tuning, start: Start) -> Vec<Self> {
        Self::pair(terrain, tuning, start, f64::INFINITY, PAST_A_RAMP)
    }

    /// From each end of a gap that has a run-up, each with whether it clears it.
    pub fn over(terrain: &Terrain, tuning: &Tuning, placed: &Placed) -> Vec<(Self, bool)> {
        let Feature::Gap(gap) = &placed.feature else { return Vec::new() };
        let from_an_end = |side: f64| {
            let way = DQuat::from_rotation_y(placed.heading) * DVec3::Z * side;
            let edge = placed.position - way * gap.length / 2.0;
            let mut run_up = (1..=RUN_UP).map(|metres| edge - way * f64::from(metres));
            let mut ground =
                terrain.ray(run_up.next()? + DVec3::Y * STOREY, DVec3::NEG_Y * 2.0 * STOREY)?;
            // Back along the way in, for as long as it goes on without a step.
            for place in run_up {
                let next = terrain.ray(place.with_y(ground.point.y + 1.0), DVec3::NEG_Y * 2.0);
                let Some(next) = next.filter(|next| next.surface.y > 0.7) else { break };
                ground = next;
            }
            let start = Start { position: ground.point, heading: heading_toward(way), speed: 0.0 };
            let run_up = (edge - ground.point).dot(way);
            Some(Self::pair(terrain, tuning, start, run_up - EARLY, run_up + gap.length))
        };
        let judged = |flight: Self| {
            let local = |tick: usize| placed.to_local(flight.path[tick]);
            let clears = flight.is_clean
                && !flight.air.is_empty()
                && gap.is_cleared(local(flight.air.start), local(flight.air.end - 1));
            (flight, clears)
        };
        [1.0, -1.0].into_iter().filter_map(from_an_end).flatten().map(judged).collect()
    }

    /// Level metres from the take-off to the landing, and metres up from the take-off to the top.
    pub fn length_and_height(&self) -> Option<(f64, f64)> {
        let air = &self.path[self.air.clone()];
        let (first, last) = (air.first()?, air.last()?);
        let top = air.iter().map(|place| place.y).fold(first.y, f64::max);
        Some(((last - first).with_y(0.0).length(), top - first.y))
    }

    /// The ollie comes where the board leaves the ground, or after `latest` metres if that is sooner.
    /// A board still on the ground after `range` metres is not followed further.
    fn pair(
        terrain: &Terrain,
        tuning: &Tuning,
        start: Start,
        latest: f64,
        range: f64,
    ) -> Vec<Self> {
        let mut tuning = tuning.clone();
        tuning.board.crouch_time = crate::TICK;
        let start = Start { speed: tuning.board.push_speed, ..start };
        let plain = Self::ride(terrain, &tuning, start, None, range);
        let is_late = |place: &DVec3| (*place - start.position).dot(start.facing()) > latest;
        let lip = (!plain.air.is_empty()).then_some(plain.air.start + 1);
        let pop = lip.into_iter().chain(plain.path.iter().position(is_late)).min();
        let ollie = pop.map(|pop| Self::ride(terrain, &tuning, start, Some(pop), range));
        [plain].into_iter().chain(ollie).collect()
    }

    fn ride(
        terrain: &Terrain,
        tuning: &Tuning,
        start: Start,
        pop: Option<usize>,
        range: f64,
    ) -> Self {
        let mut probe = Probe::new(terrain, &tuning.board, start);
        let path = vec![probe.board.position()];
        let mut flight = Self { path, air: 0..0, has_ollie: pop.is_some(), is_clean: true };
        let mut last_grounded = 0;
        for tick in 1..LONGEST {
            let (crouch, pop) = (pop.is_some_and(|pop| tick < pop), pop == Some(tick));
            probe.step(Intent { push: true, crouch, pop, ..Intent::default() });
            flight.path.push(probe.board.position());
            flight.is_clean = probe.board.slam() < tuning.tricks.stumble_speed && !probe.is_lost();
            if !probe.is_flying() || !flight.is_clean {
                if flight.air.is_empty() && tick > last_grounded + SHORTEST_AIR {
                    flight.air = last_grounded..tick + 1;
                }
                last_grounded = tick;
            }
            let is_spent =
                probe.board.is_fakie() || probe.board.position().distance(start.position) > range;
            let has_no_air = flight.air.is_empty() && !probe.is_flying() && is_spent;
            let is_over = !flight.air.is_empty() && tick > flight.air.end + RUN_OUT;
            if !flight.is_clean || has_no_air || is_over {
                break;
            }
        }
        flight
    }
}
