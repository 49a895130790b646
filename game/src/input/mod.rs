//! The state of the keyboard, mouse and gamepads, apart from where their events come from.

mod actions;
mod gamepads;
mod layout;
mod prompts;
mod seats;
mod window_events;

pub(crate) use actions::{Action, Remaps};
pub use fyrox::keyboard::KeyCode;
pub(crate) use gamepads::Gamepads;
pub use gamepads::Rumble;
pub use gilrs::{Axis, Button};
pub use layout::keyboard_layout;
pub use seats::Controller;
pub(crate) use window_events::WindowEvents;

use glam::DVec2;
use std::collections::{BTreeMap, HashMap, HashSet};

/// A stick nearer its centre than this is at rest.
const DEAD_ZONE: f64 = 0.18;
/// A stick this far out is at its rim, which worn ones never quite reach.
const RIM: f64 = 0.95;
/// How far an analogue trigger goes down before it counts.
const TRIGGER: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    Key {
        code: KeyCode,
        down: bool,
    },
    /// What a key types on the player's layout.
    KeyNamed {
        code: KeyCode,
        letter: char,
    },
    MouseButton {
        down: bool,
    },
    /// One notch. Only menus use it.
    Wheel {
        is_up: bool,
    },
    /// In pixels from the window's top left corner.
    Cursor(DVec2),
    PadButton {
        pad: usize,
        button: Button,
        value: f32,
    },
    PadAxis {
        pad: usize,
        axis: Axis,
        value: f32,
    },
    PadUnplugged {
        pad: usize,
    },
    FocusLost,
    FocusGained,
    /// The window has opened without the focus.
    OpenedBehind,
}

/// Anything that is either down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Switch {
    Key(KeyCode),
    Mouse,
    Pad(Button),
}

#[derive(Clone, Copy)]
pub(crate) enum Stick {
    Left,
    Right,
}

#[derive(Clone, Default)]
pub struct Devices {
    /// Each with the gamepad that holds it, if any.
    held: HashSet<(Switch, Option<usize>)>,
    /// Pressed since the last tick. A tap that is over within one slow frame still counts.
    tapped: HashSet<(Switch, Option<usize>)>,
    swallowed: Option<Switch>,
    axes: BTreeMap<usize, HashMap<Axis, f32>>,
    cursor: Option<DVec2>,
    /// Pixels dragged that the game has not yet used.
    drag: DVec2,
    is_drag_in_use: bool,
    /// `None` if the keyboard or the mouse was used last.
    pad_in_use: Option<usize>,
    /// Unlike keys, a gamepad's events still come while another window has the focus.
    is_unfocused: bool,
    key_names: HashMap<KeyCode, char>,
    pub(crate) remaps: Remaps,
}

impl DeviceEvent {
    /// The gamepad whose button or stick it is.
    pub(crate) fn pad(self) -> Option<usize> {
        match self {
            Self::PadButton { pad, .. } | Self::PadAxis { pad, .. } => Some(pad),
            _ => None,
        }
    }
}

impl Devices {
    /// Returns the switch that this event pressed, if it pressed one.
    pub fn handle(&mut self, event: DeviceEvent) -> Option<Switch> {
        match event {
            DeviceEvent::PadButton { .. } | DeviceEvent::PadAxis { .. } if self.is_unfocused => {}
            DeviceEvent::KeyNamed { code, letter } => _ = self.key_names.insert(code, letter),
            DeviceEvent::Key { code, down } => return self.set(Switch::Key(code), None, down),
            DeviceEvent::MouseButton { down } => return self.set(Switch::Mouse, None, down),
            DeviceEvent::PadButton { pad, button, value } => {
                return self.set(Switch::Pad(button), Some(pad), value > TRIGGER);
            }
            DeviceEvent::Cursor(position) => {
                if let Some(from) = self.cursor.replace(position)
                    && self.is_down(Switch::Mouse)
                {
                    self.drag += position - from;
                }
            }
            DeviceEvent::PadAxis { pad, axis, value } => return self.move_axis(pad, axis, value),
            DeviceEvent::PadUnplugged { pad } => {
                self.held.retain(|(_, holder)| *holder != Some(pad));
                self.axes.remove(&pad);
                self.pad_in_use.take_if(|in_use| *in_use == pad);
            }
            DeviceEvent::Wheel { .. } => {}
            // The releases will go to another window.
            DeviceEvent::FocusLost | DeviceEvent::OpenedBehind => {
                (self.held, self.axes) = Default::default();
                self.is_unfocused = true;
            }
            DeviceEvent::FocusGained => self.is_unfocused = false,
        }
        None
    }

    pub(crate) fn finish_tick(&mut self) {
        self.tapped.clear();
        // A drag in a menu, or in a game that has no use for one, must not reach the next game.
        if !std::mem::take(&mut self.is_drag_in_use) {
            self.drag = DVec2::ZERO;
        }
    }

    /// Hides a press from the game, until the switch is pressed afresh.
    pub(crate) fn swallow(&mut self, switch: Switch) {
        self.tapped.retain(|(tapped, _)| *tapped != switch);
        self.swallowed = Some(switch);
    }

    /// In pixels from the window's top left corner.
    pub(crate) fn cursor(&self) -> Option<DVec2> {
        self.cursor
    }

    pub(crate) fn pad_in_use(&self) -> Option<usize> {
        self.pad_in_use
    }

    pub(crate) fn is_down(&self, switch: Switch) -> bool {
        let held =
            self.swallowed != Some(switch) && self.held.iter().any(|(held, _)| *held == switch);
        held || self.tapped.iter().any(|(tapped, _)| *tapped == switch)
    }

    pub(crate) fn wants(&self, action: &Action) -> bool {
        self.switches(action).any(|switch| self.is_down(switch))
    }

    /// Whether the button that it shares with another action is down.
    pub(crate) fn wants_by_shared_button(&self, action: &Action) -> bool {
        let shared = action.shares.filter(|_| self.remaps.switches(action, true).next().is_none());
        shared.is_some_and(|other| self.remaps.switches(other, true).any(|it| self.is_down(it)))
    }

    pub(crate) fn is_bound(&self, switch: Switch, actions: &[&Action]) -> bool {
        actions.iter().any(|action| self.switches(action).any(|bound| bound == switch))
    }

    /// -1, 0 or 1.
    pub(crate) fn axis(&self, negative: &Action, positive: &Action) -> f64 {
        f64::from(self.wants(positive)) - f64::from(self.wants(negative))
    }

    /// From the actions for left, right, down and up.
    pub(crate) fn direction_of(&self, [left, right, down, up]: &[Action; 4]) -> DVec2 {
        DVec2::new(self.axis(left, right), self.axis(down, up))
    }

    /// The furthest-pushed such stick of any gamepad, with Y up, rescaled to start at the dead zone.
    pub(crate) fn stick(&self, stick: Stick) -> DVec2 {
        let pair = match stick {
            Stick::Left => [Axis::LeftStickX, Axis::LeftStickY],
            Stick::Right => [Axis::RightStickX, Axis::RightStickY],
        };
        let read = |axes: &HashMap<Axis, f32>| {
            DVec2::from(pair.map(|axis| axes.get(&axis).copied().unwrap_or(0.0).into()))
        };
        let raw = self
            .axes
            .values()
            .map(read)
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default();
        raw.normalize_or_zero() * ((raw.length() - DEAD_ZONE) / (RIM - DEAD_ZONE)).clamp(0.0, 1.0)
    }

    /// Takes up to `most` pixels of the mouse's drag, and leaves the rest for the next tick.
    pub(crate) fn take_drag(&mut self, most: f64) -> DVec2 {
        self.is_drag_in_use = true;
        let taken = self.drag.clamp_length_max(most);
        self.drag = (self.drag - taken).clamp_length_max(20.0 * most);
        taken
    }

    fn switches(&self, action: &Action) -> impl Iterator<Item = Switch> {
        [false, true].into_iter().flat_map(|on_pad| self.remaps.switches(action, on_pad))
    }

    /// Many gamepads report the D-pad as a hat of two axes, and some their triggers as axes.
    fn move_axis(&mut self, pad: usize, axis: Axis, value: f32) -> Option<Switch> {
        let mut set = |button, is_down| self.set(Switch::Pad(button), Some(pad), is_down);
        let mut hat = |low, high| set(low, value < -0.5).or(set(high, value > 0.5));
        match axis {
            Axis::DPadX => hat(Button::DPadLeft, Button::DPadRight),
            Axis::DPadY => hat(Button::DPadDown, Button::DPadUp),
            // A trigger's axis rests at -1.
            Axis::LeftZ => set(Button::LeftTrigger2, value.midpoint(1.0) > TRIGGER),
            Axis::RightZ => set(Button::RightTrigger2, value.midpoint(1.0) > TRIGGER),
            Axis::Unknown => None,
            _ => {
                self.pad_in_use = (value.abs() > 0.5).then_some(pad).or(self.pad_in_use);
                self.axes.entry(pad).or_default().insert(axis, value);
                None
            }
        }
    }

    fn set(&mut self, switch: Switch, pad: Option<usize>, down: bool) -> Option<Switch> {
        if !down {
            self.held.remove(&(switch, pad));
            return None;
        }
        self.pad_in_use = pad;
        self.held.insert((switch, pad)).then(|| {
            self.tapped.insert((switch, pad));
            self.swallowed.take_if(|swallowed| *swallowed == switch);
            switch
        })
    }
}
