//! The recipe for each sound effect.

use super::Sound;
use super::music;
use super::synth::{Tape, Timbre};

const BELL: Timbre = &[(1.0, 1.0), (2.0, 0.3), (4.2, 0.12)];
const STEADY: (u32, f32) = (0, 0.0);
/// Several may play at once, over the music.
const PEAK: f32 = 0.5;

pub fn render(sound: Sound) -> Vec<f32> {
    let (once, looped) = (Tape::new, || Tape::new(2.0));
    let tape = match sound {
        Sound::LoopStone => looped()
            .hiss(130.0, 1.2, 1.0, (14, 0.15))
            .hiss(520.0, 0.9, 0.45, (22, 0.2))
            .hiss(1900.0, 0.9, 0.08, STEADY),
        Sound::LoopRamp => looped()
            .hiss(95.0, 4.0, 1.0, (10, 0.2))
            .hiss(240.0, 5.0, 0.7, (18, 0.25))
            .hiss(700.0, 1.5, 0.15, STEADY),
        Sound::LoopSteel => looped()
            .hiss(210.0, 30.0, 1.0, (6, 0.3))
            .hiss(587.0, 40.0, 0.6, (10, 0.4))
            .hiss(1410.0, 25.0, 0.25, STEADY)
            .hiss(400.0, 1.0, 0.25, STEADY),
        // Both trucks click over each joint.
        Sound::LoopTile => (0..18).fold(looped().hiss(260.0, 1.2, 0.2, STEADY), |tape, joint| {
            let time = joint as f32 / 9.0;
            tape.burst(time, 0.03, 1250.0, 4.0, 1.0).burst(time + 0.035, 0.03, 930.0, 4.0, 0.7)
        }),
        Sound::LoopGrass => looped()
            .hiss(3300.0, 0.8, 0.5, (27, 0.6))
            .hiss(1500.0, 0.9, 0.3, (38, 0.6))
            .hiss(80.0, 1.5, 0.6, (8, 0.4)),
        Sound::LoopWater => looped()
            .hiss(1300.0, 1.0, 0.8, (7, 0.35))
            .hiss(620.0, 9.0, 0.6, (23, 0.9))
            .hiss(940.0, 12.0, 0.45, (31, 0.9))
            .hiss(4200.0, 1.0, 0.25, (11, 0.4)),
        Sound::LoopRail => looped()
            .hiss(1180.0, 45.0, 0.7, (9, 0.3))
            .hiss(2730.0, 50.0, 0.45, (13, 0.4))
            .hiss(3600.0, 1.2, 0.3, (50, 0.3))
            .hiss(300.0, 2.0, 0.3, STEADY),
        Sound::LoopLedge => looped()
            .hiss(800.0, 1.2, 0.8, (61, 0.5))
            .hiss(2400.0, 1.5, 0.5, (83, 0.5))
            .hiss(170.0, 2.0, 0.5, STEADY),
        Sound::LoopSlide => {
            looped().hiss(950.0, 14.0, 0.8, (70, 0.5)).hiss(420.0, 1.5, 0.6, STEADY)
        }
        Sound::LoopWind => {
            Tape::new(5.0).hiss(330.0, 1.6, 1.0, (2, 0.35)).hiss(760.0, 4.0, 0.4, (3, 0.6))
        }
        Sound::Pop => once(0.16)
            .burst(0.0, 0.05, 2300.0, 1.5, 0.7)
            .burst(0.0, 0.12, 640.0, 7.0, 0.7)
            .sweep(0.0, 0.1, [260.0, 120.0], 1.0),
        Sound::Catch => {
            once(0.1).burst(0.0, 0.05, 1100.0, 1.5, 0.6).sweep(0.0, 0.07, [320.0, 200.0], 0.7)
        }
        Sound::Land => once(0.3)
            .sweep(0.0, 0.2, [130.0, 55.0], 1.6)
            .burst(0.0, 0.08, 900.0, 2.0, 0.6)
            .burst(0.03, 0.12, 480.0, 5.0, 0.6),
        Sound::Clank => once(0.4)
            .burst(0.0, 0.04, 2600.0, 1.0, 0.5)
            .sweep(0.0, 0.35, [1180.0; 2], 0.6)
            .sweep(0.0, 0.2, [2730.0; 2], 0.4)
            .sweep(0.0, 0.1, [180.0, 110.0], 0.9),
        Sound::Bail => once(0.8)
            .sweep(0.0, 0.25, [110.0, 45.0], 1.8)
            .burst(0.0, 0.4, 600.0, 1.0, 0.5)
            .burst(0.16, 0.1, 760.0, 8.0, 0.5)
            .burst(0.3, 0.1, 980.0, 8.0, 0.35)
            .sweep(0.1, 0.6, [620.0, 190.0], 0.35),
        Sound::Knock => once(0.25)
            .burst(0.0, 0.18, 330.0, 9.0, 1.0)
            .burst(0.0, 0.04, 1500.0, 1.0, 0.4)
            .burst(0.1, 0.1, 450.0, 9.0, 0.4),
        Sound::PickUp => chime(&[10, 15, 22], 0.06, 0.5),
        Sound::Note => chime(&[3], 0.0, 0.4),
        Sound::Bank => chime(&[3, 10], 0.08, 0.45),
        Sound::Fanfare => chime(&[-2, 3, 7, 10, 15, 19], 0.11, 1.5),
        Sound::Tick => once(0.06).sweep(0.0, 0.05, [900.0, 700.0], 1.0),
        Sound::Drip => once(0.16).sweep(0.0, 0.14, [380.0, 620.0], 1.0),
        Sound::Splat => {
            once(0.3).burst(0.0, 0.22, 500.0, 1.2, 0.5).sweep(0.0, 0.25, [300.0, 70.0], 1.0)
        }
        Sound::Hop => once(0.16).sweep(0.0, 0.14, [240.0, 560.0], 1.0),
        Sound::Lash => {
            once(0.2).burst(0.0, 0.15, 2200.0, 2.0, 0.25).sweep(0.0, 0.17, [500.0, 1500.0], 0.8)
        }
        Sound::Boing => {
            once(0.36).sweep(0.0, 0.32, [130.0, 380.0], 1.0).sweep(0.0, 0.25, [270.0, 790.0], 0.35)
        }
        Sound::SkateMusic => return music::render(&music::SKATE),
        Sound::CourtyardMusic => return music::render(&music::COURTYARD),
        Sound::RooftopsMusic => return music::render(&music::ROOFTOPS),
        Sound::MachineMusic => return music::render(&music::MACHINE),
        Sound::BlobMusic => return music::render(&music::BLOB),
        Sound::HollowMusic => return music::render(&music::HOLLOW),
        Sound::RoostMusic => return music::render(&music::ROOST),
        Sound::TongueMusic => return music::render(&music::TONGUE),
    };
    tape.with_peak(PEAK)
}

fn chime(notes: &[i32], apart: f32, ring: f32) -> Tape {
    let mut tape = Tape::new(apart * notes.len() as f32 + ring);
    for (index, note) in notes.iter().enumerate() {
        tape.note(apart * index as f32, ring, *note, 0.003, 1.0, BELL);
    }
    tape
}
