//! Finds which of a still mesh's triangles can be seen. A software renderer would shade all their
//! vertices first, on one thread, and then drop two thirds of them.

use super::Eye;
use super::scenery::{SceneryMesh, box_round};
use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, Vec3, Vec4};

/// How many triangles in a row are tested against the view's sides at once.
const RUN: usize = 8;
/// For each metre from the eye, how much `park.glsl` thickens a rod in a view 75 pixels high.
const THICKENING: f32 = 0.01;

#[derive(Debug)]
pub struct Facets {
    /// For each triangle, a plane with its front on the positive side. Zero if it has no back.
    planes: Vec<Vec4>,
    /// Round each run, a middle and a radius.
    spheres: Vec<Vec4>,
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
        let sphere = |run: &[[u32; 3]]| {
            let corners = || run.as_flattened().iter().map(vertex);
            let [low, high] = box_round(corners().map(|corner| corner.position()));
            let sway = corners().map(|corner| corner.sway()).fold(0.0, f32::max);
            low.midpoint(high).extend(low.distance(high) / 2.0 + 1.5 * sway)
        };
        Self {
            planes: mesh.triangles.iter().map(plane).collect(),
            spheres: mesh.triangles.chunks(RUN).map(sphere).collect(),
        }
    }

    /// Those of its mesh's `triangles` that face the eye and may be in view. `transform` keeps sizes.
    pub fn seen(
        &self,
        triangles: &[TriangleDefinition],
        eye: Eye,
        transform: Mat4,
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
        let (mut seen, mut count) = (triangles.to_vec(), 0);
        let runs = triangles.chunks(RUN).zip(self.planes.chunks(RUN)).zip(&self.spheres);
        for ((run, planes), _) in runs.filter(|(_, sphere)| is_in_view(sphere)) {
            for (triangle, plane) in run.iter().zip(planes) {
                // With no branch, which would be guessed wrong half of the time.
                seen[count] = *triangle;
                count += usize::from(plane.dot(place) >= 0.0);
            }
        }
        seen.truncate(count);
        seen
    }
}
