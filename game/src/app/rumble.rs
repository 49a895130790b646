//! What the hands feel, from what is heard: a jolt for each knock, and a buzz for each scrape.

use crate::input::Rumble;
use crate::skate::PartyMode;
use crate::sound::{Cue, Cues, Sound};

/// The share of a jolt that is left a tick later. A motor needs about 0.1 s to be felt.
const FADE: f32 = 0.88;
/// Below this a motor does not turn.
const STALL: f32 = 0.05;

/// Among friends, each feels only its own board.
pub(super) fn of_rider(before: Rumble, party: &PartyMode, rider: usize) -> Rumble {
    let mut cues = Cues::default();
    party.heard_by(rider, &mut cues);
    follow(before, cues.once.iter().chain(&cues.loops))
}

/// The rumble a tick after `before`, in which `heard` sounded.
pub(super) fn follow<'a>(before: Rumble, heard: impl Iterator<Item = &'a Cue>) -> Rumble {
    let mut motors = [before.heavy, before.light].map(|level| level * FADE);
    for (sound, gain, _) in heard {
        let [heavy, light] = match sound {
            Sound::Bail => [1.0, 1.0],
            Sound::Land | Sound::Splat => [0.8, 0.3],
            Sound::Knock | Sound::Boing => [0.45, 0.3],
            Sound::Clank => [0.3, 0.6],
            Sound::Pop | Sound::Catch | Sound::Lash => [0.0, 0.45],
            Sound::LoopRail => [0.0, 0.4],
            Sound::LoopLedge | Sound::LoopSlide => [0.25, 0.3],
            _ => continue,
        };
        motors = [motors[0].max(heavy * gain), motors[1].max(light * gain)];
    }
    let [heavy, light] = motors.map(|level| if level < STALL { 0.0 } else { level });
    Rumble { heavy, light }
}
