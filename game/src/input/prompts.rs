//! The names of keys and buttons on screen.

use super::actions::BUTTONS;
use super::{Action, Devices, KeyCode, Switch};

/// The last of the Latin letters. A keyboard of another script has US letters on its keys too.
const LAST_LATIN: char = '\u{24f}';

impl Devices {
    pub(crate) fn name_of(&self, switch: Switch) -> String {
        match switch {
            Switch::Mouse => "Click".to_owned(),
            Switch::Key(KeyCode::Escape) => "Esc".to_owned(),
            Switch::Key(KeyCode::ShiftLeft) => "Shift".to_owned(),
            Switch::Key(code) => self.name_of_key(code),
            Switch::Pad(button) => BUTTONS
                .iter()
                .find(|(known, _)| *known == button)
                .map_or_else(|| format!("{button:?}"), |(_, name)| (*name).to_owned()),
        }
    }

    /// Of the key, or of the button, that does an action.
    pub(crate) fn label(&self, action: &Action, on_pad: bool) -> String {
        match self.remaps.switches(action, on_pad).next() {
            Some(switch) => self.name_of(switch),
            None if on_pad => {
                action.shares.map_or(action.stick.to_owned(), |other| self.label(other, on_pad))
            }
            None => String::new(),
        }
    }

    /// Puts the name of its key or button in place of each `{action}`, or several as `{left right}`.
    /// It takes only the game's own text, so that braces in a player's stay as they are.
    pub(crate) fn prompt(&self, text: &'static str, actions: &[&Action]) -> String {
        let on_pad = self.pad_in_use.is_some();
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

    /// A code names a key by its place on a US keyboard.
    fn name_of_key(&self, code: KeyCode) -> String {
        let place = format!("{code:?}");
        let is_same_everywhere = place.starts_with("Digit") || place.starts_with("Numpad");
        let is_printed =
            |letter: &&char| ('!'..=LAST_LATIN).contains(letter) && !letter.is_control();
        match self.key_names.get(&code).filter(is_printed).filter(|_| !is_same_everywhere) {
            Some(letter) if letter.to_uppercase().len() == 1 => letter.to_uppercase().collect(),
            Some(letter) => letter.to_string(),
            None => ["Key", "Digit", "Arrow"]
                .iter()
                .fold(place, |name, prefix| name.replacen(prefix, "", 1)),
        }
    }
}
