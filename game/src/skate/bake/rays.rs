//! Rays through all that casts a shadow.

use crate::render::material::Solid;
use crate::render::scenery::{SceneryMesh, box_round};
use glam::{Vec3, Vec3A};
use rapier3d::parry::bounding_volume::Aabb;
use rapier3d::parry::partitioning::{Bvh, BvhBuildStrategy, BvhNode};
use rapier3d::parry::query::{Ray, details::local_ray_intersection_with_triangle};

/// What glows more than this is a lamp, and lets its own light through.
const GLOWING: u8 = 230;
/// The precedence of what neither lies on another surface nor under one.
const UNLAYERED: u8 = 128;

#[derive(Clone, Copy)]
pub(super) struct Caster {
    pub corners: [Vec3; 3],
    pub color: [u8; 3],
    /// Whether it is the skin of something, so that whatever sees its back is inside.
    pub is_skin: bool,
    /// Whether it takes the light map.
    pub is_broad: bool,
}

pub(super) struct Rays {
    pub casters: Vec<Caster>,
    tree: Bvh,
}

impl Caster {
    pub fn all_of(mesh: &SceneryMesh, solid: Solid) -> impl Iterator<Item = Self> {
        mesh.triangles.iter().filter_map(move |triangle| {
            let vertex = &mesh.vertices[triangle[0] as usize];
            let [color @ .., _] = vertex.color;
            let casts = !matches!(solid, Solid::Tufts | Solid::Water)
                && vertex.finish[0] < GLOWING
                && vertex.precedence() <= UNLAYERED;
            casts.then(|| Self {
                corners: mesh.corners(*triangle),
                color,
                is_skin: solid == Solid::Park,
                is_broad: solid != Solid::Fine,
            })
        })
    }

    /// Twice as long as its area.
    pub fn normal(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a)
    }

    fn distance_along(&self, ray: &Ray, reach: f32) -> Option<f32> {
        let [a, b, c] = self.corners;
        let (hit, _) = local_ray_intersection_with_triangle(a, b, c, ray)?;
        Some(hit.time_of_impact).filter(|distance| *distance < reach)
    }
}

/// Each `way` is a metre long.
impl Rays {
    pub fn new(casters: Vec<Caster>) -> Self {
        let boxes = casters
            .iter()
            .map(|caster| box_round(caster.corners))
            .map(|[low, high]| Aabb::new(low, high));
        Self { tree: Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate()), casters }
    }

    pub fn is_clear(&self, origin: Vec3, way: Vec3, reach: f32) -> bool {
        !self.along(origin, way, reach).any(|_| true)
    }

    /// What is hit first, and how far off.
    pub fn nearest(&self, origin: Vec3, way: Vec3, reach: f32) -> Option<(&Caster, f32)> {
        self.along(origin, way, reach).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Every hit, in no order.
    fn along(&self, origin: Vec3, way: Vec3, reach: f32) -> impl Iterator<Item = (&Caster, f32)> {
        let (ray, per_metre) = (
            Ray::new(origin, way),
            Vec3A::from(way).recip().clamp(Vec3A::splat(-1e20), Vec3A::splat(1e20)),
        );
        let is_crossed = move |node: &BvhNode| {
            let [low, high] = [node.mins(), node.maxs()]
                .map(|corner| (Vec3A::from(corner) - Vec3A::from(origin)) * per_metre);
            let (enters, leaves) = (low.min(high).max_element(), low.max(high).min_element());
            enters <= leaves + 1e-4 && enters <= reach && leaves >= 0.0
        };
        let crossed = self.tree.leaves(is_crossed).map(|leaf| &self.casters[leaf as usize]);
        crossed.filter_map(move |caster| Some((caster, caster.distance_along(&ray, reach)?)))
    }
}
