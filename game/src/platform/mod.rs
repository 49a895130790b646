//! Files, threads and panics: what the game needs from the system that it runs on.

mod data;
mod files;
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;
mod panics;
mod progress;

pub use data::Data;
pub(crate) use files::{LARGEST_FILE, read_to_limit};
pub(crate) use host::*;
pub(crate) use panics::{report_panics, without_panic};
pub use progress::Progress;
