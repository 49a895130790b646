//! Reads and sets tuning by name. A value is declared once, as an `f64` field with its range; the
//! inspector, `--set` and `check` all find it by reflection.

use fyrox_core::reflect::Reflect;
use std::ops::RangeInclusive;

/// One number in a struct of tuning. Its name joins the field names with dots: `board.gravity`.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub name: String,
    pub value: f64,
    pub range: RangeInclusive<f64>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TuningError {
    #[error("there is no tuning value `{name}`; the names are {known}")]
    Unknown { name: String, known: String },
    #[error("`{}` is {}, but must be from {} to {}", .0.name, .0.value, .0.range.start(), .0.range.end())]
    OutOfRange(Value),
}

impl Value {
    fn checked(self) -> Result<(), TuningError> {
        if self.range.contains(&self.value) { Ok(()) } else { Err(TuningError::OutOfRange(self)) }
    }
}

/// Every number in `tuning`, in the order declared.
pub fn values(tuning: &dyn Reflect) -> Vec<Value> {
    let mut found = Vec::new();
    collect(tuning, "", &mut found);
    found
}

/// The values that are outside their ranges, or are not numbers.
pub fn faults(tuning: &dyn Reflect) -> Vec<TuningError> {
    values(tuning).into_iter().filter_map(|value| value.checked().err()).collect()
}

pub fn set(tuning: &mut dyn Reflect, name: &str, value: f64) -> Result<(), TuningError> {
    let all = values(tuning);
    let Some(current) = all.iter().find(|known| known.name.eq_ignore_ascii_case(name)) else {
        let known: Vec<&str> = all.iter().map(|known| known.name.as_str()).collect();
        return Err(TuningError::Unknown { name: name.to_owned(), known: known.join(", ") });
    };
    Value { value, ..current.clone() }.checked()?;
    assign(tuning, &current.name, value);
    Ok(())
}

fn assign(owner: &mut dyn Reflect, path: &str, value: f64) {
    let (name, rest) = path.split_once('.').unwrap_or((path, ""));
    owner.fields_mut(&mut |fields| {
        for field in fields {
            if is_payload(field.name) {
                assign(field.value.field_value_as_reflect_mut(), path, value);
            } else if field.name == name {
                let any = field.value.field_value_as_any_mut();
                if let Some(number) = any.downcast_mut::<f64>() {
                    *number = value;
                } else if let Some(count) = any.downcast_mut::<u32>() {
                    *count = value.round() as u32;
                } else {
                    assign(field.value.field_value_as_reflect_mut(), rest, value);
                }
            }
        }
    });
}

/// Reflection calls an enum's payload `Variant@0`, which means nothing to a reader and is left out of names.
fn is_payload(field: &str) -> bool {
    field.contains('@')
}

fn collect(owner: &dyn Reflect, prefix: &str, found: &mut Vec<Value>) {
    owner.fields_ref(&mut |fields| {
        for field in fields {
            let any = field.value.field_value_as_any_ref();
            let count = any.downcast_ref::<u32>().map(|count| f64::from(*count));
            let name = format!("{prefix}{}", field.name);
            if let Some(value) = any.downcast_ref::<f64>().copied().or(count) {
                let range =
                    field.min_value.unwrap_or(f64::MIN)..=field.max_value.unwrap_or(f64::MAX);
                found.push(Value { name, value, range });
            } else {
                let prefix = if is_payload(&name) { prefix.to_owned() } else { name + "." };
                collect(field.value.field_value_as_reflect(), &prefix, found);
            }
        }
    });
}
