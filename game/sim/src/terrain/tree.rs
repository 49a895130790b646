//! Triangles, found through rapier's BVH.

use super::triangle::Triangle;
use glam::{DVec3, Vec3, Vec3A};
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};
use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

pub(super) struct Tree {
    pub triangles: Vec<[Vec3; 3]>,
    bvh: Bvh,
}

impl Tree {
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        let mut triangles: Vec<_> = triangles.into_iter().filter(Triangle::has_area).collect();
        remove_copies(&mut triangles);
        let boxes = triangles.iter().map(|&[a, b, c]| Aabb::new(a.min(b).min(c), a.max(b).max(c)));
        let bvh = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
        Self { triangles, bvh }
    }

    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        let bounds = (!self.triangles.is_empty()).then(|| self.bvh.root_aabb())?;
        Some((bounds.mins.as_dvec3(), bounds.maxs.as_dvec3()))
    }

    /// Those whose bounds meet a box.
    pub fn within(&self, low: DVec3, high: DVec3) -> impl Iterator<Item = [DVec3; 3]> {
        let region = Aabb::new(low.as_vec3(), high.as_vec3()).loosened(rounding_margin(low));
        let found = self.bvh.leaves(move |node| node.aabb().intersects(&region));
        found.map(|index| self.corners(index))
    }

    /// Those whose bounds a moving sphere meets before the share `limit` of its motion, which the
    /// caller lowers as it finds hits.
    pub fn along(
        &self,
        origin: DVec3,
        motion: DVec3,
        radius: f64,
        limit: &Cell<f32>,
    ) -> impl Iterator<Item = [DVec3; 3]> {
        let (start, margin) = (origin.as_vec3a(), radius as f32 + rounding_margin(origin));
        let per_metre = motion.as_vec3a().recip().clamp(Vec3A::splat(-1e20), Vec3A::splat(1e20));
        let on_the_way = move |node: &BvhNode| {
            let a = (Vec3A::from(node.mins()) - margin - start) * per_metre;
            let b = (Vec3A::from(node.maxs()) + margin - start) * per_metre;
            a.min(b).max_element().max(0.0) <= a.max(b).min_element().min(limit.get())
        };
        self.bvh.leaves(on_the_way).map(|index| self.corners(index))
    }

    fn corners(&self, index: u32) -> [DVec3; 3] {
        self.triangles[index as usize].map(|corner| corner.as_dvec3())
    }
}

/// Keeps the first of each, in order. Copies change no result, and would slow every query there.
fn remove_copies(triangles: &mut Vec<[Vec3; 3]>) {
    // The same from whichever corner it is listed.
    let key = |corners: &[Vec3; 3]| {
        let [a, b, c] = corners.map(|corner| (corner + 0.0).to_array().map(f32::to_bits));
        [a, b, c].min([b, c, a]).min([c, a, b])
    };
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    // Sorting hashes takes a third of the memory that a set of the triangles would.
    let mut order: Vec<(u64, usize)> =
        triangles.iter().map(|corners| hasher.hash_one(key(corners))).zip(0..).collect();
    order.sort_unstable();
    let mut is_copy = vec![false; triangles.len()];
    for &[(hash, earlier), (next_hash, later)] in
        order.windows(2).filter_map(|pair| pair.first_chunk())
    {
        is_copy[later] = hash == next_hash && key(&triangles[earlier]) == key(&triangles[later]);
    }
    let mut is_copy = is_copy.into_iter();
    triangles.retain(|_| is_copy.next() == Some(false));
}

/// Covers the error of searching the tree in `f32`.
fn rounding_margin(near: DVec3) -> f32 {
    (1e-3 + 1e-6 * near.abs().max_element()) as f32
}
