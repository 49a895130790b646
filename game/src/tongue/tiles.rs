//! Reads Fyrox's tile maps: what each tile is to the rules, and how to draw it.

use super::PLANE;
use crate::render::{Cutout, Ink};
use driftlight_sim::mesh::Mesh;
use driftlight_sim::tongue::{Grid, TILE, Tile};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::tilemap::tileset::{TileSet, TileSetPropertyValue};
use fyrox::scene::tilemap::{TileDefinitionHandle, TileMap};
use glam::{DMat2, IVec2, Vec2};
use std::collections::HashMap;

/// The name of the tile set's integer property that says what a tile is.
pub const KIND_PROPERTY: &str = "Kind";
/// That property's values, from 0. Tile sets store the number, so new ones go last.
pub const TILE_KINDS: [(&str, Option<Tile>); 7] = [
    ("Decoration", None),
    ("Rock", Some(Tile::Rock)),
    ("Slick", Some(Tile::Slick)),
    ("Spikes up", Some(Tile::Spikes(IVec2::Y))),
    ("Spikes down", Some(Tile::Spikes(IVec2::NEG_Y))),
    ("Spikes left", Some(Tile::Spikes(IVec2::NEG_X))),
    ("Spikes right", Some(Tile::Spikes(IVec2::X))),
];
/// In tiles from the origin. Further out, drawing no longer lands on whole pixels.
const FURTHEST: i32 = 50_000;

/// The tiles of one map that come from one texture.
pub struct Painted {
    pub sheet: TextureResource,
    cells: HashMap<IVec2, Cutout>,
}

#[derive(Default)]
pub struct Tiles {
    pub kinds: Vec<(IVec2, Tile)>,
    /// From the back.
    pub painted: Vec<Painted>,
}

impl Tiles {
    /// Adds a map in front of those so far, or says what is wrong with it.
    pub fn add(&mut self, map: &TileMap) -> Result<(), String> {
        let offset = offset_of(map)
            .ok_or("a tile map may be moved by whole tiles, but not turned or scaled")?;
        let set = map
            .tile_set()
            .ok_or("it has no tile set; choose data/sprites/tiles.tileset")?
            .data_ref();
        let set = set.as_loaded_ref().ok_or("its tile set cannot be loaded")?;
        let Some(data) = map.tiles().map(|data| data.data_ref()) else { return Ok(()) };
        let first = self.painted.len();
        for (place, handle) in data.as_loaded_ref().into_iter().flat_map(|data| data.iter()) {
            let cell = IVec2::new(place.x, place.y).saturating_add(offset);
            if cell.clamp(IVec2::splat(-FURTHEST), IVec2::splat(FURTHEST)) != cell {
                return Err(format!("it has a tile more than {FURTHEST} tiles from the origin"));
            }
            let (sheet, cutout) = art_of(set, handle).ok_or_else(|| {
                format!("the tile at {}, {} has no picture in its tile set", place.x, place.y)
            })?;
            self.kinds.extend(kind_of(set, handle).map(|kind| (cell, kind)));
            match self.painted[first..].iter_mut().find(|painted| painted.sheet == sheet) {
                Some(painted) => _ = painted.cells.insert(cell, cutout),
                None => {
                    self.painted.push(Painted { sheet, cells: HashMap::from([(cell, cutout)]) })
                }
            }
        }
        Ok(())
    }
}

impl Painted {
    /// Where the rules carry the level's border on outward, so does its picture.
    pub fn add(&self, mesh: &mut Mesh<Ink>, grid: &Grid, cell: IVec2) {
        let source = if grid.tile(cell).is_some() { grid.nearest_cell(cell) } else { cell };
        if let Some(cutout) = self.cells.get(&source) {
            cutout.stretch(mesh, cell.as_vec2() * TILE as f32, Vec2::splat(TILE as f32));
        }
    }
}

fn offset_of(map: &TileMap) -> Option<IVec2> {
    let transform = PLANE.transform_of(map);
    let tiles = transform.translation / TILE;
    let is_upright = transform.matrix2.abs_diff_eq(DMat2::IDENTITY, 1e-3);
    (is_upright && tiles.abs_diff_eq(tiles.round(), 0.02)).then(|| tiles.round().as_ivec2())
}

fn kind_of(set: &TileSet, handle: TileDefinitionHandle) -> Option<Tile> {
    match set.tile_property_value_by_name(handle, &KIND_PROPERTY.into()) {
        Ok(TileSetPropertyValue::I32(kind)) => TILE_KINDS.get(usize::try_from(kind).ok()?)?.1,
        _ => None,
    }
}

fn art_of(set: &TileSet, handle: TileDefinitionHandle) -> Option<(TextureResource, Cutout)> {
    let data = set.get_tile_render_data(handle.into())?;
    let art = data.material_bounds?;
    let sheet = art.material.data_ref().as_loaded_ref()?.texture("diffuseTexture")?;
    let bounds = art.bounds;
    let corners = [
        bounds.left_bottom_corner,
        bounds.right_bottom_corner,
        bounds.right_top_corner,
        bounds.left_top_corner,
    ];
    let corners = corners.map(|corner| Vec2::new(corner.x as f32, corner.y as f32));
    Some((sheet, Cutout { corners, tint: data.color }))
}
