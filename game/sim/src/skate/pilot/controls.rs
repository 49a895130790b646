//! The controls that carry out a leg.

use super::{FAST, Leg, Memory, Progress, Style};
use crate::skate::Input;
use crate::skate::board::State;
use crate::skate::skater::Skater;
use glam::{DVec2, Vec3Swizzles};

/// Ticks after landing for which a combo lasts while the rider pushes, and with a revert.
const FREE_TICKS: u32 = 14;
const REVERTED_TICKS: u32 = 40;
/// A manual cannot be pushed in, so after this many ticks on the ground the combo is let go.
const LONGEST_LINK: u32 = 240;
/// In m/s, upward.
const LEAST_RISE: f64 = 1.6;
/// A crouch begins this many metres from where it is to pop.
const CROUCH: f64 = 6.5;

pub(super) fn control(
    skater: &Skater,
    leg: Leg,
    progress: &mut Progress,
    memory: &Memory,
) -> Input {
    let drive = |x, z, speed| drive(skater, DVec2::new(x, z), speed);
    let tilt = skater.tricks().balance().unwrap_or(0.0);
    let trend = tilt + 20.0 * (tilt - std::mem::replace(&mut progress.last_tilt, tilt));
    let correction = if trend.abs() > 0.1 { -trend.signum() } else { 0.0 };
    let rise = skater.board().velocity().y;
    let is_near = |x, z| skater.board().position().xz().distance(DVec2::new(x, z)) < CROUCH;
    let linking =
        |x, z, must_manual| keep_combo(skater, drive(x, z, FAST), memory, must_manual, correction);
    match leg {
        Leg::Pop(x, z) if is_near(x, z) => {
            let rolling = linking(x, z, true);
            Input { ollie: true, lean: 0.4 * rolling.lean * f64::from(rolling.manual), ..rolling }
        }
        Leg::Via(x, z) | Leg::Pop(x, z) => linking(x, z, false),
        Leg::Launch(x, z, _) if progress.in_air == 0 => linking(x, z, false),
        // A bump leaves no time for a trick, and nor does the way down from a low air.
        Leg::Launch(.., Style::Flip(..) | Style::Grab(..))
            if rise < if progress.in_air <= 3 { LEAST_RISE } else { -LEAST_RISE } =>
        {
            in_air(skater, Style::Plain, progress.in_air, correction)
        }
        Leg::Launch(.., style) => in_air(skater, style, progress.in_air, correction),
        Leg::Hold(x, z, style) => {
            let is_on = matches!(skater.board().state(), State::Grind(_) | State::Wall(_));
            Input {
                ollie: is_on && is_near(x, z),
                ..in_air(skater, style, progress.in_air, correction)
            }
        }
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
        Leg::Wait(..) | Leg::Rise(_) | Leg::Rest => Input { brake: true, ..Input::default() },
    }
}

/// After each landing there is a moment to push in, and a longer one after a revert.
fn keep_combo(
    skater: &Skater,
    driving: Input,
    memory: &Memory,
    must_manual: bool,
    correction: f64,
) -> Input {
    let free_ticks = if memory.is_to_revert { REVERTED_TICKS } else { FREE_TICKS };
    if skater.tricks().combo().tricks == 0 || (memory.since_landing > LONGEST_LINK) {
        driving
    } else if skater.tricks().is_in_manual() {
        Input { manual: true, steer: driving.steer, lean: correction, ..Input::default() }
    } else if memory.since_landing >= free_ticks || (must_manual && memory.since_landing > 0) {
        Input { manual: true, steer: driving.steer, ..Input::default() }
    } else {
        Input { revert: memory.is_to_revert && memory.since_landing == 8, ..driving }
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
        (Style::Transfer, _) => Input { transfer: true, ..Input::default() },
        (Style::Handplant, _) => Input { grind: ticks < 50, revert: ticks < 4, ..Input::default() },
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
