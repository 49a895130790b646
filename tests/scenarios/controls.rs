//! Device events, fed in just behind winit and gilrs.

use crate::{advance, vector};
use driftlight_game::input::{Axis, Button, DeviceEvent, Devices, KeyCode};

use driftlight_game::{Level, Options, Run};
use driftlight_tests::library;
use serde_json::Value;
use std::path::Path;

fn park() -> Run {
    Level::open(&library(), Path::new("park"))
        .and_then(|level| level.start(&Options::default()))
        .expect("it starts")
}

fn after(events: &[DeviceEvent], ticks: u32) -> Value {
    let mut devices = Devices::default();
    events.iter().for_each(|event| _ = devices.handle(*event));
    advance(&mut park(), &mut devices, ticks)
}

fn key(code: KeyCode, down: bool) -> DeviceEvent {
    DeviceEvent::Key { code, down }
}

fn stick(value: f32) -> DeviceEvent {
    DeviceEvent::PadAxis { pad: 3, axis: Axis::LeftStickX, value }
}

const TRIGGER: DeviceEvent =
    DeviceEvent::PadButton { pad: 3, button: Button::RightTrigger2, value: 0.8 };

#[test]
fn the_gamepad_rides_exactly_as_the_keyboard_does() {
    let by_keys = after(&[key(KeyCode::KeyW, true), key(KeyCode::KeyD, true)], 40);
    assert!(vector(&by_keys["pos"]).x < -0.5);
    assert_eq!(by_keys, after(&[TRIGGER, stick(1.0)], 40));
}

#[test]
fn a_stick_inside_its_dead_zone_does_nothing_and_just_outside_it_steers_gently() {
    assert_eq!(after(&[stick(0.15)], 30), after(&[], 30));
    assert!((-0.1..-0.01).contains(&vector(&after(&[stick(0.21)], 30)["forward"]).x));
}

#[test]
fn unplugging_the_gamepad_or_losing_focus_lets_go_of_everything() {
    for events in [
        [TRIGGER, stick(1.0), DeviceEvent::PadUnplugged { pad: 3 }],
        [key(KeyCode::KeyW, true), stick(0.0), DeviceEvent::FocusLost],
    ] {
        let last = after(&events, 60);
        assert!(vector(&last["vel"]).length() < 0.01 && vector(&last["forward"]).z > 0.999);
    }
}

#[test]
fn a_tap_between_two_ticks_still_ollies() {
    assert_eq!(after(&[key(KeyCode::Space, true), key(KeyCode::Space, false)], 5)["state"], "air");
}

#[test]
fn dragging_the_mouse_looks_around_and_only_moving_it_does_not() {
    let [from, to] = [100.0, 250.0].map(|x| DeviceEvent::Cursor(glam::DVec2::new(x, 0.0)));
    assert_eq!(after(&[from, to], 30), after(&[], 30));
    assert!(
        vector(&after(&[from, DeviceEvent::MouseButton { down: true }, to], 30)["camera"]["pos"]).x
            > 1.5
    );
}
