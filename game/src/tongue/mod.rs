//! Tongue in the engine: its scene nodes and tile maps, reading them into the rules, its controls
//! and its look.

mod backdrop;
mod bindings;
mod effects;
mod frog;
mod loaded;
mod mode;
mod nodes;
mod props;
mod review;
mod ribbon;
mod scarf;
mod sounds;
mod things;
mod tiles;
mod view;

pub use frog::{BOX_IN_FRAME, FRAME_SIDE, FROG_PREFAB, Frog, MouthAnchor};
pub use loaded::LoadedClimb;
pub(crate) use mode::ABOUT;
pub use nodes::{Music, PLANE, TongueLevel, TonguePart, TongueThing};
pub use tiles::{KIND_PROPERTY, TILE_KINDS};

use driftlight_sim::tongue::thing::{self, Thing};
use driftlight_sim::tongue::{FrogTuning, GrappleTuning, LinkTuning, Part, TongueTuning, Tuning};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::scene::node::constructor::NodeConstructorContainer;

pub(crate) fn register_nodes(nodes: &NodeConstructorContainer) {
    nodes.add::<TongueLevel>();
    nodes.add::<TonguePart>();
    nodes.add::<TongueThing>();
    nodes.add::<Frog>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Part, _>();
    editors.register_inheritable_enum::<Thing, _>();
    editors.register_inheritable_enum::<Music, _>();
    editors.register_inheritable_inspectable::<thing::Size>();
    crate::scene::register_payloads!(
        editors,
        thing::Route,
        thing::MovingHold,
        thing::CrumblingHold,
        thing::Crate,
        thing::Mushroom,
        thing::Wind,
        thing::Chaser
    );
    editors.register_inheritable_inspectable::<MouthAnchor>();
    editors.register_inheritable_vec_collection::<MouthAnchor>();
    editors.register_inheritable_inspectable::<Tuning>();
    editors.register_inheritable_inspectable::<FrogTuning>();
    editors.register_inheritable_inspectable::<GrappleTuning>();
    editors.register_inheritable_inspectable::<TongueTuning>();
    editors.register_inheritable_inspectable::<LinkTuning>();
}
