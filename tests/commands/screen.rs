//! The game on a private X server, under real key presses.

use crate::{Desk, trace};
use driftlight_tests::xvfb::{Running, Xvfb, wait_for};
use serde_json::Value;
use std::process::Output;

pub struct Screen {
    pub desk: Desk,
    pub server: Xvfb,
}

impl Screen {
    pub fn new() -> Self {
        Self { desk: Desk::new(), server: Xvfb::start() }
    }

    pub fn run(&self, line: &str) -> Output {
        self.desk
            .command(line)
            .env("DISPLAY", &self.server.display)
            .output()
            .expect("the binary starts")
    }

    pub fn picture(&self, line: &str) -> image::RgbImage {
        let output = self.run(&format!("shot {line} --out picture.png"));
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        image::open(self.desk.path("picture.png")).expect("it is a picture").into_rgb8()
    }

    /// Opens the game's window and gives it the keyboard. It must trace to `trace.jsonl`.
    pub fn play(&self, line: &str) -> Running {
        let game = self.server.spawn(&mut self.desk.command(line));
        self.wait_for("the first tick", |_| true);
        self.focus();
        game
    }

    /// Opens the game on a page, and gives it the keyboard once the page's pale lettering shows.
    pub fn open_page(&self, line: &str) -> Running {
        let game = self.server.spawn(&mut self.desk.command(line));
        let is_pale = |pixel: &&image::Rgb<u8>| pixel.0[0] > 150 && pixel.0[2] > 200;
        wait_for("lettering", || {
            (self.server.screen().pixels().filter(is_pale).count() > 200).then_some(())
        });
        self.focus();
        game
    }

    pub fn xdotool(&self, line: &str) {
        self.server.xdotool(line);
    }

    /// The first tick of the trace that passes `test`.
    pub fn wait_for(&self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        wait_for(what, || trace(&self.desk.path("trace.jsonl")).into_iter().find(&test))
    }

    /// Keys must not follow in this call. After a search xdotool addresses them to the window, and
    /// fails if a press closes it before the release is sent.
    fn focus(&self) {
        self.xdotool("search --sync --name Driftlight windowfocus --sync");
    }
}
