//! The light map, with the meshes that read it.

use super::Texel;
use super::chart::{Aspect, Chart, texels_between};
use super::grid::Grid;
use super::light::Lighting;
use super::subject::Batch;
use crate::render::scenery::{SceneryMesh, SceneryVertex};
use fnv::FnvHashMap;
use glam::{IVec2, UVec2, Vec3};
use rayon::prelude::*;
use std::cmp::Reverse;

/// In texels. Every renderer takes a texture of this side.
const LARGEST: i32 = 4096;
/// The corner that stays white, for what is lit per vertex.
const BLANK: i32 = 2;

pub(super) struct Atlas {
    pub size: UVec2,
    pub texels: Vec<Texel>,
    pub batches: Vec<Batch>,
}

/// A chart, lit.
struct Swatch {
    aspect: Aspect,
    first: IVec2,
    size: IVec2,
    /// Empty with no lighting.
    texels: Vec<Texel>,
    /// In the atlas.
    corner: IVec2,
}

impl Atlas {
    /// With no `lighting` it comes out the same, but for the light.
    pub fn lay_out(batches: &[Batch], reach: [Vec3; 2], lighting: Option<&Lighting>) -> Self {
        let mut grid = Grid::fitting(batches, reach);
        loop {
            match Self::on(&grid, batches, lighting) {
                Some(atlas) => return atlas,
                None => grid = grid.coarser(),
            }
        }
    }

    /// All that lighting worked out.
    pub fn light(&self) -> Vec<Texel> {
        let vertices = self.batches.iter().flat_map(|batch| &batch.mesh.vertices);
        self.texels
            .iter()
            .copied()
            .chain(vertices.flat_map(|vertex| [vertex.light, vertex.bounce]))
            .collect()
    }

    /// Returns whether it fits.
    pub fn set_light(&mut self, light: &[Texel]) -> bool {
        let count: usize = self.batches.iter().map(|batch| batch.mesh.vertices.len()).sum();
        let vertices = self.batches.iter_mut().flat_map(|batch| &mut batch.mesh.vertices);
        let fits = light.len() == self.texels.len() + 2 * count;
        let slots = self
            .texels
            .iter_mut()
            .chain(vertices.flat_map(|vertex| [&mut vertex.light, &mut vertex.bounce]));
        slots.zip(light).for_each(|(slot, texel)| *slot = *texel);
        fits
    }

    /// `None` if the charts do not fit.
    fn on(grid: &Grid, batches: &[Batch], lighting: Option<&Lighting>) -> Option<Self> {
        let cut: Vec<(SceneryMesh, usize)> =
            batches.par_iter().map(|batch| grid.cut(batch)).collect();
        let mut mapped: Vec<(Aspect, u32, u32)> = Vec::new();
        for (batch, (mesh, count)) in (0..).zip(&cut) {
            let triangles = (0..).zip(&mesh.triangles[..*count]);
            mapped.extend(triangles.map(|(index, triangle)| {
                (Aspect::of(grid, mesh.corners(*triangle)), batch, index)
            }));
        }
        mapped.par_sort_unstable();
        let groups: Vec<_> = mapped.chunk_by(|a, b| a.0 == b.0).collect();
        lighting.inspect(|lighting| {
            lighting.expect(groups.len(), cut.iter().map(|(mesh, _)| mesh.vertices.len()).sum())
        });
        let charted = groups.par_iter().map(|group| {
            let corners = |(_, batch, index): &(Aspect, u32, u32)| {
                let mesh = &cut[*batch as usize].0;
                mesh.triangles[*index as usize].map(|vertex| mesh.vertices[vertex as usize])
            };
            let (aspect, (charts, layers)) =
                (group[0].0, group[0].0.charts(grid, group.iter().map(corners)));
            let lighting = lighting.filter(|lighting| lighting.take_up_cube());
            let swatch = |chart: Chart| {
                let texels =
                    lighting.map(|lighting| lighting.chart(&chart, grid.texel)).unwrap_or_default();
                Swatch { aspect, first: chart.first, size: chart.size, texels, corner: IVec2::ZERO }
            };
            (charts.into_iter().map(swatch).collect::<Vec<_>>(), layers)
        });
        let mut homes: Vec<Vec<Option<u32>>> =
            cut.iter().map(|(mesh, _)| vec![None; mesh.triangles.len()]).collect();
        let mut swatches = Vec::new();
        for (group, (own, layers)) in groups.iter().zip(charted.collect::<Vec<_>>()) {
            for ((_, batch, index), layer) in group.iter().zip(layers) {
                homes[*batch as usize][*index as usize] =
                    layer.map(|layer| swatches.len() as u32 + u32::from(layer));
            }
            swatches.extend(own);
        }

        let size = shelve(&mut swatches)?;
        let mut texels = vec![[u8::MAX; 4]; size.element_product() as usize];
        for swatch in &swatches {
            for (at, texel) in
                texels_between(swatch.corner, swatch.corner + swatch.size - 1).zip(&swatch.texels)
            {
                texels[(at.y * size.x + at.x) as usize] = *texel;
            }
        }
        let placed =
            cut.into_par_iter().zip(homes).zip(batches).map(|(((mesh, _), homes), batch)| {
                let mut mesh = with_places(&mesh, &homes, |home, vertex| {
                    swatches[home as usize].place(grid, vertex, size)
                });
                lighting.inspect(|lighting| lighting.vertices(&mut mesh, batch.kind.finish.solid));
                Batch { kind: batch.kind.clone(), mesh }
            });
        Some(Self { size: size.as_uvec2(), texels, batches: placed.collect() })
    }
}

impl Swatch {
    fn place(&self, grid: &Grid, vertex: &SceneryVertex, atlas: IVec2) -> [u16; 2] {
        let own =
            Chart::place_of(self.first, self.size, self.aspect.project(grid, vertex.position()));
        let share = (self.corner.as_vec2() + own + 0.5) / atlas.as_vec2();
        (share * f32::from(u16::MAX)).round().as_u16vec2().into()
    }
}

/// Puts them in rows, tallest first, and returns the size of the whole. Its sides are powers of two,
/// which a software renderer reads fastest. It repeats, so its last row and column stay white too.
fn shelve(swatches: &mut [Swatch]) -> Option<IVec2> {
    let area: f32 = swatches.iter().map(|swatch| swatch.size.element_product() as f32).sum();
    let widest = swatches.iter().map(|swatch| swatch.size.x).fold(BLANK, i32::max);
    let side_for = |used: i32| (used as u32 + 1).next_power_of_two() as i32;
    // Narrower than square, so that one side or the other is nearly filled.
    let width = side_for(((0.75 * area.sqrt()) as i32).max(32).max(widest)).min(LARGEST);
    let mut by_height: Vec<&mut Swatch> = swatches.iter_mut().collect();
    by_height.sort_by_key(|swatch| Reverse(swatch.size.y));
    let (mut next, mut bottom) = (IVec2::new(BLANK, 0), BLANK);
    for swatch in by_height {
        if next.x + swatch.size.x >= width {
            next = IVec2::new(0, bottom);
        }
        (swatch.corner, bottom) = (next, bottom.max(next.y + swatch.size.y));
        next.x += swatch.size.x;
    }
    (bottom < LARGEST).then(|| IVec2::new(width, side_for(bottom)))
}

/// A vertex is there once for each swatch that its triangles are at home on.
fn with_places(
    mesh: &SceneryMesh,
    homes: &[Option<u32>],
    place: impl Fn(u32, &SceneryVertex) -> [u16; 2],
) -> SceneryMesh {
    let (mut placed, mut copies) = (SceneryMesh::default(), FnvHashMap::default());
    for (triangle, home) in mesh.triangles.iter().zip(homes) {
        let triangle = triangle.map(|index| {
            *copies.entry((index, *home)).or_insert_with(|| {
                let vertex = mesh.vertices[index as usize];
                let on_map = |home| SceneryVertex {
                    on_map: place(home, &vertex),
                    light: [u8::MAX; 4],
                    ..vertex
                };
                placed.vertices.push(home.map_or(vertex, on_map));
                placed.vertices.len() as u32 - 1
            })
        });
        placed.triangles.push(triangle);
    }
    placed
}
