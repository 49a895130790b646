//! Draws a park's live graph and the rider in it, for a ride or for a replay.

mod billboards;
mod creatures;
mod daylight;
mod drop_shadows;
mod effects;
mod features;
mod guides;
mod kindling;
mod lights;
mod movers;
pub(super) mod overlay;
mod placements;
mod preview;
mod scenery;
mod shadow;
mod sky;
mod woken_map;

pub(super) use effects::Effects;
pub use guides::{Backdrop, Guide};
pub(super) use placements::Placements;
pub use preview::RiderPreview;

use super::figure::Detail;
use super::look::Climate;
use super::nodes::rider::{Character, Likeness};
use super::park::{LivePark, Park};
use super::{Atmosphere, palette};
use crate::render::material::{Extras, GLOW, RIDER_SHADOW, with_alpha};
use crate::render::{
    Drawing, Eye, Framing, Ink, Layer, Picture, Quality, anchor_near, new_surface, refill,
};
use billboards::Billboards;
use creatures::{Creatures, Mood};
use daylight::Daylight;
use driftlight_sim::mesh::Mesh;
use driftlight_sim::skate::camera::View;
use driftlight_sim::skate::rig::Pose;
use driftlight_sim::skate::{Ride, Snapshot};
use driftlight_sim::terrain::Terrain;
use features::Features;
use fyrox::core::algebra::Vector4;
use fyrox::material::MaterialResource;
use fyrox::scene::{mesh::surface::SurfaceResource, node::Node};
use glam::{DMat4, DVec3, Mat4};
use movers::Movers;
use scenery::{Scenery, tuft_reach};
use sky::Sky;
use std::collections::BTreeSet;

/// The nearest and furthest things drawn, in metres.
const NEAR: f32 = 0.1;
const FAR: f32 = 3000.0;
/// A narrower window than this keeps its width of view and shows more above and below.
const NARROWEST: f32 = 1.2;
/// A character that has this many pixels to a metre is drawn whole.
const CLOSE_UP: f32 = 320.0;
/// In metres round the rider, through what is not solid.
const KEPT_CLEAR: f32 = 1.2;

pub(super) struct ParkView {
    daylight: Daylight,
    pub effects: Effects,
    mood: Mood,
    /// Made for the first picture, so that `sim` never pays for them.
    meshes: Option<Meshes>,
}

struct Meshes {
    climate: Climate,
    /// Whether the shaders with lights are in use. They stay so, for a light that blinks.
    has_lights: bool,
    sky: Sky,
    scenery: Scenery,
    movers: Movers,
    creatures: Creatures,
    features: Features,
    billboards: Billboards,
    likeness: Likeness,
    /// Filled afresh for each picture: the rider's shadow, and what glows.
    moving: [SurfaceResource; 2],
}

/// Everything that one picture shows.
pub(super) struct Contents<'a> {
    pub park: &'a Park,
    pub live: &'a LivePark,
    pub terrain: &'a Terrain,
    /// Where a node is drawn, which may be between two ticks.
    pub place: &'a dyn Fn(&Node) -> Mat4,
    pub rider: &'a Character,
    pub pose: Pose,
    pub view: View,
    /// The gates to show, the next first.
    pub gates: &'a [usize],
    /// Those that a goal still asks for.
    pub spots: &'a [usize],
    pub marker: Option<DVec3>,
    pub ghost: Option<Pose>,
    /// For the wind, and whatever else moves only to be seen.
    pub seconds: f64,
}

impl ParkView {
    pub fn new(ride: &Ride, lit: &BTreeSet<usize>) -> Self {
        Self {
            daylight: Daylight::new(ride, lit),
            effects: Effects::new(),
            mood: Mood::default(),
            meshes: None,
        }
    }

    /// Puts the light back to when only these beacons shone.
    pub fn relight(&mut self, ride: &Ride, lit: &BTreeSet<usize>) {
        self.daylight = Daylight::new(ride, lit);
    }

    /// After each tick, with the beacons that are `lit`.
    pub fn step(&mut self, now: &Snapshot, lit: &BTreeSet<usize>) {
        self.daylight.step(lit, now);
        self.effects.step(now);
        self.mood.step(now);
    }

    /// What a player is told while light is being baked.
    pub fn busy_with(&self) -> Option<String> {
        Some(format!("Lighting the park: {:.0}%", 100.0 * self.meshes.as_ref()?.scenery.progress?))
    }

    pub fn is_awaiting_scenery(&self) -> bool {
        self.meshes.as_ref().is_some_and(|meshes| meshes.scenery.is_awaited())
    }

    pub fn picture(&mut self, contents: &Contents, framing: Framing) -> Picture {
        let meshes = self.meshes.get_or_insert_with(|| Meshes::new(contents));
        let (&Contents { rider, pose, view, .. }, hour) = (contents, self.daylight.hour());
        // The whole picture is measured from here.
        let anchor = anchor_near(view.position);
        let near_view =
            View { position: view.position - anchor, target: view.target - anchor, ..view };
        let aspect = framing.size.x as f32 / framing.size.y as f32;
        let (near_eye, lights) = (eye(near_view, aspect), lights::find(contents, anchor.as_vec3()));
        meshes.has_lights |= !lights.is_empty();
        // A script may change the sky. The sun's place and the palette are baked, and stay.
        let Climate { sun_heading, sun_height, palette, .. } = meshes.climate;
        let now = Atmosphere::climate_of(contents.live.graph());
        meshes.climate = Climate { sun_heading, sun_height, palette, ..now };
        let (has_lights, climate) = (meshes.has_lights, &meshes.climate);

        let pixels = near_eye.projection.y_axis.y * framing.size.y as f32
            / 2.0
            / view.position.distance(pose.pelvis.position) as f32;
        let is_close = pixels > CLOSE_UP || framing.quality == Quality::High;
        let detail = if is_close { Detail::Whole } else { Detail::Simpler };
        let [shade, glows] = &meshes.moving;
        meshes.likeness.pose(
            rider,
            &pose.moved_by(-anchor),
            Extras { lights: has_lights, fading: false },
            detail,
        );
        refill(shade, &shadow::cast(contents.terrain, &pose, &rider.rest, anchor));

        let mut drawings = vec![
            Drawing::new(shade, &RIDER_SHADOW, Layer::Shadow),
            Drawing::new(glows, &GLOW, Layer::Glow),
        ];
        drawings.extend(meshes.likeness.drawings.iter().cloned());
        let (anchored, baked) = (drawings.len(), meshes.scenery.baked(contents, climate, framing));
        meshes.movers.add(contents, climate.palette, has_lights, &mut drawings);
        let watchers = meshes.creatures.add_watchers(contents, &self.mood, &mut drawings);
        baked.iter().for_each(|baked| {
            meshes.scenery.add(baked, contents, framing.quality, has_lights, &mut drawings)
        });
        meshes.features.add(contents, &self.daylight, has_lights, &mut drawings);

        let ghost = |ghost: Pose| {
            rider
                .silhouette(&ghost.moved_by(-anchor))
                .repainted(|_| with_alpha(palette::TEAL, 0.22).into())
        };
        let mut glow = contents.ghost.map_or_else(Mesh::default, ghost);
        meshes
            .movers
            .footprints
            .iter()
            .chain(&watchers)
            .for_each(|print| print.add(contents, anchor, &mut glow));
        Creatures::add_birds(contents, climate.at(hour).light, anchor.as_vec3(), &mut glow);
        let lamps = baked.iter().flat_map(|baked| &baked.lamps).chain(&meshes.movers.lamps);
        lights::add_halos(
            lamps.map(|lamp| *lamp - anchor.as_vec3()),
            climate.palette.lamplight,
            near_view.position,
            &mut glow,
        );
        lights::add_glows(&lights, near_view.position, &mut glow);
        kindling::add(&self.daylight, &mut glow, view.position, anchor);
        self.effects.add(&mut glow, view.position, anchor);
        refill(glows, &glow);

        let materials = solid_materials(&drawings);
        self.daylight.shine_on(climate, anchor, materials.iter().copied());
        let kept_clear =
            Vector4::from((pose.pelvis.position - anchor).as_vec3().extend(KEPT_CLEAR).to_array());
        for material in materials {
            let mut material = material.data_ref();
            material.set_property("seconds", contents.seconds as f32);
            material.set_property(
                "pixel",
                2.0 / (near_eye.projection.y_axis.y * framing.size.y as f32),
            );
            material.set_property("tuftReach", tuft_reach(framing.quality));
            material.bind("lightMap", baked.as_ref().map(|baked| baked.light_map.clone()));
            material.try_get_or_insert_property_group("sight").set_property("rider", kept_clear);
            lights::shine_on(&lights, &mut material);
        }

        meshes.sky.paint(climate, hour);
        drawings.extend(meshes.sky.drawings(view));
        meshes.billboards.add(contents, eye(view, aspect), &mut drawings);
        drawings[anchored..].iter_mut().for_each(|drawing| drawing.move_by(-anchor.as_vec3()));
        Picture {
            eye: near_eye,
            backdrop: palette::INDIGO,
            drawings,
            has_jagged_edges: true,
            pixels: None,
        }
    }
}

impl Meshes {
    fn new(contents: &Contents) -> Self {
        Self {
            climate: Atmosphere::climate_of(contents.live.graph()),
            has_lights: false,
            sky: Sky::new(),
            scenery: Scenery::default(),
            movers: Movers::default(),
            creatures: Creatures::default(),
            features: Features::new(),
            billboards: Billboards::default(),
            likeness: Likeness::new(contents.rider, Extras::default()),
            moving: [(); 2].map(|()| new_surface(&Mesh::<Ink>::default())),
        }
    }
}

impl Contents<'_> {
    /// But for those that are baked.
    fn shown_nodes(&self) -> impl Iterator<Item = &Node> {
        self.live.restless().filter(|node| is_shown(node))
    }
}

fn is_shown(node: &Node) -> bool {
    node.is_globally_enabled() && node.global_visibility()
}

/// Each once.
fn solid_materials(drawings: &[Drawing]) -> Vec<&MaterialResource> {
    let materials = drawings.iter().map(|drawing| &drawing.material);
    let mut materials: Vec<_> =
        materials.filter(|material| ![&*RIDER_SHADOW, &*GLOW].contains(material)).collect();
    materials.sort_by_key(|material| material.key());
    materials.dedup();
    materials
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
