//! What is written over the game: the controls, a level's status and the menus.

mod menus;
mod status;
mod widgets;

use super::menu::Page;
use crate::mode::Status;
use crate::{Error, Library};
use fyrox::core::algebra::Vector2;
use fyrox::core::math::Rect;
use fyrox::gui::draw::DrawingContext;
use fyrox::gui::font::{Font, FontResource};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{
    HorizontalAlignment as Across, Orientation, UserInterface, VerticalAlignment as Down,
};
use glam::UVec2;
use std::path::Path;
use widgets::{CREAM, GOLD, Kit, NIGHT, Widget, centred, placed, unit_for};

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";
/// In pixels. Every size of lettering takes at least one page, so they are small.
const GLYPH_PAGE: usize = 512;
/// About how wide one letter of a hint is, and the rest of the hint, in units.
const HINT_LETTER: f32 = 8.5;
const HINT_PADDING: f32 = 34.0;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Content {
    pub size: UVec2,
    /// The keys or buttons, and what they do.
    pub hints: Vec<(String, &'static str)>,
    pub status: Option<Status>,
    pub page: Option<Page>,
    pub notice: Option<String>,
}

pub(super) struct Hud {
    ui: UserInterface,
    font: FontResource,
    shown: Content,
    root: Widget,
    rows: menus::Rows,
}

impl Hud {
    pub fn new(library: &Library) -> Result<Self, Error> {
        let path = Path::new(FONT);
        let font =
            Font::from_memory(library.read(path)?, GLYPH_PAGE, Default::default(), Vec::new());
        let font = FontResource::new_embedded(font.map_err(|cause| Error::file(path, cause))?);
        Ok(Self {
            ui: UserInterface::new(Vector2::repeat(1.0)),
            font,
            shown: Content::default(),
            root: Widget::NONE,
            rows: menus::Rows::default(),
        })
    }

    pub fn draw(&mut self, content: Content) -> DrawingContext {
        if content != self.shown {
            if self.root.is_some() {
                self.ui.send(self.root, WidgetMessage::Remove);
            }
            self.rows.widgets.clear();
            self.root = content.build(
                &mut Kit { ui: &mut self.ui, font: &self.font, unit: unit_for(content.size) },
                &mut self.rows,
            );
            self.shown = content;
            while self.ui.poll_message().is_some() {}
            self.ui.update(self.shown.size.as_vec2().to_array().into(), 0.0, &Default::default());
        }
        self.ui.drawing_context.clone()
    }

    /// Where each item of the menu is on the screen.
    pub fn menu_items(&self) -> Vec<Rect<f32>> {
        let bounds = |item: &Option<Widget>| {
            item.map_or(Rect::new(-1.0, -1.0, 0.0, 0.0), |item| self.ui[item].screen_bounds())
        };
        self.rows.widgets.iter().map(bounds).collect()
    }
}

impl Content {
    fn build(&self, kit: &mut Kit, rows: &mut menus::Rows) -> Widget {
        let (room, mut parts) = (self.size.as_vec2() / kit.unit, Vec::new());
        if !self.hints.is_empty() {
            parts.push(self.controls(kit, room.x));
        }
        match (&self.page, &self.status) {
            (Some(page), _) => parts.push(menus::page(kit, page, room, rows)),
            (None, Some(status)) => parts.extend(status::parts(kit, status, room.x)),
            (None, None) => {}
        }
        if let Some(notice) = &self.notice {
            let text = kit.paragraph(
                notice,
                17.0,
                GOLD,
                (9.0 * notice.len() as f32).min(room.x - 360.0).max(200.0),
            );
            parts.push(kit.panel(
                placed(Across::Center, Down::Top).with_margin(kit.margin(0.0, 8.0)),
                Orientation::Vertical,
                vec![text],
            ));
        }
        kit.layers(
            WidgetBuilder::new().with_width(self.size.x as f32).with_height(self.size.y as f32),
            parts,
        )
    }

    fn controls(&self, kit: &mut Kit, room: f32) -> Widget {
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
                    let name = kit.text(centred(), keys, 14.0, NIGHT, [6.0, 2.0]);
                    parts.push(kit.plate(
                        centred().with_child(name).with_margin(kit.margin(0.0, 2.0)),
                        CREAM,
                        5.0,
                    ));
                    parts.push(kit.text(centred(), &format!("{action} "), 15.0, CREAM, [7.0, 0.0]));
                }
                kit.stack(centred(), Orientation::Horizontal, parts)
            });
        let rows = rows.collect();
        kit.panel(
            placed(Across::Center, Down::Bottom).with_margin(kit.margin(0.0, 10.0)),
            Orientation::Vertical,
            rows,
        )
    }
}
