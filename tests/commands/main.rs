//! The built binary, run as a person would run it. It belongs to the `executor` package, because
//! only that package's tests are told where the binary is.

mod headless;
mod living;
mod look;
mod machines;
mod materials;
mod parks;
mod rig;
mod screen;
mod sounds;
mod together;
mod window;

use std::path::PathBuf;
use std::process::{Command, Output};
use tempfile::TempDir;

/// An empty working directory and an empty home, with no display.
struct Desk {
    folder: TempDir,
    home: TempDir,
}

impl Desk {
    fn new() -> Self {
        let [folder, home] =
            [(); 2].map(|()| tempfile::tempdir().expect("there is a temporary folder"));
        Self { folder, home }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).expect("it is written");
    }

    fn files(&self) -> usize {
        self.folder.path().read_dir().expect("the folder is there").count()
    }

    /// `line` is split at spaces.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_driftlight"));
        command.args(line.split_whitespace()).current_dir(self.folder.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("DRIFTLIGHT_DATA");
        command
            .env("HOME", self.home.path())
            .env_remove("XDG_CONFIG_HOME")
            .env_remove("XDG_CACHE_HOME")
            .env_remove("XDG_DATA_HOME");
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().expect("the binary starts")
    }
}

fn json(output: &Output) -> serde_json::Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("standard output is one JSON object")
}

/// The whole lines of a trace so far.
fn trace(path: &std::path::Path) -> Vec<serde_json::Value> {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    text.lines().map_while(|line| serde_json::from_str(line).ok()).collect()
}
