//! Paints that the parks share.

use fyrox::core::color::Color;

pub const LAVENDER: Color = Color::opaque(0xbf, 0xaa, 0xee);
pub const PERIWINKLE: Color = Color::opaque(0xa4, 0xb2, 0xf4);
pub const ORCHID: Color = Color::opaque(0xdc, 0xa8, 0xe6);
pub const PALE: Color = Color::opaque(0xe0, 0xcc, 0xee);
pub const MIST: Color = Color::opaque(0xd6, 0xd6, 0xf4);

pub const MINT: Color = Color::opaque(0xb4, 0xe6, 0xdc);
pub const HONEY: Color = Color::opaque(0xff, 0xd9, 0xa0);
pub const BLOSSOM: Color = Color::opaque(0xf6, 0xb4, 0xdc);

pub const GRASS: Color = Color::opaque(0x74, 0xd8, 0xb0);
pub const PINE: Color = Color::opaque(0x3c, 0xc0, 0xb0);
pub const WATER: Color = Color::opaque(0x6c, 0xc8, 0xf4);
pub const VIOLET: Color = Color::opaque(0x8a, 0x6c, 0xe8);
pub const ROSE: Color = Color::opaque(0xee, 0x7c, 0xc4);
pub const SKY: Color = Color::opaque(0x7f, 0xb2, 0xff);
pub const CHALK: Color = Color::opaque(0xfa, 0xe4, 0xdc);
pub const CEDAR: Color = Color::opaque(0xff, 0xc8, 0xb0);

pub const fn hex(color: u32) -> Color {
    Color::opaque((color >> 16) as u8, (color >> 8) as u8, color as u8)
}
