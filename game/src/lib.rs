//! Driftlight on Fyrox: reads scenes into the rules' plain data, and gives the rules a window.
//!
//! A [`Library`] opens a [`Level`], which starts a [`Run`]. A run is stepped by [`window`], by
//! [`Run::simulate`] or by a test, all through the same call.

mod blank;
pub mod blob;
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
pub mod saves;
pub mod skate;
pub mod sound;
pub mod tongue;
pub mod window;

pub use data::Data;
pub use driftlight_sim::skate::outing::Way;
pub use error::{Error, Fault};
pub use kind::SceneKind;
pub use level::Level;
pub use library::Library;
pub use options::{Lit, Options};
pub use plugin::GamePlugin;
pub use progress::Progress;
pub use run::{Run, Summary};
