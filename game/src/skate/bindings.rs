//! Which keys and buttons skate.

use crate::controls::Switch::{Key, Pad};
use crate::controls::{Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::skate::Input;
use glam::DVec2;

/// Dragging the mouse this many pixels in a tick looks around at the full rate.
const FULL_DRAG: f64 = 10.0;

pub(super) const HINTS: &[Hint] = &[
    Hint { action: "Push, pump", keys: "W", gamepad: "RT" },
    Hint { action: "Brake", keys: "S", gamepad: "LT" },
    Hint { action: "Steer, spin", keys: "A D", gamepad: "Left stick" },
    Hint { action: "Hold to ollie", keys: "Space", gamepad: "South" },
    Hint { action: "Look", keys: "Q E", gamepad: "D-pad" },
    Hint { action: "Restart", keys: "R", gamepad: "Select" },
    Hint { action: "Menu", keys: "Esc", gamepad: "Start" },
];

pub(super) fn read(devices: &mut Devices) -> Input {
    let forward = [Key(KeyCode::KeyW), Key(KeyCode::ArrowUp)];
    let back = [Key(KeyCode::KeyS), Key(KeyCode::ArrowDown)];
    let left = [Key(KeyCode::KeyA), Key(KeyCode::ArrowLeft)];
    let right = [Key(KeyCode::KeyD), Key(KeyCode::ArrowRight)];
    let stick = devices.stick(Stick::Left);
    let trigger = devices.is_down(Pad(Button::RightTrigger2));

    let steer = (stick.x + devices.axis(&left, &right)).clamp(-1.0, 1.0);
    // Pushing leans too, with whatever steering leaves of the stick's circle, so it never weakens a turn.
    let room = (1.0 - steer * steer).sqrt();
    let lean = (stick.y + devices.axis(&back, &forward) + f64::from(trigger)).clamp(-room, room);
    let look = DVec2::new(
        devices.axis(
            &[Key(KeyCode::KeyQ), Pad(Button::DPadLeft)],
            &[Key(KeyCode::KeyE), Pad(Button::DPadRight)],
        ),
        devices.axis(&[Pad(Button::DPadDown)], &[Pad(Button::DPadUp)]),
    );
    Input {
        steer,
        lean,
        flick: devices.stick(Stick::Right),
        look: look + devices.take_drag(FULL_DRAG) * DVec2::new(1.0, -1.0) / FULL_DRAG,
        push: trigger || devices.any_down(&forward),
        brake: devices.is_down(Pad(Button::LeftTrigger2)) || devices.any_down(&back),
        ollie: devices.any_down(&[Key(KeyCode::Space), Pad(Button::South)]),
        flip: devices.any_down(&[Key(KeyCode::KeyJ), Pad(Button::West)]),
        grab: devices.any_down(&[Key(KeyCode::KeyK), Pad(Button::East)]),
        grind: devices.any_down(&[Key(KeyCode::KeyL), Pad(Button::North)]),
        manual: devices.any_down(&[
            Key(KeyCode::ShiftLeft),
            Key(KeyCode::ShiftRight),
            Pad(Button::RightTrigger),
        ]),
        revert: devices.any_down(&[Key(KeyCode::KeyI), Pad(Button::LeftTrigger)]),
        respawn: devices.any_down(&[Key(KeyCode::KeyR), Pad(Button::Select)]),
    }
}
