//! Which keys and buttons skate.

use crate::input::Switch::{Key, Pad};
use crate::input::{Action, Button, Devices, KeyCode, Stick};
use crate::mode::Hint;
use driftlight_sim::skate::board::State;
use driftlight_sim::skate::skater::Skater;
use driftlight_sim::skate::tricks::Trick;
use driftlight_sim::skate::{Event, Input};
use glam::DVec2;

/// Dragging the mouse this many pixels in a tick looks around at the full rate.
const FULL_DRAG: f64 = 10.0;
/// A press is meant for what follows within this many ticks.
const FRESH: u32 = 15;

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
const REVERT: Action = Action::new(
    "skate.revert",
    "Revert, harder trick",
    &[Key(KeyCode::KeyI), Pad(Button::LeftTrigger)],
);
const TRANSFER: Action =
    Action::new("skate.transfer", "Transfer", &[Key(KeyCode::KeyU)]).or_button_of(&BRAKE);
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
    &TRANSFER,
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
    ("{transfer}", "Transfer"),
    ("{respawn}", "Restart"),
    ("{menu}", "Menu"),
];

/// Tells apart the two meanings of the push key, and of a gamepad's brake.
#[derive(Default)]
pub(crate) struct Hands {
    push: Press,
    /// The push key means forward as well, since it went down just before a trick's button.
    is_forward_meant: bool,
    /// A gamepad's brake, which in the air is transfer.
    brake: Press,
    is_transfer_meant: bool,
    /// So the brake is still held from a transfer, and must not slow the landing.
    has_transferred: bool,
    /// Flip, grab, grind and manual, a tick ago.
    buttons: [bool; 4],
}

#[derive(Default)]
struct Press {
    is_down: bool,
    /// Ticks for which it is still fresh.
    fresh: u32,
}

impl Press {
    fn follow(&mut self, is_down: bool) {
        self.fresh = if is_down && !self.is_down { FRESH } else { self.fresh.saturating_sub(1) };
        self.is_down = is_down;
    }
}

impl Hands {
    pub fn read(&mut self, devices: &mut Devices, skater: &Skater) -> Input {
        let buttons @ [flip, grab, grind, manual] =
            [&FLIP, &GRAB, &GRIND, &MANUAL].map(|action| devices.wants(action));
        let stick = devices.stick(Stick::Left);
        let steer = (stick.x + devices.axis(&LEFT, &RIGHT)).clamp(-1.0, 1.0);
        let lean = stick.y + self.lean(devices, buttons, skater);
        // Pushing never weakens a turn, but a diagonal must reach a trick.
        let room = if flip || grab || grind { 1.0 } else { (1.0 - steer * steer).sqrt() };
        let look =
            DVec2::new(devices.axis(&LOOK_LEFT, &LOOK_RIGHT), devices.axis(&LOOK_DOWN, &LOOK_UP));
        self.follow_brake(devices, skater);
        Input {
            steer,
            lean: lean.clamp(-room, room),
            flick: devices.stick(Stick::Right),
            look: look + devices.take_drag(FULL_DRAG) * DVec2::new(1.0, -1.0) / FULL_DRAG,
            push: devices.wants(&PUSH),
            brake: devices.wants(&BRAKE) && !self.has_transferred,
            ollie: devices.wants(&OLLIE),
            revert: devices.wants(&REVERT),
            transfer: devices.wants(&TRANSFER) || self.is_transfer_meant,
            mark: devices.wants(&MARK),
            respawn: devices.wants(&RESPAWN),
            flip,
            grab,
            grind,
            manual,
        }
    }

    /// Of the controls that push and brake. They always lean to pump. Keys also lean to pick a
    /// trick or keep a balance, for which a gamepad has its stick.
    fn lean(&mut self, devices: &Devices, buttons: [bool; 4], skater: &Skater) -> f64 {
        let before = std::mem::replace(&mut self.buttons, buttons);
        let is_picking = buttons.iter().zip(before).any(|(now, before)| *now && !before);
        let is_busy = buttons.contains(&true) || skater.tricks().is_in_manual();
        let is_rolling = matches!(skater.board().state(), State::Ground(_));
        self.push.follow(devices.wants(&PUSH));
        // A tap that is over within a crouch has made the ollie a nollie, and picks nothing more.
        if !self.push.is_down && is_rolling && skater.intent().crouch {
            self.push.fresh = 0;
        }
        self.is_forward_meant = if is_picking {
            self.push.fresh > 0
        } else {
            is_busy && self.push.is_down && (self.is_forward_meant || self.push.fresh == FRESH)
        };
        match (devices.pad_in_use(), is_busy) {
            (None, true) => f64::from(self.is_forward_meant) - f64::from(devices.wants(&BRAKE)),
            (Some(_), _) if is_busy || !is_rolling => 0.0,
            _ => devices.axis(&BRAKE, &PUSH),
        }
    }

    fn follow_brake(&mut self, devices: &Devices, skater: &Skater) {
        self.brake.follow(devices.wants_by_shared_button(&TRANSFER));
        let is_in_air = matches!(skater.board().state(), State::Air(_));
        self.is_transfer_meant =
            self.brake.is_down && is_in_air && (self.is_transfer_meant || self.brake.fresh > 0);
        let is_crossing =
            |event: &Event| matches!(event, Event::Trick { trick: Trick::Transfer(_), .. });
        self.has_transferred =
            self.brake.is_down && (self.has_transferred || skater.events().iter().any(is_crossing));
    }
}
