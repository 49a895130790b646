//! Tells apart a model's nodes that share a name. A scene finds its instances' nodes by name, and
//! older scenes were saved with the names that the engine's importer gave, so these are the same.

use super::Asset;
use std::collections::{BTreeMap, HashSet};

/// A name gains `+N` under N namesakes, and then `+` and the name of the nearest ancestor at
/// which all that still clash differ. `root` is the name of the node over them all.
pub(super) fn unique(asset: &Asset, root: &str) -> Vec<String> {
    let ancestors = |part: usize| {
        asset.lineage(part).skip(1).map(|above| asset.parts[above].name.as_str()).chain([root])
    };
    let numbered = |(index, own): (usize, &str)| match ancestors(index)
        .take_while(|above| *above == own)
        .count()
    {
        0 => own.to_owned(),
        depth => format!("{own}+{depth}"),
    };
    let mut names: Vec<String> =
        asset.parts.iter().map(|part| part.name.as_str()).enumerate().map(numbered).collect();
    let mut clashes = BTreeMap::<String, Vec<usize>>::new();
    for (part, name) in names.iter().enumerate() {
        clashes.entry(name.clone()).or_default().push(part);
    }
    for parts in clashes.values().filter(|parts| parts.len() > 1) {
        let mut lines: Vec<_> = parts.iter().map(|part| ancestors(*part)).collect();
        let generation = || lines.iter_mut().map(Iterator::next).collect::<Option<Vec<&str>>>();
        let differ = |above: &Vec<&str>| above.iter().collect::<HashSet<_>>().len() == above.len();
        let telling = std::iter::from_fn(generation).find(differ).unwrap_or_default();
        for (part, above) in parts.iter().zip(telling) {
            names[*part] += &format!("+{above}");
        }
    }
    names
}
