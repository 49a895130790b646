//! Files that people edit by hand. One bad value costs only that value, and a save changes only
//! what the game has changed, so it keeps unknown keys and the work of another copy of the game.

use super::file::{self, Header, ReadError, Stored, damaged};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::path::Path;

/// A file with more values than this that are not JSON is damaged.
const MOST_REPAIRS: usize = 20;

/// Any key may be left out of its file.
pub(super) trait Edited: Stored + Default {
    /// The key that this one means, under the keys `above`, if it is not one of the default's.
    fn spell(_above: &[String], key: String) -> String {
        key
    }

    /// What is wrong with a value that has the right type.
    fn fault(&self) -> Option<&'static str> {
        None
    }
}

#[derive(Default)]
pub(super) struct Reading<Content> {
    pub content: Content,
    /// All that the file holds below its header, understood or not.
    pub whole: Map<String, Value>,
    /// Each names a key.
    pub complaints: Vec<String>,
}

pub(super) fn read<Content: Edited>(path: &Path) -> Result<Reading<Content>, ReadError> {
    let parsed = parse(file::read_text::<Content>(path)?)?;
    let mut known = to_json(&Content::default());
    let header_keys = ["format", "version"].map(str::to_owned);
    known.extend(header_keys.clone().map(|key| (key, Value::Null)));
    let mut whole = match respell::<Content>(parsed, &Value::Object(known.clone()), &[]) {
        Value::Object(whole) => whole,
        Value::Null => return Err(damaged("it is empty")),
        _ => return Err(ReadError::Foreign(Content::FORMAT)),
    };
    if !whole.contains_key("format") && whole.keys().all(|key| known.contains_key(key)) {
        whole.insert("format".to_owned(), Content::FORMAT.into());
    }
    whole.entry("version").or_insert(Content::VERSION.into());
    Header::deserialize(&whole).map_err(damaged)?.version_of::<Content>()?;
    whole.retain(|key, _| !header_keys.contains(key));

    let unknown = whole.keys().filter(|key| !known.contains_key(*key));
    let mut complaints: Vec<String> = unknown
        .map(|key| {
            format!("`{key}` means nothing to this version of the game, and is kept as it is")
        })
        .collect();
    let sound = sift::<Content>(Value::Object(whole.clone()), &[], &|all| all, &mut complaints);
    let content = Content::deserialize(sound.unwrap_or_default()).map_err(damaged)?;
    Ok(Reading { content, whole, complaints })
}

/// Makes in `whole` the changes that turned `before` into `after`, and adds the keys that it lacks.
pub(super) fn update<Content: Edited>(
    whole: &mut Map<String, Value>,
    before: &Content,
    after: &Content,
) {
    let after = to_json(after);
    copy_changes(whole, &to_json(before), &after);
    after.into_iter().for_each(|(key, value)| _ = whole.entry(key).or_insert(value));
}

fn copy_changes(
    target: &mut Map<String, Value>,
    before: &Map<String, Value>,
    after: &Map<String, Value>,
) {
    target.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, new) in after.iter().filter(|(key, new)| before.get(*key) != Some(new)) {
        match (target.get_mut(key), before.get(key), new) {
            (Some(Value::Object(target)), Some(Value::Object(old)), Value::Object(new)) => {
                copy_changes(target, old, new)
            }
            _ => _ = target.insert(key.clone(), new.clone()),
        }
    }
}

fn to_json(content: &impl Edited) -> Map<String, Value> {
    match serde_json::to_value(content) {
        Ok(Value::Object(map)) => map,
        _ => unreachable!("settings and records are structs whose maps have text for keys"),
    }
}

/// Stray commas and comments are allowed. A value that is not JSON is read as text, to be judged
/// by itself.
fn parse(mut text: String) -> Result<Value, ReadError> {
    let attempt =
        |text: &str| jsonc_parser::parse_to_serde_value::<Value>(text, &Default::default());
    let mut result = attempt(&text);
    let Err(first_fault) = result.as_ref().map_err(damaged) else { return result.map_err(damaged) };
    for _ in 0..MOST_REPAIRS {
        let Err(fault) = &result else { break };
        let place = fault.range().start;
        let is_stray = text[place..].starts_with(',')
            && text[..place].trim_end().ends_with([',', '{', '[', '}']);
        if is_stray {
            text.remove(place);
        } else if let Some(value) = value_at(&text, place) {
            let quoted = Value::from(text[value.clone()].trim().trim_matches('"')).to_string();
            text.replace_range(value, &quoted);
        } else {
            break;
        }
        result = attempt(&text);
    }
    result.map_err(|_| first_fault)
}

/// From the colon before a place to the end of that value, if the place is in it or just after it.
fn value_at(text: &str, place: usize) -> Option<std::ops::Range<usize>> {
    let start = text.get(..place)?.rfind("\":")? + 2;
    // A comma between digits is in the value, as the menus write a score.
    let is_end = |(at, mark): &(usize, &str)| {
        *mark != "," || !text[start + at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let end = start + text[start..].match_indices([',', '\n', '}']).find(is_end)?.0;
    let is_past = !text.get(end..place).unwrap_or_default().trim().is_empty();
    (!is_past && !text[start..end].contains(['{', '['])).then_some(start..end)
}

/// Gives each key the letter case that the game uses. `known` is the default at the same place.
fn respell<Content: Edited>(value: Value, known: &Value, above: &[String]) -> Value {
    let Value::Object(entries) = value else { return value };
    let respelt = |(key, value): (String, Value)| {
        let is_field = known.get(key.to_lowercase()).is_some();
        let key = if is_field { key.to_lowercase() } else { Content::spell(above, key) };
        let value =
            respell::<Content>(value, &known[&key], &[above, std::slice::from_ref(&key)].concat());
        (key, value)
    };
    entries.into_iter().map(respelt).collect()
}

/// What is sound of the value under `keys`. `alone` makes a file that holds nothing else.
fn sift<Content: Edited>(
    value: Value,
    keys: &[&str],
    alone: &dyn Fn(Value) -> Value,
    complaints: &mut Vec<String>,
) -> Option<Value> {
    let fault_in = |value: &Value| match Content::deserialize(alone(value.clone())) {
        Ok(content) => content.fault().map(str::to_owned),
        Err(cause) => Some(in_plain_words(&cause)),
    };
    let Some(fault) = fault_in(&value) else { return Some(value) };
    match &value {
        Value::Object(entries) if fault_in(&Value::Object(Map::new())).is_none() => {
            let sound = |(key, value): (&String, &Value)| {
                let alone = |value| alone(Value::from_iter([(key.clone(), value)]));
                let keys = [keys, &[key.as_str()]].concat();
                Some((key.clone(), sift::<Content>(value.clone(), &keys, &alone, complaints)?))
            };
            return Some(entries.iter().filter_map(sound).collect());
        }
        Value::Array(items) if fault_in(&Value::Array(Vec::new())).is_none() => {
            let alone = |item| alone(Value::Array(vec![item]));
            let sound = |item: &Value| sift::<Content>(item.clone(), keys, &alone, complaints);
            return Some(items.iter().filter_map(sound).collect());
        }
        // As `Low`, `True` or a number in quotes.
        Value::String(text) => {
            let text = text.trim().to_lowercase();
            let meant = serde_json::from_str(&text).unwrap_or(Value::String(text));
            if fault_in(&meant).is_none() {
                return Some(meant);
            }
        }
        _ => {}
    }
    complaints.push(format!("`{}` is {value}, and is not used: {fault}", keys.join(".")));
    None
}

/// The value has been shown already, so only what was expected is left to say.
fn in_plain_words(cause: &serde_json::Error) -> String {
    let cause = cause.to_string();
    let wanted = match cause.rsplit_once("expected ").map(|(_, wanted)| wanted) {
        Some("u32" | "u64") => "a whole number, 0 or more, with no commas",
        Some("f64") => "a number",
        Some("a boolean") => "true or false",
        Some("a string") => "a name in quotes",
        Some("a sequence") => "a list in [ ]",
        Some(wanted) => wanted,
        None => return cause,
    };
    format!("it should be {wanted}")
}
