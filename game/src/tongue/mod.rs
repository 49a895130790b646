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
mod sounds;
mod tiles;
mod view;

pub use frog::{BOX_IN_FRAME, FRAME_SIDE, FROG_PREFAB, Frog, MouthAnchor};
pub use loaded::LoadedClimb;
pub(crate) use mode::ABOUT;
pub use nodes::{PLANE, TongueLevel, TonguePart};
pub use tiles::{KIND_PROPERTY, TILE_KINDS};

use driftlight_sim::tongue::{FrogTuning, GrappleTuning, LinkTuning, Part, TongueTuning, Tuning};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::scene::node::constructor::NodeConstructorContainer;

pub(crate) fn register_nodes(nodes: &NodeConstructorContainer) {
    nodes.add::<TongueLevel>();
    nodes.add::<TonguePart>();
    nodes.add::<Frog>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Part, _>();
    editors.register_inheritable_inspectable::<MouthAnchor>();
    editors.register_inheritable_vec_collection::<MouthAnchor>();
    editors.register_inheritable_inspectable::<Tuning>();
    editors.register_inheritable_inspectable::<FrogTuning>();
    editors.register_inheritable_inspectable::<GrappleTuning>();
    editors.register_inheritable_inspectable::<TongueTuning>();
    editors.register_inheritable_inspectable::<LinkTuning>();
}
