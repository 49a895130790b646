//! Gamepads, keyboards and mice as they come, fed in just behind gilrs and winit.

use crate::player::{Home, Player};
use crate::vector;
use KeyCode::*;
use driftlight_game::Way;
use driftlight_game::input::{Axis, Button, DeviceEvent, KeyCode, Switch};
use glam::DVec2;

fn axis(axis: Axis, value: f32) -> DeviceEvent {
    DeviceEvent::PadAxis { pad: 0, axis, value }
}

fn trigger(pad: usize) -> DeviceEvent {
    DeviceEvent::PadButton { pad, button: Button::RightTrigger2, value: 1.0 }
}

fn speed(player: &mut Player, ticks: u32) -> f64 {
    vector(&player.wait(ticks)["vel"]).length()
}

#[test]
fn a_hat_presses_and_releases_the_d_pad_even_when_it_swings_straight_across() {
    let home = Home::new();
    let mut player = home.title();
    let mut after = |values: &[f32]| {
        values.iter().for_each(|value| _ = player.send(axis(Axis::DPadY, *value)));
        player.choice()[1].to_owned()
    };
    assert_eq!(
        [after(&[-1.0, 0.0, -1.0]), after(&[1.0]), after(&[-1.0])],
        ["Tongue", "Blob", "Tongue"]
    );

    let mut player = home.play("park", Way::Free);
    let aside = |player: &mut Player, ticks| vector(&player.wait(ticks)["camera"]["pos"]).x.abs();
    assert!(aside(player.send(axis(Axis::DPadX, 1.0)), 25) > 1.0);
    let released = player.send(axis(Axis::DPadX, 0.0)).send(trigger(0));
    assert!(aside(released, 150) < 0.7, "the view has come back behind the rider");
}

#[test]
fn triggers_that_are_axes_push_and_brake_and_do_nothing_at_rest() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    assert_eq!(speed(player.send(axis(Axis::RightZ, -1.0)).send(axis(Axis::LeftZ, -1.0)), 30), 0.0);
    assert!(speed(player.send(axis(Axis::RightZ, 1.0)), 60) > 4.0);
    assert_eq!(speed(player.send(axis(Axis::RightZ, -1.0)).send(axis(Axis::LeftZ, 0.5)), 90), 0.0);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    assert_eq!(speed(player.send(DeviceEvent::OpenedBehind).send(trigger(0)), 30), 0.0);
    player.send(DeviceEvent::FocusGained).send(trigger(0)).send(DeviceEvent::FocusLost);
    assert_eq!(player.press(Button::South).choice()[0], "Paused");
    player.send(DeviceEvent::FocusGained).press(Button::South);
    assert_eq!((speed(&mut player, 60), player.app.choice()), (0.0, None));
}

#[test]
fn only_unplugging_the_gamepad_in_use_pauses() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    player
        .send(trigger(1))
        .send(axis(Axis::LeftZ, -1.0))
        .send(DeviceEvent::PadUnplugged { pad: 0 });
    assert!(speed(&mut player, 30) > 2.0 && player.app.choice().is_none());
    assert_eq!(player.send(DeviceEvent::PadUnplugged { pad: 1 }).choice()[0], "Paused");
}

#[test]
fn a_landing_rumbles_the_pad_in_use_briefly_unless_that_is_turned_off() {
    let home = Home::new();
    let ollie = |jump: &dyn std::ops::Fn(&mut Player)| {
        let mut player = home.play("park", Way::Free);
        jump(&mut player);
        let felt = |_| (player.wait(1)["state"] == "ground", player.app.rumbles().pop());
        (0..150).map(felt).collect::<Vec<_>>()
    };
    let by_pad = |player: &mut Player| _ = player.press(Button::South);
    let felt = ollie(&by_pad);
    let landing = felt.iter().skip_while(|(is_down, _)| *is_down).find(|(is_down, _)| *is_down);
    assert!(matches!(landing, Some((_, Some((0, rumble)))) if rumble.heavy > 0.4), "{landing:?}");
    assert_eq!(felt[149].1, None);
    assert!(ollie(&|player| _ = player.tap(Space)).iter().all(|(_, rumble)| rumble.is_none()));
    assert_eq!(home.title().choose("Settings > Rumble").choice()[2], "Off");
    assert!(ollie(&by_pad).iter().all(|(_, rumble)| rumble.is_none()));
}

#[test]
fn pausing_stops_a_rumble() {
    let home = Home::new();
    let mut player = home.play("park", Way::Free);
    player.press(Button::South).wait(3);
    assert!(player.app.rumbles().pop().is_some());
    player.press(Button::Start).wait(1);
    assert_eq!(player.app.rumbles().pop(), None);
}

#[test]
fn keys_are_named_as_the_layout_has_them() {
    let home = Home::new();
    let mut player = home.play("park", Way::Tutorial);
    for (code, letter) in [(KeyW, 'z'), (KeyA, 'q'), (KeyJ, 'о'), (Space, ' ')] {
        player.send(DeviceEvent::KeyNamed { code, letter });
    }
    let texts = player.texts([1280, 720]);
    for wanted in ["Hold Z to push. To skip the lessons, press Esc.", "Q D", "J", "Space"] {
        assert!(texts.iter().any(|(text, _)| text == wanted), "{wanted}: {texts:?}");
    }
    assert_eq!(
        player.tap(Escape).choose("Settings > Controls").select("Left").choice()[2],
        "Q  ·  Left stick"
    );
}

#[test]
fn a_drag_in_tongue_does_not_swing_the_camera_when_skating_starts() {
    let home = Home::new();
    let mut player = home.play("tongue-sandbox", Way::Free);
    player.send(DeviceEvent::Cursor(DVec2::ZERO)).send(DeviceEvent::MouseButton { down: true });
    player
        .send(DeviceEvent::Cursor(DVec2::X * 600.0))
        .send(DeviceEvent::MouseButton { down: false })
        .wait(1);
    player.app.open_file("park".into());
    assert_eq!(player.wait(20)["camera"], home.play("park", Way::Free).wait(20)["camera"]);
}

#[test]
fn a_switch_that_is_bound_to_an_action_is_not_left_for_the_overlay() {
    let home = Home::new();
    let presses = [
        DeviceEvent::Key { code: F3, down: true },
        DeviceEvent::PadButton { pad: 0, button: Button::LeftThumb, value: 1.0 },
    ];
    let unused = || {
        let mut player = home.play("park", Way::Free);
        presses.map(|press| player.app.handle(press, None))
    };
    assert_eq!(unused(), [Some(Switch::Key(F3)), Some(Switch::Pad(Button::LeftThumb))]);
    home.title()
        .choose("Settings > Controls > Flip")
        .tap(F3)
        .choose("Flip")
        .press(Button::LeftThumb);
    assert_eq!(unused(), [None; 2]);
}
