//! The real window on other people's machines: their screens, layouts and sound.

use crate::json;
use crate::screen::Screen;
use driftlight_game::input::{DeviceEvent, KeyCode, keyboard_layout};
use driftlight_tests::gltf::Gltf;
use driftlight_tests::xvfb::wait_for;
use image::{Rgb, RgbImage};
use std::process::Command;

/// Of what is not the black of the bare screen.
fn width_of_window(screen: &Screen) -> usize {
    let picture = screen.server.screen();
    (0..picture.width()).filter(|x| *picture.get_pixel(*x, 20) != Rgb([0; 3])).count()
}

#[test]
fn the_window_follows_the_screen_s_scale_unless_given_a_size() {
    for (scale, flags, width) in [("0.5", "", 640), ("2", "--size 400x300", 400)] {
        let screen = Screen::new();
        let mut command = screen.desk.command(&format!("play blob-sandbox {flags}"));
        let _game = screen.server.spawn(command.env("WINIT_X11_SCALE_FACTOR", scale));
        wait_for("a window of that width", || (width_of_window(&screen) == width).then_some(()));
    }
}

#[test]
fn the_layout_is_known_before_any_key_is_pressed() {
    let screen = Screen::new();
    let mut french = screen.server.spawn(Command::new("setxkbmap").arg("fr"));
    assert!(french.0.wait().is_ok_and(|done| done.success()));
    let names = keyboard_layout(Some(&screen.server.display)).expect("the server answers");
    for (code, letter) in [(KeyCode::KeyW, 'z'), (KeyCode::KeyA, 'q'), (KeyCode::Semicolon, 'm')] {
        assert!(names.contains(&DeviceEvent::KeyNamed { code, letter }), "{names:?}");
    }
}

#[test]
fn bench_names_the_driver() {
    let report = json(&Screen::new().run("bench blob-sandbox --size 160x90 --ticks 2"));
    assert!(report["renderer"].as_str().is_some_and(|name| name.contains("llvmpipe")), "{report}");
    assert_eq!(report["software_renderer"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn one_sound_stream_is_opened_and_with_no_device_nothing_is_printed() {
    // Each stream that is opened on this device starts its command.
    let device = r#"pcm.default { type file; slave.pcm { type null }; file "|echo open >> streams; cat > /dev/null"; format raw }"#;
    for (settings, streams) in [(device, "open\n"), ("", "")] {
        let screen = Screen::new();
        screen.desk.write("alsa.conf", settings);
        let mut command =
            screen.desk.command("play blob-sandbox --size 160x90 --trace trace.jsonl");
        let _game =
            screen.server.spawn(command.env("ALSA_CONFIG_PATH", screen.desk.path("alsa.conf")));
        screen.wait_for("a second of play", |tick| tick["tick"] == 60);
        let opened = || std::fs::read_to_string(screen.desk.path("streams")).unwrap_or_default();
        wait_for("the stream", || (opened().len() >= streams.len()).then_some(()));
        assert_eq!((opened().as_str(), screen.server.printed().as_str()), (streams, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_minimised_window_sleeps_between_frames_and_draws_again_when_it_is_back() {
    let screen = Screen::new();
    let _manager = screen.server.start_window_manager();
    let game = screen.play("play park --size 640x360 --trace trace.jsonl");
    screen.xdotool("search --name Driftlight windowminimize --sync");
    let waits_in =
        || std::fs::read_to_string(format!("/proc/{}/wchan", game.0.id())).unwrap_or_default();
    wait_for("the game to sleep", || waits_in().contains("nanosleep").then_some(()));
    screen.xdotool("search --name Driftlight windowactivate --sync");
    let is_selection = |pixel: &Rgb<u8>| *pixel == Rgb([0xff, 0x85, 0x73]);
    wait_for("the pause menu", || screen.server.screen().pixels().any(is_selection).then_some(()));
}

#[test]
fn the_rider_looks_the_same_100_km_from_the_origin() {
    let screen = Screen::new();
    let picture_at = |away: f32| -> RgbImage {
        let floor = [[-20.0, -20.0], [-20.0, 20.0], [20.0, 20.0], [20.0, -20.0]]
            .map(|[x, z]| [x + away, 0.0, z + away]);
        let model = Gltf::of(&floor).indexed(&[0, 1, 2, 0, 2, 3]);
        std::fs::write(screen.desk.path("far.glb"), model.glb()).expect("it is written");
        let picture = screen
            .picture(&format!("far.glb --spawn={away},0,{away} --heading=30 --ticks 5 --no-hud"));
        image::imageops::crop_imm(&picture, 490, 200, 300, 500).to_image()
    };
    let (near, far) = (picture_at(0.0), picture_at(100_000.0));
    let differs =
        |(a, b): &(&Rgb<u8>, &Rgb<u8>)| a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 60);
    let changed = near.pixels().zip(far.pixels()).filter(differs).count();
    assert!(changed < 30, "{changed} pixels differ");
}
