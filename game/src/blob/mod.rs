//! Blob in the engine: its scene nodes, reading them into the rules, its controls and its look.

mod bindings;
mod device_faults;
mod device_look;
mod effects;
mod fixtures;
mod loaded;
mod look;
mod mode;
mod nodes;
mod reading;
mod sounds;

pub use loaded::LoadedRoom;
pub(crate) use mode::ABOUT;
pub use nodes::{BlobDevice, BlobPart, BlobRoom, PLANE, Palette};

use driftlight_sim::blob::device::{self, Device};
use driftlight_sim::blob::part::{self, Part};
use driftlight_sim::blob::{BlobTuning, GhostTuning, Tuning};
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::scene::node::constructor::NodeConstructorContainer;

pub(crate) fn register_nodes(nodes: &NodeConstructorContainer) {
    nodes.add::<BlobRoom>();
    nodes.add::<BlobPart>();
    nodes.add::<BlobDevice>();
}

pub(crate) fn register_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Part, _>();
    editors.register_inheritable_enum::<Device, _>();
    editors.register_inheritable_inspectable::<crate::mode::Billing>();
    crate::scene::register_payloads!(
        editors,
        part::Wall,
        part::Tiles,
        part::TileRing,
        part::Turret,
        device::Hunter,
        device::Mover,
        device::Fading,
        device::Stage,
        device::Switch
    );
    editors.register_inheritable_inspectable::<Tuning>();
    editors.register_inheritable_inspectable::<BlobTuning>();
    editors.register_inheritable_inspectable::<GhostTuning>();
    editors.register_inheritable_inspectable::<Palette>();
}
