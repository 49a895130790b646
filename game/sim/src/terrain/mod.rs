//! What the board rides: triangles, solid from both sides. Most are still; some belong to bodies
//! that move, and every query sees those where they are now.
//!
//! Corners are stored as `f32`, as they are drawn. Queries work in `f64`, so that a contact is
//! exact a kilometre from the origin and needs no skin.

mod body;
mod edge;
mod joined;
pub mod shape;
mod tree;
mod triangle;

pub(crate) use body::Body;
#[doc(hidden)]
pub use body::{BodyId, LEAP};
pub use edge::Edge;
pub(crate) use joined::joined_groups;

use glam::{DAffine3, DVec2, DVec3, Vec3};
use std::cell::Cell;
use std::sync::Arc;
use tree::Tree;
use triangle::Triangle;

/// Contacts within this distance of each other, in metres, happen together.
const TIE: f64 = 1e-7;
const ENCLOSURE_RAYS: u32 = 24;

/// A clone shares its triangles.
#[derive(Clone)]
pub struct Terrain {
    still: Arc<Tree>,
    bodies: Vec<Body>,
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
    /// `None` on what is still.
    pub(crate) body: Option<BodyId>,
}

/// What a query may hit.
#[derive(Clone, Copy)]
pub(crate) enum Among {
    All,
    /// What has not moved in this tick.
    Unmoved,
    Only(BodyId),
}

impl Among {
    fn includes(self, id: BodyId, body: &Body) -> bool {
        match self {
            Self::All => true,
            Self::Unmoved => !body.has_moved(),
            Self::Only(only) => id == only,
        }
    }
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
    /// Triangles with no area or with corners that are not finite, and copies, are left out.
    pub fn new(triangles: impl IntoIterator<Item = [Vec3; 3]>) -> Self {
        Self { still: Arc::new(Tree::new(triangles)), bodies: Vec::new() }
    }

    /// Those that are still.
    pub fn triangles(&self) -> &[[Vec3; 3]] {
        &self.still.triangles
    }

    /// The lowest and highest corners of the box round everything.
    pub fn bounds(&self) -> Option<(DVec3, DVec3)> {
        let boxes =
            self.still.bounds().into_iter().chain(self.bodies.iter().filter_map(Body::bounds));
        boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
    }

    /// Adds a solid that may move. Its triangles are in its own space.
    #[doc(hidden)]
    pub fn add_body(
        &mut self,
        triangles: impl IntoIterator<Item = [Vec3; 3]>,
        transform: Option<DAffine3>,
    ) -> BodyId {
        self.bodies.push(Body::new(Tree::new(triangles), transform));
        BodyId(self.bodies.len() - 1)
    }

    /// Says where a body is at the end of the coming tick. `None` takes it out of the world.
    #[doc(hidden)]
    pub fn place_body(&mut self, body: BodyId, transform: Option<DAffine3>) {
        self.bodies[body.0].place(transform);
    }

    /// Gives a body other triangles. With none, it is gone.
    #[doc(hidden)]
    pub fn reshape_body(&mut self, body: BodyId, triangles: impl IntoIterator<Item = [Vec3; 3]>) {
        self.bodies[body.0].reshape(Tree::new(triangles));
    }

    pub(crate) fn replace_still(&mut self, triangles: impl IntoIterator<Item = [Vec3; 3]>) {
        self.still = Arc::new(Tree::new(triangles));
    }

    pub(crate) fn finish_tick(&mut self) {
        self.bodies.iter_mut().for_each(Body::finish_tick);
    }

    pub(crate) fn body(&self, body: BodyId) -> Option<&Body> {
        self.bodies.get(body.0)
    }

    pub(crate) fn bodies(&self) -> impl ExactSizeIterator<Item = (BodyId, &Body)> {
        self.bodies.iter().enumerate().map(|(index, body)| (BodyId(index), body))
    }

    /// Of a body's surface at a point. What is still has none.
    pub(crate) fn velocity_of(&self, body: Option<BodyId>, point: DVec3) -> DVec3 {
        body.and_then(|body| self.body(body)).map_or(DVec3::ZERO, |body| body.velocity_at(point))
    }

    /// The first thing that a moving sphere runs into. What it already touches counts only if the
    /// motion goes deeper, so a sphere slides freely along a surface and out of an overlap.
    pub fn sweep(&self, center: DVec3, motion: DVec3, radius: f64) -> Option<Hit> {
        self.sweep_among(Among::All, center, motion, radius)
    }

    pub(crate) fn sweep_among(
        &self,
        among: Among,
        center: DVec3,
        motion: DVec3,
        radius: f64,
    ) -> Option<Hit> {
        self.first_hit(among, center, motion, radius, |triangle| {
            triangle.sweep(center, motion, radius)
        })
    }

    pub fn ray(&self, origin: DVec3, motion: DVec3) -> Option<Hit> {
        self.ray_among(Among::All, origin, motion)
    }

    pub(crate) fn ray_among(&self, among: Among, origin: DVec3, motion: DVec3) -> Option<Hit> {
        self.first_hit(among, origin, motion, 0.0, |triangle| triangle.ray(origin, motion))
    }

    /// The nearest point within `reach`.
    pub fn nearest(&self, point: DVec3, reach: f64) -> Option<Hit> {
        let distance = |hit: &Hit| hit.point.distance(point);
        self.owned_within(point - reach, point + reach)
            .map(|(body, corners)| Hit { body, ..Triangle::new(corners).nearest(point) })
            .filter(|hit| distance(hit) <= reach)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether anything is within `reach`. It stops at the first, however many lie together.
    fn touches(&self, point: DVec3, reach: f64) -> bool {
        let mut near = self.owned_within(point - reach, point + reach);
        near.any(|(_, corners)| {
            Triangle::new(corners).nearest(point).point.distance(point) <= reach
        })
    }

    /// The same, for a short ray.
    fn blocks(&self, origin: DVec3, motion: DVec3) -> bool {
        let mut near = self.owned_within(origin.min(origin + motion), origin.max(origin + motion));
        near.any(|(_, corners)| Triangle::new(corners).ray(origin, motion).is_some())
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
        self.owned_within(low, high).map(|(_, corners)| corners.map(|corner| corner.as_vec3()))
    }

    /// The same, each with the body that it belongs to.
    fn owned_within(
        &self,
        low: DVec3,
        high: DVec3,
    ) -> impl Iterator<Item = (Option<BodyId>, [DVec3; 3])> {
        let moving = self.bodies().flat_map(move |(id, body)| {
            body.within(low, high).map(move |corners| (Some(id), corners))
        });
        self.still.within(low, high).map(|corners| (None, corners)).chain(moving)
    }

    fn first_hit(
        &self,
        among: Among,
        origin: DVec3,
        motion: DVec3,
        radius: f64,
        test: impl Fn(&Triangle) -> Option<Hit>,
    ) -> Option<Hit> {
        if motion.length_squared() < TIE * TIE * TIE {
            return None;
        }
        let (limit, mut first) = (Cell::new(1.0), None::<Hit>);
        let mut consider = |body, corners| {
            if let Some(hit) = test(&Triangle::new(corners))
                && first.is_none_or(|first| hit.precedes(&first, motion))
            {
                limit.set(hit.fraction as f32);
                first = Some(Hit { body, ..hit });
            }
        };
        if !matches!(among, Among::Only(_)) {
            self.still
                .along(origin, motion, radius, &limit)
                .for_each(|found| consider(None, found));
        }
        for (id, body) in self.bodies().filter(|(id, body)| among.includes(*id, body)) {
            body.along(origin, motion, radius, &limit).for_each(|found| consider(Some(id), found));
        }
        first
    }
}
