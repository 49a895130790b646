//! Turns the window's events into the game's.

use super::{DeviceEvent, keyboard_layout};
use crate::platform::bare_key;
use fyrox::event::MouseButton;
use fyrox::event::{MouseScrollDelta, WindowEvent};
use fyrox::keyboard::PhysicalKey;
use glam::DVec2;

const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub(crate) struct WindowEvents {
    /// A window that opens behind another reports losing a focus that it never had.
    has_had_focus: bool,
    /// In notches. A touchpad scrolls by many small parts of one.
    scrolled: f64,
}

impl WindowEvents {
    pub fn translate(&mut self, event: &WindowEvent) -> Vec<DeviceEvent> {
        let mut events = key_names(event).unwrap_or_default();
        events.extend(self.action(event));
        events
    }

    fn action(&mut self, event: &WindowEvent) -> Option<DeviceEvent> {
        match *event {
            // A key that was already down when the window took the focus was not meant for it.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                Some(DeviceEvent::Key { code, down: event.state.is_pressed() })
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                Some(DeviceEvent::MouseButton { down: state.is_pressed() })
            }
            WindowEvent::CursorMoved { position, .. } => {
                Some(DeviceEvent::Cursor(DVec2::new(position.x, position.y)))
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled += match delta {
                    MouseScrollDelta::LineDelta(_, up) => f64::from(up),
                    MouseScrollDelta::PixelDelta(by) => by.y / PIXELS_PER_NOTCH,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                (notches != 0.0).then_some(DeviceEvent::Wheel { is_up: notches > 0.0 })
            }
            WindowEvent::Focused(true) => {
                self.has_had_focus = true;
                Some(DeviceEvent::FocusGained)
            }
            WindowEvent::Focused(false) if self.has_had_focus => Some(DeviceEvent::FocusLost),
            WindowEvent::Focused(false) => Some(DeviceEvent::OpenedBehind),
            _ => None,
        }
    }
}

/// The layout may have been changed while the window was away, or by a hot key.
fn key_names(event: &WindowEvent) -> Option<Vec<DeviceEvent>> {
    match event {
        WindowEvent::Focused(true) => keyboard_layout(None),
        WindowEvent::KeyboardInput { event, .. } => {
            let PhysicalKey::Code(code) = event.physical_key else { return None };
            let letter = bare_key(event).to_text()?.parse().ok()?;
            Some(vec![DeviceEvent::KeyNamed { code, letter }])
        }
        _ => None,
    }
}
