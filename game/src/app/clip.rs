//! Saving part of a replay as a looping GIF. The window draws each frame, and another thread encodes it.

use super::App;
use super::replays::viewer;
use crate::error::Error;
use crate::input::Devices;
use crate::platform::{Job, write_whole};
use crate::saves::file;
use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageResult, RgbaImage, imageops};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};

/// A GIF counts in hundredths of a second, and 20 frames a second divides both that and the ticks.
const FRAME_TICKS: u32 = 3;
const FRAME_MILLISECONDS: u32 = 50;
const MOST_FRAMES: u32 = 400;
/// Of its longer side, in pixels.
const LARGEST: u32 = 640;
/// From 1 to 30: how few pixels the encoder looks at to choose a frame's colours.
const HASTE: i32 = 12;

pub(super) struct Clip {
    /// Each picture, and then `None`. If it is dropped before that, nothing is saved.
    pictures: Sender<Option<RgbaImage>>,
    encoder: Job<ImageResult<()>>,
    path: PathBuf,
    /// That of its first frame. The window may change its size meanwhile.
    size: Option<[u32; 2]>,
    frames: u32,
    frames_left: u32,
}

impl Clip {
    pub fn is_filming(&self) -> bool {
        self.frames_left > 0
    }
}

/// How many frames a stretch of so many ticks gives.
fn frames_of(ticks: f64) -> u32 {
    ((ticks / f64::from(FRAME_TICKS)) as u32).clamp(1, MOST_FRAMES)
}

/// For the menu.
pub(super) fn describe(ticks: f64) -> String {
    let seconds = f64::from(frames_of(ticks) * FRAME_MILLISECONDS) / 1e3;
    if frames_of(ticks) == MOST_FRAMES {
        format!("The first {seconds} s")
    } else {
        format!("{seconds:.1} s")
    }
}

impl App {
    /// Whether the window is to hand each picture to [`Self::film`].
    pub fn is_filming(&self) -> bool {
        self.clip.as_ref().is_some_and(Clip::is_filming)
    }

    /// Takes the picture last drawn, and moves the replay on to the next.
    pub fn film(&mut self, picture: RgbaImage) {
        // Shadows that came in half way would flicker with each loop.
        let is_lit = self.run.mode().busy_with().is_none();
        let Some(clip) = self.clip.as_mut().filter(|clip| is_lit && clip.is_filming()) else {
            return;
        };
        let [width, height] = *clip.size.get_or_insert_with(|| {
            let sides = [picture.width(), picture.height()];
            sides.map(|side| (side * LARGEST / sides[0].max(sides[1]).max(LARGEST)).max(1))
        });
        let picture = imageops::thumbnail(&picture, width, height);
        // An encoder that has stopped has an error to report.
        clip.frames_left =
            if clip.pictures.send(Some(picture)).is_ok() { clip.frames_left - 1 } else { 0 };
        if clip.frames_left == 0 {
            _ = clip.pictures.send(None);
        }
        (0..FRAME_TICKS).for_each(|_| self.run.step(&mut Devices::default()));
    }

    pub(super) fn start_clip(&mut self) {
        let Some(viewer) = viewer(&mut self.run) else { return };
        let Some(folder) = self.saves.data_path("clips") else {
            return self.notices.answer("There is no user folder to save it in.".to_owned());
        };
        let path =
            file::unused(|number| folder.join(format!("{}-{number}.gif", viewer.level_name())));
        let ((pictures, received), target, frames) =
            (channel(), path.clone(), frames_of(viewer.trimmed_ticks()));
        viewer.rewind();
        let encoder = Job::start(move || encode(&target, &received));
        (self.clip, self.menu) =
            (Some(Clip { pictures, encoder, path, size: None, frames, frames_left: frames }), None);
    }

    pub(super) fn clip_progress(&self) -> Option<String> {
        let clip = self.clip.as_ref()?;
        Some(format!(
            "Saving the clip: {}%. The menu cancels it.",
            100 * (clip.frames - clip.frames_left) / clip.frames
        ))
    }

    pub(super) fn follow_clip(&mut self) {
        if self.menu.is_some() && self.is_filming() {
            self.clip = None;
            self.notices.answer("The clip was not saved.".to_owned());
        }
        if let Some(Clip { encoder, path, .. }) =
            self.clip.take_if(|clip| !clip.is_filming() && clip.encoder.is_done())
        {
            let failed = |cause: String| {
                Error::file(&path, format!("it could not be saved: {cause}")).to_string()
            };
            self.notices.answer(match encoder.finish() {
                Some(Ok(())) => crate::platform::saved_as(&path),
                Some(Err(cause)) => failed(cause.to_string()),
                None => failed("the encoder stopped".to_owned()),
            });
        }
    }
}

fn encode(path: &Path, pictures: &Receiver<Option<RgbaImage>>) -> ImageResult<()> {
    let mut bytes = Vec::new();
    let mut encoder = GifEncoder::new_with_speed(&mut bytes, HASTE);
    encoder.set_repeat(Repeat::Infinite)?;
    loop {
        let mut frame = match pictures.recv() {
            Ok(Some(picture)) => picture,
            Ok(None) => break,
            Err(_) => return Ok(()),
        };
        frame.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        encoder.encode_frame(Frame::from_parts(
            frame,
            0,
            0,
            Delay::from_numer_denom_ms(FRAME_MILLISECONDS, 1),
        ))?;
    }
    drop(encoder);
    Ok(write_whole(path, &bytes)?)
}
