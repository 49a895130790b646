//! Finds bones by the names that Mixamo, Rigify, Unreal, Godot, VRoid and others give them.

use super::{ARMS, HEAD, LEGS, PELVIS, Roles, Skeleton};

/// What a VRM's map calls each of `ROLES`.
pub const VRM_NAMES: [&str; 14] = [
    "hips",
    "head",
    "leftUpperLeg",
    "leftLowerLeg",
    "leftFoot",
    "rightUpperLeg",
    "rightLowerLeg",
    "rightFoot",
    "leftUpperArm",
    "leftLowerArm",
    "leftHand",
    "rightUpperArm",
    "rightLowerArm",
    "rightHand",
];

/// The stems of each bone's names, the surest first. `leg` is a thigh, unless that has been found.
const LEG: [&[&str]; 3] = [
    &["upperleg", "upleg", "legupper", "thigh", "hip", "leg"],
    &["lowerleg", "leglower", "shin", "calf", "knee", "leg"],
    &["ankle", "foot"],
];
const ARM: [&[&str]; 3] = [
    &["upperarm", "uparm", "armupper", "arm", "shoulder"],
    &["lowerarm", "armlower", "forearm", "elbow"],
    &["wrist", "hand"],
];
/// Words that say only which tool made a bone, or that it is one.
const NOISE: [&str; 11] =
    ["def", "mixamorig", "bip", "j", "b", "c", "cc", "base", "bone", "joint", "jnt"];

/// A name without its side, its numbers and its noise.
struct Name {
    stem: String,
    side: Option<usize>,
}

pub(super) fn roles(skeleton: &Skeleton) -> Roles {
    let names: Vec<Name> = skeleton.bones.iter().map(|bone| Name::of(&bone.name)).collect();
    let (below, mut roles) = (skeleton.flesh_below(), Roles::default());
    // A control has no flesh. A mesh may have the name of its bone. A twist bone comes after its own.
    let find = |stems: &[&str], side: Option<usize>, taken: &Roles| {
        let rank = |bone: usize| {
            let stem = stems.iter().position(|stem| *stem == names[bone].stem)?;
            let is_free = names[bone].side == side && !taken.contains(&Some(bone));
            is_free.then(|| {
                (
                    below[bone].weight == 0.0,
                    !skeleton.bones[bone].is_joint,
                    stem,
                    skeleton.lineage(bone).count(),
                    bone,
                )
            })
        };
        (0..names.len()).filter_map(rank).min().map(|(.., bone)| bone)
    };
    for (first, stems) in [(LEGS.start, LEG), (ARMS.start, ARM)] {
        for (side, part) in [0, 1].into_iter().flat_map(|side| [0, 1, 2].map(|part| (side, part))) {
            roles[first + 3 * side + part] = find(stems[part], Some(side), &roles);
        }
    }
    let has_flesh = |bone: &usize| below[*bone].weight > 0.0;
    roles[PELVIS] = find(&["hips", "pelvis", "hip", "spine"], None, &roles).filter(has_flesh);
    // Rigify's is the sixth of the spine.
    let is_rigifys =
        |bone: &usize| skeleton.bones[*bone].name.replace('.', "").ends_with("DEF-spine006");
    roles[HEAD] =
        find(&["head"], None, &roles).filter(has_flesh).or((0..names.len()).find(is_rigifys));
    roles
}

impl Name {
    fn of(name: &str) -> Self {
        let (mut spaced, mut before) = (String::new(), ' ');
        for letter in name.rsplit([':', '|']).next().unwrap_or_default().chars() {
            let starts_a_word = letter.is_uppercase() && before.is_lowercase();
            spaced.extend((starts_a_word || !letter.is_alphabetic()).then_some(' '));
            spaced.extend(letter.to_lowercase().filter(|letter| letter.is_alphabetic()));
            before = letter;
        }
        let mut own = Self { stem: String::new(), side: None };
        for word in spaced.split_whitespace().filter(|word| !NOISE.contains(word)) {
            match word {
                "l" | "left" => own.side = Some(0),
                "r" | "right" => own.side = Some(1),
                _ => own.stem += word,
            }
        }
        own
    }
}
