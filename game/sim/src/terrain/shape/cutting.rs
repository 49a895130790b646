//! Takes convex volumes out of a surface: how ground is opened for what is sunk into it, and how
//! two hollows run into one another.

use super::{Finish, Surface};
use crate::mesh::Vertex;
use glam::{DMat4, DVec2, DVec3, DVec4, Vec3};
use i_triangle::float::triangulatable::Triangulatable;
use i_triangle::i_overlay::core::{fill_rule::FillRule, overlay_rule::OverlayRule};
use i_triangle::i_overlay::float::single::SingleFloatOverlay;

/// In metres. Surfaces this near each other are in one place, and only one of them is kept.
const HAIR: f64 = 5e-4;
/// What is left of a triangle is dropped if it is thinner than this, in metres.
const THINNEST: f64 = 2e-5;

/// A convex volume. Each plane is a unit normal that points out, and an offset.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub walls: Vec<DVec4>,
    /// Where it meets the next cell of the same hollow, which it must always overlap.
    pub joins: Vec<DVec4>,
    /// The corners of a box round it.
    pub bounds: [DVec3; 2],
}

pub(super) fn plane(point: DVec3, outward: DVec3) -> DVec4 {
    let normal = outward.normalize_or_zero();
    normal.extend(-normal.dot(point))
}

impl Cell {
    /// All that is behind a plane through the origin.
    pub fn behind(outward: DVec3) -> Self {
        let bounds = [DVec3::NEG_INFINITY, DVec3::INFINITY];
        Self { walls: vec![outward.extend(0.0)], joins: Vec::new(), bounds }
    }

    pub fn transformed(self, transform: DMat4) -> Self {
        let of_planes = transform.inverse().transpose();
        let placed = |planes: Vec<DVec4>| {
            let planes = planes.into_iter().map(|plane| of_planes * plane);
            planes.map(|plane| plane / plane.truncate().length()).collect()
        };
        let bounds = box_round(corners_of(self.bounds).map(|at| transform.transform_point3(at)));
        Self { walls: placed(self.walls), joins: placed(self.joins), bounds }
    }

    /// Settles whether it takes what lies exactly on its walls.
    pub fn taking_ties(mut self, takes: bool) -> Self {
        self.walls.iter_mut().for_each(|wall| wall.w += if takes { -HAIR } else { HAIR });
        self.joins.iter_mut().for_each(|join| join.w -= HAIR);
        self
    }

    /// The outline of the part of a triangle that is inside, if any is.
    fn part_of(&self, triangle: [DVec3; 3]) -> Option<Vec<DVec3>> {
        let [low, high] = box_round(triangle);
        if low.cmpgt(self.bounds[1] + HAIR).any() || high.cmplt(self.bounds[0] - HAIR).any() {
            return None;
        }
        let mut outline = triangle.to_vec();
        for plane in self.joins.iter().chain(&self.walls) {
            let beyond = |point: &DVec3| plane.dot(point.extend(1.0));
            if outline.iter().all(|point| beyond(point) >= 0.0) {
                return None;
            } else if outline.iter().any(|point| beyond(point) > 0.0) {
                let sides = outline.iter().zip(outline.iter().cycle().skip(1));
                let kept = sides.flat_map(|(from, to)| {
                    let (here, there) = (beyond(from), beyond(to));
                    let crossing = || from.lerp(*to, here / (here - there));
                    [(here <= 0.0).then_some(*from), (here * there < 0.0).then(crossing)]
                });
                outline = kept.flatten().collect();
            }
        }
        Some(outline)
    }
}

/// What is left of a surface outside every cell.
pub(super) fn cut(mut surface: Surface, cells: &[Cell]) -> Surface {
    for triangle in std::mem::take(&mut surface.triangles) {
        let corners = triangle.map(|index| surface.vertices[index as usize]);
        let places = corners.map(|corner| corner.position.as_dvec3());
        let holes: Vec<_> = cells.iter().filter_map(|cell| cell.part_of(places)).collect();
        if holes.is_empty() {
            surface.triangles.push(triangle);
        } else if !holes.iter().any(|hole| *hole == places) {
            add_remains(&mut surface, corners, &holes);
        }
    }
    surface
}

fn add_remains(surface: &mut Surface, corners: [Vertex<Finish>; 3], holes: &[Vec<DVec3>]) {
    let [origin, second, third] = corners.map(|corner| corner.position.as_dvec3());
    let across = (second - origin).normalize();
    let up = (third - origin).reject_from_normalized(across).normalize();
    let flat = |point: &DVec3| [across.dot(*point - origin), up.dot(*point - origin)];
    let whole = [origin, second, third].each_ref().map(flat);
    let holes: Vec<Vec<_>> = holes.iter().map(|hole| hole.iter().map(flat).collect()).collect();
    let remains = whole.to_vec().overlay(&holes, OverlayRule::Difference, FillRule::NonZero);
    let remains = remains.triangulate().into_delaunay().to_triangulation::<u32>();

    let first = surface.vertices.len() as u32;
    let [_, second, third] = whole.map(DVec2::from);
    surface.vertices.extend(remains.points.iter().map(|[x, y]| {
        let to_third = y / third.y;
        let to_second = (x - to_third * third.x) / second.x;
        let shares = DVec3::new(1.0 - to_second - to_third, to_second, to_third).as_vec3();
        Vertex { position: (origin + across * *x + up * *y).as_vec3(), ..blend(corners, shares) }
    }));
    let has_width = |indices: &&[u32; 3]| {
        let [a, b, c] = indices.map(|index| DVec2::from(remains.points[index as usize]));
        (b - a).perp_dot(c - a) > THINNEST * a.distance(b).max(a.distance(c))
    };
    let triangles = remains.indices.as_chunks().0.iter().filter(has_width);
    surface.triangles.extend(triangles.map(|indices| indices.map(|index| first + index)));
}

fn blend([a, b, c]: [Vertex<Finish>; 3], shares: Vec3) -> Vertex<Finish> {
    Vertex {
        normal: (a.normal * shares.x + b.normal * shares.y + c.normal * shares.z).normalize(),
        uv: a.uv * shares.x + b.uv * shares.y + c.uv * shares.z,
        crease: Vec3::new(a.crease, b.crease, c.crease).dot(shares),
        ..a
    }
}

pub(super) fn box_round(points: impl IntoIterator<Item = DVec3>) -> [DVec3; 2] {
    let grown = |[low, high]: [DVec3; 2], point: DVec3| [low.min(point), high.max(point)];
    points.into_iter().fold([DVec3::INFINITY, DVec3::NEG_INFINITY], grown)
}

pub(super) fn corners_of(bounds: [DVec3; 2]) -> [DVec3; 8] {
    std::array::from_fn(|corner| {
        DVec3::new(bounds[corner & 1].x, bounds[corner >> 1 & 1].y, bounds[corner >> 2].z)
    })
}
