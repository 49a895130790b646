//! What the scenario tests and the script recorder share.

use driftlight_game::skate::Park;
use driftlight_game::{Data, Library};
use std::path::{Path, PathBuf};

pub const PARK: &str = "data/scenes/park.rgs";

pub fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("tests/ is inside the checkout")
        .to_owned()
}

pub fn library() -> Library {
    Library::new(Data::Folder(checkout().join("data")))
}

pub fn shipped_park(library: &Library) -> Park {
    let scene = library.scene(Path::new(PARK)).expect("the park loads");
    Park::from_scene(library, Path::new(PARK), &scene.graph).expect("the rider loads")
}
