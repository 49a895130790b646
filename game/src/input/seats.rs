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

/// Each action's key on the left of a shared keyboard, and on the right.
const SHARED_KEYS: [(&str, [KeyCode; 2]); 12] = [
    ("skate.push", [KeyW, ArrowUp]),
    ("skate.brake", [KeyS, ArrowDown]),
    ("skate.left", [KeyA, ArrowLeft]),
    ("skate.right", [KeyD, ArrowRight]),
    ("skate.ollie", [Space, KeyM]),
    ("skate.flip", [KeyC, KeyJ]),
    ("skate.grab", [KeyV, KeyK]),
    ("skate.grind", [KeyB, KeyL]),
    ("skate.manual", [ShiftLeft, ShiftRight]),
    ("skate.revert", [KeyF, KeyI]),
    ("skate.transfer", [KeyG, KeyU]),
    ("skate.respawn", [KeyR, Backspace]),
];

impl Controller {
    /// Of a press, as if the keyboard were shared. Enter is on its right.
    pub(crate) fn of(switch: Switch, pad: Option<usize>) -> Self {
        match (switch, pad) {
            (Switch::Pad(_), Some(pad)) => Self::Pad(pad),
            (Switch::Key(code), _)
                if SHARED_KEYS.iter().any(|(_, [_, right])| *right == code)
                    || matches!(code, Enter | NumpadEnter) =>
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
            Self::LeftKeys => Some(SHARED_KEYS.map(|(_, [left, _])| left)),
            Self::RightKeys => Some(SHARED_KEYS.map(|(_, [_, right])| right)),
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
            let bound = SHARED_KEYS
                .into_iter()
                .zip(keys)
                .map(|((action, _), key)| (action.to_owned(), Switch::Key(key)));
            own.remaps = Remaps::of_keys(bound.collect());
        }
        own
    }
}
