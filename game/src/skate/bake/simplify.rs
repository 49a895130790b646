//! Vertex clustering (Rossignac and Borrel 1993): the vertices in each small cube move to one place,
//! and the triangles that then have no area are dropped.

use super::tiles::{Meshes, part_of};
use crate::render::scenery::SceneryMesh;
use fnv::{FnvHashMap, FnvHashSet};
use glam::{IVec3, Vec3};

/// A triangle with more area than this many of a cube's sides stays where it is, so that floors
/// still meet their neighbours. So does a rod that is this many cubes long.
const BROAD: f32 = 2.0;
const LONG: f32 = 1.5;

/// `coarseness` is a cube's side in metres.
pub(super) fn simplified(meshes: &Meshes, coarseness: f32) -> Meshes {
    let cube_of = |place: Vec3| (place / coarseness).round().as_ivec3();
    let exactly = |place: Vec3| (place + 0.0).to_array().map(f32::to_bits);
    // In each cube, the corner of the largest triangle.
    let (mut leaders, mut pinned) =
        (FnvHashMap::<IVec3, (f32, Vec3)>::default(), FnvHashSet::default());
    for mesh in meshes.values() {
        let mut weights = vec![0.0_f32; mesh.vertices.len()];
        for triangle in &mesh.triangles {
            let [a, b, c] = mesh.corners(*triangle).map(|corner| corner / coarseness);
            let is_rod = mesh.vertices[triangle[0] as usize].is_thin()
                && a.distance(b).max(a.distance(c)) > LONG;
            let weight = ((b - a).cross(c - a).length() / 2.0).max(BROAD * f32::from(is_rod));
            triangle.iter().for_each(|vertex| {
                weights[*vertex as usize] = weights[*vertex as usize].max(weight)
            });
        }
        for (place, weight) in mesh.vertices.iter().map(|vertex| vertex.position()).zip(weights) {
            let leader = leaders.entry(cube_of(place)).or_insert((weight, place));
            *leader = if weight > leader.0 { (weight, place) } else { *leader };
            pinned.extend((weight >= BROAD).then(|| exactly(place)));
        }
    }
    let simplify = |mesh: &SceneryMesh| {
        let moved = |place: Vec3| {
            if pinned.contains(&exactly(place)) { place } else { leaders[&cube_of(place)].1 }
        };
        let places: Vec<Vec3> =
            mesh.vertices.iter().map(|vertex| moved(vertex.position())).collect();
        let has_area = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|vertex| places[vertex as usize]);
            a != b && b != c && c != a
        };
        let mut part = part_of(mesh, mesh.triangles.iter().copied().filter(has_area));
        part.vertices
            .iter_mut()
            .for_each(|vertex| vertex.position = moved(vertex.position()).into());
        part
    };
    meshes.iter().map(|(kind, mesh)| (*kind, simplify(mesh))).collect()
}
