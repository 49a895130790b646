//! The few elements that the HUD is made of, sized in units that grow with the window.

use super::Lettering;
use super::element::{Element, Kind, Place};
use crate::render::rgb;
use fyrox::core::color::Color;
use fyrox::gui::{HorizontalAlignment, Orientation, Thickness, VerticalAlignment};
use glam::{UVec2, Vec2};

pub const CREAM: Color = rgb(0xfff4e2);
pub const MUTED: Color = rgb(0xcbbcf0);
pub const CORAL: Color = rgb(0xff8573);
pub const GOLD: Color = rgb(0xffd166);
pub const TEAL: Color = rgb(0x52ffe6);
pub const NIGHT: Color = rgb(0x231a4d);
/// At this window size a unit is a pixel.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// In pixels: the smallest unit at which a part of the window is easily read.
pub const SMALLEST_PART: f32 = 0.5;

pub struct Style {
    /// In pixels.
    pub unit: f32,
    lettering: Lettering,
}

pub fn placed(across: HorizontalAlignment, down: VerticalAlignment) -> Place {
    Place { across, down, ..Place::default() }
}

pub fn centred() -> Place {
    placed(HorizontalAlignment::Center, VerticalAlignment::Center)
}

pub fn layers(place: Place, children: Vec<Element>) -> Element {
    Element::new(Kind::Layers, place, children)
}

pub fn stack(place: Place, orientation: Orientation, children: Vec<Element>) -> Element {
    Element::new(Kind::Stack(orientation), place, children)
}

impl Style {
    pub fn for_window(size: UVec2, lettering: &Lettering) -> Self {
        // Below this, text cannot be read.
        Self {
            unit: (size.as_vec2() / DESIGN_SIZE).min_element().max(0.58),
            lettering: lettering.clone(),
        }
    }

    /// For a part of the window. It never makes text too small to read.
    pub fn scaled(&self, share: f32) -> Self {
        self.squeezed(share.max(SMALLEST_PART / self.unit))
    }

    /// For what is better small than cut off.
    pub fn squeezed(&self, share: f32) -> Self {
        Self { unit: self.unit * share, lettering: self.lettering.clone() }
    }

    /// Of a line of text, in units.
    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.lettering.width(text, (size * self.unit).round()) / self.unit
    }

    /// As much of a text as goes on a line `room` units long. Anything that a player wrote needs it.
    pub fn fit(&self, text: &str, size: f32, room: f32) -> String {
        self.lettering.fit(text, (size * self.unit).round(), room * self.unit)
    }

    pub fn margin(&self, across: f32, down: f32) -> Thickness {
        let (across, down) = ((across * self.unit).round(), (down * self.unit).round());
        Thickness { left: across, right: across, top: down, bottom: down }
    }

    pub fn text(
        &self,
        place: Place,
        text: &str,
        size: f32,
        color: Color,
        [across, down]: [f32; 2],
    ) -> Element {
        // The font sits low in its line.
        let (margin, lift) = (self.margin(across, down), (0.11 * size * self.unit).round());
        let margin = Thickness { top: margin.top - lift, bottom: margin.bottom + lift, ..margin };
        let kind = Kind::Text { size: (size * self.unit).round(), wraps: false };
        Element {
            text: text.to_owned(),
            color,
            ..Element::new(kind, place.with_margin(margin), Vec::new())
        }
    }

    /// Centred text that wraps at `width`.
    pub fn paragraph(&self, text: &str, size: f32, color: Color, width: f32) -> Element {
        let line =
            self.text(centred().with_width(width * self.unit), text, size, color, [0.0, 8.0]);
        Element { kind: Kind::Text { size: (size * self.unit).round(), wraps: true }, ..line }
    }

    /// Text on a panel that is as wide as it, up to `room`, and then takes up to about `lines` lines.
    pub fn message(&self, text: &str, size: f32, color: Color, room: f32, lines: u8) -> Element {
        let text = self.fit(text, size, f32::from(lines) * (room - 2.0 * size));
        let paragraph =
            self.paragraph(&text, size, color, (self.width(&text, size) + size).min(room));
        self.panel(
            centred().with_margin(self.margin(0.0, 4.0)),
            Orientation::Vertical,
            vec![paragraph],
        )
    }

    /// A dark plate round a row or a column.
    pub fn panel(&self, place: Place, orientation: Orientation, parts: Vec<Element>) -> Element {
        // Text takes all the room that a stack is offered across its direction, and a stack the other way offers no limit.
        let across = if orientation == Orientation::Vertical {
            Orientation::Horizontal
        } else {
            Orientation::Vertical
        };
        let parts = stack(centred(), orientation, parts);
        let parts = stack(centred().with_margin(self.margin(10.0, 5.0)), across, vec![parts]);
        self.plate(place, NIGHT.with_new_alpha(215), 12.0, Some(parts))
    }

    /// A patch of colour of a size in units.
    pub fn patch(&self, place: Place, [width, height]: [f32; 2], color: Color) -> Element {
        let place = place.with_width(width * self.unit).with_height(height * self.unit);
        self.plate(place, color, width.min(height) / 2.0, None)
    }

    pub fn plate(
        &self,
        place: Place,
        color: Color,
        radius: f32,
        child: Option<Element>,
    ) -> Element {
        let kind = Kind::Plate { radius: radius * self.unit };
        Element { color, ..Element::new(kind, place, Vec::from_iter(child)) }
    }
}
