//! Replays of version 1, whose every row holds a frame for each prop, letter and collectable.

use super::Source;
use crate::saves::Track;
use crate::skate::park::{LivePark, put};
use driftlight_sim::skate::Snapshot;
use driftlight_sim::skate::feature::Placed;
use driftlight_sim::skate::rig::Frame;
use glam::{Quat, Vec3, Vec4};
use std::collections::BTreeSet;

/// A place and a turn. A turn of all zeros is a feature that is not shown.
const FRAME_NUMBERS: usize = 7;

#[derive(serde::Deserialize)]
pub struct Replay {
    #[serde(flatten)]
    source: Source,
    /// It does not say when.
    lit: BTreeSet<String>,
    inputs: String,
    path: Track,
}

impl From<Replay> for super::Replay {
    fn from(Replay { source, lit, inputs, path }: Replay) -> Self {
        Self {
            source,
            lit: lit.into_iter().map(|name| (name, 0)).collect(),
            inputs,
            path,
            nodes: Vec::new(),
            more_inputs: Vec::new(),
            paint: Vec::new(),
            warnings: Vec::new(),
        }
    }
}

/// Puts the features where a row has them. If the level has been edited since, they are left alone.
pub fn show_features(row: &[f32], features: &[Placed], live: &mut LivePark) {
    let is_stored = |placed: &Placed| placed.feature.is_prop() || placed.feature.is_treasure();
    let nodes = features.iter().zip(&live.features).filter(|(placed, _)| is_stored(placed));
    let stored = row[Snapshot::NUMBERS..].as_chunks::<FRAME_NUMBERS>().0;
    if stored.is_empty() || stored.len() != nodes.clone().count() {
        return;
    }
    for ((_, node), [x, y, z, turn @ ..]) in nodes.zip(stored) {
        let frame = Vec4::from(*turn).try_normalize().map(|turn| Frame {
            position: Vec3::new(*x, *y, *z).as_dvec3(),
            rotation: Quat::from_vec4(turn).as_dquat(),
        });
        live.scene.graph_mut()[*node].set_visibility(frame.is_some());
        put(live.scene.graph_mut(), *node, frame);
    }
}
