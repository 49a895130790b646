//! What a room sounds like.

use crate::sound::{Cues, Sound};
use driftlight_sim::blob::{Event, Room};

/// Semitones. Painting climbs this scale and starts again.
const SCALE: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];

pub(super) fn listen(room: &Room, cues: &mut Cues) {
    cues.music = Some(Sound::BlobMusic);
    let painted = room.attempt().painted.iter().filter(|painted| **painted).count();
    for event in room.events() {
        match event {
            Event::Paint { .. } => {
                cues.play_at(Sound::Drip, 0.6, (SCALE[painted % SCALE.len()] / 12.0).exp2())
            }
            Event::TurretBroken { .. } => cues.play(Sound::Knock),
            Event::Goal { .. } => cues.play(Sound::PickUp),
            Event::Hit { .. } => cues.play(Sound::Splat),
            Event::Finish => cues.play(Sound::Fanfare),
            Event::Respawn => {}
        }
    }
}
