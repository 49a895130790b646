//! What is to be on screen, as plain data, and the widgets that show it. The widgets last from
//! frame to frame, and are told only what has changed.

use super::plate::Plate;
use crate::render::widgets::{LETTERS, PLATE};
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::gui::brush::Brush;
use fyrox::gui::font::FontResource;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{TextBuilder, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMaterial, WidgetMessage};
use fyrox::gui::{
    HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
};
use fyrox::material::MaterialResource;

/// Sizes are in pixels.
#[derive(Clone)]
pub struct Element {
    pub kind: Kind,
    pub place: Place,
    pub text: String,
    pub color: Color,
    pub children: Vec<Element>,
    /// Its place among a menu's items, if the mouse can work it.
    pub item: Option<usize>,
}

/// A widget is replaced when this changes.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text {
        size: f32,
        wraps: bool,
    },
    /// A rounded patch of colour behind its children.
    Plate {
        radius: f32,
    },
    Stack(Orientation),
    /// Children over one another, each placed by its own alignment.
    Layers,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    pub across: HorizontalAlignment,
    pub down: VerticalAlignment,
    pub width: Option<f32>,
    pub height: Option<f32>,
    pub margin: Thickness,
}

/// An element, with its children moved out to widgets of their own.
pub struct Widget {
    handle: Handle<UiNode>,
    shown: Element,
    children: Vec<Widget>,
}

impl Place {
    pub fn with_width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn with_height(self, height: f32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn with_margin(self, margin: Thickness) -> Self {
        Self { margin, ..self }
    }
}

impl Element {
    pub fn new(kind: Kind, place: Place, children: Vec<Self>) -> Self {
        Self { kind, place, children, text: String::new(), color: Color::TRANSPARENT, item: None }
    }

    fn fits_widget_of(&self, other: &Self) -> bool {
        let shape = |element: &Self| (element.kind, element.place.across, element.place.down);
        shape(self) == shape(other)
    }
}

impl Widget {
    pub fn build(ui: &mut UserInterface, font: &FontResource, mut element: Element) -> Self {
        let children: Vec<Self> =
            element.children.drain(..).map(|child| Self::build(ui, font, child)).collect();
        let (Place { across, down, width, height, margin }, brush) =
            (element.place, Brush::Solid(element.color));
        let material = if matches!(element.kind, Kind::Text { .. }) { &LETTERS } else { &PLATE };
        let widget = WidgetBuilder::new()
            .with_material(WidgetMaterial(MaterialResource::clone(material)))
            .with_horizontal_alignment(across)
            .with_vertical_alignment(down)
            .with_width(width.unwrap_or(f32::NAN))
            .with_height(height.unwrap_or(f32::NAN))
            .with_margin(margin)
            .with_children(children.iter().map(|child| child.handle));
        let context = &mut ui.build_ctx();
        let handle = match element.kind {
            // Text fills the room that it is given, and places its letters by an alignment of its own.
            Kind::Text { size, wraps } => {
                TextBuilder::new(widget.with_clip_to_bounds(false).with_foreground(brush.into()))
                    .with_horizontal_text_alignment(across)
                    .with_vertical_text_alignment(down)
                    .with_text(&element.text)
                    // Text is fitted before it gets here. The engine would cut some that only just fits.
                    .with_trim_text(false)
                    .with_font(font.clone())
                    .with_font_size(size.into())
                    .with_wrap(if wraps { WrapMode::Word } else { WrapMode::NoWrap })
                    .build(context)
                    .to_base()
            }
            Kind::Plate { radius } => {
                let widget = widget.with_background(brush.into()).build(context);
                context.add(Plate { widget, radius }).to_base()
            }
            Kind::Stack(orientation) => StackPanelBuilder::new(widget)
                .with_orientation(orientation)
                .build(context)
                .to_base(),
            Kind::Layers => GridBuilder::new(widget)
                .add_row(Row::stretch())
                .add_column(Column::stretch())
                .build(context)
                .to_base(),
        };
        Self { handle, shown: element, children }
    }

    pub fn update(&mut self, ui: &mut UserInterface, font: &FontResource, mut new: Element) {
        let (old, handle) = (&self.shown, self.handle);
        if new.text != old.text {
            ui.send(handle, TextMessage::Text(new.text.clone()));
        }
        if new.color != old.color {
            let is_text = matches!(new.kind, Kind::Text { .. });
            let paint = if is_text { WidgetMessage::Foreground } else { WidgetMessage::Background };
            ui.send(handle, paint(Brush::Solid(new.color).into()));
        }
        if new.place != old.place {
            ui.send(handle, WidgetMessage::Width(new.place.width.unwrap_or(f32::NAN)));
            ui.send(handle, WidgetMessage::Height(new.place.height.unwrap_or(f32::NAN)));
            ui.send(handle, WidgetMessage::Margin(new.place.margin));
        }

        // A widget's children stand in the order that they were linked, so one that no longer
        // fits is replaced along with those after it.
        let pairs = self.children.iter().zip(&new.children);
        let kept =
            pairs.take_while(|(widget, element)| element.fits_widget_of(&widget.shown)).count();
        self.children.drain(kept..).for_each(|unfit| ui.send(unfit.handle, WidgetMessage::Remove));
        for (index, element) in new.children.drain(..).enumerate() {
            if let Some(child) = self.children.get_mut(index) {
                child.update(ui, font, element);
            } else {
                let child = Self::build(ui, font, element);
                ui.send(child.handle, WidgetMessage::LinkWith(handle));
                self.children.push(child);
            }
        }
        self.shown = new;
    }

    /// Adds where on the screen each of a menu's items is.
    pub fn find_items(&self, ui: &UserInterface, found: &mut Vec<(usize, Rect<f32>)>) {
        found.extend(self.shown.item.map(|item| (item, ui[self.handle].screen_bounds())));
        self.children.iter().for_each(|child| child.find_items(ui, found));
    }
}
