//! Builds triangle meshes from a few primitives. Ramps and the rider's body are both made of them.

use glam::{Affine3A, Mat3, Mat4, Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex<Paint> {
    pub position: Vec3,
    pub normal: Vec3,
    /// Metres across the surface, for panel lines.
    pub uv: Vec2,
    pub paint: Paint,
    /// 0 in the open, up to 1 deep in a crease.
    pub crease: f32,
}

/// Triangles wind anticlockwise seen from the side that their normals face.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh<Paint> {
    pub vertices: Vec<Vertex<Paint>>,
    pub triangles: Vec<[u32; 3]>,
}

impl<Paint> Default for Mesh<Paint> {
    fn default() -> Self {
        Self { vertices: Vec::new(), triangles: Vec::new() }
    }
}

impl<Paint> Vertex<Paint> {
    /// With panel lines along the axes that the surface lies most nearly along.
    pub fn new(position: Vec3, normal: Vec3, paint: Paint) -> Self {
        let uv = match normal.abs().max_position() {
            0 => Vec2::new(position.z, position.y),
            1 => Vec2::new(position.x, position.z),
            _ => Vec2::new(position.x, position.y),
        };
        Self { position, normal, uv, paint, crease: 0.0 }
    }
}

impl<Paint: Copy> Mesh<Paint> {
    pub fn corners(&self) -> impl Iterator<Item = [Vec3; 3]> {
        self.triangles
            .iter()
            .map(|triangle| triangle.map(|index| self.vertices[index as usize].position))
    }

    pub fn repainted<New>(self, repaint: impl Fn(Paint) -> New) -> Mesh<New> {
        let vertices =
            self.vertices.into_iter().map(|Vertex { position, normal, uv, paint, crease }| {
                Vertex { position, normal, uv, paint: repaint(paint), crease }
            });
        Mesh { vertices: vertices.collect(), triangles: self.triangles }
    }

    #[doc(hidden)]
    pub fn append(&mut self, other: Self) {
        let first = self.vertices.len() as u32;
        self.vertices.extend(other.vertices);
        self.triangles.extend(other.triangles.iter().map(|corners| corners.map(|at| first + at)));
    }

    /// Moves the positions alone.
    pub fn transformed(mut self, transform: Mat4) -> Self {
        for vertex in &mut self.vertices {
            vertex.position = transform.transform_point3(vertex.position);
        }
        self
    }

    /// A flat, convex face that looks toward `outside`. Its corners may run either way round.
    pub fn face(&mut self, corners: &[Vec3], outside: Vec3, paint: Paint) {
        let from_first = || corners.iter().map(|corner| *corner - corners[0]);
        let area: Vec3 = from_first().zip(from_first().skip(1)).map(|(a, b)| a.cross(b)).sum();
        let normal = (area * area.dot(outside).signum()).normalize_or(outside);
        self.polygon(corners.iter().map(|corner| Vertex::new(*corner, normal, paint)));
    }

    /// A convex outline, filled from side to side: a fan's long slivers would slow the BVH.
    pub fn polygon(&mut self, outline: impl IntoIterator<Item = Vertex<Paint>>) {
        let mut low = self.vertices.len();
        self.vertices.extend(outline);
        let mut high = self.vertices.len().saturating_sub(1);
        while low + 1 < high {
            if (high - low) % 2 == 1 {
                self.join([low, low + 1, high]);
                low += 1;
            } else {
                self.join([low, high - 1, high]);
                high -= 1;
            }
        }
    }

    /// A sheet of `rows` by `columns` vertices.
    pub fn grid(
        &mut self,
        rows: usize,
        columns: usize,
        vertex: impl Fn(usize, usize) -> Vertex<Paint>,
    ) {
        let first = self.vertices.len();
        for row in 0..rows {
            self.vertices.extend((0..columns).map(|column| vertex(row, column)));
        }
        for row in 1..rows {
            for column in 1..columns {
                let far = first + row * columns + column;
                self.join([far - columns - 1, far - columns, far]);
                self.join([far - columns - 1, far, far - 1]);
            }
        }
    }

    /// A unit ball, placed by `transform`. `boxiness` runs from 0, round, toward 1, a cube.
    pub fn pebble(&mut self, transform: Affine3A, boxiness: f32, sides: usize, paint: Paint) {
        let normals = Mat3::from(transform.matrix3).inverse().transpose();
        let rings = sides / 2 + 2;
        self.grid(rings + 1, sides + 1, |ring, side| {
            let round = on_sphere(PI * ring as f32 / rings as f32 - FRAC_PI_2, side, sides);
            // The faintest rounding error would be raised to a visible seam.
            let round = round.map(|part| if part.abs() < 1e-6 { 0.0 } else { part });
            let raised = |power: f32| round.map(|part| part.abs().powf(power).copysign(part));
            let normal = (normals * raised(1.0 + boxiness)).normalize_or_zero();
            Vertex::new(transform.transform_point3(raised(1.0 - boxiness)), normal, paint)
        });
    }

    /// A rod with round ends, each a centre and a radius.
    pub fn capsule(&mut self, ends: [(Vec3, f32); 2], sides: usize, paint: Paint) {
        let turn = Quat::from_rotation_arc(Vec3::Y, (ends[1].0 - ends[0].0).normalize_or(Vec3::Y));
        let rings = (sides / 4).max(1);
        self.grid(2 * rings + 2, sides + 1, |ring, side| {
            let end = usize::from(ring > rings);
            let latitude = FRAC_PI_2 * ((ring - end) as f32 / rings as f32 - 1.0);
            let normal = turn * on_sphere(latitude, side, sides);
            Vertex::new(ends[end].0 + normal * ends[end].1, normal, paint)
        });
    }

    fn join(&mut self, indices: [usize; 3]) {
        let [a, b, c] = indices.map(|index| self.vertices[index]);
        let area = (b.position - a.position).cross(c.position - a.position);
        if area.length_squared() > 1e-16 {
            let [first, second, third] = indices.map(|index| index as u32);
            let agrees = area.dot(a.normal + b.normal + c.normal) >= 0.0;
            self.triangles.push(if agrees {
                [first, second, third]
            } else {
                [first, third, second]
            });
        }
    }
}

fn on_sphere(latitude: f32, side: usize, sides: usize) -> Vec3 {
    let (height, radius) = latitude.sin_cos();
    let (sin, cos) = (TAU * (side % sides) as f32 / sides as f32).sin_cos();
    Vec3::new(radius * cos, height, radius * sin)
}
