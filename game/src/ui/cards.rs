//! The page on which players join: a card for each place, which only its own player works.

use super::element::Element;
use super::menu::Item;
use super::page::choice;
use super::style::{
    CREAM, GOLD, MUTED, NIGHT, SMALLEST_PART, Style, centred, layers, placed, stack,
};
use fyrox::core::color::Color;
use fyrox::gui::Orientation::{Horizontal, Vertical};
use fyrox::gui::{HorizontalAlignment as Across, VerticalAlignment as Down};
use glam::Vec2;

/// In a card's own units.
const WIDTH: f32 = 400.0;
const HEIGHT: f32 = 480.0;
const GAP: f32 = 12.0;
/// Over the cards, in the page's units.
const HEADING: f32 = 170.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Card {
    pub title: String,
    pub detail: String,
    /// `None` while nobody has it.
    pub color: Option<Color>,
    pub items: Vec<Item>,
    pub selected: usize,
}

/// `room` is the window's size in units.
pub(super) fn page(
    style: &Style,
    [title, detail]: [&str; 2],
    cards: &[Card],
    room: Vec2,
) -> Element {
    // In a small window, one empty card stands for them all.
    let taken = cards.iter().rposition(|card| card.color.is_some()).map_or(0, |last| last + 1);
    let is_cramped = style.unit * grid(cards.len(), room).1 < SMALLEST_PART;
    let cards = if is_cramped { &cards[..cards.len().min(taken + 1)] } else { cards };
    let (columns, share) = grid(cards.len(), room);
    let own = style.squeezed(share);
    let heading = vec![
        style.text(centred(), title, 42.0, CREAM, [20.0, 4.0]),
        style.paragraph(detail, 18.0, MUTED, (room.x - 80.0).min(760.0)),
    ];
    let row = |cards: &[Card]| {
        stack(centred(), Horizontal, cards.iter().map(|it| card(&own, it)).collect())
    };
    let heading = style.panel(centred().with_margin(style.margin(0.0, 8.0)), Vertical, heading);
    stack(
        centred(),
        Vertical,
        [heading].into_iter().chain(cards.chunks(columns).map(row)).collect(),
    )
}

/// The columns in which so many cards are largest, and the share of their full size that they then have.
fn grid(cards: usize, room: Vec2) -> (usize, f32) {
    let fitting = |columns: usize| {
        let cells = Vec2::new(columns.min(cards) as f32, cards.div_ceil(columns) as f32);
        let all = cells * (Vec2::new(WIDTH, HEIGHT) + 4.0 * GAP);
        (columns, ((room - Vec2::new(20.0, HEADING)) / all).min_element().clamp(0.1, 1.0))
    };
    if fitting(4).1 >= fitting(2).1 { fitting(4) } else { fitting(2) }
}

fn card(style: &Style, card: &Card) -> Element {
    let mut rows = vec![
        style.text(centred(), &card.title, 44.0, card.color.unwrap_or(GOLD), [0.0, 4.0]),
        style.paragraph(&card.detail, if card.color.is_some() { 20.0 } else { 26.0 }, MUTED, WIDTH),
    ];
    let colored = |(index, item): (usize, &Item)| {
        let row = choice(style, item, index == card.selected, WIDTH);
        Element { color: card.color.filter(|_| index == card.selected).unwrap_or(row.color), ..row }
    };
    rows.extend(card.items.iter().enumerate().map(colored));
    let down = if card.color.is_some() { Down::Top } else { Down::Center };
    let column = stack(placed(Across::Center, down).with_width(WIDTH * style.unit), Vertical, rows);
    let inside = centred()
        .with_width(WIDTH * style.unit)
        .with_height(HEIGHT * style.unit)
        .with_margin(style.margin(GAP, GAP));
    let color = NIGHT.with_new_alpha(if card.color.is_some() { 255 } else { 190 });
    style.plate(
        centred().with_margin(style.margin(GAP, GAP)),
        color,
        22.0,
        Some(layers(inside, vec![column])),
    )
}
