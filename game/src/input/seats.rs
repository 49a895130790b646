//! What each of several players holds: a gamepad, the keyboard, or a side of it.

use super::{Devices, KeyCode::*, Remaps, Switch};
use fyrox::keyboard::KeyCode;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controller {
    Pad(usize),
    /// All of it, with the player's own bindings.
    Keyboard,
    LeftKeys,
    RightKeys,
}

const ACTIONS: [&str; 12] = [
    "push", "brake", "left", "right", "ollie", "flip", "grab", "grind", "manual", "revert",
    "transfer", "respawn",
];
const LEFT_KEYS: [KeyCode; 12] =
    [KeyW, KeyS, KeyA, KeyD, Space, KeyC, KeyV, KeyB, ShiftLeft, KeyF, KeyG, KeyR];
const RIGHT_KEYS: [KeyCode; 12] = [
    ArrowUp, ArrowDown, ArrowLeft, ArrowRight, KeyM, KeyJ, KeyK, KeyL, ShiftRight, KeyI, KeyU,
    Backspace,
];

impl Controller {
    /// Of a press, as if the keyboard were shared. Enter is on its right.
    pub(crate) fn of(switch: Switch, pad: Option<usize>) -> Self {
        match (switch, pad) {
            (Switch::Pad(_), Some(pad)) => Self::Pad(pad),
            (Switch::Key(code), _)
                if RIGHT_KEYS.contains(&code) || matches!(code, Enter | NumpadEnter) =>
            {
                Self::RightKeys
            }
            _ => Self::LeftKeys,
        }
    }

    pub(crate) fn pad(self) -> Option<usize> {
        if let Self::Pad(pad) = self { Some(pad) } else { None }
    }

    fn keys(self) -> Option<[KeyCode; 12]> {
        match self {
            Self::LeftKeys => Some(LEFT_KEYS),
            Self::RightKeys => Some(RIGHT_KEYS),
            Self::Pad(_) | Self::Keyboard => None,
        }
    }
}

impl Devices {
    /// As they would be with nothing else plugged in.
    pub(crate) fn only(&self, controller: Controller) -> Self {
        let (mut own, pad, keys) = (self.clone(), controller.pad(), controller.keys());
        let is_its = |(switch, holder): &(Switch, Option<usize>)| {
            *holder == pad
                && keys.is_none_or(|keys| keys.iter().any(|key| Switch::Key(*key) == *switch))
        };
        own.held.retain(is_its);
        own.tapped.retain(is_its);
        own.axes.retain(|holder, _| Some(*holder) == pad);
        own.pad_in_use = pad;
        if controller != Controller::Keyboard {
            own.drag = Default::default();
        }
        if let Some(keys) = keys {
            let bound = ACTIONS
                .into_iter()
                .zip(keys)
                .map(|(action, key)| (format!("skate.{action}"), Switch::Key(key)));
            own.remaps = Remaps::of_keys(bound.collect());
        }
        own
    }
}
