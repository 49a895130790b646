//! The text in a scene that the game shows, and which of it cannot be shown as it was written.

use crate::blob::BlobRoom;
use crate::error::{Error, Fault};
use crate::scene::Library;
use crate::skate::{ParkFeature, ParkInfo, has_rod_letter};
use crate::tongue::TongueLevel;
use crate::ui::Lettering;
use driftlight_sim::skate::feature::{Feature, Gap};
use driftlight_sim::skate::tricks::Name;
use fyrox::scene::{graph::Graph, node::Node};
use std::collections::BTreeSet;
use std::path::Path;

/// A warning lists no more letters than this.
const MOST_LISTED: usize = 12;

pub(super) fn warnings(library: &Library, path: &Path, graph: &Graph) -> Result<Vec<Fault>, Error> {
    let nodes = || crate::scene::enabled(graph);
    let mut warnings: Vec<Fault> =
        nodes().filter_map(|node| Some(Fault::at_node(path, node, name_cause(node)?))).collect();
    let texts =
        nodes().flat_map(|node| captions(node).into_iter().map(move |caption| (node, caption)));
    // Reading the font takes longer than reading most levels.
    let texts: Vec<_> = texts.filter(|(_, (_, text))| !text.is_ascii()).collect();
    let lettering = (!texts.is_empty()).then(|| Lettering::load(library)).transpose()?;
    for (lettering, (node, (field, text))) in lettering.iter().cycle().zip(texts) {
        let cause = |letters| {
            format!(
                "its {field} has letters that the font lacks, which are drawn as boxes: {letters}"
            )
        };
        warnings.extend(
            listed(lettering.missing(text))
                .map(|letters| Fault::at_node(path, node, cause(letters))),
        );
    }
    Ok(warnings)
}

/// What the HUD shows of a node, each with the field that it is in.
fn captions(node: &Node) -> Vec<(&'static str, &str)> {
    if let Some(room) = node.cast::<BlobRoom>() {
        vec![("title", &room.title), ("advice", &room.advice), ("chapter", &room.billing.chapter)]
    } else if let Some(level) = node.cast::<TongueLevel>() {
        vec![
            ("title", &level.title),
            ("advice", &level.advice),
            ("chapter", &level.billing.chapter),
        ]
    } else if let Some(info) = node.cast::<ParkInfo>() {
        vec![("title", &info.details.title), ("motto", &info.details.motto)]
    } else if let Some(Feature::Beacon(_) | Feature::Gap(_)) = feature_of(node) {
        vec![("name", node.name())]
    } else {
        Vec::new()
    }
}

fn name_cause(node: &Node) -> Option<String> {
    let unlettered =
        listed(node.name().chars().filter(|letter| !has_rod_letter(*letter)).collect());
    match feature_of(node)? {
        Feature::Portal(_) | Feature::Spot(_) | Feature::Gap(Gap { marked: true, .. })
            if unlettered.is_some() =>
        {
            Some(format!(
                "its sign has only A to Z, digits and hyphens, and leaves a space for: {}",
                unlettered?
            ))
        }
        Feature::Gap(_) if node.name().len() > Name::LONGEST => {
            Some(format!("only the first {} bytes of its name are shown in a combo", Name::LONGEST))
        }
        _ => None,
    }
}

fn feature_of(node: &Node) -> Option<&Feature> {
    Some(&node.cast::<ParkFeature>()?.feature)
}

/// With their numbers, because the game's own notice draws them as boxes too.
fn listed(letters: BTreeSet<char>) -> Option<String> {
    let named = |letter: &char| format!("{letter} (U+{:04X})", u32::from(*letter));
    let mut names: Vec<String> = letters.iter().take(MOST_LISTED).map(named).collect();
    names.extend(
        (letters.len() > MOST_LISTED).then(|| format!("and {} more", letters.len() - MOST_LISTED)),
    );
    (!names.is_empty()).then(|| names.join(", "))
}
