//! The park's colours. Coral is kept for the rider, so that it is the one such shape on the screen.

use crate::render::{Ink, rgb};
use driftlight_sim::terrain::shape::Finish;
use fyrox::core::color::Color;

pub const CREAM: Color = rgb(0xfaeedf);
pub const LAVENDER: Color = rgb(0xbfaaee);
pub const TEAL: Color = rgb(0x35f0d8);
pub const GOLD: Color = rgb(0xffdf8e);
pub const INDIGO: Color = rgb(0x2e2560);
const PLUM: Color = rgb(0x6f58b8);

/// The sky from straight down to straight up: the height of a direction, and its colour at night,
/// before dawn and at sunrise.
const SKY: [(f32, [u32; 3]); 12] = [
    (-1.0, [0x100c30, 0x1c1546, 0x3a3c94]),
    (-0.6, [0x1d1650, 0x35236e, 0x5a52b0]),
    (-0.34, [0x34236e, 0x653a8e, 0x9670c4]),
    (-0.18, [0x573484, 0xa2559e, 0xe493b8]),
    (-0.07, [0x984e96, 0xe48c9e, 0xffbfa6]),
    (0.0, [0xe8909a, 0xffc49e, 0xffeab8]),
    (0.04, [0xb75f9a, 0xf9a29a, 0xffd6a8]),
    (0.095, [0x733f92, 0xcf669f, 0xffb8b0]),
    (0.16, [0x432c7e, 0x86449e, 0xdca8d8]),
    (0.25, [0x281f63, 0x472f86, 0x9ea2e8]),
    (0.42, [0x191450, 0x281f63, 0x6c8ce0]),
    (1.0, [0x0e0b2e, 0x17133f, 0x4462c8]),
];
/// The rows of it that fog fades to, at the horizon and away from it.
pub const FOG_ROWS: [usize; 2] = [5, 3];

/// `hour` runs from 0 at night to 2 at sunrise.
pub fn sky(hour: f32) -> [(f32, Color); 12] {
    let earlier = usize::from(hour > 1.0);
    SKY.map(|(height, colors)| {
        (height, rgb(colors[earlier]).lerp(rgb(colors[earlier + 1]), hour - earlier as f32))
    })
}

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
