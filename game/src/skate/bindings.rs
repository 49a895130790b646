//! Which keys and buttons skate.

use crate::input::Switch::{Key, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::skate::Input;
use glam::DVec2;

/// Dragging the mouse this many pixels in a tick looks around at the full rate.
const FULL_DRAG: f64 = 10.0;

const PUSH: Action = Action::new(
    "skate.push",
    "Push, lean forward",
    &[Key(KeyCode::KeyW), Key(KeyCode::ArrowUp), Pad(Button::RightTrigger2)],
);
const BRAKE: Action = Action::new(
    "skate.brake",
    "Brake, lean back",
    &[Key(KeyCode::KeyS), Key(KeyCode::ArrowDown), Pad(Button::LeftTrigger2)],
);
const LEFT: Action =
    Action::new("skate.left", "Left", &[Key(KeyCode::KeyA), Key(KeyCode::ArrowLeft)])
        .or_stick("Left stick");
const RIGHT: Action =
    Action::new("skate.right", "Right", &[Key(KeyCode::KeyD), Key(KeyCode::ArrowRight)])
        .or_stick("Left stick");
const OLLIE: Action =
    Action::new("skate.ollie", "Ollie", &[Key(KeyCode::Space), Pad(Button::South)]);
const FLIP: Action = Action::new("skate.flip", "Flip", &[Key(KeyCode::KeyJ), Pad(Button::West)]);
const GRAB: Action = Action::new("skate.grab", "Grab", &[Key(KeyCode::KeyK), Pad(Button::East)]);
const GRIND: Action =
    Action::new("skate.grind", "Grind, stall", &[Key(KeyCode::KeyL), Pad(Button::North)]);
const MANUAL: Action = Action::new(
    "skate.manual",
    "Manual",
    &[Key(KeyCode::ShiftLeft), Key(KeyCode::ShiftRight), Pad(Button::RightTrigger)],
);
const REVERT: Action =
    Action::new("skate.revert", "Revert", &[Key(KeyCode::KeyI), Pad(Button::LeftTrigger)]);
const LOOK_LEFT: Action =
    Action::new("skate.look_left", "Look left", &[Key(KeyCode::KeyQ), Pad(Button::DPadLeft)]);
const LOOK_RIGHT: Action =
    Action::new("skate.look_right", "Look right", &[Key(KeyCode::KeyE), Pad(Button::DPadRight)]);
const LOOK_DOWN: Action =
    Action::new("skate.look_down", "Look down", &[Key(KeyCode::PageDown), Pad(Button::DPadDown)]);
const LOOK_UP: Action =
    Action::new("skate.look_up", "Look up", &[Key(KeyCode::PageUp), Pad(Button::DPadUp)]);
const MARK: Action =
    Action::new("skate.mark", "Set marker", &[Key(KeyCode::KeyM), Pad(Button::RightThumb)]);
const RESPAWN: Action =
    Action::new("skate.respawn", "Restart", &[Key(KeyCode::KeyR), Pad(Button::Select)]);

pub(super) const ACTIONS: &[&Action] = &[
    &PUSH,
    &BRAKE,
    &LEFT,
    &RIGHT,
    &OLLIE,
    &FLIP,
    &GRAB,
    &GRIND,
    &MANUAL,
    &REVERT,
    &LOOK_LEFT,
    &LOOK_RIGHT,
    &LOOK_DOWN,
    &LOOK_UP,
    &MARK,
    &RESPAWN,
];

pub(super) const HINTS: &[Hint] = &[
    ("{push}", "Push"),
    ("{left right}", "Steer"),
    ("{ollie}", "Ollie"),
    ("{flip}", "Flip"),
    ("{grab}", "Grab"),
    ("{grind}", "Grind"),
    ("{manual}", "Manual"),
    ("{respawn}", "Restart"),
    ("{menu}", "Menu"),
];

/// `can_pump` is false where leaning would pick a trick or tip a balance instead.
pub(super) fn read(devices: &mut Devices, can_pump: bool) -> Input {
    let stick = devices.stick(Stick::Left);
    let [flip, grab, grind, manual] =
        [&FLIP, &GRAB, &GRIND, &MANUAL].map(|action| devices.wants(action));
    // The keys lean as well as push. A trigger does so only to pump, since a gamepad has its stick.
    let keys_lean =
        devices.pad_in_use().is_none() || (can_pump && !(flip || grab || grind || manual));
    let steer = (stick.x + devices.axis(&LEFT, &RIGHT)).clamp(-1.0, 1.0);
    let lean =
        (stick.y + if keys_lean { devices.axis(&BRAKE, &PUSH) } else { 0.0 }).clamp(-1.0, 1.0);
    // Pushing never weakens a turn, but a diagonal must reach a trick.
    let room = if flip || grab || grind { 1.0 } else { (1.0 - steer * steer).sqrt() };
    let look =
        DVec2::new(devices.axis(&LOOK_LEFT, &LOOK_RIGHT), devices.axis(&LOOK_DOWN, &LOOK_UP));
    Input {
        steer,
        lean: lean.clamp(-room, room),
        flick: devices.stick(Stick::Right),
        look: look + devices.take_drag(FULL_DRAG) * DVec2::new(1.0, -1.0) / FULL_DRAG,
        push: devices.wants(&PUSH),
        brake: devices.wants(&BRAKE),
        ollie: devices.wants(&OLLIE),
        revert: devices.wants(&REVERT),
        mark: devices.wants(&MARK),
        respawn: devices.wants(&RESPAWN),
        flip,
        grab,
        grind,
        manual,
    }
}
