//! Which keys and buttons move the two bodies.

use crate::input::Switch::{Key, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::blob::Input;

const BODY: [Action; 4] = [
    Action::new("blob.left", "Left", &[Key(KeyCode::KeyA)]).or_stick("Left stick"),
    Action::new("blob.right", "Right", &[Key(KeyCode::KeyD)]).or_stick("Left stick"),
    Action::new("blob.down", "Down", &[Key(KeyCode::KeyS)]).or_stick("Left stick"),
    Action::new("blob.up", "Up", &[Key(KeyCode::KeyW)]).or_stick("Left stick"),
];
const GHOST: [Action; 4] = [
    Action::new("blob.ghost_left", "Ghost left", &[Key(KeyCode::ArrowLeft)])
        .or_stick("Right stick"),
    Action::new("blob.ghost_right", "Ghost right", &[Key(KeyCode::ArrowRight)])
        .or_stick("Right stick"),
    Action::new("blob.ghost_down", "Ghost down", &[Key(KeyCode::ArrowDown)])
        .or_stick("Right stick"),
    Action::new("blob.ghost_up", "Ghost up", &[Key(KeyCode::ArrowUp)]).or_stick("Right stick"),
];
const RESPAWN: Action =
    Action::new("blob.respawn", "Restart", &[Key(KeyCode::KeyR), Pad(Button::Select)]);

pub(super) const ACTIONS: &[&Action] =
    &[&BODY[0], &BODY[1], &BODY[2], &BODY[3], &GHOST[0], &GHOST[1], &GHOST[2], &GHOST[3], &RESPAWN];

pub(super) const HINTS: &[Hint] = &[
    ("{up left down right}", "Move"),
    ("{ghost_up ghost_left ghost_down ghost_right}", "Ghost"),
    ("{respawn}", "Restart"),
    ("{menu}", "Menu"),
];

pub(super) fn read(devices: &Devices) -> Input {
    Input {
        body: devices.stick(Stick::Left) + devices.direction_of(&BODY),
        ghost: devices.stick(Stick::Right) + devices.direction_of(&GHOST),
        respawn: devices.wants(&RESPAWN),
    }
}
