//! Gamepad events from gilrs, including from pads plugged in while the game runs.

use super::DeviceEvent;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{EventType, Gilrs, GilrsBuilder};

pub(crate) struct Gamepads(Option<Gilrs>);

impl Gamepads {
    /// Where the system has no gamepad support, the game runs on the keyboard alone.
    pub fn open() -> Self {
        // The default filters would add a second dead zone to ours.
        Self(GilrsBuilder::new().with_default_filters(false).build().ok())
    }

    pub fn next_event(&mut self) -> Option<DeviceEvent> {
        let gilrs = self.0.as_mut()?;
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            let pad = usize::from(event.id);
            return Some(match event.event {
                EventType::ButtonChanged(button, value, _) => {
                    DeviceEvent::PadButton { pad, button, value }
                }
                EventType::AxisChanged(axis, value, _) => DeviceEvent::PadAxis { pad, axis, value },
                EventType::Disconnected => DeviceEvent::PadUnplugged { pad },
                _ => continue,
            });
        }
    }
}
