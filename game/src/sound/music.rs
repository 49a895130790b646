//! One loop for each park, for Blob and for each of Tongue's places: four chords twice over, with a bass, and a tune on the second time.

use super::synth::{Tape, Timbre};

const PAD: Timbre = &[(1.0, 1.0), (1.004, 0.7), (2.0, 0.2)];
const BASS: Timbre = &[(1.0, 1.0), (2.0, 0.35)];
const BARS: usize = 8;
const PEAK: f32 = 0.35;

pub struct Piece {
    beats_a_minute: f32,
    /// In semitones from A, with the bass note first.
    chords: [[i32; 4]; 4],
    /// For each half beat of a bar, the note of the chord to pluck. `.` is a rest.
    picking: &'static str,
    /// For each beat of the last four bars, a step of the pentatonic scale on C.
    tune: &'static str,
    lead: Timbre,
    /// The beats of a bar on which the bass plays.
    bass: &'static [f32],
    /// For each quarter beat of a bar: `k` is a kick, `s` a snare, `h` a hat and `a` an anvil.
    drums: &'static str,
    /// The share of a quarter beat by which each offbeat is late.
    swing: f32,
}

pub const SKATE: Piece = Piece {
    beats_a_minute: 84.0,
    chords: [[-16, -9, -5, 0], [-17, -10, -7, -2], [-19, -12, -9, -4], [-21, -10, -5, -2]],
    picking: "1..2.3.2",
    tune: "4.323.1.21.30...",
    lead: &[(1.0, 1.0), (2.0, 0.4), (3.0, 0.1)],
    bass: &[0.0, 2.5],
    drums: "k.h.s.h.k.h.s.h.",
    swing: 0.24,
};

/// A marimba, in C major.
pub const COURTYARD: Piece = Piece {
    beats_a_minute: 96.0,
    chords: [[-21, -9, -5, -2], [-16, -9, -4, 0], [-24, -9, -5, 0], [-14, -10, -7, -2]],
    picking: "1.23.213",
    tune: "2.345.43.42312..",
    lead: &[(1.0, 1.0), (3.9, 0.3), (9.2, 0.06)],
    bass: &[0.0, 1.5, 3.0],
    drums: "k.h...s.k.h.s.h.",
    swing: 0.1,
};

/// An electric piano over a swung break, in D Dorian.
pub const ROOFTOPS: Piece = Piece {
    beats_a_minute: 108.0,
    chords: [[-19, -16, -9, -5], [-14, -16, -10, -5], [-21, -17, -10, -7], [-24, -14, -9, -5]],
    picking: ".3.12.3.",
    tune: "1.43.1.0.12.431.",
    lead: &[(1.0, 1.0), (2.0, 0.55), (4.01, 0.2), (7.0, 0.05)],
    bass: &[0.0, 0.75, 2.0, 2.5, 3.5],
    drums: "k.hks.h.h.k.s.hs",
    swing: 0.45,
};

/// A clockwork figure over hammers, in A minor.
pub const MACHINE: Piece = Piece {
    beats_a_minute: 126.0,
    chords: [[-24, -12, -9, -5], [-16, -12, -9, -4], [-21, -14, -9, -5], [-14, -14, -10, -7]],
    picking: "12321323",
    tune: "4..45.4.2.35.43.",
    lead: &[(1.0, 1.0), (2.0, 0.5), (3.0, 0.4), (5.0, 0.2)],
    bass: &[0.0, 0.5, 1.5, 2.0, 2.5, 3.5],
    drums: "k.h.k.a.k.h.ksah",
    swing: 0.0,
};

pub const BLOB: Piece = Piece {
    beats_a_minute: 100.0,
    chords: [[-21, -9, -5, -2], [-24, -9, -5, 0], [-16, -9, -4, 0], [-14, -7, -2, 2]],
    picking: "1.32.31.",
    tune: "2.34.42.0.45.3..",
    lead: &[(1.0, 1.0), (4.0, 0.25)],
    bass: &[0.0, 2.5],
    drums: "",
    swing: 0.0,
};

pub const TONGUE: Piece = Piece {
    beats_a_minute: 72.0,
    chords: [[-24, -12, -9, -5], [-16, -12, -9, -4], [-21, -14, -9, -5], [-14, -10, -7, -2]],
    picking: "1.2.3.2.",
    tune: "4..5432.3.2.1...",
    lead: &[(1.0, 1.0), (3.0, 0.3), (5.0, 0.12)],
    bass: &[0.0, 2.5],
    drums: "",
    swing: 0.0,
};

/// Drips on glass over a slow pulse, in D Dorian.
pub const HOLLOW: Piece = Piece {
    beats_a_minute: 88.0,
    chords: [[-19, -16, -12, -9], [-19, -14, -10, -7], [-24, -17, -12, -9], [-21, -17, -14, -9]],
    picking: "3..1.2..",
    tune: "1..21.4.3..21.0.",
    lead: &[(1.0, 1.0), (2.76, 0.3), (5.4, 0.1)],
    bass: &[0.0, 1.5],
    drums: "k.....k...h.....",
    swing: 0.3,
};

/// A quick flute, in C major.
pub const ROOST: Piece = Piece {
    beats_a_minute: 132.0,
    chords: [[-16, -12, -9, -4], [-14, -10, -7, -2], [-17, -14, -10, -5], [-21, -14, -9, -5]],
    picking: "1231.323",
    tune: "3.45.43.2.3455..",
    lead: &[(1.0, 1.0), (2.0, 0.18), (3.0, 0.08)],
    bass: &[0.0, 1.5, 2.0, 3.5],
    drums: "k.h.s.hkk.h.s.h.",
    swing: 0.05,
};

pub fn render(piece: &Piece) -> Vec<f32> {
    let beat = 60.0 / piece.beats_a_minute;
    let mut tape = Tape::new(4.0 * beat * BARS as f32);
    let steps = |pattern: &'static str| {
        pattern
            .chars()
            .enumerate()
            .filter_map(|(at, mark)| Some((at as f32, mark.to_digit(10)? as usize)))
    };
    for (bar, chord) in piece.chords.iter().cycle().take(BARS).enumerate() {
        let start = 4.0 * beat * bar as f32;
        chord[1..].iter().for_each(|note| tape.note(start, 5.0 * beat, *note, beat, 0.22, PAD));
        let held = 4.0 * beat / piece.bass.len() as f32;
        piece
            .bass
            .iter()
            .for_each(|at| tape.note(start + at * beat, held, chord[0] - 12, 0.02, 0.55, BASS));
        steps(piece.picking).for_each(|(at, note)| {
            tape.note(start + at * beat / 2.0, 1.5 * beat, chord[note] + 12, 0.005, 0.2, piece.lead)
        });
    }
    for (at, step) in steps(piece.tune) {
        tape.note(
            (16.0 + at) * beat,
            2.5 * beat,
            [3, 5, 7, 10, 12, 15][step],
            0.02,
            0.34,
            piece.lead,
        );
    }
    tape = tape.echo(0.75 * beat, 0.28);
    for (at, drum) in piece.drums.chars().cycle().take(16 * BARS).enumerate() {
        let start = (at as f32 + if at % 4 == 0 { 0.0 } else { piece.swing }) * beat / 4.0;
        tape = match drum {
            'k' => tape.sweep(start, 0.2, [110.0, 45.0], 0.7),
            's' => tape.burst(start, 0.14, 1700.0, 1.0, 0.09),
            'h' => tape.burst(start, 0.05, 5200.0, 1.5, 0.035),
            'a' => tape.burst(start, 0.22, 2640.0, 30.0, 0.07),
            _ => tape,
        };
    }
    tape.with_peak(PEAK)
}
