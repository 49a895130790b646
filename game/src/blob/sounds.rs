//! What a room sounds like.

use crate::sound::{Cues, Sound};
use driftlight_sim::blob::{Event, Happening, Room};

/// Semitones from C, which is the music's key. Painting runs up this scale and down again.
const SCALE: [f32; 9] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0];

pub(super) fn listen(room: &Room, cues: &mut Cues) {
    cues.music = Some(Sound::BlobMusic);
    let painted = room.attempt().painted.iter().filter(|painted| **painted).count();
    let mut note =
        |gain: f32, semitones: f32| cues.play_at(Sound::Note, gain, (semitones / 12.0).exp2());
    if room.events().iter().any(|event| matches!(event, Event::Paint { .. })) {
        let top = SCALE.len() - 1;
        note(0.55, SCALE[top - (painted % (2 * top)).abs_diff(top)]);
    }
    if room.happenings().iter().any(|happening| matches!(happening, Happening::Fade { .. })) {
        note(0.3, -15.0);
    }
    for event in room.events() {
        match event {
            Event::TurretBroken { .. } => cues.play(Sound::Knock),
            Event::Goal { .. } => cues.play(Sound::PickUp),
            Event::Hit { .. } => cues.play(Sound::Splat),
            Event::Finish => cues.play(Sound::Fanfare),
            Event::Paint { .. } | Event::Respawn => {}
        }
    }
    for happening in room.happenings() {
        match happening {
            Happening::Dry { .. } => cues.play(Sound::Bank),
            Happening::Unfold { .. } => cues.play(Sound::PickUp),
            Happening::Stun { .. } => cues.play_at(Sound::Boing, 0.7, 1.4),
            Happening::Switch { on, .. } => {
                cues.play_at(Sound::Tick, 0.8, if *on { 1.2 } else { 0.7 })
            }
            Happening::Fade { .. } => {}
        }
    }
}
