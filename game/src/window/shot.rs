//! Taking a picture, or a contact sheet of several.

use super::Display;
use super::frames::{LastFrame, NextFrame, Output, Report, Task};
use crate::error::Error;
use crate::input::Devices;
use crate::level::Run;
use crate::render::Capture;
use fyrox::window::Window;
use glam::UVec2;
use image::buffer::ConvertBuffer;
use image::{RgbImage, imageops};

/// Pixels between a sheet's pictures.
const GUTTER: u32 = 4;
const MAX_PIXELS: u64 = 200_000_000;

/// The ticks to take pictures after: `last` alone, or with `every`, `first` and each such step up to `last`.
#[derive(Clone, Copy, Debug)]
pub struct Sheet {
    pub first: u64,
    pub last: u64,
    pub every: Option<u64>,
}

pub(crate) struct Shot {
    run: Run,
    ticks: Vec<u64>,
    taken: usize,
    columns: u32,
    sheet: RgbImage,
    report: Report<RgbImage>,
}

impl Shot {
    pub fn new(
        run: Run,
        size: UVec2,
        Sheet { first, last, every }: Sheet,
        report: Report<RgbImage>,
    ) -> Result<Self, Error> {
        if first > last {
            return Err(Error::option("--from", format!("tick {first} is after the last, {last}")));
        }
        let count = every.map_or(1, |every| (last - first) / every + 1);
        if count.saturating_mul(size.as_u64vec2().element_product()) > MAX_PIXELS {
            let cause =
                format!("{count} pictures of {}x{} are too many for one sheet", size.x, size.y);
            return Err(Error::option("--every", cause));
        }
        let ticks = every
            .map_or(vec![last], |every| (0..count).map(|index| first + index * every).collect());
        let columns = (count as f64).sqrt().ceil() as u32;
        let extent =
            UVec2::new(columns, (count as u32).div_ceil(columns)) * (size + GUTTER) - GUTTER;
        Ok(Self { run, ticks, report, taken: 0, columns, sheet: RgbImage::new(extent.x, extent.y) })
    }
}

impl Task for Shot {
    fn advance(
        &mut self,
        last_frame: LastFrame,
        _: &Window,
        display: &mut Display,
    ) -> Option<NextFrame<'_>> {
        if let Some(picture) = last_frame.capture {
            let cell =
                UVec2::new(self.taken as u32 % self.columns, self.taken as u32 / self.columns);
            let corner = cell * (display.size + GUTTER);
            let picture: RgbImage = picture.convert();
            imageops::replace(&mut self.sheet, &picture, corner.x.into(), corner.y.into());
            self.taken += 1;
        }
        let Some(&tick) = self.ticks.get(self.taken) else {
            self.report.set(Some(self.sheet.clone()));
            return None;
        };
        while self.run.tick() < tick {
            self.run.step(&mut Devices::default());
        }
        Some(NextFrame::scripted(
            &mut self.run,
            1.0,
            display.size,
            display.hud,
            Output::Capture(Capture::Whole),
        ))
    }
}
