use crate::screen::Screen;
use crate::{json, trace};
use driftlight_tests::gltf::Gltf;
use driftlight_tests::xvfb::wait_for;
use image::{Rgb, RgbImage};
use image::{Rgba, RgbaImage};

fn is_coral(Rgb([red, green, blue]): &Rgb<u8>) -> bool {
    *red > 170 && *green < 110 && *blue < 100
}

/// The width and height of the box round the rider or the blob.
fn coral_extent(picture: &RgbImage) -> [f64; 2] {
    let places: Vec<[u32; 2]> = picture
        .enumerate_pixels()
        .filter(|(.., pixel)| is_coral(pixel))
        .map(|(x, y, _)| [x, y])
        .collect();
    assert!(places.len() > 100, "the player is not drawn");
    [0, 1].map(|axis| {
        let along = || places.iter().map(|place| f64::from(place[axis]));
        along().fold(0.0, f64::max) - along().fold(f64::MAX, f64::min)
    })
}

#[test]
fn real_keys_in_the_real_window_push_steer_and_ollie() {
    let screen = Screen::new();
    let _game = screen.play("play park --size 480x270 --trace trace.jsonl");
    let start = screen.wait_for("half a second of standing", |tick| tick["tick"] == 30);
    assert_eq!(start["vel"], serde_json::json!([0.0, 0.0, 0.0]));
    screen.xdotool("keydown w");
    let moved = start["pos"][2].as_f64().map(|z| z + 3.0);
    screen.wait_for("the rider to roll 3 m", |tick| tick["pos"][2].as_f64() > moved);
    screen.xdotool("keyup w key space");
    screen.wait_for("an ollie", |tick| tick["events"][0]["type"] == "ollie");
    screen.xdotool("keydown a");
    screen.wait_for("a left turn", |tick| tick["forward"][0].as_f64() > Some(0.5));
}

#[test]
fn a_run_played_from_the_title_with_real_keys_leaves_a_record_for_the_next_launch() {
    let screen = Screen::new();
    let records = screen.desk.home.path().join(".local/share/driftlight/records.json");

    let launch = || screen.open_page("--trace trace.jsonl");
    let keys = |keys: &str| screen.xdotool(&format!("key --delay 150 {keys}"));

    let mut game = launch();
    // Skate, then skip the tutorial, then the two-minute run.
    keys("Return");
    screen.wait_for("the tutorial", |_| true);
    keys("Escape Down Return Down Return");
    screen.xdotool("keydown w");
    screen.wait_for("speed", |tick| tick["vel"][2].as_f64() > Some(3.0));
    screen.xdotool("keyup w key j");
    let banked = screen.wait_for("a kickflip to bank", |tick| tick["score"].as_u64() > Some(0));
    // End run, then Quit from the results.
    keys("Escape Down Down Return Next Return");
    assert!(wait_for("Quit", || game.0.try_wait().ok().flatten()).success());
    let records = std::fs::read_to_string(records).expect("the records were saved");
    assert!(records.contains(&format!(r#""courtyard": {}"#, banked["score"])), "{records}");

    let _game = launch();
    keys("Return Return");
    // The best score is the only note on the page, at the right of the second row.
    wait_for("the best score on the page", || {
        let picture = screen.server.screen();
        let note = image::imageops::crop_imm(&picture, 388, 330, 60, 26).to_image();
        let on_plate = *note.get_pixel(0, 0) == Rgb([0x23, 0x1a, 0x4d]);
        (on_plate && note.pixels().any(|Rgb([red, green, _])| *red > 130 && *green > 130))
            .then_some(())
    });
}

#[test]
fn the_window_steps_a_script_exactly_as_sim_does() {
    let screen = Screen::new();
    screen.desk.write("ride.txt", "0 push=1\n20 steer=0.4 ollie=1\n50 ollie=0");
    let _game = screen.play("play park --size 480x270 --input ride.txt --trace trace.jsonl");
    let in_window = screen.wait_for("tick 99", |tick| tick["tick"] == 99);
    json(&screen.desk.run("sim park --input ride.txt --ticks 100 --trace sim.jsonl"));
    assert_eq!(in_window, trace(&screen.desk.path("sim.jsonl"))[99]);
}

#[test]
fn the_rider_keeps_its_shape_at_any_window_shape_and_render_scale() {
    let screen = Screen::new();
    let shapes = ["640x360", "1200x360", "400x700", "640x360 --render-scale 2"].map(|size| {
        let [width, height] =
            coral_extent(&screen.picture(&format!("park --ticks 1 --no-hud --size {size}")));
        width / height
    });
    assert!(shapes.iter().all(|shape| (shape / shapes[0] - 1.0).abs() < 0.08), "{shapes:?}");
}

#[test]
fn a_picture_shows_the_sky_the_shadow_the_hud_and_on_request_the_overlay() {
    let screen = Screen::new();
    let picture = |flags: &str| screen.picture(&format!("park --ticks 1 --size 640x360 {flags}"));
    let (bare, with_hud, with_overlay) =
        (picture("--no-hud"), picture(""), picture("--no-hud --overlay"));
    let changed_rows = |other: &RgbImage| -> Vec<u32> {
        bare.enumerate_pixels()
            .filter(|(x, y, pixel)| other.get_pixel(*x, *y) != *pixel)
            .map(|(_, y, _)| y)
            .collect()
    };
    assert!(
        changed_rows(&with_hud).len() > 3000
            && changed_rows(&with_hud).iter().all(|row| !(50..300).contains(row))
    );
    assert!(changed_rows(&with_overlay).len() > 500);

    let (Rgb(overhead), Rgb(ground)) = (*bare.get_pixel(620, 0), *bare.get_pixel(200, 300));
    assert!(overhead[2] > overhead[0] && overhead[1] < 80, "{overhead:?} is not indigo");
    assert!(ground[1] > 70 && ground[2] > ground[0], "{ground:?} is not moonlit");
    let floating = picture("--no-hud --lit --spawn=0.7,0.4,-21.3");
    let below = (300..360).flat_map(|y| (290..350).map(move |x| (x, y)));
    assert!(
        below.filter(|(x, y)| floating.get_pixel(*x, *y).0[1] < 150).count() > 100,
        "no shadow under the rider"
    );
}

#[test]
fn the_window_shows_what_a_picture_does_with_sharp_letters_and_follows_its_size() {
    let screen = Screen::new();
    let _game = screen.play("play park --size 640x360 --quality medium --trace trace.jsonl");
    for size in ["640x360", "801x451"] {
        screen.xdotool(&format!("search --name Driftlight windowsize {}", size.replace('x', " ")));
        // By then the row of keys has gone.
        let picture = screen.picture(&format!("park --ticks 900 --size {size} --quality medium"));
        // The score is gold on a dark plate, with the moon behind it.
        let is_gold = |[red, _, blue]: [u8; 3]| red > blue.saturating_add(20);
        let is_lettering = |x: u32, y: u32| x < 40 && y < 40 && is_gold(picture.get_pixel(x, y).0);
        assert!(picture.enumerate_pixels().filter(|(x, y, _)| is_lettering(*x, *y)).count() > 20);
        wait_for(&format!("the same picture at {size}"), || {
            let shown = screen.server.screen();
            let differing: Vec<_> = (picture.enumerate_pixels())
                .filter(|(x, y, own)| {
                    own.0.iter().zip(shown.get_pixel(*x, *y).0).any(|(a, b)| a.abs_diff(b) > 6)
                })
                .collect();
            // The rider breathes, and the wind blows.
            let is_alike = differing.len() < picture.pixels().len() / 20;
            (is_alike && !differing.iter().any(|(x, y, _)| is_lettering(*x, *y))).then_some(())
        });
    }
}

#[test]
fn a_contact_sheet_holds_a_picture_for_every_kth_tick() {
    let screen = Screen::new();
    let sheet = screen.picture("park --speed=8 --ticks 40 --every 10 --size 160x120");
    assert_eq!(sheet.dimensions(), (324, 244));
    let last = image::imageops::crop_imm(&sheet, 164, 124, 160, 120).to_image();
    assert!(last == screen.picture("park --speed=8 --ticks 40 --size 160x120"));
}

#[test]
fn bench_reports_the_frames_it_drew() {
    let screen = Screen::new();
    let report = json(&screen.run("bench park --size 320x180 --ticks 30"));
    let number = |key: &str| report[key].as_f64().expect(key);
    assert!(0.0 < number("frame_ms_median") && number("frame_ms_median") <= number("frame_ms_p99"));
    assert!(number("draw_calls") > 10.0 && number("peak_rss_mb") > 10.0);
    assert_eq!(screen.desk.files(), 0);
}

#[test]
fn real_keys_and_the_real_mouse_work_the_menu_and_the_blob() {
    let screen = Screen::new();
    let _game = screen.play("play blob-sandbox --size 1280x720 --trace trace.jsonl");
    screen.xdotool("keydown d keydown Up");
    screen.wait_for("the body to go right and the ghost up", |tick| {
        tick["pos"][0].as_f64() > Some(520.0) && tick["ghost"][1].as_f64() > Some(290.0)
    });
    screen.xdotool("keyup d keyup Up key Escape");
    // The pause menu's Restart turns coral under the mouse, which moves until the menu is drawn.
    let mut nudges = (0..).map(|count| format!("mousemove {} 345", 251 + count % 2));
    wait_for("Restart to be chosen", || {
        screen.xdotool(&nudges.next()?);
        (*screen.server.screen().get_pixel(431, 345) == Rgb([0xff, 0x85, 0x73])).then_some(())
    });
    screen.xdotool("click 1 keydown a");
    screen.wait_for("a fresh start", |tick| tick["pos"] == serde_json::json!([476.0, 250.0]));
}

#[test]
fn the_blob_is_round_and_smooth_edged_in_any_window_and_can_be_outlined() {
    let screen = Screen::new();
    for size in ["1280x720", "700x1000", "1900x600"] {
        let picture = screen.picture(&format!(
            "blob-sandbox --set blob.wobble=0 --ticks 60 --no-hud --size {size}"
        ));
        let [width, height] = coral_extent(&picture);
        assert!((width - height).abs() <= 1.0, "{width} by {height} at {size}");
        let blended = picture
            .pixels()
            .filter(|Rgb([red, green, _])| *red == 255 && (110..210).contains(green));
        assert!(blended.count() > 20);
    }
    let coral = |flags: &str| {
        screen
            .picture(&format!("blob-sandbox --input ride.txt --ticks 50 {flags}"))
            .pixels()
            .filter(|pixel| is_coral(pixel))
            .count()
    };
    screen.desk.write("ride.txt", "0 move_x=1");
    assert!((200..coral("") * 2 / 3).contains(&coral("--overlay")));
}

#[test]
fn the_tongue_s_canvas_is_scaled_in_whole_sharp_pixels() {
    let screen = Screen::new();
    screen.desk.write("lick.txt", "0 aim_x=0.4 aim_y=1 grapple=1");
    for (size, zoom) in [("1280x720", 3), ("1001x563", 2), ("1920x1080", 5)] {
        let mut picture = screen
            .picture(&format!("tongue-sandbox --input lick.txt --ticks 11 --no-hud --size {size}"));
        // The canvas's pixels start at the bottom left.
        image::imageops::flip_vertical_in_place(&mut picture);
        let is_blocky = |side: u32| {
            picture
                .enumerate_pixels()
                .all(|(x, y, pixel)| pixel == picture.get_pixel(x - x % side, y - y % side))
        };
        assert!(is_blocky(zoom) && !is_blocky(2 * zoom), "at {size}");
        let count = |test: fn(&[u8; 3]) -> bool| {
            picture.pixels().filter(|pixel| test(&pixel.0)).count() as u32 / zoom.pow(2)
        };
        assert!(
            count(|pixel| *pixel == [0x5f, 0xe0, 0x8a]) > 30,
            "the frog is not in its sheet's green"
        );
        assert!(
            count(|[red, green, blue]| *red > 220 && *green < 130 && *blue < 130) > 80,
            "no tongue"
        );
    }
}

#[test]
fn the_real_mouse_aims_and_shoots_the_tongue() {
    let screen = Screen::new();
    let _game = screen.play("play tongue-sandbox --size 1280x720 --trace trace.jsonl");
    screen.xdotool("mousemove 400 100 mousemove 520 100");
    screen.wait_for("the marker to go up and left", |tick| {
        tick["aim"]["pos"][0].as_f64().is_some_and(|x| x < 215.0)
    });
    screen.xdotool("mousedown 1");
    let held = screen.wait_for("a hold", |tick| tick["grapple"].is_array());
    assert!(
        held["grapple"][0].as_f64().is_some_and(|x| x < 215.0) && held["grapple"][1] == 192.0,
        "{held}"
    );
}

#[test]
fn a_scene_that_cannot_be_played_is_refused_on_screen_when_the_editor_starts_it() {
    let screen = Screen::new();
    screen.desk.write("cut.rgs", "FTAX:2;");
    let mut game = screen.open_page("--override-scene cut.rgs");
    screen.xdotool("key Down Return");
    assert_eq!(wait_for("Quit", || game.0.try_wait().ok().flatten()).code(), Some(2));
}

#[test]
fn a_model_is_drawn_in_its_own_colours_and_textures() {
    let screen = Screen::new();
    let stripes = RgbaImage::from_fn(64, 64, |x, _| {
        Rgba(if x < 32 { [0, 220, 0, 255] } else { [0, 0, 220, 255] })
    });
    let model = Gltf::floor(9.0, 0.0).with_picture(&stripes, image::ImageFormat::Png);
    let strongest = |base: serde_json::Value| {
        let model = model.clone().with_material(serde_json::json!({"pbrMetallicRoughness": base}));
        std::fs::write(screen.desk.path("park.glb"), model.glb()).expect("it is written");
        let picture = screen.picture("park.glb --spawn=0,0,0 --ticks 1 --no-hud --size 320x180");
        [40, 280].map(|x| picture.get_pixel(x, 160).0.iter().position(|part| *part > 150))
    };
    assert_eq!(
        strongest(serde_json::json!({"baseColorTexture": {"index": 0}})),
        [Some(2), Some(1)]
    );
    assert_eq!(
        strongest(serde_json::json!({"baseColorFactor": [0.02, 0.8, 0.02, 1]})),
        [Some(1); 2]
    );
}
