//! Driftlight on Fyrox: reads scenes into the rules' plain data, and gives the rules a window.
//!
//! A [`Library`] opens a [`Level`], which starts a [`Run`]. A run is stepped by the window, by
//! [`Run::simulate`] or by a test, all through the same call.
//!
//! What is hidden from these pages is shared only with the editor, the binary and the tests, and
//! may change in any release.

mod blank;
#[doc(hidden)]
pub mod blob;
#[doc(hidden)]
pub mod controls;
mod convert;
mod data;
mod draw;
mod error;
mod flat;
mod kind;
mod level;
mod library;
mod mode;
mod options;
mod panics;
mod plugin;
mod progress;
mod run;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod skate;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod tongue;
#[doc(hidden)]
pub mod window;

pub use data::Data;
pub use driftlight_sim::skate::outing::Way;
pub use error::{Error, Fault};
#[doc(hidden)]
pub use kind::SceneKind;
pub use level::Level;
pub use library::Library;
pub use options::{Lit, Options};
#[doc(hidden)]
pub use plugin::GamePlugin;
pub use progress::Progress;
pub use run::{Run, Summary};
