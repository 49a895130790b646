//! Playing: the devices drive the run in real time.

use super::driver::{LastFrame, NextFrame, Task};
use super::hud::Notice;
use super::{Clock, Display};
use crate::controls::{Button, DeviceEvent, Devices, Gamepads, KeyCode, Switch};
use crate::{Error, Run};
use std::io::{self, Write};

pub(super) struct Player {
    run: Run,
    clock: Clock,
    devices: Devices,
    gamepads: Gamepads,
    paused: bool,
    trace: Option<Box<dyn Write>>,
    trace_failure: Option<io::Error>,
}

impl Player {
    pub fn new(run: Run, trace: Option<Box<dyn Write>>) -> Self {
        let (clock, devices, gamepads) = (Clock::default(), Devices::default(), Gamepads::open());
        Self { run, clock, devices, gamepads, paused: false, trace, trace_failure: None }
    }

    pub fn finish(self) -> Result<(), Error> {
        self.trace_failure.map_or(Ok(()), |cause| Err(Error::option("--trace", cause)))
    }

    fn step(&mut self) -> io::Result<()> {
        self.run.step(&mut self.devices);
        // Flushed each tick, so that another program can follow the play.
        self.trace
            .as_mut()
            .map_or(Ok(()), |trace| self.run.write_trace(trace).and_then(|()| trace.flush()))
    }
}

impl Task for Player {
    fn handle(&mut self, event: DeviceEvent, display: &mut Display) {
        match self.devices.handle(event) {
            Some(Switch::Key(KeyCode::Escape) | Switch::Pad(Button::Start)) => {
                self.paused = !self.paused
            }
            Some(Switch::Key(KeyCode::F3)) => display.overlay = !display.overlay,
            _ => {}
        }
    }

    fn advance(&mut self, last_frame: LastFrame, display: &mut Display) -> Option<NextFrame<'_>> {
        while let Some(event) = self.gamepads.next_event() {
            self.handle(event, display);
        }
        if self.paused {
            self.devices.finish_tick();
        } else if let Err(cause) =
            (0..self.clock.advance(last_frame.duration)).try_for_each(|_| self.step())
        {
            self.trace_failure = Some(cause);
            return None;
        }
        Some(NextFrame {
            gamepad_in_use: self.devices.gamepad_in_use(),
            notice: self
                .paused
                .then(|| Notice { title: "Paused".to_owned(), detail: String::new() }),
            ..NextFrame::of(&mut self.run, self.clock.share())
        })
    }
}
