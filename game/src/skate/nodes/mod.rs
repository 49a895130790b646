//! The nodes and scripts that parks and riders are made of.

mod atmosphere;
mod dressing;
pub(super) mod feature;
mod hollows;
mod info;
mod mover;
mod piece;
mod point;
pub(super) mod rider;
pub(super) mod sketch;
mod start;

pub use atmosphere::Atmosphere;
pub use dressing::Dressing;
pub use feature::ParkFeature;
pub(crate) use feature::letters::has_rod_letter;
pub(super) use hollows::Hollows;
pub use info::{Details, ParkInfo, Tune};
pub use mover::Mover;
pub use piece::Piece;
pub use point::Point;
pub use rider::{DEFAULT_RIDER, Outfit, Rider};
pub use start::StartPoint;

use super::look::{Climate, Decor, Form, Hour, Palette, Surfacing};
use crate::scene::{Payload, register_payloads};
use driftlight_sim::skate::board::{fine_tuning, linking_tuning};
use driftlight_sim::skate::feature::{Beacon, Feature, Gap, Gate, Goal, Letter, Portal, Spot};
use driftlight_sim::skate::tricks::TrickTuning;
use driftlight_sim::skate::{Tuning, board::BoardTuning, camera::CameraTuning, rig::RigTuning};
use driftlight_sim::terrain::shape::{self, Shape};
use fyrox::core::algebra::Vector3;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::gui::inspector::editors::collection::VecCollectionPropertyEditorDefinition;
use fyrox::scene::node::constructor::NodeConstructorContainer;
use fyrox::script::constructor::ScriptConstructorContainer;

pub(crate) fn register_nodes(nodes: &NodeConstructorContainer) {
    nodes.add::<Piece>();
    nodes.add::<StartPoint>();
    nodes.add::<Rider>();
    nodes.add::<Point>();
    nodes.add::<ParkFeature>();
    nodes.add::<Dressing>();
    nodes.add::<Atmosphere>();
    nodes.add::<ParkInfo>();
}

pub(crate) fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<Mover>("Mover");
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.insert(VecCollectionPropertyEditorDefinition::<Vector3<f32>>::new());
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_enum::<Feature, _>();
    editors.register_inheritable_enum::<Goal, _>();
    editors.register_inheritable_enum::<Surfacing, _>();
    editors.register_inheritable_enum::<Decor, _>();
    editors.register_inheritable_inspectable::<Form>();
    editors.register_inheritable_inspectable::<Climate>();
    editors.register_inheritable_inspectable::<Hour>();
    editors.register_inheritable_inspectable::<Palette>();
    editors.register_inheritable_inspectable::<TrickTuning>();
    editors.register_inheritable_inspectable::<shape::Transition>();
    editors.register_inheritable_enum::<shape::Rim, _>();
    editors.insert(Payload::<shape::Island>::showing(|island, field| match field {
        "rim_height" => island.rim != shape::Rim::Open,
        "parapet" => island.rim == shape::Rim::Banked,
        _ => true,
    }));
    editors.insert(Payload::<Beacon>::showing(Beacon::uses));
    register_payloads!(editors, Gap, Letter, Gate, Portal, Spot);
    editors.register_inheritable_enum::<Tune, _>();
    editors.register_inheritable_inspectable::<Details>();
    editors.register_inheritable_inspectable::<driftlight_sim::skate::career::Medals>();
    {
        use shape::*;
        register_payloads!(editors, Platform, SunkenBowl, Pool, SnakeRun, Paving, Ring, Chevrons);
        register_payloads!(editors, QuarterPipe, HalfPipe, Bowl, BowlCorner, Kicker, CurvedRamp);
        register_payloads!(editors, Spine, Hip, Roller, RollIn, FullPipe, Arch, Lamp, Tree);
        register_payloads!(editors, Bank, Funbox, Pyramid, Stairs, Hubba, Ledge, Wall, Rail);
    }
    editors.register_inheritable_inspectable::<Tuning>();
    editors.register_inheritable_inspectable::<BoardTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::GroundTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::AirTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::GrindTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::VertTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::BailTuning>();
    editors.register_inheritable_inspectable::<fine_tuning::ShoveTuning>();
    editors.register_inheritable_inspectable::<linking_tuning::WallTuning>();
    editors.register_inheritable_inspectable::<linking_tuning::TransferTuning>();
    editors.register_inheritable_inspectable::<linking_tuning::KnockTuning>();
    editors.register_inheritable_inspectable::<RigTuning>();
    editors.register_inheritable_inspectable::<CameraTuning>();
    editors.register_inheritable_inspectable::<Outfit>();
}
