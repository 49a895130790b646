//! Input scripts: text that says which controls change on which tick.

use crate::text::{NotText, decode};

/// Where a mode's input keeps one named control.
pub enum Control<Input> {
    /// From -1 to 1.
    Axis(fn(&mut Input) -> &mut f64),
    Button(fn(&mut Input) -> &mut bool),
}

/// A mode's input for one tick.
pub trait Controls: Copy + Default + 'static {
    const NAMED: &'static [(&'static str, Control<Self>)];
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ScriptError {
    #[error(transparent)]
    Encoding(#[from] NotText),
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
}

/// The input at every tick. A control keeps its value until a line changes it.
#[derive(Clone, Debug, Default)]
pub struct Script<Input> {
    /// The whole input from each of these ticks on, in order.
    changes: Vec<(u64, Input)>,
}

struct Change {
    tick: u64,
    control: usize,
    value: f64,
}

impl<Input: Controls> Script<Input> {
    pub fn parse(bytes: &[u8]) -> Result<Self, ScriptError> {
        // Scripts that were joined together have a mark at the start of each.
        let text = decode(bytes)?.replace("\r\n", "\n").replace('\u{feff}', "");
        let mut changes = Vec::new();
        for (index, line) in text.split(['\n', '\r']).enumerate() {
            parse_line::<Input>(line, &mut changes)
                .map_err(|cause| ScriptError::Line { line: index + 1, cause })?;
        }
        changes.sort_by_key(|change| change.tick);

        let mut input = Input::default();
        let changes = changes.into_iter().map(|change| {
            match Input::NAMED[change.control].1 {
                Control::Axis(field) => *field(&mut input) = change.value,
                Control::Button(field) => *field(&mut input) = change.value == 1.0,
            }
            (change.tick, input)
        });
        Ok(Self { changes: changes.collect() })
    }

    pub fn at(&self, tick: u64) -> Input {
        let begun = self.changes.partition_point(|(from, _)| *from <= tick);
        self.changes[..begun].last().map(|(_, input)| *input).unwrap_or_default()
    }

    /// The tick of the last change, if there is one.
    pub fn last_tick(&self) -> Option<u64> {
        self.changes.last().map(|(tick, _)| *tick)
    }
}

/// The lines of a script that gives these inputs from tick 0. The last lets go of everything.
pub fn write<Input: Controls>(inputs: impl IntoIterator<Item = Input>) -> String {
    let value = |control: &Control<Input>, mut input: Input| match control {
        // Adding zero turns -0 into 0.
        Control::Axis(field) => field(&mut input).clamp(-1.0, 1.0) + 0.0,
        Control::Button(field) => f64::from(*field(&mut input)),
    };
    let (mut text, mut held) = (String::new(), Input::default());
    for (tick, input) in inputs.into_iter().chain([Input::default()]).enumerate() {
        let changes = Input::NAMED
            .iter()
            .filter(|(_, control)| value(control, input) != value(control, held));
        let changes: String =
            changes.map(|(name, control)| format!(" {name}={}", value(control, input))).collect();
        if !changes.is_empty() {
            text += &format!("{tick}{changes}\n");
        }
        held = input;
    }
    text
}

fn parse_line<Input: Controls>(line: &str, changes: &mut Vec<Change>) -> Result<(), String> {
    let line = line.split('#').next().unwrap_or_default();
    let line = line.replace('=', " = ").replace('\u{2212}', "-");
    let words: Vec<&str> = line.split_whitespace().collect();
    let [tick, settings @ ..] = words.as_slice() else {
        return Ok(());
    };
    let tick = tick.parse().map_err(|_| {
        format!(
            "a line starts with a tick, a whole number from 0, but this one starts with `{tick}`"
        )
    })?;
    for setting in settings.chunks(3) {
        let [name, "=", text] = setting else {
            return Err(format!("expected `control=value` at `{}`", setting[0]));
        };
        let known = || Input::NAMED.iter().map(|(name, _)| *name);
        let Some(control) = known().position(|known| known.eq_ignore_ascii_case(name)) else {
            let known = known().collect::<Vec<_>>().join(", ");
            return Err(format!("there is no control `{name}`; the controls are {known}"));
        };
        let value = text.replace(',', ".").parse().unwrap_or(f64::NAN);
        match Input::NAMED[control].1 {
            Control::Axis(_) if !(-1.0..=1.0).contains(&value) => {
                return Err(format!("`{name}` takes a number from -1 to 1, not `{text}`"));
            }
            Control::Button(_) if value != 0.0 && value != 1.0 => {
                return Err(format!("`{name}` takes 0 or 1, not `{text}`"));
            }
            _ => changes.push(Change { tick, control, value }),
        }
    }
    Ok(())
}
