//! A survey as a map from above. +Z is up and +X is left.

use super::Park;
use crate::error::Error;
use crate::render::rgb;
use crate::scene::Library;
use crate::ui::Lettering;
use driftlight_sim::skate::survey::{Line, Outcome, Survey};
use driftlight_sim::terrain::Terrain;
use fyrox::core::color::Color;
use glam::{DVec2, DVec3, Vec2, Vec3Swizzles};
use image::RgbaImage;
use rayon::prelude::*;
use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

/// In pixels: the longer side of the ground, the least width, the margin round it and the key under it.
const LONGER_SIDE: f64 = 900.0;
const NARROWEST: f64 = 860.0;
const MARGIN: f64 = 44.0;
const KEY: f64 = 44.0;
/// A step of more metres than this is outlined.
const STEP: f64 = 0.15;
const VOID: Color = rgb(0x14102e);
const LOW_GROUND: Color = rgb(0x463e72);
const HIGH_GROUND: Color = rgb(0xa79fcc);
const LABEL: Color = rgb(0xe8e2ff);

pub struct SurveyMap {
    pub survey: Survey,
    pub picture: RgbaImage,
}

struct Canvas {
    pixels: Pixmap,
    lettering: Lettering,
    middle: DVec2,
    pixels_per_metre: f64,
}

fn color_of(outcome: Outcome) -> Color {
    match outcome {
        Outcome::Flows => rgb(0x3df0c8),
        Outcome::FallsOff => rgb(0xff5470),
        Outcome::Hits => rgb(0xffc02e),
        Outcome::FindsNothing => rgb(0xf4f4f4),
    }
}

impl SurveyMap {
    pub const USUAL_LINES: usize = 600;

    pub fn of(library: &Library, park: &Park, lines: usize, seed: u64) -> Result<Self, Error> {
        let (terrain, tuning) = (park.terrain(), park.tuning()?);
        let survey = Survey::of(terrain, &tuning, lines, seed);
        let bounds = terrain.bounds().filter(|_| !survey.lines.is_empty());
        let (low, high) =
            bounds.ok_or_else(|| Error::file(park.path(), "it has no level floor to ride from"))?;
        let mut canvas = Canvas::round(low.xz(), high.xz(), Lettering::load(library)?);
        let heights = survey.lines.iter().map(|line| line.path[0].y);
        let floors = [heights.clone().fold(high.y, f64::min), heights.fold(low.y, f64::max)];
        canvas.shade(terrain, [low.y, high.y], floors);
        canvas.rule(low.xz(), high.xz());
        // A crowd of lines would hide the ground.
        let strength = (220.0 / survey.lines.len() as f32).clamp(0.08, 0.7);
        survey.lines.iter().for_each(|line| canvas.trace(line, strength));
        survey.lines.iter().for_each(|line| canvas.mark_the_end(line));
        canvas.write_key(&survey);
        let (width, height) = (canvas.pixels.width(), canvas.pixels.height());
        let picture = RgbaImage::from_raw(width, height, canvas.pixels.take()).unwrap_or_default();
        Ok(Self { survey, picture })
    }

    /// A line of text for each outcome.
    pub fn shares(&self) -> String {
        let shares = Outcome::ALL
            .map(|outcome| format!("{:>4}", share(&self.survey, outcome)) + " " + outcome.words());
        format!("Of {} lines:\n{}", self.survey.lines.len(), shares.join("\n"))
    }
}

fn share(survey: &Survey, outcome: Outcome) -> String {
    format!("{:.0}%", 100.0 * survey.share(outcome))
}

fn paint(color: Color, strength: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(color.r, color.g, color.b, (255.0 * strength) as u8);
    paint
}

impl Canvas {
    fn round(low: DVec2, high: DVec2, lettering: Lettering) -> Self {
        let pixels_per_metre = LONGER_SIDE / (high - low).max_element();
        let size = (high - low) * pixels_per_metre + 2.0 * MARGIN;
        let pixels = Pixmap::new(size.x.max(NARROWEST) as u32, (size.y + KEY) as u32)
            .expect("it has a margin, and so a size");
        Self { pixels, lettering, middle: low.midpoint(high), pixels_per_metre }
    }

    fn center(&self) -> DVec2 {
        DVec2::new(self.pixels.width().into(), f64::from(self.pixels.height()) - KEY) / 2.0
    }

    fn on_map(&self, place: DVec2) -> Vec2 {
        (self.center() - (place - self.middle) * self.pixels_per_metre).as_vec2()
    }

    /// Higher ground is paler, between the lowest and the highest of the `floors`.
    fn shade(&mut self, terrain: &Terrain, [bottom, top]: [f64; 2], floors: [f64; 2]) {
        let (center, width) = (self.center(), self.pixels.width() as usize);
        let (middle, scale) = (self.middle, self.pixels_per_metre);
        let to_light = DVec3::new(0.4, 0.8, 0.45).normalize();
        self.pixels.data_mut().par_chunks_mut(4).enumerate().for_each(|(index, pixel)| {
            let place = middle
                + (center - DVec2::new((index % width) as f64, (index / width) as f64)) / scale;
            let under = |place: DVec2| {
                terrain
                    .ray(DVec3::new(place.x, top + 1.0, place.y), DVec3::Y * (bottom - top - 2.0))
            };
            let color = under(place).map_or(VOID, |hit| {
                let beside = under(place + 1.0 / scale);
                if beside
                    .is_some_and(|beside| (beside.point - hit.point).dot(hit.surface).abs() > STEP)
                {
                    return VOID;
                }
                let height = (hit.point.y - floors[0] + 1.0) / (floors[1] - floors[0] + 4.0);
                let ground = LOW_GROUND.lerp(HIGH_GROUND, height.clamp(0.0, 1.0) as f32);
                VOID.lerp(ground, (0.25 + 0.9 * hit.surface.dot(to_light)).clamp(0.2, 1.0) as f32)
            });
            pixel.copy_from_slice(&[color.r, color.g, color.b, u8::MAX]);
        });
    }

    /// Faint lines at round numbers of metres, so that a place on the map can be found in the editor.
    fn rule(&mut self, low: DVec2, high: DVec2) {
        let roughly = (high - low).max_element() / 10.0;
        let power = 10_f64.powf(roughly.log10().floor());
        let pitch = [1.0, 2.0, 5.0]
            .map(|step| step * power)
            .into_iter()
            .find(|pitch| *pitch >= roughly)
            .unwrap_or(10.0 * power);
        for axis in 0..2 {
            for step in (low[axis] / pitch).ceil() as i64..=(high[axis] / pitch).floor() as i64 {
                let ends = [low, high].map(|mut end| {
                    end[axis] = step as f64 * pitch;
                    self.on_map(end)
                });
                self.stroke(ends, paint(LABEL, 0.14), 1.0);
                let beside = [Vec2::new(-14.0, -8.0), Vec2::new(-42.0, 4.0)][axis];
                let label = format!("{} {}", ["X", "Z"][axis], (step as f64 * pitch) as f32);
                self.write(&label, ends[1] + beside, 12.0);
            }
        }
    }

    /// A line takes its outcome's colour only for its last second, or through its plain rolling.
    fn trace(&mut self, line: &Line, strength: f32) {
        let stretch = match line.outcome {
            Outcome::Flows | Outcome::FindsNothing => {
                &line.path[line.turning_point * usize::from(line.outcome != Outcome::Flows)..]
            }
            Outcome::FallsOff | Outcome::Hits => {
                &line.path[line.turning_point.saturating_sub(45)..=line.turning_point]
            }
        };
        let places: Vec<Vec2> = stretch.iter().map(|place| self.on_map(place.xz())).collect();
        self.stroke(places, paint(color_of(line.outcome), strength), 1.3);
    }

    fn mark_the_end(&mut self, line: &Line) {
        if matches!(line.outcome, Outcome::FallsOff | Outcome::Hits) {
            self.symbol(line.outcome, self.on_map(line.path[line.turning_point].xz()));
        }
    }

    /// Each has a shape of its own, for those who cannot tell the colours apart.
    fn symbol(&mut self, outcome: Outcome, at: Vec2) {
        let ink = paint(color_of(outcome), 1.0);
        match outcome {
            Outcome::FallsOff => {
                for arm in [Vec2::splat(3.5), Vec2::new(3.5, -3.5)] {
                    self.stroke([at - arm, at + arm], ink.clone(), 1.8);
                }
            }
            Outcome::Hits => {
                if let Some(disc) = PathBuilder::from_circle(at.x, at.y, 3.2) {
                    self.pixels.fill_path(
                        &disc,
                        &ink,
                        FillRule::Winding,
                        Transform::identity(),
                        None,
                    );
                }
            }
            Outcome::Flows | Outcome::FindsNothing => {
                self.stroke([at - Vec2::X * 9.0, at + Vec2::X * 9.0], ink, 2.0)
            }
        }
    }

    fn write_key(&mut self, survey: &Survey) {
        let line = self.pixels.height() as f32 - KEY as f32 / 2.0 - 8.0;
        for (place, outcome) in (0_u8..).zip(Outcome::ALL) {
            let at = Vec2::new(MARGIN as f32 + 190.0 * f32::from(place), line);
            self.symbol(outcome, at);
            self.write(
                &format!("{} {}", share(survey, outcome), outcome.words()),
                at + Vec2::new(16.0, 6.0),
                17.0,
            );
        }
    }

    fn stroke(&mut self, points: impl IntoIterator<Item = Vec2>, paint: Paint, width: f32) {
        let mut path = PathBuilder::new();
        for (index, point) in points.into_iter().enumerate() {
            if index == 0 { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
        if let Some(path) = path.finish() {
            self.pixels.stroke_path(
                &path,
                &paint,
                &Stroke { width, ..Stroke::default() },
                Transform::identity(),
                None,
            );
        }
    }

    /// From the left of its baseline.
    fn write(&mut self, text: &str, at: Vec2, size: f32) {
        for (offset, coverage) in self.lettering.dots(text, size) {
            let dot = at.round() + offset;
            if let Some(dot) = Rect::from_xywh(dot.x, dot.y, 1.0, 1.0) {
                self.pixels.fill_rect(dot, &paint(LABEL, coverage), Transform::identity(), None);
            }
        }
    }
}
