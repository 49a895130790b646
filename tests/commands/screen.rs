//! A private X server, and a game playing on it under real key presses.

use crate::{Desk, trace};
use serde_json::Value;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test, pass or fail.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Screen {
    pub desk: Desk,
    display: String,
    _server: Running,
}

impl Screen {
    pub fn new() -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x1024x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = server
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("Xvfb is installed; tests/run installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("it is piped"))
            .read_line(&mut number)
            .expect("Xvfb starts");
        Self { desk: Desk::new(), display: format!(":{}", number.trim()), _server: server }
    }

    pub fn run(&self, line: &str) -> Output {
        self.desk.command(line).env("DISPLAY", &self.display).output().expect("the binary starts")
    }

    pub fn picture(&self, line: &str) -> image::RgbImage {
        let output = self.run(&format!("shot {line} --out picture.png"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        image::open(self.desk.path("picture.png")).expect("it is a picture").into_rgb8()
    }

    /// Opens the game's window and gives it the keyboard. It must trace to `trace.jsonl`.
    pub fn play(&self, line: &str) -> Running {
        let mut command = self.desk.command(line);
        let game = command
            .env("DISPLAY", &self.display)
            .stderr(Stdio::null())
            .spawn()
            .map(Running)
            .expect("the binary starts");
        self.wait_for("the first tick", |_| true);
        self.xdotool("search --name Driftlight windowfocus --sync");
        game
    }

    pub fn xdotool(&self, line: &str) {
        let status = Command::new("xdotool")
            .args(line.split_whitespace())
            .env("DISPLAY", &self.display)
            .status();
        assert!(
            status.expect("xdotool is installed; tests/run installs it").success(),
            "xdotool {line}"
        );
    }

    /// The first tick of the trace that passes `test`.
    pub fn wait_for(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        let began = Instant::now();
        loop {
            if let Some(tick) = trace(&self.desk.path("trace.jsonl")).into_iter().find(&test) {
                return tick;
            }
            assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}
