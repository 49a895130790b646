//! A grid of cubes over a park. Broad triangles are cut along it, so that each piece lies in one
//! cube and takes its light from one small chart, and so that haze can be worked out per vertex.

use super::subject::Batch;
use crate::render::material::Solid;
use crate::render::scenery::{SceneryMesh, box_round};
use fnv::FnvHashMap;
use glam::Vec3;

/// Along a cube's side.
pub(super) const TEXELS: i32 = 64;
/// A cube's side in metres, unless the park is too large for that.
const FINEST: f32 = 8.0;
/// The most area, in sides of cubes, and the most cuts. They bound the time and the memory.
const MOST_SQUARES: f32 = 750.0;
const MOST_CUTS: f32 = 200_000.0;
/// In texels. It keeps floors at round heights clear of the cubes' faces.
const RAISED: Vec3 = Vec3::new(0.0, 8.25, 0.0);
/// A corner this many texels from a face is on it.
const TOUCHING: f32 = 0.004;

#[derive(Clone, Copy)]
pub(super) struct Grid {
    /// In metres.
    pub texel: f32,
    reach: [Vec3; 2],
}

/// A mesh as it is being cut, with the vertex that each edge has got on each plane.
struct Cutter {
    grid: Grid,
    mesh: SceneryMesh,
    crossings: FnvHashMap<([u32; 2], usize, i32), u32>,
}

impl Grid {
    /// As fine as the batches allow.
    pub fn fitting(batches: &[Batch], reach: [Vec3; 2]) -> Self {
        let finest = Self { texel: FINEST / TEXELS as f32, reach };
        let (mut area, mut length) = (0.0, 0.0);
        for Batch { kind, mesh } in batches {
            let all = mesh.triangles.iter().map(|triangle| mesh.corners(*triangle));
            for corners @ [a, b, c] in
                all.filter(|corners| finest.maps(kind.finish.solid, *corners))
            {
                let [low, high] = box_round(corners);
                area += (b - a).cross(c - a).length() / 2.0;
                length += ((high - low).element_sum() - FINEST).max(0.0);
            }
        }
        let side = FINEST.max((area / MOST_SQUARES).sqrt()).max(length / MOST_CUTS);
        Self { texel: side / TEXELS as f32, reach }
    }

    pub fn coarser(self) -> Self {
        Self { texel: 1.5 * self.texel, ..self }
    }

    /// A place, in texels.
    pub fn measure(&self, place: Vec3) -> Vec3 {
        place / self.texel + RAISED
    }

    /// The mesh with its mapped triangles cut, and how many of those there are. They come first.
    pub fn cut(&self, Batch { kind, mesh }: &Batch) -> (SceneryMesh, usize) {
        let (mapped, plain): (Vec<[u32; 3]>, Vec<_>) = mesh
            .triangles
            .iter()
            .partition(|triangle| self.maps(kind.finish.solid, mesh.corners(**triangle)));
        let mesh = SceneryMesh { vertices: mesh.vertices.clone(), triangles: Vec::new() };
        let mut cutter = Cutter { grid: *self, mesh, crossings: FnvHashMap::default() };
        mapped.iter().for_each(|triangle| cutter.cut(triangle, 0));
        let count = cutter.mesh.triangles.len();
        cutter.mesh.triangles.extend(plain);
        (cutter.mesh, count)
    }

    /// What is small, far off or an underside is lit at its vertices.
    fn maps(&self, solid: Solid, corners @ [a, b, c]: [Vec3; 3]) -> bool {
        let [low, high] = box_round(corners);
        !matches!(solid, Solid::Fine | Solid::Tufts)
            && (b - a).cross(c - a).try_normalize().is_some_and(|normal| normal.y > -0.5)
            && low.cmplt(self.reach[1]).all()
            && high.cmpgt(self.reach[0]).all()
    }
}

impl Cutter {
    /// Planes are taken in the same order for every outline, so neighbours agree and leave no cracks.
    fn cut(&mut self, outline: &[u32], axis: usize) {
        if axis == 3 {
            let fan = outline.windows(2).skip(1).map(|pair| [outline[0], pair[0], pair[1]]);
            return self.mesh.triangles.extend(fan);
        }
        let levels = || outline.iter().map(|vertex| self.level(*vertex, axis));
        let first =
            ((levels().fold(f32::MAX, f32::min) + TOUCHING) / TEXELS as f32).floor() as i32 + 1;
        let last =
            ((levels().fold(f32::MIN, f32::max) - TOUCHING) / TEXELS as f32).ceil() as i32 - 1;
        if first > last {
            return self.cut(outline, axis + 1);
        }
        let mut rest = outline.to_vec();
        for plane in first..=last {
            let [before, after] = self.split(&rest, axis, plane * TEXELS);
            self.cut(&before, axis + 1);
            rest = after;
        }
        self.cut(&rest, axis + 1);
    }

    fn split(&mut self, outline: &[u32], axis: usize, plane: i32) -> [Vec<u32>; 2] {
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (from, to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let [here, there] = [from, to].map(|vertex| self.level(*vertex, axis) - plane as f32);
            before.extend((here <= TOUCHING).then_some(from));
            after.extend((here >= -TOUCHING).then_some(from));
            if here.min(there) < -TOUCHING && here.max(there) > TOUCHING {
                let (ends, low, high) = if here < there {
                    ([*from, *to], here, there)
                } else {
                    ([*to, *from], there, here)
                };
                let vertices = &mut self.mesh.vertices;
                let crossing = *self.crossings.entry((ends, axis, plane)).or_insert_with(|| {
                    vertices.push(
                        vertices[ends[0] as usize]
                            .toward(&vertices[ends[1] as usize], low / (low - high)),
                    );
                    vertices.len() as u32 - 1
                });
                before.push(crossing);
                after.push(crossing);
            }
        }
        [before, after]
    }

    fn level(&self, vertex: u32, axis: usize) -> f32 {
        self.grid.measure(self.mesh.vertices[vertex as usize].position())[axis]
    }
}
