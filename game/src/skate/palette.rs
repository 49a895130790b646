//! The colours that are the same in every park. Coral is kept for the rider, so that it is the one
//! such shape on the screen.

use crate::render::rgb;
use fyrox::core::color::Color;

pub const CREAM: Color = rgb(0xfaeedf);
pub const LAVENDER: Color = rgb(0xbfaaee);
pub const TEAL: Color = rgb(0x35f0d8);
pub const GOLD: Color = rgb(0xffdf8e);
pub const INDIGO: Color = rgb(0x2e2560);
