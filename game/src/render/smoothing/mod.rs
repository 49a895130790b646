//! Smooth edges, by whatever is cheapest for the renderer.

mod filter;

pub use filter::{EdgeFilter, Spared};

use super::Quality;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Smoothing {
    Off,
    /// The finished picture is read back and its edges are blended. On a software renderer that is
    /// several times cheaper than multisampling or a shader's look-ups.
    Filter,
    /// Multisampling, with this many samples or as many as the driver has.
    Samples(i32),
}

impl Smoothing {
    pub fn of(quality: Quality, is_software: bool) -> Self {
        match quality {
            Quality::Low => Self::Off,
            // WebGL reads a picture back far too slowly.
            Quality::Medium if is_software && crate::platform::IS_BROWSER => Self::Off,
            Quality::Medium if is_software => Self::Filter,
            Quality::Medium => Self::Samples(4),
            Quality::High => Self::Samples(8),
        }
    }
}
