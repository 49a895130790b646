//! Skates from mark to mark, doing tricks on the way. It steers by where the board is, so unlike a
//! script it still gets there after the handling is retuned.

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

pub struct Pilot {
    /// Those left. The first is under way.
    legs: VecDeque<Leg>,
    progress: Progress,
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
        Self { legs: legs.into_iter().collect(), progress: Progress::default() }
    }

    /// The controls for the next tick. `None` at the end of the route.
    pub fn steer(&mut self, skater: &Skater) -> Option<Input> {
        Some(control(skater, *self.legs.front()?, &mut self.progress))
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
        } else if progress.ticks > PATIENCE && !matches!(leg, Leg::Rest) {
            return lost("ran out of time");
        }

        let grounded = matches!(board.state(), State::Ground(_));
        progress.airs += u32::from(grounded && progress.in_air > 15);
        (progress.in_air, progress.on_ground) =
            if grounded { (0, progress.on_ground + 1) } else { (progress.in_air + 1, 0) };
        progress.ticks += 1;
        let is_done = match leg {
            Leg::Fly(..) | Leg::Link(..) => progress.airs > 0,
            Leg::To(x, z, _) | Leg::Ollie(x, z, _) | Leg::Manual(x, z) => {
                board.position().xz().distance(DVec2::new(x, z)) < NEAR
            }
            Leg::Line(.., flips) => progress.airs >= flips && progress.on_ground > 20,
            Leg::Carve(_, ticks) => progress.ticks >= ticks,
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

fn control(skater: &Skater, leg: Leg, progress: &mut Progress) -> Input {
    let drive = |x, z, speed| drive(skater, DVec2::new(x, z), speed);
    let tilt = skater.tricks().balance().unwrap_or(0.0);
    let trend = tilt + 20.0 * (tilt - std::mem::replace(&mut progress.last_tilt, tilt));
    let correction = if trend.abs() > 0.1 { -trend.signum() } else { 0.0 };
    match leg {
        Leg::To(x, z, speed) => drive(x, z, speed),
        // A lean that comes and goes in a crouch would make it a nollie.
        Leg::Ollie(x, z, speed) => Input { ollie: true, lean: 0.0, ..drive(x, z, speed) },
        Leg::Fly(x, z, _) | Leg::Link(x, z, _) if progress.in_air == 0 => drive(x, z, FAST),
        Leg::Fly(.., style) => in_air(skater, style, progress.in_air, correction),
        Leg::Link(.., style) => Input {
            manual: progress.in_air > 10,
            ..in_air(skater, style, progress.in_air, correction)
        },
        Leg::Manual(x, z) => Input {
            manual: true,
            ollie: true,
            steer: drive(x, z, FAST).steer,
            lean: if skater.tricks().is_in_manual() { 0.4 * correction } else { 0.0 },
            ..Input::default()
        },
        Leg::Line(x, z, flips) => {
            let sticks =
                [(0.0, 0.0), (1.0, -1.0), (1.0, 0.0), (-1.0, -1.0), (0.0, 1.0), (0.0, -1.0)];
            let (steer, lean) = sticks[progress.airs as usize % sticks.len()];
            match (progress.on_ground, progress.in_air) {
                (14, _) if progress.airs < flips => {
                    Input { manual: true, flip: true, steer, lean, ..Input::default() }
                }
                (_, 0) => Input {
                    manual: true,
                    steer: drive(x, z, FAST).steer,
                    lean: correction,
                    ..Input::default()
                },
                // Pressing it afresh each time goes from one end of the board to the other.
                (_, ticks) => Input {
                    manual: ticks > 20,
                    lean: f64::from(ticks == 21 && progress.airs % 2 == 1),
                    ..Input::default()
                },
            }
        }
        Leg::Carve(steer, _) => Input { steer, ..Input::default() },
        Leg::Rest => Input { brake: true, ..Input::default() },
    }
}

fn in_air(skater: &Skater, style: Style, ticks: u32, correction: f64) -> Input {
    let picking = |steer: f64, lean: f64| {
        if ticks == 3 { Input { steer, lean, ..Input::default() } } else { Input::default() }
    };
    match (style, skater.board().state()) {
        (_, State::Grind(_)) => Input { steer: correction, ..Input::default() },
        (Style::Flip(x, y), _) => Input { flip: ticks == 3, ..picking(x, y) },
        (Style::Grab(x, y), _) => Input { grab: (3..32).contains(&ticks), ..picking(x, y) },
        (Style::Grind(x, y), _) => Input { grind: (3..50).contains(&ticks), ..picking(x, y) },
        (Style::Plain, _) => Input::default(),
    }
}

fn drive(skater: &Skater, mark: DVec2, top_speed: f64) -> Input {
    let board = skater.board();
    let speed = board.velocity().length();
    let can_steer = matches!(board.state(), State::Ground(_)) && board.up().y > 0.85;
    let error = board.lead().xz().angle_to(mark - board.position().xz());
    // Coarse steps keep the script short.
    let steer = if can_steer { ((error * 6.0).clamp(-1.0, 1.0) * 4.0).round() / 4.0 } else { 0.0 };
    let wants_speed = speed < top_speed && matches!(board.state(), State::Ground(_));
    Input {
        steer,
        lean: f64::from(wants_speed && steer == 0.0),
        push: wants_speed,
        brake: can_steer && speed > top_speed + 1.5,
        ..Input::default()
    }
}
