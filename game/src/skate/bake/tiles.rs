//! A park's triangles in a tree of tiles. A tile that is out of view is skipped, and one that is far
//! off stands in, simplified, for all that are in it.

use super::simplify::simplified;
use super::subject::{Batch, Kind};
use crate::render::Facets;
use crate::render::material::Solid;
use crate::render::scenery::{SceneryMesh, box_round};
use crate::skate::look::Surfacing;
use fnv::FnvHashMap;
use fyrox::scene::mesh::surface::SurfaceResource;
use glam::Vec3;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most triangles in a tile that is not divided, and in one that is longer than this many metres.
/// Fewer would cost more in draw calls.
const MOST_TRIANGLES: [usize; 2] = [2400, 700];
const LONG: f32 = 45.0;
/// The finest and the coarsest detail that a tile is simplified to, as shares of its length.
const DETAIL: [f32; 2] = [1.0 / 256.0, 1.0 / 12.0];
/// A simpler mesh is worth its memory if it has no more than this share of the triangles.
const WORTHWHILE: f32 = 0.55;
/// In metres from an edge: its bevel, and the blur that distance gives that.
const BEVEL_REACH: f32 = 0.1;

#[derive(Default)]
pub(in crate::skate) struct Tile {
    bounds: [Vec3; 2],
    /// The size of what its slices leave out, in metres.
    coarseness: f32,
    /// Empty if it could not be simplified.
    slices: Vec<Slice>,
    parts: Vec<Tile>,
}

/// All of one kind in a tile.
pub(in crate::skate) struct Slice {
    pub kind: usize,
    /// Its kind's, or `Plain` where that draws the same.
    pub solid: Solid,
    pub surface: SurfaceResource,
    pub facets: Arc<Facets>,
    pub bounds: [Vec3; 2],
}

#[derive(Clone, Copy)]
struct Entry {
    kind: u32,
    triangle: u32,
    middle: Vec3,
}

/// By kind.
pub(super) type Meshes = BTreeMap<usize, SceneryMesh>;

impl Tile {
    pub(super) fn of_bulk(batches: &[Batch]) -> Self {
        Self::of(batches, &mut entries(batches, false), true).0
    }

    pub(super) fn of_tufts(batches: &[Batch]) -> Self {
        Self::of(batches, &mut entries(batches, true), false).0
    }

    /// Calls `show` with each slice to draw from `eye`, and its distance. For a distance,
    /// `unnoticed` gives the size of what would not be missed, or `None` where nothing is seen.
    pub fn visit<'a>(
        &'a self,
        eye: Vec3,
        unnoticed: &impl Fn(f32) -> Option<f32>,
        show: &mut impl FnMut(&'a Slice, f32),
    ) {
        let distance = |[low, high]: [Vec3; 2]| eye.max(low).min(high).distance(eye);
        let Some(allowed) = unnoticed(distance(self.bounds)) else { return };
        if self.slices.is_empty() || self.coarseness > allowed {
            self.parts.iter().for_each(|part| part.visit(eye, unnoticed, show));
        } else {
            self.slices.iter().for_each(|slice| show(slice, distance(slice.bounds)));
        }
    }

    /// With its simplest meshes.
    fn of(batches: &[Batch], entries: &mut [Entry], simplifies: bool) -> (Self, Meshes) {
        let [low, high] = box_round(entries.iter().map(|entry| entry.middle));
        if entries.len() <= MOST_TRIANGLES[usize::from((high - low).max_element() > LONG)] {
            let meshes = meshes_of(batches, entries);
            let slices = slices_of(batches, &meshes);
            let bounds = box_round(slices.iter().flat_map(|slice| slice.bounds));
            let leaf = Self { bounds, slices, ..Self::default() };
            return Self::over(batches, vec![leaf], meshes, simplifies);
        }
        let axis = (high - low).max_position();
        // Across the middle, so that far outliers part from the rest, but never into a mere few.
        let before =
            entries.iter().filter(|entry| entry.middle[axis] < low.midpoint(high)[axis]).count();
        let before = before.clamp(entries.len() / 64, entries.len() - entries.len() / 64);
        entries.select_nth_unstable_by(before, |a, b| a.middle[axis].total_cmp(&b.middle[axis]));
        let (first, second) = entries.split_at_mut(before);
        let ((first, mut meshes), (second, others)) = rayon::join(
            || Self::of(batches, first, simplifies),
            || Self::of(batches, second, simplifies),
        );
        others.iter().for_each(|(kind, mesh)| meshes.entry(*kind).or_default().append(mesh));
        Self::over(batches, vec![first, second], meshes, simplifies)
    }

    /// `meshes` are the simplest of its parts.
    fn over(
        batches: &[Batch],
        parts: Vec<Self>,
        meshes: Meshes,
        simplifies: bool,
    ) -> (Self, Meshes) {
        let bounds @ [low, high] = box_round(parts.iter().flat_map(|part| part.bounds));
        let coarseness = parts.iter().map(|part| part.coarseness).fold(0.0, f32::max);
        let (mut tile, length) =
            (Self { bounds, coarseness, slices: Vec::new(), parts }, (high - low).max_element());
        let count = |meshes: &Meshes| {
            meshes.values().map(|mesh| mesh.triangles.len()).sum::<usize>() as f32
        };
        let mut coarseness = (1.4 * tile.coarseness).max(DETAIL[0] * length);
        while simplifies && length > 0.0 && coarseness < DETAIL[1] * length {
            let simpler = simplified(&meshes, coarseness);
            if count(&simpler) <= WORTHWHILE * count(&meshes) {
                (tile.coarseness, tile.slices) = (coarseness, slices_of(batches, &simpler));
                // From further off it can be simpler still.
                return if count(&simpler) > MOST_TRIANGLES[1] as f32 {
                    Self::over(batches, vec![tile], simpler, true)
                } else {
                    (tile, simpler)
                };
            }
            coarseness *= 1.5;
        }
        (tile, meshes)
    }
}

fn entries(batches: &[Batch], are_tufts: bool) -> Vec<Entry> {
    let wanted = (0..)
        .zip(batches)
        .filter(|(_, batch)| (batch.kind.finish.solid == Solid::Tufts) == are_tufts);
    let of_batch = wanted.flat_map(|(kind, Batch { mesh, .. })| {
        (0..).zip(&mesh.triangles).map(move |(triangle, corners)| Entry {
            kind,
            triangle,
            middle: mesh.corners(*corners).iter().sum::<Vec3>() / 3.0,
        })
    });
    of_batch.collect()
}

fn meshes_of(batches: &[Batch], entries: &mut [Entry]) -> Meshes {
    entries.sort_unstable_by_key(|entry| (entry.kind, entry.triangle));
    let mesh_of = |entries: &[Entry]| {
        let (kind, whole) = (entries[0].kind as usize, &batches[entries[0].kind as usize].mesh);
        (kind, part_of(whole, entries.iter().map(|entry| whole.triangles[entry.triangle as usize])))
    };
    entries.chunk_by(|a, b| a.kind == b.kind).map(mesh_of).collect()
}

/// With only the vertices that these triangles use. What lies on top comes first, so that what is
/// under it is never shaded.
pub(super) fn part_of(
    whole: &SceneryMesh,
    triangles: impl Iterator<Item = [u32; 3]>,
) -> SceneryMesh {
    let (mut part, mut copies) = (SceneryMesh::default(), FnvHashMap::default());
    let mut triangles: Vec<[u32; 3]> = triangles.collect();
    triangles.sort_by_key(|triangle| {
        std::cmp::Reverse(whole.vertices[triangle[0] as usize].precedence())
    });
    for index in triangles.as_flattened_mut() {
        *index = *copies.entry(*index).or_insert_with(|| {
            part.vertices.push(whole.vertices[*index as usize]);
            part.vertices.len() as u32 - 1
        });
    }
    SceneryMesh { triangles, ..part }
}

fn slices_of(batches: &[Batch], meshes: &Meshes) -> Vec<Slice> {
    let mut slices = Vec::new();
    for (&kind, mesh) in meshes {
        let mut add = |solid: Solid, mesh: &SceneryMesh| {
            slices.extend((!mesh.triangles.is_empty()).then(|| Slice {
                kind,
                solid,
                surface: mesh.surface(),
                facets: Facets::of(mesh, solid.is_one_sided()).into(),
                bounds: mesh.bounds(),
            }));
        };
        let Kind { ref finish, fades } = batches[kind].kind;
        if finish.solid == Solid::Park && !fades {
            let (plain, rest): (Vec<[u32; 3]>, Vec<_>) =
                mesh.triangles.iter().partition(|triangle| is_plain(mesh, **triangle));
            add(Solid::Park, &part_of(mesh, rest.into_iter()));
            add(Solid::Plain, &part_of(mesh, plain.into_iter()));
        } else {
            add(finish.solid, mesh);
        }
    }
    slices
}

/// Whether `park.glsl` would draw no grain, rivet or bevel on it.
fn is_plain(mesh: &SceneryMesh, triangle: [u32; 3]) -> bool {
    triangle.iter().map(|index| &mesh.vertices[*index as usize]).all(|corner| {
        !Surfacing::has_grain(corner.pattern())
            && corner.edges.iter().all(|edge| *edge > BEVEL_REACH)
    })
}
