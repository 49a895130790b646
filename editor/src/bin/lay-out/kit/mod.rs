//! What every park is laid out with.

mod career;
mod colors;
mod dressing;
mod group;
mod shapes;

pub use driftlight_game::skate::{
    Atmosphere, Climate, Decor, Details, Dressing, Form, Hour, Mover, Palette, ParkFeature,
    ParkInfo, Piece, StartPoint, Surfacing, Tune,
};
pub use driftlight_sim::skate::feature::{Beacon, Feature, Goal};
pub use driftlight_sim::terrain::shape::*;
pub use fyrox::core::color::Color;
pub use fyrox::graph::SceneGraph;
pub use fyrox::scene::{graph::Graph, node::Node};
pub use {career::*, colors::*, dressing::*, group::*, shapes::*};
