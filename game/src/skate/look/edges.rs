//! Finds a mesh's sharp outer edges, which are drawn bevelled or as round coping. The board still
//! meets the plain edge.

use super::coat::Coat;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::terrain::Terrain;
use fnv::FnvHashMap;
use glam::Vec3;

/// In metres: how far past an edge the surface is felt for, from how far over it and to how far under.
/// Together they find any fall of more than 33°.
const PAST: f32 = 0.02;
const OVER: f32 = 0.005;
const UNDER: f32 = 0.013;
/// The distance that stands for no edge at all.
const FAR: f32 = 9.0;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub ends: [Vec3; 2],
    /// Across its own triangle, and out of it.
    pub inward: Vec3,
    pub normal: Vec3,
}

#[derive(Default)]
pub(super) struct Bevels {
    pub edges: Vec<Edge>,
    /// Those that end at each vertex.
    at_vertex: FnvHashMap<u32, Vec<usize>>,
}

/// Among the triangles whose coat `is_wanted`, and the edges that `is_exposed`.
pub(super) fn find(
    mesh: &Mesh<Coat>,
    is_wanted: impl Fn(&Coat) -> bool,
    is_exposed: impl Fn([Vec3; 2]) -> bool,
) -> Bevels {
    let vertex = |index: u32| &mesh.vertices[index as usize];
    let mut wanted =
        mesh.triangles.iter().filter(|triangle| is_wanted(&vertex(triangle[0]).paint)).peekable();
    let mut bevels = Bevels::default();
    if wanted.peek().is_none() {
        return bevels;
    }
    let terrain = Terrain::new(mesh.corners());
    let is_blocked = |from: Vec3, way: Vec3| terrain.ray(from.into(), way.into()).is_some();
    for triangle in wanted {
        let [a, b, c] = triangle.map(|index| vertex(index).position);
        let normal = (b - a).cross(c - a).normalize_or_zero();
        for indices in [0, 1, 2].map(|side| [triangle[side], triangle[(side + 1) % 3]]) {
            let ends @ [from, to] = indices.map(|index| vertex(index).position);
            let (inward, over) =
                (normal.cross(to - from).normalize_or_zero(), from.midpoint(to) + normal * OVER);
            if is_exposed(ends)
                && !is_blocked(over - inward * PAST, -normal * (OVER + UNDER))
                && !is_blocked(over + inward * OVER, -inward * (OVER + PAST))
            {
                indices.iter().for_each(|index| {
                    bevels.at_vertex.entry(*index).or_default().push(bevels.edges.len())
                });
                bevels.edges.push(Edge { ends, inward, normal });
            }
        }
    }
    bevels
}

impl Bevels {
    /// From each corner of a triangle to up to three edges. One that it only touches counts too, or
    /// the bevel would taper away at that end.
    pub fn distances(&self, triangle: [u32; 3], corners: [Vec3; 3]) -> Option<[[f32; 3]; 3]> {
        let mut near: Vec<usize> = triangle
            .iter()
            .filter_map(|index| self.at_vertex.get(index))
            .flatten()
            .copied()
            .collect();
        near.sort_unstable();
        near.dedup();
        let from_edge = |index: usize| {
            corners.map(|corner| (corner - self.edges[index].ends[0]).dot(self.edges[index].inward))
        };
        let mut near: Vec<[f32; 3]> = near
            .into_iter()
            .map(from_edge)
            .filter(|from| from.iter().all(|from| *from > -OVER))
            .collect();
        near.sort_by_key(|from| from.iter().filter(|from| **from > OVER).count());
        (!near.is_empty()).then(|| {
            [0, 1, 2]
                .map(|corner| [0, 1, 2].map(|edge| near.get(edge).map_or(FAR, |from| from[corner])))
        })
    }
}
