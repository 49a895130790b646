//! What a ride sounds like.

use super::Surfacing;
use crate::sound::{Cues, Sound};
use driftlight_sim::motion::smoothstep;
use driftlight_sim::skate::board::{Effort, State};
use driftlight_sim::skate::tricks::Trick;
use driftlight_sim::skate::{Event, skater::Skater};
use glam::DVec3;

/// `trick_before` is what was being done a tick ago. Among friends, no goal counts.
pub(super) fn listen(
    skater: &Skater,
    ground: Surfacing,
    trick_before: Option<Trick>,
    has_goals: bool,
    cues: &mut Cues,
) {
    let (board, speed) = (skater.board(), skater.board().velocity().length());
    let (pace, pitch) = (smoothstep(0.0, 9.0, speed).sqrt() as f32, 0.7 + 0.05 * speed as f32);
    cues.loops.push((Sound::LoopWind, 0.7 * smoothstep(5.0, 17.0, speed) as f32, pitch));
    match board.state() {
        State::Ground(Effort::Slide | Effort::Brake) => {
            cues.loops.push((Sound::LoopSlide, 0.6 * pace, pitch))
        }
        State::Ground(_) => {
            let (sound, gain) = match ground {
                Surfacing::Usual | Surfacing::Concrete => (Sound::LoopStone, 0.7),
                Surfacing::Wood => (Sound::LoopRamp, 1.0),
                Surfacing::Steel => (Sound::LoopSteel, 0.7),
                Surfacing::Tile => (Sound::LoopTile, 0.9),
                Surfacing::Grass => (Sound::LoopGrass, 0.5),
                Surfacing::Water => (Sound::LoopWater, 0.7),
            };
            cues.loops.push((sound, gain * pace, pitch));
        }
        State::Wall(_) => cues.loops.push((Sound::LoopRamp, pace, 1.25 * pitch)),
        State::Grind(perch) => cues.loops.push((
            if perch.edge.drop == DVec3::ZERO { Sound::LoopRail } else { Sound::LoopLedge },
            0.8 * pace,
            pitch.sqrt(),
        )),
        State::Bail(_) => cues.loops.push((Sound::LoopLedge, 0.3 * pace, 0.5)),
        _ => {}
    }
    if matches!(trick_before, Some(Trick::Flip(_))) && skater.tricks().doing().is_none() {
        cues.play(Sound::Catch);
    }
    for event in skater.events() {
        match *event {
            Event::Ollie => cues.play(Sound::Pop),
            Event::Land { impact } => cues.play_at(Sound::Land, 0.3 + 0.1 * impact as f32, 1.0),
            Event::Catch => cues.play(Sound::Clank),
            Event::Revert | Event::Wobble => cues.play_at(Sound::Catch, 0.8, 0.7),
            Event::Wall => cues.play_at(Sound::Land, 0.7, 1.3),
            Event::Stumble | Event::Penalty => cues.play_at(Sound::Knock, 1.0, 0.7),
            Event::Special => cues.play_at(Sound::PickUp, 1.0, 1.5),
            Event::Bail => cues.play(Sound::Bail),
            Event::Knock { .. } | Event::Scatter { .. } => cues.play(Sound::Knock),
            Event::Collect { .. } | Event::Gate { .. } | Event::Lesson | Event::Mark => {
                cues.play(Sound::PickUp)
            }
            Event::Combo { multiplier, .. } => {
                cues.play_at(Sound::Bank, 0.25 + 0.1 * multiplier as f32, 1.0)
            }
            Event::Goal { .. } if has_goals => cues.play(Sound::Fanfare),
            Event::Finish => cues.play(Sound::Fanfare),
            _ => {}
        }
    }
}
