//! Draws a park's live graph and the rider in it, for a ride or for a replay.

mod billboards;
mod creatures;
mod daylight;
mod drawing;
mod drop_shadows;
mod effects;
mod features;
mod guides;
mod kindling;
mod lights;
mod markers;
mod movers;
pub(super) mod overlay;
mod paint;
mod placements;
mod preview;
mod riders;
mod scenery;
mod shadow;
mod sky;
mod woken_map;

pub use guides::{Backdrop, Guide};
pub(super) use placements::Placements;
pub use preview::RiderPreview;

use super::nodes::rider::Character;
use super::park::{LivePark, Park};
use crate::render::Eye;
use creatures::Mood;
use daylight::Daylight;
use drawing::Meshes;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::rig::Pose;
use driftlight_sim::skate::{Ride, Snapshot};
use driftlight_sim::terrain::Terrain;
use effects::Effects;
use fyrox::scene::node::Node;
use glam::{DMat4, DVec3, Mat4};
use std::collections::BTreeSet;

/// The nearest and furthest things drawn, in metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 3000.0;
/// A narrower window than this keeps its width of view and shows more above and below.
const NARROWEST: f32 = 1.2;

pub(super) struct ParkView {
    daylight: Daylight,
    /// For each rider.
    effects: Vec<Effects>,
    mood: Mood,
    /// Made for the first picture, so that `sim` never pays for them.
    meshes: Option<Meshes>,
}

/// Everything that one picture shows.
pub(super) struct Contents<'a> {
    pub park: &'a Park,
    pub live: &'a LivePark,
    pub terrain: &'a Terrain,
    /// Where a node is drawn, which may be between two ticks.
    pub place: &'a dyn Fn(&Node) -> Mat4,
    /// Each with its pose, unless it is out of the park.
    pub riders: &'a [(&'a Character, Option<Pose>)],
    /// In Graffiti, the rider that has painted each piece.
    pub owners: &'a [Option<usize>],
    /// Those that a goal still asks for.
    pub spots: &'a [usize],
    /// Of the first rider.
    pub ghost: Option<Pose>,
    /// For the wind, and whatever else moves only to be seen.
    pub seconds: f64,
}

/// One view of them, which follows a rider.
pub(super) struct RiderView {
    pub rider: usize,
    pub view: View,
    /// The gates to show, the next first.
    pub gates: Vec<usize>,
    pub marker: Option<DVec3>,
}

impl ParkView {
    pub fn new(ride: &Ride, lit: &BTreeSet<usize>) -> Self {
        Self {
            daylight: Daylight::new(ride, lit),
            effects: Vec::new(),
            mood: Mood::default(),
            meshes: None,
        }
    }

    /// Puts the light back to when only these beacons shone.
    pub fn relight(&mut self, ride: &Ride, lit: &BTreeSet<usize>) {
        self.daylight = Daylight::new(ride, lit);
    }

    /// After each tick, with each rider and the beacons that are `lit`.
    pub fn step(&mut self, riders: &[Snapshot], lit: &BTreeSet<usize>) {
        self.daylight.step(lit, &riders[0]);
        self.effects.resize_with(riders.len(), Effects::new);
        self.effects.iter_mut().zip(riders).for_each(|(effects, now)| effects.step(now));
        self.mood.step(riders);
    }

    pub fn celebrate(&mut self, place: DVec3) {
        self.effects.iter_mut().take(1).for_each(|effects| effects.celebrate(place));
    }

    /// Of the camera that follows a rider.
    pub fn shake(&self, rider: usize) -> DVec3 {
        self.effects.get(rider).map_or(DVec3::ZERO, Effects::shake)
    }

    /// For a cut to another moment.
    pub fn clear_effects(&mut self) {
        self.effects.clear();
    }

    /// What a player is told while light is being baked.
    pub fn busy_with(&self) -> Option<String> {
        // A browser's worker does not say how far it has got.
        Some(match (100.0 * self.meshes.as_ref()?.scenery.progress?) as u32 {
            0 => "Lighting the park".to_owned(),
            percent => format!("Lighting the park: {percent}%"),
        })
    }

    pub fn is_awaiting_scenery(&self) -> bool {
        self.meshes.as_ref().is_some_and(|meshes| meshes.scenery.is_awaited())
    }
}

impl Contents<'_> {
    fn pelvises(&self) -> impl Iterator<Item = DVec3> {
        self.riders.iter().filter_map(|(_, pose)| Some(pose.as_ref()?.pelvis.position))
    }

    /// The middle of the rider that a sight follows.
    fn focus(&self, sight: &RiderView) -> DVec3 {
        self.riders[sight.rider].1.map_or(sight.view.target, |pose| pose.pelvis.position)
    }

    /// But for those that are baked.
    fn shown_nodes(&self) -> impl Iterator<Item = &Node> {
        self.live.restless().filter(|node| is_shown(node))
    }
}

fn is_shown(node: &Node) -> bool {
    node.is_globally_enabled() && node.global_visibility()
}

fn eye(view: View, aspect: f32) -> Eye {
    let half_height = (view.field_of_view as f32 / 2.0).tan() * (NARROWEST / aspect).max(1.0);
    let ahead = (view.target - view.position).normalize_or(DVec3::Z);
    let up = if ahead.y.abs() < 0.9999 { DVec3::Y } else { DVec3::Z };
    Eye {
        view: DMat4::look_to_rh(view.position, ahead, up).as_mat4(),
        projection: Mat4::perspective_rh_gl(2.0 * half_height.atan(), aspect, NEAR, FAR),
    }
}
