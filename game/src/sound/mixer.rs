//! Turns cues into samples.

use super::{Cues, PlacedSound, Sound, synth};
use crate::platform::IS_BROWSER;
use fyrox::core::pool::Handle;
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use fyrox_sound::context::SoundContext;
use fyrox_sound::engine::SoundEngine;
use fyrox_sound::source::{SoundSource, SoundSourceBuilder, Status};
use std::collections::{BTreeMap, btree_map::Entry};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use strum::VariantArray;

/// How fast a loop and the music follow their cues, per second.
const LOOP_RATE: f32 = 25.0;
const MUSIC_RATE: f32 = 2.5;
/// Leaves room for several sounds at once.
const HEADROOM: f32 = 0.7;

pub struct Mixer {
    engine: SoundEngine,
    context: SoundContext,
    /// Sounds are made on another thread, so that the game does not wait for them. A browser has
    /// none, and makes each piece of music when it is first wanted.
    arriving: Receiver<(Sound, Vec<f32>)>,
    buffers: Vec<(Sound, SoundBufferResource)>,
    loops: Vec<(Sound, Handle<SoundSource>)>,
    /// By which playing of a scene's sound each is.
    placed: BTreeMap<u64, Handle<SoundSource>>,
}

impl Default for Mixer {
    fn default() -> Self {
        let (engine, context, (made, arriving)) =
            (SoundEngine::without_device(), SoundContext::new(), channel());
        engine.state().add_context(context.clone());
        // Music takes nearly all of the time, so the effects do not wait behind it.
        let (music, effects): (Vec<Sound>, _) =
            Sound::VARIANTS.iter().partition(|sound| sound.is_music());
        let make = move |sounds: Vec<Sound>| {
            sounds.into_iter().try_for_each(|sound| made.send((sound, sound.samples())))
        };
        if IS_BROWSER {
            _ = make(effects);
        } else {
            std::thread::spawn(move || make([effects, music].concat()));
        }
        let (buffers, loops, placed) = Default::default();
        Self { engine, context, arriving, buffers, loops, placed }
    }
}

impl Mixer {
    /// What a device, or a test, calls for the next frames of left and right at 44.1 kHz.
    pub fn output(&self) -> impl FnMut(&mut [f32]) + Send + use<> {
        let (engine, mut frames) = (self.engine.clone(), Vec::new());
        move |samples| {
            frames.resize(samples.len() / 2, (0.0, 0.0));
            engine.state().render(&mut frames);
            for (pair, (left, right)) in samples.as_chunks_mut().0.iter_mut().zip(&frames) {
                *pair = [*left, *right];
            }
        }
    }

    /// The volumes are from 0 to 1. `seconds` have passed since the last call.
    pub fn play(&mut self, cues: &Cues, effects: f32, music: f32, seconds: f32) {
        while let Ok((sound, samples)) = self.arriving.try_recv() {
            self.keep(sound, samples);
        }
        let is_unmade =
            |music: &Sound| IS_BROWSER && self.loops.iter().all(|(kept, _)| kept != music);
        if let Some(music) = cues.music.filter(is_unmade) {
            self.keep(music, music.samples());
        }
        for (sound, gain, pitch) in &cues.once {
            if let Some((_, buffer)) = self.buffers.iter().find(|(kept, _)| kept == sound) {
                self.start(
                    source(buffer)
                        .with_play_once(true)
                        .with_gain(HEADROOM * effects * gain)
                        .with_pitch(f64::from(*pitch)),
                );
            }
        }
        self.follow_scene(&cues.placed, effects);
        let mut state = self.context.state();
        for (sound, handle) in &self.loops {
            let cue = cues.loops.iter().find(|(cued, ..)| cued == sound);
            let (gain, rate) = if sound.is_music() {
                (music * f32::from(cues.music == Some(*sound)), MUSIC_RATE)
            } else {
                (effects * cue.map_or(0.0, |cue| cue.1), LOOP_RATE)
            };
            let source = state.source_mut(*handle);
            let gain =
                source.gain() + (HEADROOM * gain - source.gain()) * (1.0 - (-rate * seconds).exp());
            source.set_gain(gain);
            _ = if gain < 1e-3 { source.pause() } else { source.play() };
            if let Some((.., pitch)) = cue {
                source.set_pitch(f64::from(*pitch));
            }
        }
    }

    fn follow_scene(&mut self, sounds: &[PlacedSound], volume: f32) {
        let mut state = self.context.state();
        self.placed.retain(|playing, source| {
            let goes_on = sounds.iter().any(|sound| sound.playing == *playing);
            if !goes_on {
                state.remove_source(*source);
            }
            goes_on
        });
        for sound in sounds {
            let begun = || {
                source(&sound.buffer)
                    .with_playback_time(Duration::from_secs_f64(sound.seconds.max(0.0)))
                    .build()
            };
            let source = match self.placed.entry(sound.playing) {
                Entry::Occupied(known) => *known.get(),
                Entry::Vacant(new) => match begun() {
                    Ok(source) => *new.insert(state.add_source(source)),
                    Err(_) => continue,
                },
            };
            let source = state.source_mut(source);
            source.set_spatial_blend(sound.spatial_blend);
            source
                .set_gain(HEADROOM * volume * sound.gain)
                .set_pitch(sound.pitch)
                .set_panning(sound.panning)
                .set_looping(sound.is_looping)
                .set_position(sound.position)
                .set_radius(sound.radius)
                .set_rolloff_factor(sound.rolloff)
                .set_max_distance(sound.max_distance);
        }
    }

    fn keep(&mut self, sound: Sound, samples: Vec<f32>) {
        let Ok(buffer) = SoundBufferResource::new_generic(DataSource::Raw {
            sample_rate: synth::RATE as usize,
            channel_count: 1,
            samples,
        }) else {
            return;
        };
        if sound.repeats() {
            self.loops.extend(
                self.start(source(&buffer).with_looping(true).with_gain(0.0))
                    .map(|handle| (sound, handle)),
            );
        }
        self.buffers.push((sound, buffer));
    }

    fn start(&self, source: SoundSourceBuilder) -> Option<Handle<SoundSource>> {
        Some(self.context.state().add_source(source.build().ok()?))
    }
}

fn source(buffer: &SoundBufferResource) -> SoundSourceBuilder {
    SoundSourceBuilder::new()
        .with_buffer(buffer.clone())
        .with_spatial_blend_factor(0.0)
        .with_status(Status::Playing)
}
