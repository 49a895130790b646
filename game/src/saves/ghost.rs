//! A row of numbers for each tick: a ghost's path, or a replay's.

use super::file::Stored;
use base64::{Engine, engine::general_purpose::STANDARD};
use serde::{Deserialize, Serialize};

/// An attempt longer than this many ticks, five minutes, leaves a ghost of only its start.
const LONGEST_GHOST: u64 = 18_000;
/// No level is this large, and drawing something that is would overflow.
pub(crate) const LARGEST_NUMBER: f32 = 1e12;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "Packed", try_from = "Packed")]
pub(crate) struct Track {
    pub width: usize,
    pub numbers: Vec<f32>,
}

#[derive(Serialize, Deserialize)]
struct Packed {
    numbers_per_tick: usize,
    /// Little-endian 32-bit floats, in base64.
    numbers: String,
}

/// The attempt under way, and the best one before it.
#[derive(Default)]
pub(crate) struct GhostRace {
    pub attempt: Track,
    pub best: Track,
}

impl Stored for Track {
    const FORMAT: &'static str = "driftlight-ghost";
    const VERSION: u32 = 1;
}

impl Track {
    pub fn ticks(&self) -> usize {
        self.numbers.len().checked_div(self.width).unwrap_or(0)
    }

    pub fn row(&self, tick: usize) -> Option<&[f32]> {
        self.numbers.chunks_exact(self.width.max(1)).nth(tick)
    }
}

impl GhostRace {
    /// `ticks` counts from 1 in each attempt, so a restart forgets what came after.
    pub fn note(&mut self, ticks: u64, row: &[f32]) {
        if (1..LONGEST_GHOST).contains(&ticks) {
            self.attempt.width = row.len();
            self.attempt.numbers.truncate((ticks as usize - 1) * row.len());
            self.attempt.numbers.extend(row);
        }
    }

    /// Where the best attempt was after as many ticks.
    pub fn row(&self, ticks: u64) -> Option<&[f32]> {
        self.best.row((ticks as usize).checked_sub(1)?)
    }
}

impl From<Track> for Packed {
    fn from(track: Track) -> Self {
        let bytes: Vec<u8> = track.numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
        Self { numbers_per_tick: track.width, numbers: STANDARD.encode(bytes) }
    }
}

impl TryFrom<Packed> for Track {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let bytes = STANDARD
            .decode(packed.numbers)
            .map_err(|cause| format!("its path is not base64: {cause}"))?;
        let track = Self {
            width: packed.numbers_per_tick,
            numbers: bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
        };
        if 4 * track.ticks() * track.width != bytes.len() {
            return Err("its path is cut short".to_owned());
        }
        if track.numbers.iter().all(|number| number.abs() < LARGEST_NUMBER) {
            Ok(track)
        } else {
            Err("its path holds a number that is out of range".to_owned())
        }
    }
}
