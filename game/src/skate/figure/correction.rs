//! The small file beside a character that corrects what is guessed about it.

use crate::skate::import::{Asset, Files};
use driftlight_sim::skate::humanoid::ROLES;
use driftlight_sim::text::{decode, find_name};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::ops::RangeInclusive;
use std::path::Path;

/// In place of the model's own.
const EXTENSION: &str = "rider.json";
/// In metres.
const HEIGHTS: RangeInclusive<f64> = 0.8..=2.5;

/// With each name looked up among the model's parts.
#[derive(Default)]
pub(super) struct Correction {
    /// For each of `ROLES`.
    pub bones: [Option<usize>; 14],
    pub height: Option<f64>,
    shown: BTreeMap<usize, bool>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    bones: BTreeMap<String, String>,
    height: Option<f64>,
    show: Vec<String>,
    hide: Vec<String>,
}

impl Correction {
    pub fn file_name(model: &Path) -> String {
        model.with_extension(EXTENSION).file_name().unwrap_or_default().to_string_lossy().into()
    }

    pub fn beside(files: &Files, asset: &Asset) -> Result<Self, String> {
        let read = match files.read(&files.path().with_extension(EXTENSION)) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Err(cause) => Err(cause.to_string()),
            Ok(bytes) => Self::parse(&bytes, asset),
        };
        read.map_err(|cause| format!("{}: {cause}", Self::file_name(files.path())))
    }

    fn parse(bytes: &[u8], asset: &Asset) -> Result<Self, String> {
        let text = decode(bytes).map_err(|cause| cause.to_string())?;
        let written: Option<Written> =
            jsonc_parser::parse_to_serde_value(&text, &Default::default())
                .map_err(|cause| cause.to_string())?;
        let written = written.unwrap_or_default();
        let name_of = |part: &usize| asset.parts[*part].name.as_str();
        // Of a bone and a mesh that have one name, `is_a_mesh` picks.
        let part = |name: &str, is_a_mesh: bool| {
            let meant = find_name(asset.order.iter().map(name_of), name.trim());
            let namesakes = asset.order.iter().filter(|part| Some(name_of(part)) == meant);
            let found = namesakes.min_by_key(|part| asset.parts[**part].has_mesh != is_a_mesh);
            found.copied().ok_or_else(|| format!("the model has no node named `{name}`"))
        };
        let mut correction = Self { height: written.height, ..Self::default() };
        if let Some(height) = written.height.filter(|height| !HEIGHTS.contains(height)) {
            return Err(format!(
                "`height` is {height}; it runs from {} to {} metres",
                HEIGHTS.start(),
                HEIGHTS.end()
            ));
        }
        for (role, name) in &written.bones {
            let place = ROLES.iter().position(|known| known.eq_ignore_ascii_case(role));
            let place =
                place.ok_or_else(|| format!("`{role}` is not one of {}", ROLES.join(", ")))?;
            correction.bones[place] = Some(part(name, false)?);
        }
        for (names, is_shown) in [(&written.show, true), (&written.hide, false)] {
            for name in names {
                correction.shown.insert(part(name, true)?, is_shown);
            }
        }
        Ok(correction)
    }

    /// Whether a part is to be drawn, if that is said of it or of one above it.
    pub fn shows(&self, asset: &Asset, part: usize) -> Option<bool> {
        asset.lineage(part).find_map(|part| self.shown.get(&part).copied())
    }
}
