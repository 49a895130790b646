//! Morphological anti-aliasing (Reshetov 2009). A stair of pixels is read as the straight edge that
//! it stands for, and the pixels that the edge crosses are blended by the area on each side.

use glam::Vec2;
use std::sync::mpsc;

/// Neighbours that differ by more than this in any channel have an edge between them.
const CONTRAST: u8 = 17;
/// A pixel's marks: it has an edge with the next row, or with the next column.
const ROW_EDGE: u8 = 1;
const COLUMN_EDGE: u8 = 2;
/// Marks are searched this many at a time, because nearly all are empty.
const STRIDE: usize = 8;

/// A picture is shared between threads in this many bands, which see this many of their
/// neighbours' rows.
const BANDS: usize = 8;
const OVERLAP: usize = 2;

/// It keeps its working memory between pictures.
#[derive(Default)]
pub struct EdgeFilter([Band; BANDS]);

/// The corners of a part of a picture that is smooth already, in pixels from the first.
pub type Spared = [Vec2; 2];

#[derive(Default)]
struct Band {
    rgba: Vec<u8>,
    edges: Edges,
}

#[derive(Default)]
struct Edges {
    marks: Vec<u8>,
    channel_marks: Vec<u8>,
}

/// One of the two ways that edges run, with the steps between pixels along and across them.
#[derive(Clone, Copy)]
struct Way {
    edge: u8,
    along: usize,
    across: usize,
}

impl EdgeFilter {
    /// `fetch` and `store` copy whole rows out of the picture and into its smooth copy, given the
    /// first, while other threads smooth other rows. The outermost pixels are left as they are.
    pub fn smooth(
        &mut self,
        [width, height]: [usize; 2],
        mut fetch: impl FnMut(usize, &mut [u8]),
        mut store: impl FnMut(usize, &[u8]),
    ) {
        let (row, tall) = (4 * width, height.div_ceil(BANDS).max(1));
        rayon::in_place_scope(|scope| {
            let (finished, smoothed) = mpsc::channel();
            for (first, band) in (0..height).step_by(tall).zip(&mut self.0) {
                let (before, end) = (first.min(OVERLAP), height.min(first + tall + OVERLAP));
                band.rgba.resize((end - first + before) * row, 0);
                fetch(first - before, &mut band.rgba);
                let (finished, own) =
                    (finished.clone(), before * row..(before + tall.min(height - first)) * row);
                scope.spawn(move |_| {
                    band.edges.smooth(&mut band.rgba, width, &[]);
                    _ = finished.send((first, &band.rgba[own]));
                });
            }
            drop(finished);
            smoothed.iter().for_each(|(first, rows)| store(first, rows));
        });
    }

    /// All on this thread.
    pub fn smooth_in_place(&mut self, rgba: &mut [u8], width: usize, spared: &[Spared]) {
        self.0[0].edges.smooth(rgba, width, spared);
    }
}

impl Edges {
    fn smooth(&mut self, rgba: &mut [u8], width: usize, spared: &[Spared]) {
        if width < 3 {
            return;
        }
        self.mark(rgba, width);
        let size = Vec2::new(width as f32, (rgba.len() / (4 * width)) as f32);
        for [low, high] in spared {
            // An edge is marked on the pixel before it.
            let [low, high] = [low.floor() - 1.0, high.ceil()]
                .map(|corner| corner.clamp(Vec2::ZERO, size).as_usizevec2());
            (low.y..high.y).for_each(|row| self.marks[row * width..][low.x..high.x].fill(0));
        }
        let pixels = rgba.as_chunks_mut().0;
        let rows = Way { edge: ROW_EDGE, along: 1, across: width };
        let columns = Way { edge: COLUMN_EDGE, along: width, across: 1 };
        let marks_from = |at: usize| {
            self.marks[at..].first_chunk().map_or(0, |marks| u64::from_le_bytes(*marks))
        };
        for first in (width..self.marks.len()).step_by(STRIDE) {
            let marks = marks_from(first);
            if marks == 0 {
                continue;
            }
            let starts_of = |way: Way| {
                marks & !marks_from(first - way.along) & u64::from_le_bytes([way.edge; STRIDE])
            };
            let mut starts = starts_of(rows) | starts_of(columns);
            while starts != 0 {
                let bit = starts.trailing_zeros() as usize;
                [rows, columns][bit % 8].blend_run(first + bit / 8, &self.marks, pixels);
                starts &= starts - 1;
            }
        }
    }

    /// These loops are plain enough for the compiler to do 16 bytes at a time.
    fn mark(&mut self, rgba: &[u8], width: usize) {
        let (row_bytes, height) = (4 * width, rgba.len() / (4 * width));
        self.marks.clear();
        self.marks.resize(width * height + STRIDE, 0);
        self.channel_marks.resize(row_bytes - 8, 0);
        for row in 1..height.saturating_sub(1) {
            let here = &rgba[row * row_bytes + 4..];
            let neighbours = here.iter().zip(&here[row_bytes..]).zip(&here[4..]);
            for (mark, ((here, next_row), next_column)) in
                self.channel_marks.iter_mut().zip(neighbours)
            {
                *mark = (u8::from(differ(*here, *next_row)) * ROW_EDGE)
                    | (u8::from(differ(*here, *next_column)) * COLUMN_EDGE);
            }
            let marks = self.marks[row * width + 1..].iter_mut();
            for (mark, channels) in marks.zip(self.channel_marks.as_chunks().0) {
                let channels = u32::from_le_bytes(*channels);
                *mark = (channels | (channels >> 8) | (channels >> 16)) as u8;
            }
        }
    }
}

impl Way {
    /// Blends along the straight run of edge that begins at `first`.
    fn blend_run(self, first: usize, marks: &[u8], pixels: &mut [[u8; 4]]) {
        let Self { edge, along, across } = self;
        let length = marks[first..].iter().step_by(along).take_while(|at| *at & edge != 0).count();
        let last = first + (length - 1) * along;
        // At each end, the side that the stair steps to. A corner that steps to both stays sharp.
        let step_after = |at: usize| match [at, at + across].map(|side| marks[side] & !edge != 0) {
            [true, false] => Some([0, across]),
            [false, true] => Some([across, 0]),
            _ => None,
        };
        for (step, is_at_start) in [(step_after(first - along), true), (step_after(last), false)] {
            let Some([near, far]) = step else { continue };
            for offset in 0..length.div_ceil(2) {
                let at = if is_at_start { first + offset * along } else { last - offset * along };
                // The true edge is half a pixel off at the step, and on the run at its middle.
                let share = 128 * (length - 2 * offset - 1) / length;
                let share = if share == 0 { 32 / length } else { share } as u32;
                pixels[at + near] = blend(pixels[at + near], pixels[at + far], share);
            }
        }
    }
}

/// `abs_diff` widens each byte to four, which makes marking much slower.
fn differ(a: u8, b: u8) -> bool {
    (a.saturating_sub(b) | b.saturating_sub(a)) > CONTRAST
}

/// `share` is out of 256. Two channels are worked out at a time.
fn blend(from: [u8; 4], to: [u8; 4], share: u32) -> [u8; 4] {
    const EVEN: u32 = 0x00ff_00ff;
    let [from, to] = [from, to].map(u32::from_le_bytes);
    let mix =
        |from: u32, to: u32| (((from & EVEN) * (256 - share) + (to & EVEN) * share) >> 8) & EVEN;
    (mix(from, to) | (mix(from >> 8, to >> 8) << 8)).to_le_bytes()
}
