//! A replay's timeline, its trim, and saving it as a clip.

use crate::player::{Home, Player};
use KeyCode::*;
use driftlight_game::Way;
use driftlight_game::app::Hover;
use driftlight_game::input::{DeviceEvent, KeyCode};
use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Rgba, RgbaImage};

/// Of 201 ticks.
fn watch(home: &Home) -> Player {
    let mut player = home.play("park", Way::Free);
    player.hold(KeyW, 201);
    player.tap(Escape).choose("Watch replay");
    player
}

fn on_timeline(across: f32) -> Option<Hover> {
    Some(Hover { item: Hover::TIMELINE, across })
}

/// From row 50 to row 110.
fn trim(player: &mut Player) {
    player.tap(Space).wait(1);
    for (across, mark) in [(0.25, KeyI), (0.55, KeyO)] {
        player.click(on_timeline(across)).tap(mark).wait(1);
    }
}

#[test]
fn the_timeline_is_clicked_and_dragged_without_turning_the_camera() {
    let mut player = watch(&Home::new());
    player.tap(Space).wait(1);
    assert_eq!(player.click(on_timeline(0.75)).wait(1)["at"], 150.0);
    player.app.handle(DeviceEvent::Cursor([10.0, 0.0].into()), on_timeline(0.1));
    assert_eq!(player.wait(1)["at"], 150.0);
    player.app.handle(DeviceEvent::MouseButton { down: true }, on_timeline(0.1));
    player.app.handle(DeviceEvent::Cursor([300.0, 0.0].into()), on_timeline(0.5));
    let line = player.wait(1);
    assert!(line["at"] == 100.0 && line["orbit"].is_null(), "{line}");
}

#[test]
fn a_trimmed_replay_loops_between_its_marks() {
    let mut player = watch(&Home::new());
    trim(&mut player);
    player.tap(Space);
    let rows: Vec<f64> = (0..130).filter_map(|_| player.wait(1)["at"].as_f64()).collect();
    assert_eq!(
        [f64::min, f64::max].map(|pick| rows.iter().copied().reduce(pick)),
        [Some(50.0), Some(110.0)]
    );
}

#[test]
fn a_clip_is_a_looping_gif_of_what_is_kept_and_a_cancelled_one_leaves_no_file() {
    let home = Home::new();
    let mut player = watch(&home);
    trim(&mut player);
    assert_eq!(player.tap(Escape).select("Save clip").choice()[2], "1.0 s");
    player.tap(Enter).app.film(RgbaImage::new(8, 8));
    assert_eq!(player.tap(Escape).notices(), ["The clip was not saved."]);

    player.choose("Save clip");
    while player.app.is_filming() {
        let row = player.wait(1)["at"].as_f64().expect("it is a replay");
        player.app.film(RgbaImage::from_pixel(1280, 32, Rgba([row as u8, 0, 0, 0])));
    }
    let told = driftlight_tests::xvfb::wait_for("the encoder", || player.notices().pop());
    assert!(told.starts_with("Saved as") && told.ends_with("park-1.gif"), "{told}");
    let bytes = std::fs::read(home.path("clips/park-1.gif")).expect("it is there");
    assert!(bytes.windows(11).any(|mark| mark == b"NETSCAPE2.0"), "it does not loop");
    let frames = GifDecoder::new(std::io::Cursor::new(bytes))
        .and_then(|gif| gif.into_frames().collect_frames())
        .expect("it decodes");
    let rows: Vec<u8> = frames.iter().map(|frame| frame.buffer()[(0, 0)][0]).collect();
    assert_eq!(rows, Vec::from_iter((50..110).step_by(3)));
    assert_eq!(
        (frames[0].buffer().dimensions(), frames[0].delay().numer_denom_ms()),
        ((640, 16), (50, 1))
    );
}
