//! A private X server, to type into and to take pictures of.

use image::{Rgb, RgbImage};
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A process that ends with the test, pass or fail.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Xvfb {
    pub display: String,
    _server: Running,
    /// The server keeps its screen in a file here.
    folder: TempDir,
}

impl Xvfb {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let mut server = Command::new("Xvfb");
        server
            .args("-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset -fbdir".split(' '))
            .arg(folder.path());
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = server.map(Running).expect("Xvfb is installed; tests/run installs it");
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("it is piped"))
            .read_line(&mut number)
            .expect("Xvfb starts");
        Self { display: format!(":{}", number.trim()), _server: server, folder }
    }

    pub fn spawn(&self, command: &mut Command) -> Running {
        let errors = File::options().create(true).append(true).open(self.errors());
        let command = command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            .stdout(Stdio::null())
            .stderr(errors.expect("the folder can be written"));
        command.spawn().map(Running).unwrap_or_else(|cause| panic!("{command:?}: {cause}"))
    }

    /// Returns once it manages the screen, so that no window opens while it is taking over.
    pub fn start_window_manager(&self) -> Running {
        let manager = self.spawn(&mut Command::new("openbox"));
        wait_for("the window manager", || {
            let mut asked = self.spawn(Command::new("xdotool").arg("get_num_desktops"));
            asked.0.wait().ok()?.success().then_some(())
        });
        manager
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

    pub fn screen(&self) -> RgbImage {
        let dump = std::fs::read(self.folder.path().join("Xvfb_screen0"))
            .expect("the screen is in its file");
        // An XWD file ends with its pixels, as blue, green, red and padding.
        let pixels = dump.as_rchunks::<4>().1;
        let pixels = &pixels[pixels.len() - 1280 * 1024..];
        RgbImage::from_fn(1280, 1024, |x, y| {
            let [blue, green, red, _] = pixels[(1280 * y + x) as usize];
            Rgb([red, green, blue])
        })
    }

    /// What everything spawned has written to standard error.
    pub fn printed(&self) -> String {
        std::fs::read_to_string(self.errors()).unwrap_or_default()
    }

    fn errors(&self) -> PathBuf {
        self.folder.path().join("errors.log")
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.printed());
        }
    }
}

pub fn wait_for<Found>(what: &str, mut look: impl FnMut() -> Option<Found>) -> Found {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
