//! What is kept of a still mesh, to find which of its triangles can be seen.

use super::depth_map::{DepthMap, Spot};
use crate::render::scenery::{SceneryMesh, box_round};
use driftlight_sim::mesh::Mesh;
use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, Vec3, Vec3A, Vec4};

/// How many triangles in a row are tested against the view's sides at once.
const RUN: usize = 8;
/// For each metre from the eye, how much `park.glsl` thickens a rod in a view 75 pixels high.
const THICKENING: f32 = 0.01;
/// The furthest that `park.glsl` moves a vertex, for each metre of its sway.
const GUST: f32 = 1.5;
/// In the map's samples: a triangle in a smaller box hides nothing. One-sided meshes are the game's
/// own, whose narrow facets join up. In a model they may be a fence, which would be taken for solid.
const ONE_SIDED_SPECK: f32 = 1.0;
const SPECK: f32 = 8.0;

#[derive(Debug)]
pub struct Facets {
    /// Each vertex's place, and how far the wind may move it.
    points: Vec<Vec4>,
    /// For each triangle, a plane with its front on the positive side. Zero if it has no back.
    planes: Vec<Vec4>,
    /// Round each run, a middle and a radius.
    spheres: Vec<Vec4>,
    /// How far the wind may move any of it.
    sway: f32,
    speck: f32,
}

impl Facets {
    pub fn of(mesh: &SceneryMesh, is_one_sided: bool) -> Self {
        let vertex = |index: &u32| &mesh.vertices[*index as usize];
        let plane = |triangle: &[u32; 3]| {
            let [a, b, c] = mesh.corners(*triangle);
            let normal = (b - a).cross(c - a);
            // The shader reshapes these, and may turn one over.
            let is_reshaped =
                triangle.iter().map(vertex).any(|corner| corner.is_thin() || corner.sway() > 0.0);
            if is_one_sided && !is_reshaped { normal.extend(-normal.dot(a)) } else { Vec4::ZERO }
        };
        let points =
            mesh.vertices.iter().map(|vertex| vertex.position().extend(GUST * vertex.sway()));
        let speck = if is_one_sided { ONE_SIDED_SPECK } else { SPECK };
        Self { speck, ..Self::new(points.collect(), &mesh.triangles, plane) }
    }

    /// For a mesh that is seen from both sides, and does not sway.
    pub fn of_plain<Paint>(mesh: &Mesh<Paint>) -> Self {
        let points = mesh.vertices.iter().map(|vertex| vertex.position.extend(0.0));
        Self::new(points.collect(), &mesh.triangles, |_| Vec4::ZERO)
    }

    fn new(points: Vec<Vec4>, triangles: &[[u32; 3]], plane: impl Fn(&[u32; 3]) -> Vec4) -> Self {
        let sphere = |run: &[[u32; 3]]| {
            let corners = || run.as_flattened().iter().map(|index| points[*index as usize]);
            let [low, high] = box_round(corners().map(Vec4::truncate));
            let sway = corners().map(|corner| corner.w).fold(0.0, f32::max);
            low.midpoint(high).extend(low.distance(high) / 2.0 + sway)
        };
        let spheres = triangles.chunks(RUN).map(sphere).collect();
        let sway = points.iter().map(|point| point.w).fold(0.0, f32::max);
        Self { planes: triangles.iter().map(plane).collect(), spheres, points, sway, speck: SPECK }
    }

    /// Whether none of it can show, given the corners of a box that holds it at rest.
    pub fn is_hidden(&self, corners: [Spot; 8], map: &DepthMap) -> bool {
        map.hides_all_round(corners, self.sway)
    }

    /// Has its mesh's `triangles` hide what is behind them. `transform` keeps sizes.
    pub fn draw(&self, triangles: &[TriangleDefinition], transform: Mat4, map: &mut DepthMap) {
        let spotter = map.spotter(transform);
        for triangle in self.facing(triangles, transform, map) {
            let spot = |corner: usize| {
                spotter.transform_point3a(Vec3A::from_vec4(self.points[triangle[corner] as usize]))
            };
            map.draw([spot(0), spot(1), spot(2)], self.speck);
        }
    }

    /// Those of its mesh's `triangles` that may show. `transform` keeps sizes.
    pub fn seen(
        &self,
        triangles: &[TriangleDefinition],
        transform: Mat4,
        map: &DepthMap,
    ) -> Vec<TriangleDefinition> {
        let (spotter, mut seen) = (map.spotter(transform), self.facing(triangles, transform, map));
        seen.retain(|triangle| {
            let point = |corner: usize| self.points[triangle[corner] as usize];
            let spot = |corner: usize| spotter.transform_point3a(Vec3A::from_vec4(point(corner)));
            let (corners, sway) =
                ([spot(0), spot(1), spot(2)], point(0).max(point(1)).max(point(2)).w);
            !if sway > 0.0 {
                map.hides_all_round(corners, sway)
            } else {
                map.hides_triangle(corners)
            }
        });
        seen
    }

    /// Those that face the eye, in the runs that are in view.
    fn facing(
        &self,
        triangles: &[TriangleDefinition],
        transform: Mat4,
        DepthMap { eye, .. }: &DepthMap,
    ) -> Vec<TriangleDefinition> {
        let view = eye.view * transform;
        let place = view.inverse().w_axis;
        let [across, up, _, depth] = [0, 1, 2, 3].map(|row| (eye.projection * view).row(row));
        let sides = [depth + across, depth - across, depth + up, depth - up]
            .map(|side| side / side.truncate().length());
        let from_sides = Mat4::from_cols(sides[0], sides[1], sides[2], sides[3]).transpose();
        let is_in_view = |sphere: &Vec4| {
            let middle: Vec3 = sphere.truncate();
            let reach = sphere.w + THICKENING * middle.distance(place.truncate());
            (from_sides * middle.extend(1.0)).min_element() > -reach
        };
        let (mut facing, mut count) = (triangles.to_vec(), 0);
        let runs = triangles.chunks(RUN).zip(self.planes.chunks(RUN)).zip(&self.spheres);
        for ((run, planes), _) in runs.filter(|(_, sphere)| is_in_view(sphere)) {
            for (triangle, plane) in run.iter().zip(planes) {
                // With no branch, which would be guessed wrong half of the time.
                facing[count] = *triangle;
                count += usize::from(plane.dot(place) >= 0.0);
            }
        }
        facing.truncate(count);
        facing
    }
}
