//! What the board rides: triangles, solid from both sides, found through rapier's BVH.
//!
//! Corners are stored as `f32`, as they are drawn. Queries work in `f64`, so that a contact is
//! exact a kilometre from the origin and needs no skin.

mod edge;
pub mod shape;
mod triangle;

pub use edge::Edge;

use glam::{DVec2, DVec3, Vec3, Vec3A};
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};
use std::cell::Cell;
use triangle::Triangle;

/// Contacts within this distance of each other, in metres, happen together.
const TIE: f64 = 1e-7;
const ENCLOSURE_RAYS: u32 = 24;

pub struct Terrain {
    triangles: Vec<[Vec3; 3]>,
    tree: Bvh,
}

/// Where a sweep or a ray first touches the terrain.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// The share of the motion travelled, from 0 to 1.
    pub fraction: f64,
    pub point: DVec3,
    /// From `point` to the sphere's centre: the normal to slide on.
    pub normal: DVec3,
    /// The touched triangle's normal, on the sphere's side: the normal to stand on.
    pub surface: DVec3,
    /// Whether the corners run clockwise, seen from that side.
    pub(crate) from_behind: bool,
}

impl Hit {
    /// Whether the sphere met the inside of a face, rather than an edge or a corner.
    pub(crate) fn on_face(&self) -> bool {
        self.normal.dot(self.surface) > 1.0 - 1e-9
    }

    /// Of two simultaneous hits, the one that blocks more matters; of two faces that share the
    /// touched edge, the one that faces the sphere.
    fn precedes(&self, other: &Self, motion: DVec3) -> bool {
        let length = motion.length();
        let sooner = (other.fraction - self.fraction) * length;
        let blocks_more = (other.normal - self.normal).dot(motion) / length;
        if sooner.abs() > TIE {
            sooner > 0.0
        } else if blocks_more.abs() > TIE {
            blocks_more > 0.0
        } else {
            self.normal.dot(self.surface) > other.normal.dot(other.surface)
        }
    }
}

impl Terrain {
    /// Triangles with no area, or with corners that are not finite, are left out.
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let triangles: Vec<_> = triangles.into_iter().filter(Triangle::has_area).collect();
        let boxes = triangles.iter().map(|&[a, b, c]| Aabb::new(a.min(b).min(c), a.max(b).max(c)));
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
        Self { triangles, tree }
    }

    pub fn triangles(&self) -> &[[Vec3; 3]] {
        &self.triangles
    }

    /// The lowest and highest corners of the box round everything.
    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        let bounds = (!self.triangles.is_empty()).then(|| self.tree.root_aabb())?;
        Some((bounds.mins.as_dvec3(), bounds.maxs.as_dvec3()))
    }

    /// The first thing that a moving sphere runs into. What it already touches counts only if the
    /// motion goes deeper, so a sphere slides freely along a surface and out of an overlap.
    pub fn sweep(&self, center: DVec3, motion: DVec3, radius: f64) -> Option<Hit> {
        self.first_hit(center, motion, radius, |triangle| triangle.sweep(center, motion, radius))
    }

    pub fn ray(&self, origin: DVec3, motion: DVec3) -> Option<Hit> {
        self.first_hit(origin, motion, 0.0, |triangle| triangle.ray(origin, motion))
    }

    /// The nearest point within `reach`.
    pub fn nearest(&self, point: DVec3, reach: f64) -> Option<Hit> {
        let distance = |hit: &Hit| hit.point.distance(point);
        self.within(point - reach, point + reach)
            .map(|corners| Triangle::new(&corners).nearest(point))
            .filter(|hit| distance(hit) <= reach)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// If `point` is shut in by the backs of triangles, the distance to the furthest seen from it.
    ///
    /// This alone trusts their winding. It does not look down: ramps have no undersides.
    pub(crate) fn enclosure(&self, point: DVec3) -> Option<f64> {
        let (low, high) = self.bounds()?;
        let (reach, mut backs, mut furthest) = (low.distance(high), 0, 0.0_f64);
        for index in 0..ENCLOSURE_RAYS {
            // The golden angle spreads them evenly, and along no axis.
            let height = (f64::from(index) + 0.5) / f64::from(ENCLOSURE_RAYS);
            let level =
                DVec2::from_angle(2.399_963 * f64::from(index)) * (1.0 - height * height).sqrt();
            let hit = self.ray(point, DVec3::new(level.x, height, level.y) * reach)?;
            backs += u32::from(hit.from_behind);
            furthest = furthest.max(hit.fraction * reach);
        }
        (3 * backs > 2 * ENCLOSURE_RAYS).then_some(furthest)
    }

    /// The triangles whose bounds meet a box.
    pub fn within(&self, low: DVec3, high: DVec3) -> impl Iterator<Item = [Vec3; 3]> {
        let region = Aabb::new(low.as_vec3(), high.as_vec3()).loosened(rounding_margin(low));
        let found = self.tree.leaves(move |node| node.aabb().intersects(&region));
        found.map(|index| self.triangles[index as usize])
    }

    fn first_hit(
        &self,
        origin: DVec3,
        motion: DVec3,
        radius: f64,
        test: impl Fn(&Triangle) -> Option<Hit>,
    ) -> Option<Hit> {
        if motion.length_squared() < TIE * TIE * TIE {
            return None;
        }
        let (start, margin) = (origin.as_vec3a(), radius as f32 + rounding_margin(origin));
        let per_metre = motion.as_vec3a().recip().clamp(Vec3A::splat(-1e20), Vec3A::splat(1e20));
        let limit = Cell::new(1.0);
        let on_the_way = |node: &BvhNode| {
            let a = (Vec3A::from(node.mins()) - margin - start) * per_metre;
            let b = (Vec3A::from(node.maxs()) + margin - start) * per_metre;
            a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(limit.get())
        };

        let mut first: Option<Hit> = None;
        for index in self.tree.leaves(on_the_way) {
            if let Some(hit) = test(&Triangle::new(&self.triangles[index as usize]))
                && first.is_none_or(|first| hit.precedes(&first, motion))
            {
                limit.set(hit.fraction as f32);
                first = Some(hit);
            }
        }
        first
    }
}

/// Covers the error of searching the tree in `f32`.
fn rounding_margin(near: DVec3) -> f32 {
    (1e-3 + 1e-6 * near.abs().max_element()) as f32
}
