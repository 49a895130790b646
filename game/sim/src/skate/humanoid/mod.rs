//! Any rigged character as the rider: which of its bones are which, the stance that its
//! proportions give, and where each bone goes in a pose of the rig.

mod drive;
mod fit;
mod naming;
mod posing;
mod shape;

pub use fit::Fit;
pub use naming::VRM_NAMES;

use glam::DVec3;
use std::ops::Range;

/// What traces call the joints, in the order of `Pose::joints`. A role is a place in this list.
pub const ROLES: [&str; 14] = [
    "pelvis",
    "head",
    "hip_l",
    "knee_l",
    "foot_l",
    "hip_r",
    "knee_r",
    "foot_r",
    "shoulder_l",
    "elbow_l",
    "hand_l",
    "shoulder_r",
    "elbow_r",
    "hand_r",
];
const PELVIS: usize = 0;
const HEAD: usize = 1;
const LEGS: Range<usize> = 2..8;
const ARMS: Range<usize> = 8..14;
/// Neither bone of a limb is less than this share of it.
const LEAST_BONE: f64 = 0.15;

/// The bone for each of `ROLES`, where it is known.
pub type Roles = [Option<usize>; 14];

pub struct Skeleton {
    /// Parents come before their children.
    pub bones: Vec<Bone>,
    /// The way that it is taken to face, if neither its names nor its feet say.
    pub front: DVec3,
}

pub struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub place: DVec3,
    /// Whether a skin lists it. Otherwise it is a group, or a mesh that moves as a whole.
    pub is_joint: bool,
    pub flesh: Flesh,
}

/// The vertices that follow a bone.
#[derive(Clone, Copy)]
pub struct Flesh {
    /// Their shares of it, added up.
    pub weight: f64,
    /// A box round those that follow it most.
    pub low: DVec3,
    pub high: DVec3,
}

/// The bones that the rig drives. It can do without the first two.
#[derive(Clone, Debug)]
pub struct Humanoid {
    pelvis: Option<usize>,
    head: Option<usize>,
    /// The left leg, the right, the left arm and the right, each from its root to its end.
    limbs: [[usize; 3]; 4],
}

#[derive(Debug, thiserror::Error)]
#[error(
    "it has no {lacked}: no VRM map gives them, no bones are named like {examples}, and {shape}"
)]
pub struct Lack {
    lacked: &'static str,
    examples: &'static str,
    shape: &'static str,
}

impl Flesh {
    pub const NONE: Self = Self { weight: 0.0, low: DVec3::MAX, high: DVec3::MIN };

    pub fn with(self, other: Self) -> Self {
        let (low, high) = (self.low.min(other.low), self.high.max(other.high));
        Self { weight: self.weight + other.weight, low, high }
    }

    fn middle(&self) -> Option<DVec3> {
        (self.low.x <= self.high.x).then(|| self.low.midpoint(self.high))
    }
}

impl Skeleton {
    /// A bone, and then each above it.
    pub fn lineage(&self, bone: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(bone), |bone| self.bones[*bone].parent)
    }

    /// For each bone, with that of all below it.
    fn flesh_below(&self) -> Vec<Flesh> {
        let mut below: Vec<Flesh> = self.bones.iter().map(|bone| bone.flesh).collect();
        for (index, bone) in self.bones.iter().enumerate().rev() {
            if let Some(parent) = bone.parent {
                below[parent] = below[parent].with(below[index]);
            }
        }
        below
    }
}

impl Humanoid {
    /// What is `corrected` outranks what is `mapped`, then come the names, and last the tree's shape.
    pub fn find(skeleton: &Skeleton, mapped: Roles, corrected: Roles) -> Result<Self, Lack> {
        let guesses = [mapped, naming::roles(skeleton), shape::roles(skeleton)];
        // A guess may have its sides the other way round from the correction, or have no such limb.
        let guesses =
            [&guesses[..], &guesses.map(mirrored), &[round_joints(skeleton, corrected)]].concat();
        let guesses: Vec<Roles> = guesses
            .iter()
            .map(|guess| std::array::from_fn(|role| corrected[role].or(guess[role])))
            .collect();
        let pair = |roles: Range<usize>| {
            let whole = guesses.iter().filter_map(|guess| {
                let bones: Vec<usize> =
                    guess[roles.clone()].iter().copied().collect::<Option<_>>()?;
                let limbs: [[usize; 3]; 2] = bones.as_chunks().0.try_into().ok()?;
                limbs.iter().all(|limb| bends(skeleton, *limb)).then_some(limbs)
            });
            whole.min_by_key(|limbs| stray_among(skeleton, limbs).is_some())
        };
        let has = |role: usize| guesses.iter().any(|guess| guess[role].is_some());
        let no_legs =
            || Lack::of_legs(has(LEGS.start), has(LEGS.start + 1) && !has(LEGS.start + 2));
        let [left_leg, right_leg] = pair(LEGS).ok_or_else(no_legs)?;
        let [left_arm, right_arm] = pair(ARMS).ok_or(Lack::OF_ARMS)?;
        let single = |role: usize| guesses.iter().find_map(|guess| guess[role]);
        let limbs = [left_leg, right_leg, left_arm, right_arm];
        Ok(Self { pelvis: single(PELVIS), head: single(HEAD), limbs })
    }

    /// A role whose bone hangs from a limb that it is no part of, and the role of that limb's root.
    pub fn stray(&self, skeleton: &Skeleton) -> Option<[usize; 2]> {
        let root_role = |limb: usize| LEGS.start + 3 * limb;
        let of_trunk = [PELVIS, HEAD].into_iter().find_map(|role| {
            Some([role, root_role(limb_above(skeleton, &self.limbs, self.roles()[role]?)?)])
        });
        of_trunk.or(stray_among(skeleton, &self.limbs)
            .map(|[bone, limb]| [LEGS.start + bone, root_role(limb)]))
    }

    pub fn hands(&self) -> [usize; 2] {
        [self.limbs[2][2], self.limbs[3][2]]
    }

    pub fn roles(&self) -> Roles {
        std::array::from_fn(|role| match role {
            PELVIS => self.pelvis,
            HEAD => self.head,
            _ => Some(self.limbs.as_flattened()[role - LEGS.start]),
        })
    }
}

impl Lack {
    const OF_ARMS: Self = Self {
        lacked: "arms with elbows and hands",
        examples: "LeftArm, forearm.L and hand_l",
        shape: "no two chains of three bones reach out from its chest",
    };

    fn of_legs(has_thighs: bool, lacks_only_feet: bool) -> Self {
        let (lacked, examples) = match (has_thighs, lacks_only_feet) {
            (_, true) => ("feet", "LeftFoot, foot.L or ankle_l"),
            (true, _) => ("knees", "LeftLeg, shin.L, calf_l or leftLowerLeg"),
            _ => ("legs with knees", "LeftUpLeg, shin.L and foot_l"),
        };
        Self { lacked, examples, shape: "no two chains of three bones run down from its hips" }
    }
}

fn bends(skeleton: &Skeleton, limb: [usize; 3]) -> bool {
    let [root, joint, end] = limb.map(|bone| skeleton.bones[bone].place);
    let (upper, lower) = (root.distance(joint), joint.distance(end));
    upper.min(lower) > LEAST_BONE * (upper + lower)
}

fn mirrored(mut roles: Roles) -> Roles {
    [LEGS, ARMS].into_iter().for_each(|pair| roles[pair].rotate_left(3));
    roles
}

/// The limbs that a named knee or elbow implies: its parent, and its child with the most flesh.
fn round_joints(skeleton: &Skeleton, mut roles: Roles) -> Roles {
    let below = skeleton.flesh_below();
    for [root, joint, end] in roles[LEGS.start..].as_chunks_mut().0 {
        let children = (0..below.len())
            .filter(|bone| joint.is_some() && skeleton.bones[*bone].parent == *joint);
        *end = children.max_by(|a, b| below[*a].weight.total_cmp(&below[*b].weight));
        *root = joint.and_then(|joint| skeleton.bones[joint].parent);
    }
    roles
}

fn limb_above(skeleton: &Skeleton, limbs: &[[usize; 3]], bone: usize) -> Option<usize> {
    skeleton.lineage(bone).find_map(|above| limbs.iter().position(|limb| limb[0] == above))
}

/// The place among their bones of one that hangs from another limb, and that limb's.
fn stray_among(skeleton: &Skeleton, limbs: &[[usize; 3]]) -> Option<[usize; 2]> {
    limbs.as_flattened().iter().enumerate().find_map(|(place, bone)| {
        Some([place, limb_above(skeleton, limbs, *bone).filter(|limb| *limb != place / 3)?])
    })
}
