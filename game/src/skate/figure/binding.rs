//! A model as its skin was bound, which its nodes may since have been posed away from.

use super::Correction;
use crate::skate::import::{Asset, Influences, Patch, Skin};
use driftlight_sim::skate::humanoid::{Bone, Flesh, Humanoid, Skeleton};
use glam::{Mat4, Vec3};

const MOST_NODES: usize = 5000;

/// A bone is a place in the asset's `order`.
pub(super) struct Binding {
    /// Each with its part. Every vertex has influences, whose joints are bones.
    pub patches: Vec<(usize, Patch)>,
    /// By part, as are the next two.
    worlds: Vec<Mat4>,
    bones: Vec<Option<usize>>,
    are_joints: Vec<bool>,
    /// From the file's world to the space of the binding.
    from_file: Mat4,
}

impl Binding {
    pub fn of(asset: &Asset, correction: &Correction) -> Result<Self, String> {
        if asset.order.len() > MOST_NODES {
            return Err(format!(
                "it has {} nodes, and a rider has at most {MOST_NODES}",
                asset.order.len()
            ));
        }
        let (mut bones, mut are_joints) =
            (vec![None; asset.parts.len()], vec![false; asset.parts.len()]);
        asset.order.iter().enumerate().for_each(|(bone, part)| bones[*part] = Some(bone));
        asset
            .skins
            .iter()
            .flat_map(|skin| &skin.joints)
            .for_each(|joint| are_joints[*joint] = true);
        let (worlds, from_file) = as_bound(asset);
        let mut binding = Self { patches: Vec::new(), worlds, bones, are_joints, from_file };
        for &part in &asset.order {
            let is_worn = asset.skins.is_empty()
                || asset.parts[part].skin.is_some()
                || asset.lineage(part).any(|above| binding.are_joints[above]);
            if correction.shows(asset, part).unwrap_or(asset.parts[part].is_shown && is_worn) {
                binding.add(asset, part);
            }
        }
        Ok(binding)
    }

    fn add(&mut self, asset: &Asset, part: usize) {
        let bone = |part: usize| self.bones[part].unwrap_or(0) as u16;
        let whole: Influences = [(bone(part), 1.0), (0, 0.0), (0, 0.0), (0, 0.0)];
        let bound = |patch: Patch| {
            let of_skin = |skin: &Skin, own: &Influences| {
                own.map(|(joint, share)| {
                    (bone(*skin.joints.get(usize::from(joint)).unwrap_or(&part)), share)
                })
            };
            let influences = match asset.skin_of(part, &patch) {
                Some(skin) => patch.influences.iter().map(|own| of_skin(skin, own)).collect(),
                None => vec![whole; patch.positions.len()].into(),
            };
            (part, Patch { influences, ..patch })
        };
        let patches: Vec<_> =
            asset.posed(part, &|part| self.worlds[part]).into_iter().map(bound).collect();
        self.patches.extend(patches);
    }

    pub fn bone_of(&self, part: usize) -> Option<usize> {
        self.bones[part]
    }

    pub fn skeleton(&self, asset: &Asset) -> Skeleton {
        let bone = |part: &usize| Bone {
            name: asset.parts[*part].name.clone(),
            parent: asset.parts[*part].parent.and_then(|parent| self.bones[parent]),
            place: self.worlds[*part].w_axis.truncate().as_dvec3(),
            is_joint: self.are_joints[*part],
            flesh: Flesh::NONE,
        };
        let mut bones: Vec<Bone> = asset.order.iter().map(bone).collect();
        for (_, patch) in &self.patches {
            for vertex in patch.triangles.as_flattened().iter().map(|vertex| *vertex as usize) {
                let place =
                    patch.transform.transform_point3(patch.positions[vertex].into()).as_dvec3();
                for (rank, (bone, share)) in patch.influences[vertex].into_iter().enumerate() {
                    let own = if rank == 0 {
                        Flesh { weight: 0.0, low: place, high: place }
                    } else {
                        Flesh::NONE
                    };
                    let flesh = &mut bones[usize::from(bone)].flesh;
                    *flesh = flesh.with(Flesh { weight: share.into(), ..own });
                }
            }
        }
        Skeleton { bones, front: self.from_file.transform_vector3(Vec3::Z).as_dvec3() }
    }

    /// A skater needs both hands. A mesh that is the hand itself stays.
    pub fn put_away_what_is_held(
        &mut self,
        asset: &Asset,
        humanoid: &Humanoid,
        correction: &Correction,
    ) {
        let skeleton = self.skeleton(asset);
        let is_under = |bone: usize, hand: usize| skeleton.lineage(bone).any(|above| above == hand);
        let has_skin = |hand: &usize| {
            let mut joints = skeleton.bones.iter().enumerate().filter(|(_, bone)| bone.is_joint);
            joints.any(|(index, bone)| bone.flesh.weight > 0.0 && is_under(index, *hand))
        };
        let hands: Vec<usize> = humanoid.hands().into_iter().filter(has_skin).collect();
        self.patches.retain(|(part, _)| {
            let is_held = asset.parts[*part].skin.is_none()
                && self.bones[*part]
                    .is_some_and(|bone| hands.iter().any(|hand| is_under(bone, *hand)));
            correction.shows(asset, *part).unwrap_or(!is_held)
        });
    }
}

/// Where each part is when the largest skin is as it was bound, in that skin's space; and the move
/// into that space.
fn as_bound(asset: &Asset) -> (Vec<Mat4>, Mat4) {
    let is_sound = |skin: &&Skin| {
        !skin.inverse_binds.is_empty()
            && skin.inverse_binds.iter().all(|bind| bind.inverse().is_finite())
    };
    let mut bound: Vec<Option<Mat4>> = vec![None; asset.parts.len()];
    if let Some(skin) = asset.skins.iter().filter(is_sound).max_by_key(|skin| skin.joints.len()) {
        skin.joints
            .iter()
            .zip(&skin.inverse_binds)
            .for_each(|(joint, bind)| bound[*joint] = Some(bind.inverse()));
    }
    let topmost = asset
        .order
        .iter()
        .find_map(|part| Some(bound[*part]? * asset.parts[*part].world.inverse()));
    let from_file = topmost.filter(Mat4::is_finite).unwrap_or_default();
    let mut worlds = vec![Mat4::IDENTITY; asset.parts.len()];
    for &part in &asset.order {
        let own = &asset.parts[part];
        worlds[part] = bound[part]
            .unwrap_or(own.parent.map_or(from_file, |parent| worlds[parent]) * own.local);
    }
    (worlds, from_file)
}
