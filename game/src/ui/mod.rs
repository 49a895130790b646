//! What is written over the game: the controls, a level's status and the menus.

mod cards;
mod element;
mod hud;
mod lettering;
mod map;
pub(crate) mod menu;
mod page;
mod panes;
mod plate;
mod status;
mod style;

pub(crate) use cards::Card;
pub(crate) use lettering::Lettering;
pub(crate) use map::{Landmark, MapStop};
pub(crate) use menu::Badge;
pub(crate) use panes::PaneHud;
pub(crate) use status::{
    ComboLine, Fate, GoalLine, Meter, StandingLine, Status, Timeline, format_points, format_time,
};

use crate::error::Error;
use crate::scene::Library;
use element::{Element, Place, Widget};
use fyrox::core::algebra::Vector2;
use fyrox::core::math::Rect;
use fyrox::gui::draw::DrawingContext;
use fyrox::gui::{
    HorizontalAlignment as Across, Orientation, UserInterface, VerticalAlignment as Down,
};
use glam::UVec2;
use menu::Page;
use style::{CREAM, GOLD, NIGHT, Style, centred, layers, placed, stack};

/// The room round a hint's words, in units.
const HINT_PADDING: f32 = 32.0;

#[derive(Clone, Default, PartialEq)]
pub struct Content {
    pub(crate) size: UVec2,
    /// The keys or buttons, and what they do.
    pub(crate) hints: Vec<(String, &'static str)>,
    pub(crate) status: Option<Status>,
    pub(crate) panes: Vec<PaneHud>,
    pub(crate) page: Option<Page>,
    pub(crate) notice: Option<String>,
}

pub struct Ui {
    ui: UserInterface,
    lettering: Lettering,
    shown: Content,
    root: Widget,
    first_item: usize,
}

impl Ui {
    pub fn new(library: &Library) -> Result<Self, Error> {
        let (lettering, mut ui) =
            (Lettering::load(library)?, UserInterface::new(Vector2::repeat(1.0)));
        let root = Widget::build(&mut ui, &lettering.font, layers(Place::default(), Vec::new()));
        Ok(Self { ui, lettering, root, shown: Content::default(), first_item: 0 })
    }

    pub fn draw(&mut self, content: Content) -> &DrawingContext {
        if content != self.shown {
            let elements = content
                .build(&Style::for_window(content.size, &self.lettering), &mut self.first_item);
            self.root.update(&mut self.ui, &self.lettering.font, elements);
            self.shown = content;
            while self.ui.poll_message().is_some() {}
            self.ui.update(self.shown.size.as_vec2().to_array().into(), 0.0, &Default::default());
        }
        &self.ui.drawing_context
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
        let room = self.size.as_vec2() / style.unit;
        let mut parts = panes::parts(style, &self.panes, self.size, self.page.is_some());
        match &self.page {
            _ if self.hints.is_empty() => {}
            Some(Page { is_showcase: true, .. }) => parts.push(self.steps(style)),
            _ => parts.push(self.controls(style, room.x)),
        }
        match (&self.page, &self.status) {
            (Some(page), _) if !page.cards.is_empty() => {
                parts.push(cards::page(style, [&page.title, &page.detail], &page.cards, room))
            }
            (Some(page), _) => parts.extend(page::page(style, page, room, first_item)),
            (None, Some(status)) => parts.extend(hud::parts(style, status, room.x)),
            (None, None) => {}
        }
        let status = self.status.as_ref().filter(|_| self.page.is_none());
        let notice = self
            .notice
            .iter()
            .map(|notice| style.message(notice, 17.0, GOLD, (room.x - 80.0).min(900.0), 4));
        let messages =
            notice.chain(status.into_iter().flat_map(|status| hud::banners(style, status, room.x)));
        // Over a level they go below its corners, which a long title stretches to the middle.
        let top = style.margin(0.0, if status.is_some() { 62.0 } else { 4.0 });
        parts.push(stack(
            placed(Across::Center, Down::Top).with_margin(top),
            Orientation::Vertical,
            messages.collect(),
        ));
        layers(
            Place::default().with_width(self.size.x as f32).with_height(self.size.y as f32),
            parts,
        )
    }

    /// Beside a showcase, the hints are the steps of what it shows.
    fn steps(&self, style: &Style) -> Element {
        let row = |step| {
            let place = placed(Across::Left, Down::Center).with_margin(style.margin(6.0, 3.0));
            stack(place, Orientation::Horizontal, hint(style, step, 20.0).into())
        };
        let place = placed(Across::Right, Down::Bottom).with_margin(style.margin(28.0, 24.0));
        style.panel(place, Orientation::Vertical, self.hints.iter().map(row).collect())
    }

    fn controls(&self, style: &Style, room: f32) -> Element {
        let width: f32 = self
            .hints
            .iter()
            .map(|(keys, action)| {
                style.width(keys, 14.0) + style.width(action, 15.0) + HINT_PADDING
            })
            .sum();
        let rows = self
            .hints
            .chunks(self.hints.len().div_ceil((width / (room - 60.0).max(1.0)).ceil() as usize))
            .map(|row| {
                let parts = row.iter().flat_map(|hint| self::hint(style, hint, 14.0));
                stack(centred(), Orientation::Horizontal, parts.collect())
            });

        let rows = rows.collect();
        style.panel(
            placed(Across::Center, Down::Bottom).with_margin(style.margin(0.0, 10.0)),
            Orientation::Vertical,
            rows,
        )
    }
}

fn hint(style: &Style, (keys, action): &(String, &str), size: f32) -> [Element; 2] {
    let name = style.text(centred(), keys, size, NIGHT, [6.0, 2.0]);
    [
        style.plate(centred().with_margin(style.margin(0.0, 2.0)), CREAM, 5.0, Some(name)),
        style.text(centred(), &format!("{action} "), size + 1.0, CREAM, [7.0, 0.0]),
    ]
}
