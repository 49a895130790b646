//! A glTF model's skins: which nodes bend a mesh, and bending it.

use super::document::Document;
use super::raw::{index, typed};
use crate::skate::import::Patch;
use glam::{Mat3, Mat4, Vec3};
use serde_json::Value;

/// The joints that move a vertex, by their places in its skin, with shares that add up to 1.
pub(in crate::skate) type Influences = [(u16, f32); 4];

#[derive(Default)]
pub(in crate::skate) struct Skin {
    /// The part that each is. Empty if the skin cannot be read.
    pub joints: Vec<usize>,
    /// From the mesh's space to each joint's, as it was bound. Empty if that is no change.
    pub inverse_binds: Vec<Mat4>,
}

impl Skin {
    pub(super) fn all_of(document: &Document, warnings: &mut Vec<String>) -> Vec<Self> {
        let read = |(number, raw): (usize, &Value)| {
            Self::read(document, raw).unwrap_or_else(|| {
                warnings.push(format!("its skin {number} is damaged, so it bends nothing"));
                Self::default()
            })
        };
        document.raw.skins.iter().enumerate().map(read).collect()
    }

    fn read(document: &Document, raw: &Value) -> Option<Self> {
        let joints: Vec<usize> = typed(&raw["joints"])?;
        let inverse_binds = match index(&raw["inverseBindMatrices"]) {
            Some(accessor) => {
                let accessor =
                    document.accessor(accessor).filter(|own| own.count() >= joints.len())?;
                document.matrices(&accessor).ok()?
            }
            None => Vec::new(),
        };
        let are_there = joints.iter().all(|joint| *joint < document.raw.nodes.len());
        are_there.then_some(Self { joints, inverse_binds })
    }

    /// `world` gives where a part is. The mesh's own node has no say in where it goes.
    pub(super) fn bend(&self, patch: &Patch, world: &dyn Fn(usize) -> Mat4) -> Patch {
        let joint = |(place, part): (usize, &usize)| {
            world(*part) * self.inverse_binds.get(place).copied().unwrap_or_default()
        };
        let joints: Vec<Mat4> = self.joints.iter().enumerate().map(joint).collect();
        let blend = |influences: &Influences| -> Mat4 {
            let share = |(joint, share): &(u16, f32)| {
                *joints.get(usize::from(*joint)).unwrap_or(&joints[0]) * *share
            };
            influences.iter().map(share).sum()
        };
        let blends = || patch.influences.iter().map(blend);
        let position =
            |(own, blend): (&[f32; 3], Mat4)| blend.transform_point3((*own).into()).into();
        let normal = |(own, blend): (&[f32; 3], Mat4)| {
            (Mat3::from_mat4(blend) * Vec3::from(*own)).normalize_or_zero().into()
        };
        let is_mirrored = joints[0].determinant() < 0.0;
        let turned = || patch.triangles.iter().map(|[a, b, c]| [*a, *c, *b]).collect();
        Patch {
            positions: patch.positions.iter().zip(blends()).map(position).collect(),
            normals: patch.normals.iter().zip(blends()).map(normal).collect(),
            triangles: if is_mirrored { turned() } else { patch.triangles.clone() },
            transform: Mat4::IDENTITY,
            ..patch.clone()
        }
    }
}

/// `sets` are a vertex's joints and weights, four of each at a time. The four strongest are kept.
pub(super) fn influences(sets: impl Iterator<Item = ([f32; 4], [f32; 4])>) -> Influences {
    let mut kept: Influences = [(0, 0.0); 4];
    for (joint, weight) in sets.flat_map(|(joints, weights)| joints.into_iter().zip(weights)) {
        if weight > kept[3].1 && weight.is_finite() {
            kept[3] = (joint as u16, weight);
            kept.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
    }
    kept[0].1 = kept[0].1.max(f32::MIN_POSITIVE);
    let total: f32 = kept.iter().map(|(_, weight)| weight).sum();
    kept.map(|(joint, weight)| (joint, weight / total))
}
