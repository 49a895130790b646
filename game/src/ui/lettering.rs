//! The font: which letters it has, and how much room text takes.

use crate::error::Error;
use crate::scene::Library;
use fyrox::gui::font::{Font, FontResource};
use glam::Vec2;
use std::collections::BTreeSet;
use std::path::Path;

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";
/// For Greek and Cyrillic. It is compiled in, since a data folder from an earlier release lacks it.
const FALLBACK: &[u8] = include_bytes!("../../../data/fonts/Comfortaa-Bold.ttf");
/// In pixels. Every size of lettering takes at least one page, so they are small.
const GLYPH_PAGE: usize = 512;
const ELLIPSIS: char = '…';

/// Sizes and widths are in pixels.
#[derive(Clone)]
pub(crate) struct Lettering {
    pub(super) font: FontResource,
    fallback: FontResource,
}

impl Lettering {
    pub fn load(library: &Library) -> Result<Self, Error> {
        let path = Path::new(FONT);
        let load = |bytes: Vec<u8>, fallbacks| {
            let font = Font::from_memory(bytes, GLYPH_PAGE, Default::default(), fallbacks);
            font.map(FontResource::new_embedded).map_err(|cause| Error::file(path, cause))
        };
        let fallback = load(FALLBACK.into(), Vec::new())?;
        Ok(Self { font: load(library.read(path)?, vec![Some(fallback.clone())])?, fallback })
    }

    /// The letters of `text` that would be drawn as boxes.
    pub fn missing(&self, text: &str) -> BTreeSet<char> {
        let fonts = [&self.font, &self.fallback];
        let has = |font: &FontResource, letter| {
            font.data_ref().inner.as_ref().is_some_and(|font| font.has_glyph(letter))
        };
        printed(text).filter(|letter| !fonts.iter().any(|font| has(font, *letter))).collect()
    }

    /// Each pixel of a line of Latin text, from the left of its baseline, and how much of it is inked.
    pub fn dots(&self, text: &str, size: f32) -> Vec<(Vec2, f32)> {
        let (font, mut pen, mut dots) = (self.font.data_ref(), 0.0_f32, Vec::new());
        for (glyph, ink) in font
            .inner
            .iter()
            .flat_map(|font| printed(text).map(|letter| font.rasterize(letter, size)))
        {
            let corner = Vec2::new(
                pen.round() + glyph.xmin as f32,
                -(glyph.ymin as f32) - glyph.height as f32,
            );
            let place = |index: usize| {
                corner + Vec2::new((index % glyph.width) as f32, (index / glyph.width) as f32)
            };
            dots.extend(
                ink.iter().enumerate().map(|(index, ink)| (place(index), f32::from(*ink) / 255.0)),
            );
            pen += glyph.advance_width;
        }
        dots
    }

    pub(super) fn width(&self, text: &str, size: f32) -> f32 {
        let mut font = self.font.data_ref();
        printed(text).map(|letter| font.glyph_advance(letter, size)).sum()
    }

    /// As one line of no more than `room`, ending in an ellipsis if any is left off.
    pub(super) fn fit(&self, text: &str, size: f32, room: f32) -> String {
        let mut font = self.font.data_ref();
        let (ellipsis, mut width) = (font.glyph_advance(ELLIPSIS, size), 0.0);
        let (mut line, mut before_ellipsis) = (String::new(), 0);
        for letter in printed(text) {
            width += font.glyph_advance(letter, size);
            if width > room {
                return format!("{}{ELLIPSIS}", line[..before_ellipsis].trim_end());
            }
            line.push(letter);
            if width + ellipsis <= room {
                before_ellipsis = line.len();
            }
        }
        line
    }
}

/// A tab or a line's end in a name is shown as a space.
fn printed(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|letter| if letter.is_control() { ' ' } else { letter })
}
