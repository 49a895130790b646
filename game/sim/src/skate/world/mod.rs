//! What riders share: still terrain, moving bodies, props and pick-ups.
//!
//! Each has an id that lasts as long as the world, and through a restart: a body its `BodyId`, and
//! a feature or a loose body its place in the list that the world was made with.

mod physics;
pub(super) mod props;

pub use props::LooseBody;

use super::Event;
use super::feature::Placed;
use super::rig::Frame;
use super::skater::Skater;
use crate::terrain::Terrain;
use glam::{DQuat, DVec3, Vec3};
use props::{Prop, Props};
use std::sync::Arc;

/// What is this near the pelvis, in metres, is collected.
const GRASP: f64 = 1.3;

pub struct World {
    terrain: Terrain,
    features: Arc<[Placed]>,
    /// For each feature.
    presence: Vec<Presence>,
    /// For each feature: how far it was last moved.
    travel: Vec<DVec3>,
    props: Option<Props>,
    beginning: Beginning,
}

#[derive(Clone, Copy, PartialEq)]
enum Presence {
    Here,
    /// The scene has switched it off, and may bring it back.
    Away,
    /// Collected or passed, or with no part in this outing.
    Gone,
}

#[derive(Clone)]
struct Beginning {
    terrain: Terrain,
    features: Arc<[Placed]>,
    loose: Arc<[LooseBody]>,
}

impl World {
    pub fn new(terrain: Terrain, features: Arc<[Placed]>, loose: Arc<[LooseBody]>) -> Self {
        Self {
            presence: vec![Presence::Here; features.len()],
            travel: vec![DVec3::ZERO; features.len()],
            props: Props::new(&features, &loose, &terrain),
            beginning: Beginning { terrain: terrain.clone(), features: features.clone(), loose },
            terrain,
            features,
        }
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// For adding and placing bodies before a tick.
    pub fn terrain_mut(&mut self) -> &mut Terrain {
        &mut self.terrain
    }

    /// For when part of what was still has turned out to move.
    pub fn replace_still(&mut self, triangles: impl IntoIterator<Item = [Vec3; 3]>) {
        self.terrain.replace_still(triangles);
        self.props.iter_mut().for_each(|props| props.lay_ground(&self.terrain));
    }

    pub fn features(&self) -> &[Placed] {
        &self.features
    }

    /// Gives a feature that moves its position and heading for the coming tick, or with `None`
    /// takes it away.
    pub fn place_feature(&mut self, feature: usize, place: Option<(DVec3, f64)>) {
        if let Some((position, heading)) = place {
            let placed = &mut Arc::make_mut(&mut self.features)[feature];
            self.travel[feature] = position - placed.position;
            (placed.position, placed.heading) = (position, heading);
        }
        if !self.is_gone(feature) {
            self.presence[feature] = if place.is_some() { Presence::Here } else { Presence::Away };
        }
    }

    /// Where a feature is now. `None` while it is away, and once it is gone.
    pub fn feature_frame(&self, feature: usize) -> Option<Frame> {
        let placed = self.features.get(feature).filter(|_| self.is_here(feature))?;
        let own =
            Frame { position: placed.position, rotation: DQuat::from_rotation_y(placed.heading) };
        Some(self.prop_frame(Prop::Feature(feature)).unwrap_or(own))
    }

    pub fn loose_frame(&self, body: usize) -> Option<Frame> {
        self.prop_frame(Prop::Loose(body))
    }

    /// Whether it has been collected or passed, or has no part in this outing.
    pub fn is_gone(&self, feature: usize) -> bool {
        self.presence[feature] == Presence::Gone
    }

    pub(super) fn is_here(&self, feature: usize) -> bool {
        self.presence[feature] == Presence::Here
    }

    pub(super) fn travel_of(&self, feature: usize) -> DVec3 {
        self.travel[feature]
    }

    pub(super) fn set_gone(&mut self, feature: usize, is_gone: bool) {
        self.presence[feature] = if is_gone { Presence::Gone } else { Presence::Here };
    }

    pub(super) fn with_features(self, features: Arc<[Placed]>) -> Self {
        Self::new(self.beginning.terrain, features, self.beginning.loose)
    }

    pub fn again(&self) -> Self {
        let Beginning { terrain, features, loose } = self.beginning.clone();
        Self::new(terrain, features, loose)
    }

    /// After the skaters have moved.
    pub(super) fn step(&mut self, skaters: &mut [Skater]) {
        if let Some(props) = &mut self.props
            && !skaters.iter().all(Skater::has_respawned)
        {
            props.step(skaters, &self.terrain);
        }
        for skater in skaters.iter_mut().filter(|skater| !skater.has_respawned()) {
            self.collect(skater);
        }
        self.terrain.finish_tick();
    }

    fn collect(&mut self, skater: &mut Skater) {
        let body = skater.pose().pelvis.position;
        for (feature, (placed, presence)) in
            self.features.iter().zip(&mut self.presence).enumerate()
        {
            if placed.feature.is_treasure()
                && *presence == Presence::Here
                && placed.position.distance(body) < GRASP
            {
                *presence = Presence::Gone;
                skater.report(Event::Collect { feature });
            }
        }
    }

    fn prop_frame(&self, prop: Prop) -> Option<Frame> {
        self.props.as_ref()?.frame(prop)
    }
}
