//! Skates from mark to mark, doing tricks on the way. It steers by where the board is, so unlike a
//! script it still gets there after the handling is retuned.

mod controls;

use super::board::State;
use super::outing::Outing;
use super::skater::Skater;
use super::{Event, Input};
use crate::Rules;
use glam::{DVec2, DVec3, Vec3Swizzles};
use std::collections::VecDeque;

/// A mark is reached within this many metres.
const NEAR: f64 = 1.8;
/// Ticks that a leg may take.
const PATIENCE: u32 = 900;
/// It reverts after landing on a ramp whose normal is lower than this, or at fewer m/s than this.
const RAMP: f64 = 0.7;
const SLUGGISH: f64 = 9.0;
/// In m/s: faster than a rider can push.
pub const FAST: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
pub enum Leg {
    /// Rides to an X and Z, at no more than a speed.
    To(f64, f64, f64),
    /// Crouches on the way to a point, at no more than a speed, and pops there.
    Ollie(f64, f64, f64),
    /// Heads for a point until back on the ground from the next air or grind.
    Fly(f64, f64, Style),
    /// The same, landing in a manual to keep the combo.
    Link(f64, f64, Style),
    /// Holds a manual on the way to a point, and pops there.
    Manual(f64, f64),
    /// Heads for a point in a manual, with this many flips out of it and back into it.
    Line(f64, f64, u32),
    /// Holds the stick to one side for this many ticks.
    Carve(f64, u32),
    /// Heads for a point, keeping any combo alive with reverts and manuals, as do the next three.
    Via(f64, f64),
    /// Pops there.
    Pop(f64, f64),
    /// Heads for a point until back on the ground from the next air or grind.
    Launch(f64, f64, Style),
    /// Takes to an edge or a wall, and pops from it at a point.
    Hold(f64, f64, Style),
    /// Stands until so many ticks into a cycle of so many, counted from the start.
    Wait(u32, u32),
    /// Stands until something has lifted it to a height.
    Rise(f64),
    /// Waits for the finish.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    /// With the stick's X and Y.
    Flip(f64, f64),
    Grab(f64, f64),
    Grind(f64, f64),
    Transfer,
    Handplant,
}

/// How a leg has gone so far.
#[derive(Default)]
struct Progress {
    ticks: u32,
    /// Of this air or manual.
    in_air: u32,
    on_ground: u32,
    airs: u32,
    last_tilt: f64,
}

/// What outlasts a leg.
#[derive(Default)]
struct Memory {
    ticks: u32,
    /// In ticks.
    since_landing: u32,
    is_to_revert: bool,
}

pub struct Pilot {
    /// Those left. The first is under way.
    legs: VecDeque<Leg>,
    progress: Progress,
    memory: Memory,
}

#[derive(Debug, thiserror::Error)]
#[error("the pilot {cause} on {leg:?}, near {place:.1}")]
pub struct Lost {
    cause: &'static str,
    leg: Leg,
    place: DVec3,
}

impl Pilot {
    pub fn new(legs: impl IntoIterator<Item = Leg>) -> Self {
        Self {
            legs: legs.into_iter().collect(),
            progress: Progress::default(),
            memory: Memory::default(),
        }
    }

    /// The controls for the next tick. `None` at the end of the route.
    pub fn steer(&mut self, skater: &Skater) -> Option<Input> {
        Some(controls::control(skater, *self.legs.front()?, &mut self.progress, &self.memory))
    }

    pub fn legs_left(&self) -> usize {
        self.legs.len()
    }

    pub(super) fn coming(&self) -> impl Iterator<Item = &Leg> {
        self.legs.iter()
    }

    /// Takes in how that tick went.
    pub fn watch(&mut self, skater: &Skater, is_finished: bool) -> Result<(), Lost> {
        let Some(&leg) = self.legs.front() else { return Ok(()) };
        let (board, progress) = (skater.board(), &mut self.progress);
        let lost = |cause| Err(Lost { cause, leg, place: board.position() });
        if skater.has_respawned() {
            return lost("fell off");
        } else if skater.events().contains(&Event::Bail) {
            return lost("bailed");
        } else if progress.ticks > PATIENCE
            && !matches!(leg, Leg::Rest | Leg::Wait(..) | Leg::Rise(_))
        {
            return lost("ran out of time");
        }

        let grounded = matches!(board.state(), State::Ground(_));
        progress.airs += u32::from(grounded && progress.in_air > 15);
        (progress.in_air, progress.on_ground) =
            if grounded { (0, progress.on_ground + 1) } else { (progress.in_air + 1, 0) };
        progress.ticks += 1;
        let memory = &mut self.memory;
        (memory.ticks, memory.since_landing) =
            (memory.ticks + 1, if grounded { memory.since_landing + 1 } else { 0 });
        if memory.since_landing == 1 {
            // A revert links only a trick.
            let has_trick =
                skater.events().iter().any(|event| matches!(event, Event::Trick { .. }));
            memory.is_to_revert =
                has_trick && (board.up().y < RAMP || board.velocity().length() < SLUGGISH);
        }
        let is_done = match leg {
            Leg::Fly(..) | Leg::Link(..) | Leg::Launch(..) => progress.airs > 0,
            Leg::To(x, z, _)
            | Leg::Ollie(x, z, _)
            | Leg::Manual(x, z)
            | Leg::Via(x, z)
            | Leg::Pop(x, z)
            | Leg::Hold(x, z, _) => board.position().xz().distance(DVec2::new(x, z)) < NEAR,
            Leg::Line(.., flips) => progress.airs >= flips && progress.on_ground > 20,
            Leg::Carve(_, ticks) => progress.ticks >= ticks,
            Leg::Wait(moment, cycle) => memory.ticks % cycle == moment,
            Leg::Rise(height) => board.position().y >= height,
            Leg::Rest => is_finished,
        };
        if is_done {
            self.legs.pop_front();
            self.progress = Progress::default();
        }
        Ok(())
    }

    /// Rides an outing's first skater to the end of the route, and shows each tick to `watcher`.
    pub fn fly(
        mut self,
        outing: &mut Outing,
        mut watcher: impl FnMut(Input, &Outing),
    ) -> Result<(), Lost> {
        while let Some(input) = self.steer(outing.ride().skater()) {
            outing.step(&input);
            watcher(input, outing);
            self.watch(outing.ride().skater(), outing.is_finished())?;
        }
        Ok(())
    }
}
