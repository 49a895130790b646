//! What a mode's keys and buttons do, and the player's changes to them.

use super::{Button, KeyCode, Switch};
use crate::platform::ordinary_keys;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each button's name in the settings file, which is gilrs's, and on screen.
pub(super) const BUTTONS: [(Button, &str); 16] = [
    (Button::South, "South"),
    (Button::East, "East"),
    (Button::North, "North"),
    (Button::West, "West"),
    (Button::LeftTrigger, "LB"),
    (Button::RightTrigger, "RB"),
    (Button::LeftTrigger2, "LT"),
    (Button::RightTrigger2, "RT"),
    (Button::LeftThumb, "L3"),
    (Button::RightThumb, "R3"),
    (Button::Select, "Select"),
    (Button::Start, "Start"),
    (Button::DPadUp, "D-pad up"),
    (Button::DPadDown, "D-pad down"),
    (Button::DPadLeft, "D-pad left"),
    (Button::DPadRight, "D-pad right"),
];

pub(crate) struct Action {
    /// The mode's name, a dot and its own. Settings store it.
    pub id: &'static str,
    pub label: &'static str,
    /// The first key and the first button are the ones shown.
    pub switches: &'static [Switch],
    /// What does it on a gamepad, if no button does.
    pub stick: &'static str,
    /// The action whose button does this too, at other times, until it is given one of its own.
    pub shares: Option<&'static Action>,
}

/// By action. Each replaces all of that action's own keys, or all of its buttons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Remaps {
    keys: BTreeMap<String, Switch>,
    buttons: BTreeMap<String, Switch>,
}

impl Action {
    pub const fn new(id: &'static str, label: &'static str, switches: &'static [Switch]) -> Self {
        Self { id, label, switches, stick: "", shares: None }
    }

    pub const fn or_stick(self, stick: &'static str) -> Self {
        Self { stick, ..self }
    }

    pub const fn or_button_of(self, other: &'static Self) -> Self {
        Self { shares: Some(other), ..self }
    }

    pub(super) fn mode(&self) -> &str {
        self.id.split_inclusive('.').next().unwrap_or_default()
    }
}

impl Switch {
    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    /// The keys and buttons that open the menu stay as they are, so that it can always be reached.
    pub(crate) fn can_be_bound(self) -> bool {
        self != Self::Key(KeyCode::Escape)
            && self != Self::Pad(Button::Start)
            && Self::try_from(String::from(self)) == Ok(self)
    }
}

impl From<Switch> for String {
    fn from(switch: Switch) -> Self {
        match switch {
            Switch::Key(code) => format!("{code:?}"),
            Switch::Mouse => "Mouse".to_owned(),
            Switch::Pad(button) => format!("Pad{button:?}"),
        }
    }
}

impl TryFrom<String> for Switch {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let others = BUTTONS.iter().map(|(button, _)| Self::Pad(*button)).chain([Self::Mouse]);
        let exact_key = serde_json::from_value(name.as_str().into()).ok().map(Self::Key);
        let keys = ordinary_keys().map(Self::Key);
        let is_it = |switch: &Self| String::from(*switch).eq_ignore_ascii_case(name.trim());
        exact_key
            .or_else(|| others.chain(keys).find(is_it))
            .ok_or_else(|| format!("there is no key or button `{name}`"))
    }
}

impl Remaps {
    pub(super) fn of_keys(keys: BTreeMap<String, Switch>) -> Self {
        Self { keys, buttons: BTreeMap::new() }
    }

    pub fn switches(&self, action: &Action, on_pad: bool) -> impl Iterator<Item = Switch> {
        let chosen = if on_pad { &self.buttons } else { &self.keys };
        let own = chosen.get(action.id).copied();
        let is_taken = move |switch: &Switch| {
            chosen.iter().any(|(id, taken)| taken == switch && id.starts_with(action.mode()))
        };
        let defaults = action.switches.iter().copied().filter(move |switch| {
            own.is_none() && switch.is_on_pad() == on_pad && !is_taken(switch)
        });
        own.into_iter().chain(defaults)
    }

    /// Whichever of the mode's `actions` showed that switch before gets this action's old one.
    /// If there is none to give, nothing changes, and the error is that action's label.
    pub fn bind(
        &mut self,
        actions: &[&Action],
        action: &Action,
        switch: Switch,
    ) -> Result<(), &'static str> {
        let on_pad = switch.is_on_pad();
        let old = self.switches(action, on_pad).next();
        let robbed =
            actions.iter().find(|other| self.switches(other, on_pad).next() == Some(switch));
        let chosen = if on_pad { &mut self.buttons } else { &mut self.keys };
        if let Some(robbed) = robbed {
            chosen.insert(robbed.id.to_owned(), old.ok_or(robbed.label)?);
        }
        chosen.insert(action.id.to_owned(), switch);
        Ok(())
    }

    pub fn reset(&mut self, actions: &[&Action]) {
        for chosen in [&mut self.keys, &mut self.buttons] {
            chosen.retain(|id, _| actions.iter().all(|action| action.id != id));
        }
    }

    /// What a hand edit, or two copies of the game, can leave wrong among one mode's `actions`.
    pub fn clashes(&self, actions: &[&Action]) -> Vec<String> {
        let clash = |action: &Action, on_pad: bool| {
            let kind = if on_pad { "button" } else { "key" };
            let Some(own) = self.switches(action, on_pad).next() else {
                let had_one = action.switches.iter().any(|switch| switch.is_on_pad() == on_pad);
                return had_one.then(|| {
                    format!(
                        "`{}` has no {kind}, since another action has been given its own",
                        action.id
                    )
                });
            };
            if !own.can_be_bound() || own.is_on_pad() != on_pad {
                return Some(format!(
                    "`{}` cannot have {} as its {kind}",
                    action.id,
                    String::from(own)
                ));
            }
            let earlier = actions.iter().take_while(|other| other.id != action.id);
            let other =
                earlier.copied().find(|other| self.switches(other, on_pad).next() == Some(own))?;
            Some(format!("`{}` and `{}` have the same {kind}", other.id, action.id))
        };
        actions
            .iter()
            .flat_map(|action| [false, true].map(|on_pad| clash(action, on_pad)))
            .flatten()
            .collect()
    }

    /// The actions that it names.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.keys.keys().chain(self.buttons.keys()).map(String::as_str)
    }
}
