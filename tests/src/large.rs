//! Levels far larger than any that is shipped, for measuring.

use crate::stock::{Draft, at, block};
use driftlight_game::skate::Piece;
use driftlight_sim::terrain::Terrain;
use driftlight_sim::terrain::shape::{Island, Shape};
use fyrox::core::color::Color;
use glam::Vec3;

/// The side of the island that meshes stand on, in metres.
const ISLAND: f32 = 300.0;

/// Copies of a park side by side, to this many triangles. The first is the park itself, so the same
/// lap can be ridden.
pub fn copies(park: &Terrain, count: usize) -> Vec<[Vec3; 3]> {
    let (low, high) = park.bounds().expect("the park has triangles");
    let (spacing, side) =
        ((high - low).as_vec3() + 10.0, (count / park.triangles().len()).isqrt() + 1);
    let offsets =
        (0..).map(|copy| spacing * Vec3::new((copy % side) as f32, 0.0, (copy / side) as f32));
    offsets
        .flat_map(|offset| {
            park.triangles().iter().map(move |corners| corners.map(|corner| corner + offset))
        })
        .take(count)
        .collect()
}

/// Boxes in rows over one island, each a node with a mesh and a material of its own. The way ahead
/// of the start is clear.
pub fn meshes(count: usize) -> Draft {
    let (mut draft, side) = (Draft::park(), count.isqrt());
    let island = draft.find("Island");
    if let Some(island) = draft.0.graph[island].cast_mut::<Piece>() {
        *island.shape = Shape::Island(Island {
            width: ISLAND.into(),
            length: ISLAND.into(),
            ..Island::default()
        });
    }
    for number in 0..count {
        let [x, z] = [number % side, number / side]
            .map(|step| ISLAND * ((step as f32 + 0.5) / side as f32 - 0.5));
        let color = Color::opaque(150, 120 + (number * 37 % 100) as u8, 220);
        draft.add(block(at(&format!("Box {number}"), [x, 0.3, z]), [0.6; 3], color));
    }
    draft
}
