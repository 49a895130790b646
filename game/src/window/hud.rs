//! What is written over the game: the controls, a level's status and the menus.

use super::menu::Page;
use super::widgets::{CORAL, CREAM, Kit, MUTED, NIGHT, Widget, centred, placed, unit_for};
use crate::mode::{Hint, Status, format_time};
use crate::{Error, Library};
use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::gui::draw::DrawingContext;
use fyrox::gui::font::{Font, FontResource};
use fyrox::gui::text::TextMessage;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{
    HorizontalAlignment as Across, Orientation, UserInterface, VerticalAlignment as Down,
};
use glam::UVec2;
use std::path::Path;

const FONT: &str = "data/fonts/Quicksand-Bold.ttf";
/// About how wide one hint is, and exactly how wide a menu is, in units.
const HINT_WIDTH: f32 = 150.0;
const MENU_WIDTH: f32 = 380.0;
/// A longer menu scrolls.
const MENU_ROWS: usize = 10;

#[derive(Clone, Default, PartialEq)]
pub(super) struct Content {
    pub size: UVec2,
    pub hints: &'static [Hint],
    pub gamepad: bool,
    pub status: Option<Status>,
    pub page: Option<Page>,
}

/// The widgets that are looked at again after they are built.
#[derive(Default)]
struct Built {
    root: Widget,
    clock: Option<Widget>,
    /// One for each item of the menu; none for those scrolled away.
    items: Vec<Option<Widget>>,
}

pub(super) struct Hud {
    ui: UserInterface,
    font: FontResource,
    shown: Content,
    built: Built,
}

impl Hud {
    pub fn new(library: &Library) -> Result<Self, Error> {
        let path = Path::new(FONT);
        let font = Font::from_memory(library.read(path)?, 1024, Default::default(), Vec::new());
        let font = FontResource::new_embedded(font.map_err(|cause| Error::file(path, cause))?);
        Ok(Self {
            ui: UserInterface::new(Vector2::repeat(1.0)),
            font,
            shown: Content::default(),
            built: Built::default(),
        })
    }

    pub fn draw(&mut self, mut content: Content) -> DrawingContext {
        // The clock changes every frame, and nothing else need be built again for it.
        let seconds =
            content.status.as_mut().and_then(|status| status.seconds.as_mut().map(std::mem::take));
        let changed = content != self.shown;
        if changed {
            if self.built.root.is_some() {
                self.ui.send(self.built.root, WidgetMessage::Remove);
            }
            self.built = content.build(&mut Kit {
                ui: &mut self.ui,
                font: &self.font,
                unit: unit_for(content.size),
            });
            self.shown = content;
        }
        if let (Some(clock), Some(seconds)) = (self.built.clock, seconds) {
            self.ui.send(clock, TextMessage::Text(format_time(seconds)));
        }
        if changed || seconds.is_some() {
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
        self.built.items.iter().map(bounds).collect()
    }
}

impl Content {
    fn build(&self, kit: &mut Kit) -> Built {
        let (mut built, mut parts) = (Built::default(), Vec::new());
        if !self.hints.is_empty() {
            parts.push(self.controls(kit));
        }
        if let Some(status) = &self.status {
            parts.extend(self.status_bar(kit, status, &mut built));
        }
        if let Some(page) = &self.page {
            parts.push(menu(kit, page, &mut built));
        }
        built.root = kit.layers(
            WidgetBuilder::new().with_width(self.size.x as f32).with_height(self.size.y as f32),
            parts,
        );
        built
    }

    fn controls(&self, kit: &mut Kit) -> Widget {
        let fit = ((self.size.x as f32 / (HINT_WIDTH * kit.unit)) as usize).max(1);
        let per_row = self.hints.len().div_ceil(self.hints.len().div_ceil(fit));
        let rows = self.hints.chunks(per_row).map(|row| {
            let mut parts = Vec::new();
            for hint in row {
                let name = kit.text(
                    centred(),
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
                parts.push(kit.text(
                    centred(),
                    &format!("{}   ", hint.action),
                    15.0,
                    CREAM,
                    [6.0, 0.0],
                ));
            }
            kit.stack(centred(), Orientation::Horizontal, parts)
        });
        let rows = rows.collect();
        let rows =
            kit.stack(centred().with_margin(kit.margin(10.0, 4.0)), Orientation::Vertical, rows);
        let place = placed(Across::Center, Down::Bottom).with_margin(kit.margin(0.0, 10.0));
        kit.plate(place.with_child(rows), NIGHT.with_new_alpha(190), 10.0)
    }

    fn status_bar(&self, kit: &mut Kit, status: &Status, built: &mut Built) -> Vec<Widget> {
        let mut left = vec![kit.text(centred(), &status.title, 22.0, CREAM, [12.0, 4.0])];
        if !status.advice.is_empty() && self.size.x as f32 > 1000.0 * kit.unit {
            left.push(kit.text(
                centred(),
                &format!("{}  ", status.advice),
                17.0,
                MUTED,
                [6.0, 0.0],
            ));
        }
        let mut right = Vec::new();
        if !status.tally.is_empty() {
            right.push(kit.text(centred(), &status.tally, 17.0, MUTED, [14.0, 7.0]));
        }
        // A fixed width keeps the rest still while the digits change.
        built.clock = status
            .seconds
            .map(|_| kit.text(centred().with_width(88.0 * kit.unit), "", 22.0, CREAM, [4.0, 4.0]));
        right.extend(built.clock);

        let sides = [(Across::Left, left), (Across::Right, right)]
            .into_iter()
            .filter(|(_, parts)| !parts.is_empty());
        sides
            .map(|(side, parts)| {
                let row = kit.stack(
                    centred().with_height(38.0 * kit.unit),
                    Orientation::Horizontal,
                    parts,
                );
                let place = placed(side, Down::Top).with_margin(kit.margin(24.0, 10.0));
                kit.plate(place.with_child(row), NIGHT.with_new_alpha(190), 10.0)
            })
            .collect()
    }
}

fn menu(kit: &mut Kit, page: &Page, built: &mut Built) -> Widget {
    let width = if page.detail.len() > 60 { 2.0 * MENU_WIDTH } else { MENU_WIDTH };
    let mut rows = vec![kit.text(
        centred(),
        &page.title,
        if page.aside { 72.0 } else { 44.0 },
        CREAM,
        [0.0, 6.0],
    )];
    if !page.detail.is_empty() {
        rows.push(kit.paragraph(&page.detail, 18.0, MUTED, width));
    }
    let first = (page.selected + 2)
        .saturating_sub(MENU_ROWS)
        .min(page.items.len().saturating_sub(MENU_ROWS));
    for (index, (label, note)) in page.items.iter().enumerate() {
        let item = (first..first + MENU_ROWS).contains(&index).then(|| {
            let selected = index == page.selected;
            let label = kit.text(
                placed(Across::Left, Down::Center),
                label,
                25.0,
                if selected { NIGHT } else { CREAM },
                [18.0, 0.0],
            );
            let note = kit.text(
                placed(Across::Right, Down::Center),
                note,
                17.0,
                if selected { NIGHT } else { MUTED },
                [18.0, 0.0],
            );
            let row =
                kit.layers(WidgetBuilder::new().with_height(46.0 * kit.unit), vec![label, note]);
            let place =
                centred().with_width(MENU_WIDTH * kit.unit).with_margin(kit.margin(0.0, 1.0));
            kit.plate(
                place.with_child(row),
                if selected { CORAL } else { Color::TRANSPARENT },
                10.0,
            )
        });
        built.items.push(item);
        rows.extend(item);
    }
    // A stack takes all the room it is offered across its direction.
    let rows = kit.stack(
        centred().with_width(width * kit.unit).with_margin(kit.margin(26.0, 22.0)),
        Orientation::Vertical,
        rows,
    );
    let place = if page.aside {
        placed(Across::Left, Down::Center).with_margin(kit.margin(48.0, 0.0))
    } else {
        centred()
    };
    kit.plate(place.with_child(rows), NIGHT.with_new_alpha(232), 22.0)
}
