//! Driftlight on Fyrox: reads scenes into the rules' plain data, and gives the rules a window.
//!
//! A [`Library`] opens a [`Level`], which starts a [`Run`]. A run is stepped by [`window`], by
//! [`Run::simulate`] or by a test, all through the same call.

pub mod blob;
pub mod controls;
mod convert;
mod data;
mod draw;
mod error;
mod flat;
mod level;
mod library;
mod mode;
mod plugin;
mod run;
pub mod skate;
pub mod tongue;
pub mod window;

pub use data::Data;
pub use error::{Error, Fault};
pub use level::{Level, Options};
pub use library::Library;
pub use plugin::GamePlugin;
pub use run::{Run, Summary};
