//! Opens a level, saying on standard error how a long load is going and what is amiss with it.

use driftlight_game::{Error, Level, Library, Options, Progress};
use std::io::{IsTerminal, Write, stderr};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

const BETWEEN_REPORTS: Duration = Duration::from_millis(300);

pub fn open(library: &Library, level: &Path, options: &Options) -> Result<Level, Error> {
    let (progress, (working, done)) = (&Progress::default(), channel::<()>());
    let opened = std::thread::scope(|scope| {
        // A program that reads standard error expects one message there, or none.
        if stderr().is_terminal() {
            scope.spawn(move || {
                while done.recv_timeout(BETWEEN_REPORTS) == Err(RecvTimeoutError::Timeout) {
                    _ = write!(stderr(), "\r{:60}", progress.to_string());
                }
                _ = write!(stderr(), "\r{:60}\r", "");
            });
        }
        let _until_loaded = working;
        Level::open_with(library, level, options, progress)
    })?;
    warn(&opened.warnings());
    Ok(opened)
}

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| _ = writeln!(stderr(), "driftlight: warning: {warning}"));
}
