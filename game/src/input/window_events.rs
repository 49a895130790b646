//! Turns the window's events into the game's.

use super::DeviceEvent;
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
    pub fn translate(&mut self, event: &WindowEvent) -> Option<DeviceEvent> {
        match *event {
            // A key that was already down when the window took the focus was not meant for it.
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                Some(DeviceEvent::Key { code, down: event.state.is_pressed() })
            }
            WindowEvent::MouseInput { state, .. } => {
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
            WindowEvent::Focused(has_focus) => {
                self.has_had_focus |= has_focus;
                (self.has_had_focus && !has_focus).then_some(DeviceEvent::FocusLost)
            }
            _ => None,
        }
    }
}
