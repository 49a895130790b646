//! The few widgets that the HUD is made of, sized in units that grow with the window.

use crate::draw::rgb;
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::border::BorderBuilder;
use fyrox::gui::brush::Brush;
use fyrox::gui::font::FontResource;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::grid::{Column, GridBuilder, Row};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::TextBuilder;
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::{
    HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
};
use glam::{UVec2, Vec2};

pub const CREAM: Color = rgb(0xfff4e2);
pub const MUTED: Color = rgb(0xcbbcf0);
pub const CORAL: Color = rgb(0xff8573);
pub const GOLD: Color = rgb(0xffd166);
pub const TEAL: Color = rgb(0x52ffe6);
pub const NIGHT: Color = rgb(0x231a4d);
/// At this window size a unit is a pixel.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

pub type Widget = Handle<UiNode>;

pub struct Kit<'a> {
    pub ui: &'a mut UserInterface,
    pub font: &'a FontResource,
    pub unit: f32,
}

pub fn unit_for(size: UVec2) -> f32 {
    // Below this, text cannot be read.
    (size.as_vec2() / DESIGN_SIZE).min_element().max(0.58)
}

pub fn placed(across: HorizontalAlignment, down: VerticalAlignment) -> WidgetBuilder {
    WidgetBuilder::new().with_horizontal_alignment(across).with_vertical_alignment(down)
}

pub fn centred() -> WidgetBuilder {
    placed(HorizontalAlignment::Center, VerticalAlignment::Center)
}

impl Kit<'_> {
    pub fn margin(&self, across: f32, down: f32) -> Thickness {
        let (across, down) = ((across * self.unit).round(), (down * self.unit).round());
        Thickness { left: across, right: across, top: down, bottom: down }
    }

    pub fn text(
        &mut self,
        widget: WidgetBuilder,
        text: &str,
        size: f32,
        color: Color,
        [across, down]: [f32; 2],
    ) -> Widget {
        let margin = self.lifted(self.margin(across, down), size);
        self.lettering(widget.with_margin(margin), text, size, color)
            .build(&mut self.ui.build_ctx())
            .to_base()
    }

    /// Centred text that wraps at `width`.
    pub fn paragraph(&mut self, text: &str, size: f32, color: Color, width: f32) -> Widget {
        let margin = self.lifted(self.margin(0.0, 8.0), size);
        self.lettering(
            centred().with_width(width * self.unit).with_margin(margin),
            text,
            size,
            color,
        )
        .with_wrap(WrapMode::Word)
        .build(&mut self.ui.build_ctx())
        .to_base()
    }

    /// Children over one another, each placed by its own alignment.
    pub fn layers(&mut self, widget: WidgetBuilder, children: Vec<Widget>) -> Widget {
        let grid = GridBuilder::new(widget.with_children(children))
            .add_row(Row::stretch())
            .add_column(Column::stretch());
        grid.build(&mut self.ui.build_ctx()).to_base()
    }

    /// The font sits low in its line.
    fn lifted(&self, margin: Thickness, size: f32) -> Thickness {
        let lift = (0.11 * size * self.unit).round();
        Thickness { top: margin.top - lift, bottom: margin.bottom + lift, ..margin }
    }

    fn lettering(&self, widget: WidgetBuilder, text: &str, size: f32, color: Color) -> TextBuilder {
        // Text fills the room that it is given, and places its letters by an alignment of its own.
        let (across, down) = (widget.horizontal_alignment, widget.vertical_alignment);
        TextBuilder::new(
            widget.with_clip_to_bounds(false).with_foreground(Brush::Solid(color).into()),
        )
        .with_horizontal_text_alignment(across)
        .with_vertical_text_alignment(down)
        .with_text(text)
        .with_font(self.font.clone())
        .with_font_size((size * self.unit).round().into())
    }

    /// A dark plate round a row or a column, at a place given as alignment and margin.
    pub fn panel(
        &mut self,
        place: WidgetBuilder,
        orientation: Orientation,
        parts: Vec<Widget>,
    ) -> Widget {
        // Text takes all the room that a stack is offered across its direction, and a stack the other way offers no limit.
        let across = if orientation == Orientation::Vertical {
            Orientation::Horizontal
        } else {
            Orientation::Vertical
        };
        let parts = self.stack(centred(), orientation, parts);
        let parts = self.stack(centred().with_margin(self.margin(10.0, 5.0)), across, vec![parts]);
        self.plate(place.with_child(parts), NIGHT.with_new_alpha(215), 12.0)
    }

    /// A patch of colour of a size in units.
    pub fn patch(
        &mut self,
        place: WidgetBuilder,
        [width, height]: [f32; 2],
        color: Color,
    ) -> Widget {
        self.plate(
            place.with_width(width * self.unit).with_height(height * self.unit),
            color,
            width.min(height) / 2.0,
        )
    }

    /// A rounded patch of colour behind the widget's children.
    pub fn plate(&mut self, widget: WidgetBuilder, color: Color, radius: f32) -> Widget {
        BorderBuilder::new(widget.with_background(Brush::Solid(color).into()))
            .with_stroke_thickness(Thickness::zero().into())
            .with_corner_radius((radius * self.unit).into())
            .with_pad_by_corner_radius(false)
            .build(&mut self.ui.build_ctx())
            .to_base()
    }

    pub fn stack(
        &mut self,
        widget: WidgetBuilder,
        orientation: Orientation,
        children: Vec<Widget>,
    ) -> Widget {
        StackPanelBuilder::new(widget.with_children(children))
            .with_orientation(orientation)
            .build(&mut self.ui.build_ctx())
            .to_base()
    }
}
