use driftlight_game::Options;
use driftlight_game::controls::{Axis, Button, DeviceEvent, KeyCode};
use driftlight_game::window::Front;
use driftlight_tests::{checkout, library};
use serde_json::Value;
use std::path::Path;

fn title() -> Front {
    Front::at_title(&library()).expect("the title opens")
}

fn type_keys(front: &mut Front, keys: &[KeyCode]) {
    for (code, down) in keys.iter().flat_map(|code| [(*code, true), (*code, false)]) {
        front.handle(DeviceEvent::Key { code, down }, None);
    }
}

fn press(front: &mut Front, buttons: &[Button]) {
    for (button, value) in buttons.iter().flat_map(|button| [(*button, 1.0), (*button, 0.0)]) {
        front.handle(DeviceEvent::PadButton { pad: 0, button, value }, None);
    }
}

fn after(front: &mut Front, ticks: u32) -> Value {
    (0..ticks).for_each(|_| _ = front.step());
    crate::advance(front.run(), &mut Default::default(), 0)
}

#[test]
fn the_keyboard_leads_from_the_title_to_a_room_and_back() {
    use KeyCode::{ArrowDown, ArrowUp, Enter, Escape};
    let mut front = title();
    type_keys(&mut front, &[ArrowDown, Enter]);
    assert_eq!(front.choice(), Some(("Blob", "First strokes")));
    type_keys(&mut front, &[Enter]);
    assert_eq!((after(&mut front, 1)["unpainted"].as_u64(), front.choice()), (Some(59), None));
    type_keys(&mut front, &[Escape, ArrowUp, ArrowUp, Enter]);
    assert_eq!(front.choice(), Some(("Driftlight", "Skate")));
    type_keys(&mut front, &[ArrowUp, Enter]);
    assert!(front.is_quitting());
}

#[test]
fn the_gamepad_s_stick_and_buttons_work_the_menus() {
    let mut front = title();
    for value in [0.0, -0.9, -1.0, -0.8, 0.0] {
        front.handle(DeviceEvent::PadAxis { pad: 0, axis: Axis::LeftStickY, value }, None);
    }
    assert_eq!(front.choice(), Some(("Driftlight", "Blob")), "one tilt is one step");
    press(&mut front, &[Button::South, Button::DPadDown]);
    assert_eq!(front.choice(), Some(("Blob", "Corners")));
    press(&mut front, &[Button::East, Button::South]);
    assert_eq!(
        after(&mut front, 5)["state"],
        "ground",
        "the press that chose the park is not an ollie"
    );
}

#[test]
fn the_mouse_selects_what_it_is_over_and_a_click_elsewhere_does_nothing() {
    let mut front = title();
    let mut click = |over| {
        for event in [
            DeviceEvent::Cursor(Default::default()),
            DeviceEvent::MouseButton { down: true },
            DeviceEvent::MouseButton { down: false },
        ] {
            front.handle(event, over);
        }
        front.choice().map(|(title, _)| title.to_owned())
    };
    assert_eq!((click(None), click(Some(1))), (Some("Driftlight".into()), Some("Blob".into())));
}

#[test]
fn a_pause_holds_the_level_still() {
    let mut front = Front::in_level(
        &library(),
        Path::new("park"),
        Options { speed: Some(5.0), ..Options::default() },
    )
    .expect("it starts");
    let before = after(&mut front, 10);
    type_keys(&mut front, &[KeyCode::Escape]);
    assert_eq!(after(&mut front, 30), before);
    type_keys(&mut front, &[KeyCode::Escape]);
    assert_eq!(after(&mut front, 1)["tick"], 10);
}

#[test]
fn finishing_a_room_shows_its_time_and_offers_the_next() {
    let script = Some(checkout().join("data/scripts/blob-1.txt"));
    let mut front =
        Front::in_level(&library(), Path::new("blob-1"), Options { script, ..Options::default() })
            .expect("it starts");
    let seconds = after(&mut front, 1000)["time"].as_f64().expect("it has a time");
    assert_eq!(front.choice(), Some((format!("0:{seconds:05.2}").as_str(), "Next")));
    type_keys(&mut front, &[KeyCode::Enter]);
    assert_eq!(after(&mut front, 1)["unpainted"], 68);
}
