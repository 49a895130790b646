//! What is written over the game: the controls, a level's status and the menus.

mod element;
mod hud;
pub(crate) mod menu;
mod page;
mod status;
mod style;

pub(crate) use status::{ComboLine, Fate, GoalLine, Meter, Status, format_points, format_time};

use crate::error::Error;
use crate::scene::Library;
use element::{Element, Place, Widget};
use fyrox::core::algebra::Vector2;
use fyrox::core::math::Rect;
use fyrox::gui::draw::DrawingContext;
use fyrox::gui::font::{Font, FontResource};
use fyrox::gui::{
    HorizontalAlignment as Across, Orientation, UserInterface, VerticalAlignment as Down,
};
use glam::UVec2;
use menu::Page;
use std::path::Path;
use style::{CREAM, GOLD, NIGHT, Style, centred, layers, placed, stack};

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";
/// In pixels. Every size of lettering takes at least one page, so they are small.
const GLYPH_PAGE: usize = 512;
/// About how wide one letter of a hint is, and the rest of the hint, in units.
const HINT_LETTER: f32 = 8.5;
const HINT_PADDING: f32 = 34.0;

#[derive(Clone, Default, PartialEq)]
pub struct Content {
    pub(crate) size: UVec2,
    /// The keys or buttons, and what they do.
    pub(crate) hints: Vec<(String, &'static str)>,
    pub(crate) status: Option<Status>,
    pub(crate) page: Option<Page>,
    pub(crate) notice: Option<String>,
}

pub struct Ui {
    ui: UserInterface,
    font: FontResource,
    shown: Content,
    root: Widget,
    first_item: usize,
}

impl Ui {
    pub fn new(library: &Library) -> Result<Self, Error> {
        let path = Path::new(FONT);
        let font =
            Font::from_memory(library.read(path)?, GLYPH_PAGE, Default::default(), Vec::new());
        let font = FontResource::new_embedded(font.map_err(|cause| Error::file(path, cause))?);
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        let root = Widget::build(&mut ui, &font, layers(Place::default(), Vec::new()));
        Ok(Self { ui, font, root, shown: Content::default(), first_item: 0 })
    }

    pub fn draw(&mut self, content: Content) -> DrawingContext {
        if content != self.shown {
            let elements = content.build(&Style::for_window(content.size), &mut self.first_item);
            self.root.update(&mut self.ui, &self.font, elements);
            self.shown = content;
            while self.ui.poll_message().is_some() {}
            self.ui.update(self.shown.size.as_vec2().to_array().into(), 0.0, &Default::default());
        }
        self.ui.drawing_context.clone()
    }

    pub fn widgets(&self) -> &UserInterface {
        &self.ui
    }

    /// The menu's items that are in view, and where each is on the screen.
    pub(crate) fn menu_items(&self) -> Vec<(usize, Rect<f32>)> {
        let mut items = Vec::new();
        self.root.find_items(&self.ui, &mut items);
        items
    }
}

impl Content {
    fn build(&self, style: &Style, first_item: &mut usize) -> Element {
        let (room, mut parts) = (self.size.as_vec2() / style.unit, Vec::new());
        if !self.hints.is_empty() {
            parts.push(self.controls(style, room.x));
        }
        match (&self.page, &self.status) {
            (Some(page), _) => parts.push(page::page(style, page, room, first_item)),
            (None, Some(status)) => parts.extend(hud::parts(style, status, room.x)),
            (None, None) => {}
        }
        if let Some(notice) = &self.notice {
            let text = style.paragraph(
                notice,
                17.0,
                GOLD,
                (9.0 * notice.len() as f32).min(room.x - 360.0).max(200.0),
            );
            parts.push(style.panel(
                placed(Across::Center, Down::Top).with_margin(style.margin(0.0, 8.0)),
                Orientation::Vertical,
                vec![text],
            ));
        }
        layers(
            Place::default().with_width(self.size.x as f32).with_height(self.size.y as f32),
            parts,
        )
    }

    fn controls(&self, style: &Style, room: f32) -> Element {
        let width: f32 = self
            .hints
            .iter()
            .map(|(keys, action)| HINT_LETTER * (keys.len() + action.len()) as f32 + HINT_PADDING)
            .sum();
        let rows = self
            .hints
            .chunks(self.hints.len().div_ceil((width / room).ceil() as usize))
            .map(|row| {
                let mut parts = Vec::new();
                for (keys, action) in row {
                    let name = style.text(centred(), keys, 14.0, NIGHT, [6.0, 2.0]);
                    parts.push(style.plate(
                        centred().with_margin(style.margin(0.0, 2.0)),
                        CREAM,
                        5.0,
                        Some(name),
                    ));
                    parts.push(style.text(
                        centred(),
                        &format!("{action} "),
                        15.0,
                        CREAM,
                        [7.0, 0.0],
                    ));
                }
                stack(centred(), Orientation::Horizontal, parts)
            });
        let rows = rows.collect();
        style.panel(
            placed(Across::Center, Down::Bottom).with_margin(style.margin(0.0, 10.0)),
            Orientation::Vertical,
            rows,
        )
    }
}
