//! Playing: the devices drive the game in real time.

use super::driver::{LastFrame, NextFrame, Task};
use super::menu::item_at;
use super::{Clock, Display, Front};
use crate::Error;
use crate::controls::{Button, DeviceEvent, Gamepads, KeyCode, Switch};
use fyrox::core::math::Rect;
use std::io::{self, Write};

pub(super) struct Player {
    front: Front,
    clock: Clock,
    gamepads: Gamepads,
    menu_items: Vec<Rect<f32>>,
    trace: Option<Box<dyn Write>>,
    trace_failure: Option<io::Error>,
}

impl Player {
    pub fn new(front: Front, trace: Option<Box<dyn Write>>) -> Self {
        Self {
            front,
            clock: Clock::default(),
            gamepads: Gamepads::open(),
            menu_items: Vec::new(),
            trace,
            trace_failure: None,
        }
    }

    pub fn finish(self) -> Result<(), Error> {
        self.trace_failure.map_or(Ok(()), |cause| Err(Error::option("--trace", cause)))
    }

    fn step(&mut self) -> io::Result<()> {
        if self.front.step()
            && let Some(trace) = &mut self.trace
        {
            self.front.run().write_trace(trace)?;
            // Flushed each tick, so that another program can follow the play.
            trace.flush()?;
        }
        Ok(())
    }
}

impl Task for Player {
    fn handle(&mut self, event: DeviceEvent, display: &mut Display) {
        let cursor = if let DeviceEvent::Cursor(position) = event {
            Some(position)
        } else {
            self.front.devices().cursor()
        };
        let hovered = cursor.and_then(|cursor| item_at(&self.menu_items, cursor));
        if let Some(Switch::Key(KeyCode::F3) | Switch::Pad(Button::LeftThumb)) =
            self.front.handle(event, hovered)
        {
            display.overlay = !display.overlay;
        }
    }

    fn advance(&mut self, last_frame: LastFrame, display: &mut Display) -> Option<NextFrame<'_>> {
        self.menu_items = last_frame.menu_items;
        while let Some(event) = self.gamepads.next_event() {
            self.handle(event, display);
        }
        self.trace_failure =
            (0..self.clock.advance(last_frame.duration)).try_for_each(|_| self.step()).err();
        if self.trace_failure.is_some() || self.front.is_quitting() {
            return None;
        }
        Some(NextFrame {
            capture: false,
            share: if self.front.is_paused() { 1.0 } else { self.clock.share() },
            gamepad_in_use: self.front.devices().gamepad_in_use(),
            in_level: self.front.is_in_level(),
            page: self.front.page().cloned(),
            run: self.front.run(),
        })
    }
}
