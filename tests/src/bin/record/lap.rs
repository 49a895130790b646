//! Steers round the park from mark to mark.

use driftlight_game::{Library, Options};
use driftlight_sim::Rules;
use driftlight_sim::skate::board::{Board, State};
use driftlight_sim::skate::{Event, Input};
use driftlight_tests::shipped_park;
use glam::{DVec2, Vec3Swizzles};
use std::error::Error;

/// A mark is reached within this many metres.
const NEAR: f64 = 1.8;
const PATIENCE: usize = 600;
const FAST: f64 = 20.0;

#[derive(Clone, Copy, Debug)]
enum Leg {
    /// Rides to an X and Z, at no more than a speed.
    To(f64, f64, f64),
    /// Heads for a point behind a ramp until back from the air.
    Air(f64, f64),
    /// Crouches on the way to a point, and pops there.
    Ollie(f64, f64),
}
use Leg::{Air, Ollie, To};

#[rustfmt::skip]
const LAP: &[Leg] = &[
    To(0.0, -8.0, FAST), Ollie(0.0, 0.0), Air(0.5, 30.0),
    To(1.0, 6.0, 8.0), To(8.0, -2.0, 8.0), To(15.0, -2.5, 7.0), To(18.0, 4.0, FAST), Air(18.0, 34.0),
    To(18.0, 3.0, 8.0), To(21.0, -6.0, 7.0), To(25.5, -11.0, 6.0), To(20.0, -14.0, 6.0),
    To(11.0, -12.0, 8.0), To(4.0, -14.0, 6.0), To(4.0, -21.0, FAST), Air(17.0, -34.0),
    To(5.0, -23.0, 7.0), To(0.0, -26.0, FAST), Air(-2.0, -40.0),
    To(-4.0, -24.0, 6.0), To(-9.0, -24.5, 5.0), To(-12.5, -30.0, 4.5), To(-16.0, -29.5, 4.5),
    To(-16.5, -21.0, FAST), Ollie(-16.5, -14.0), To(-15.0, -2.0, 8.0), To(-18.0, 5.0, FAST),
    To(-25.0, 6.0, FAST), To(-39.0, 6.0, FAST), Air(-60.0, 2.0),
    To(-43.0, 0.0, FAST), To(-35.0, 0.0, FAST), To(-24.0, 0.0, FAST),
    To(-17.0, 7.0, 8.0), To(-15.5, 16.0, FAST), Air(-30.0, 24.0), Air(-5.0, 23.0), Air(-30.0, 21.0),
    To(-16.0, 15.0, 6.0), To(-10.0, 7.0, 8.0), To(-2.0, 3.0, 8.0), To(0.0, -8.0, FAST), To(0.0, -21.0, FAST),
];

pub fn record(library: &Library) -> Result<Vec<Input>, Box<dyn Error>> {
    let mut ride = shipped_park(library).ride(&Options::default())?;
    let mut ticks = Vec::new();
    for leg in LAP {
        let (mark, speed) = match *leg {
            To(x, z, speed) => (DVec2::new(x, z), speed),
            Air(x, z) | Ollie(x, z) => (DVec2::new(x, z), FAST),
        };
        let (began, mut flew) = (ticks.len(), false);
        loop {
            let input =
                Input { ollie: matches!(leg, Ollie(..)), ..drive(ride.board(), mark, speed) };
            ride.step(&input);
            ticks.push(input);
            let board = ride.board();
            if ride.events().contains(&Event::Respawn) || ticks.len() > began + PATIENCE {
                return Err(format!(
                    "lost on {leg:?} at tick {}, near {:.1}",
                    ticks.len(),
                    board.position()
                )
                .into());
            }
            flew |= matches!(board.state(), State::Air(air) if air.off_the_wall().is_some());
            let done = match leg {
                Air(..) => flew && matches!(board.state(), State::Ground(_)),
                To(..) | Ollie(..) => board.position().xz().distance(mark) < NEAR,
            };
            if done {
                break;
            }
        }
    }
    Ok(ticks)
}

fn drive(board: &Board, mark: DVec2, top_speed: f64) -> Input {
    let speed = board.velocity().length();
    let can_steer = matches!(board.state(), State::Ground(_)) && board.up().y > 0.85;
    let error = board.lead().xz().angle_to(mark - board.position().xz());
    // Coarse steps keep the script short.
    let steer = if can_steer { ((error * 3.0).clamp(-1.0, 1.0) * 4.0).round() / 4.0 } else { 0.0 };
    let wants_speed = speed < top_speed;
    Input {
        steer,
        lean: f64::from(wants_speed && steer == 0.0),
        push: wants_speed,
        brake: can_steer && speed > top_speed + 1.5,
        ..Input::default()
    }
}
