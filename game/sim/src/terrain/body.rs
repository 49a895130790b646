//! A solid that moves. Its triangles stay in its own space, so moving it rebuilds nothing.

use super::tree::Tree;
use crate::TICK;
use glam::{DAffine3, DVec3, Vec3};
use std::cell::Cell;
use std::sync::Arc;

/// A point that goes further than this in a tick, in metres, has been put there and did not travel.
pub const LEAP: f64 = 1.0;

/// Names a body for as long as its terrain lasts. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyId(pub(super) usize);

#[derive(Clone)]
pub(crate) struct Body {
    tree: Arc<Tree>,
    /// `None` while it is out of the world.
    now: Option<Placement>,
    before: Option<Placement>,
}

#[derive(Clone, Copy)]
struct Placement {
    to_world: DAffine3,
    to_local: DAffine3,
    bounds: (DVec3, DVec3),
}

impl Body {
    pub(super) fn new(tree: Tree, transform: Option<DAffine3>) -> Self {
        let mut body = Self { tree: Arc::new(tree), now: None, before: None };
        body.place(transform);
        body.finish_tick();
        body
    }

    pub(super) fn place(&mut self, transform: Option<DAffine3>) {
        let usable =
            transform.filter(|to| to.is_finite() && to.matrix3.determinant().abs() > 1e-12);
        self.now = usable.zip(self.tree.bounds()).map(|(to_world, own)| Placement {
            to_world,
            to_local: to_world.inverse(),
            bounds: box_round(to_world, own),
        });
    }

    pub(super) fn reshape(&mut self, tree: Tree) {
        self.tree = Arc::new(tree);
        self.place(self.transforms()[1]);
    }

    pub(super) fn finish_tick(&mut self) {
        self.before = self.now;
    }

    /// In its own space.
    pub fn triangles(&self) -> &[[Vec3; 3]] {
        &self.tree.triangles
    }

    /// A tick ago, and now.
    pub fn transforms(&self) -> [Option<DAffine3>; 2] {
        [self.before, self.now].map(|placement| Some(placement?.to_world))
    }

    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        Some(self.now?.bounds)
    }

    /// In this tick.
    pub fn has_moved(&self) -> bool {
        let [before, now] = self.transforms();
        before != now
    }

    pub fn is_near(&self, point: DVec3, reach: f64) -> bool {
        self.meets(point - reach, point + reach).is_some()
    }

    /// This tick's move, from world to world. `None` if, near `point`, it came, went or leapt.
    pub fn shift(&self, point: DVec3) -> Option<DAffine3> {
        let shift = self.now?.to_world * self.before?.to_local;
        let shift = if self.has_moved() { shift } else { DAffine3::IDENTITY };
        (shift.transform_point3(point).distance(point) < LEAP).then_some(shift)
    }

    pub fn velocity_at(&self, point: DVec3) -> DVec3 {
        let came_from = |shift: DAffine3| shift.inverse().transform_point3(point);
        self.shift(point).map_or(DVec3::ZERO, |shift| (point - came_from(shift)) / TICK)
    }

    /// As the tree's, in world space.
    pub(super) fn within(&self, low: DVec3, high: DVec3) -> impl Iterator<Item = [DVec3; 3]> {
        self.meets(low, high).into_iter().flat_map(move |now| {
            let (low, high) = box_round(now.to_local, (low, high));
            self.tree.within(low, high).map(|corners| now.placed(corners))
        })
    }

    /// As the tree's, in world space.
    pub(super) fn along(
        &self,
        origin: DVec3,
        motion: DVec3,
        radius: f64,
        limit: &Cell<f32>,
    ) -> impl Iterator<Item = [DVec3; 3]> {
        let (low, high) = (origin.min(origin + motion), origin.max(origin + motion));
        self.meets(low - radius, high + radius).into_iter().flat_map(move |now| {
            let to_local = now.to_local;
            let radius = (to_local.matrix3.abs() * DVec3::splat(radius)).max_element();
            let (origin, motion) =
                (to_local.transform_point3(origin), to_local.transform_vector3(motion));
            self.tree.along(origin, motion, radius, limit).map(|corners| now.placed(corners))
        })
    }

    fn meets(&self, low: DVec3, high: DVec3) -> Option<&Placement> {
        self.now.as_ref().filter(|Placement { bounds, .. }| {
            (low - bounds.1).max(bounds.0 - high).max_element() < 1e-3
        })
    }
}

impl Placement {
    /// A mirror does not turn the triangle inside out.
    fn placed(&self, corners: [DVec3; 3]) -> [DVec3; 3] {
        let [a, b, c] = corners.map(|corner| self.to_world.transform_point3(corner));
        if self.to_world.matrix3.determinant() < 0.0 { [a, c, b] } else { [a, b, c] }
    }
}

fn box_round(transform: DAffine3, (low, high): (DVec3, DVec3)) -> (DVec3, DVec3) {
    let middle = transform.transform_point3(low.midpoint(high));
    let reach = transform.matrix3.abs() * (high - low) / 2.0;
    (middle - reach, middle + reach)
}
