//! Gives each opened level's tiles an id of their own. A copy of a level starts with the
//! original's, and the engine would have the two share one set of tiles while both are open.

use crate::Open;
use fyrox::core::Uuid;
use fyrox::scene::tilemap::TileMap;
use fyroxed_base::{Editor, plugin::EditorPlugin};

pub struct OwnTiles;

impl EditorPlugin for OwnTiles {
    fn on_scene_changed(&mut self, editor: &mut Editor) {
        let maps = Open::in_editor(editor).into_iter().flat_map(|open| open.graph.linear_iter());
        for tiles in maps
            .filter_map(|node| node.cast::<TileMap>()?.tiles())
            .filter(|tiles| tiles.kind().is_embedded())
        {
            tiles.clone().into_untyped().lock().uuid = Uuid::new_v4();
        }
    }
}
