//! What moves each of a character's bones. The tree does not always say: a foot may be the child
//! of a control, and a twist bone the sibling of its limb.

use super::{Humanoid, Skeleton};
use crate::motion::share_nearest;
use glam::DVec3;

/// The chest begins this share of the way from the pelvis to the shoulders.
const CHEST: f64 = 0.6;
/// A bone lies on a limb's if it is within this share of that one's length.
const ON_A_LIMB: f64 = 0.08;
/// The cosine of the angle from the forearm's line beyond which a finger is a thumb.
const THUMB: f64 = 0.85;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Drive {
    /// From 0, with the pelvis, to 1, with the chest.
    Spine(f64),
    Neck,
    Head,
    /// A limb, by its place in `Humanoid::limbs`.
    Upper(usize),
    /// With the share of the way along it.
    Lower(usize, f64),
    End(usize),
    Finger {
        side: usize,
        parent: usize,
        is_thumb: bool,
    },
    /// As another bone, which comes before it.
    With(usize),
}

impl Drive {
    /// `places` are in the character's own space.
    pub fn all_of(
        skeleton: &Skeleton,
        humanoid: &Humanoid,
        places: &[DVec3],
        pelvis: DVec3,
    ) -> Vec<Self> {
        let roots = humanoid.limbs.map(|limb| limb[0]);
        let neck = places[roots[2]].midpoint(places[roots[3]]);
        let height = |place: DVec3| (place.y - pelvis.y) / (neck.y - pelvis.y).max(1e-3);
        let spine = |place: DVec3| Self::Spine((height(place) / CHEST).clamp(0.0, 1.0));

        let mut known: Vec<Option<Self>> = vec![None; places.len()];
        for bone in humanoid.head.into_iter().flat_map(|head| skeleton.lineage(head)) {
            known[bone] =
                Some(if height(places[bone]) > 0.9 { Self::Neck } else { spine(places[bone]) });
        }
        for (limb, root) in roots.into_iter().enumerate() {
            for bone in skeleton.lineage(root) {
                known[bone] = Some(if limb < 2 { Self::Spine(0.0) } else { spine(places[bone]) });
            }
        }
        for (limb, bones) in humanoid.limbs.into_iter().enumerate() {
            for (bone, drive) in
                bones.into_iter().zip([Self::Upper(limb), Self::Lower(limb, 0.0), Self::End(limb)])
            {
                known[bone] = Some(drive);
            }
        }
        humanoid.head.inspect(|head| known[*head] = Some(Self::Head));

        // Each with how far a place is from it, and that distance as a share of its length.
        let nearest_limb = |place: DVec3| {
            let bones = (0..4).flat_map(|limb| [0, 1].map(|part| (limb, part)));
            let measured = bones.map(|(limb, part)| {
                let ends = [part, part + 1].map(|at| places[humanoid.limbs[limb][at]]);
                let share = share_nearest(ends, place);
                let away = ends[0].lerp(ends[1], share).distance(place);
                let drive = match (part, share < 1.0) {
                    (0, _) => Self::Upper(limb),
                    (_, true) => Self::Lower(limb, share),
                    (_, false) => Self::End(limb),
                };
                (drive, away, share > 0.05 && away < ON_A_LIMB * ends[0].distance(ends[1]))
            });
            measured.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Self::Spine(0.0), 0.0, false))
        };
        let on_spine = |place: DVec3| pelvis.lerp(neck, share_nearest([pelvis, neck], place));
        let is_off_the_body = |bone: usize| places[bone].y < 0.5 * pelvis.y;

        let mut drives: Vec<Self> = Vec::with_capacity(places.len());
        for (index, bone) in skeleton.bones.iter().enumerate() {
            let (place, (limb, away, lies_on_it)) = (places[index], nearest_limb(places[index]));
            let above = bone.parent.map(|parent| {
                let parent = if let Self::With(first) = drives[parent] { first } else { parent };
                (parent, drives[parent])
            });
            let bends = bone.is_joint && bone.flesh.weight > 0.0;
            drives.push(known[index].unwrap_or_else(|| match above {
                Some((parent, Self::End(limb @ 2..))) if bends => {
                    let [_, elbow, wrist] = humanoid.limbs[limb].map(|bone| places[bone]);
                    let way = (place - wrist).normalize_or((wrist - elbow).normalize());
                    Self::Finger {
                        side: limb - 2,
                        parent,
                        is_thumb: way.dot((wrist - elbow).normalize()) < THUMB,
                    }
                }
                Some((parent, Self::Finger { side, is_thumb, .. })) if bends => {
                    Self::Finger { side, parent, is_thumb }
                }
                Some((parent, Self::End(_) | Self::Finger { .. } | Self::Head | Self::Neck)) => {
                    Self::With(parent)
                }
                _ if lies_on_it && bone.is_joint => limb,
                Some((parent, Self::Upper(_) | Self::Lower(..))) => Self::With(parent),
                Some((parent, _)) if !is_off_the_body(parent) => Self::With(parent),
                _ if on_spine(place).distance(place) < away => spine(place),
                _ if bends => limb,
                _ => Self::Spine(0.0),
            }));
        }
        drives
    }
}
