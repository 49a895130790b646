//! The keys and buttons, and aiming with whichever of mouse, stick and keys was used last.

use crate::input::Switch::{Key, Mouse, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::tongue::Input;
use glam::DVec2;

const LEFT: Action =
    Action::new("tongue.left", "Left", &[Key(KeyCode::KeyA)]).or_stick("Left stick");
const RIGHT: Action =
    Action::new("tongue.right", "Right", &[Key(KeyCode::KeyD)]).or_stick("Left stick");
const JUMP: Action = Action::new(
    "tongue.jump",
    "Jump",
    &[Key(KeyCode::Space), Key(KeyCode::KeyW), Pad(Button::South)],
);
const GRAPPLE: Action = Action::new(
    "tongue.grapple",
    "Tongue",
    &[
        Mouse,
        Key(KeyCode::ShiftLeft),
        Key(KeyCode::ShiftRight),
        Key(KeyCode::KeyE),
        Pad(Button::RightTrigger2),
        Pad(Button::RightTrigger),
        Pad(Button::West),
    ],
);
const AIM: [Action; 4] = [
    Action::new("tongue.aim_left", "Aim left", &[Key(KeyCode::ArrowLeft)]).or_stick("Either stick"),
    Action::new("tongue.aim_right", "Aim right", &[Key(KeyCode::ArrowRight)])
        .or_stick("Either stick"),
    Action::new("tongue.aim_down", "Aim down", &[Key(KeyCode::ArrowDown)]).or_stick("Either stick"),
    Action::new("tongue.aim_up", "Aim up", &[Key(KeyCode::ArrowUp)]).or_stick("Either stick"),
];
const RESPAWN: Action =
    Action::new("tongue.respawn", "Retry", &[Key(KeyCode::KeyR), Pad(Button::Select)]);

pub(super) const ACTIONS: &[&Action] =
    &[&LEFT, &RIGHT, &JUMP, &GRAPPLE, &AIM[0], &AIM[1], &AIM[2], &AIM[3], &RESPAWN];

pub const HINTS: &[Hint] = &[
    ("{left right}", "Run"),
    ("{jump}", "Jump"),
    ("{aim_left aim_up aim_right}", "Aim, or use the mouse"),
    ("{grapple}", "Tongue"),
    ("{respawn}", "Retry"),
    ("{menu}", "Menu"),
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
        let arrows = devices.direction_of(&AIM);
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
            run: (left.x + devices.axis(&LEFT, &RIGHT)).clamp(-1.0, 1.0),
            aim: pushed.or(pointed).unwrap_or_default().normalize_or_zero(),
            jump: devices.wants(&JUMP),
            grapple: devices.wants(&GRAPPLE),
            respawn: devices.wants(&RESPAWN),
        }
    }
}
