//! A fallen rider: every joint a Verlet particle that collides with the terrain, while the board
//! rolls on by itself.

use super::rest::chest_axes;
use super::{Cue, Frame, Limb, Pose, RestLimb, RestPose};
use crate::TICK;
use crate::motion::verlet::{Particle, Stick, relax};
use crate::motion::{closing, fabrik};
use crate::skate::board::{Board, Intent};
use crate::terrain::Terrain;
use fyrox_core::arrayvec::ArrayVec;
use glam::{DQuat, DVec3};
use std::array::from_fn;

const PELVIS: usize = 0;
const HEAD: usize = 1;
/// Each limb's root, joint and end: the legs, then the arms.
const LIMBS: [[usize; 3]; 4] = [[2, 3, 4], [5, 6, 7], [8, 9, 10], [11, 12, 13]];
/// In metres.
const RADII: [f64; 14] =
    [0.13, 0.16, 0.09, 0.07, 0.08, 0.09, 0.07, 0.08, 0.12, 0.06, 0.06, 0.12, 0.06, 0.06];
/// The pelvis stays this near the controller's centre, in metres, where the rider will get up.
const TETHER: f64 = 0.6;
/// The share of its slide that a joint on the ground loses in a tick.
const FRICTION: f64 = 0.12;
/// The speed with which the upper body is thrown on and over, in m/s.
const TOPPLE: f64 = 2.4;
/// Limbs fly outward at this speed for each metre from the middle, in m/s.
const SPRAWL: f64 = 5.0;

pub(super) struct Ragdoll {
    particles: [Particle; 14],
    sticks: ArrayVec<Stick, 32>,
    loose_board: Board,
    /// The deck's turn from the loose board's, which dies away.
    deck_turn: DQuat,
    events: Vec<crate::skate::Event>,
}

fn joints(pose: &Pose) -> [DVec3; 14] {
    let limbs = [pose.legs[0], pose.legs[1], pose.arms[0], pose.arms[1]];
    from_fn(|index| match index {
        PELVIS => pose.pelvis.position,
        HEAD => pose.head.position,
        _ => {
            let limb = limbs[(index - 2) / 3];
            [limb.root, limb.joint, limb.end][(index - 2) % 3]
        }
    })
}

impl Ragdoll {
    pub fn new(rest: &RestPose, board: &Board) -> Self {
        let places = joints(&Pose::at_rest(rest));
        let length = |[a, b]: [usize; 2]| places[a].distance(places[b]);
        let trunk = [PELVIS, LIMBS[0][0], LIMBS[1][0], LIMBS[2][0], LIMBS[3][0]];
        let braces =
            (0..5).flat_map(|first| (0..first).map(move |second| [trunk[first], trunk[second]]));
        let neck = [PELVIS, LIMBS[2][0], LIMBS[3][0]].map(|other| [HEAD, other]);
        let bones = LIMBS.into_iter().flat_map(|[root, joint, end]| [[root, joint], [joint, end]]);
        let rigid =
            braces.chain(neck).chain(bones).map(|ends| Stick::rigid(ends, length(ends), 0.5));
        // Limbs neither fold flat nor lock straight, which would leave a plank; and the legs keep apart.
        let bent = LIMBS
            .into_iter()
            .zip([0.75, 0.95, 0.9, 0.75])
            .map(|([root, _, end], most)| ([root, end], 0.6, most));
        let spread = [1, 2].map(|part| ([LIMBS[0][part], LIMBS[1][part]], 0.9, 3.0));
        let apart = bent.chain(spread).map(|(ends, least, most)| Stick {
            ends,
            shortest: least * length(ends),
            longest: most * length(ends),
            give: 0.5,
        });
        Self {
            particles: places.map(|place| Particle::moving(place, DVec3::ZERO)),
            sticks: rigid.chain(apart).collect(),
            loose_board: board.clone(),
            deck_turn: DQuat::IDENTITY,
            events: Vec::with_capacity(8),
        }
    }

    /// Lets go of a pose that was moving at `velocity`.
    pub fn drop_from(&mut self, pose: &Pose, velocity: DVec3, cue: &Cue) {
        let (board, center) = (cue.board, cue.board.center());
        let way = (velocity.with_y(0.0).normalize_or(board.lead())
            + board.lead().cross(DVec3::Y) * 0.5)
            .normalize_or_zero();
        for ((particle, place), radius) in self.particles.iter_mut().zip(joints(pose)).zip(RADII) {
            // A hand or a head may have been through a wall, and must start on the right side of it.
            let free =
                cue.terrain.sweep(center, place - center, radius).map_or(1.0, |hit| hit.fraction);
            let height = (place - center).dot(board.up()) - 0.3;
            let sprawl = (place - pose.pelvis.position)
                .project_onto_normalized(way.cross(DVec3::Y).normalize_or(DVec3::X))
                * SPRAWL;
            *particle = Particle::moving(
                center.lerp(place, free),
                board.velocity().lerp(velocity.with_y(board.velocity().y), 0.3)
                    + way * TOPPLE * height
                    + sprawl,
            );
        }
        self.loose_board = board.let_loose();
        self.deck_turn = self.loose_board.rotation().inverse() * pose.wheels.rotation;
    }

    /// `upright` gives whatever a fall does not change.
    pub fn step(&mut self, rest: &RestPose, upright: &Pose, cue: &Cue) -> Pose {
        self.events.clear();
        self.loose_board.step(cue.terrain, &cue.tuning.board, &Intent::default(), &mut self.events);
        self.deck_turn = self.deck_turn.slerp(DQuat::IDENTITY, closing(9.0));

        if let Some(shift) = cue.board.carried_by() {
            self.particles.iter_mut().for_each(|particle| particle.be_carried(shift));
        }
        let before = self.particles.map(|particle| particle.position);
        self.particles.iter_mut().for_each(|particle| {
            particle.advance(DVec3::NEG_Y * cue.tuning.board.gravity, 0.6, DVec3::ZERO)
        });
        let (pelvis, center) = (&mut self.particles[PELVIS].position, cue.board.center());
        *pelvis += (center + (*pelvis - center).clamp_length_max(TETHER) - *pelvis)
            .clamp_length_max(30.0 * TICK);
        for friction in [FRICTION, 0.0] {
            relax(&mut self.particles, &self.sticks, 4);
            for ((particle, from), radius) in self.particles.iter_mut().zip(before).zip(RADII) {
                particle.position = slide(cue.terrain, from, particle.position, radius, friction);
            }
        }
        self.pose(rest, upright)
    }

    fn pose(&self, rest: &RestPose, upright: &Pose) -> Pose {
        let at = |index: usize| self.particles[index].position;
        let chest =
            chest_axes(at(PELVIS), [at(LIMBS[2][0]), at(LIMBS[3][0])]) * rest.chest().inverse();
        let limb = |[root, joint, end]: [usize; 3]| Limb {
            root: at(root),
            joint: at(joint),
            end: at(end),
            magnet: at(joint),
            goal: at(end),
        };
        let legs = [limb(LIMBS[0]), limb(LIMBS[1])];
        let wheels = Frame {
            position: self.loose_board.position(),
            rotation: self.loose_board.rotation() * self.deck_turn,
        };
        Pose {
            deck: wheels.child(rest.deck.with_x(0.0).with_z(0.0), DQuat::IDENTITY),
            pelvis: Frame { position: at(PELVIS), rotation: chest },
            head: Frame { position: at(HEAD), rotation: chest },
            feet: legs.map(|leg| {
                DQuat::from_rotation_arc(
                    chest * DVec3::NEG_Y,
                    (leg.end - leg.joint).normalize_or(DVec3::NEG_Y),
                ) * chest
            }),
            arms: [limb(LIMBS[2]), limb(LIMBS[3])],
            shoulder_goals: [at(LIMBS[2][0]), at(LIMBS[3][0])],
            eyes_open: 0.2,
            wheels,
            chest,
            legs,
            ..*upright
        }
    }
}

fn slide(terrain: &Terrain, mut from: DVec3, to: DVec3, radius: f64, friction: f64) -> DVec3 {
    let mut motion = to - from;
    for _ in 0..3 {
        let Some(hit) = terrain.sweep(from, motion, radius) else { return from + motion };
        from += motion * hit.fraction;
        motion =
            (motion * (1.0 - hit.fraction)).reject_from_normalized(hit.normal) * (1.0 - friction);
    }
    from
}

/// Gives every bone its true length again, which sticks and blends only come near.
pub(super) fn mend(pose: &mut Pose, rest: &RestPose, terrain: &Terrain) {
    for side in 0..2 {
        pose.legs[side].root = pose.pelvis.to_world(rest.legs[side].root - rest.pelvis);
        pose.arms[side].root =
            pose.pelvis.position + pose.chest * (rest.arms[side].root - rest.pelvis);
    }
    let mend = |(limb, rest): (&mut Limb, &RestLimb)| {
        let mut joints = [limb.root, limb.joint, limb.end];
        fabrik::solve(&mut joints, &rest.bones(), limb.end, None);
        // A squashed limb would push its knee or elbow into the ground, so it bends the other way.
        if let Some(hit) = terrain.sweep(limb.joint, joints[1] - limb.joint, 0.03) {
            fabrik::solve(
                &mut joints,
                &rest.bones(),
                limb.end,
                Some(limb.joint + 0.25 * hit.normal),
            );
        }
        [_, limb.joint, limb.end] = joints;
    };
    pose.legs.iter_mut().zip(&rest.legs).chain(pose.arms.iter_mut().zip(&rest.arms)).for_each(mend);
}
