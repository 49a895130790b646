//! The keys and buttons, and aiming with whichever of mouse, stick and keys was used last.

use crate::controls::Switch::{Key, Mouse, Pad};
use crate::controls::{Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::tongue::Input;
use glam::DVec2;

pub const HINTS: &[Hint] = &[
    Hint { action: "Run", keys: "A D", gamepad: "Left stick" },
    Hint { action: "Jump", keys: "Space", gamepad: "South" },
    Hint { action: "Aim", keys: "Mouse / Arrows", gamepad: "Either stick" },
    Hint { action: "Tongue", keys: "Click / Shift", gamepad: "Right trigger" },
    Hint { action: "Retry", keys: "R", gamepad: "Select" },
    Hint { action: "Menu", keys: "Esc", gamepad: "Start" },
];
/// A left stick pushed less far from level than this is running, not aiming.
const AIMING_TILT: f64 = 0.25;

#[derive(Default)]
pub struct Bindings {
    last_cursor: Option<DVec2>,
    aims_by_mouse: bool,
}

impl Bindings {
    /// `toward` turns a pixel of the window into a direction from the mouth.
    pub fn read(&mut self, devices: &Devices, toward: impl Fn(DVec2) -> DVec2) -> Input {
        let left = devices.stick(Stick::Left);
        let arrows = DVec2::new(
            devices.axis(&[Key(KeyCode::ArrowLeft)], &[Key(KeyCode::ArrowRight)]),
            devices.axis(&[Key(KeyCode::ArrowDown)], &[Key(KeyCode::ArrowUp)]),
        );
        let tilted = if left.y.abs() > AIMING_TILT { left } else { DVec2::ZERO };
        let pushed = [arrows, devices.stick(Stick::Right), tilted]
            .into_iter()
            .find(|aim| *aim != DVec2::ZERO);

        let cursor = devices.cursor();
        let has_moved = std::mem::replace(&mut self.last_cursor, cursor)
            .is_some_and(|last| Some(last) != cursor);
        self.aims_by_mouse |= has_moved || devices.is_down(Mouse);
        self.aims_by_mouse &= pushed.is_none() && left == DVec2::ZERO;
        let pointed = cursor.filter(|_| self.aims_by_mouse).map(toward);
        Input {
            run: (left.x + devices.axis(&[Key(KeyCode::KeyA)], &[Key(KeyCode::KeyD)]))
                .clamp(-1.0, 1.0),
            aim: pushed.or(pointed).unwrap_or_default().normalize_or_zero(),
            jump: devices.any_down(&[Key(KeyCode::Space), Key(KeyCode::KeyW), Pad(Button::South)]),
            grapple: devices.any_down(&[
                Mouse,
                Key(KeyCode::ShiftLeft),
                Key(KeyCode::ShiftRight),
                Key(KeyCode::KeyE),
                Pad(Button::RightTrigger2),
                Pad(Button::RightTrigger),
                Pad(Button::West),
            ]),
            respawn: devices.any_down(&[Key(KeyCode::KeyR), Pad(Button::Select)]),
        }
    }
}
