//! Where a replay has got to, and the controls that move it.

use crate::input::Switch::{Key, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::About;
use driftlight_sim::TICK;
use glam::DVec2;

const PAUSE: Action =
    Action::new("replay.pause", "Pause", &[Key(KeyCode::Space), Pad(Button::South)]);
const SLOW: Action =
    Action::new("replay.slow", "Slow motion", &[Key(KeyCode::KeyJ), Pad(Button::West)]);
const BACK: Action =
    Action::new("replay.back", "Back", &[Key(KeyCode::KeyA), Pad(Button::LeftTrigger2)]);
const ON: Action =
    Action::new("replay.on", "On", &[Key(KeyCode::KeyD), Pad(Button::RightTrigger2)]);
const RESET: Action =
    Action::new("replay.reset", "Chase camera", &[Key(KeyCode::KeyR), Pad(Button::North)]);
const NEXT: Action =
    Action::new("replay.next", "Next rider", &[Key(KeyCode::KeyK), Pad(Button::East)]);
const TRIM: [Action; 2] = [
    Action::new("replay.in", "Start here", &[Key(KeyCode::KeyI), Pad(Button::LeftTrigger)]),
    Action::new("replay.out", "End here", &[Key(KeyCode::KeyO), Pad(Button::RightTrigger)]),
];
const ORBIT: [Action; 4] = [
    Action::new("replay.left", "Left", &[Key(KeyCode::ArrowLeft)]).or_stick("Either stick"),
    Action::new("replay.right", "Right", &[Key(KeyCode::ArrowRight)]).or_stick("Either stick"),
    Action::new("replay.down", "Down", &[Key(KeyCode::ArrowDown)]).or_stick("Either stick"),
    Action::new("replay.up", "Up", &[Key(KeyCode::ArrowUp)]).or_stick("Either stick"),
];

/// The first is only for a party.
const HINTS: &[(&str, &str)] = &[
    ("{next}", "Next rider"),
    ("{pause}", "Pause"),
    ("{back on}", "Scrub"),
    ("{in out}", "Trim"),
    ("{slow}", "Slow motion"),
    ("{left right}", "Orbit"),
    ("{reset}", "Chase camera"),
    ("{menu}", "Menu"),
];

pub(super) const ABOUT: About = About {
    name: "replay",
    actions: &[&PAUSE, &SLOW, &BACK, &ON, &RESET, &NEXT, &TRIM[0], &TRIM[1], &ORBIT[0], &ORBIT[1]],
    hints: HINTS.split_at(1).1,
};

pub(super) const ABOUT_A_PARTY: About = About { hints: HINTS, ..ABOUT };

/// Rows a tick: the speeds that slow motion goes through, and scrubbing while playing and paused.
pub(super) const SPEEDS: [f64; 3] = [1.0, 0.4, 0.12];
const SCRUB: [f64; 2] = [6.0, 0.7];
/// In rad/s.
const ORBIT_RATE: f64 = 2.2;

#[derive(Clone, Copy, Default)]
struct Input {
    scrub: f64,
    orbit: DVec2,
    pause: bool,
    slow: bool,
    reset: bool,
    next: bool,
    trim: [bool; 2],
}

#[derive(Default, serde::Serialize)]
pub(super) struct Playhead {
    /// In rows.
    pub at: f64,
    /// Where playing begins and ends. Until it is trimmed, that is from shortly before the rider first moves.
    pub first: f64,
    pub until: f64,
    pub last: f64,
    pub paused: bool,
    pub speed: usize,
    /// The camera's turn round the rider and its height, in radians, once the player has moved it.
    pub orbit: Option<DVec2>,
    /// Whether the next rider was asked for in the last tick.
    #[serde(skip)]
    pub wants_next: bool,
    #[serde(skip)]
    held: Input,
}

impl Playhead {
    pub fn new(first: f64, last: f64) -> Self {
        Self { at: first, first, until: last, last, ..Self::default() }
    }

    pub fn step(&mut self, devices: &mut Devices) {
        let input = Input::read(devices);
        let held = std::mem::replace(&mut self.held, input);
        // A mark that passes the other sends that one to its end.
        if input.trim[0] && !held.trim[0] {
            (self.first, self.until) =
                (self.at, if self.at < self.until { self.until } else { self.last });
        }
        if input.trim[1] && !held.trim[1] {
            (self.first, self.until) =
                (if self.at > self.first { self.first } else { 0.0 }, self.at);
        }
        self.wants_next = input.next && !held.next;
        self.paused ^= input.pause && !held.pause;
        self.speed = (self.speed + usize::from(input.slow && !held.slow)) % SPEEDS.len();
        self.at = match (input.scrub, self.paused) {
            (0.0, true) => self.at,
            // Past the end mark it plays on, so that a later one can be found.
            (0.0, false)
                if self.at >= self.last || (self.until..self.until + 1.0).contains(&self.at) =>
            {
                self.first
            }
            (0.0, false) => self.at + SPEEDS[self.speed],
            (scrub, paused) => self.at + scrub * SCRUB[usize::from(paused)],
        }
        .clamp(0.0, self.last);
        if input.orbit != DVec2::ZERO {
            let orbit = self.orbit.get_or_insert(DVec2::Y * 0.2);
            *orbit += input.orbit * ORBIT_RATE * TICK;
            orbit.y = orbit.y.clamp(-0.4, 1.4);
        }
        self.orbit.take_if(|_| input.reset);
    }
}

impl Input {
    fn read(devices: &mut Devices) -> Self {
        let orbit = devices.direction_of(&ORBIT)
            + devices.stick(Stick::Left)
            + devices.stick(Stick::Right)
            + devices.take_drag(20.0) * DVec2::new(-0.1, 0.1);
        Self {
            scrub: devices.axis(&BACK, &ON),
            orbit,
            pause: devices.wants(&PAUSE),
            slow: devices.wants(&SLOW),
            reset: devices.wants(&RESET),
            next: devices.wants(&NEXT),
            trim: TRIM.each_ref().map(|mark| devices.wants(mark)),
        }
    }
}
