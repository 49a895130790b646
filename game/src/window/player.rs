//! Playing: the devices drive the game in real time.

use super::driver::{LastFrame, NextFrame, Task};
use super::menu::item_at;
use super::{Clock, Display, Front};
use crate::Error;
use crate::controls::{Button, DeviceEvent, Gamepads, KeyCode, Switch};
use crate::sound::Speaker;
use fyrox::core::math::Rect;
use fyrox::window::Window;
use std::io::{self, Write};
use std::path::PathBuf;

/// The share of its speed that the game has with the slower time assist.
const SLOWER_TIME: f32 = 0.7;
/// About how many pixels of a screen's height a title bar and a task bar take.
const DESKTOP_BARS: u32 = 72;

pub(super) struct Player {
    front: Front,
    clock: Clock,
    gamepads: Gamepads,
    speaker: Option<Speaker>,
    /// As the command line gave it, which the settings do not override.
    asked: Option<Display>,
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
            speaker: Speaker::open(),
            asked: None,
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
    /// A window too tall for the screen would hide the controls along its bottom.
    fn window_opened(&self, window: &Window) {
        let height = window.inner_size().height + DESKTOP_BARS;
        if window.current_monitor().is_some_and(|screen| screen.size().height < height) {
            window.set_maximized(true);
        }
    }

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

    fn drop_file(&mut self, file: PathBuf) {
        self.front.drop_file(file);
    }

    fn advance(&mut self, last_frame: LastFrame, display: &mut Display) -> Option<NextFrame<'_>> {
        self.menu_items = last_frame.menu_items;
        while let Some(event) = self.gamepads.next_event() {
            self.handle(event, display);
        }
        let (settings, asked) =
            (self.front.saves().settings.clone(), *self.asked.get_or_insert(*display));
        display.quality = asked.quality.or(settings.quality);
        display.render_scale =
            asked.render_scale.or(settings.render_scale.map(|percent| percent as f32 / 100.0));
        let pace = if settings.slower_time && self.front.is_in_level() { SLOWER_TIME } else { 1.0 };
        self.trace_failure = (0..self.clock.advance(last_frame.duration.mul_f32(pace)))
            .try_for_each(|_| self.step())
            .err();
        if self.trace_failure.is_some() || self.front.is_quitting() {
            return None;
        }
        let cues = self.front.take_cues();
        if let Some(speaker) = &mut self.speaker {
            let [effects, music] =
                [settings.effects, settings.music].map(|percent| (percent as f32 / 100.0).powi(2));
            speaker.play(&cues, effects, music, last_frame.duration.as_secs_f32());
        }
        Some(NextFrame {
            capture: false,
            stock: false,
            full_screen: settings.full_screen,
            remaps: settings.controls,
            notice: self.front.notice().map(str::to_owned),
            share: if self.front.is_paused() { 1.0 } else { self.clock.share() },
            gamepad_in_use: self.front.devices().gamepad_in_use(),
            in_level: self.front.is_in_level(),
            page: self.front.page().cloned(),
            run: self.front.run(),
        })
    }
}
