//! A glTF model's animations, as keys with straight lines between them.

use super::document::Document;
use super::raw::index;
use glam::{Quat, Vec3, Vec4};
use serde_json::Value;
use std::collections::HashSet;

/// A curve between two keys becomes this many straight pieces.
const PIECES: u32 = 8;
/// In radians.
const WIDE_TURN: f32 = 0.3;
/// In seconds: how long a step from one key to the next takes.
const INSTANT: f32 = 1e-3;
/// Of all its animations together. Channels may share their keys, so a small file can hold many.
const MOST_KEYS: usize = 2_000_000;

pub(in crate::skate::import) struct Clip {
    pub name: String,
    /// One that would fight an earlier one over a node does not.
    pub plays: bool,
    pub channels: Vec<Channel>,
    /// The parts whose morph weights it would change.
    pub morphs: Vec<usize>,
}

pub(in crate::skate::import) struct Channel {
    pub part: usize,
    pub property: Property,
    /// Seconds, and a vector or a quaternion.
    pub keys: Vec<(f32, Vec4)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::skate::import) enum Property {
    Position,
    Rotation,
    Scale,
}

impl Clip {
    pub(super) fn all_of(document: &Document, warnings: &mut Vec<String>) -> Vec<Self> {
        let (mut clips, mut taken, mut room) = (Vec::new(), HashSet::new(), MOST_KEYS);
        for (number, raw) in document.raw.animations.iter().enumerate() {
            let name = raw["name"].as_str().map_or(format!("Animation {number}"), str::to_owned);
            match Self::read(document, raw, &mut room) {
                Ok(clip) => {
                    let targets = || clip.channels.iter().map(|own| (own.part, own.property));
                    let plays = targets().all(|target| !taken.contains(&target));
                    taken.extend(targets().filter(|_| plays));
                    clips.push(Self { name, plays, ..clip });
                }
                Err(cause) => {
                    warnings.push(format!("its animation `{name}` is not played: its keys {cause}"))
                }
            }
        }
        clips
    }

    fn read(document: &Document, raw: &Value, room: &mut usize) -> Result<Self, &'static str> {
        let (mut channels, mut morphs) = (Vec::new(), Vec::new());
        for channel in raw["channels"].as_array().into_iter().flatten() {
            let target = &channel["target"];
            let part = index(&target["node"]).filter(|part| *part < document.raw.nodes.len());
            let (part, property) = match part.zip(target["path"].as_str()) {
                Some((part, "translation")) => (part, Property::Position),
                Some((part, "rotation")) => (part, Property::Rotation),
                Some((part, "scale")) => (part, Property::Scale),
                other => {
                    morphs.extend(other.map(|(part, _)| part));
                    continue;
                }
            };
            let sampler = &raw["samplers"][index(&channel["sampler"]).ok_or("are missing")?];
            channels.push(Channel {
                part,
                property,
                keys: keys(document, sampler, property, room)?,
            });
        }
        Ok(Self { name: String::new(), plays: true, channels, morphs })
    }

    /// In seconds.
    pub fn length(&self) -> f32 {
        let ends = self.channels.iter().filter_map(|channel| channel.keys.last());
        ends.map(|(seconds, _)| *seconds).fold(0.0, f32::max)
    }
}

fn keys(
    document: &Document,
    sampler: &Value,
    property: Property,
    room: &mut usize,
) -> Result<Vec<(f32, Vec4)>, &'static str> {
    let accessor = |key: &str| {
        index(&sampler[key]).and_then(|own| document.accessor(own)).ok_or("are missing")
    };
    let (input, output) = (accessor("input")?, accessor("output")?);
    *room = room.checked_sub(input.count().max(output.count())).ok_or("are too many")?;
    let times = document.scalars(&input)?;
    let values: Vec<Vec4> = match property {
        Property::Rotation => document.floats::<4>(&output)?.into_iter().map(Vec4::from).collect(),
        _ => document
            .floats::<3>(&output)?
            .into_iter()
            .map(|own| Vec3::from(own).extend(0.0))
            .collect(),
    };
    let interpolation = sampler["interpolation"].as_str();
    // A spline has a slope before each value, and one after it.
    let stride = if interpolation == Some("CUBICSPLINE") { 3 } else { 1 };
    if times.is_empty() || values.len() != stride * times.len() {
        return Err("do not match their times");
    }
    let is_sane = |value: &Vec4| value.abs().cmplt(Vec4::splat(1e9)).all();
    if !times.is_sorted()
        || !times.iter().all(|time| time.is_finite())
        || !values.iter().all(is_sane)
    {
        return Err("are out of order, or are not numbers");
    }
    let value = |key: usize| values[stride * key + stride / 2];
    let mut keys = vec![(times[0], value(0))];
    for key in 1..times.len() {
        let (start, span, from, to) =
            (times[key - 1], times[key] - times[key - 1], value(key - 1), value(key));
        let [from_turn, to_turn] =
            [from, to].map(|turn| Quat::from_vec4(turn.normalize_or(Vec4::W)));
        let shares = (1..PIECES).map(|piece| piece as f32 / PIECES as f32);
        match interpolation {
            Some("STEP") if span > INSTANT => keys.push((times[key] - INSTANT, from)),
            Some("CUBICSPLINE") => {
                let slopes = [values[3 * key - 1], values[3 * key]].map(|slope| slope * span);
                keys.extend(
                    shares.map(|share| (start + span * share, hermite([from, to], slopes, share))),
                );
            }
            Some("STEP") => {}
            // The engine blends a quaternion's parts, which turns unevenly over a wide angle.
            _ if property == Property::Rotation && from_turn.angle_between(to_turn) > WIDE_TURN => {
                keys.extend(
                    shares.map(|share| {
                        (start + span * share, from_turn.slerp(to_turn, share).into())
                    }),
                );
            }
            _ => {}
        }
        keys.push((times[key], to));
    }
    if property == Property::Rotation {
        let mut before = Vec4::W;
        for (_, turn) in &mut keys {
            // A quaternion and its negative are one turn, and the nearer is the short way to it.
            before = turn.normalize_or(Vec4::W) * turn.dot(before).signum();
            *turn = before;
        }
    }
    Ok(keys)
}

fn hermite([from, to]: [Vec4; 2], [leaving, arriving]: [Vec4; 2], share: f32) -> Vec4 {
    let rest = 1.0 - share;
    from.lerp(to, share * share * (3.0 - 2.0 * share))
        + (leaving * rest - arriving * share) * share * rest
}
