//! Puts a character's bones into a pose of the rig.

use super::Fit;
use super::drive::Drive;
use crate::motion::heading_toward;
use crate::motion::{angle_about, smoothstep};
use crate::skate::rig::skateboard::{HALF_WIDTH, SECTIONS};
use crate::skate::rig::{Frame, Limb, Pose, RestLimb, RestPose, chest_axes};
use glam::{DAffine3, DMat3, DQuat, DVec3};
use std::array::from_fn;

/// A limb that was modelled bent by this share of its length shows which way it bends.
const TELLING_BEND: f64 = 0.12;
/// In metres from the deck's edge: a hand begins to close, and has closed.
const CLOSING: [f64; 2] = [0.22, 0.09];
/// The most that a wrist turns to hold the deck, in radians.
const WIDEST_WRIST: f64 = 1.2;
/// The share of a wrist's twist that the forearm takes at the elbow.
const TWIST_AT_ELBOW: f64 = 0.35;
/// In radians at each knuckle, of a hand at ease and one that holds. A thumb takes a share of it.
const CURL: [f64; 2] = [0.3, 0.8];
const THUMBS_SHARE: f64 = 0.3;
/// The radii in metres over which a head becomes big, and the share of its bow that it then gives up.
const BIG_HEAD: [f64; 2] = [0.15, 0.3];
const CHIN_UP: f64 = 0.6;

struct PosedLimb {
    upper: DAffine3,
    lower: DAffine3,
    end: DAffine3,
    /// The end's turn about the lower bone.
    twist: f64,
    /// From 0 to 1.
    grip: f64,
}

impl Fit {
    /// For each bone, the move from the character's own space to the world. `rest` is what the
    /// pose was made from: it may be mirrored, or have had its nodes moved.
    pub fn bones_in(&self, pose: &Pose, rest: &RestPose) -> Vec<DAffine3> {
        let facing = DQuat::from_rotation_y(heading_toward(rest.facing()));
        let own_chest = chest_axes(self.pelvis, [2, 3].map(|arm| self.limb(arm).root));
        let turns =
            [pose.pelvis.rotation * facing, pose.chest * rest.chest() * own_chest.inverse()];
        let [hips, chest] = turns.map(|turn| carrying(self.pelvis, pose.pelvis.position, turn));
        let gaze = self.chin_up(pose.head.rotation * facing, turns[0] * DVec3::Y);
        let nape = turns[1].slerp(gaze, 0.5);
        let throat =
            self.drives.iter().position(|drive| *drive == Drive::Neck).or(self.humanoid.head);
        let throat = throat.map_or(self.pelvis, |bone| self.places[bone]);
        let neck = carrying(throat, chest.transform_point3(throat), nape);
        let limbs: [PosedLimb; 4] = from_fn(|limb| match limb {
            0 | 1 => self.leg(limb, &pose.legs[limb], pose.feet[limb] * facing),
            _ => self.arm(limb, &pose.arms[limb - 2], &pose.deck),
        });

        let mut bones: Vec<DAffine3> = Vec::with_capacity(self.drives.len());
        for (drive, place) in self.drives.iter().zip(self.places.iter().copied()) {
            bones.push(match *drive {
                Drive::Spine(share) => {
                    let to =
                        hips.transform_point3(place).lerp(chest.transform_point3(place), share);
                    carrying(place, to, turns[0].slerp(turns[1], share))
                }
                Drive::Neck => neck,
                Drive::Head => carrying(place, neck.transform_point3(place), gaze),
                Drive::Upper(limb) => limbs[limb].upper,
                Drive::Lower(limb, along) => {
                    let (own, share) =
                        (self.limb(limb), TWIST_AT_ELBOW + (1.0 - TWIST_AT_ELBOW) * along);
                    let twist = DQuat::from_axis_angle(
                        (own.end - own.magnet).normalize(),
                        limbs[limb].twist * share,
                    );
                    limbs[limb].lower * carrying(own.magnet, own.magnet, twist)
                }
                Drive::End(limb) => limbs[limb].end,
                Drive::Finger { side, parent, is_thumb } => {
                    let curl = CURL[0] + (CURL[1] - CURL[0]) * limbs[2 + side].grip;
                    let [along, palm] = self.hand_axes(2 + side);
                    let curl = DQuat::from_axis_angle(
                        along.cross(palm),
                        if is_thumb { THUMBS_SHARE * curl } else { curl },
                    );
                    bones[parent] * carrying(place, place, curl)
                }
                Drive::With(bone) => bones[bone],
            });
        }
        bones
    }

    /// Where `bones_in` has put the bone of each of `ROLES` that the character has.
    pub fn joints(&self, bones: &[DAffine3]) -> [Option<DVec3>; 14] {
        self.humanoid
            .roles()
            .map(|bone| bone.map(|bone| bones[bone].transform_point3(self.places[bone])))
    }

    /// A big head that bowed as far as a small one would hide the whole body.
    fn chin_up(&self, gaze: DQuat, up: DVec3) -> DQuat {
        let share = CHIN_UP * smoothstep(BIG_HEAD[0], BIG_HEAD[1], self.head_radius);
        DQuat::IDENTITY.slerp(DQuat::from_rotation_arc(gaze * DVec3::Y, up), share) * gaze
    }

    fn leg(&self, limb: usize, now: &Limb, foot: DQuat) -> PosedLimb {
        let own = self.limb(limb);
        let [(upper, _), (lower, _)] = hinged(&own, DVec3::Z, now);
        PosedLimb { upper, lower, end: carrying(own.end, now.end, foot), twist: 0.0, grip: 0.0 }
    }

    /// A hand that is at the deck's edge closes round it.
    fn arm(&self, limb: usize, now: &Limb, deck: &Frame) -> PosedLimb {
        let (own, [along, palm]) = (self.limb(limb), self.hand_axes(limb));
        let [(upper, _), (lower, free)] = hinged(&own, DVec3::NEG_Z, now);
        let wrist = deck.rotation.inverse() * (now.end - deck.position);
        let half = DVec3::new(HALF_WIDTH, 0.0, SECTIONS[SECTIONS.len() - 1].0);
        let grip = smoothstep(CLOSING[0], CLOSING[1], wrist.distance(wrist.clamp(-half, half)));
        let spine = DVec3::Z * wrist.z.clamp(HALF_WIDTH - half.z, half.z - HALF_WIDTH);
        let inward = deck.rotation * (spine - wrist.with_y(0.0)).normalize_or(DVec3::X);
        let under = (0.6 * inward - deck.rotation * DVec3::Y * 0.8).normalize();
        let holding = axes(under, inward) * axes(along, palm).inverse();
        let hand = free.slerp(free.rotate_towards(holding, WIDEST_WRIST), grip);
        let twist = angle_about(free * along, free * palm, hand * palm);
        PosedLimb { upper, lower, end: carrying(own.end, now.end, hand), twist, grip }
    }

    /// Along a hand, and out of its palm. A palm is modelled facing the ground, or the thigh.
    fn hand_axes(&self, limb: usize) -> [DVec3; 2] {
        let own = self.limb(limb);
        let along = (own.end - own.magnet).normalize();
        [
            along,
            (along.cross(DVec3::Z) * own.root.x.signum())
                .normalize_or(along.any_orthonormal_vector()),
        ]
    }
}

/// Turns about `from`, and brings that to `to`.
fn carrying(from: DVec3, to: DVec3, turn: DQuat) -> DAffine3 {
    DAffine3::from_rotation_translation(turn, to - turn * from)
}

/// The rotation whose X is `first`, and whose Y is as near `second` as can be.
fn axes(first: DVec3, second: DVec3) -> DQuat {
    let first = first.normalize_or(DVec3::Y);
    let second = second.reject_from_normalized(first).normalize_or(first.any_orthonormal_vector());
    DQuat::from_mat3(&DMat3::from_cols(first, second, first.cross(second))).normalize()
}

/// The move and the turn of each of a limb's bones. Both turn with the hinge between them, so that
/// it bends only the way that it was made to. `usual` is the way that its joint points.
fn hinged(own: &RestLimb, usual: DVec3, now: &Limb) -> [(DAffine3, DQuat); 2] {
    let bend = (own.magnet - own.root).reject_from(own.end - own.root);
    let own_hinge = (own.end - own.root).cross(if bend.length() > TELLING_BEND * own.length() {
        bend
    } else {
        usual
    });
    // The magnet still shows the way when the limb is straight.
    let hinge = (now.end - now.root).cross(now.joint.lerp(now.magnet, 0.05) - now.root);
    [([own.root, own.magnet], [now.root, now.joint]), ([own.magnet, own.end], [now.joint, now.end])]
        .map(|([from, to], [root, end])| {
            let frames = [axes(to - from, own_hinge), axes(end - root, hinge)];
            let stretch = DVec3::new(root.distance(end) / from.distance(to), 1.0, 1.0);
            let placed = DAffine3::from_scale_rotation_translation(stretch, frames[1], root);
            (
                placed * DAffine3::from_rotation_translation(frames[0], from).inverse(),
                frames[1] * frames[0].inverse(),
            )
        })
}
