//! What the frog sounds like.

use super::Music;
use crate::sound::{Cues, Sound};
use driftlight_sim::tongue::{Climb, Event, Happening, Surface};

pub(super) fn listen(climb: &Climb, music: Music, cues: &mut Cues) {
    cues.music = Some(match music {
        Music::Dusk => Sound::TongueMusic,
        Music::Hollow => Sound::HollowMusic,
        Music::Roost => Sound::RoostMusic,
    });
    for happening in climb.happenings() {
        match happening {
            Happening::Crack { .. } => cues.play_at(Sound::Pop, 0.5, 0.7),
            Happening::Crumble { .. } => cues.play_at(Sound::Bail, 0.4, 1.3),
            Happening::Dock { .. } => cues.play(Sound::Knock),
            Happening::Spring { .. } => cues.play_at(Sound::Boing, 1.0, 1.5),
        }
    }
    for event in climb.events() {
        match *event {
            Event::Jump => cues.play(Sound::Hop),
            Event::Land { speed, .. } => cues.play_at(Sound::Splat, speed as f32 / 900.0, 1.5),
            Event::Bounce { .. } => cues.play(Sound::Boing),
            Event::Shoot => cues.play(Sound::Lash),
            Event::Strike(aim) if aim.meets == Surface::Hold => cues.play_at(Sound::Drip, 0.8, 0.7),
            Event::Strike(aim) if aim.meets == Surface::Slick => {
                cues.play_at(Sound::Clank, 0.4, 2.0)
            }
            Event::Firefly { .. } => cues.play(Sound::PickUp),
            Event::Checkpoint { .. } => cues.play(Sound::Bank),
            Event::Hurt { .. } => cues.play(Sound::Splat),
            Event::Finish => cues.play(Sound::Fanfare),
            _ => {}
        }
    }
}
