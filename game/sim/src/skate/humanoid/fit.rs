//! Stands a character upright, sizes it for the board, and gives it a stance.
//!
//! Its own space is in metres, with its soles on the ground, Y up, X to its left and Z ahead.

use super::drive::Drive;
use super::shape::nearest_axis;
use super::{Flesh, Humanoid, Skeleton};
use crate::motion::smoothstep;
use crate::skate::rig::{RestLimb, RestPose, RigTuning};
use glam::{DAffine3, DMat3, DQuat, DVec3};
use std::array::from_fn;

/// In metres: it is made as large as keeps it within both of these.
const LONGEST_LEG: f64 = 0.76;
const TALLEST: f64 = 1.62;
/// A big head would hide the way ahead, so a body this many legs tall is a tenth shorter.
const STUBBY: f64 = 5.0;
/// Its feet show which way it faces if they stick out by this share of a leg's length.
const TELLING_TOES: f64 = 0.04;
/// A bone is the pelvis only within this share of a leg's length from between the hips.
const FURTHEST_PELVIS: f64 = 0.45;
/// In shares of a leg's length: how far a foot stands out from its hip, and how far from it.
const STRADDLE: f64 = 0.19;
const LEG_SPAN: f64 = 0.86;
/// From the deck's middle to a foot, at most, in metres.
const WIDEST_STANCE: f64 = 0.23;
/// In metres: a leg this long has room under it for a whole ollie.
const ROOMY_LEG: f64 = 0.52;
/// In degrees, for the shortest arms. Their owner bows double to reach the deck.
const GRAB_RECLINE: f64 = 45.0;
/// The trunk's lean toward the toes, in radians.
const LEAN: f64 = 0.1;

pub struct Fit {
    /// From the model's space to its own.
    pub to_own: DAffine3,
    pub rest: RestPose,
    /// In metres, about `rest.head`.
    pub(super) head_radius: f64,
    pub(super) humanoid: Humanoid,
    /// Of each bone, in its own space.
    pub(super) places: Vec<DVec3>,
    pub(super) pelvis: DVec3,
    pub(super) drives: Vec<Drive>,
}

impl Fit {
    /// `height` is in metres, if it is not to be chosen.
    pub fn new(skeleton: &Skeleton, mut humanoid: Humanoid, height: Option<f64>) -> Self {
        let below = skeleton.flesh_below();
        let turn = humanoid.upright(skeleton, &below);
        let turned = |flesh: &Flesh| turned_box(flesh, turn);
        let whole =
            skeleton.bones.iter().map(|bone| turned(&bone.flesh)).fold(Flesh::NONE, Flesh::with);
        let limbs =
            humanoid.limbs.map(|limb| limb_at(limb.map(|bone| turn * skeleton.bones[bone].place)));
        let ankle = limbs[0].end.y.min(limbs[1].end.y);
        // A cloak or a tail may trail below the feet.
        let feet = turned(&below[humanoid.limbs[0][2]].with(below[humanoid.limbs[1][2]]));
        let sole = if feet.middle().is_some() { feet.low.y } else { whole.low.y }.min(ankle);
        let stature = whole.high.y.max(limbs[2].root.y) - sole;
        let tallest = TALLEST * (1.0 - 0.1 * smoothstep(2.5, STUBBY, stature / limbs[0].length()));
        let scale =
            height.unwrap_or(tallest.min(stature * LONGEST_LEG / limbs[0].length())) / stature;
        let origin = limbs[0].root.midpoint(limbs[1].root).with_y(sole);
        let to_own =
            DAffine3::from_scale_rotation_translation(DVec3::splat(scale), turn, -origin * scale);

        let places: Vec<DVec3> =
            skeleton.bones.iter().map(|bone| to_own.transform_point3(bone.place)).collect();
        let limbs = humanoid.limbs.map(|limb| limb_at(limb.map(|bone| places[bone])));
        let (hips, neck) =
            (limbs[0].root.midpoint(limbs[1].root), limbs[2].root.midpoint(limbs[3].root));
        humanoid
            .pelvis
            .take_if(|bone| places[*bone].distance(hips) > FURTHEST_PELVIS * limbs[0].length());
        humanoid.head.take_if(|bone| places[*bone].y < hips.midpoint(neck).y);
        let pelvis = humanoid.pelvis.map_or(hips, |bone| places[bone]);

        let middle = |flesh: &Flesh| flesh.middle().map(|middle| to_own.transform_point3(middle));
        let skull = humanoid.head.map(|bone| {
            if skeleton.bones[bone].flesh.middle().is_some() {
                skeleton.bones[bone].flesh
            } else {
                below[bone]
            }
        });
        let crown = stature * scale;
        let head_radius = skull
            .filter(|skull| skull.middle().is_some())
            .map_or((crown - neck.y) / 2.0, |skull| {
                (turned(&skull).high - turned(&skull).low).min_element() * scale / 2.0
            });
        let head = skull.as_ref().and_then(middle).unwrap_or(neck.with_y(crown.midpoint(neck.y)));
        // Long hair would draw the middle down.
        let head = head.with_y(head.y.max(neck.y + 0.08));
        let toes = [0, 1].map(|side| {
            middle(&below[humanoid.limbs[side][2]]).map_or(0.0, |foot| foot.z - limbs[side].end.z)
        });
        Self {
            rest: stance(&limbs, [pelvis, head], toes[0].midpoint(toes[1])),
            head_radius: (1.1 * head_radius).clamp(0.12, 0.6),
            drives: Drive::all_of(skeleton, &humanoid, &places, pelvis),
            to_own,
            humanoid,
            places,
            pelvis,
        }
    }

    /// Changes what must suit its build. A board that reared as high under short legs would go
    /// into the belly.
    pub fn tune(&self, tuning: &mut RigTuning) {
        let (usual, room) = (RigTuning::default(), (self.rest.leg_length() / ROOMY_LEG).min(1.0));
        tuning.head_radius = self.head_radius;
        tuning.grab_recline = GRAB_RECLINE * smoothstep(0.46, 0.34, self.rest.arms[0].length());
        tuning.footwork = smoothstep(0.16, 0.45, self.rest.leg_length());
        tuning.rising_pitch = usual.rising_pitch * room;
        tuning.rebound_pitch = usual.rebound_pitch * room * room;
    }

    /// As it was modelled.
    pub(super) fn limb(&self, limb: usize) -> RestLimb {
        limb_at(self.humanoid.limbs[limb].map(|bone| self.places[bone]))
    }
}

impl Humanoid {
    /// The turn into its own axes. It also settles which limbs are the left ones.
    fn upright(&mut self, skeleton: &Skeleton, below: &[Flesh]) -> DQuat {
        let limbs = self.limbs.map(|limb| limb_at(limb.map(|bone| skeleton.bones[bone].place)));
        let up = nearest_axis(limbs[2].root + limbs[3].root - limbs[0].end - limbs[1].end);
        let across = (limbs[0].root - limbs[1].root)
            .reject_from_normalized(up)
            .normalize_or(up.any_orthonormal_vector());
        let toes = |side: usize| {
            below[self.limbs[side][2]].middle().map_or(DVec3::ZERO, |foot| foot - limbs[side].end)
        };
        let ahead = toes(0).midpoint(toes(1)).dot(across.cross(up)) / limbs[0].length();
        let is_named = super::naming::roles(skeleton)[super::LEGS.start].is_some();
        let is_swapped = match (ahead.abs() > TELLING_TOES, is_named) {
            (true, _) => ahead < 0.0,
            (false, true) => false,
            (false, false) => skeleton.front.dot(across.cross(up)) < 0.0,
        };
        let left = if is_swapped { -across } else { across };
        for first in [0, 2] {
            if (limbs[first].root - limbs[first + 1].root).dot(left) < 0.0 {
                self.limbs.swap(first, first + 1);
            }
        }
        DQuat::from_mat3(&DMat3::from_cols(left, up, left.cross(up))).inverse().normalize()
    }
}

/// Regular, as the shipped rider stands. `toes` is from an ankle ahead to its foot's middle.
fn stance(limbs: &[RestLimb; 4], [pelvis, head]: [DVec3; 2], toes: f64) -> RestPose {
    let usual = RestPose::default();
    let facing = DQuat::from_rotation_arc(DVec3::Z, usual.facing());
    let ankles: [DVec3; 2] = from_fn(|side| {
        let out = (limbs[side].root.x.abs() + STRADDLE * limbs[side].length()).min(WIDEST_STANCE);
        usual.deck
            + facing
                * DVec3::new(
                    out * limbs[side].root.x.signum(),
                    limbs[side].end.y,
                    -toes.clamp(0.0, 0.1),
                )
    });
    let level = facing * DVec3::Z * -0.6 * toes.clamp(0.0, 0.1);
    let height = |side: usize| {
        let hip = level + facing * (limbs[side].root - pelvis);
        let aside = (hip - ankles[side]).with_y(0.0).length();
        ankles[side].y + ((LEG_SPAN * limbs[side].length()).powi(2) - aside * aside).max(0.0).sqrt()
            - hip.y
    };
    let standing = level.with_y(height(0).min(height(1)));
    let on_trunk =
        |place: DVec3| standing + facing * DQuat::from_rotation_x(LEAN) * (place - pelvis);
    let bent = |own: &RestLimb, like: &RestLimb, root: DVec3, end: DVec3| {
        let way = (like.magnet - like.root).reject_from(like.end - like.root).normalize();
        RestLimb {
            root,
            magnet: own.bend(root, end, root.midpoint(end) + way * own.length()).joint,
            end,
        }
    };
    RestPose {
        deck: usual.deck,
        pelvis: standing,
        head: on_trunk(head),
        legs: from_fn(|side| {
            bent(
                &limbs[side],
                &usual.legs[side],
                standing + facing * (limbs[side].root - pelvis),
                ankles[side],
            )
        }),
        arms: from_fn(|side| {
            let (own, like) = (&limbs[2 + side], &usual.arms[side]);
            let root = on_trunk(own.root);
            bent(own, like, root, root + (like.end - like.root) * own.length() / like.length())
        }),
    }
}

fn limb_at([root, magnet, end]: [DVec3; 3]) -> RestLimb {
    RestLimb { root, magnet, end }
}

fn turned_box(flesh: &Flesh, turn: DQuat) -> Flesh {
    let Some(middle) = flesh.middle() else { return *flesh };
    let half = DMat3::from_quat(turn).abs() * (flesh.high - middle);
    Flesh { low: turn * middle - half, high: turn * middle + half, ..*flesh }
}
