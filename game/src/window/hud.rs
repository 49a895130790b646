//! What is written over the game: the controls, and notices.

use super::widgets::{CREAM, Kit, NIGHT, Widget, centred, unit_for};
use crate::mode::Hint;
use crate::{Error, Library};
use fyrox::core::algebra::Vector2;
use fyrox::gui::draw::DrawingContext;
use fyrox::gui::font::{Font, FontResource};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{Orientation, UserInterface, VerticalAlignment};
use glam::UVec2;
use std::path::Path;

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";
/// About how wide one hint is, in units.
const HINT_WIDTH: f32 = 150.0;

#[derive(Clone, PartialEq)]
pub(super) struct Notice {
    pub title: String,
    pub detail: String,
}

#[derive(PartialEq)]
struct Content {
    size: UVec2,
    hints: &'static [Hint],
    gamepad: bool,
    notice: Option<Notice>,
}

pub(super) struct Hud {
    ui: UserInterface,
    font: FontResource,
    shown: Option<(Content, Widget)>,
}

impl Hud {
    pub fn new(library: &Library) -> Result<Self, Error> {
        let path = Path::new(FONT);
        let font = Font::from_memory(library.read(path)?, 512, Default::default(), Vec::new());
        let font = FontResource::new_embedded(font.map_err(|cause| Error::file(path, cause))?);
        Ok(Self { ui: UserInterface::new(Vector2::repeat(1.0)), font, shown: None })
    }

    pub fn draw(
        &mut self,
        size: UVec2,
        hints: &'static [Hint],
        gamepad: bool,
        notice: Option<Notice>,
    ) -> DrawingContext {
        let content = Content { size, hints, gamepad, notice };
        if self.shown.as_ref().is_none_or(|(shown, _)| *shown != content) {
            let root = content.build(&mut Kit {
                ui: &mut self.ui,
                font: &self.font,
                unit: unit_for(size),
            });
            if let Some((_, old)) = self.shown.replace((content, root)) {
                self.ui.send(old, WidgetMessage::Remove);
            }
            while self.ui.poll_message().is_some() {}
            self.ui.update(Vector2::new(size.x as f32, size.y as f32), 0.0, &Default::default());
        }
        self.ui.drawing_context.clone()
    }
}

impl Content {
    fn build(&self, kit: &mut Kit) -> Widget {
        let mut screen =
            WidgetBuilder::new().with_width(self.size.x as f32).with_height(self.size.y as f32);
        if !self.hints.is_empty() {
            screen = screen.with_child(self.controls(kit));
        }
        if let Some(notice) = &self.notice {
            let lines = vec![kit.text(&notice.title, 54.0, CREAM, [48.0, 12.0])];
            let lines = kit.stack(centred(), Orientation::Vertical, lines);
            screen = screen.with_child(kit.plate(
                centred().with_child(lines),
                NIGHT.with_new_alpha(220),
                18.0,
            ));
        }
        fyrox::gui::grid::GridBuilder::new(screen)
            .add_row(fyrox::gui::grid::Row::stretch())
            .add_column(fyrox::gui::grid::Column::stretch())
            .build(&mut kit.ui.build_ctx())
            .to_base()
    }

    fn controls(&self, kit: &mut Kit) -> Widget {
        let fit = ((self.size.x as f32 / (HINT_WIDTH * kit.unit)) as usize).max(1);
        let per_row = self.hints.len().div_ceil(self.hints.len().div_ceil(fit));
        let rows = self.hints.chunks(per_row).map(|row| {
            let mut parts = Vec::new();
            for hint in row {
                let name = kit.text(
                    if self.gamepad { hint.gamepad } else { hint.keys },
                    14.0,
                    NIGHT,
                    [6.0, 1.0],
                );
                parts.push(kit.plate(
                    centred().with_child(name).with_margin(kit.margin(0.0, 3.0)),
                    CREAM,
                    5.0,
                ));
                parts.push(kit.text(&format!("{}   ", hint.action), 15.0, CREAM, [6.0, 0.0]));
            }
            kit.stack(centred(), Orientation::Horizontal, parts)
        });
        let rows = rows.collect();
        let rows =
            kit.stack(centred().with_margin(kit.margin(10.0, 4.0)), Orientation::Vertical, rows);
        let place = centred()
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_margin(kit.margin(0.0, 12.0));
        kit.plate(place.with_child(rows), NIGHT.with_new_alpha(190), 10.0)
    }
}
