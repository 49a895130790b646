//! The career's map: its parks climb along a dotted way, and the other places lie in a row below.

use super::element::{Element, Place};
use super::style::{CORAL, CREAM, GOLD, MUTED, NIGHT, Style, centred, layers, placed};
use crate::render::rgb;
use driftlight_sim::skate::career::Medal;
use fyrox::core::color::Color;
use fyrox::gui::{HorizontalAlignment as Across, Thickness, VerticalAlignment as Down};
use glam::{Vec2, vec2};

/// In units. It shrinks to fit, down to this share.
const SIZE: Vec2 = vec2(740.0, 560.0);
const SMALLEST: f32 = 0.6;
/// Any more in either row, or lights on an island, are left out.
const MOST_IN_A_ROW: usize = 4;
const MOST_LIGHTS: usize = 12;
const ROCK: Color = rgb(0x6a52a8);
const DARK: Color = rgb(0x453a80);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MapStop {
    /// Its place in the menu.
    pub item: usize,
    pub title: String,
    pub color: Color,
    pub landmark: Landmark,
    /// Whether it is one of the career's stages.
    pub is_on_the_way: bool,
    pub is_locked: bool,
    /// One for each beacon or level.
    pub lights: Vec<bool>,
    pub medals: Option<[Option<Medal>; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Landmark {
    #[default]
    Arch,
    Tree,
    Tower,
    Wheel,
    Blob,
    Frog,
}

/// Which colour a part of a landmark has.
#[derive(Clone, Copy)]
enum Tone {
    Own,
    Pale,
    Deep,
    Hole,
}

struct Chart<'a> {
    style: &'a Style,
    zoom: f32,
    parts: Vec<Element>,
}

/// `room` is in units. `None` if there is too little of it, or nothing to show.
pub(super) fn chart(
    style: &Style,
    stops: &[MapStop],
    selected: usize,
    room: Vec2,
) -> Option<Element> {
    let zoom = (room / SIZE).min_element().min(1.0);
    let mut chart = Chart { style, zoom, parts: Vec::new() };
    for star in 0..40_u8 {
        let place = (vec2(0.7549, 0.5698) * f32::from(star)).fract() * (SIZE - 40.0) + 20.0;
        chart.dot(place, 2.0 + f32::from(star % 3), DARK);
    }
    let row = |is_on_the_way: bool| {
        let row: Vec<_> = stops
            .iter()
            .filter(|stop| stop.is_on_the_way == is_on_the_way)
            .take(MOST_IN_A_ROW)
            .collect();
        let count = row.len() as f32;
        let place = move |share: f32| {
            vec2(SIZE.x * share, if is_on_the_way { 278.0 - 180.0 * share } else { 452.0 })
        };
        (0_u8..)
            .zip(row)
            .map(|(index, stop)| (place((f32::from(index) + 0.5) / count), stop))
            .collect::<Vec<_>>()
    };
    let (way, others) = (row(true), row(false));
    for leg in way.windows(2) {
        let color = if leg[1].1.is_locked { DARK } else { GOLD };
        (0..5_u8).for_each(|step| {
            chart.dot(leg[0].0.lerp(leg[1].0, 0.36 + 0.07 * f32::from(step)), 7.0, color)
        });
    }
    for (row, scale) in [(way, 1.0), (others, 0.66)] {
        row.into_iter()
            .for_each(|(place, stop)| chart.island(stop, place, scale, stop.item == selected));
    }
    let size = SIZE * zoom * style.unit;
    (!stops.is_empty() && zoom >= SMALLEST)
        .then(|| layers(centred().with_width(size.x).with_height(size.y), chart.parts))
}

impl Chart<'_> {
    /// `top` is the middle of its ground.
    fn island(&mut self, stop: &MapStop, top: Vec2, scale: f32, is_selected: bool) {
        let dim = |color: Color| if stop.is_locked { color.lerp(NIGHT, 0.68) } else { color };
        for &(x, y, width, height, tone) in stop.landmark.parts() {
            let color = match tone {
                Tone::Own => stop.color,
                Tone::Pale => CREAM,
                Tone::Deep => ROCK,
                Tone::Hole => NIGHT,
            };
            self.patch(top + vec2(x, -y) * scale, vec2(width, height) * scale, dim(color));
        }
        for (width, depth, color) in [
            (44.0, 46.0, DARK),
            (86.0, 33.0, DARK.lerp(ROCK, 0.5)),
            (128.0, 19.0, ROCK),
            (156.0, 4.0, stop.color),
        ] {
            self.patch(top + Vec2::Y * depth * scale, vec2(width, 20.0) * scale, dim(color));
        }
        let (below, lights) =
            (top + Vec2::Y * 56.0 * scale, &stop.lights[..stop.lights.len().min(MOST_LIGHTS)]);
        self.label(stop, below + Vec2::Y * 20.0, is_selected);
        for (index, is_lit) in lights.iter().enumerate() {
            let along = 14.0 * (index as f32 - (lights.len() - 1) as f32 / 2.0);
            self.dot(below + vec2(along, 46.0), 10.0, if *is_lit { GOLD } else { DARK });
        }
        for (side, medal) in [-16.0, 16.0].into_iter().zip(stop.medals.into_iter().flatten()) {
            let color = medal.map_or(DARK, medal_color);
            self.dot(below + vec2(side, 70.0), 22.0, color);
            self.dot(
                below + vec2(side, 70.0),
                14.0,
                if medal.is_some() { color.lerp(Color::WHITE, 0.45) } else { NIGHT },
            );
        }
    }

    fn label(&mut self, stop: &MapStop, middle: Vec2, is_selected: bool) {
        let (style, size) = (self.style, 19.0 * self.zoom);
        let color = if is_selected {
            NIGHT
        } else if stop.is_locked {
            MUTED
        } else {
            CREAM
        };
        let title = style.fit(&stop.title, size, 165.0 * self.zoom);
        let place = self.place(middle, vec2(style.width(&title, size) / self.zoom + 26.0, 30.0));
        let text = style.text(centred(), &title, size, color, [0.0; 2]);
        let plate = style.plate(place, if is_selected { CORAL } else { NIGHT }, 10.0, Some(text));
        self.parts.push(plate);
    }

    fn dot(&mut self, middle: Vec2, width: f32, color: Color) {
        self.patch(middle, Vec2::splat(width), color);
    }

    fn patch(&mut self, middle: Vec2, size: Vec2, color: Color) {
        self.parts.push(self.style.plate(
            self.place(middle, size),
            color,
            size.min_element() / 2.0 * self.zoom,
            None,
        ));
    }

    fn place(&self, middle: Vec2, size: Vec2) -> Place {
        let [corner, size] =
            [middle - size / 2.0, size].map(|units| (units * self.zoom * self.style.unit).round());
        let margin = Thickness { left: corner.x, top: corner.y, right: 0.0, bottom: 0.0 };
        placed(Across::Left, Down::Top).with_margin(margin).with_width(size.x).with_height(size.y)
    }
}

impl Landmark {
    /// Rounded patches from the back to the front: how far right and up, how wide and how high.
    #[rustfmt::skip]
    fn parts(self) -> &'static [(f32, f32, f32, f32, Tone)] {
        use Tone::*;
        match self {
            Self::Arch => &[(-28.0, 26.0, 10.0, 64.0, Own), (28.0, 26.0, 10.0, 64.0, Own), (0.0, 58.0, 92.0, 11.0, Pale), (0.0, 42.0, 70.0, 6.0, Own)],
            Self::Tree => &[(0.0, 22.0, 14.0, 60.0, Deep), (-30.0, 56.0, 52.0, 40.0, Own), (30.0, 60.0, 56.0, 42.0, Own), (0.0, 80.0, 66.0, 48.0, Own), (-10.0, 90.0, 26.0, 12.0, Pale)],
            Self::Tower => &[(-42.0, 12.0, 34.0, 56.0, Deep), (40.0, 16.0, 30.0, 64.0, Deep), (0.0, 100.0, 6.0, 26.0, Pale), (0.0, 40.0, 40.0, 112.0, Own), (0.0, 72.0, 26.0, 26.0, Pale), (0.0, 76.0, 4.0, 11.0, Hole), (-42.0, 22.0, 8.0, 12.0, Pale), (40.0, 28.0, 8.0, 12.0, Pale)],
            Self::Wheel => &[(50.0, 22.0, 16.0, 64.0, Deep), (-8.0, 48.0, 104.0, 16.0, Own), (-8.0, 48.0, 16.0, 104.0, Own), (-39.0, 79.0, 18.0, 18.0, Own), (23.0, 79.0, 18.0, 18.0, Own), (-39.0, 17.0, 18.0, 18.0, Own), (23.0, 17.0, 18.0, 18.0, Own), (-8.0, 48.0, 86.0, 86.0, Own), (-8.0, 48.0, 56.0, 56.0, Hole), (-8.0, 48.0, 28.0, 28.0, Pale)],
            Self::Blob => &[(-12.0, 30.0, 54.0, 54.0, Own), (24.0, 20.0, 34.0, 34.0, Own), (44.0, 44.0, 16.0, 16.0, Pale)],
            Self::Frog => &[(0.0, 22.0, 70.0, 42.0, Own), (-17.0, 46.0, 24.0, 24.0, Pale), (17.0, 46.0, 24.0, 24.0, Pale), (-15.0, 46.0, 9.0, 9.0, Hole), (19.0, 46.0, 9.0, 9.0, Hole), (0.0, 22.0, 34.0, 4.0, Hole)],
        }
    }
}

pub(super) fn medal_color(medal: Medal) -> Color {
    rgb([0xd98a52, 0xd8e0f4, 0xffc629][medal as usize])
}
