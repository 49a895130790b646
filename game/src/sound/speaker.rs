//! The sound device.

use super::{Mixer, synth, system};
use tinyaudio::{OutputDevice, OutputDeviceParameters};

/// In frames. The device holds two blocks: 23 ms, or 186 in a browser, which fills them between frames.
const BLOCK: usize = if crate::platform::IS_BROWSER { 4096 } else { 512 };

pub(crate) struct Speaker {
    pub mixer: Mixer,
    _device: OutputDevice,
}

impl Speaker {
    /// `None` where there is no device.
    pub fn open() -> Option<Self> {
        system::keep_quiet();
        let mixer = Mixer::default();
        let parameters = OutputDeviceParameters {
            sample_rate: synth::RATE as usize,
            channels_count: 2,
            channel_sample_count: BLOCK,
        };
        let device = tinyaudio::run_output_device(parameters, mixer.output()).ok()?;
        Some(Self { mixer, _device: device })
    }
}
