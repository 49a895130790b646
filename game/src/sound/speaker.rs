//! Plays cues on the sound device, if there is one.

use super::{Cues, Sound, synth};
use fyrox::core::pool::Handle;
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use fyrox_sound::context::SoundContext;
use fyrox_sound::engine::SoundEngine;
use fyrox_sound::source::{SoundSource, SoundSourceBuilder, Status};
use std::sync::mpsc::{Receiver, channel};
use strum::VariantArray;

/// How fast a loop and the music follow their cues, per second.
const LOOP_RATE: f32 = 25.0;
const MUSIC_RATE: f32 = 2.5;
/// Leaves room for several sounds at once.
const HEADROOM: f32 = 0.7;

pub(crate) struct Speaker {
    _engine: SoundEngine,
    context: SoundContext,
    /// Sounds are made on another thread, so that the game does not wait for them.
    arriving: Receiver<(Sound, Vec<f32>)>,
    buffers: Vec<(Sound, SoundBufferResource)>,
    loops: Vec<(Sound, Handle<SoundSource>)>,
}

impl Speaker {
    pub fn open() -> Option<Self> {
        let (engine, context, (made, arriving)) =
            (SoundEngine::new().ok()?, SoundContext::new(), channel());
        engine.state().add_context(context.clone());
        std::thread::spawn(move || {
            // Music takes nearly all of the time, so the effects do not wait behind it.
            let mut sounds = Sound::VARIANTS.to_vec();
            sounds.sort_by_key(|sound| sound.is_music());
            sounds.into_iter().try_for_each(|sound| made.send((sound, sound.samples())))
        });
        Some(Self { _engine: engine, context, arriving, buffers: Vec::new(), loops: Vec::new() })
    }

    /// The volumes are from 0 to 1. `seconds` have passed since the last call.
    pub fn play(&mut self, cues: &Cues, effects: f32, music: f32, seconds: f32) {
        while let Ok((sound, samples)) = self.arriving.try_recv() {
            self.keep(sound, samples);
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
