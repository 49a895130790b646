//! `game/src/lib.rs` lists its modules in layers. This holds the imports to that list.

use driftlight_tests::checkout;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flatten().flat_map(|entry| sources(&entry.path())).collect(),
        Err(_) => vec![path.with_extension(path.extension().unwrap_or("rs".as_ref()))],
    }
}

#[test]
fn each_module_imports_only_from_the_layers_above_it() {
    let root = checkout().join("game/src");
    let list = std::fs::read_to_string(root.join("lib.rs")).expect("it is read");
    let declared = |group| {
        str::lines(group).filter_map(|line| {
            line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')
        })
    };
    let layers: Vec<Vec<&str>> =
        list.split("\n\n").map(|group| declared(group).collect()).collect();
    let mut imports = 0;
    for (depth, layer) in layers.iter().enumerate() {
        for (module, file) in layer.iter().flat_map(|module| {
            sources(&root.join(module)).into_iter().map(move |file| (module, file))
        }) {
            let text = std::fs::read_to_string(&file).expect("it is read");
            for path in text
                .split("crate::")
                .zip(text.split("crate::").skip(1))
                .filter(|(before, _)| !before.ends_with("in "))
                .map(|(_, after)| after)
            {
                let names = match path.strip_prefix('{') {
                    Some(group) => group.split('}').next(),
                    None => path.split([':', ';']).next(),
                };
                for name in names.unwrap_or_default().split(',').map(str::trim) {
                    imports += 1;
                    let is_above = layers[..depth].concat().contains(&name);
                    assert!(is_above || name == *module, "{} imports `{name}`", file.display());
                }
            }
        }
    }
    assert!(imports > 200, "only {imports} imports were found");
}
