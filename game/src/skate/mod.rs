//! Skating in the engine: its scene nodes, keeping them in step with the rules, its controls and its look.

mod bake;
mod bindings;
pub(crate) mod book;
mod combo_line;
mod figure;
mod floors;
mod import;
mod look;
mod mode;
pub(crate) mod models;
mod nodes;
mod palette;
mod park;
pub(crate) mod party;
mod replay;
pub mod rig_report;
pub mod routes;
mod sounds;
mod status;
mod survey_map;
mod view;
pub(crate) mod wardrobe;

pub use import::DECORATION;
pub use look::{Climate, Decor, Form, Hour, Palette, Surfacing};
pub(crate) use mode::{ABOUT, Driver, SkateMode};
pub(crate) use nodes::rider::{is_character, open_rider};
pub use nodes::{
    Atmosphere, DEFAULT_RIDER, Details, Dressing, Mover, Outfit, ParkFeature, ParkInfo, Piece,
    Point, Rider, StartPoint, Tune,
};
pub(crate) use nodes::{has_rod_letter, register_editors, register_nodes, register_scripts};
pub(crate) use park::MODEL_GOALS;
pub use park::Park;
pub(crate) use party::PartyMode;
pub use replay::Replay;
pub(crate) use replay::Viewer;
pub use survey_map::SurveyMap;
pub use view::{Backdrop, Guide, RiderPreview};
