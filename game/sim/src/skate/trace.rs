//! One tick of a ride under the names that traces promise. Keys may be added, never changed.

use super::Event;
use super::board::State;
use super::rig::{SCARF_POINTS, skateboard};
use super::skater::Skater;
use glam::DVec3;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub(super) struct Line<'a> {
    events: &'a [Event],
    state: &'static str,
    pos: DVec3,
    vel: DVec3,
    center: DVec3,
    up: DVec3,
    forward: DVec3,
    deck: Deck,
    joints: Points<14>,
    goals: Points<10>,
    scarf: [DVec3; SCARF_POINTS],
    camera: Camera,
    score: u64,
    balance: Option<f64>,
    special: f64,
}

#[derive(Serialize)]
struct Deck {
    pos: DVec3,
    up: DVec3,
    forward: DVec3,
    tail: DVec3,
    nose: DVec3,
}

#[derive(Serialize)]
struct Camera {
    pos: DVec3,
    target: DVec3,
}

struct Points<const COUNT: usize>([(&'static str, DVec3); COUNT]);

impl<const COUNT: usize> Serialize for Points<COUNT> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0)
    }
}

impl<'a> Line<'a> {
    pub fn of(skater: &'a Skater) -> Self {
        let (board, pose, view) = (skater.board(), skater.pose(), skater.view());
        let ([left_leg, right_leg], [left_arm, right_arm]) = (&pose.legs, &pose.arms);
        let [tail, nose] = skateboard::tips(&pose.deck);
        Self {
            events: skater.events(),
            state: match board.state() {
                State::Ground(_) if skater.tricks().is_in_manual() => "manual",
                State::Ground(_) => "ground",
                State::Air(_) => "air",
                State::Grind(_) => "grind",
                State::Lip(_) => "lip",
                State::Bail(_) => "bail",
                State::Wall(_) => "wall",
            },
            pos: board.position(),
            vel: board.world_velocity(),
            center: board.center(),
            up: board.up(),
            forward: board.forward(),
            deck: Deck {
                pos: pose.deck.position,
                up: pose.deck.rotation * DVec3::Y,
                forward: pose.deck.rotation * DVec3::Z,
                tail,
                nose,
            },
            joints: Points([
                ("pelvis", pose.pelvis.position),
                ("head", pose.head.position),
                ("hip_l", left_leg.root),
                ("hip_r", right_leg.root),
                ("knee_l", left_leg.joint),
                ("knee_r", right_leg.joint),
                ("foot_l", left_leg.end),
                ("foot_r", right_leg.end),
                ("shoulder_l", left_arm.root),
                ("shoulder_r", right_arm.root),
                ("elbow_l", left_arm.joint),
                ("elbow_r", right_arm.joint),
                ("hand_l", left_arm.end),
                ("hand_r", right_arm.end),
            ]),
            goals: Points([
                ("foot_l", left_leg.goal),
                ("foot_r", right_leg.goal),
                ("knee_l", left_leg.magnet),
                ("knee_r", right_leg.magnet),
                ("shoulder_l", pose.shoulder_goals[0]),
                ("shoulder_r", pose.shoulder_goals[1]),
                ("hand_l", left_arm.goal),
                ("hand_r", right_arm.goal),
                ("elbow_l", left_arm.magnet),
                ("elbow_r", right_arm.magnet),
            ]),
            scarf: pose.scarf,
            camera: Camera { pos: view.position, target: view.target },
            score: skater.tricks().banked(),
            balance: skater.tricks().balance(),
            special: skater.tricks().special().charge,
        }
    }
}
