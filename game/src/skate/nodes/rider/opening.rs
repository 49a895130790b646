//! Opens a rider by its name or its path. A character is given a prefab of its own.

use super::{Outfit, Rider};
use crate::error::Error;
use crate::platform::Progress;
use crate::scene::Library;
use crate::skate::import::{Asset, Files};
use crate::skate::models::{Findings, how_to_convert, is_model};
use fyrox::resource::model::ModelResource;
use fyrox::scene::Scene;
use glam::Vec3;
use std::path::{Path, PathBuf};

/// Returns the path for messages, and the prefab.
pub(crate) fn open_rider(library: &Library, rider: &Path) -> Result<(PathBuf, Scene), Error> {
    if let Some(remedy) = how_to_convert(rider) {
        return Err(Error::file(rider, remedy));
    }
    if !is_model(rider) {
        return library.rider(rider);
    }
    let (files, refusal) = (Files::on_disk(rider), |cause| Error::file(rider, cause));
    let asset = Asset::read(files.clone(), 1.0, &Progress::default()).map_err(refusal)?;
    let (findings, mut prefab) = (Findings::new(&asset, &files), Scene::new());
    let figure = findings.figure.clone().map_err(refusal)?;
    let mut node = Rider::wearing(Outfit::default());
    figure.fit.tune(&mut node.tuning.rig);
    *node.character = Some(ModelResource::new_embedded(findings.into_model(Scene::new())));
    node.add_to(&mut prefab.graph, &figure.fit.rest);
    prefab.graph.update_hierarchical_data();
    Ok((rider.to_owned(), prefab))
}

/// Whether a file is mostly a rigged body, and not a park that may have people in it.
pub(crate) fn is_character(path: &Path) -> bool {
    let files = Files::on_disk(path);
    let asset = (is_model(path) && Asset::is_rigged(files.clone()))
        .then(|| Asset::read(files, 1.0, &Progress::default()));
    let Some(Ok(asset)) = asset else { return false };
    let size = |is_wanted: &dyn Fn(usize) -> bool| {
        let parts =
            asset.order.iter().filter(|part| asset.parts[**part].is_shown && is_wanted(**part));
        let patches: Vec<_> = parts.flat_map(|part| asset.in_world(*part)).collect();
        let [low, high] = crate::render::scenery::box_round(
            patches.iter().flat_map(|patch| patch.placed_triangles()).flatten(),
        );
        (high - low).max(Vec3::ZERO).length()
    };
    !asset.humanoid.is_empty()
        || size(&|part| asset.parts[part].skin.is_some()) > 0.4 * size(&|_| true)
}
