//! While the trick book or the wardrobe is open, a ride of its own takes the level's place on the screen.

use super::App;
use super::replays::skating;
use super::screens::Screen;
use crate::level::Run;
use crate::skate::{self, SkateMode};
use driftlight_sim::skate::camera::Vantage;
use driftlight_sim::skate::tricks::book::{self, Entry};
use std::any::Any;

const CLOSE_UP: Vantage = Vantage { yaw: 70.0, pitch: 16.0, distance: 5.0 };

impl App {
    /// Each tick.
    pub(super) fn follow_book(&mut self) {
        let Some((Screen::Book | Screen::Wardrobe, _)) = self.menu else { return self.book = None };
        if self.book.is_none() {
            match skating(&self.run).map(SkateMode::in_book).transpose() {
                Ok(mode) => self.book = mode.map(|mode| Run::new("trick book", mode)),
                Err(error) => self.open(Screen::Refusal(error.to_string())),
            }
        }
        let shown = match self.entry_open() {
            Some(entry) => Some((entry, skate::book::vantage(entry))),
            // A flip shows both sides of a deck.
            None => book::entries().next().map(|kickflip| (kickflip, CLOSE_UP)),
        };
        let Some(((entry, vantage), run)) = shown.zip(self.book.as_mut()) else { return };
        if let Some(mode) = (run.mode_mut() as &mut dyn Any).downcast_mut::<SkateMode>() {
            mode.demonstrate(entry, vantage);
        }
        run.step(&mut Default::default());
        run.mode().listen(&mut self.cues);
    }

    /// What to press for the trick that is shown, on the device in use.
    pub(super) fn book_hints(&self) -> Option<Vec<(String, &'static str)>> {
        if let Some((Screen::Wardrobe, _)) = self.menu {
            return Some(Vec::new());
        }
        let steps = skate::book::steps(self.entry_open()?, self.devices.pad_in_use().is_some());
        let named = |(keys, action)| (self.devices.prompt(keys, skate::ABOUT.actions), action);
        Some(steps.into_iter().map(named).collect())
    }

    /// The way back, which ends the list, leaves the last trick showing.
    fn entry_open(&self) -> Option<Entry> {
        let Some((Screen::Book, menu)) = &self.menu else { return None };
        book::entries().take(menu.page.selected + 1).last()
    }
}
