//! What a mode's keys and buttons do, the player's changes to them, and their names on screen.

use super::{Button, KeyCode, Switch};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Each button's name in the settings file, which is gilrs's, and on screen.
const BUTTONS: [(Button, &str); 16] = [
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
        Self { id, label, switches, stick: "" }
    }

    pub const fn or_stick(self, stick: &'static str) -> Self {
        Self { stick, ..self }
    }

    fn mode(&self) -> &str {
        self.id.split_inclusive('.').next().unwrap_or_default()
    }
}

impl Switch {
    pub(crate) fn is_on_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::Mouse => "Click".to_owned(),
            Self::Key(KeyCode::Escape) => "Esc".to_owned(),
            Self::Key(KeyCode::ShiftLeft) => "Shift".to_owned(),
            Self::Key(code) => ["Key", "Digit", "Arrow"]
                .iter()
                .fold(format!("{code:?}"), |name, prefix| name.replacen(prefix, "", 1)),
            Self::Pad(button) => BUTTONS
                .iter()
                .find(|(known, _)| *known == button)
                .map_or_else(|| format!("{button:?}"), |(_, name)| (*name).to_owned()),
        }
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
        let mut others = BUTTONS.iter().map(|(button, _)| Self::Pad(*button)).chain([Self::Mouse]);
        let key = || serde_json::from_value(name.as_str().into()).ok().map(Self::Key);
        others
            .find(|switch| String::from(*switch) == name)
            .or_else(key)
            .ok_or_else(|| format!("there is no key or button `{name}`"))
    }
}

impl Remaps {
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

    pub fn label(&self, action: &Action, on_pad: bool) -> String {
        self.switches(action, on_pad)
            .next()
            .map_or_else(|| if on_pad { action.stick } else { "" }.to_owned(), Switch::label)
    }

    /// Puts the name of its key or button in place of each `{action}`, or several as `{left right}`.
    pub fn prompt(&self, text: &str, actions: &[&Action], on_pad: bool) -> String {
        let label = |name: &str| match actions
            .iter()
            .find(|action| action.id.strip_prefix(action.mode()) == Some(name))
        {
            Some(action) => self.label(action, on_pad),
            None if name == "menu" => if on_pad { "Start" } else { "Esc" }.to_owned(),
            None => name.to_owned(),
        };
        let piece = |(index, piece): (usize, &str)| {
            let mut labels: Vec<String> = piece.split(' ').map(label).collect();
            labels.dedup();
            if index % 2 == 1 { labels.join(" ") } else { piece.to_owned() }
        };
        text.split(['{', '}']).enumerate().map(piece).collect()
    }
}
