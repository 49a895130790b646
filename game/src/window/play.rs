//! Playing: the devices drive the app in real time.

use super::frames::{LastFrame, NextFrame, Output, Report, Task};
use super::{Clock, Display};
use crate::app::App;
use crate::input::{Button, DeviceEvent, Gamepads, KeyCode, Switch, WindowEvents, keyboard_layout};
use crate::platform::{IS_BROWSER, page};
use crate::render::Capture;
use crate::sound::Speaker;
use crate::ui::Ui;
use crate::ui::menu::{Hover, item_at};
use fyrox::event::WindowEvent;
use fyrox::window::{Fullscreen, Window};
use std::io::{self, Write};

/// The share of its speed that the game has with the slower time assist.
const SLOWER_TIME: f32 = 0.7;
/// About how many pixels of a screen's height a title bar and a task bar take, at 100%.
const DESKTOP_BARS: f64 = 72.0;

pub(crate) struct Play {
    app: App,
    clock: Clock,
    events: WindowEvents,
    gamepads: Gamepads,
    speaker: Option<Speaker>,
    /// A browser allows no sound and no full screen until something has been.
    was_pressed: bool,
    /// As the command line gave it, which the settings do not override.
    asked: Display,
    is_full_screen: bool,
    is_covered: bool,
    trace: Option<Box<dyn Write>>,
    trace_failure: Report<io::Error>,
}

impl Play {
    pub fn new(
        app: App,
        asked: Display,
        trace: Option<Box<dyn Write>>,
        trace_failure: Report<io::Error>,
    ) -> Self {
        Self {
            app,
            clock: Clock::default(),
            events: WindowEvents::default(),
            gamepads: Gamepads::open(),
            speaker: (!IS_BROWSER).then(Speaker::open).flatten(),
            was_pressed: false,
            asked,
            is_full_screen: false,
            is_covered: false,
            trace,
            trace_failure,
        }
    }

    fn pass_on(&mut self, event: DeviceEvent, hovered: Option<Hover>, display: &mut Display) {
        let is_a_press = matches!(
            event,
            DeviceEvent::Key { down: true, .. }
                | DeviceEvent::MouseButton { down: true }
                | DeviceEvent::PadButton { .. }
        );
        if is_a_press && !std::mem::replace(&mut self.was_pressed, true) && IS_BROWSER {
            self.speaker = Speaker::open();
        }
        let unused = self.app.handle(event, hovered);
        display.overlay ^=
            matches!(unused, Some(Switch::Key(KeyCode::F3) | Switch::Pad(Button::LeftThumb)));
    }

    fn step(&mut self) -> io::Result<()> {
        if self.app.step()
            && let Some(trace) = &mut self.trace
        {
            self.app.run().write_trace(trace)?;
            // Flushed each tick, so that another program can follow the play.
            trace.flush()?;
        }
        Ok(())
    }

    fn follow_settings(&mut self, window: &Window, display: &mut Display) {
        let settings = &self.app.saves().settings;
        display.quality = self.asked.quality.or(settings.quality);
        display.render_scale =
            self.asked.render_scale.or(settings.render_scale.map(|percent| percent as f32 / 100.0));
        if !IS_BROWSER
            && std::mem::replace(&mut self.is_full_screen, settings.full_screen)
                != settings.full_screen
        {
            window.set_fullscreen(settings.full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }

    fn sound(&mut self, seconds: f32) {
        let (cues, settings) = (self.app.take_cues(), &self.app.saves().settings);
        let [effects, music] =
            [settings.effects, settings.music].map(|percent| (percent as f32 / 100.0).powi(2));
        if let Some(speaker) = &mut self.speaker {
            speaker.mixer.play(&cues, effects, music, seconds);
        }
    }
}

impl Task for Play {
    fn window_opened(&mut self, window: &Window) {
        keyboard_layout(None)
            .into_iter()
            .flatten()
            .for_each(|name| _ = self.app.handle(name, None));
        // A window too tall for the screen would hide the controls along its bottom.
        let height = window.inner_size().height + (DESKTOP_BARS * window.scale_factor()) as u32;
        if window.current_monitor().is_some_and(|screen| screen.size().height < height) {
            window.set_maximized(true);
        }
    }

    fn handle(&mut self, event: &WindowEvent, ui: &Ui, display: &mut Display) {
        match event {
            WindowEvent::DroppedFile(file) => self.app.open_file(file.clone()),
            WindowEvent::Occluded(is_covered) => {
                self.is_covered = *is_covered;
                // A tab can be hidden and shown without the focus changing.
                if IS_BROWSER {
                    let event =
                        if *is_covered { DeviceEvent::FocusLost } else { DeviceEvent::FocusGained };
                    self.pass_on(event, None, display);
                }
            }
            _ => {}
        }
        for event in self.events.translate(event) {
            let cursor = if let DeviceEvent::Cursor(position) = event {
                Some(position)
            } else {
                self.app.devices().cursor()
            };
            self.pass_on(
                event,
                cursor.and_then(|cursor| item_at(&ui.menu_items(), cursor)),
                display,
            );
        }
    }

    fn has_a_player(&self) -> bool {
        true
    }

    fn is_hidden(&self, window: &Window) -> bool {
        // Asking is a round trip to the display, which a window in use is spared.
        self.is_covered || (!window.has_focus() && window.is_minimized() == Some(true))
    }

    fn advance(
        &mut self,
        last_frame: LastFrame,
        window: &Window,
        display: &mut Display,
    ) -> Option<NextFrame<'_>> {
        while let Some(event) = self.gamepads.next_event() {
            self.pass_on(event, None, display);
        }
        page::next_given_file().into_iter().for_each(|file| self.app.open_file(file));
        self.follow_settings(window, display);
        last_frame.capture.into_iter().for_each(|picture| self.app.film(picture));
        let is_slower = self.app.saves().settings.slower_time && self.app.is_in_level();
        let due = self.clock.advance(last_frame.duration.mul_f32(if is_slower {
            SLOWER_TIME
        } else {
            1.0
        }));
        if let Err(cause) = (0..due).try_for_each(|_| self.step()) {
            self.trace_failure.set(Some(cause));
            return None;
        }
        self.sound(last_frame.duration.as_secs_f32());
        self.gamepads.rumble(&self.app.rumbles());
        (!self.app.is_quitting()).then(|| NextFrame {
            share: if self.app.is_paused() { 1.0 } else { self.clock.share() },
            content: self.app.content(last_frame.window_size, display.hud),
            output: if self.app.is_filming() {
                Output::Capture(Capture::Scene)
            } else {
                Output::Window
            },
            run: self.app.run(),
        })
    }
}
