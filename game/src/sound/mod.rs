//! Every sound is synthesised when the game starts. Modes ask for them through `Cues`.

mod effects;
mod mixer;
mod music;
mod placed;
mod speaker;
mod synth;
mod system;

pub use mixer::Mixer;
pub(crate) use placed::{PlacedSound, SoundNodes};
pub(crate) use speaker::Speaker;
pub(crate) use system::keep_engine_off_the_device;

use crate::error::Error;
use std::path::Path;
use strum::VariantArray;
use strum_macros::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Sound {
    LoopStone,
    LoopRamp,
    LoopSteel,
    LoopTile,
    LoopGrass,
    LoopWater,
    LoopRail,
    LoopLedge,
    LoopSlide,
    LoopWind,
    SkateMusic,
    CourtyardMusic,
    RooftopsMusic,
    MachineMusic,
    BlobMusic,
    TongueMusic,
    HollowMusic,
    RoostMusic,
    Pop,
    Catch,
    Land,
    Clank,
    Bail,
    Knock,
    PickUp,
    Bank,
    Fanfare,
    Tick,
    Drip,
    Splat,
    Hop,
    Lash,
    Boing,
    /// The C of every piece's scale.
    Note,
}

/// A sound, its gain and its pitch, where 1 is as it was made.
pub(crate) type Cue = (Sound, f32, f32);

/// What is to be heard now. A loop that is not named is silent.
#[derive(Clone, Debug, Default)]
pub struct Cues {
    pub(crate) once: Vec<Cue>,
    pub(crate) loops: Vec<Cue>,
    pub(crate) music: Option<Sound>,
    /// The scene's own sounds that are playing.
    pub(crate) placed: Vec<PlacedSound>,
}

impl Cues {
    /// As `driftlight sounds` names their files.
    pub fn loop_names(&self) -> impl Iterator<Item = &'static str> {
        self.loops.iter().map(|(sound, ..)| sound.into())
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.play_at(sound, 1.0, 1.0);
    }

    pub(crate) fn play_at(&mut self, sound: Sound, gain: f32, pitch: f32) {
        self.once.push((sound, gain.min(1.0), pitch));
    }
}

impl Sound {
    fn is_music(self) -> bool {
        <&str>::from(self).ends_with("-music")
    }

    fn repeats(self) -> bool {
        self.is_music() || <&str>::from(self).starts_with("loop-")
    }

    fn samples(self) -> Vec<f32> {
        effects::render(self)
    }
}

/// Saves each sound as a WAV file. Those named `loop-` or `-music` repeat.
pub fn save_all(folder: &Path) -> Result<(), Error> {
    std::fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: synth::RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    Sound::VARIANTS.iter().try_for_each(|sound| {
        let path = folder.join(format!("{}.wav", <&str>::from(sound)));
        let save = || {
            let mut file = hound::WavWriter::create(&path, format)?;
            sound
                .samples()
                .into_iter()
                .try_for_each(|sample| file.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            file.finalize()
        };
        save().map_err(|cause| Error::file(&path, cause))
    })
}
