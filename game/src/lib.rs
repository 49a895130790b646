//! Driftlight on Fyrox: keeps a scene in step with the rules, and gives them a window.
//!
//! A [`Library`] opens a [`Level`], which starts a [`Run`]. A run is stepped by the window, by
//! [`Run::simulate`] or by a test, all through the same call.
//!
//! What is hidden from these pages is shared only with the editor, the binary and the tests, and
//! may change in any release.

// In layers: each of these imports only from the groups above it.
mod error;

mod platform;

mod scene;

#[doc(hidden)]
pub mod input;
mod render;
#[doc(hidden)]
pub mod sound;

#[doc(hidden)]
pub mod saves;
mod ui;

mod mode;

#[doc(hidden)]
pub mod blob;
#[doc(hidden)]
pub mod skate;
#[doc(hidden)]
pub mod tongue;

mod level;

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod window;

#[doc(hidden)]
pub mod plugin;

pub use driftlight_sim::skate::outing::Way;
pub use error::{Error, Fault};
pub use level::{Level, Run, Summary};
pub use mode::{Lit, Options};
pub use platform::{Data, Progress};
pub use scene::Library;

// `Run::step` takes its `Devices`, which programs have found under this name.
#[doc(hidden)]
pub use input as controls;
#[doc(hidden)]
pub use {
    driftlight_sim::skate::camera::Vantage, error::Review, level::LightOrder, level::Listing,
    level::SceneKind, mode::Billing, mode::Gathering, mode::Seat, mode::Taker, plugin::GamePlugin,
    render::DepthMap, render::EdgeFilter, render::Eye, render::Facets, render::Quality,
    render::scenery::SceneryMesh, render::scenery::SceneryVertex, scene::convert,
    scene::note_sources,
};
