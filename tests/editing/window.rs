use driftlight_tests::checkout;
use driftlight_tests::xvfb::{Xvfb, wait_for};
use std::fs;
use std::path::Path;
use std::process::Command;

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).expect("the folder is made");
    for entry in from.read_dir().expect("it is a folder").flatten() {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            fs::copy(entry.path(), to.join(entry.file_name())).expect("it is copied");
        }
    }
}

/// Whether a pixel is of a colour that only the level has.
type Telltale = fn([i32; 3]) -> bool;

#[test]
fn the_real_editor_draws_a_level_of_each_mode() {
    let scenes: [(&str, Telltale, usize); 3] = [
        ("park", |[red, green, blue]| red > 170 && blue > red + 10 && red > green + 8, 20_000),
        ("blob-3", |[red, green, blue]| blue > 150 && red < 70 && green < 100, 20_000),
        ("tongue-3", |[red, green, blue]| red < 110 && green > 150 && blue > 170, 10_000),
    ];
    // The editor writes its settings and a registry into the checkout, so it gets a copy.
    let copy = tempfile::tempdir().expect("there is a temporary folder");
    copy_folder(&checkout().join("data"), &copy.path().join("data"));
    fs::create_dir_all(copy.path().join("game/sim")).expect("the folder is made");
    fs::write(copy.path().join("game/sim/Cargo.toml"), "").expect("it is written");
    for (name, is_telltale, least) in scenes {
        let server = Xvfb::start();
        // FyroxEd draws only while it has the focus, and something is happening.
        let _manager = server.start_window_manager();
        let mut editor = server.spawn(
            Command::new(env!("CARGO_BIN_EXE_editor"))
                .arg(format!("data/scenes/{name}.rgs"))
                .current_dir(copy.path()),
        );
        let mut nudges = (0..).map(|count| format!("mousemove {} 400", 600 + count % 9));
        wait_for(name, || {
            assert_eq!(editor.0.try_wait().ok().flatten(), None, "the editor has stopped");
            server.xdotool(&nudges.next()?);
            (server.screen().pixels().filter(|pixel| is_telltale(pixel.0.map(i32::from))).count()
                > least)
                .then_some(())
        });
    }
}
