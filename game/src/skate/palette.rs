//! The park's colours. Coral is kept for the rider, so that it is the one such shape on the screen.

use crate::draw::{Ink, rgb};
use driftlight_sim::terrain::shape::Finish;
use fyrox::core::color::Color;

pub const CREAM: Color = rgb(0xfaeedf);
pub const LAVENDER: Color = rgb(0xbfaaee);
pub const TEAL: Color = rgb(0x35f0d8);
pub const GOLD: Color = rgb(0xffdf8e);
pub const INDIGO: Color = rgb(0x2e2560);
const PLUM: Color = rgb(0x6f58b8);

/// The sky from straight down to straight up, each colour at the height of its direction.
pub const SKY: [(f32, Color); 12] = [
    (-1.0, rgb(0x1c1546)),
    (-0.6, rgb(0x35236e)),
    (-0.34, rgb(0x653a8e)),
    (-0.18, rgb(0xa2559e)),
    (-0.07, rgb(0xe48c9e)),
    (0.0, rgb(0xffc49e)),
    (0.04, rgb(0xf9a29a)),
    (0.095, rgb(0xcf669f)),
    (0.16, rgb(0x86449e)),
    (0.25, rgb(0x472f86)),
    (0.42, rgb(0x281f63)),
    (1.0, rgb(0x17133f)),
];

/// The ink for one part of a piece that is painted `paint`.
pub fn ink(finish: Finish, paint: Color) -> Ink {
    let panelled = |color: Color, panels: f32| Ink { panels, ..color.into() };
    match finish {
        Finish::Paving => Ink { precedence: -1.0, ..panelled(paint, 0.6) },
        Finish::Ground => Ink { precedence: -2.0, ..panelled(CREAM, 0.55) },
        Finish::Face => panelled(paint, 0.8),
        Finish::Stripe => Ink { glow: 0.5, ..CREAM.into() },
        Finish::Deck => panelled(CREAM.lerp(paint, 0.3), 0.5),
        Finish::Side => panelled(paint.lerp(PLUM, 0.22), 0.6),
        Finish::Marking => Ink { precedence: 1.0, ..panelled(paint, 0.4) },
        Finish::Coping => Ink::glowing(TEAL),
        Finish::Light => Ink::glowing(GOLD),
        Finish::Metal => INDIGO.lerp(PLUM, 0.45).into(),
        Finish::Rock => rgb(0x9a74b8).into(),
        Finish::Blossom => Ink { glow: 0.3, ..paint.into() },
    }
}
