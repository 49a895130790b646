//! The tile set over a sheet laid out as data/sprites/tiles.png is, and which of its tiles each mark of a level becomes.

use driftlight_game::tongue::{KIND_PROPERTY, TILE_KINDS};
use fyrox::asset::manager::ResourceManager;
use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::core::uuid::{Uuid, uuid};
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::Texture;
use fyrox::scene::tilemap::TileDefinitionHandle;
use fyrox::scene::tilemap::tileset::{
    NamableValue, NamedValue, TileData, TileMaterial, TileSet, TileSetPage, TileSetPageSource,
    TileSetPropertyLayer, TileSetPropertyType, TileSetPropertyValue,
};
use glam::IVec2;

const KIND: Uuid = uuid!("70c3e5b9-1a48-4d26-bf90-58e2a7d4c631");
/// The kind of each tile on the sheet, row by row, as its place in `TILE_KINDS`.
const KINDS: [&[i32]; 3] =
    [&[1, 1, 1, 1, 2, 2, 0, 0], &[3, 4, 5, 6, 0, 0, 0, 0], &[0, 0, 2, 2, 2, 2, 1, 1]];

pub fn build(resources: &ResourceManager, sheet: &str) -> TileSet {
    let mut material = Material::standard_tile();
    material
        .bind("diffuseTexture", resources.request::<Texture>(format!("data/sprites/{sheet}.png")));
    let mut atlas = TileMaterial {
        material: MaterialResource::new_embedded(material),
        tile_size: Vector2::repeat(16),
        tiles: Default::default(),
    };
    for (row, kinds) in (0..).zip(KINDS) {
        for (column, kind) in (0..).zip(kinds) {
            let properties = [(KIND, TileSetPropertyValue::I32(*kind))].into_iter().collect();
            atlas.tiles.insert(
                tile(column, row).tile(),
                TileData { properties, color: Color::WHITE, ..TileData::default() },
            );
        }
    }
    let named = (0..).zip(TILE_KINDS).map(|(value, (name, _))| NamedValue {
        name: name.to_owned(),
        value: NamableValue::I32(value),
        color: Color::from(fyrox::core::color::Hsv::new(50.0 * value as f32, 70.0, 100.0)),
    });
    let mut set = TileSet::default();
    set.properties.push(TileSetPropertyLayer {
        uuid: KIND,
        name: KIND_PROPERTY.into(),
        prop_type: TileSetPropertyType::I32,
        named_values: named.collect(),
    });
    set.insert_page(
        tile(0, 0).page(),
        TileSetPage { icon: tile(0, 0), source: TileSetPageSource::Atlas(atlas) },
    );
    set
}

/// Plants grow on rock and vines hang from it. `beside` gives a neighbour's mark.
pub fn front(
    cell: IVec2,
    mark: char,
    beside: impl Fn(IVec2) -> char,
) -> Option<TileDefinitionHandle> {
    let (pick, is_bare) = (scatter(cell), " .".contains(mark));
    Some(match mark {
        '#' if pick % 23 < 2 => tile(6 + pick % 23, 2),
        '#' => tile(pick % 4, 0),
        '=' if pick % 9 < 4 => tile(2 + pick % 9, 2),
        '=' => tile(4 + pick % 2, 0),
        '^' => tile(0, 1),
        'v' => tile(1, 1),
        '<' => tile(2, 1),
        '>' => tile(3, 1),
        _ if is_bare && beside(IVec2::NEG_Y) == '#' && pick % 9 < 5 => tile(4 + pick % 9 % 4, 1),
        _ if is_bare && beside(IVec2::Y) == '#' && pick % 4 == 0 => tile(1, 2),
        _ => return None,
    })
}

pub fn back_wall(cell: IVec2) -> TileDefinitionHandle {
    tile(6 + scatter(cell) % 2, 0)
}

/// An atlas counts its rows down from -1.
fn tile(column: i16, row: i16) -> TileDefinitionHandle {
    TileDefinitionHandle::new(0, 0, column, -1 - row)
}

fn scatter(cell: IVec2) -> i16 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed.wrapping_mul(0xc2b2_ae35) >> 20) as i16
}
