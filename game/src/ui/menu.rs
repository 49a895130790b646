//! A page of choices, and moving through it by keyboard, mouse or gamepad.

use super::{Card, GoalLine, MapStop, StandingLine};
use crate::input::Switch::{Key, Mouse, Pad};
use crate::input::{Button, KeyCode, Switch};
use driftlight_sim::skate::career::Medal;
use fyrox::core::math::Rect;
use glam::DVec2;
use std::ops::Range;

/// The stick moves the choice once each time it goes past this.
const STICK_STEP: f64 = 0.55;
/// How many items Page Up and Page Down move by.
const LEAP: usize = 10;
/// The part of a row's width that holds a value's left arrow.
pub(crate) const LEFT_ARROW: Range<f32> = 0.54..0.68;

/// Where the mouse is on a menu, or on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hover {
    pub item: usize,
    /// From 0 at the row's left to 1 at its right.
    pub across: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    pub label: String,
    pub note: String,
    /// Whether the note is a value that left and right step through.
    pub is_value: bool,
    /// In a list to be ticked off, whether it has been.
    pub tick: Option<bool>,
    pub badge: Option<Badge>,
}

/// A level's number, in the colour of its medal.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Badge {
    pub text: String,
    pub medal: Option<Medal>,
}

/// A page as the HUD shows it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Page {
    pub title: String,
    pub detail: String,
    pub items: Vec<Item>,
    pub selected: usize,
    /// It stands beside something to look at, with a large heading and hints of its own.
    pub is_showcase: bool,
    /// For long labels.
    pub is_wide: bool,
    /// A little wider, for rows that have a badge and a long note.
    pub is_roomy: bool,
    /// Listed beside the choices.
    pub goals: Vec<GoalLine>,
    /// Labels and their values, under any goals.
    pub facts: Vec<(String, String)>,
    pub map: Vec<MapStop>,
    pub table: Vec<StandingLine>,
    /// If there are any, they take the place of the choices.
    pub cards: Vec<Card>,
}

pub(crate) struct Menu<Action> {
    pub page: Page,
    /// What choosing each item does, and for one with a value, what left does.
    actions: Vec<(Action, Option<Action>)>,
    /// What Esc does.
    back: Option<Action>,
    stick_held: bool,
    /// Whether going past one end comes round to the other.
    pub wraps: bool,
}

impl Hover {
    /// The item that stands for the timeline.
    pub const TIMELINE: usize = usize::MAX;
}

impl<Action: Clone> Menu<Action> {
    pub fn new(title: &str, detail: &str, back: Option<Action>) -> Self {
        let page = Page { title: title.to_owned(), detail: detail.to_owned(), ..Page::default() };
        // A stick that was steering when the menu opened must come back to rest first.
        Self { page, actions: Vec::new(), back, stick_held: true, wraps: true }
    }

    pub fn with(mut self, label: &str, note: &str, action: Action) -> Self {
        self.page.items.push(Item {
            label: label.into(),
            note: note.into(),
            is_value: false,
            tick: None,
            badge: None,
        });
        self.actions.push((action, None));
        self
    }

    /// An item that left and right step through.
    pub fn with_value(mut self, label: &str, value: &str, [down, up]: [Action; 2]) -> Self {
        self.page.items.push(Item {
            label: label.into(),
            note: value.into(),
            is_value: true,
            tick: None,
            badge: None,
        });
        self.actions.push((up, Some(down)));
        self
    }

    pub fn press(&mut self, switch: Switch, hovered: Option<Hover>) -> Option<Action> {
        let selected = self.actions.get(self.page.selected).cloned();
        match switch {
            Key(KeyCode::ArrowLeft | KeyCode::KeyA) | Pad(Button::DPadLeft) => return selected?.1,
            Key(KeyCode::ArrowRight | KeyCode::KeyD) | Pad(Button::DPadRight) => {
                return selected.and_then(|(up, down)| down.and(Some(up)));
            }
            Key(KeyCode::ArrowUp | KeyCode::KeyW) | Pad(Button::DPadUp) => self.step(-1),
            Key(KeyCode::ArrowDown | KeyCode::KeyS) | Pad(Button::DPadDown) => self.step(1),
            Key(KeyCode::PageUp) | Pad(Button::LeftTrigger) => {
                (0..LEAP).for_each(|_| self.scroll(true))
            }
            Key(KeyCode::PageDown) | Pad(Button::RightTrigger) => {
                (0..LEAP).for_each(|_| self.scroll(false))
            }
            Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space) | Pad(Button::South) => {
                return Some(selected?.0);
            }
            Key(KeyCode::Escape) | Pad(Button::East | Button::Start) => return self.back.clone(),
            Mouse => {
                let Hover { item, across } = hovered?;
                let (up, down) = self.actions.get(item)?.clone();
                return down.filter(|_| LEFT_ARROW.contains(&across)).or(Some(up));
            }
            _ => {}
        }
        None
    }

    /// The first item that does such a thing.
    pub fn position(&self, is_it: impl Fn(&Action) -> bool) -> Option<usize> {
        self.actions.iter().position(|(action, _)| is_it(action))
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Action) -> bool) {
        let rows =
            std::mem::take(&mut self.page.items).into_iter().zip(std::mem::take(&mut self.actions));
        (self.page.items, self.actions) = rows.filter(|(_, (action, _))| is_kept(action)).unzip();
    }

    pub fn hover(&mut self, hovered: Option<Hover>) {
        if let Some(hover) = hovered.filter(|hover| hover.item < self.actions.len()) {
            self.page.selected = hover.item;
        }
    }

    /// Unlike the keys, the wheel stops at the ends.
    pub fn scroll(&mut self, is_up: bool) {
        let next = self.page.selected.saturating_add_signed(if is_up { -1 } else { 1 });
        self.page.selected = next.min(self.actions.len().saturating_sub(1));
    }

    pub fn tilt(&mut self, stick: DVec2) -> Option<Switch> {
        tilted(stick, &mut self.stick_held)
    }

    fn step(&mut self, by: isize) {
        if !self.wraps {
            return self.scroll(by < 0);
        }
        self.page.selected = (self.page.selected as isize + by)
            .rem_euclid(self.actions.len().max(1) as isize) as usize;
    }
}

/// The button of the D-pad that a stick stands for, if it was not already `is_held`.
pub(crate) fn tilted(stick: DVec2, is_held: &mut bool) -> Option<Switch> {
    let was_held = std::mem::replace(is_held, stick.length() > STICK_STEP);
    let ways = [
        (-stick.x, Button::DPadLeft),
        (stick.x, Button::DPadRight),
        (-stick.y, Button::DPadDown),
        (stick.y, Button::DPadUp),
    ];
    ways.into_iter()
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|_| *is_held && !was_held)
        .map(|(_, button)| Pad(button))
}

/// Which of the items, as the HUD laid them out, holds a point.
pub(crate) fn item_at(items: &[(usize, Rect<f32>)], point: DVec2) -> Option<Hover> {
    let (item, bounds) =
        items.iter().find(|(_, bounds)| bounds.contains(point.as_vec2().to_array().into()))?;
    Some(Hover { item: *item, across: (point.x as f32 - bounds.x()) / bounds.w() })
}
