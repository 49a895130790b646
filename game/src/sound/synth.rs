//! The few ways of making a noise. Times are in seconds, and pitches in hertz.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::f32::consts::{PI, TAU};

pub const RATE: f32 = 44_100.0;
/// Every voice fades in and out over at least this long, so that none clicks.
const EDGE: f32 = 0.002;

/// What is added past its end comes round to its start, so any track can loop.
pub struct Tape(Vec<f32>);

/// A note's overtones, each a multiple of its pitch and a gain. The higher die sooner.
pub type Timbre = &'static [(f32, f32)];

impl Tape {
    pub fn new(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE) as usize])
    }

    /// A sine whose pitch slides, and that dies away over `length`.
    pub fn sweep(mut self, start: f32, length: f32, [from, to]: [f32; 2], gain: f32) -> Self {
        let mut phase = 0.0;
        self.voice(start, length, |time| {
            phase += TAU * from * (to / from).powf(time / length) / RATE;
            gain * phase.sin() * (-4.0 * time / length).exp()
        });
        self
    }

    /// Noise about a pitch, that dies away over `length`. A higher `ring` is more of a note.
    pub fn burst(mut self, start: f32, length: f32, pitch: f32, ring: f32, gain: f32) -> Self {
        let mut noise = band(pitch, ring, (length * RATE) as usize + 1).into_iter();
        self.voice(start, length, |time| {
            gain * noise.next().unwrap_or(0.0) * (-5.0 * time / length).exp()
        });
        self
    }

    /// Steady noise about a pitch. It swells by the share `swell`, `swells` times a loop.
    pub fn hiss(mut self, pitch: f32, ring: f32, gain: f32, (swells, swell): (u32, f32)) -> Self {
        let count = self.0.len();
        for (index, (sample, noise)) in self.0.iter_mut().zip(band(pitch, ring, count)).enumerate()
        {
            *sample += gain
                * noise
                * (1.0 + swell * (TAU * swells as f32 * index as f32 / count as f32).sin());
        }
        self
    }

    /// A struck note, or with a long `attack` a soft one. `note` is in semitones from the A at 440 Hz.
    pub fn note(
        &mut self,
        start: f32,
        length: f32,
        note: i32,
        attack: f32,
        gain: f32,
        timbre: Timbre,
    ) {
        let pitch = 440.0 * (note as f32 / 12.0).exp2();
        self.voice(start, length, |time| {
            let overtone = |(multiple, gain): &(f32, f32)| {
                gain * (TAU * (pitch * multiple * time).fract()).sin()
                    * (-2.5 * multiple.sqrt() * time / length).exp()
            };
            gain * (time / attack).min(1.0)
                * (4.0 * (1.0 - time / length)).min(1.0)
                * timbre.iter().map(overtone).sum::<f32>()
        });
    }

    /// Adds itself again, later and quieter.
    pub fn echo(mut self, delay: f32, gain: f32) -> Self {
        let mut late = self.0.clone();
        late.rotate_right((delay * RATE) as usize);
        self.0.iter_mut().zip(late).for_each(|(sample, late)| *sample += gain * late);
        self
    }

    pub fn with_peak(mut self, peak: f32) -> Vec<f32> {
        let scale = peak / self.0.iter().fold(f32::EPSILON, |most, sample| sample.abs().max(most));
        self.0.iter_mut().for_each(|sample| *sample *= scale);
        self.0
    }

    fn voice(&mut self, start: f32, length: f32, mut at: impl FnMut(f32) -> f32) {
        let (first, count) = ((start * RATE) as usize, self.0.len());
        for index in 0..(length * RATE) as usize {
            let time = index as f32 / RATE;
            self.0[(first + index) % count] += at(time) * (time.min(length - time) / EDGE).min(1.0);
        }
    }
}

/// White noise through a band-pass filter (Chamberlin's state variable one), at about unit loudness.
fn band(pitch: f32, ring: f32, count: usize) -> Vec<f32> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(pitch as u64);
    let white: Vec<f32> = (0..count).map(|_| random.random_range(-1.0..1.0)).collect();
    let (tune, mut low, mut band) = (2.0 * (PI * pitch / RATE).sin(), 0.0, 0.0);
    let filter = |white: &f32| {
        low += tune * band;
        band += tune * (white - low - band / ring);
        band * (6.0 / (tune * ring)).sqrt()
    };
    // Going round twice leaves the filter, at the start, as it is at the end.
    white.iter().cycle().map(filter).take(2 * count).collect::<Vec<_>>().split_off(count)
}
