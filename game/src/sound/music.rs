//! One calm loop for each mode: four chords twice over, with a bass, and a tune on the second time.

use super::Sound;
use super::synth::{Tape, Timbre};

const PAD: Timbre = &[(1.0, 1.0), (1.004, 0.7), (2.0, 0.2)];
const BASS: Timbre = &[(1.0, 1.0), (2.0, 0.35)];
const BARS: usize = 8;
const PEAK: f32 = 0.35;

struct Piece {
    beats_a_minute: f32,
    /// In semitones from A, with the bass note first.
    chords: [[i32; 4]; 4],
    /// For each half beat of a bar, the note of the chord to pluck. `.` is a rest.
    picking: &'static str,
    /// For each beat of the last four bars, a step of the pentatonic scale on C.
    tune: &'static str,
    lead: Timbre,
    has_drums: bool,
}

const SKATE: Piece = Piece {
    beats_a_minute: 84.0,
    chords: [[-16, -9, -5, 0], [-17, -10, -7, -2], [-19, -12, -9, -4], [-21, -10, -5, -2]],
    picking: "1..2.3.2",
    tune: "4.323.1.21.30...",
    lead: &[(1.0, 1.0), (2.0, 0.4), (3.0, 0.1)],
    has_drums: true,
};

const BLOB: Piece = Piece {
    beats_a_minute: 100.0,
    chords: [[-21, -9, -5, -2], [-24, -9, -5, 0], [-16, -9, -4, 0], [-14, -7, -2, 2]],
    picking: "1.32.31.",
    tune: "2.34.42.0.45.3..",
    lead: &[(1.0, 1.0), (4.0, 0.25)],
    has_drums: false,
};

const TONGUE: Piece = Piece {
    beats_a_minute: 72.0,
    chords: [[-24, -12, -9, -5], [-16, -12, -9, -4], [-21, -14, -9, -5], [-14, -10, -7, -2]],
    picking: "1.2.3.2.",
    tune: "4..5432.3.2.1...",
    lead: &[(1.0, 1.0), (3.0, 0.3), (5.0, 0.12)],
    has_drums: false,
};

pub fn render(sound: Sound) -> Vec<f32> {
    let piece = match sound {
        Sound::BlobMusic => BLOB,
        Sound::TongueMusic => TONGUE,
        _ => SKATE,
    };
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
        [0.0, 2.5].iter().for_each(|at| {
            tape.note(start + at * beat, 2.0 * beat, chord[0] - 12, 0.02, 0.55, BASS)
        });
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
    for at in (0..4 * BARS).filter(|_| piece.has_drums) {
        let start = at as f32 * beat;
        tape = if at % 2 == 0 {
            tape.sweep(start, 0.2, [110.0, 45.0], 0.7)
        } else {
            tape.burst(start, 0.14, 1700.0, 1.0, 0.09)
        };
        tape = tape.burst(start + 0.56 * beat, 0.05, 5200.0, 1.5, 0.035);
    }
    tape.with_peak(PEAK)
}
