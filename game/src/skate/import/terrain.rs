//! Makes triangles of a Terrain node's heights.

use super::{Model, Patch};
use fyrox::core::algebra::Vector2;
use fyrox::scene::terrain::{Chunk, Terrain};
use glam::{IVec2, Vec2, Vec3};

/// In metres. The engine's default cell is 6 cm: finer than the board can feel, and slow to draw.
const FINEST_CELL: f32 = 0.25;

impl Model {
    pub(super) fn add_terrain(&mut self, terrain: &Terrain) -> Result<(), &'static str> {
        for chunk in terrain.chunks_ref() {
            self.patches.push(patch_of(terrain, chunk).ok_or("its heights cannot be read")?);
        }
        Ok(())
    }
}

fn patch_of(terrain: &Terrain, chunk: &Chunk) -> Option<Patch> {
    // The map has a margin of one height all round, and neighbours share their edges.
    let size = IVec2::from(<[i32; 2]>::from(chunk.height_map_size().cast()));
    let cells = Some(size - 3).filter(|cells| cells.min_element() > 0)?;
    let cell = Vec2::from(<[f32; 2]>::from(chunk.physical_size())) / cells.as_vec2();
    let heights = chunk.heightmap().data_ref().as_loaded_ref()?.data_of_type::<f32>()?.to_vec();
    (heights.len() == size.as_usizevec2().element_product() && cell.is_finite()).then_some(())?;
    let height = |at: IVec2| heights[((at.y + 1) * size.x + at.x + 1) as usize];

    let lines = |cells: i32, cell: f32| -> Vec<i32> {
        (0..cells).step_by((FINEST_CELL / cell).max(1.0) as usize).chain([cells]).collect()
    };
    let (columns, rows) = (lines(cells.x, cell.x), lines(cells.y, cell.y));
    let grid: Vec<IVec2> =
        rows.iter().flat_map(|z| columns.iter().map(|x| IVec2::new(*x, *z))).collect();
    let corner = Vec2::from(<[f32; 2]>::from(chunk.local_position()));
    let position = |at: &IVec2| {
        let level = corner + at.as_vec2() * cell;
        [level.x, height(*at), level.y]
    };
    let normal = |at: &IVec2| {
        let slope =
            Vec2::from(IVec2::AXES.map(|way| height(at + way) - height(at - way))) / (2.0 * cell);
        Vec3::new(-slope.x, 1.0, -slope.y).normalize().to_array()
    };

    let first_cell = IVec2::from(<[i32; 2]>::from(chunk.grid_position())) * cells;
    let is_hole = |at: IVec2| {
        let mask = || terrain.get_hole_mask(Vector2::from((first_cell + at).to_array()));
        terrain.holes_enabled() && mask().is_some_and(|mask| mask < 128)
    };
    let (width, mut triangles) = (columns.len(), Vec::new());
    for near in (0..grid.len() - width).filter(|near| (near + 1) % width != 0) {
        if !is_hole((grid[near] + grid[near + width + 1]) / 2) {
            let [a, b, c, d] = [near, near + width, near + width + 1, near + 1].map(|at| at as u32);
            triangles.extend([[a, b, c], [a, c, d]]);
        }
    }
    Some(Patch {
        positions: grid.iter().map(position).collect(),
        normals: grid.iter().map(normal).collect(),
        triangles: triangles.into(),
        ..Patch::default()
    })
}
