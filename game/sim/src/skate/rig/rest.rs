//! The rider's proportions and stance, as the prefab's position nodes give them.
//!
//! Points are in board space: the origin on the ground between the wheels, Z to the nose, Y up.

use glam::{DMat3, DQuat, DVec3};

/// A limb at rest. Its bones run from the root to the magnet and on to the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RestLimb {
    pub root: DVec3,
    pub magnet: DVec3,
    pub end: DVec3,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RestPose {
    /// The middle of the deck's top.
    pub deck: DVec3,
    pub pelvis: DVec3,
    pub head: DVec3,
    pub legs: [RestLimb; 2],
    pub arms: [RestLimb; 2],
}

impl RestLimb {
    pub fn bones(&self) -> [f64; 2] {
        [self.root.distance(self.magnet), self.magnet.distance(self.end)]
    }

    pub fn length(&self) -> f64 {
        self.bones().iter().sum()
    }

    /// The nearest that the end can come to the root.
    pub(super) fn folded(&self) -> f64 {
        let [upper, lower] = self.bones();
        (upper - lower).abs()
    }
}

impl RestPose {
    pub fn leg_length(&self) -> f64 {
        self.legs[0].length().min(self.legs[1].length())
    }

    /// The level direction in which the chest faces: the board's toe side.
    pub fn facing(&self) -> DVec3 {
        (self.arms[0].root - self.arms[1].root).cross(DVec3::Y).normalize_or(DVec3::NEG_X)
    }

    /// 1 if the toes point along the board's +X, and otherwise -1.
    pub(crate) fn toe_side(&self) -> f64 {
        self.facing().x.signum()
    }

    /// The middle of the shoulders.
    pub fn neck(&self) -> DVec3 {
        self.arms[0].root.midpoint(self.arms[1].root)
    }

    /// The same rider with the other foot forward.
    pub fn mirrored(&self) -> Self {
        let place = |point: DVec3| point.with_x(-point.x);
        let pair = |[left, right]: [RestLimb; 2]| {
            [right, left].map(|limb| RestLimb {
                root: place(limb.root),
                magnet: place(limb.magnet),
                end: place(limb.end),
            })
        };
        Self {
            deck: place(self.deck),
            pelvis: place(self.pelvis),
            head: place(self.head),
            legs: pair(self.legs),
            arms: pair(self.arms),
        }
    }

    /// The same stance, larger or smaller, on the same board.
    pub fn scaled(&self, scale: f64) -> Self {
        let place = |point: DVec3| self.deck + (point - self.deck) * scale;
        let limb = |limb: RestLimb| RestLimb {
            root: place(limb.root),
            magnet: place(limb.magnet),
            end: place(limb.end),
        };
        Self {
            deck: self.deck,
            pelvis: place(self.pelvis),
            head: place(self.head),
            legs: self.legs.map(limb),
            arms: self.arms.map(limb),
        }
    }

    /// The side whose foot is nearer the nose.
    pub(in crate::skate) fn front_side(&self) -> usize {
        usize::from(self.legs[1].end.z > self.legs[0].end.z)
    }

    pub(in crate::skate) fn chest(&self) -> DQuat {
        chest_axes(self.pelvis, self.arms.map(|arm| arm.root))
    }
}

/// The rotation whose Y runs up the spine and whose X points to the left shoulder.
pub(in crate::skate) fn chest_axes(pelvis: DVec3, [left, right]: [DVec3; 2]) -> DQuat {
    let spine = (left.midpoint(right) - pelvis).normalize_or(DVec3::Y);
    let across =
        (left - right).reject_from_normalized(spine).normalize_or(spine.any_orthonormal_vector());
    DQuat::from_mat3(&DMat3::from_cols(across, spine, across.cross(spine))).normalize()
}

/// The proportions that a new rider starts from: regular stance, left foot forward.
impl Default for RestPose {
    fn default() -> Self {
        let limb = |root: [f64; 3], magnet: [f64; 3], end: [f64; 3]| RestLimb {
            root: root.into(),
            magnet: magnet.into(),
            end: end.into(),
        };
        Self {
            deck: DVec3::Y * super::skateboard::DECK_HEIGHT,
            pelvis: DVec3::new(0.03, 0.80, 0.0),
            head: DVec3::new(-0.04, 1.39, 0.01),
            legs: [
                limb([0.03, 0.76, 0.09], [-0.15, 0.47, 0.21], [0.05, 0.19, 0.2]),
                limb([0.03, 0.76, -0.09], [-0.16, 0.47, -0.17], [0.05, 0.19, -0.23]),
            ],
            arms: [
                limb([-0.02, 1.15, 0.19], [0.04, 0.96, 0.33], [-0.09, 0.78, 0.40]),
                limb([-0.02, 1.15, -0.19], [0.03, 0.95, -0.32], [-0.13, 0.78, -0.36]),
            ],
        }
    }
}
