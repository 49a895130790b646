//! A level's sky, light and colours.

use crate::render::rgb;
use crate::skate::palette::{CREAM, TEAL};
use fyrox::core::color::Color;
use fyrox::core::{reflect::prelude::*, visitor::prelude::*};
use glam::{Quat, Vec3};

#[derive(Clone, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Climate {
    /// While no beacon is lit. Its light is the moon's.
    pub night: Hour,
    /// Round each lit beacon, and everywhere in a level that has none.
    pub dawn: Hour,
    /// Once every beacon is lit.
    pub sunrise: Hour,
    /// Degrees from +Z toward +X. The moon shines from the same place.
    #[reflect(min_value = -360.0, max_value = 360.0, step = 1.0)]
    pub sun_heading: f64,
    /// Degrees over the horizon. Lower throws longer shadows.
    #[reflect(min_value = 10.0, max_value = 85.0, step = 1.0)]
    pub sun_height: f64,
    /// Metres at which half of a thing's colour is lost in the haze.
    #[reflect(min_value = 30.0, max_value = 5000.0, step = 10.0)]
    pub visibility: f64,
    /// The colours that pieces share.
    pub palette: Palette,
}

/// The sky and the light at one time of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Hour {
    /// Straight overhead.
    pub zenith: Color,
    /// A little over the horizon, and a little under it.
    pub band: Color,
    /// Where the sky is level with the eye.
    pub horizon: Color,
    /// The void below.
    pub depths: Color,
    /// The sky round the sun or the moon.
    pub glare: Color,
    /// What white looks like in the light.
    pub light: Color,
    /// What white looks like in the shade.
    pub shade: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Reflect, Visit)]
#[visit(optional)]
pub struct Palette {
    /// Islands' tops, decks and stripes.
    pub ground: Color,
    /// Under islands.
    pub rock: Color,
    /// Coping and rails.
    pub coping: Color,
    /// Posts and trunks.
    pub metal: Color,
    /// Lamps, and the pools that they cast.
    pub lamplight: Color,
}

impl Default for Climate {
    fn default() -> Self {
        Self {
            night: Hour::of([0x0b0a2c, 0x41308a, 0xa070b0, 0x221b5c, 0x9aa6ee, 0x6474ba, 0x3e4484]),
            dawn: Hour::of([0x1c1750, 0xb9589f, 0xffb99c, 0x4a3490, 0xffcf9e, 0xffe9dc, 0xa08ed0]),
            sunrise: Hour::of([
                0x3a6ee0, 0xe896c8, 0xffc48e, 0x6a5cc8, 0xffd070, 0xffdcb8, 0x9584c8,
            ]),
            sun_heading: 38.0,
            sun_height: 26.0,
            visibility: 210.0,
            palette: Palette::default(),
        }
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            ground: CREAM,
            rock: rgb(0x8a62b0),
            coping: TEAL,
            metal: rgb(0x4b3c88),
            lamplight: rgb(0xffc068),
        }
    }
}

impl Climate {
    pub(in crate::skate) fn to_sun(&self) -> Vec3 {
        let [heading, height] =
            [self.sun_heading, self.sun_height].map(|angle| angle.to_radians() as f32);
        Quat::from_rotation_y(heading) * Quat::from_rotation_x(-height) * Vec3::Z
    }

    /// `hour` runs from 0 at night, through 1 at dawn, to 2 at sunrise.
    pub(in crate::skate) fn at(&self, hour: f32) -> Hour {
        if hour < 1.0 {
            self.night.toward(&self.dawn, hour)
        } else {
            self.dawn.toward(&self.sunrise, hour - 1.0)
        }
    }
}

impl Hour {
    /// In the order of its fields.
    fn of(colors: [u32; 7]) -> Self {
        Self::from_colors(colors.map(rgb))
    }

    fn from_colors([zenith, band, horizon, depths, glare, light, shade]: [Color; 7]) -> Self {
        Self { zenith, band, horizon, depths, glare, light, shade }
    }

    fn colors(&self) -> [Color; 7] {
        [self.zenith, self.band, self.horizon, self.depths, self.glare, self.light, self.shade]
    }

    fn toward(&self, later: &Self, share: f32) -> Self {
        Self::from_colors(std::array::from_fn(|index| {
            self.colors()[index].lerp(later.colors()[index], share)
        }))
    }
}
